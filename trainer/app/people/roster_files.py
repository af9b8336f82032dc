"""The names and staff numbers in a roster, as HR saves one."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from trainer.base.errors import Ambiguous, TrainerError, Unreadable, quoted
from trainer.base.language import _
from trainer.base.words import fold
from trainer.files import sheets
from trainer.files.sheets import Converted, Row
from trainer.training.paper import Name, clean_name

_PERSON = "(employee|emp|staff|trainee|dealer|student|learner|worker|personnel|person|candidate|teammember|associate)s?"
_NUMBER = "(id|idno|idnumber|no|nr|num|number|code|#)"
_HEADERS = {  # without spaces, signs or accents; for each column, the surer wordings first
    "name": (
        f"({_PERSON})?(full|legal|complete)name|{_PERSON}name|nombrecompleto|nombreyapellidos?|姓名|성명",
        "names?|nameof.*|nombre|nom|이름|氏名",
        f"{_PERSON}|empleado|员工|員工",
    ),
    "first": (f"({_PERSON}|legal)?(first|given|fore)names?|first|fname|nombres|prenom|vorname|名|名字",),
    "middle": ("middlenames?",),
    "last": (f"({_PERSON}|legal)?(last|family|sur)names?|last|lname|apellidos?|nachname|姓|姓氏|성",),
    "staff": (
        f"{_PERSON}{_NUMBER}|(numero|no|id|codigo)(de)?empleado|personalnummer|matricule|legajo"
        "|工号|工號|[员員]工[编編]?[号號]|사번|사원번호",
        f"(payroll|badge|hr|clock){_NUMBER}?",
        "id|idno|idnumber|userid",
        "no|nr|number|#",
    ),
}
_OTHER_NUMBER = re.compile(f".+{_NUMBER}")
_NOT_STAFF = re.compile("phone|mobile|tel|cell|licen|passport|national|post|zip|dep|job|manager|supervisor|locker")
_TOTAL = re.compile(r"(grand )?(total|count|headcount)( [a-z]+)?[ :]*[0-9]*( [a-z]+)?")
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?")
_NO_NUMBER = ("-", "n/a", "na", "none", "tbc", "tbd")


class Entry(NamedTuple):
    row: int
    called: Name


class RowFault(NamedTuple):
    row: int
    message: str

    def __str__(self) -> str:
        return _("Row {number}: {fault}").format(number=self.row, fault=self.message) if self.row else self.message


class Roster(NamedTuple):
    entries: list[Entry]
    faults: list[RowFault]
    name_columns: Sequence[str] = ()
    """The headers of the columns that were read."""
    staff_column: str = ""


def read_roster(data: bytes) -> Roster:
    table = sheets.read_table(data, _likeness)
    if table is None:
        raise Unreadable(_('No header row was found. A roster needs a column "Name", or "First name" and "Last name".'))
    header = table.header
    rows = [row for row in table.rows if not _is_total(row)]
    if not rows:
        raise Unreadable(_("There is nobody under the header."))
    names, staff = _name_columns(header), _staff_column(header, rows)
    roster = Roster([], [], [header.at(column) for column in names], header.at(staff))
    for row in rows:
        try:
            roster.entries.append(Entry(row.number, _called(row, names, staff)))
        except TrainerError as error:
            roster.faults.append(RowFault(row.number, str(error)))
    return roster


def _wording(heading: str) -> str:
    letters = unicodedata.normalize("NFKD", fold(heading[:60]).replace("°", "o"))
    return unicodedata.normalize("NFC", "".join(char for char in letters if char.isalnum() or char == "#"))


def _columns(cells: Sequence[str], part: str) -> list[int]:
    """Those with the surest wording that any has."""
    wordings = list(map(_wording, cells))
    for pattern in _HEADERS[part]:
        if found := [column for column, wording in enumerate(wordings) if re.fullmatch(pattern, wording)]:
            return found
    return []


def _likeness(cells: Sequence[str]) -> int:
    parts = {part for part in _HEADERS if _columns(cells, part)}
    if not ("name" in parts or {"first", "last"} <= parts):
        return 0
    surest = any(re.fullmatch(pattern, _wording(cell)) for pattern in _HEADERS["name"][:2] for cell in cells)
    return 2 * len(parts) + int(surest)


def _column(header: Row, part: str) -> int | None:
    found = _columns(header.cells, part)
    if len(found) > 1:
        twice = _("The columns {first} and {second} could mean the same. Remove or rename one of them.")
        raise Ambiguous(twice.format(first=quoted(header.at(found[0])), second=quoted(header.at(found[1]))))
    return found[0] if found else None


def _name_columns(header: Row) -> list[int]:
    """Beside a last name, a plain "Name" is the first."""
    whole, first, middle, last = (_column(header, part) for part in ("name", "first", "middle", "last"))
    is_full = whole is not None and re.fullmatch(_HEADERS["name"][0], _wording(header.at(whole)))
    if is_full or (first is None and last is None):
        parts = [whole]
    else:
        parts = [whole if first is None else first, middle, whole if last is None else last]
    return [column for column in parts if column is not None]


def _staff_column(header: Row, rows: Sequence[Row]) -> int | None:
    column = _column(header, "staff")
    if column is not None and re.fullmatch(_HEADERS["staff"][-1], _wording(header.at(column))):
        counts_rows = [row.at(column).rstrip(".") for row in rows] == [str(each + 1) for each in range(len(rows))]
        column = None if counts_rows else column
    for heading in header.cells if column is None else ():
        if _OTHER_NUMBER.fullmatch(_wording(heading)) and not _NOT_STAFF.search(_wording(heading)):
            unsure = _('Is {column} the staff number? If so, call the column "Staff number". If not, remove it.')
            raise Ambiguous(unsure.format(column=quoted(heading)))
    return column


def _is_total(row: Row) -> bool:
    return bool(_TOTAL.fullmatch(fold(" ".join(row.cells)[:60])))


def _called(row: Row, names: Sequence[int], staff_column: int | None) -> Name:
    parts, staff = [row.at(column) for column in names if row.at(column)], row.at(staff_column)
    for fault in _cell_faults(row, parts, staff):
        raise Unreadable(fault)
    staff = re.sub(r'^="(.*)"$|^\'(.*)$', r"\1\2", staff)  # the ways of keeping zeros through Excel
    staff = "" if fold(staff) in _NO_NUMBER else staff and clean_name(staff, _("A staff number"))
    return Name(clean_name(_whole_name(parts)), staff)


def _cell_faults(row: Row, parts: Sequence[str], staff: str) -> Iterator[str]:
    if row.overflows:
        yield _("It has more cells than the header. Put a name that holds a comma in quotes.")
    if not parts:
        yield _("The name is missing.")
    for cell in (*parts, staff):
        if isinstance(cell, Converted) or re.fullmatch(r"[0-9][.,]?[0-9]*[eE]\+[0-9]+", cell):
            yield _("Excel has changed a cell to {text}. Format it as text, and type it again.").format(
                text=quoted(cell)
            )
    if not any(map(str.isalpha, "".join(parts))):
        yield _("{text} is not a name. Are the cells in the right columns?").format(text=quoted(" ".join(parts)))


def _whole_name(parts: Sequence[str]) -> str:
    """ "Chen, Mei" is Mei Chen. In Chinese, Japanese and Korean the family name leads, with no space."""
    if len(parts) == 1:
        last, comma, first = (each.strip() for each in parts[0].partition(","))
        if not (comma and first and last) or "," in first or _SUFFIX.fullmatch(fold(first)):
            return parts[0]
        parts = [first, last]
    if all(unicodedata.east_asian_width(char) == "W" for part in parts for char in part):
        return "".join([parts[-1], *parts[:-1]])
    return " ".join(parts)
