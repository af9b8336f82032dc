"""A spreadsheet's rows of text, before any column has a meaning."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

MOST_COLUMNS = 100


class Converted(str):
    """A cell that Excel has made into a date, a time or an error, so that what was typed is lost."""


class Unsaved(str):
    """A formula whose result is not in the file."""


class Line(NamedTuple):
    number: int
    cells: list[str]
    """Up to one more than `MOST_COLUMNS`, which shows that the row was cut."""
    hidden: bool = False
    written: str = ""
    """The row as it stands in a file that is separated by commas."""

    def at(self, column: int | None) -> str:
        cell = self.cells[column] if column is not None and column < len(self.cells) else ""
        return "" if isinstance(cell, Unsaved) else cell

    def is_cut_after(self, column: int, comma: str) -> bool:
        """Whether only `comma`, and no quotation mark, parts this cell from the next."""
        left, right = self.at(column), self.at(column + 1)
        return bool(left and right) and f"{left}{comma}{right}" in self.written


def regular(cells: Iterable[str]) -> list[str]:
    """Give each cell single spaces and one Unicode form."""
    return [unicodedata.normalize("NFC", " ".join(cell.split())) if type(cell) is str else cell for cell in cells]


def letter_of(column: int) -> str:
    """Name a column as Excel does: 0 is A, and 26 is AA."""
    return (letter_of(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
