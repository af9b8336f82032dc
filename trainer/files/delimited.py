"""Reading the rows of a CSV file."""

import csv
import io
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from trainer.base.errors import Unreadable
from trainer.base.language import N_, _
from trainer.files.lines import MOST_COLUMNS, Line, regular

SEPARATORS = {",": N_("commas"), ";": N_("semicolons"), "\t": N_("tabs"), "|": N_("bars")}
_BLANK = " \r\n" + "".join(SEPARATORS)
_SAMPLE_LINES = 1_000


def read_delimited(text: str, fit: Callable[[Iterator[Line]], tuple[int, int]]) -> tuple[str, Iterator[Line]]:
    """Find the separator whose rows have the best `fit`, and give it with the rows that are not empty."""
    written = io.StringIO(text, newline="").readlines()
    sample = list(islice((each for each in written if each.strip(_BLANK)), _SAMPLE_LINES))
    separator = max(SEPARATORS, key=lambda each: fit(_lines(sample, each, strict=False)))
    return separator, _lines(written, separator, strict=True)


def _lines(written: Sequence[str], separator: str, strict: bool) -> Iterator[Line]:
    reader = csv.reader(written, delimiter=separator, skipinitialspace=True, strict=strict)
    number = start = 0
    try:
        for number, cells in enumerate(reader, 1):
            if cells and "".join(cells).strip():
                whole = "".join(written[start : reader.line_num]) if separator == "," else ""
                yield Line(number, regular(cells[: MOST_COLUMNS + 1]), written=unicodedata.normalize("NFC", whole))
            start = reader.line_num
    except csv.Error:
        if strict:
            unclosed = _("Row {number}: a quotation mark is not closed, or has text after it.")
            raise Unreadable(unclosed.format(number=number + 1)) from None
