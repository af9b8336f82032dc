"""A question is data: what is on the table, and what is asked about it."""

from dataclasses import dataclass
from typing import NamedTuple

from trainer.errors import TrainerError, require
from trainer.game.bets import Wager
from trainer.game.cards import Cards
from trainer.game.chips import Stack
from trainer.game.hand import Hand
from trainer.game.shapes import Side

MOST_SEATS = 7
MOST_CHOICES = 6


class Skill(NamedTuple):
    """The id names a situation. The rule is what decides it, so learning carries over where that is the same."""

    id: str
    rule: str

    @property
    def kind(self) -> str:
        return self.id.partition("/")[0]


@dataclass(frozen=True, slots=True)
class Seat:
    number: int
    wagers: tuple[Wager, ...]
    box: int = 0
    """Commission marked and not yet collected."""


@dataclass(frozen=True, slots=True)
class Quiz:
    id: str
    question: str
    answer: str
    wrong: tuple[str, ...]
    why: str

    def __post_init__(self) -> None:
        require(0 < len(self.wrong) < MOST_CHOICES, f"A quiz question has 1 to {MOST_CHOICES - 1} wrong answers.")


@dataclass(frozen=True, slots=True)
class Question:
    kind: str
    prompt: str
    player: Cards = ()
    banker: Cards = ()
    side: Side | None = None
    wager: Wager | None = None
    seats: tuple[Seat, ...] = ()
    seat: int = 0
    stack: Stack = ()
    quiz: Quiz | None = None
    choices: tuple[str, ...] = ()
    called: str = ""
    """For a supervisor: the winner that the dealer called."""
    paid: str = ""
    """For a supervisor: what the dealer did with the wager."""

    def __post_init__(self) -> None:
        sizes = {len(self.player), len(self.banker)}
        require(sizes == {0} or sizes <= {2, 3}, "Each side holds two or three cards.")

    @property
    def hand(self) -> Hand:
        require(self.player, f"A {self.kind} question needs cards.")
        return Hand(self.player, self.banker)

    @property
    def bet(self) -> Wager:
        if self.wager is None:
            raise TrainerError(f"A {self.kind} question needs a bet.")
        return self.wager
