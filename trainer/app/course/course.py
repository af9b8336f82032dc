"""Where a trainee stands in the course, and the lessons and exams that are open to them."""

from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from trainer.app.course import assigned, credits, exams, tables
from trainer.app.course.review import skills_to_review
from trainer.app.refusals import NotFound
from trainer.app.school import School
from trainer.base.errors import TrainerError, did_you_mean, quoted, require
from trainer.base.language import _
from trainer.base.words import slug
from trainer.catalogue.catalogue import Catalogue
from trainer.catalogue.index import FileKind, is_path, name_of
from trainer.catalogue.loaded import PlanFile, require_questions
from trainer.game.rules import Ruleset
from trainer.questions.model.question import Skill
from trainer.records.log import attempts, figures
from trainer.training.paper import Trainee
from trainer.training.record.progress import Unit, next_unit

PLACEMENT, _FIRST_LESSON = "placement", "card-values"


class CoursePosition(NamedTuple):
    title: str
    units: dict[Unit, Path]
    passed: set[str]
    """The names of lessons and exams, in the course or not."""
    credited: set[str]
    """Those of them that an exam credited."""
    stopped_in: Unit | None
    """The latest lesson, if it is in the course and not yet passed."""

    @property
    def next(self) -> Unit | None:
        return next_unit(list(self.units), self.passed)

    @property
    def final(self) -> Unit | None:
        """The course's last exam."""
        return next((unit for unit in reversed(self.units) if unit.is_exam), None)

    @property
    def done(self) -> int:
        return sum(unit.name in self.passed for unit in self.units)

    @property
    def begun(self) -> bool:
        return self.done > 0 or self.stopped_in is not None


class OfferedPlan(NamedTuple):
    name: str
    title: str
    about: str
    passed: bool
    path: Path
    credited: bool = False
    minutes: int = 0
    chapter: str = ""


def position(school: School, trainee: Trainee, rules: Ruleset | None = None) -> CoursePosition:
    """Find what is behind a trainee, at the course's table or at these rules.

    A lesson that has the name of an exam of the course does not pass it.
    """
    course, rules = assigned.course_of(school, trainee), rules or tables.for_course(school, trainee).rules
    exam_units = {unit.name for unit in course.units if unit.is_exam}
    taken = (figures.lessons_passed(school.store, trainee, rules) - exam_units) | exams.passed_by(school, trainee)
    credited, units = credits.credited_to(school, trainee) - taken, course.units
    if PLACEMENT in exam_units and (lessons := credits.sent_back_to(school, trainee, PLACEMENT)) is not None:
        taken, units = taken | {PLACEMENT}, _with_lessons_after_placement(school, units, lessons - credited)
    passed, latest = taken | credited, figures.latest_lesson(school.store, trainee)
    stopped_in = next((unit for unit in units if unit.name == latest and latest not in passed), None)
    return CoursePosition(course.title, units, passed, credited, stopped_in)


def _with_lessons_after_placement(school: School, units: dict[Unit, Path], lessons: set[str]) -> dict[Unit, Path]:
    """Put into a course those of these lessons that it lacks, since placement is taken once, and cannot be failed."""
    lacking = lessons - {unit.name for unit in units}
    ours = {unit: path for unit, path in _in_our_courses(school.catalogue).items() if unit.name in lacking}
    widened: dict[Unit, Path] = {}
    for unit, path in units.items():
        widened[unit] = path
        if unit.name == PLACEMENT:
            widened |= {lesson._replace(chapter=unit.chapter): file for lesson, file in ours.items()}
    return widened


@lru_cache(maxsize=16)
def _in_our_courses(catalogue: Catalogue) -> dict[Unit, Path]:
    units: dict[Unit, Path] = {}
    for path in catalogue.index.of_kind(catalogue.index.shipped, FileKind.COURSE):
        with suppress(TrainerError):  # a house's file may have taken the name of a unit that the house never uses
            units |= catalogue.course_at(path).units
    return units


