"""An upload before it is kept: its quizzes as they were read, and the files that seem to be copies of earlier ones."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from trainer.app.material import material
from trainer.app.material.checking import is_sheet
from trainer.app.school import School
from trainer.base.errors import TrainerError
from trainer.catalogue.catalogue import Catalogue
from trainer.catalogue.index import UPLOADED, FileKind
from trainer.catalogue.quiz_sheets import clean_rows, read_quiz_sheet
from trainer.files.sheets import Choices, Sheet
from trainer.records.school import material as stored
from trainer.records.school.instructors import Instructor
from trainer.reports.spreadsheet import as_source

_COPY_NUMBER = re.compile(r" ?\([0-9]+\)(?=\.[^.]+$)")


class Answers(NamedTuple):
    """What the sender has said about one file."""

    choices: Choices = Choices()
    replaces: bool | None = None
    """Whether it takes the place of the earlier file that it resembles."""


class DraftFile(NamedTuple):
    name: str
    data: bytes
    """As it would be kept. A quiz is read again whenever its plan loads, so a corrected one is written afresh."""
    sheet: Sheet | None
    twin: str
    """The name of the earlier upload that it resembles."""
    replaces: bool | None

    @property
    def kept_as(self) -> str:
        return self.twin if self.twin and self.replaces else self.name

    @property
    def is_corrected(self) -> bool:
        return self.sheet is not None and self.sheet.choices != Choices()

    @property
    def has_problems(self) -> bool:
        return bool(self.sheet and self.sheet.problems)

    @property
    def is_settled(self) -> bool:
        return not self.has_problems and not (self.twin and self.replaces is None)


def draft(school: School, by: Instructor, sent: Mapping[str, bytes], answers: Mapping[str, Answers]) -> list[DraftFile]:
    """Read the files that were sent, each with what its sender has said of it."""
    files = []
    for (name, data), sent_as in zip(material.named(school, by, sent).items(), sent, strict=True):
        choices, replaces = answers[sent_as]
        sheet = read_quiz_sheet(data, Path(name), choices) if is_sheet(Path(name)) else None
        if sheet and choices != Choices() and not sheet.problems:
            data = as_source(clean_rows(sheet), Path(name).suffix)
        files.append(DraftFile(name, data, sheet, "", replaces))
    twins = _twins(school, by, {each.name: each.data for each in files})
    return [each._replace(twin=twins.get(each.name, "")) for each in files]


def _twins(school: School, by: Instructor, files: Mapping[str, bytes]) -> dict[str, str]:
    """For each new name, find an upload that the sender may replace and that has its name, content or edition."""
    kept, uploads = stored.files(school.store), stored.uploads(school.store)
    new = [name for name in files if material.key_of(name) not in map(material.key_of, kept)]
    sent_keys = set(map(material.key_of, files))
    earlier = [each.name for each in uploads if material.may_change(by, each)]
    earlier = [name for name in earlier if material.key_of(name) not in sent_keys]
    if not (new and earlier):
        return {}
    catalogue, twins = school.settings.catalogue({**kept, **files}), dict[str, str]()
    editions = {name: _edition(catalogue, name) for name in (*new, *earlier)}
    for name in new:
        free = [each for each in earlier if each not in twins.values() and _is_of_type(each, name)]
        found = [each for each in free if material.key_of(each) == material.key_of(_COPY_NUMBER.sub("", name))]
        found += [each for each in free if kept[each] == files[name]]
        if editions[name]:
            sources = catalogue.index.sources(UPLOADED / name)
            same = (each for each in free if editions[each] == editions[name])
            found += [each for each in same if (UPLOADED / each).resolve() not in sources]
        if found:
            twins[name] = found[0]
    return twins


def _is_of_type(name: str, other: str) -> bool:
    first, second = Path(name.lower()), Path(other.lower())
    return first.suffix == second.suffix or not (is_sheet(first) or is_sheet(second))


def _edition(catalogue: Catalogue, name: str) -> str:
    """Give an exam's edition, or nothing for any other file."""
    path = UPLOADED / name
    with suppress(TrainerError):
        if not is_sheet(path) and catalogue.index.kind_of(path) is FileKind.EXAM:
            return catalogue.unchecked_plan(path, catalogue.usual_table).edition.id
    return ""
