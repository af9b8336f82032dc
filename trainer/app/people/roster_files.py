"""The names and staff numbers in a roster, as HR saves one."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from trainer.app.people import roster_columns
from trainer.base.errors import TrainerError, quoted
from trainer.base.language import N_, _
from trainer.base.words import fold
from trainer.files.lines import Line, Unsaved
from trainer.files.sheet_reading import Judge, Layout, changed_by_excel, read_sheet
from trainer.files.sheets import Choices, Sheet, State, Verdict
from trainer.training.paper import Name, Trainee, clean_name, identity_of

_COUNTED = f"({roster_columns.PERSON}|total|records?|rows?|names?|people)"
_NOBODY = re.compile(
    rf"(grand )?((total|headcount)( [a-z]+)?|count( {_COUNTED})?)([ :]*[0-9]+( [a-z]+)?|[ :]*)|points possible\b.*"
)
_TOTAL = re.compile(
    r"(grand |sub-? ?)?total(s|es)?\b.*|(sum|suma|summe|gesamt|average|count of \w+|n[uú]mero de \w+)[ :0-9]*"
    r"|(合|总|總|小|共) ?[计計].*|[总總]人[数數].*|(합|총|소) ?계([ :0-9].*)?|총원.*"
)
_NOTE = re.compile(
    r"(printed|generated|exported|prepared|created|updated|approved|confidential|end of|report|impreso|generado)\b.*"
    r"|(打印|列印|制表|製表|备注|備註|출력|작성|비고).*"
)
_NO_NUMBER = ("-", "n/a", "na", "none", "tbc", "tbd")
_PLACEHOLDERS = ("n/a", "none", "null", "tba", "tbc", "tbd", "unknown", "vacant", "vacante", "test student")
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?")


class Entry(NamedTuple):
    row: int
    called: Name


class Roster(NamedTuple):
    entries: list[Entry]
    """Of the rows that were taken."""
    sheet: Sheet
    left_out: frozenset[str] = frozenset()
    """The identities in the other rows. Whoever is in one is still in the file, and so is no leaver."""

    def leaves_out(self, trainee: Trainee) -> bool:
        return not self.left_out.isdisjoint({trainee.identity, identity_of(trainee.name, "")})


def read_roster(data: bytes, choices: Choices) -> Roster:
    sheet = read_sheet(data, _LAYOUT, choices)
    reader = _RowReader(sheet)
    left_out = frozenset(reader.identity(row.line) for row in sheet.rows if row.state is not State.TAKEN)
    return Roster([Entry(line.number, reader.called(line)) for line in sheet.taken], sheet, left_out)


class _RowReader:
    def __init__(self, sheet: Sheet, lines: Sequence[Line] = ()) -> None:
        """`lines` show what is usual in this file."""
        whole, first, middle, last, second, self._staff = map(sheet.place_of, roster_columns.MEANINGS)
        parts = [
            whole if first is None else first,
            middle,
            whole if last is None and first is not None else last,
            second,
        ]
        self._names = [place for place in parts if place is not None]
        numbers = list(filter(None, map(self._number, lines)))
        self._numbers_have_digits = 2 * sum(map(_has_digit, numbers)) >= len(numbers)
        self._names_have_digits = 2 * sum(_has_digit("".join(self._parts(line))) for line in lines) > len(lines)

    def called(self, line: Line) -> Name:
        number = self._number(line)
        return Name(clean_name(_whole_name(self._parts(line))), number and clean_name(number, _("A staff number")))

    def identity(self, line: Line) -> str:
        """Say whom a row seems to mean, even one that cannot be taken."""
        return identity_of(_whole_name(self._parts(line) or [""]), self._number(line))

    def judge(self, line: Line) -> Iterator[Verdict]:
        if _NOBODY.fullmatch(fold(" ".join(filter(None, line.cells))[:60])):
            yield Verdict(State.PASSED_OVER, _("It is a line of totals."))
        parts = self._parts(line)
        if not parts:
            is_formula = any(isinstance(cell, Unsaved) for cell in line.cells)
            missing = _("The name is missing. If a formula gives it, open the file in Excel, and save it again.")
            yield Verdict(State.FAULTY, missing if is_formula else _("The name is missing."))
            return
        for cell in (*parts, self._number(line)):
            if re.fullmatch(r"[0-9][.,]?[0-9]*[eE]\+[0-9]+", cell):
                yield changed_by_excel(cell)
        if not any(map(str.isalpha, "".join(parts))):
            no_name = _("{text} is not a name. Are the cells in the right columns?")
            yield Verdict(State.FAULTY, no_name.format(text=quoted(" ".join(parts))))
        try:
            yield from (Verdict(State.DOUBTFUL, doubt) for doubt in self._doubts(line, self.called(line)))
        except TrainerError as error:
            yield Verdict(State.FAULTY, str(error))

    def _doubts(self, line: Line, called: Name) -> Iterator[str]:
        name, place, text = fold(called.name), self._names[0], quoted(called.name)
        is_word = bool(called.staff) and not _has_digit(called.staff)
        is_cut = len(self._names) == 1 and line.is_cut_after(place, ", ") and not _has_digit(line.at(place + 1))
        if is_cut and (is_word or " " not in name):
            cut = _("{text} may be one name that its comma has cut in two. If so, put it in quotes.")
            yield cut.format(text=quoted(f"{line.at(place)}, {line.at(place + 1)}"))
        if _TOTAL.fullmatch(name):
            yield _("{text} looks like a line of totals.").format(text=text)
        is_prose = (
            ":" in name
            or (name.count(" ") > 6 and not called.name.split()[-1].istitle())
            or (_has_digit(name) and not self._names_have_digits)
        )
        if name in _PLACEHOLDERS or (not _has_digit(called.staff) and (is_prose or _NOTE.fullmatch(name))):
            yield _("{text} does not look like a name.").format(text=text)
        if name.count(",") > 1:
            yield _("It is not clear which part of {text} is the last name.").format(text=text)
        if is_word and self._numbers_have_digits:
            yield _("{text} does not look like the other staff numbers.").format(text=quoted(called.staff))

    def _parts(self, line: Line) -> list[str]:
        return list(filter(None, map(line.at, self._names)))

    def _number(self, line: Line) -> str:
        number = re.sub(r'^="(.*)"$|^\'(.*)$', r"\1\2", line.at(self._staff))  # the ways of keeping zeros through Excel
        return "" if fold(number) in _NO_NUMBER else number


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _whole_name(parts: Sequence[str]) -> str:
    """Put a name in its usual order: "Abad, Noel Jr." is Noel Abad Jr.

    In Chinese, Japanese and Korean the family name leads, with no space.
    """
    suffixes: list[str] = []
    if len(parts) == 1:
        last, *rest = (each.strip() for each in parts[0].split(","))
        suffixes = [each for each in rest if _SUFFIX.fullmatch(fold(each))]
        rest = [each for each in rest if each not in suffixes]
        if len(rest) != 1 or not (rest[0] and last):
            return parts[0]
        parts = [rest[0], last]
    first, _space, ending = parts[0].rpartition(" ")
    if first and _SUFFIX.fullmatch(fold(ending)):
        parts, suffixes = [first.rstrip(","), *parts[1:]], [ending, *suffixes]
    if not suffixes and all(unicodedata.east_asian_width(char) == "W" for part in parts for char in part):
        return "".join([parts[-1], *parts[:-1]])
    return " ".join([*parts, *suffixes])


def _judge(sheet: Sheet, lines: Sequence[Line]) -> Judge:
    return _RowReader(sheet, lines).judge


_LAYOUT = Layout(
    roster_columns.MEANINGS,
    roster_columns.likeness,
    roster_columns.propose,
    roster_columns.column_faults,
    _judge,
    no_header=N_('No header row was found. A roster needs a column "Name", or "First name" and "Last name".'),
    no_rows=N_("There is nobody under the header."),
)
