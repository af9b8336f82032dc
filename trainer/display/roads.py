"""The scoreboard as lines. Letters and shapes tell the marks apart, so it reads without colour."""

from trainer.base.language import _
from trainer.base.words import listing
from trainer.display.text import Cell, Line, beside, length, line, pad, wrap
from trainer.game import roads
from trainer.game.roads import LOOKS_BACK, RED, ROWS, Mark, Road
from trainer.game.shapes import Side
from trainer.questions.model.blocks import RoadPicture
from trainer.questions.model.names import mark_name, road_name, side_name

_GAP = 2


def _cell(mark: Mark, road: Road) -> Cell:
    if road in LOOKS_BACK:
        return ("red-mark", "●") if mark.shows == RED else ("blue-mark", "○")
    letter = mark.shows, mark.shows[0].upper()
    if road is Road.BEAD_PLATE:
        return line("'" if "b" in mark.pairs else " ", letter, "." * ("p" in mark.pairs))
    return line(letter, ("tie", str(min(mark.ties, 9))) if mark.ties else "")


def road_lines(picture: RoadPicture, cells: int, least: int = 1) -> list[Line]:
    """Draw a road under its name. If it is too wide, its first columns go, as on a real board."""
    road = picture.road
    wide = 4 if picture.offered else 3 if road is Road.BEAD_PLATE else 1 if road in LOOKS_BACK and cells < 24 else 2
    drawn = {mark[:2]: _cell(mark, road) for mark in picture.marks}
    indent = " " * (road is Road.BEAD_PLATE)
    drawn |= {mark[:2]: ("current", f"[{mark.shows}]") for mark in picture.offered}
    end = max(min(least, cells // wide), *(column + 1 for column, _row in drawn), 1)
    columns = range(max(0, end - cells // wide), end)
    empty = line(indent, ("dim", "·"))
    rows = [line(*(pad(drawn.get((column, row), empty), wide) for column in columns)) for row in range(ROWS)]
    return [line(("heading", road_name(road))), *rows]


def side_by_side(results: str, widths: dict[Road, int]) -> list[Line]:
    each = (
        [pad(row, cells + _GAP) for row in road_lines(RoadPicture(road, results), cells, cells)]
        for road, cells in widths.items()
    )
    return beside(list(each))


def live_lines(results: str, cells: int, rows: int) -> list[Line]:
    """Draw the big road and the derived ones, or with too few rows, the latest results."""
    if rows > ROWS:
        derived = max(length(road_name(road)) for road in LOOKS_BACK)
        if (big := cells - 3 * (derived + _GAP) - _GAP) >= derived:
            return side_by_side(results, {Road.BIG_ROAD: big} | dict.fromkeys(LOOKS_BACK, derived))
    latest = roads.bead_plate(results)[-(cells // 3) :]
    return [line(*(pad(_cell(mark, Road.BEAD_PLATE), 3) for mark in latest))] if rows > 0 else []


def asking(results: str) -> list[str]:
    said = _("A {side} win would add: {marks}.")
    return [
        said.format(side=side_name(side), marks=listing(map(mark_name, roads.ask(results, side))))
        for side in reversed(Side)
    ]


def board_lines(results: str, cells: int) -> list[Line]:
    """Draw the whole scoreboard, with asking the road and a key to its signs."""
    beads, third = cells * 2 // 5, cells // 3 - _GAP
    key = _(
        "B Banker, P Player, T tie. A number counts ties. 'B has a Banker pair, and B. a Player pair. ● red, ○ blue."
    )
    return [
        *side_by_side(results, {Road.BEAD_PLATE: beads, Road.BIG_ROAD: cells - beads - 2 * _GAP}),
        *side_by_side(results, dict.fromkeys(LOOKS_BACK, third)),
        *map(line, asking(results)),
        *wrap(line(("dim", key)), cells),
    ]
