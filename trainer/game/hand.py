"""A hand, and playing one from cards in shoe order."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from trainer.base.errors import TrainerError
from trainer.game.cards import Card, Cards, total
from trainer.game.chart import STOOD, Chart, is_natural
from trainer.game.shapes import Shape, Side, opened_by


class Hand(NamedTuple):
    """The cards on the table, whether or not the drawing is over."""

    player: Cards
    banker: Cards

    def held(self, side: Side) -> Cards:
        return self.player if side is Side.PLAYER else self.banker

    @property
    def shape(self) -> Shape:
        return _shape_of(self)

    @property
    def opening(self) -> "Hand":
        return Hand(self.player[:2], self.banker[:2])

    @property
    def before_banker(self) -> "Hand":
        return Hand(self.player, self.banker[:2])

    @property
    def as_dealt(self) -> list["Hand"]:
        """The first four cards, and the table after each third card."""
        return list(dict.fromkeys([self.opening, self.before_banker, self]))

    def with_card(self, side: Side, card: Card) -> "Hand":
        return (
            Hand((*self.player, card), self.banker) if side is Side.PLAYER else Hand(self.player, (*self.banker, card))
        )


@lru_cache(maxsize=64)  # marking one question asks for its shape several times
def _shape_of(hand: Hand) -> Shape:
    player_third, banker_third = (held[2].value if len(held) > 2 else STOOD for held in hand)
    return opened_by(hand.player[:2] + hand.banker[:2], (player_third, banker_third))


def draws(side: Side, hand: Shape, chart: Chart) -> bool:
    if is_natural(hand.player_start) or is_natural(hand.banker_start):
        return False
    if side is Side.PLAYER:
        return chart.player_draws(hand.player_start)
    return chart.banker_draws(hand.banker_start, hand.player_third)


def next_to_draw(hand: Hand, chart: Chart) -> Side | None:
    """None once the hand is over."""
    return next((side for side in Side if len(hand.held(side)) == 2 and draws(side, hand.shape, chart)), None)


def play(shoe: Iterator[Card], chart: Chart) -> Hand:
    """Takes only the cards that the hand needs."""

    def take(need: str) -> Card:
        card = next(shoe, None)
        if card is None:
            raise TrainerError(f"Not enough cards: {need}.")
        return card

    first = [take("a hand starts with four") for _ in range(4)]
    hand = Hand((first[0], first[2]), (first[1], first[3]))
    if draws(Side.PLAYER, hand.shape, chart):
        hand = Hand((*hand.player, take(f"Player draws on {total(hand.player)}")), hand.banker)
    if draws(Side.BANKER, hand.shape, chart):
        hand = Hand(hand.player, (*hand.banker, take(f"Banker draws on {total(hand.banker)}")))
    return hand
