"""The shape of a hand: everything about it that a rule can depend on."""

from collections.abc import Iterator
from enum import IntEnum, StrEnum
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from trainer.game.cards import Card
from trainer.game.chart import STOOD, Chart, is_natural


class Side(StrEnum):
    PLAYER = "player"
    BANKER = "banker"


class Match(IntEnum):
    """How alike a side's first two cards are. ANY leaves that open."""

    ANY = -1
    NONE = 0
    RANK = 1
    SUIT = 2

    @staticmethod
    def of(first: Card, second: Card) -> "Match":
        if first.rank != second.rank:
            return Match.NONE
        return Match.SUIT if first.suit and first.suit == second.suit else Match.RANK


class Shape(NamedTuple):
    winner: str
    natural: str
    pair: str
    suited_pair: str
    player_start: int
    banker_start: int
    player_third: int
    player_total: int
    banker_total: int
    player_cards: int
    banker_cards: int
    cards: int
    margin: int
    banker_third: int
    matches: tuple[Match, Match]
    weight: float
    """Roughly how often it comes up. Good enough to deal by; `odds` has the exact counts."""

    def start(self, side: Side) -> int:
        return self.player_start if side is Side.PLAYER else self.banker_start


OPEN = (Match.ANY, Match.ANY)
_WHO = ("none", "player", "banker", "both")
_START_WEIGHT = (25 / 169, *[16 / 169] * 9)
_THIRD_WEIGHT = (4 / 13, *[1 / 13] * 9, 1.0)
_MATCH_WEIGHT = (0.93, 0.11, 0.03, 1.0)  # by Match, with ANY last


def shape(starts: tuple[int, int], thirds: tuple[int, int], matches: tuple[Match, Match] = OPEN) -> Shape:
    """Each argument is Player's, then Banker's."""
    (player_start, banker_start), (player_third, banker_third), (ours, theirs) = starts, thirds, matches
    player, banker = (player_start + player_third) % 10, (banker_start + banker_third) % 10  # STOOD adds 0
    player_cards, banker_cards = 2 + (player_third != STOOD), 2 + (banker_third != STOOD)
    weight = _START_WEIGHT[player_start] * _THIRD_WEIGHT[player_third] * _MATCH_WEIGHT[ours]
    weight *= _START_WEIGHT[banker_start] * _THIRD_WEIGHT[banker_third] * _MATCH_WEIGHT[theirs]
    return Shape(
        "tie" if player == banker else "player" if player > banker else "banker",
        _WHO[is_natural(player_start) + 2 * is_natural(banker_start)],
        _WHO[(ours >= 1) + 2 * (theirs >= 1)],
        _WHO[(ours == 2) + 2 * (theirs == 2)],
        player_start,
        banker_start,
        player_third,
        player,
        banker,
        player_cards,
        banker_cards,
        player_cards + banker_cards,
        abs(player - banker),
        banker_third,
        matches,
        weight,
    )


def endings(chart: Chart, player: int, banker: int) -> Iterator[tuple[int, int]]:
    """Every pair of third cards that can follow these two-card totals."""
    if is_natural(player) or is_natural(banker):
        yield STOOD, STOOD
        return
    for player_third in range(10) if chart.player_draws(player) else [STOOD]:
        for banker_third in range(10) if chart.banker_draws(banker, player_third) else [STOOD]:
            yield player_third, banker_third


@lru_cache(maxsize=8)
def all_shapes(chart: Chart, closest: Match = Match.ANY) -> tuple[Shape, ...]:
    """About 3,400 with pairs left open; 14,000 when they are told apart, up to the `closest` match."""

    def matches(start: int) -> list[Match]:
        if closest is Match.ANY:
            return [Match.ANY]
        return [Match.NONE] if start % 2 else [Match(level) for level in range(closest + 1)]

    return tuple(
        shape((player, banker), thirds, alike)
        for player, banker in product(range(10), repeat=2)
        for alike in product(matches(player), matches(banker))
        for thirds in endings(chart, player, banker)
    )
