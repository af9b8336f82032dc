"""Dealing a hand of a wanted shape, on cards that a real shoe could give."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from random import Random

from trainer.game.cards import DECK, Card, Cards
from trainer.game.chart import STOOD
from trainer.game.hand import Hand
from trainer.game.shapes import Match, Shape, Side

Look = Callable[[Card, Card], bool]
"""A further test on one side's first two cards, for what a shape does not say."""


@cache
def openings(start: int, match: Match, look: Look | None = None) -> list[tuple[Card, Card]]:
    return [
        (first, second)
        for first in DECK
        for second in _worth((start - first.value) % 10)
        if match in (Match.ANY, Match.of(first, second)) and (look is None or look(first, second))
    ]


@cache
def _worth(value: int) -> list[Card]:
    return [card for card in DECK if card.value == value]


def able_to_look(shapes: Sequence[Shape], side: Side, look: Look) -> list[Shape]:
    starts = [_opening_of(hand, side) for hand in shapes]
    possible = {start for start in set(starts) if openings(*start, look)}
    return [hand for hand, start in zip(shapes, starts, strict=True) if start in possible]


def _opening_of(hand: Shape, side: Side) -> tuple[int, Match]:
    return (hand.player_start, hand.matches[0]) if side is Side.PLAYER else (hand.banker_start, hand.matches[1])


def deal_to_order(
    shapes: Sequence[Shape], decks: int, rng: Random, side: Side = Side.PLAYER, look: Look | None = None
) -> Hand:
    """One of the shapes, the common ones more often. `look` applies to the first two cards of `side`."""
    wanted = rng.choices(shapes, [shape.weight for shape in shapes])[0]
    used: Counter[Card] = Counter()

    def take(options: Sequence[Cards]) -> Cards:
        start = rng.randrange(len(options))
        around = (options[(start + step) % len(options)] for step in range(len(options)))
        taken = next(held for held in around if all(used[card] + held.count(card) <= decks for card in held))
        used.update(taken)
        return taken

    def third(value: int) -> Cards:
        return () if value == STOOD else take(list(product(_worth(value))))

    # The most constrained cards go first, so that even a single deck always has what the rest need.
    other = Side.BANKER if side is Side.PLAYER else Side.PLAYER
    held = {side: take(openings(*_opening_of(wanted, side), look))}
    player_third, banker_third = third(wanted.player_third), third(wanted.banker_third)
    held[other] = take(openings(*_opening_of(wanted, other)))
    return Hand(held[Side.PLAYER] + player_third, held[Side.BANKER] + banker_third)
