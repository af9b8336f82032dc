"""Cards and their totals."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from trainer.base.errors import Unreadable, quoted
from trainer.base.language import _
from trainer.base.words import tidy

VALUES = {"A": 1, **{str(pips): pips for pips in range(2, 10)}, "10": 0, "J": 0, "Q": 0, "K": 0}
SUITS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
_LETTERS = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", "\ufe0f")


@dataclass(frozen=True, slots=True)
class Card:
    """The suit is empty on a card that was typed without one."""

    rank: str
    suit: str = ""

    @classmethod
    def parse(cls, text: str) -> Self:
        word = tidy(text).upper().translate(_LETTERS)
        rank, suit = (word[:-1], word[-1]) if word[-1:] in SUITS else (word, "")
        rank = "10" if rank == "T" else rank
        if rank not in VALUES:
            no_card = _(
                "{typed} is not a card. Type a rank (A, 2 to 10, J, Q, K), "
                "with a suit (S, H, D, C) if you like: 8, KH, 10S."
            )
            raise Unreadable(no_card.format(typed=quoted(text)))
        return cls(rank, suit)

    @property
    def value(self) -> int:
        return VALUES[self.rank]

    @property
    def is_red(self) -> bool:
        return self.suit in ("H", "D")

    @property
    def face(self) -> str:
        return self.rank + SUITS.get(self.suit, "")

    def __str__(self) -> str:
        return self.rank + self.suit


Cards = tuple[Card, ...]
DECK: Cards = tuple(Card(rank, suit) for rank in VALUES for suit in SUITS)


def cards(text: str) -> Cards:
    return tuple(Card.parse(word) for word in tidy(text).replace(",", " ").split())


def faces(held: Iterable[Card]) -> str:
    return " ".join(card.face for card in held)


def total(held: Iterable[Card]) -> int:
    return sum(card.value for card in held) % 10
