"""Bets and their pay tables."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from trainer.base.errors import require
from trainer.game.conditions import Clause, Condition, detail_of
from trainer.game.money import MOST_STAKE, Rounding
from trainer.game.shapes import Detail, Shape

MAIN_BETS = ("player", "banker", "tie")
MOST_LINES = 40
MOST_ODDS = 1_000_000


class Outcome(StrEnum):
    WIN = "win"
    PUSH = "push"
    LOSE = "lose"


@dataclass(frozen=True, slots=True)
class PayLine:
    when: Condition
    outcome: Outcome
    odds: Fraction = Fraction(0)
    most: int = 0
    """The most that it pays on one bet, or 0 for no cap."""

    def __post_init__(self) -> None:
        wins = self.outcome is Outcome.WIN
        require(0 < self.odds <= MOST_ODDS if wins else not self.odds, "Odds are above 0 and at most a million.")
        require(wins or not self.most, "Only a line that wins can have a most that it pays.")

    def caps(self, stake: int) -> bool:
        return 0 < self.most < stake * self.odds

    @property
    def pays(self) -> str:
        """As JSON has it."""
        return "{} to {}".format(*self.ratio) if self.outcome is Outcome.WIN else self.outcome.value

    @property
    def ratio(self) -> tuple[str, int]:
        if self.odds.denominator > 5 and 100 % self.odds.denominator == 0:
            return f"{float(self.odds):g}", 1
        return str(self.odds.numerator), self.odds.denominator


OTHERWISE = PayLine(Condition(), Outcome.LOSE)
"""The unwritten last line of every pay table."""


@dataclass(frozen=True, slots=True)
class Limits:
    least: int
    most: int
    step: int

    def __post_init__(self) -> None:
        require(self.least <= self.most, "The lowest stake is above the highest.")
        require(self.least > 0 and self.step > 0 and self.most <= MOST_STAKE, "A stake is out of range.")


@dataclass(frozen=True, slots=True)
class Bet:
    id: str
    name: str
    lines: tuple[PayLine, ...]
    limits: Limits
    known_as: tuple[str, ...] = ()
    """Its trade names."""

    def __post_init__(self) -> None:
        require(len(self.lines) <= MOST_LINES, f"A bet has at most {MOST_LINES} lines.")

    @property
    def clauses(self) -> tuple[Clause, ...]:
        return tuple(clause for line in self.lines for clause in line.when.clauses)

    @property
    def detail(self) -> Detail:
        return detail_of(self.clauses)

    @property
    def about_pairs(self) -> bool:
        return self.detail is not Detail.TOTALS

    def line_for(self, hand: Shape) -> PayLine:
        for line in self.lines:
            if line.when.fits(hand):
                return line
        return OTHERWISE

    def split(self, hands: Sequence[Shape]) -> Iterator[tuple[PayLine, Sequence[Shape]]]:
        """Each line that decides any of the hands, with those hands."""
        for line in (*self.lines, OTHERWISE):
            if decided := line.when.select(hands):
                yield line, decided
                gone = set(map(id, decided))
                hands = [hand for hand in hands if id(hand) not in gone]


@dataclass(frozen=True, slots=True)
class Wager:
    on: str
    stake: int


@dataclass(frozen=True, slots=True)
class Commission:
    rate: Fraction
    rounding: Rounding
    marked: bool

    def __post_init__(self) -> None:
        require(0 < self.rate < 1, "Commission is above 0% and below 100%.")


class Settlement(NamedTuple):
    line: PayLine
    winnings: Fraction
    """Stake times odds, or the cap, before commission and rounding."""
    commission: int
    pays: int
    """What is handed over now. Commission that is marked is still owed."""

    @property
    def outcome(self) -> Outcome:
        return self.line.outcome
