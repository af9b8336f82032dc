"""A shuffled shoe, from the burn to the cut card."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Self

from trainer.base.errors import require
from trainer.game.cards import DECK, Card
from trainer.game.chart import Chart
from trainer.game.hand import Hand, play

LONGEST_HAND = 6
BY_FIRST_CARD, BY_DECKS = "first-card", "decks"
MOST_BURNT = 20


@dataclass(frozen=True, slots=True)
class CutCard:
    from_end: int = 14
    more_hands: int = 1
    """After the one in which it comes out."""

    def __post_init__(self) -> None:
        needed = LONGEST_HAND * (self.more_hands + 1)
        require(self.from_end >= needed, f"The cards could run out. That many hands need from-end: {needed} or more.")


USUAL_CUT_CARD = CutCard()


@dataclass
class Shoe:
    shown: Card | None
    """The card that said how many to burn."""
    burnt: int
    cards: list[Card]
    closed: bool = False
    cut_card: CutCard = USUAL_CUT_CARD
    hands_past_it: int = 0

    @classmethod
    def opened(cls, order: Iterable[Card], burn: str = BY_FIRST_CARD, cut_card: CutCard = USUAL_CUT_CARD) -> Self:
        """Burn by the first card, which is shown, or one for each deck, or a number."""
        cards = list(order)
        shown = cards.pop(0) if burn == BY_FIRST_CARD else None
        burnt = (shown.value or 10) if shown else len(cards) // len(DECK) if burn == BY_DECKS else int(burn)
        return cls(shown, burnt, cards[burnt:], cut_card=cut_card)

    @classmethod
    def shuffled(cls, decks: int, rng: Random, burn: str = BY_FIRST_CARD, cut_card: CutCard = USUAL_CUT_CARD) -> Self:
        return cls.opened(rng.sample(DECK * decks, len(DECK) * decks), burn, cut_card)

    def __len__(self) -> int:
        return len(self.cards)

    @property
    def cut_card_out(self) -> bool:
        return len(self) < self.cut_card.from_end

    @property
    def finished(self) -> bool:
        return self.closed or len(self) < LONGEST_HAND

    def deal(self, chart: Chart) -> Hand:
        self.hands_past_it += self.cut_card_out
        hand = play(iter(self.cards), chart)
        del self.cards[: len(hand.player) + len(hand.banker)]
        self.closed = self.cut_card_out and self.hands_past_it >= self.cut_card.more_hands
        return hand
