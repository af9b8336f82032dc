"""Who is certified, and how each attempt stands. Every screen, sheet and JSON field shows what this decides."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.app.course import assigned
from trainer.app.school import School
from trainer.base.errors import TrainerError
from trainer.catalogue.index import is_shipped
from trainer.catalogue.own_exams import own_exams
from trainer.records.log import attempts
from trainer.records.school import classes, file_entries
from trainer.records.school.classes import Class
from trainer.training.drills.drill import Drill
from trainer.training.paper import Trainee
from trainer.training.record.file_entries import latest_tests
from trainer.training.results.attempts import (
    IN_DATE,
    Attempt,
    Certification,
    ExamStanding,
    Requirement,
    certification,
    standing_in,
    with_table_tests,
)
from trainer.training.results.editions import Edition, OwnExam


class Standing(NamedTuple):
    attempts: list[Attempt]
    """Oldest first."""
    exams: list[ExamStanding]
    """In each exam of the course or that a class requires, and in any other of the school's that was attempted."""
    certification: Certification
    table_tests: dict[str, bool | None]
    """Whether each that the course has or a class requires was passed, by name. None if it has not been taken."""


def of_trainee(school: School, trainee: Trainee) -> Standing:
    required = requirements(school, trainee)
    taken = [judged(school, each, required) for each in attempts.of_trainee(school.store, trainee)]
    course = assigned.course_of(school, trainee)
    listed = {unit.name for unit in course.units if unit.is_exam}
    listed |= {exam.name for each in required if each.takes_all for exam in each.exams}
    own = own_exams(school.catalogue).values()
    every = (standing_in(exam, taken) for exam in own)
    needed = [name for each in required for name in each.table_tests]
    latest = latest_tests(file_entries.of_trainee(school.store, trainee)) if needed or course.table_tests else {}
    tests = {name: latest[name].passed if name in latest else None for name in (*course.table_tests, *needed)}
    held = with_table_tests(certification(required, taken, own), map(tests.get, needed))
    return Standing(taken, [each for each in every if each.attempt or each.exam.name in listed], held, tests)


def is_certified(school: School, trainee: Trainee) -> bool:
    return of_trainee(school, trainee).certification.holds


def holds_a_pass(school: School, trainee: Trainee, unit: str) -> bool:
    """Whether they have a pass of this exam that counts today, or passed their latest table test of this name."""
    if test := latest_tests(file_entries.of_trainee(school.store, trainee)).get(unit):
        return test.passed
    exam = own_exams(school.catalogue).get(unit)
    return exam is not None and standing_in(exam, attempts_of(school, trainee)).status in IN_DATE


def table_tests_of(school: School, trainee: Trainee) -> dict[str, bool | None]:
    """Give how each table test that is asked of a trainee stands, by its title."""
    catalogue, tests = school.catalogue, of_trainee(school, trainee).table_tests
    titles = {name: catalogue.title_of(path) for name in tests for path in list(catalogue.index.candidates(name))[:1]}
    return {titles.get(name, name): passed for name, passed in tests.items()}


def attempts_of(school: School, trainee: Trainee) -> list[Attempt]:
    """List a trainee's attempts as they stand today, oldest first."""
    taken = attempts.of_trainee(school.store, trainee)
    required = requirements(school, trainee) if taken else []
    return [judged(school, each, required) for each in taken]


def latest_attempt(school: School, trainee: Trainee, exam: str) -> Attempt | None:
    """Find the trainee's latest real try at one of the school's exams."""
    settled = [each for each in attempts.of_trainee(school.store, trainee) if each.is_settled]
    own = own_exams(school.catalogue).get(exam) if settled else None
    return next((each for each in reversed(settled) if own and own.counts(each.edition)), None)


def by_exam(school: School, trainee: Trainee) -> dict[str, ExamStanding]:
    """Give the standing in each exam that the trainee has tried, by its name."""
    return {each.exam.name: each for each in of_trainee(school, trainee).exams if each.attempt}


def certificates_of(school: School, trainee: Trainee) -> list[Attempt]:
    """List the passes that have earned a certificate under the trainee's own name, latest first, lapsed ones too."""
    own = {each.heading.id for each in attempts.under_own_name(school.store, trainee)}
    earned = (each for each in attempts_of(school, trainee) if each._replace(revoked=False).certified)
    return [each for each in earned if each.heading.id in own][::-1]


def attempt_of(school: School, trainee: Trainee, drill: str) -> Attempt | None:
    return next((each for each in attempts_of(school, trainee) if each.heading.id == drill), None)


def judged(school: School, attempt: Attempt, required: Sequence[Requirement] = ()) -> Attempt:
    """Give an attempt what its status depends on, and its exam's present title."""
    attempt = attempt._replace(today=school.today, needs_examiner=_must_be_watched(attempt.edition, required))
    if not any(exam.counts(attempt.edition) for each in required for exam in each.exams):
        attempt = where_taken(school, attempt)
    exam = own_exams(school.catalogue).get(attempt.heading.plan.name)
    if exam and exam.title != attempt.title and exam.counts(attempt.edition):
        return attempt._replace(title=exam.title, former_title=attempt.title if attempt.holder else "")
    return attempt


def where_taken(school: School, attempt: Attempt) -> Attempt:
    """Judge an unsupervised pass by the classes that it was taken in, whichever its holder is in now."""
    if attempt.certified and not attempt.supervised and (groups := classes.taken_in(school.store, attempt.heading.id)):
        required = [each for group in groups for each in _of_class(school, group)]
        return attempt._replace(needs_examiner=_must_be_watched(attempt.edition, required))
    return attempt


def needs_examiner(school: School, exam: Drill) -> bool:
    """Whether a pass of this exam would certify its candidate only with an examiner."""
    return _must_be_watched(Edition.of(exam.plan, exam.rules), requirements(school, exam.trainee))


def _must_be_watched(edition: Edition, required: Sequence[Requirement]) -> bool:
    """The classes that require this exam decide. If none does, as when it is only assigned, they all do."""
    requiring = [each for each in required if any(exam.counts(edition) for exam in each.exams)]
    return any(each.supervised_only for each in requiring or required)


def requirements(school: School, trainee: Trainee) -> list[Requirement]:
    """List what each of a trainee's classes requires, archived ones too. With no class, the usual course decides."""
    required = [each for group in classes.of_trainee(school.store, trainee) for each in _of_class(school, group)]
    return required or _of_class(school, None)


def _of_class(school: School, group: Class | None) -> list[Requirement]:
    """A house's course takes each of its table tests and certificate exams. With no such exam, any one will do.

    What the class has given a date is required from that day on, and not before.
    """
    supervised_only = bool(group and group.supervised_only)
    try:
        course = assigned.course_of_class(school, group)
    except TrainerError:  # nobody meets a requirement that cannot be read
        return [Requirement([], False, supervised_only)]
    own = own_exams(school.catalogue, assigned.uploads_withheld(school, [group] if group else []))
    dated = classes.required_from(school.store, group) if group else {}
    in_course = (
        [] if is_shipped(course.path) else [unit for unit in course.units if unit.is_exam and unit.name not in dated]
    )
    exams = [own.get(unit.name) or OwnExam.unreadable(unit.name, unit.title) for unit in in_course]
    named = [exam for exam in exams if exam.certificate]
    begun = [name for name, starts in dated.items() if starts <= school.today]
    tests = [name for name in course.table_tests if name not in dated] + [name for name in begun if name not in own]
    required = [Requirement(named or list(own.values()), bool(named), supervised_only, tests)]
    return required + [Requirement([own[name]], True, supervised_only) for name in begun if name in own]
