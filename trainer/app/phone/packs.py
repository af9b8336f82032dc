"""A house's lessons, tables and course, packed for a phone. No exam of the house's is ever in a pack.

Each file is written out again as plain YAML, with its quiz inside it, so that the phone needs no spreadsheet reader.
"""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from pathlib import Path

import yaml

from trainer.app.course import assigned, tables
from trainer.app.school import School
from trainer.base.errors import TrainerError
from trainer.base.words import slug
from trainer.catalogue import translations
from trainer.catalogue.catalogue import Catalogue
from trainer.catalogue.index import FileIndex, FileKind, is_shipped, name_of, shipped_folder
from trainer.catalogue.loaded import Course
from trainer.catalogue.tree import Items, Node, Scalar
from trainer.game.codec import fingerprint
from trainer.records.school import classes, material
from trainer.records.school.classes import Class
from trainer.records.school.material import Upload
from trainer.training.paper import Trainee, stamp

_COURSE, _CLASS = "course", "phone"
_KINDS = (FileKind.LESSON, FileKind.RULESET)


@dataclass(frozen=True)
class Pack:
    files: dict[str, list[str]]
    """The lines of each, by its name."""
    table: str = ""
    supervised_only: bool = False

    @property
    def version(self) -> str:
        return fingerprint(self)[:16]


def pack_for(school: School, trainee: Trainee | None) -> Pack:
    """Pack what a trainee's class gives them or, for nobody, what the house's folder holds."""
    index, withheld = school.catalogue.index, assigned.withheld_from(school, trainee)
    course = assigned.course_of(school, trainee)
    named = None if school.settings.rules else assigned.table_of(school, trainee)
    table = (named or tables.in_force(school, guided=True)).path
    if trainee is None and is_shipped(course.path) and is_shipped(table):
        course = school.catalogue.our_course_at(name_of(table)) or course
    given = [path for path in (index.own if trainee else index.house) if path not in withheld]
    files = _files(school.catalogue, (*given, *course.units.values(), table)) | _course(school.catalogue, course)
    is_usual = named is None and table == school.catalogue.standard.path
    group = trainee and classes.present_class(school.store, trainee)
    return Pack(
        {name: text.splitlines() for name, text in files.items()},
        "" if is_usual else name_of(table),
        bool(group and group.supervised_only),
    )


def install(school: School, trainee: Trainee, pack: Pack) -> None:
    """Put a pack in a phone's records, as the uploads of a class whose one member is its owner."""
    store = school.store
    with store.writing():
        for old in material.uploads(store):
            material.remove(store, old.name)
        is_new = classes.by_id(store, _CLASS) is None
        course = _COURSE if _COURSE in pack.files else ""
        classes.save(store, Class(_CLASS, _CLASS, course, pack.table, supervised_only=pack.supervised_only))
        if is_new:
            classes.add_member(store, _CLASS, trainee, school.utc_ms)
        for name, lines in pack.files.items():
            material.save(store, Upload(f"{name}.yaml", "", stamp(school.clock.now())), "\n".join(lines).encode())
            classes.give_plan(store, _CLASS, name)
    school.reload_catalogue()


@lru_cache(maxsize=64)
def _files(catalogue: Catalogue, wanted: tuple[Path, ...]) -> dict[str, str]:
    """Write out the house's lessons and tables among those wanted, with the files that they take from."""
    index, files, waiting = catalogue.index, dict[str, str](), list(reversed(wanted))
    while waiting:
        path = waiting.pop()
        with suppress(TrainerError):  # a file with a fault is reported at the school
            if not is_shipped(path) and name_of(path) not in files and index.kind_of(path) in _KINDS:
                files[name_of(path)] = _as_yaml(_plain(index.tree(path), index, path, waiting))
    return files


def _course(catalogue: Catalogue, course: Course) -> dict[str, str]:
    """Write out a course without the house's exams. One that has nothing else is left out, as is our own, if whole."""
    path, index = course.path, catalogue.index
    kept = [unit for unit, file in course.units.items() if is_shipped(file) or not unit.is_exam]
    if path == shipped_folder() / "course.yaml" and len(kept) == len(course.units):
        return {}
    units: list[object] = []
    for chapter, own in groupby(kept, lambda unit: unit.chapter):
        names = [unit.name for unit in own]
        units += [{"chapter": chapter, "units": names}] if chapter else names
    written: dict[str, object] = {"title": course.title, "units": units}
    for node in index.top_nodes(path, translations.KEY):
        written[translations.KEY] = _plain(node, index, path, [])
    return {_COURSE: _as_yaml(written)} if units else {}


def _plain(node: Node, index: FileIndex, path: Path, needed: list[Path], key: str = "") -> object:
    """Turn a tree into lists, dicts and text. Each file that it names is added to those `needed`."""
    if isinstance(node, Items):
        return [_plain(item, index, path, needed) for item in node.items]
    if not isinstance(node, Scalar):
        return {name.text: _plain(value, index, path, needed, slug(name.text)) for name, value in node.pairs}
    name = " ".join(node.text.split()).strip("“”‘’")
    if key == "quiz":
        return _plain(index.quiz(index.find_quiz(name, path)), index, path, needed)
    if key in ("extends", "rules") and (other := next(index.candidates(name, path), None)):
        needed.append(other)
        return name_of(other)
    return node.text


def _as_yaml(data: object) -> str:
    return yaml.safe_dump(data, allow_unicode=True, default_style='"', sort_keys=False, width=1_000_000)
