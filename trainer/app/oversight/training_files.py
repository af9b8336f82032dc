"""Reading trainees' files: one person's whole, who owes what by when, and the table tests."""

from collections.abc import Iterable

from trainer.app.certification import certificates
from trainer.app.course import assignments, standing
from trainer.app.course.progress import progress_of
from trainer.app.school import School
from trainer.records.log import attempts, figures
from trainer.records.school import audit_log, classes, file_entries
from trainer.reports.training_file import Debt, Tested, TrainingFile
from trainer.training.paper import Trainee, moment_of
from trainer.training.record.file_entries import latest_tests
from trainer.training.results.attempts import ExamStatus


def of_trainee(school: School, trainee: Trainee, *, guided: bool) -> TrainingFile:
    store, progress = school.store, progress_of(school, trainee, guided=guided)
    return TrainingFile(
        progress,
        file_entries.details(store, trainee),
        [group.name for group in classes.of_trainee(store, trainee)],
        {name: at.date() for name, at in reversed(figures.lesson_passes(store, trainee))},
        file_entries.of_trainee(store, trainee),
        [each for each in file_entries.every_one_of(store, trainee) if each.withdrawn],
        {each.heading.id for each in progress.record.attempts if certificates.is_signed(school, each)},
        audit_log.about(store, trainee)[::-1],
    )


def debts_of(school: School, people: Iterable[Trainee]) -> list[Debt]:
    """List what is assigned or required and not done, and the passes that have run out or soon will, by date."""
    store, found, candidates = school.store, [], attempts.candidates(school.store)
    may_owe = file_entries.identities_with_any(store) | candidates
    for group in (each for each in classes.every(store) if classes.required_from(store, each)):
        may_owe |= {each.identity for each in classes.members(store, group)}
    for trainee in (each for each in people if each.identity in may_owe):
        details, running_out = file_entries.details(store, trainee), set()
        for held in standing.of_trainee(school, trainee).exams if trainee.identity in candidates else ():
            if held.expires and held.status in (ExamStatus.EXPIRING, ExamStatus.EXPIRED):
                running_out.add(held.exam.name)
                found.append(Debt(trainee, details, held.exam.title, held.expires, held.status.value))
        for owed in assignments.owed_or_required(school, trainee):
            given = owed.assignment
            if not (owed.entry.is_requirement and given.name in running_out):
                found.append(Debt(trainee, details, given.title, owed.due, owed.status.value, given.reason))
    return sorted(found, key=lambda debt: debt.due)


def table_tests_of(school: School, people: Iterable[Trainee]) -> list[Tested]:
    """List every table test that was entered, the latest first."""
    with_any, found = file_entries.identities_with_any(school.store), []
    for trainee in (each for each in people if each.identity in with_any):
        entries = file_entries.of_trainee(school.store, trainee)
        standing_now = latest_tests(entries)
        for entry in entries:
            if test := entry.table_test:
                found.append(Tested(trainee, entry, test, standing_now[test.checklist] is test))
    return sorted(found, key=lambda each: moment_of(each.entry.at), reverse=True)
