"""CSV that Excel opens properly."""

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


def _inert(text: str) -> str:
    """Never a formula, even where Excel splits on semicolons."""
    parts = safe(text).split(";")
    return ";".join(f"'{part}" if tidy(part).lstrip('"').startswith(("=", "+", "-", "@")) else part for part in parts)
