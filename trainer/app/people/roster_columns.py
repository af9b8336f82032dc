"""What the columns of a roster mean, by their headings."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence

from trainer.base.language import N_, _
from trainer.base.words import fold
from trainer.files.lines import Line
from trainer.files.sheets import NO_MEANING, Column

MEANINGS = {
    "name": N_("Name"),
    "first": N_("First name"),
    "middle": N_("Middle name"),
    "last": N_("Last name"),
    "second-last": N_("Second last name"),
    "staff": N_("Staff number"),
}
PERSON = "(employee|emp|staff|trainee|dealer|student|learner|worker|personnel|person|candidate|teammember|associate)s?"
_NUMBER = "(id|idno|idnumber|no|nr|num|number|code|#)"
_HEADINGS = {  # without spaces, signs or accents; for each meaning, the surer wordings first
    "name": (
        f"({PERSON})?(full|legal|complete)name|{PERSON}name|nombrecompleto|nombreyapellidos?|姓名|성명",
        "names?|nameof.*|nombre|nom|이름|氏名",
        f"{PERSON}|empleado|员工|員工",
    ),
    "first": (f"({PERSON}|legal)?(first|given|fore)names?|first|fname|nombres|primernombre|prenom|vorname|名|名字",),
    "middle": ("middlenames?|segundonombre",),
    "last": (
        f"({PERSON}|legal)?(last|family|sur)names?|last|lname|apellidos?|nachname|姓|姓氏|성",
        "(apellido|ap|a)?paterno|(primer|1er)apellido|apellido1|(first|paternal)(last|sur)name|(last|sur)name1",
    ),
    "second-last": (
        "(apellido|ap|a)?materno|(segundo|2do|2o)apellido|apellido2|(second|maternal)(last|sur)name|(last|sur)name2",
    ),
    "staff": (
        f"{PERSON}{_NUMBER}|(numero|no|id|codigo)(de)?empleado|personalnummer|matricule|legajo"
        "|工号|工號|[员員]工[编編]?[号號]|사번|사원번호",
        f"(payroll|badge|hr|clock){_NUMBER}?",
        "id|idno|idnumber|userid|sisuserid|sisid",
        "no|nr|number|#",
    ),
}
_OTHER_NUMBER = re.compile(f".+{_NUMBER}")
_NOT_STAFF = re.compile("phone|mobile|tel|cell|licen|passport|national|post|zip|dep|job|manager|supervisor|locker")
_OTHER_LAST = re.compile("apellido|surname|lastname|familyname|familienname|nomdefamille|sobrenome|cognome")
_NOT_THEIRS = re.compile("manager|supervisor|instructor|trainer|contact|kin|former|previous|jefe")


def likeness(cells: Sequence[str]) -> int:
    wordings = dict(enumerate(map(_wording, cells)))
    found = {meaning for meaning in _HEADINGS if _places(wordings, meaning)}
    if not ("name" in found or {"first", "last"} <= found):
        return 0
    surest = any(re.fullmatch(pattern, each) for pattern in _HEADINGS["name"][:2] for each in wordings.values())
    return 2 * len(found) + int(surest)


def propose(columns: Sequence[Column], lines: Sequence[Line]) -> list[Column]:
    wordings = {column.place: _wording(column.heading) for column in columns}
    places = {meaning: _places(wordings, meaning) for meaning in _HEADINGS}
    is_full = any(re.fullmatch(_HEADINGS["name"][0], wordings[place]) for place in places["name"])
    if is_full or not (places["first"] or places["last"]):
        places |= {"first": [], "middle": [], "last": [], "second-last": []}
    else:  # beside a last name, a plain "Name" is the first, and the other way about
        whole = places.pop("name")
        places |= {"first": places["first"] or whole, "last": places["last"] or whole}
    places["staff"] = [place for place in places["staff"] if not _counts_rows(wordings[place], place, lines)]
    meanings = {place: meaning for meaning, found in places.items() for place in found}

    def proposed(column: Column) -> Column:
        wording = wordings[column.place]
        if column.place in meanings:
            return column._replace(meaning=meanings[column.place])
        cells = (line.at(column.place) for line in lines)
        is_number = _OTHER_NUMBER.fullmatch(wording) and not _NOT_STAFF.search(wording)
        if is_number and not places["staff"] and any(re.search("[0-9]", cell) for cell in cells):
            return column._replace(meaning="staff", doubt=_("Is {column} the staff number?").format(column=column.name))
        if _OTHER_LAST.search(wording) and not (is_full or places["last"] or _NOT_THEIRS.search(wording)):
            return column._replace(meaning="last", doubt=_("Is {column} the last name?").format(column=column.name))
        return column._replace(meaning=NO_MEANING)

    return list(map(proposed, columns))


def column_faults(meanings: Collection[str]) -> Iterator[str]:
    has_parts = "first" in meanings and "last" in meanings
    if "name" not in meanings and not has_parts:
        yield _("Choose the column of names, or those of first and last names.")
    if "name" in meanings and has_parts:
        yield _("Choose either the column of names or those of first and last names, and not both.")


def _wording(heading: str) -> str:
    letters = unicodedata.normalize("NFKD", fold(heading[:60]).replace("°", "o").replace("(s)", ""))
    return unicodedata.normalize("NFC", "".join(char for char in letters if char.isalnum() or char == "#"))


def _places(wordings: dict[int, str], meaning: str) -> list[int]:
    """Find the columns with the surest wording that any has for a meaning."""
    for pattern in _HEADINGS[meaning]:
        if found := [place for place, wording in wordings.items() if re.fullmatch(pattern, wording)]:
            return found
    return []


def _counts_rows(wording: str, place: int, lines: Sequence[Line]) -> bool:
    """Whether a column such as "No." only runs 1, 2, 3. A line of totals may hold the last number again."""
    if not re.fullmatch(_HEADINGS["staff"][-1], wording):
        return False
    cells = [cell for line in lines if (cell := line.at(place).rstrip("."))]
    numbers = list(dict.fromkeys(filter(str.isdigit, cells)))
    return (bool(numbers) or not cells) and numbers == [str(each + 1) for each in range(len(numbers))]
