"""Dealing a hand of a wanted shape, on cards that a real shoe could give."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import product
from random import Random

from trainer.game.cards import DECK, Card, Cards
from trainer.game.chart import STOOD
from trainer.game.hand import Hand
from trainer.game.shapes import Match, Shape, Side

Look = Callable[[Card, Card], bool]
"""A further test on one side's first two cards, for what a shape does not say."""


def _openings(start: int, match: Match, look: Look | None) -> Iterator[tuple[Card, Card]]:
    return (
        (first, second)
        for first in DECK
        for second in _worth((start - first.value) % 10)
        if match.covers(Match.of(first, second)) and (look is None or look(first, second))
    )


@cache
def _listed(start: int, match: Match, look: Look | None) -> list[tuple[Card, Card]]:
    return list(_openings(start, match, look))


@cache
def _worth(value: int) -> list[Card]:
    return [card for card in DECK if card.value == value]


def able_to_look(shapes: Sequence[Shape], side: Side, look: Look) -> Iterator[Shape]:
    at, field = side is Side.BANKER, Shape._fields.index(f"{side}_start")
    return (hand for hand in shapes if _can_open(hand[field], hand.matches[at], look))


@cache
def _can_open(start: int, match: Match, look: Look) -> bool:
    return any(_openings(start, match, look))


def _options(hand: Shape, side: Side, look: Look | None = None) -> list[tuple[Card, Card]]:
    return _listed(hand.start(side), hand.matches[side is Side.BANKER], look)


def deal_to_order(
    shapes: Sequence[Shape], decks: int, rng: Random, side: Side = Side.PLAYER, look: Look | None = None
) -> Hand:
    """One of the shapes, the common ones more often. `look` applies to the first two cards of `side`."""
    wanted = rng.choices(shapes, [shape.weight for shape in shapes])[0]
    while True:
        with suppress(StopIteration):  # in a single deck, the third cards can take what a pair's colours need
            return _deal(wanted, decks, rng, side, look)


def _deal(wanted: Shape, decks: int, rng: Random, side: Side, look: Look | None) -> Hand:
    used: Counter[Card] = Counter()

    def take(options: Sequence[Cards]) -> Cards:
        start = rng.randrange(len(options))
        around = (options[(start + step) % len(options)] for step in range(len(options)))
        taken = next(held for held in around if all(used[card] + held.count(card) <= decks for card in held))
        used.update(taken)
        return taken

    def third(value: int) -> Cards:
        return () if value == STOOD else take(list(product(_worth(value))))

    # The most constrained cards go first, so that even a single deck has what the rest need.
    other = Side.BANKER if side is Side.PLAYER else Side.PLAYER
    held = {side: take(_options(wanted, side, look))}
    player_third, banker_third = third(wanted.player_third), third(wanted.banker_third)
    held[other] = take(_options(wanted, other))
    return Hand(held[Side.PLAYER] + player_third, held[Side.BANKER] + banker_third)
