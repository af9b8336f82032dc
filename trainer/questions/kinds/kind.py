"""What every kind of question provides. A kind keeps no state: it needs only the question and the rules."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from enum import Flag, auto

from trainer.base.language import _
from trainer.base.words import fold, listing
from trainer.game.rules import Ruleset
from trainer.questions.forms.call_form import CallForm
from trainer.questions.forms.move_form import MoveForm, Spot
from trainer.questions.forms.simple import Amount, Choice, Cut, Number
from trainer.questions.model.blocks import Block, RoadPicture
from trainer.questions.model.mistakes import Slip
from trainer.questions.model.question import Question, Skill
from trainer.questions.model.scope import Scope, Target, Topic, scope_of
from trainer.questions.model.skill_names import part_name

Form = Choice | Number | Amount | Cut | CallForm | MoveForm


class Trait(Flag):
    ON_EVERY_HAND = auto()
    STANDS_ALONE = auto()
    """Its targets are whole questions, with no hand dealt."""
    NEEDS_SEATS = auto()
    UNPROMPTED = auto()
    PAYS = auto()
    """Its misses can count as wrong payouts."""
    GIVES_CARDS = auto()
    """Its misses can count as wrong cards."""
    MOVES_MONEY = auto()
    NOT_ON_CHART = auto()
    """A look at the chart gives no help with it."""


class Kind(ABC):
    name: str
    heading: str
    """In English, marked for translation."""
    seconds: int
    """A right answer within this time is fluent, unless the step says otherwise."""
    traits: Trait
    format: int
    """The stored format that introduced it."""
    format_2_spellings = r"[0-9.,] ?[km]\b|[百백千천万萬만亿億억¢]|[0-9][.,](?![0-9])|,[0-9]{2},"
    """A pattern for the answers that format 1 could not read: by default, amounts such as 5k, 25¢ or 1,00,000."""

    @property
    def title(self) -> str:
        return _(self.heading)

    @abstractmethod
    def prompt(self, question: Question, rules: Ruleset) -> str:
        """Word the question from its fields, so that it can be put in any language."""

    @abstractmethod
    def form(self, question: Question, rules: Ruleset) -> Form: ...

    @abstractmethod
    def solve(self, question: Question, rules: Ruleset) -> str:
        """Return the right answer, spelt as the form would read it."""

    @abstractmethod
    def explain(self, question: Question, rules: Ruleset) -> list[Block]: ...

    @abstractmethod
    def skill(self, question: Question, rules: Ruleset) -> Skill: ...

    @abstractmethod
    def targets(self, scope: Scope) -> Iterable[Target]:
        """List each skill of this kind that the scope can deal."""

    def pictures(self, question: Question, rules: Ruleset) -> list[RoadPicture]:
        """List what stands on the table in place of cards."""
        return []

    def format_for(self, typed: str) -> int:
        """Find the oldest format that can read this answer."""
        return max(self.format, 2 if re.search(self.format_2_spellings, fold(typed)) else 1)

    def meaning(self, reading: str) -> str:
        """Reduce a reading to what is compared. Two readings with one meaning are the same answer."""
        return reading

    def accepts(self, question: Question, rules: Ruleset, reading: str, solution: str) -> bool:
        return self.meaning(reading) == self.meaning(solution)

    def slips(self, question: Question, rules: Ruleset) -> Iterable[Slip]:
        """List what each usual mistake would answer here, even where that happens to be right."""
        return ()

    def causes(self, question: Question, rules: Ruleset, reading: str) -> list[Slip]:
        """List the usual mistakes that give just this wrong answer."""
        fitting = (slip for slip in self.slips(question, rules) if slip.answer == self.meaning(reading))
        return list({slip.mistake: slip for slip in fitting}.values())

    def call(self, question: Question, rules: Ruleset) -> str:
        """Return what the dealer says once this is settled."""
        return ""

    def tip(self, question: Question, rules: Ruleset, reading: str) -> str:
        """Say how a right answer could have been better."""
        return ""

    def overpaid(self, question: Question, rules: Ruleset, reading: str) -> dict[Spot, int]:
        """Give the cents that each bet would have cost the house, or below zero, the patron. "" is no bet."""
        return {}

    def is_wrong_payout(self, question: Question, rules: Ruleset, reading: str) -> bool:
        """Whether this miss counts toward a limit on wrong payouts."""
        return False

    def is_wrong_card(self, question: Question, rules: Ruleset, reading: str) -> bool:
        """Whether this miss gives a card that is not due, or holds back one that is."""
        return False

    def holds(self, skill: Skill, rules: Ruleset) -> bool:
        """Whether a skill from the record can be dealt under these rules, with the same rule behind it."""
        return True

    def changed(self, old: Ruleset, new: Ruleset) -> Iterable[Skill]:
        """List the skills that someone who moves from the old rules to the new has yet to learn."""
        topic = Topic((self.name,))
        before = {target.skill for target in self.targets(scope_of(old, topic))}
        return [target.skill for target in self.targets(scope_of(new, topic)) if target.skill not in before]

    def hard(self, skill: str) -> bool:
        return False

    def family(self, skill: str) -> str:
        """Name the group of skills that differ from this one only in detail, or return "" if it stands alone."""
        return ""

    def describe(self, skill: str) -> str:
        return self.about(listing(part_name(self.name, part) for part in skill.split("/")[1:]))

    def about(self, situation: str) -> str:
        return _("{topic}: {detail}").format(topic=self.title, detail=situation)
