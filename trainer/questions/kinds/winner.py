"""Who wins?"""

from collections.abc import Iterable, Iterator

from trainer.base.language import N_, _, per_language
from trainer.game.hand import Hand
from trainer.game.rules import Ruleset
from trainer.game.shapes import Shape, Side
from trainer.questions import wording
from trainer.questions.forms.simple import Choice, Option
from trainer.questions.kinds.kind import Kind, Trait
from trainer.questions.kinds.total import ADVICE, addition, changes, miscounts
from trainer.questions.model.blocks import Block, Text, Working
from trainer.questions.model.mistakes import Slip
from trainer.questions.model.names import side_name
from trainer.questions.model.question import Question, Skill
from trainer.questions.model.scope import Scope, Target

_SKILLS = {cards: Skill(f"winner/{name}-cards", "") for cards, name in {4: "four", 5: "five", 6: "six"}.items()}
_CLOSE = Skill("winner/close", "")


@per_language
def _form() -> Choice:
    banker = Option("banker", _("Banker"), "b6", ("bank",))
    return Choice((Option("player", _("Player"), "p4"), Option("tie", _("Tie"), "t5"), banker))


def _skill_of(hand: Shape) -> Skill:
    return _CLOSE if hand.margin <= 1 else _SKILLS[hand.cards]


class Winner(Kind):
    name, heading, seconds = "winner", N_("The winner"), 4
    format, traits = 1, Trait.ON_EVERY_HAND | Trait.NOT_ON_CHART

    def ask(self, hand: Hand) -> Question:
        return Question(self.name, "", hand.player, hand.banker)

    def prompt(self, question: Question, rules: Ruleset) -> str:
        return _("Who wins?")

    def form(self, question: Question, rules: Ruleset) -> Choice:
        return _form()

    def solve(self, question: Question, rules: Ruleset) -> str:
        return question.hand.shape.winner

    def explain(self, question: Question, rules: Ruleset) -> list[Block]:
        sums = [Working(f"{side_name(side)}: {addition(question.hand.held(side))}") for side in Side]
        return [Text(wording.result(question.hand.shape)), *sums]

    def slips(self, question: Question, rules: Ruleset) -> Iterator[Slip]:
        theirs = miscounts(question.banker)
        for mistake, player in miscounts(question.player).items():
            if changes(mistake, question.player + question.banker):
                banker = theirs[mistake]
                answer = "tie" if player == banker else "player" if player > banker else "banker"
                yield Slip(mistake, answer, _(ADVICE[mistake]))

    def call(self, question: Question, rules: Ruleset) -> str:
        hand = question.hand.shape
        low, high = sorted((hand.player_total, hand.banker_total))
        return rules.call("tie" if hand.winner == "tie" else f"{hand.winner}-wins", total=high, high=high, low=low)

    def skill(self, question: Question, rules: Ruleset) -> Skill:
        return _skill_of(question.hand.shape)

    def targets(self, scope: Scope) -> Iterable[Target]:
        return scope.by_shape(_skill_of)

    def hard(self, skill: str) -> bool:
        return skill == _CLOSE.id
