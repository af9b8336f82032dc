"""Exact odds, counted over every ordered run of six cards from a full shoe."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import perm
from typing import NamedTuple

from trainer.game.bets import Bet, Outcome, PayLine
from trainer.game.cards import DECK, VALUES, Card, total
from trainer.game.chart import STOOD
from trainer.game.rules import Ruleset
from trainer.game.shapes import OPEN, Match, Shape, endings, shape

_CLASSES = [[card for card in DECK if card.value == value] for value in range(10)]


class Odds(NamedTuple):
    total: int
    ways: dict[str, int]
    """By winner."""
    lines: dict[str, dict[PayLine, int]]
    """By bet, then by the line that decides it."""
    edge: dict[str, Fraction]
    """The house's share of each stake: after commission, before rounding and any cap."""


def exact_odds(rules: Ruleset) -> Odds:
    with_pairs, without = Counter[Shape](), Counter[Shape]()
    merged: Counter[tuple[tuple[int, int], tuple[int, int]]] = Counter()
    pairs_matter = any(bet.about_pairs for bet in rules.bets)
    for (starts, matches), by_thirds in _count(rules).items():
        for thirds, ways in by_thirds.items():
            merged[starts, thirds] += ways
            if pairs_matter:
                with_pairs[shape(starts, thirds, matches)] = ways
    without.update({shape(*key, OPEN): ways for key, ways in merged.items()})

    winners = dict.fromkeys(("player", "banker", "tie"), 0)
    for hand, ways in without.items():
        winners[hand.winner] += ways
    everything = perm(len(DECK) * rules.decks, 6)
    lines = {bet.id: _by_line(bet, with_pairs if bet.about_pairs else without) for bet in rules.bets}
    edge = {bet: -_returns(rules, bet, by_line) / everything for bet, by_line in lines.items()}
    return Odds(everything, winners, lines, edge)


def _by_line(bet: Bet, ways: Counter[Shape]) -> dict[PayLine, int]:
    return {line: sum(ways[hand] for hand in hands) for line, hands in bet.split(list(ways))}


def _returns(rules: Ruleset, bet: str, by_line: dict[PayLine, int]) -> Fraction:
    charge = rules.commission_on(bet)
    kept = 1 - charge.rate if charge else Fraction(1)
    won = sum(ways * line.odds * kept for line, ways in by_line.items())
    return Fraction(won - sum(ways for line, ways in by_line.items() if line.outcome is Outcome.LOSE))


_Start = tuple[tuple[int, int], tuple[Match, Match]]


def _count(rules: Ruleset) -> dict[_Start, Counter[tuple[int, int]]]:
    """Ways to each pair of third cards, for each way that the first four cards can fall."""
    size = len(DECK) * rules.decks
    follow = {starts: list(endings(rules.chart, *starts)) for starts in product(range(10), repeat=2)}
    unseen = (perm(size - 4, 2), size - 5, 1)  # the rest of the six, by how many were drawn
    counts: dict[_Start, Counter[tuple[int, int]]] = {}
    shoe = Counter(DECK * rules.decks)
    for player, player_ways in _openings(shoe):
        for banker, banker_ways in _openings(shoe - Counter(player)):
            left = [len(cards) * rules.decks for cards in _CLASSES] + [1]  # one way to stand
            for card in player + banker:
                left[card.value] -= 1
            starts = total(player), total(banker)
            by_thirds = counts.setdefault((starts, (Match.of(*player), Match.of(*banker))), Counter())
            first_four = player_ways * banker_ways
            for thirds in follow[starts]:
                ours, theirs = thirds
                ways = left[ours] * (left[theirs] - (ours == theirs != STOOD))
                by_thirds[thirds] += first_four * ways * unseen[(ours != STOOD) + (theirs != STOOD)]
    return counts


def _openings(shoe: Counter[Card]) -> Iterator[tuple[tuple[Card, Card], int]]:
    """Two cards for each pair of values and each match, with the ways to be dealt their like.

    Any two cards of one class leave a shoe with the same counts, so one example stands for them all.
    """
    have = [sum(shoe[card] for card in cards) for cards in _CLASSES]
    for low, high in combinations_with_replacement(range(10), 2):
        cards = _CLASSES[low]
        if low != high:
            yield (cards[0], _CLASSES[high][0]), 2 * have[low] * have[high]
            continue
        ranks = [rank for rank, value in VALUES.items() if value == low]
        suited = sum(perm(shoe[card], 2) for card in cards)
        ranked = sum(perm(sum(shoe[card] for card in cards if card.rank == rank), 2) for rank in ranks)
        colours = Counter[tuple[str, bool]]()
        for card in cards:
            colours[card.rank, card.is_red] += shoe[card]
        coloured = sum(perm(number, 2) for number in colours.values())
        spade, heart, _, club = cards[:4]
        classes = {spade: suited, club: coloured - suited, heart: ranked - coloured}
        if len(ranks) > 1:
            classes[cards[-1]] = perm(have[low], 2) - ranked
        yield from (((cards[0], second), ways) for second, ways in classes.items() if ways)
