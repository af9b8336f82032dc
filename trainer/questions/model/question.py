"""A question is data: what is on the table, and what is asked about it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from trainer.base.errors import TrainerError, require
from trainer.game.bets import Wager
from trainer.game.cards import Card, Cards
from trainer.game.chips import Stack
from trainer.game.hand import Hand
from trainer.game.incidents import Trouble
from trainer.game.roads import MOST_RESULTS, RESULT, WINNERS, Road, streaks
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
    answer_position: int = 0
    """The answer's place from 1, with the wrong ones around it in their order. With 0, the choices are shuffled."""

    def __post_init__(self) -> None:
        require(0 < len(self.wrong) < MOST_CHOICES, f"A quiz question has 1 to {MOST_CHOICES - 1} wrong answers.")
        require(0 <= self.answer_position <= len(self.wrong) + 1, "The answer's position is past the last choice.")


class Moment(StrEnum):
    BETTING = "betting"
    CLOSED = "closed"
    DEALING = "dealing"
    OVER = "over"
    """The drawing is done. At a full table, the result has been called too."""
    PAID = "paid"
    """The question's wager has just been paid, and its commission is not yet marked."""
    ENTERED = "entered"
    """The dealer has put the result on the scoreboard."""


class Stage(StrEnum):
    DOWN = "down"
    HELD = "held"
    """A patron has turned them, and still has them."""
    SHOWN = "shown"
    """They lie face up, and their total is not yet called."""


@dataclass(frozen=True, slots=True)
class Squeeze:
    """How the cards stand whose turn it is. Those that are face down are in no question."""

    side: Side
    stage: Stage
    seat: int = 0


@dataclass(frozen=True, slots=True)
class Board:
    """A scoreboard to be read."""

    task: str
    road: Road
    results: str
    coming: str = ""
    """The next hand's winner."""
    dealt: tuple[Cards, ...] = ()
    """The latest hands, each in the order of the shoe."""

    def __post_init__(self) -> None:
        is_sound = RESULT.sub("", self.results) == "" and streaks(self.results) and len(self.results) <= MOST_RESULTS
        require(is_sound and self.coming in ("", *WINNERS.values()), "A scoreboard holds something that is no result.")


@dataclass(frozen=True, slots=True)
class Incident:
    trouble: Trouble
    seat: int = 0
    wager: Wager | None = None
    side: Side | None = None
    card: Card | None = None


@dataclass(frozen=True, slots=True)
class Question:
    kind: str
    prompt: str
    """In English. The dealer writes it, after any sentence that the fields do not give."""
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
    moment: Moment | None = None
    incident: Incident | None = None
    posted: bool = False
    """Whether the sign with the table's limits is in view."""
    unlabelled: bool = False
    """Bets and stacks show as chips alone, without a figure."""
    notes: Stack = ()
    """Cash, for a buy-in."""
    chip: int = 0
    """The value of chip that a patron asks for."""
    squeeze: Squeeze | None = None
    board: Board | None = None

    def __post_init__(self) -> None:
        sizes = {len(self.player), len(self.banker)}
        require(sizes == {0} or sizes <= {2, 3} or (self.squeeze and sizes == {0, 2}), "A side holds 2 or 3 cards.")

    @property
    def hand(self) -> Hand:
        require(self.player and self.banker, f"A {self.kind} question needs cards.")
        return Hand(self.player, self.banker)

    @property
    def has_cards(self) -> bool:
        return bool(self.player or self.squeeze)

    def face_up(self, side: Side) -> Cards:
        return self.player if side is Side.PLAYER else self.banker

    def face_down(self, side: Side) -> int:
        if not self.squeeze:
            return 0
        return int(self.squeeze == Squeeze(side, Stage.DOWN)) if self.face_up(side) else 2

    def holder(self, side: Side) -> int:
        """Find the seat that has this side's cards, or 0."""
        return self.squeeze.seat if self.squeeze and self.squeeze.side is side else 0

    @property
    def cash_bet(self) -> tuple[int, Wager | None] | None:
        """The seat and wager that lie on the layout as banknotes."""
        found = self.incident
        return (found.seat, found.wager) if found and found.trouble is Trouble.CASH else None

    @property
    def exposed(self) -> Card | None:
        """A card that lies face up beside the shoe."""
        return self.incident.card if self.incident else None

    @property
    def bet(self) -> Wager:
        if self.wager is None:
            raise TrainerError(f"A {self.kind} question needs a bet.")
        return self.wager
