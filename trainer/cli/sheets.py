"""A roster or a quiz at a terminal: the flags that say how to read it, its preview, and what is left to settle."""

from argparse import Namespace
from collections.abc import Callable, Iterator, Mapping, Sequence

from trainer.base.errors import require
from trainer.base.language import _
from trainer.base.words import either
from trainer.display.text import Cell, clip, line, table, wrap
from trainer.files.decoding import ENCODING_NAMES, encoding_called
from trainer.files.sheets import NO_MEANING, Choices, Problem, Row, Sheet, State

_PROBLEMS_SHOWN = 50
_ROW_WIDTH = 73
_LONGEST_ROW = 140


def choices_in(options: Namespace) -> Choices:
    columns = [each.rpartition("=") for each in options.column]
    require(
        all(heading.strip() and meaning for heading, _sign, meaning in columns),
        _('--column takes a heading or a letter, and a meaning: --column "Notes=none".'),
    )
    return Choices(
        encoding_called(options.encoding) if options.encoding else "",
        options.sheet or "",
        options.header,
        tuple((heading.strip(), meaning.strip().lower()) for heading, _sign, meaning in columns),
        frozenset(options.take),
        frozenset(options.skip),
    )


def preview_lines(sheet: Sheet, outcomes: Mapping[int, str]) -> Iterator[Cell]:
    """Show a file as it was read. A row's outcome, if it has one, stands in for its cells."""
    if opening := " ".join(sheet.in_words()):
        yield opening
    columns: list[list[Cell]] = [[_("Column"), _("Heading"), _("For example"), _("Read as")]]
    for column in sheet.columns:
        meaning = _("doubtful") if column.doubt else _("passed over")
        read_as = (
            _(sheet.meanings[column.meaning]) if column.is_read else line(("wrong" if column.doubt else "dim", meaning))
        )
        columns.append([column.letter, column.heading, sheet.example_of(column), read_as])
    if sheet.columns:
        yield from (line("  ", each) for each in table(columns, "<<<<", widest=24))
    for row in sheet.rows:
        first, *rest = (part for each in _row_lines(sheet, row, outcomes) for part in wrap(each, _ROW_WIDTH, indent=2))
        yield line(("dim", f"{row.number:>5}  "), first)
        yield from (line(" " * 7, each) for each in rest)


def _row_lines(sheet: Sheet, row: Row, outcomes: Mapping[int, str]) -> Iterator[Cell]:
    if row.number in outcomes:
        yield outcomes[row.number]
    elif row.state in (State.TAKEN, State.DOUBTFUL):
        cells = [(_(sheet.meanings[each.meaning]), row.line.at(each.place)) for each in sheet.read_columns]
        yield from [line(("dim", f"{label}: "), clip(cell, 600)) for label, cell in cells if cell] or [line("")]
    else:
        yield clip(" | ".join(filter(None, row.line.cells))[: 2 * _LONGEST_ROW], _LONGEST_ROW)
    if row.state is not State.UNREAD and (row.state, row.proposed.state) != (State.TAKEN, State.TAKEN):
        yield line(("wrong" if row.state in (State.DOUBTFUL, State.FAULTY) else "dim", row.in_words))


def preview_data(sheet: Sheet) -> dict[str, object]:
    """Give a program the file as it was read."""
    return {
        "encoding": sheet.encoding or None,
        "separator": sheet.separator or None,
        "sheet": sheet.title or None,
        "header": sheet.header.number or None,
        "columns": [
            {"column": each.letter, "heading": each.heading, "meaning": each.meaning if each.is_read else None}
            for each in sheet.columns
        ],
        "rows": [
            {"row": row.number, "cells": row.line.cells, "state": row.state, "reason": row.proposed.reason}
            for row in sheet.rows
        ],
    }


def problem_lines(sheet: Sheet, problems: Sequence[Problem], named: Callable[[Problem], object]) -> Iterator[str]:
    """Name each problem, with the flags that would settle it."""
    for problem in problems[:_PROBLEMS_SHOWN]:
        yield f"{named(problem)} {_advice(sheet, problem)}".strip()
    if more := len(problems[_PROBLEMS_SHOWN:]):
        yield _("And {number} more.").format(number=more)


def _advice(sheet: Sheet, problem: Problem) -> str:
    if problem.about == "row":
        if problem.is_doubt:
            return _("Add --take {number} to take it as read, or --skip {number} to leave it out.").format(
                number=problem.row
            )
        return _("Correct it, or add --skip {number} to leave it out.").format(number=problem.row)
    if column := problem.column:
        is_heading_too = any(each.heading.upper() == column.letter for each in sheet.columns)
        called = f'"{column.heading}"' if is_heading_too else column.letter
        say = _("If so, add --column {column}={meaning}. If not, add --column {column}=none.")
        return say.format(column=called, meaning=column.meaning)
    meanings = either([*sheet.meanings, NO_MEANING])
    columns = _("Add --column HEADING=MEANING, where the meaning is {meanings}.").format(meanings=meanings)
    return {
        "encoding": _("Add --encoding with {encodings}.").format(encodings=either(ENCODING_NAMES)),
        "sheet": _("Add --sheet TITLE."),
        "header": _("Add --header ROW, or --header 0 if it has none.") + f" {columns}",
        "column": columns,
    }.get(problem.about, "")
