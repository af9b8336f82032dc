"""How a trainee's assignments stand."""

from collections.abc import Sequence
from datetime import date, datetime

from trainer.app.course import standing
from trainer.app.school import School
from trainer.catalogue.own_exams import own_exams
from trainer.records.log import figures
from trainer.records.school import file_entries
from trainer.training.paper import Trainee, moment_of
from trainer.training.record.file_entries import Assignment, Owed, Status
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


def _exam_passed_on(school: School, assignment: Assignment, since: datetime, taken: Sequence[Attempt]) -> date | None:
    exam = own_exams(school.catalogue).get(assignment.name)
    passes = (each for each in taken if each.real_pass and exam and exam.counts(each.edition))
    for attempt in (each for each in passes if each.status is not ExamStatus.UNSUPERVISED):
        if moment_of(attempt.heading.started) >= since or (assignment.accepts_earlier and attempt.status in IN_DATE):
            return attempt.day
    return None
