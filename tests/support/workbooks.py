"""Excel workbooks, made and read."""

import zipfile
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


def edited(data, *changes):
    """Rewrite a workbook's XML, for what openpyxl does not write. Each change is a text and its replacement."""
    packed, result = zipfile.ZipFile(BytesIO(data)), BytesIO()
    parts = {name: packed.read(name).decode() for name in packed.namelist()}
    for old, new in changes:
        assert any(old in xml for xml in parts.values()), old
        parts = {name: xml.replace(old, new) for name, xml in parts.items()}
    with zipfile.ZipFile(result, "w", zipfile.ZIP_DEFLATED) as repacked:
        for name, xml in parts.items():
            repacked.writestr(name, xml)
    return result.getvalue()


def hiding(data, *rows):
    return edited(data, *((f'<row r="{row}"', f'<row hidden="1" r="{row}"') for row in rows))


def as_strict(data):
    usual, strict = "http://schemas.openxmlformats.org", "http://purl.oclc.org/ooxml"
    return edited(
        data,
        (f"{usual}/spreadsheetml/2006/main", f"{strict}/spreadsheetml/main"),
        (f"{usual}/officeDocument/2006/relationships", f"{strict}/officeDocument/relationships"),
    )
