"""Exact odds, counted over every ordered run of six cards from a full shoe."""

from collections import Counter
from fractions import Fraction
from math import perm
from typing import NamedTuple

from trainer.game.bets import Bet, Outcome, PayLine
from trainer.game.cards import DECK
from trainer.game.chart import STOOD
from trainer.game.conditions import Clause
from trainer.game.openings import alike_to
from trainer.game.rules import Ruleset
from trainer.game.shapes import Opening, Shape, endings, opened_by

_IN_A_DECK = Counter(card.value for card in DECK)
_KNOWN_AT_ONCE = ("natural", "player-start", "banker-start")


class Odds(NamedTuple):
    total: int
    ways: dict[str, int]
    """By winner."""
    lines: dict[str, dict[PayLine, int]]
    """By bet, then by the line that decides it."""
    edge: dict[str, Fraction]
    """The house's share of each stake: after commission, before rounding and any cap."""


def exact_odds(rules: Ruleset) -> Odds:
    by_totals = _count(rules, frozenset(), with_thirds=True)
    winners = dict.fromkeys(("player", "banker", "tie"), 0)
    for hand, ways in by_totals.items():
        winners[hand.winner] += ways
    lines = {}
    for bet in rules.bets:
        first_cards = frozenset(clause for clause in bet.clauses if clause.is_about_first_cards)
        with_thirds = any(clause.key not in _KNOWN_AT_ONCE for clause in set(bet.clauses) - first_cards)
        lines[bet.id] = _by_line(bet, _count(rules, first_cards, with_thirds) if first_cards else by_totals)
    everything = perm(len(DECK) * rules.decks, 6)
    edge = {bet: -_returns(rules, bet, by_line) / everything for bet, by_line in lines.items()}
    return Odds(everything, winners, lines, edge)


def _by_line(bet: Bet, ways: Counter[Shape]) -> dict[PayLine, int]:
    return {line: sum(ways[hand] for hand in hands) for line, hands in bet.split(list(ways))}


def _returns(rules: Ruleset, bet: str, by_line: dict[PayLine, int]) -> Fraction:
    charge = rules.commission_on(bet)
    kept = 1 - charge.rate if charge else Fraction(1)
    won = sum(ways * line.odds * kept for line, ways in by_line.items())
    return Fraction(won - sum(ways for line, ways in by_line.items() if line.outcome is Outcome.LOSE))


def _count(rules: Ruleset, first_cards: frozenset[Clause], with_thirds: bool) -> Counter[Shape]:
    """Count the ways to each shape that these clauses can tell apart. If thirds are left out, every hand stands."""
    size = len(DECK) * rules.decks
    unseen = (perm(size - 4, 2), size - 5, 1)  # the rest of the six, by how many were drawn
    counts: Counter[Shape] = Counter()
    for openings in alike_to(first_cards, rules.decks):
        cards = openings[0].cards
        if with_thirds:
            for thirds, ways in _by_thirds(openings, rules).items():
                counts[opened_by(cards, thirds)] = ways * unseen[2 - thirds.count(STOOD)]
        else:
            counts[opened_by(cards)] = sum(each.ways for each in openings) * unseen[0]
    return counts


def _by_thirds(openings: list[Opening], rules: Ruleset) -> dict[tuple[int, int], int]:
    """Count the ways to these openings, which have the same totals, and then to each pair of third cards."""
    by_values: Counter[tuple[int, ...]] = Counter()
    for each in openings:
        by_values[tuple(sorted([card.value for card in each.cards]))] += each.ways
    counts = dict.fromkeys(endings(rules.chart, *openings[0].starts), 0)
    for values, ways in by_values.items():
        left = [_IN_A_DECK[value] * rules.decks - values.count(value) for value in range(10)] + [1]  # one way to stand
        for ours, theirs in counts:
            counts[ours, theirs] += ways * left[ours] * (left[theirs] - (ours == theirs != STOOD))
    return counts
