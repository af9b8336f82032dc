"""Running figures over answers."""

from operator import add
from typing import NamedTuple, Self

from trainer.training.mastery import Evidence


class Tally(NamedTuple):
    asked: int = 0
    correct: int = 0
    timed: int = 0
    timed_ms: int = 0
    spent_ms: int = 0

    @classmethod
    def of(cls, answer: Evidence) -> Self:
        timed = answer.timed
        return cls(1, int(answer.correct), int(timed), answer.ms if timed else 0, 0 if answer.away else answer.ms)

    def plus(self, other: "Tally") -> "Tally":
        return Tally._make(map(add, self, other))

    @property
    def pace_ms(self) -> int | None:
        """The mean time of the right answers, leaving out those given with help or after walking away."""
        return self.timed_ms // self.timed if self.timed else None

    @property
    def accuracy(self) -> float:
        return self.correct / self.asked if self.asked else 0.0