def may_test_out(school: School, trainee: Trainee, place: CoursePosition) -> bool:
    """Whether to ask someone if they have dealt before: they are new, and their course starts as ours does."""
    starts_as_ours = place.next is not None and place.next.name == _FIRST_LESSON
    return starts_as_ours and not (place.done or attempts.of_trainee(school.store, trainee))


def skills_due(school: School, trainee: Trainee) -> list[Skill]:
    return skills_to_review(school, trainee, tables.in_force(school, trainee, guided=True).rules)


def on_offer(school: School, trainee: Trainee, kind: FileKind) -> list[OfferedPlan]:
    """List the lessons or the exams that are open to a trainee."""
    place, withheld = position(school, trainee), assigned.withheld_from(school, trainee)
    chapters = {path: unit.chapter or place.title for unit, path in place.units.items()}
    return [
        each._replace(
            credited=each.name in place.credited,
            minutes=school.catalogue.minutes_of(each.path),
            chapter=chapters.get(each.path, ""),
        )
        for each in plans_of_kind(school, kind, place.units, place.passed)
        if each.path not in withheld
    ]


def plans_of_kind(
    school: School, kind: FileKind, units: dict[Unit, Path], passed: Collection[str] = ()
) -> list[OfferedPlan]:
    """List the school's lessons or its exams. The course's own come first, in its order."""
    catalogue, index = school.catalogue, school.catalogue.index
    in_course = _of_kind(units, kind)
    others = index.of_kind(index.own, kind) if index.house and in_course else catalogue.on_offer(kind)
    order = {path: place for place, path in enumerate(_in_our_courses(school.catalogue).values())}
    others = sorted(others, key=lambda path: order.get(path, len(order)))
    return [
        OfferedPlan(name_of(path), catalogue.title_of(path), catalogue.about(path), name_of(path) in passed, path)
        for path in {path.resolve(): path for path in in_course + others}.values()
    ]


def named(school: School, trainee: Trainee | None, name: str, kind: FileKind) -> Path:
    """Find a plan by its name in the catalogue. Paths are refused, since the caller may not be at this machine."""
    index = school.catalogue.index
    require(not is_path(name), _("A plan is given by its name, not by a path."))
    for path in _of_kind(assigned.course_of(school, trainee).units, kind):
        if name_of(path) == slug(name):
            return path
    withheld, every = assigned.withheld_from(school, trainee), index.of_kind(index.own + index.shipped, kind)
    known = {name_of(path): path for path in reversed(every) if path not in withheld}
    if slug(name) not in known:
        exam = kind is FileKind.EXAM
        unknown = _("There is no exam called {name}.") if exam else _("There is no lesson called {name}.")
        raise NotFound(unknown.format(name=quoted(name)) + did_you_mean(name, known))
    return known[slug(name)]


def can_open(school: School, trainee: Trainee, unit: Unit) -> bool:
    """Whether a lesson or exam is here to be taken. A house's exam is not in the phone app."""
    with suppress(NotFound):
        return bool(named(school, trainee, unit.name, FileKind.EXAM if unit.is_exam else FileKind.LESSON))
    return False


def open_plan(school: School, trainee: Trainee, path: Path, *, guided: bool, in_sitting: bool = False) -> PlanFile:
    """Load a lesson or an exam at the table that it is to be dealt at."""
    catalogue = school.catalogue
    as_unit = in_sitting or (guided and path in assigned.course_of(school, trainee).units.values())
    table = tables.for_course(school, trainee) if as_unit else tables.in_force(school, trainee, guided=guided)
    plan_file = catalogue.unchecked_plan(path, table, override=bool(school.settings.rules))
    if guided and not plan_file.is_exam:  # one that this table leaves empty is skipped, so the course goes on
        return plan_file
    return require_questions(plan_file)


def _of_kind(units: dict[Unit, Path], kind: FileKind) -> list[Path]:
    return [path for unit, path in units.items() if unit.is_exam == (kind is FileKind.EXAM)]
