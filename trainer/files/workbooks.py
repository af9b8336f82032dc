"""Reading the rows of an Excel workbook.

openpyxl's reader tells neither which rows are hidden nor which formulas have no result, and it spends seconds on
empty cells. So the XML is walked here, and openpyxl supplies only its tables of formats and dates.
"""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree.ElementTree import Element, fromstring, iterparse

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.cell import column_index_from_string
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

from trainer.base.errors import Unreadable
from trainer.base.language import _
from trainer.base.words import UNPRINTABLE
from trainer.files.lines import MOST_COLUMNS, Converted, Line, Unsaved, regular
from trainer.files.number_formats import number_as_shown

_MOST_UNPACKED_BYTES = 20 * 1024 * 1024
_MOST_ELEMENTS = 1_000_000
_ONLY_FORMATTED = re.compile(rb'<c r="[^<>]*/>(?=<c r=|</row>)|<row r="[^<>]*/>(?=<row r=)')
_LONGEST_PATTERN = 255
_TRUE = ("1", "true")


def read_workbook(data: bytes) -> dict[str, Iterator[Line]]:
    """Give each visible sheet's rows that are not empty, by the sheet's title. They are read on demand."""
    with _naming_damage():
        book = _Workbook(data)
        return {title: book.lines(xml) for title, xml in book.sheets()}


@contextmanager
def _naming_damage() -> Iterator[None]:
    try:
        yield
    except Unreadable:
        raise
    except Exception as error:  # a damaged part can make zipfile, zlib or the XML parser raise nearly anything
        raise Unreadable(_("It is damaged, or is not an Excel workbook. Save it as .xlsx or CSV.")) from error


class _Workbook:
    """Tags are matched in any namespace, since a workbook saved as Strict has its own."""

    def __init__(self, data: bytes) -> None:
        self._archive, self._bytes_read, self._elements_read = zipfile.ZipFile(io.BytesIO(data)), 0, 0
        _require_small(sum(part.file_size for part in self._archive.infolist()))
        name = dict(self._links_of("").values())["officeDocument"]
        self._top, self._links = fromstring(self._part(name)), self._links_of(name)
        parts = dict(self._links.values())
        strings, styles = (
            fromstring(self._part(parts[kind]) if parts.get(kind) in self._archive.namelist() else b"<none/>")
            for kind in ("sharedStrings", "styles")
        )
        self._strings = [_text(each) if len(each) else "" for each in strings]
        own = {each.get("numFmtId"): each.get("formatCode", "") for each in styles.iterfind("{*}numFmts/*")}
        known = {str(number): pattern for number, pattern in BUILTIN_FORMATS.items()} | own
        self._patterns = [known.get(each.get("numFmtId", ""), "") for each in styles.iterfind("{*}cellXfs/*")]
        from_1904 = any(each.get("date1904") in _TRUE for each in self._top.iterfind("{*}workbookPr"))
        self._epoch = MAC_EPOCH if from_1904 else WINDOWS_EPOCH

    def sheets(self) -> Iterator[tuple[str, bytes]]:
        for sheet in self._top.iterfind("{*}sheets/*"):
            kind, name = self._links.get(next((v for k, v in sheet.items() if k.endswith("}id")), ""), ("", ""))
            if kind == "worksheet" and sheet.get("state", "visible") == "visible":
                yield sheet.attrib["name"], self._part(name)

    def lines(self, xml: bytes) -> Iterator[Line]:
        number = 0
        with _naming_damage():
            for _event, row in iterparse(io.BytesIO(xml)):
                if row.tag.endswith("}row"):
                    number = int(float(row.get("r") or number + 1))
                    if any(map(len, row)) and any(cells := regular(self._cells(row))):
                        yield Line(number, cells, hidden=row.get("hidden") in _TRUE)
                    row.clear()

    def _part(self, name: str) -> bytes:
        xml = self._archive.read(name)
        self._bytes_read += len(xml)  # several sheets can name one part
        _require_small(self._bytes_read)
        xml = _ONLY_FORMATTED.sub(b"", xml)  # empty cells and rows, which a sheet can have by the million
        self._elements_read += xml.count(b"<") - xml.count(b"</")
        if self._elements_read > _MOST_ELEMENTS:
            raise Unreadable(_("The workbook has too many cells, counting empty ones. Copy the list to a new one."))
        if b"<!DOCTYPE" in xml:
            raise ValueError("no workbook declares entities, which could expand past these limits")
        return xml

    def _links_of(self, name: str) -> dict[str, tuple[str, str]]:
        """Give the kind and the name of each part that a part refers to, by the link's id."""
        folder, file = posixpath.split(name)
        return {
            link.attrib["Id"]: (
                posixpath.basename(link.attrib["Type"]),
                posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
            )
            for link in fromstring(self._part(posixpath.join(folder, "_rels", f"{file}.rels")))
        }

    def _cells(self, row: Element) -> list[str]:
        found, column = {}, -1
        for cell in row:
            address = cell.get("r")
            column = column_index_from_string(address.rstrip("0123456789")) - 1 if address else column + 1
            if len(cell) and (shown := self._as_shown(cell)):
                found[min(column, MOST_COLUMNS)] = shown
                if column >= MOST_COLUMNS:
                    break
        return [found.get(each, "") for each in range(max(found, default=-1) + 1)]

    def _as_shown(self, cell: Element) -> str:
        inside = {each.tag.rpartition("}")[2]: each for each in cell}
        kind, value = cell.get("t", "n"), inside["v"].text if "v" in inside else None
        if "is" in inside:
            return _text(inside["is"])
        if not value:
            is_empty_text = kind == "str" and "v" in inside
            return Unsaved(f"={inside['f'].text or ''}") if "f" in inside and not is_empty_text else ""
        if kind == "s":
            return self._strings[int(value)]
        if kind == "b":
            return str(value in _TRUE)
        if kind == "n":
            style = int(cell.get("s") or 0)
            return self._number(value, self._patterns[style][:_LONGEST_PATTERN] if style < len(self._patterns) else "")
        return Converted(value) if kind in ("d", "e") else _unescaped(value)

    def _number(self, value: str, pattern: str) -> str:
        if not is_date_format(pattern):
            return number_as_shown(float(value), pattern)
        try:
            return Converted(from_excel(float(value), self._epoch))
        except (OverflowError, ValueError):
            return Converted("#VALUE!")


def _require_small(unpacked_bytes: int) -> None:
    if unpacked_bytes > _MOST_UNPACKED_BYTES:
        too_large = _("The workbook holds more than {size} MB. Save the list by itself.")
        raise Unreadable(too_large.format(size=_MOST_UNPACKED_BYTES // 2**20))


def _text(string: Element) -> str:
    """Join a string's runs, without the pronunciation that a Japanese workbook keeps beside them."""
    runs = (each for run in string if not run.tag.endswith("}rPh") for each in run.iter())
    return _unescaped("".join(each.text or "" for each in runs if each.tag.endswith("}t")))


def _unescaped(text: str) -> str:
    """Read Excel's escapes, such as _x000D_ for a carriage return."""
    return re.sub("_x([0-9A-Fa-f]{4})_", lambda found: UNPRINTABLE.sub(" ", chr(int(found[1], 16))), text)
