"""A multiple-choice question from a plan file."""

import re
from collections.abc import Iterable
from random import Random
from string import ascii_lowercase

from trainer.base.errors import TrainerError
from trainer.base.language import N_, translated
from trainer.base.words import file_stem, fold
from trainer.game.codec import fingerprint
from trainer.game.rules import Ruleset
from trainer.questions.forms.simple import Choice, Option
from trainer.questions.kinds.kind import Kind, Trait
from trainer.questions.model.blocks import Block, Text
from trainer.questions.model.question import Question, Quiz, Skill
from trainer.questions.model.scope import Scope, Target
from trainer.questions.model.skill_names import id_in_words

_ABOUT_THE_OTHERS = re.compile(
    r"^(all|none|both|neither|any) (of )?(the above|these|them)\b|las anteriores|^以上|^위의? "
)
_MADE_ID = re.compile(r"\bq-[0-9a-f]{8}-")


def made_id(question: str) -> str:
    """Make an id for a spreadsheet's question that has none. Being wording, it is no part of an edition."""
    return f"q-{fingerprint(question)[:8]}-{file_stem(fold(question))[:48]}"


def is_made_id(name: str) -> bool:
    return bool(_MADE_ID.match(name))


def stays_last(choice: str) -> bool:
    """Spot a choice such as "All of the above", which makes sense only at the end."""
    return bool(_ABOUT_THE_OTHERS.search(fold(choice)))


def _choices(item: Quiz, rng: Random) -> tuple[str, ...]:
    if place := item.answer_position:
        return (*item.wrong[: place - 1], item.answer, *item.wrong[place - 1 :])
    return tuple(sorted(rng.sample([item.answer, *item.wrong], len(item.wrong) + 1), key=stays_last))


def _item(question: Question) -> Quiz:
    if question.quiz is None:
        raise TrainerError("A choice question needs its quiz.")
    return question.quiz


def _skill(item: Quiz) -> Skill:
    return Skill(f"choice/{item.id}", fingerprint([item.question, item.answer])[:12])


class QuizChoice(Kind):
    name, heading, seconds = "choice", N_("Rules quiz"), 20
    format, traits = 1, Trait.STANDS_ALONE

    def prompt(self, question: Question, rules: Ruleset) -> str:
        return translated(_item(question).question)

    def form(self, question: Question, rules: Ruleset) -> Choice:
        """Keyed by letters, since "1" would be taken for the choice "One". A place in the list does as well,
        unless a choice is itself a number."""
        labels = [fold(choice) for choice in question.choices]
        keys = [letter for letter in ascii_lowercase if letter not in labels]
        numeric = any(label[:1].isdigit() for label in labels)
        places = [() if numeric else (str(place),) for place in range(1, len(labels) + 1)]
        shown = [translated(choice, _item(question).question) for choice in question.choices]
        if len(set(map(fold, shown))) < len(shown):  # a translation must not make two choices alike
            shown = list(question.choices)
        return Choice(tuple(map(Option, question.choices, shown, keys, places)), listed=True)

    def solve(self, question: Question, rules: Ruleset) -> str:
        return _item(question).answer

    def explain(self, question: Question, rules: Ruleset) -> list[Block]:
        return [Text(translated(_item(question).why, _item(question).question))]

    def skill(self, question: Question, rules: Ruleset) -> Skill:
        return _skill(_item(question))

    def describe(self, skill: str) -> str:
        return self.about(id_in_words(_MADE_ID.sub("", skill.partition("/")[2])))

    def targets(self, scope: Scope) -> Iterable[Target]:
        def target(item: Quiz) -> Target:
            def make(rng: Random) -> Question:
                return Question(self.name, "", quiz=item, choices=_choices(item, rng))

            return Target(_skill(item), make)

        return map(target, scope.topic.quiz)
