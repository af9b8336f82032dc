"""Spreadsheets in which users' text stays text."""

import csv
import io
from collections.abc import Iterable, Sequence

from trainer.display.text import safe
from trainer.words import tidy


def as_csv(rows: Iterable[Sequence[object]]) -> str:
    """Without the byte-order mark, Excel would not take the file for UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows([_inert(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return "\ufeff" + text.getvalue()


def as_xlsx(rows: Iterable[Sequence[object]]) -> bytes:
    """Each cell has its type, so a staff number such as 007 keeps its zeros, which no CSV can promise."""
    from openpyxl import Workbook

    book, data = Workbook(), io.BytesIO()
    sheet = book.worksheets[0]
    for row in rows:
        sheet.append([safe(cell) if isinstance(cell, str) else cell for cell in row])
    for column in sheet.iter_cols():
        for cell in column:
            if isinstance(cell.value, str):
                cell.data_type, cell.number_format = "s", "@"  # or one that starts with = would be a formula
        widest = max(len(str(cell.value or "")) for cell in column)
        sheet.column_dimensions[column[0].coordinate.rstrip("1")].width = min(widest, 40) + 2
    sheet.freeze_panes = "A2"
    book.save(data)
    return data.getvalue()


def _inert(text: str) -> str:
    """Never a formula, even where Excel splits on semicolons."""
    parts = safe(text).split(";")
    return ";".join(f"'{part}" if tidy(part).lstrip('"').startswith(("=", "+", "-", "@")) else part for part in parts)
