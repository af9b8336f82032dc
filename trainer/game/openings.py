"""Every way for the first four cards to fall, for exact odds and for rules that look at ranks and suits."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations_with_replacement, product
from math import perm, prod

from trainer.game.cards import DECK, SUITS, VALUES, Card
from trainer.game.chart import STOOD, Chart
from trainer.game.conditions import Clause
from trainer.game.shapes import THIRD_WEIGHT, Match, Matches, Opening, Shape, endings, opened_by, shape

_CARDS = {(card.rank, card.suit): card for card in DECK}


@lru_cache(maxsize=4)
def _openings(decks: int, by_suit: bool) -> list[Opening]:
    """List about 14,000 openings. Telling suited cards apart even where they are no pair makes it 38,000."""
    found = []
    sides = [(ranks, sum(map(VALUES.__getitem__, ranks)) % 10) for ranks in combinations_with_replacement(VALUES, 2)]
    for (player, player_start), (banker, banker_start) in product(sides, repeat=2):
        ranks, orders = player + banker, len(set(player)) * len(set(banker))
        for suits, matches, ways in _suits(tuple(map(ranks.index, ranks)), decks, by_suit):
            cards = tuple(map(_CARDS.__getitem__, zip(ranks, suits, strict=True)))
            found.append(Opening(cards, (player_start, banker_start), matches, orders * ways))
    return found


@cache
def _suits(pattern: tuple[int, ...], decks: int, by_suit: bool) -> list[tuple[tuple[str, ...], Matches, int]]:
    """Count the ways to suit four cards, whose ranks are equal where `pattern` is. One example stands for its like."""
    examples: dict[object, tuple[tuple[str, ...], Matches]] = {}
    ways: Counter[object] = Counter()
    for suits in product(SUITS, repeat=4):
        cards = [Card(str(rank), suit) for rank, suit in zip(pattern, suits, strict=True)]
        matches = Match.of(*cards[:2]), Match.of(*cards[2:])
        alike = matches, by_suit and (suits[0] == suits[1], suits[2] == suits[3])
        if count := prod(perm(decks, copies) for copies in Counter(cards).values()):
            examples.setdefault(alike, (suits, matches))
            ways[alike] += count
    return [(*examples[alike], ways[alike]) for alike in examples]


@lru_cache(maxsize=4)
def _shapes(decks: int, by_suit: bool, by_cards: bool) -> list[Shape]:
    """Make each opening's shape. Without `by_cards`, only what it says of pairs is true."""
    of_pairs = cache(lambda matches: shape((0, 0), (STOOD, STOOD), matches))
    return [opened_by(each.cards) if by_cards else of_pairs(each.matches) for each in _openings(decks, by_suit)]


def alike_to(clauses: Iterable[Clause], decks: int) -> list[list[Opening]]:
    """Group the openings that have the same two totals, and of which each of these clauses says the same."""
    clauses = list(clauses)
    by_suit, by_cards = any(each.key == "suited" for each in clauses), any(each.needs_cards for each in clauses)
    openings = _openings(decks, by_suit)
    facts: list[list[object]] = [[each.starts for each in openings]]
    for field, allowed in (clause.test for clause in clauses):
        facts.append([hand[field] in allowed for hand in _shapes(decks, by_suit, by_cards)])
    groups: dict[object, list[Opening]] = {}
    for opening, key in zip(openings, zip(*facts, strict=True), strict=True):
        groups.setdefault(key, []).append(opening)
    return list(groups.values())


@lru_cache(maxsize=16)
def shapes_by_cards(chart: Chart, decks: int, clauses: frozenset[Clause]) -> tuple[Shape, ...]:
    """List the shapes that these clauses about the first cards can tell apart, each with its openings."""
    shapes = []
    for openings in alike_to(clauses, decks):
        cards, ways = openings[0].cards, sum(each.ways for each in openings)
        for thirds in endings(chart, *openings[0].starts):
            if decks > 1 or any(_one_deck_holds(each, thirds) for each in openings):
                weight = ways * prod(THIRD_WEIGHT[third] for third in thirds)
                shapes.append(opened_by(cards, thirds)._replace(weight=weight, openings=openings))
    return tuple(shapes)


def _one_deck_holds(opening: Opening, thirds: tuple[int, int]) -> bool:
    values = [*(card.value for card in opening.cards), *thirds]
    return all(values.count(third) <= len(SUITS) for third in thirds if third)
