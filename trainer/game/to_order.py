"""Dealing a hand of a wanted shape, on cards that a real shoe could give."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import product
from random import Random

from trainer.game.cards import DECK, Card, Cards, total
from trainer.game.chart import STOOD
from trainer.game.hand import Hand
from trainer.game.shapes import Match, Shape, Side, is_suited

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
    for hand in shapes:
        if not hand.openings:
            can = _can_open(hand[field], hand.matches[at], look)
        else:
            can = _can_open(hand[field], Match.ANY, look) and any(
                _like(each.held(side), look) for each in hand.openings
            )
        if can:
            yield hand


@cache
def _can_open(start: int, match: Match, look: Look) -> bool:
    return any(_openings(start, match, look))


@cache
def _like(held: Cards, look: Look | None) -> list[tuple[Card, Card]]:
    """List the first two cards that have the same ranks as these, and are as alike in suit."""
    ranks, candidates = {card.rank for card in held}, _listed(total(held), Match.of(*held), look)
    return [
        each for each in candidates if {card.rank for card in each} == ranks and is_suited(*each) == is_suited(*held)
    ]


def _options(hand: Shape, looks: dict[Side, Look | None], rng: Random) -> dict[Side, list[tuple[Card, Card]]]:
    """List the first two cards that each side may hold."""
    if not hand.openings:
        return {side: _listed(hand.start(side), hand.matches[side is Side.BANKER], looks[side]) for side in Side}
    able = [each for each in hand.openings if all(_like(each.held(side), looks[side]) for side in Side)]
    opening = rng.choices(able, [each.ways for each in able])[0]
    return {side: _like(opening.held(side), looks[side]) for side in Side}


def deal_to_order(
    shapes: Sequence[Shape], decks: int, rng: Random, side: Side = Side.PLAYER, look: Look | None = None
) -> Hand:
    """One of the shapes, the common ones more often. `look` applies to the first two cards of `side`."""
    wanted = rng.choices(shapes, [shape.weight for shape in shapes])[0]
    while True:
        with suppress(StopIteration):  # in a single deck, the third cards can take what the first cards need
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
    options = _options(wanted, {side: look, other: None}, rng)
    held = {side: take(options[side])}
    player_third, banker_third = third(wanted.player_third), third(wanted.banker_third)
    held[other] = take(options[other])
    return Hand(held[Side.PLAYER] + player_third, held[Side.BANKER] + banker_third)
