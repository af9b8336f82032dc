"""A shuffled shoe, from the burn to the cut card."""

from collections.abc import Iterable
from random import Random
from typing import Self

from trainer.game.cards import DECK, Card
from trainer.game.chart import Chart
from trainer.game.hand import Hand, play

BEHIND_CUT_CARD = 14
LONGEST_HAND = 6


class Shoe:
    def __init__(self, order: Iterable[Card]) -> None:
        first, *rest = order
        self.shown = first
        self.burnt = first.value or 10
        self._cards = rest[self.burnt :]
        self._closed = False

    @classmethod
    def shuffled(cls, decks: int, rng: Random) -> Self:
        return cls(rng.sample(DECK * decks, len(DECK) * decks))

    def __len__(self) -> int:
        return len(self._cards)

    @property
    def cut_card_out(self) -> bool:
        return len(self) < BEHIND_CUT_CARD

    @property
    def finished(self) -> bool:
        return self._closed or len(self) < LONGEST_HAND

    def deal(self, chart: Chart) -> Hand:
        """The hand that brings out the cut card is finished, and one more follows it."""
        self._closed = self.cut_card_out
        hand = play(iter(self._cards), chart)
        del self._cards[: len(hand.player) + len(hand.banker)]
        return hand
