"""Excel workbooks, made and read."""

from io import BytesIO

from openpyxl import Workbook, load_workbook


def workbook(*sheets):
    """A cell is a value, or a value with its number format."""
    book, data = Workbook(), BytesIO()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"Sheet {number}")
        for row, cells in enumerate(rows, 1):
            for column, cell in enumerate(cells, 1):
                value, pattern = cell if isinstance(cell, tuple) else (cell, "General")
                sheet.cell(row, column, value).number_format = pattern
    book.save(data)
    return data.getvalue()


def records_of(data, title=None):
    """Each row under the header, by column."""
    book = load_workbook(BytesIO(data))
    header, *rows = (book[title] if title else book.worksheets[0]).iter_rows(values_only=True)
    return [dict(zip(header, row, strict=True)) for row in rows]
