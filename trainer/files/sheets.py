"""A table from a CSV file or an Excel workbook, found by its header row."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date, time, timedelta
from itertools import islice
from typing import Any, NamedTuple

from trainer.base.errors import Ambiguous, Unreadable
from trainer.base.language import _
from trainer.base.words import series
from trainer.files.decoding import encoding_of

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx")
MOST_BYTES = 2 * 1024 * 1024
MOST_ROWS = 10_000
_MOST_UNPACKED_BYTES = 20 * 1024 * 1024
_MOST_COLUMNS = 100
_EXCEL_ROWS = 1_048_576
_HEADER_WITHIN = 30
_SEPARATORS = ",;\t|"
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

Likeness = Callable[[Sequence[str]], int]
"""How much a row looks like the header. It is 0 for a row that cannot be."""


class Converted(str):
    """A cell that Excel has made into a date, a time or an error, so that what was typed is lost."""


class Row(NamedTuple):
    number: int
    cells: list[str]
    overflows: bool = False
    """It has more cells than the header, as when a separator stands unquoted in a name."""

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Table(NamedTuple):
    header: Row
    rows: list[Row]
    """Without empty ones, and without any repeat of the header."""


def read_table(data: bytes, likeness: Likeness) -> Table | None:
    """None if no row near the top looks like the header."""
    if len(data) > MOST_BYTES:
        raise Unreadable(_("The file is larger than {size} MB.").format(size=MOST_BYTES // 2**20))
    if data.startswith(_OLD_EXCEL):
        raise Unreadable(_("This is an old or password-protected Excel file. Save it as .xlsx or CSV."))
    return _from_workbook(data, likeness) if data.startswith(_ZIP) else _from_text(data, likeness)


def _from_text(data: bytes, likeness: Likeness) -> Table | None:
    try:
        text = data.decode(encoding_of(data))
    except UnicodeDecodeError:
        raise Unreadable(_("Its text is in an unknown or mixed encoding. Save it as .xlsx or CSV UTF-8.")) from None

    def fit(separator: str) -> tuple[int, int]:
        top = list(islice(_filled(_records(text, separator, strict=False)), _HEADER_WITHIN))
        return max((likeness(row.cells) for row in top), default=0), sum(len(row.cells) for row in top)

    separator = max(_SEPARATORS, key=fit)
    table = _table(_records(text, separator, strict=True), likeness) if fit(separator)[0] else None
    if table is None:
        return None
    width = len(table.header.cells)
    return table._replace(rows=[row._replace(overflows=any(row.cells[width:])) for row in table.rows])


def _records(text: str, separator: str, strict: bool) -> Iterator[list[str]]:
    number = 1
    try:
        for cells in csv.reader(
            io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict
        ):
            yield cells[:_MOST_COLUMNS]
            number += 1
    except csv.Error:
        if strict:
            unclosed = _("Row {number}: a quotation mark is not closed, or has text after it.")
            raise Unreadable(unclosed.format(number=number)) from None


def _from_workbook(data: bytes, likeness: Likeness) -> Table | None:
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions that we do not read
            found = {title: table for title, rows in _sheets(data) if (table := _table(rows, likeness))}
    except Unreadable:
        raise
    except Exception as error:  # openpyxl passes on whatever a damaged part makes its parsers raise
        raise Unreadable(_("It is damaged, or is not an Excel workbook. Save it as .xlsx or CSV.")) from error
    filled = {title: table for title, table in found.items() if table.rows}
    if len(filled) > 1:
        several = _("The sheets {names} each hold such a list. Save the one that you mean by itself.")
        raise Ambiguous(several.format(names=series(filled)))
    return next(iter((filled or found).values()), None)


def _sheets(data: bytes) -> Iterator[tuple[str, Iterable[list[str]]]]:
    from openpyxl import load_workbook

    if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > _MOST_UNPACKED_BYTES:
        too_large = _("The workbook holds more than {size} MB. Save the list by itself.")
        raise Unreadable(too_large.format(size=_MOST_UNPACKED_BYTES // 2**20))
    sheets: Any = load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets
    for sheet in sheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # which some programs state wrongly
            rows = islice(sheet.iter_rows(), _EXCEL_ROWS)
            yield sheet.title, ([_as_shown(cell) for cell in row[:_MOST_COLUMNS]] for row in rows)


def _as_shown(cell: Any) -> str:
    value = cell.value
    if value is None or isinstance(value, bool):
        return "" if value is None else str(value)
    if isinstance(value, date | time | timedelta) or cell.data_type == "e":
        return Converted(value)
    return _number_as_shown(value, cell.number_format) if isinstance(value, int | float) else str(value)


def _number_as_shown(value: float, pattern: str) -> str:
    """Excel keeps 007, 5% and $25 as a plain number with a pattern."""
    bare = re.sub(r'[_*].|["\\]', "", re.sub(r"\[\$?([^]-]*)[^]]*]", r"\1", pattern.partition(";")[0]))
    parts = re.fullmatch(r"([^#0]*)(#*,?#*)(0+)(?:\.(0+))?([^#0]*)", bare)
    if not parts:
        return Converted(value) if "/" in bare else f"{value:.15g}"
    before, grouping, zeros, decimals, after = parts.groups("")
    scaled = value * 100 if "%" in after else value
    figures = f"{scaled:{',' if ',' in grouping else ''}.{len(decimals)}f}"
    return f"{before}{figures.zfill(len(zeros))}{after}"


def _filled(records: Iterable[list[str]]) -> Iterator[Row]:
    for number, cells in enumerate(records, 1):
        if any(map(str.strip, cells)):
            yield Row(number, [cell if isinstance(cell, Converted) else " ".join(cell.split()) for cell in cells])


def _table(records: Iterable[list[str]], likeness: Likeness) -> Table | None:
    rows = _filled(records)
    top = list(islice(rows, _HEADER_WITHIN))
    header = max(top, key=lambda row: likeness(row.cells), default=None)
    if header is None or not likeness(header.cells):
        return None
    below = [*top[top.index(header) + 1 :], *islice(rows, MOST_ROWS + 1)]
    if len(below) > MOST_ROWS:
        raise Unreadable(_("It has more than {most:,} rows.").format(most=MOST_ROWS))
    return Table(header, [row for row in below if row.cells != header.cells])
