"""A policy decides what a drill deals next. Lessons, review and exams differ in little else."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import NamedTuple

from trainer.questions.blocks import Block
from trainer.questions.dealer import Round
from trainer.training.marking import Part
from trainer.training.mastery import Evidence


class Teaching(NamedTuple):
    title: str
    blocks: list[Block]


class Dealt(NamedTuple):
    step: int
    round: Round


class Policy(ABC):
    position = ""
    """How far along the drill is, in a few words."""

    @abstractmethod
    def turns(self) -> Iterator[Teaching | Dealt]:
        """Each turn is asked for only when every answer to the one before has been heard."""

    def hear(self, answer: Evidence) -> None:  # noqa: B027 - a policy need not listen
        pass

    def parts(self) -> list[Part]:
        """How each step went, for a drill that can be passed."""
        return []
