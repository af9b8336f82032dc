"""How a trainee's assignments stand."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta

from trainer.app.course import standing
from trainer.app.school import School
from trainer.base.language import _
from trainer.catalogue.own_exams import own_exams
from trainer.records.log import figures
from trainer.records.school import classes, file_entries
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


def required_and_lacking(school: School, trainee: Trainee) -> list[Owed]:
    """List what a trainee's classes require from a date and they lack, each as if it were due on the day before."""
    found = []
    for group in classes.of_trainee(school.store, trainee):
        for name, starts in classes.required_from(school.store, group).items():
            path = next(school.catalogue.index.candidates(name), None)
            if path and not standing.holds_a_pass(school, trainee, name):
                is_exam, due = name in own_exams(school.catalogue), str(starts - timedelta(days=1))
                owed = Assignment(
                    name, school.catalogue.title_of(path), is_exam, due, _("Needed to be certified"), True
                )
                entry = Entry(f"{group.id}/{name}", f"{group.id}/{name}", stamp(school.clock.now()), group.name, owed)
                found.append(Owed(entry, owed, None, school.today))
    return found


def for_home(school: School, trainee: Trainee) -> list[Owed]:
    """List the assignments that are not done, and the exams that a class will require from a day still to come."""
    coming = (each for each in required_and_lacking(school, trainee) if each.status is Status.OPEN)
    owed = [*still_owed(school, trainee), *(each for each in coming if each.assignment.is_exam)]
    return sorted(owed, key=lambda each: each.due)


def _exam_passed_on(school: School, assignment: Assignment, since: datetime, taken: Sequence[Attempt]) -> date | None:
    exam = own_exams(school.catalogue).get(assignment.name)
    passes = (each for each in taken if each.real_pass and exam and exam.counts(each.edition))
    for attempt in (each for each in passes if each.status is not ExamStatus.UNSUPERVISED):
        if moment_of(attempt.heading.started) >= since or (assignment.accepts_earlier and attempt.status in IN_DATE):
            return attempt.day
    return None
