"""A shuffled shoe, from the burn to the cut card."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Self

from trainer.game.cards import DECK, Card
from trainer.game.chart import Chart
from trainer.game.hand import Hand, play

BEHIND_CUT_CARD = 14
LONGEST_HAND = 6


@dataclass
class Shoe:
    shown: Card
    burnt: int
    cards: list[Card]
    closed: bool = False

    @classmethod
    def opened(cls, order: Iterable[Card]) -> Self:
        """Shows the first card and burns that many more."""
        shown, *rest = order
        burnt = shown.value or 10
        return cls(shown, burnt, rest[burnt:])

    @classmethod
    def shuffled(cls, decks: int, rng: Random) -> Self:
        return cls.opened(rng.sample(DECK * decks, len(DECK) * decks))

    def __len__(self) -> int:
        return len(self.cards)

    @property
    def cut_card_out(self) -> bool:
        return len(self) < BEHIND_CUT_CARD

    @property
    def finished(self) -> bool:
        return self.closed or len(self) < LONGEST_HAND

    def deal(self, chart: Chart) -> Hand:
        """The hand that brings out the cut card is finished, and one more follows it."""
        self.closed = self.cut_card_out
        hand = play(iter(self.cards), chart)
        del self.cards[: len(hand.player) + len(hand.banker)]
        return hand
