"""A quiz kept in a spreadsheet, as the tree that the same questions would make in a plan file."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from trainer.base.errors import Unreadable, quoted
from trainer.base.words import fold
from trainer.catalogue.tree import Fault, Items, Node, Pairs, PlanError, Scalar
from trainer.files import sheets
from trainer.files.sheets import Converted, Row
from trainer.questions.kinds.quiz import made_id

_HEADERS = {
    "question": "questions?( text)?",
    "answer": "(right|correct)( answer)?|answer",
    "wrong": "(wrong|incorrect|distractor)( answer| choice)? ?[0-9a-z]?",
    "why": "why|explanation|reason",
    "id": "(question )?id",
}
_COLUMNS = "question, answer, wrong 1, wrong 2, why"


def quiz_tree(data: bytes, path: Path) -> Items:
    """A row's number stands for its line."""
    try:
        table = sheets.read_table(data, _likeness)
    except Unreadable as error:
        raise PlanError(Fault(path, 0, "", str(error))) from None
    if table is None:
        raise PlanError(Fault(path, 0, "", f"No header row was found. A quiz has the columns {_COLUMNS}."))
    keys = list(map(_key, table.header.cells))
    faults = [Fault(path, table.header.number, "", message) for message in _header_faults(keys)]
    faults += [Fault(path, row.number, "", message) for row in table.rows for message in _row_faults(row, keys)]
    if faults or not table.rows:
        raise PlanError(*faults[:50] or [Fault(path, 0, "", "There is no question under the header.")])
    return Items(table.header.number, [_question(row, keys) for row in table.rows])


def _key(heading: str) -> str:
    words = " ".join(re.findall("[a-z]+|[0-9]+", fold(heading[:60])))
    return next((key for key, pattern in _HEADERS.items() if re.fullmatch(pattern, words)), "")


def _likeness(cells: Sequence[str]) -> int:
    keys = set(map(_key, cells)) - {""}
    return len(keys) if "question" in keys and len(keys) > 1 else 0


def _header_faults(keys: list[str]) -> Iterator[str]:
    for key in _HEADERS:
        if keys.count(key) > 1 and key != "wrong":
            yield f'There are two "{key}" columns.'
        if key not in keys and key in ("answer", "wrong"):
            yield f'There is no "{key}" column. A quiz has the columns {_COLUMNS}.'


def _row_faults(row: Row, keys: list[str]) -> Iterator[str]:
    if row.overflows:
        yield "This row has more cells than the header. Put text that holds the separator in quotes."
    for key, cell in zip(keys, row.cells, strict=False):
        if key and isinstance(cell, Converted):
            yield f'Excel has made the "{key}" into {quoted(cell)}. Format the cell as text, and type it again.'


def _question(row: Row, keys: list[str]) -> Pairs:
    def text(words: str) -> Scalar:
        return Scalar(row.number, words, quoted=True)

    cells = [(key, cell) for key, cell in zip(keys, row.cells, strict=False) if key and cell]
    single = {key: cell for key, cell in cells if key != "wrong"}
    single.setdefault("id", made_id(single.get("question", "")))
    single.setdefault("why", single.get("answer", "-"))
    pairs: list[tuple[Scalar, Node]] = [(text(key), text(cell)) for key, cell in single.items()]
    if wrong := [cell for key, cell in cells if key == "wrong"]:
        pairs.append((text("wrong"), Items(row.number, list(map(text, wrong)))))
    return Pairs(row.number, pairs)
