"""The "translations" of a plan file. They stay beside the plan, so they change no edition."""

from pathlib import Path
from typing import NamedTuple

from trainer.base.language import LANGUAGES
from trainer.base.words import slug
from trainer.catalogue.fields import LONGEST_TEXT, Field
from trainer.catalogue.index import FileIndex
from trainer.catalogue.tree import PlanError

KEY = "translations"
_MOST_ROWS = 2000
_CODES = {slug(code): code for code in LANGUAGES}


class Row(NamedTuple):
    """One text, or one paragraph, by language."""

    line: int
    texts: dict[str, str]


def read_rows(field: Field) -> list[Row]:
    rows = []
    for item in field.items(_MOST_ROWS):
        given = item.keys(*_CODES, like="{en: Lucky Six, ko: 럭키 식스}")
        texts = {_CODES[key]: each.text(LONGEST_TEXT, paragraphs=True) for key, each in given.items()}
        paragraphs = {code: list(filter(None, text.splitlines())) for code, text in texts.items() if text}
        if len(given) == 1:
            item.fault("Give the text as the file has it, and at least one translation.")
        elif len(set(map(len, paragraphs.values()))) > 1:
            item.fault("Each language needs the same number of lines.")
        else:
            for each in zip(*paragraphs.values(), strict=True):
                rows.append(Row(item.line, dict(zip(paragraphs, each, strict=True))))
    return rows


def rows_in(index: FileIndex, path: Path) -> list[Row]:
    """Faults are passed over here. Opening the file reports them."""
    try:
        return [row for node in index.top_nodes(path, KEY) for row in read_rows(Field(node, path, []))]
    except PlanError:
        return []
