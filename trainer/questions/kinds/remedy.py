"""Something has gone wrong. What does this house want done?"""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from string import ascii_lowercase

from trainer.base.errors import TrainerError
from trainer.base.language import N_, _, translated
from trainer.base.words import full_stop, slug
from trainer.game.codec import fingerprint
from trainer.game.incidents import REMEDIES, Remedy, Trouble
from trainer.game.rules import Ruleset
from trainer.questions.forms.simple import Choice, Option
from trainer.questions.kinds import mishaps
from trainer.questions.kinds.kind import Kind, Trait
from trainer.questions.model.blocks import Block, Text
from trainer.questions.model.question import Question, Skill
from trainer.questions.model.scope import Scope, Target

TROUBLES = {
    Trouble.LATE_BET: N_("A bet after the bets are closed"),
    Trouble.OVER_LIMIT: N_("A bet over the limit"),
    Trouble.UNDER_LIMIT: N_("A bet under the limit"),
    Trouble.CASH: N_("Cash in place of chips"),
    Trouble.EXTRA_CARD: N_("A card drawn in error"),
    Trouble.EXPOSED_CARD: N_("A card that leaves the shoe face up"),
    Trouble.WRONG_PATRON: N_("Cards with the wrong patron"),
    Trouble.OUT_OF_ORDER: N_("Cards turned out of order"),
}
_WORDS: dict[str, str] = {
    Remedy.CALL_FLOOR: N_("Stop, touch nothing and call the floor"),
    Remedy.RETURN_BET: N_("Give the bet back"),
    Remedy.LET_STAND: N_("Let it play, and go on"),
    Remedy.TO_MAXIMUM: N_("Play the limit, and give back the rest"),
    Remedy.HONOUR_ONCE: N_("Play it this once, with a warning"),
    Remedy.CHANGE_CASH: N_("Change it for chips first"),
    Remedy.BURN_CARD: N_("Burn the card, and go on"),
    Remedy.VOID_HAND: N_("Cancel the hand: no bet wins or loses"),
    Remedy.GIVE_TO_BANKER: N_("Give it to Banker if Banker must draw; if not, burn it"),
}


def in_words(remedy: str) -> str:
    return _(_WORDS[remedy]) if remedy in _WORDS else translated(remedy)


def named_by(sentence: str) -> str | None:
    """Find the remedy of ours that a house has written out in words."""
    spellings = {slug(words): str(remedy) for remedy, words in _WORDS.items()}
    spellings["call-the-floor"] = Remedy.CALL_FLOOR.value
    return spellings.get(slug(sentence.rstrip(".")))


def house_remedies(rules: Ruleset) -> list[str]:
    said, remedy_for = _("{topic}: {detail}"), rules.remedy_for
    return [
        full_stop(said.format(topic=_(TROUBLES[each]), detail=in_words(remedy_for(each)))) for each in rules.troubles
    ]


def _trouble(question: Question) -> Trouble:
    if question.incident is None:
        raise TrainerError("A remedy question needs its incident.")
    return question.incident.trouble


def _skill(trouble: Trouble, rules: Ruleset) -> Skill:
    return Skill(f"remedy/{trouble}", fingerprint(rules.remedy_for(trouble))[:12])


class ChoosingRemedy(Kind):
    name, heading, seconds = "remedy", N_("Remedies"), 15
    format, traits = 2, Trait.NEEDS_SEATS | Trait.UNPROMPTED

    def ask(self, noticed: Question, rules: Ruleset, rng: Random) -> Question:
        """Ask for the remedy, with the table as it was at the move where the incident should have been seen."""
        trouble = _trouble(noticed)
        right = rules.remedy_for(trouble)
        half_right = Remedy.BURN_CARD if right == Remedy.GIVE_TO_BANKER else Remedy.GIVE_TO_BANKER
        choices = list(dict.fromkeys([right, *(str(each) for each in REMEDIES[trouble] if each is not half_right)]))[:4]
        return replace(noticed, kind=self.name, prompt="", choices=tuple(rng.sample(choices, len(choices))))

    def prompt(self, question: Question, rules: Ruleset) -> str:
        return _("{incident} What do you do?").format(incident=mishaps.what_happened(question, rules))

    def form(self, question: Question, rules: Ruleset) -> Choice:
        choices = zip(question.choices, ascii_lowercase, strict=False)
        return Choice(tuple(Option(remedy, in_words(remedy), key) for remedy, key in choices), listed=True)

    def solve(self, question: Question, rules: Ruleset) -> str:
        return rules.remedy_for(_trouble(question))

    def explain(self, question: Question, rules: Ruleset) -> list[Block]:
        trouble = _trouble(question)
        if any(each.trouble is trouble for each in rules.remedies):
            return [Text(_("That is the rule at this table. Another house may differ."))]
        return [Text(_("This table has no rule of its own for that. So the floor, your supervisor, decides."))]

    def skill(self, question: Question, rules: Ruleset) -> Skill:
        return _skill(_trouble(question), rules)

    def targets(self, scope: Scope) -> Iterator[Target]:
        return mishaps.targets_for(scope, {trouble: _skill(trouble, scope.rules) for trouble in scope.rules.troubles})

    def holds(self, skill: Skill, rules: Ruleset) -> bool:
        return any(skill == _skill(trouble, rules) for trouble in rules.troubles)
