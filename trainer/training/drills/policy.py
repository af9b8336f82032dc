"""A policy decides what a drill deals next. Lessons, review and exams differ in little else.

A policy is plain state. What it deals from, and need not store, comes to each call as a `Context`.
"""

from abc import ABC, abstractmethod
from random import Random
from typing import NamedTuple

from trainer.game.rules import Ruleset
from trainer.questions.dealing.dealer import Round
from trainer.questions.model.blocks import Block
from trainer.training.mastery import Evidence, Standings
from trainer.training.plan import Plan
from trainer.training.results.marking import Part


class Context(NamedTuple):
    plan: Plan
    rules: Ruleset
    rng: Random
    standings: Standings
    """The trainee's, which the drill keeps up to date. Only a coach looks at them."""


class Teaching(NamedTuple):
    step: int
    title: str
    blocks: list[Block]


class Position(NamedTuple):
    """How far along a step is: a hand's number, out of a length if it has one; or the right answers still needed."""

    number: int = 0
    length: int = 0
    to_go: int = 0


class Dealt(NamedTuple):
    step: int
    round: Round
    position: Position


class Policy(ABC):
    @abstractmethod
    def next_turn(self, context: Context) -> Teaching | Dealt | None:
        """Deal the next turn, once every answer to the last has been heard. None ends the drill."""

    def hear(self, answer: Evidence, context: Context) -> None:  # noqa: B027 - a policy need not listen
        pass

    def is_coached(self, plan: Plan) -> bool:
        """Whether it may yet look at the trainee's standings."""
        return False

    def parts(self, plan: Plan) -> list[Part]:
        """Report how each step went, for a drill that can be passed."""
        return []
