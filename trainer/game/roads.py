"""The scoreboard: the bead plate, the big road and the three roads that are derived from it.

Results are written as a capital for each winner, with p for a Player pair and b for a Banker pair: "BPpTB".
"""

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from trainer.base.errors import TrainerError, quoted, require
from trainer.base.words import tidy
from trainer.game.hand import Hand
from trainer.game.shapes import Side

ROWS = 6
MOST_RESULTS = 1000
WINNERS = {"B": "banker", "P": "player", "T": "tie"}
RED, BLUE = "red", "blue"
RESULT = re.compile("([BPT])(p?b?)")


class Road(StrEnum):
    BEAD_PLATE = "bead-plate"
    BIG_ROAD = "big-road"
    BIG_EYE = "big-eye"
    SMALL_ROAD = "small-road"
    COCKROACH = "cockroach"


LOOKS_BACK = {Road.BIG_EYE: 1, Road.SMALL_ROAD: 2, Road.COCKROACH: 3}
"""The derived roads, and how many streaks back each one looks."""


class Mark(NamedTuple):
    column: int
    row: int
    shows: str
    """A winner, or on a derived road, RED or BLUE."""
    ties: int = 0
    pairs: str = ""


def read_results(text: str) -> str:
    """Read winners as people type them."""
    letters = re.sub(r"[\s,、]", "", tidy(text))
    if stray := re.search("[^BPTbpt]", letters):
        place = f"Result {stray.start() + 1} is {quoted(stray[0])}."
        raise TrainerError(f"{place} Type B for Banker, P for Player and T for a tie, such as BPPTB.")
    require(letters, "There are no results. Type B for Banker, P for Player and T for a tie, such as BPPTB.")
    require(len(letters) <= MOST_RESULTS, f"A scoreboard holds at most {MOST_RESULTS:,} results.")
    return letters.upper()


def pairs_in(hand: Hand) -> list[Side]:
    return [side for side in Side if hand.held(side)[0].rank == hand.held(side)[1].rank]


def result_of(hand: Hand) -> str:
    return hand.shape.winner[0].upper() + "".join(side[0] for side in pairs_in(hand))


def streaks(results: str) -> list[int]:
    """List the length of each run of wins by one side. A tie neither counts nor ends one."""
    return [len(list(run)) for _winner, run in groupby(re.findall("[BP]", results))]


def bead_plate(results: str) -> list[Mark]:
    hands = enumerate(RESULT.findall(results))
    return [Mark(*divmod(number, ROWS), WINNERS[winner], pairs=pairs) for number, (winner, pairs) in hands]


def big_road(results: str) -> list[Mark]:
    """Lay out the wins. A tie marks the cell before it, and opening ties mark the first cell."""
    wins = re.findall("(T*)([BP])(T*)", re.sub("[pb]", "", results))
    marks = _laid_out(WINNERS[winner] for _before, winner, _after in wins)
    return [mark._replace(ties=len(before + after)) for mark, (before, _winner, after) in zip(marks, wins, strict=True)]


def colour_for(lengths: Sequence[int], back: int) -> str | None:
    """Find the colour that the latest win adds to a derived road, from the streaks' lengths up to that win."""
    streak, depth = len(lengths) - 1, lengths[-1] - 1
    if depth == 0:
        return None if streak <= back else RED if lengths[-2] == lengths[-2 - back] else BLUE
    return None if streak < back else BLUE if lengths[-1 - back] == depth else RED


def colours(results: str, road: Road) -> list[str]:
    lengths, back = streaks(results), LOOKS_BACK[road]
    so_far = ([*lengths[:streak], depth] for streak, length in enumerate(lengths) for depth in range(1, length + 1))
    return [colour for each in so_far if (colour := colour_for(each, back))]


def ask(results: str, side: Side) -> list[str | None]:
    """Ask the road: find what a win by this side would add to each derived road."""
    lengths = streaks(results + side[0].upper())
    return [colour_for(lengths, back) for back in LOOKS_BACK.values()]


def marks(results: str, road: Road) -> list[Mark]:
    if road in LOOKS_BACK:
        return _laid_out(colours(results, road))
    return bead_plate(results) if road is Road.BEAD_PLATE else big_road(results)


def _laid_out(signs: Iterable[str]) -> list[Mark]:
    """Give each run a column, beside the head of the last. At the sixth row or a taken cell, it turns right."""
    laid: dict[tuple[int, int], Mark] = {}
    head = -1
    for sign, run in groupby(signs):
        head += 1
        while (head, 0) in laid:
            head += 1
        column, row = head, 0
        for _each in run:
            laid[column, row] = Mark(column, row, sign)
            goes_down = column == head and row + 1 < ROWS and (column, row + 1) not in laid
            column, row = (column, row + 1) if goes_down else (column + 1, row)
            while (column, row) in laid:
                column += 1
    return list(laid.values())
