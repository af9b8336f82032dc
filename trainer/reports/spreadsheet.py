"""Spreadsheets in which users' text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

from trainer.base.words import tidy
from trainer.display.text import safe

_FORMULA_SIGNS = ("=", "+", "-", "@")


def as_csv(rows: Iterable[Sequence[object]]) -> str:
    """Without the byte-order mark, Excel would not take the file for UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows([_inert(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return "\ufeff" + text.getvalue()


def as_xlsx(rows: Sequence[Sequence[object]]) -> bytes:
    return as_workbook({"Sheet": rows})


def as_workbook(sheets: Mapping[str, Sequence[Sequence[object]]]) -> bytes:
    """Each cell has its type, so a staff number such as 007 keeps its zeros, which no CSV can promise."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter

    book, data = Workbook(write_only=True), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "A2"
        for number, column in enumerate(zip(*rows, strict=True), 1):
            sheet.column_dimensions[get_column_letter(number)].width = (
                min(max(len(str(each)) for each in column), 40) + 2
            )
        for row in rows:
            cells = [WriteOnlyCell(sheet, _for_xml(value) if isinstance(value, str) else value) for value in row]  # type: ignore[arg-type]
            for cell in cells:
                if isinstance(cell.value, str):
                    cell.data_type, cell.number_format = "s", "@"  # or one that starts with = would be a formula
            sheet.append(cells)
    book.save(data)
    return data.getvalue()


def as_source(rows: Sequence[Sequence[str]], suffix: str) -> bytes:
    """Write a file that the trainer reads back cell for cell.

    So what could be a formula gets a space before it, which the reader drops, and not an apostrophe.
    """
    if suffix.lower() == ".xlsx":
        return as_xlsx(rows)
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t" if suffix.lower() == ".tsv" else ",", quoting=csv.QUOTE_ALL)
    writer.writerows([f" {cell}" if tidy(cell).startswith(_FORMULA_SIGNS) else cell for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _for_xml(text: str) -> str:
    """Replace the characters that XML forbids, and escape what Excel would take for one of its own escapes."""
    return re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", re.sub("[\ufffe\uffff]", "?", safe(text)))


def _inert(text: str) -> str:
    """Never a formula, even where Excel splits on semicolons."""
    parts = safe(text).split(";")
    return ";".join(f"'{part}" if tidy(part).lstrip('"').startswith(_FORMULA_SIGNS) else part for part in parts)
