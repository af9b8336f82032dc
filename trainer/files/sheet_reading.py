"""Reading a CSV file or a workbook into a `Sheet`, by a `Layout` and by what its sender has chosen."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import NamedTuple

from trainer.base.errors import Unreadable, did_you_mean, not_one_of, quoted
from trainer.base.language import _
from trainer.base.words import fold, series
from trainer.files.decoding import encoding_name, encoding_of
from trainer.files.delimited import read_delimited
from trainer.files.lines import MOST_COLUMNS, Converted, Line, Unsaved, letter_of
from trainer.files.sheets import MOST_BYTES, MOST_ROWS, NO_MEANING, Choices, Column, Problem, Row, Sheet, State, Verdict

_HEADER_WITHIN = 30
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_EXCEL_ERROR = re.compile(r"#(N/[AD]|NV|[¡¿]?[A-Z/0]{3,9}[!?]|#{3,})")
_BESIDE_A_LETTER = re.compile(r"(?<=[a-z])[^\x00-\x7f]|(?<=[A-Z])[^\x00-\x7f](?=[a-z])|[^\w\x00-\x7f¡](?=[a-z])")

Judge = Callable[[Line], Iterator[Verdict]]


class Layout(NamedTuple):
    """What one kind of file holds."""

    meanings: Mapping[str, str]
    likeness: Callable[[Sequence[str]], int]
    """How much a row looks like the header. It is 0 for a row that cannot be."""
    propose: Callable[[Sequence[Column], Sequence[Line]], list[Column]]
    """Gives the columns their meanings and doubts."""
    column_faults: Callable[[Collection[str]], Iterator[str]]
    """What is wrong with having just these meanings."""
    judge: Callable[[Sheet, Sequence[Line]], Judge]
    """Makes what says why a row should not simply be taken."""
    no_header: str
    no_rows: str
    repeatable: Collection[str] = ()
    """The meanings that several columns may share."""


def read_sheet(data: bytes, layout: Layout, choices: Choices) -> Sheet:
    """What another choice could put right is among the sheet's problems. Anything else is raised."""
    if len(data) > MOST_BYTES:
        raise Unreadable(_("The file is larger than {size} MB.").format(size=MOST_BYTES // 2**20))
    if data.startswith(_OLD_EXCEL):
        raise Unreadable(_("This is an old or password-protected Excel file. Save it as .xlsx or CSV."))
    opened = _open_workbook if data.startswith(_ZIP) else _open_text
    sheet, source = opened(data, layout, Sheet(layout.meanings, choices))
    if sheet.file_problems:
        return sheet
    lines = list(islice(source, _HEADER_WITHIN + MOST_ROWS + 1))
    header, is_sure = _header(lines, layout, choices)
    below = [line for line in lines if line.number > header.number]
    if len(below) > MOST_ROWS or next(source, None):
        raise Unreadable(_("It has more than {most:,} rows.").format(most=MOST_ROWS))
    sheet = sheet._replace(header=header)
    sheet = sheet._replace(columns=_columns(sheet, layout, [line for line in below if line.cells != header.cells]))
    faults = list(_column_faults(sheet, layout)) if is_sure else [Problem(_(layout.no_header), "header")]
    doubts = [Problem(each.doubt, "column", header.number, each, True) for each in sheet.columns if each.doubt]
    sheet = sheet._replace(rows=_rows(sheet, lines, None if faults else layout.judge(sheet, below)))
    if not faults and all(row.state is State.PASSED_OVER for row in sheet.rows):
        faults.append(Problem(_(layout.no_rows)))
    return sheet._replace(file_problems=[*islice(_encoding_doubts(sheet), 1), *(doubts if is_sure else ()), *faults])


def _open_text(data: bytes, layout: Layout, sheet: Sheet) -> tuple[Sheet, Iterator[Line]]:
    def fit(lines: Iterator[Line]) -> tuple[int, int]:
        top = list(islice(lines, _HEADER_WITHIN))
        likeness = max((_likeness(line, layout, sheet.choices) for line in top), default=0)
        return likeness, sum(len(line.cells) for line in top)

    if sheet.choices.sheet:
        raise Unreadable(_("It is a text file, which has no sheets."))
    encoding = sheet.choices.encoding or encoding_of(data)
    try:
        text = data.decode(encoding).removeprefix("\ufeff")
    except UnicodeError:
        wrong = _("Its text is not all in {encoding}. Choose its encoding, or save it as .xlsx or CSV UTF-8.")
        problem = Problem(wrong.format(encoding=encoding_name(encoding)), "encoding")
        return sheet._replace(encoding=encoding, file_problems=[problem]), iter(())
    separator, lines = read_delimited(text, fit)
    return sheet._replace(encoding=encoding, separator=separator), lines


def _open_workbook(data: bytes, layout: Layout, sheet: Sheet) -> tuple[Sheet, Iterator[Line]]:
    from trainer.files.workbooks import read_workbook  # openpyxl is slow to import

    sources, chosen = read_workbook(data), sheet.choices.sheet
    if chosen and chosen not in sources:
        raise not_one_of(chosen, sources)
    tops = {title: list(islice(sources[title], _HEADER_WITHIN + 1)) for title in ([chosen] if chosen else sources)}

    def is_header(line: Line) -> bool:
        return _likeness(line, layout, sheet.choices) > 0

    filled = [title for title, top in tops.items() if any(map(is_header, top[:-1]))]
    sheet = sheet._replace(titles=list(sources))
    if len(filled) > 1:
        several = _("The sheets {names} each hold such a list. Choose one.").format(names=series(filled))
        return sheet._replace(file_problems=[Problem(several, "sheet")]), iter(())
    title = next(chain(filled, filter(tops.get, tops), tops), "")
    return sheet._replace(title=title), chain(tops.get(title, ()), sources.get(title, ()))


def _likeness(line: Line, layout: Layout, choices: Choices) -> int:
    named = {fold(column) for column, _meaning in choices.columns if isinstance(column, str)}
    return layout.likeness(line.cells[:MOST_COLUMNS]) + sum(fold(cell) in named for cell in line.cells if named)


def _header(lines: Sequence[Line], layout: Layout, choices: Choices) -> tuple[Line, bool]:
    """Find the header, and say whether it is sure. If none is recognised, the fullest row stands in for it."""
    none, top = Line(0, []), lines[:_HEADER_WITHIN]
    if choices.header is None:
        best = max(top, key=lambda line: _likeness(line, layout, choices), default=none)
        if _likeness(best, layout, choices):
            return best, True
        return max(top, key=lambda line: sum(map(bool, line.cells)), default=none), False
    for line in (none, *lines):
        if line.number == choices.header:
            return line, True
    raise Unreadable(_("Row {number} is empty, or past the end of the file.").format(number=choices.header))


def _columns(sheet: Sheet, layout: Layout, lines: Sequence[Line]) -> list[Column]:
    """In a CSV file, cells past the header's last are a row's fault and make no column."""
    header = sheet.header
    counted = [header] if sheet.separator and header.number else [header, *lines]
    width = min(max(len(line.cells) for line in counted), MOST_COLUMNS)
    blank = [
        Column(place, header.at(place))
        for place in range(width)
        if header.at(place) or any(line.at(place) for line in lines)
    ]
    chosen = {_place(column, blank): meaning for column, meaning in sheet.choices.columns}
    for meaning in set(chosen.values()) - {*layout.meanings, NO_MEANING}:
        raise not_one_of(meaning, [*layout.meanings, NO_MEANING])
    single = set(layout.meanings) - set(layout.repeatable)
    proposed = layout.propose(blank, lines)
    open_to_doubt = [each for each in proposed if each.place not in chosen]

    def settled(column: Column) -> Column:
        if column.place in chosen:
            return column._replace(meaning=chosen[column.place], doubt="")
        if column.meaning not in single:
            return column
        if column.meaning in chosen.values():
            return column._replace(meaning=NO_MEANING, doubt="")
        rivals = [each.name for each in open_to_doubt if each.meaning == column.meaning and not each.doubt]
        if len(rivals) > 1 and not column.doubt:
            same = _("The columns {names} could mean the same. Is it {column}?")
            return column._replace(doubt=same.format(names=series(rivals[:5]), column=column.name))
        return column

    return list(map(settled, proposed))


def _place(called: int | str, columns: Sequence[Column]) -> int:
    if isinstance(called, int):
        return called
    found = [each.place for each in columns if fold(each.heading) == fold(called)]
    found = found or [each.place for each in columns if each.letter == called.upper()]
    if len(found) > 1:
        several = _("The columns {letters} are each headed {heading}. Name one by its letter.")
        raise Unreadable(several.format(letters=series(map(letter_of, found)), heading=quoted(called)))
    if not found:
        hint = did_you_mean(called, [each.heading for each in columns])
        raise Unreadable(_("There is no column {heading}.").format(heading=quoted(called)) + hint)
    return found[0]


def _column_faults(sheet: Sheet, layout: Layout) -> Iterator[Problem]:
    meanings = [column.meaning for column in sheet.read_columns]
    messages = list(layout.column_faults(meanings))
    for meaning, words in layout.meanings.items():
        if meanings.count(meaning) > 1 and meaning not in layout.repeatable:
            messages.append(_("Only one column can be read as {meaning}.").format(meaning=quoted(_(words))))
    return (Problem(message, "column", sheet.header.number) for message in messages)


def _rows(sheet: Sheet, lines: Sequence[Line], judge: Judge | None) -> list[Row]:
    header, take, skip = sheet.header, sheet.choices.take, sheet.choices.skip
    for number in take & skip:
        raise Unreadable(_("Row {number} cannot be both taken and left out.").format(number=number))
    if (last := max(take | skip, default=0)) > (lines[-1].number if lines else 0):
        raise Unreadable(_("Row {number} is empty, or past the end of the file.").format(number=last))
    places, is_spaced = [column.place for column in sheet.read_columns], ", " in header.written

    def row(line: Line) -> Row:
        if is_spaced:  # in this file, a space after a comma is no sign of prose
            line = line._replace(written=line.written.replace(", ", "\t"))
        found = [*_passed_over(line, header)]
        found += [*_cell_verdicts(line, sheet, places), *judge(line)] if judge else [Verdict(State.UNREAD)]
        found.sort(key=lambda each: (each.state is not State.PASSED_OVER, each.state is State.DOUBTFUL))
        proposed = found[0] if found else Verdict(State.TAKEN)
        if line.number not in take:
            return Row(line, State.PASSED_OVER if line.number in skip else proposed.state, proposed)
        barred = next((each for each in found if each.state in (State.FAULTY, State.UNREAD)), None)
        return Row(line, barred.state, barred) if barred else Row(line, State.TAKEN, proposed)

    return [row(line) for line in lines if line is not header]


def _passed_over(line: Line, header: Line) -> Iterator[Verdict]:
    if line.number < header.number:
        yield Verdict(State.PASSED_OVER, _("It is above the header."))
    if line.cells == header.cells:
        yield Verdict(State.PASSED_OVER, _("It repeats the header."))
    if line.hidden:
        yield Verdict(State.PASSED_OVER, _("It is hidden or filtered out in Excel."))


def _cell_verdicts(line: Line, sheet: Sheet, places: Sequence[int]) -> Iterator[Verdict]:
    if sheet.separator and sheet.header.number and any(line.cells[len(sheet.header.cells) : MOST_COLUMNS]):
        yield Verdict(State.FAULTY, _("It has more cells than the header. Put text that holds a comma in quotes."))
    for cell in (line.cells[place] for place in places if place < len(line.cells)):
        if isinstance(cell, Unsaved):
            unsaved = _("The formula {text} has no saved result. Open the file in Excel, and save it again.")
            yield Verdict(State.DOUBTFUL, unsaved.format(text=quoted(cell)))
        elif _EXCEL_ERROR.fullmatch(cell):
            state = State.FAULTY if isinstance(cell, Converted) else State.DOUBTFUL
            yield Verdict(state, _("{text} is an error from a spreadsheet's formula.").format(text=quoted(cell)))
        elif isinstance(cell, Converted):
            yield changed_by_excel(cell)


def changed_by_excel(cell: str) -> Verdict:
    changed = _("Excel has changed a cell to {text}. Format it as text, and type it again.")
    return Verdict(State.FAULTY, changed.format(text=quoted(cell)))


def _encoding_doubts(sheet: Sheet) -> Iterator[Problem]:
    """Only Unicode can be told from the bytes. Any other encoding is a guess, which odd letters put in doubt."""
    if sheet.choices.encoding or not sheet.encoding or sheet.encoding.startswith("utf"):
        return
    places = [column.place for column in sheet.read_columns]
    for line in (row.line for row in sheet.rows if row.state is not State.PASSED_OVER):
        for cell in filter(_looks_garbled, map(line.at, places)):
            odd = _("Read as {encoding}, row {number} has {text}. Is that the right encoding?")
            message = odd.format(encoding=encoding_name(sheet.encoding), number=line.number, text=quoted(cell))
            yield Problem(message, "encoding", line.number, is_doubt=True)


def _looks_garbled(text: str) -> bool:
    """Whether a Latin word holds a sign, a stray capital or a letter of another script."""
    is_latin = len(text.encode("ascii", "ignore")) > 0.7 * len(text)
    return is_latin and any(
        unicodedata.category(char) in ("Lu", "Lo", "Lm", "No", "Sk", "Cc", "Co")
        or char in "‚„†‡‰‹›¡¢£¤¥¦§¨¬±¶•ƒ"
        or unicodedata.name(char, "").startswith("CYRILLIC")
        for char in _BESIDE_A_LETTER.findall(text)
        if char not in "ºª²"
    )
