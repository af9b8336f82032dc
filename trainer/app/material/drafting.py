"""Plan files that are written from a form or a button, in the same YAML that can be uploaded."""

import re
from collections.abc import Collection, Mapping, Sequence
from io import BufferedReader, BytesIO
from itertools import groupby
from pathlib import Path
from typing import Any

import yaml

from trainer.app.course.assigned import CERTIFICATION_AT
from trainer.app.material import material
from trainer.app.material.lost_passes import LostPasses
from trainer.app.oversight import filing
from trainer.app.school import School
from trainer.base.errors import require
from trainer.base.language import _
from trainer.base.words import slug
from trainer.catalogue.catalogue import Catalogue
from trainer.catalogue.index import UPLOADED, is_shipped, is_uploaded, name_of
from trainer.files.decoding import as_text
from trainer.records.school import material as uploads
from trainer.records.school.instructors import Instructor
from trainer.training.record.progress import Unit

_MARK = b"# Written by a form in the console, which can open it again.\n"
_REPLACES = re.compile(r"^replaces *:.*\n?(?:[ -].*\n?)*", re.MULTILINE | re.IGNORECASE)


def as_file(written: Mapping[str, object]) -> bytes:
    return _MARK + yaml.safe_dump(written, allow_unicode=True, sort_keys=False, width=110).encode()


def file_name(title: str) -> str:
    name = re.sub(r"[^\w-]", "", slug(title))
    require(name, _("Give it a title."))
    return f"{name[:60]}.yaml"


def made_by_forms(school: School) -> dict[str, dict[str, Any]]:
    """Read the uploads that a form wrote, by name."""
    files = {name: data for name, data in uploads.files(school.store).items() if data.startswith(_MARK)}
    return {name: yaml.load(data, yaml.BaseLoader) for name, data in files.items()}


def with_file(school: School, name: str, data: bytes) -> tuple[Catalogue, Path]:
    """Make the catalogue as it would be with this file, and give the file's path in it."""
    return school.settings.catalogue({**uploads.files(school.store), name: data}), UPLOADED / name


def units_for_a_course(school: School) -> list[Unit]:
    """List what a course can hold, in the order in which it would be taken."""
    chapters = {unit.name: unit for unit in school.catalogue.course.units}
    others = [unit for name, unit in filing.units_on_offer(school).items() if name not in chapters]
    tests = [Unit(each.name, each.title, is_exam=False) for each in school.catalogue.checklists().values()]
    return [*chapters.values(), *others, *tests]


def in_chapters(units: Sequence[Unit], chosen: Collection[str]) -> list[object]:
    written: list[object] = []
    for chapter, own in groupby((unit for unit in units if unit.name in chosen), lambda unit: unit.chapter):
        names = [unit.name for unit in own]
        written += [{"chapter": chapter, "units": names}] if chapter else names
    return written


def certification_at(school: School, by: Instructor, table: str) -> str:
    """Upload an exam that is our certification at this table, unless there is one. Return its name."""
    name = CERTIFICATION_AT + table
    if not next(school.catalogue.index.candidates(name), None):
        title = f"Dealer certification: {school.catalogue.table(table).rules.title}"
        written = yaml.safe_dump({"title": title, "extends": "certification", "rules": table}, allow_unicode=True)
        faults = material.upload(school, by, {f"{name}.yaml": written.encode()}).faults
        require(not faults, " ".join(faults))
    return name


def can_keep(lost: Sequence[LostPasses]) -> bool:
    """Whether every exam concerned is one that the console can write to."""
    return bool(lost) and all(is_uploaded(each.path) or is_shipped(each.path) for each in lost)


def keeping_passes(school: School, files: Mapping[str, bytes], lost: Sequence[LostPasses]) -> dict[str, bytes]:
    """Add to these files what makes the passes count: a line in each exam's own file, or a file that extends ours."""
    kept, there = dict(files), {**uploads.files(school.store), **files}
    for each in lost:
        name = each.path.name if is_uploaded(each.path) else f"{name_of(each.path)}.yaml"
        text = as_text(BufferedReader(BytesIO(there[name]))).read() if name in there else f"extends: {each.exam}"
        kept[name] = f"{_REPLACES.sub('', text).rstrip()}\n{each.line}\n".encode()
    return kept
