"""The shape of a hand: everything about it that a rule can depend on."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, StrEnum
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from trainer.game.cards import Card, Cards
from trainer.game.chart import STOOD, Chart, is_natural


class Side(StrEnum):
    PLAYER = "player"
    BANKER = "banker"


class Match(IntEnum):
    """How alike a side's first two cards are. ANY leaves that open, and RANK leaves their colours open."""

    ANY = -1
    NONE = 0
    RANK = 1
    SUIT = 2
    ONE_COLOUR = 3
    TWO_COLOURS = 4

    @staticmethod
    def of(first: Card, second: Card) -> "Match":
        if first.rank != second.rank:
            return Match.NONE
        if not (first.suit and second.suit):
            return Match.RANK
        if first.suit == second.suit:
            return Match.SUIT
        return Match.ONE_COLOUR if first.is_red == second.is_red else Match.TWO_COLOURS

    def covers(self, exact: "Match") -> bool:
        return self in (Match.ANY, exact) or (self is Match.RANK and exact in (Match.ONE_COLOUR, Match.TWO_COLOURS))


Matches = tuple[Match, Match]


class Detail(IntEnum):
    """How closely a rule looks at a side's first two cards. Each level has several times as many shapes."""

    TOTALS = 0
    PAIRS = 1
    COLOURS = 2


class Opening(NamedTuple):
    """One way for the first four cards to fall. The cards stand for all with their ranks and as alike in suit."""

    cards: Cards
    """Player's two, then Banker's."""
    starts: tuple[int, int]
    matches: Matches
    ways: int

    def held(self, side: Side) -> Cards:
        return self.cards[:2] if side is Side.PLAYER else self.cards[2:]


class Shape(NamedTuple):
    winner: str
    natural: str
    pair: str
    """Who has one, or "twin" for two of one rank."""
    suited_pair: str
    coloured_pair: str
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
    matches: Matches
    weight: float
    """Roughly how often it comes up. Good enough to deal by; `odds` has the exact counts."""
    suited: str = ""
    ranks: tuple[str, ...] = ()
    """Player's first two, then Banker's. This and `suited` are left open unless the cards are known."""
    openings: Sequence[Opening] = ()
    """If a rule looks at ranks or suits: all the first cards that are the same to it."""

    def start(self, side: Side) -> int:
        return self.player_start if side is Side.PLAYER else self.banker_start


OPEN = (Match.ANY, Match.ANY)
_WHO = ("none", "player", "banker", "both")
_START_WEIGHT = (25 / 169, *[16 / 169] * 9)
THIRD_WEIGHT = (4 / 13, *[1 / 13] * 9, 1.0)
_MATCH_WEIGHT = (0.93, 0.11, 0.03, 0.035, 0.075, 1.0)  # by Match, with ANY last
_COLOURED = (Match.SUIT, Match.ONE_COLOUR)
_MATCHES = {
    Detail.PAIRS: (Match.NONE, Match.RANK, Match.SUIT),
    Detail.COLOURS: (Match.NONE, Match.TWO_COLOURS, Match.ONE_COLOUR, Match.SUIT),
}


def shape(starts: tuple[int, int], thirds: tuple[int, int], matches: Matches = OPEN, first_four: Cards = ()) -> Shape:
    """Each argument is Player's, then Banker's."""
    (player_start, banker_start), (player_third, banker_third), (ours, theirs) = starts, thirds, matches
    player, banker = (player_start + player_third) % 10, (banker_start + banker_third) % 10  # STOOD adds 0
    player_cards, banker_cards = 2 + (player_third != STOOD), 2 + (banker_third != STOOD)
    weight = _START_WEIGHT[player_start] * THIRD_WEIGHT[player_third] * _MATCH_WEIGHT[ours]
    weight *= _START_WEIGHT[banker_start] * THIRD_WEIGHT[banker_third] * _MATCH_WEIGHT[theirs]
    ranks = tuple([card.rank for card in first_four])
    return Shape(
        "tie" if player == banker else "player" if player > banker else "banker",
        _WHO[is_natural(player_start) + 2 * is_natural(banker_start)],
        "twin" if len(set(ranks)) == 1 else _WHO[(ours >= 1) + 2 * (theirs >= 1)],
        _WHO[(ours == 2) + 2 * (theirs == 2)],
        _WHO[(ours in _COLOURED) + 2 * (theirs in _COLOURED)],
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
        _WHO[is_suited(*first_four[:2]) + 2 * is_suited(*first_four[2:])] if first_four else "",
        ranks,
    )


def is_suited(first: Card, second: Card) -> bool:
    return first.suit == second.suit != ""


def opened_by(first_four: Cards, thirds: tuple[int, int] = (STOOD, STOOD)) -> Shape:
    """Make the shape of a hand from Player's first two cards, Banker's, and the values of the third cards."""
    first, second, third, fourth = first_four
    starts = (first.value + second.value) % 10, (third.value + fourth.value) % 10
    return shape(starts, thirds, (Match.of(first, second), Match.of(third, fourth)), first_four)


def endings(chart: Chart, player: int, banker: int) -> Iterator[tuple[int, int]]:
    """Every pair of third cards that can follow these two-card totals."""
    if is_natural(player) or is_natural(banker):
        yield STOOD, STOOD
        return
    for player_third in range(10) if chart.player_draws(player) else [STOOD]:
        for banker_third in range(10) if chart.banker_draws(banker, player_third) else [STOOD]:
            yield player_third, banker_third


@lru_cache(maxsize=8)
def all_shapes(chart: Chart, detail: Detail, one_deck: bool) -> tuple[Shape, ...]:
    """About 3,400 by totals alone, 14,000 with pairs, and 21,000 with their colours."""

    def matches(start: int) -> list[Match]:
        if detail is Detail.TOTALS:
            return [Match.ANY]
        if start % 2:
            return [Match.NONE]
        return [match for match in _MATCHES[detail] if not (one_deck and match is Match.SUIT)]

    return tuple(
        shape((player, banker), thirds, alike)
        for player, banker in product(range(10), repeat=2)
        for alike in product(matches(player), matches(banker))
        for thirds in endings(chart, player, banker)
    )
