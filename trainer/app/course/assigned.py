"""The course and table that a trainee's class gives them."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from trainer.app.school import School
from trainer.base.errors import TrainerError, quoted
from trainer.base.language import _
from trainer.catalogue.index import FileKind, is_plan_name, is_shipped, name_of
from trainer.catalogue.loaded import Course, RulesFile
from trainer.records.school import classes, file_entries, material, trainees
from trainer.records.school.classes import Class
from trainer.training.paper import Trainee

CERTIFICATION = "certification"
CERTIFICATION_AT = f"{CERTIFICATION}-at-"
"""With a table's name after it, this names the upload that is our certification at that table."""


def course_of(school: School, trainee: Trainee | None) -> Course:
    """Find the class's course, or the house's. Failing those, a table of ours that was chosen may have its own."""
    group = classes.present_class(school.store, trainee) if trainee else None
    course = course_of_class(school, group)
    if trainee and is_shipped(course.path) and not (group and (group.course or group.table)):
        return school.catalogue.our_course_at(trainees.chosen_table(school.store, trainee)) or course
    return course


def course_of_class(school: School, group: Class | None) -> Course:
    """Find a class's course. Once the class is certified at its own table, that exam stands in place of ours."""
    catalogue = school.catalogue
    if group and group.course:
        _require_file(school, group, group.course)
    course = catalogue.course_named(group.course if group else "")
    dated = classes.required_from(school.store, group) if group else {}
    begun = (name for name, starts in dated.items() if name.startswith(CERTIFICATION_AT) and starts <= school.today)
    exams = catalogue.index.of_kind(
        [path for name in begun for path in catalogue.index.candidates(name)], FileKind.EXAM
    )
    own = next((path for path in exams if catalogue.index.top_value(path, "extends") == CERTIFICATION), None)
    if own is None:
        return course
    units = (
        (catalogue.unit_at(own)._replace(chapter=unit.chapter), own) if unit.name == CERTIFICATION else (unit, path)
        for unit, path in course.units.items()
    )
    return course._replace(units=dict(units))


def table_of(school: School, trainee: Trainee | None) -> RulesFile | None:
    return table_of_class(school, classes.present_class(school.store, trainee) if trainee else None)


def table_of_class(school: School, group: Class | None) -> RulesFile | None:
    """Find the class's own table, or else the one that its course names."""
    if group and group.table:
        _require_file(school, group, group.table)
        return school.catalogue.table(group.table)
    return course_of_class(school, group).table if group and group.course else None


def table_name_of(school: School, group: Class) -> str:
    """Name the table that a class or its course sets, if either does and its file can be read."""
    with suppress(TrainerError):
        if table := table_of_class(school, group):
            return name_of(table.path)
    return ""


def uploads_withheld(school: School, groups: Sequence[Class]) -> frozenset[Path]:
    """Find the uploaded plans that none of these classes has been given. One that replaces ours is everyone's.

    Trainees in no class are the administrators', and have their uploads.
    """
    index = school.catalogue.index
    if not index.uploaded:
        return frozenset()
    given = set(map(name_of, index.shipped)) | _names_in(school.catalogue.course)
    if not groups:
        given |= {name_of(Path(name)) for name in material.of_administrators(school.store) if is_plan_name(name)}
    for group in groups:
        given |= {group.course, group.table, *classes.given_plans(school.store, group)}
        with suppress(TrainerError):
            given |= _names_in(course_of_class(school, group))
    return frozenset(path for path in index.uploaded if name_of(path) not in given)


def withheld_from(school: School, trainee: Trainee | None) -> frozenset[Path]:
    """Find the uploads that are closed to a trainee. One that they have been assigned is open."""
    withheld = uploads_withheld(school, classes.of_trainee(school.store, trainee) if trainee else [])
    entries = file_entries.of_trainee(school.store, trainee) if trainee and withheld else []
    given = {entry.assignment.name for entry in entries if entry.assignment}
    return frozenset(path for path in withheld if name_of(path) not in given)


def _names_in(course: Course) -> set[str]:
    return {unit.name for unit in course.units} | ({name_of(course.table.path)} if course.table else set())


def _require_file(school: School, group: Class, name: str) -> None:
    """Refuse a class whose file is missing, since another in its place would teach another house's rules."""
    if not next(school.catalogue.index.candidates(name), None):
        gone = _(
            "The class {group} uses {name}, which is not here. Give its folder with --drills, or change the class."
        )
        raise TrainerError(gone.format(group=quoted(group.name), name=quoted(name)))
