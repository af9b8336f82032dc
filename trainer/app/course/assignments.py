"""How a trainee's assignments stand."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta

from trainer.app.course import assigned, standing
from trainer.app.people import classes
from trainer.app.school import School
from trainer.base.language import _
from trainer.catalogue.own_exams import own_exams
from trainer.records.log import figures
from trainer.records.school import file_entries
from trainer.records.school.classes import Class
from trainer.training.paper import Trainee, moment_of, stamp
from trainer.training.record.file_entries import Assignment, Entry, Owed, Status
from trainer.training.results.attempts import IN_DATE, Attempt, ExamStatus


def of_trainee(school: School, trainee: Trainee) -> list[Owed]:
    """List a trainee's assignments, the earliest due first. Work counts by when it was done, whenever it arrived."""
    given = [(entry, entry.assignment) for entry in file_entries.of_trainee(school.store, trainee) if entry.assignment]
    if not given:
        return []
    lessons, taken = figures.lesson_passes(school.store, trainee), standing.attempts_of(school, trainee)

    def done_on(assignment: Assignment, since: datetime) -> date | None:
        if assignment.is_exam:
            return _exam_passed_on(school, assignment, since, taken)
        passes = (at for name, at in lessons if name == assignment.name and (assignment.accepts_earlier or at >= since))
        return next((at.date() for at in passes), None)

    owed = [Owed(entry, each, done_on(each, moment_of(entry.counts_from)), school.today) for entry, each in given]
    return sorted(owed, key=lambda each: each.due)


def still_owed(school: School, trainee: Trainee) -> list[Owed]:
    return [each for each in of_trainee(school, trainee) if each.status is not Status.DONE]


def owed_or_required(school: School, trainee: Trainee) -> list[Owed]:
    """List the assignments that are not done, and whatever else a class requires from a date and the trainee lacks."""
    owed = still_owed(school, trainee)
    for group in classes.of_trainee(school, trainee):
        for name, starts in classes.required_from(school, group).items():
            is_listed = any(each.assignment.name == name for each in owed)
            if not (is_listed or standing.holds_a_pass(school, trainee, name)):
                owed.append(_as_if_assigned(school, group, name, starts - timedelta(days=1)))
    return sorted(owed, key=lambda each: each.due)


def for_home(school: School, trainee: Trainee) -> list[Owed]:
    """List what a trainee can do about what they owe. What is required already and is in the course shows there."""

    def is_shown(owed: Owed) -> bool:
        if not owed.entry.is_requirement:
            return True
        in_course = any(unit.name == owed.assignment.name for unit in assigned.course_of(school, trainee).units)
        return owed.assignment.is_exam and (owed.status is Status.OPEN or not in_course)

    return list(filter(is_shown, owed_or_required(school, trainee)))


def _as_if_assigned(school: School, group: Class, unit: str, due: date) -> Owed:
    title, is_exam = classes.requirable(school).get(unit, unit), unit in own_exams(school.catalogue)
    assignment = Assignment(unit, title, is_exam, str(due), _("Needed to be certified"), accepts_earlier=True)
    entry = Entry(unit, unit, stamp(school.clock.now()), group.name, assignment, is_requirement=True)
    return Owed(entry, assignment, None, school.today)


def _exam_passed_on(school: School, assignment: Assignment, since: datetime, taken: Sequence[Attempt]) -> date | None:
    exam = own_exams(school.catalogue).get(assignment.name)
    passes = (each for each in taken if each.real_pass and exam and exam.counts(each.edition))
    for attempt in (each for each in passes if each.status is not ExamStatus.UNSUPERVISED):
        if moment_of(attempt.heading.started) >= since or (assignment.accepts_earlier and attempt.status in IN_DATE):
            return attempt.day
    return None
