"""Showing a number as Excel does. It keeps 007, 5% and $25 as a plain number with a pattern."""

import re

from trainer.files.lines import Converted

_PIECE = re.compile(r'"([^"]*)"|\\(.)|[_*].|(.)')


def number_as_shown(value: float, pattern: str) -> str:
    section = re.sub(r"\[\$?([^]-]*)[^]]*]", r"\1", pattern.partition(";")[0])
    pieces = [(text or escaped, sign) for text, escaped, sign in _PIECE.findall(section)]
    signs = {sign for _text, sign in pieces}
    if value >= 0 and value == int(value) and "0" in signs and signs.isdisjoint(".,%/?+"):
        return _in_mask(str(int(value)), pieces)
    bare = "".join(text or sign for text, sign in pieces)
    parts = re.fullmatch(r"([^#0]*)(#*,?#*)(0+)(?:\.(0+))?([^#0]*)", bare)
    if not parts:
        return Converted(f"{value:.15g}") if "/" in bare else f"{value:.15g}"
    before, grouping, zeros, decimals, after = parts.groups("")
    scaled = value * 100 if "%" in signs else value
    figures = f"{scaled:{',' if ',' in grouping else ''}.{len(decimals)}f}"
    return f"{before}{figures.zfill(len(zeros))}{after}"


def _in_mask(figures: str, pieces: list[tuple[str, str]]) -> str:
    """Fill a pattern such as 00-0000 from the right. Its first place takes the figures that are left."""
    shown = [text or sign for text, sign in pieces]
    places = [place for place, (_text, sign) in enumerate(pieces) if sign in ("0", "#")]
    for place in reversed(places):
        cut = 0 if place == places[0] else -1
        shown[place], figures = figures[cut:] or shown[place].strip("#"), figures[:cut]
    return "".join(shown)
