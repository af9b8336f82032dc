"""The choices that `console/sheet.html` offers for a held file, and reading those that it sends back."""

import re
from typing import NamedTuple

from flask import request

from trainer.base.language import _
from trainer.files.decoding import ENCODING_NAMES, encoding_called, encoding_name
from trainer.files.sheets import NO_MEANING, Choices, Sheet
from trainer.game.codec import fingerprint
from trainer.web.console.forms import field, is_confirmed, whole_number

_PREFIX = "choice-"
_HEADERS_OFFERED = 50


class Menus(NamedTuple):
    """Each menu's values, and the words for them."""

    encodings: dict[str, str]
    sheets: dict[str, str]
    headers: dict[int, str]
    meanings: dict[str, str]


def menus(sheet: Sheet) -> Menus:
    top = sorted([sheet.header, *(row.line for row in sheet.rows[:_HEADERS_OFFERED])])
    headers = {line.number: f"{line.number} · {' | '.join(filter(None, line.cells))[:40]}" for line in top}
    return Menus(
        {each: encoding_name(each) for each in (*ENCODING_NAMES, sheet.encoding.removesuffix("-sig"))},
        {title: title for title in sheet.titles},
        headers | {0: _("It has no header")},
        {NO_MEANING: _("passed over")} | {meaning: _(words) for meaning, words in sheet.meanings.items()},
    )


def choice(file: int, name: str) -> str:
    """`file` is a file's place among those on the page."""
    return field(f"{_PREFIX}{file}-{name}")


def choices_for(file: int) -> Choices:
    """A menu that was left as the reader proposed sends nothing, so it settles no doubt."""
    sheet = request.form.get(f"{_PREFIX}{file}-sheet", "")  # a title may end in a space
    if sheet and sheet != request.form.get(f"sheet-shown-{file}"):
        return Choices(sheet=sheet)  # the other choices were about another sheet's rows and columns
    encoding, rows = choice(file, "encoding"), _numbered(file, "row")
    return Choices(
        encoding and encoding_called(encoding),
        sheet,
        whole_number(f"{_PREFIX}{file}-header") if choice(file, "header") else None,
        tuple(_numbered(file, "column").items()),
        frozenset(number for number, said in rows.items() if said == "take"),
        frozenset(number for number, said in rows.items() if said == "skip"),
    )


def mark_of(choices: object) -> str:
    """Make the mark by which a preview's form shows which choices it was drawn with."""
    return fingerprint(repr(choices))[:16]


def is_confirmed_as_previewed(choices: object) -> bool:
    """Whether the sender said yes, and changed nothing on the preview before doing so."""
    return is_confirmed() and "again" not in request.form and field("previewed") == mark_of(choices)


def _numbered(file: int, kind: str) -> dict[int, str]:
    names = (re.fullmatch(f"{_PREFIX}{file}-{kind}-([0-9]{{1,9}})", name) for name in request.form)
    return dict(sorted((int(found[1]), field(found[0])) for found in names if found and field(found[0])))
