"""Exam attempts by class, exam, trainee and dates, and who changed what."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from trainer.app.certification import certificates
from trainer.app.people import classes
from trainer.app.school import School
from trainer.base.dates import read_date
from trainer.base.errors import did_you_mean, quoted, require
from trainer.base.language import _
from trainer.base.words import slug
from trainer.catalogue.own_exams import is_own, own_exams
from trainer.records.log import attempts, papers
from trainer.records.school import audit_log
from trainer.records.school.audit_log import Change
from trainer.reports.audit import Audited, attempt_rows, section_rows
from trainer.reports.spreadsheet import as_workbook
from trainer.training.attempts import Attempt
from trainer.training.paper import Trainee, moment_of


class Period(NamedTuple):
    first: date = date.min
    last: date = date.max

    @classmethod
    def typed(cls, first: str, last: str) -> "Period":
        period = cls(read_date(first) if first else date.min, read_date(last) if last else date.max)
        backwards = _("The first day, {first}, is after the last, {last}.")
        require(period.first <= period.last, backwards.format(**period._asdict()))
        return period

    def holds(self, day: date) -> bool:
        return self.first <= day <= self.last


def attempts_of(
    school: School, people: Iterable[Trainee], exam: str, period: Period, with_deleted: bool
) -> list[Attempt]:
    """List these trainees' attempts, oldest first. An exam is found by its name at the time, or by its edition."""
    store = school.store
    school.settle_exams()
    candidates = attempts.candidates(store)
    examined = [trainee for trainee in people if trainee.identity in candidates]
    every = [each for trainee in examined for each in attempts.of_trainee(store, trainee)]
    every += attempts.erased(store) if with_deleted else []
    if name := slug(exam):
        own = own_exams(school.catalogue)
        known = {*own, *(each.heading.plan.name for each in every)}
        unknown = _("There is no exam called {name}.")
        require(name in known, unknown.format(name=quoted(exam)) + did_you_mean(name, known))
        ours = own.get(name)
        every = [each for each in every if each.heading.plan.name == name or (ours and ours.counts(each.edition))]
    chosen = (each for each in every if period.holds(each.day))
    return sorted(chosen, key=lambda attempt: (moment_of(attempt.heading.started), attempt.heading.id))


def in_detail(school: School, listed: Iterable[Attempt]) -> list[Audited]:
    found = []
    for attempt in listed:
        holder = papers.owner_of(school.store, attempt.heading.id)
        names = [group.name for group in classes.of_trainee(school, holder)] if holder else []
        own, signed = is_own(school.catalogue, attempt.edition), certificates.is_signed(school, attempt)
        found.append(Audited(attempt, names, own, signed, attempts.sections_of(school.store, attempt)))
    return found


def workbook(audited: Sequence[Audited]) -> bytes:
    return as_workbook({"Attempts": attempt_rows(audited), "Sections": section_rows(audited)})


def every_change(school: School) -> list[Change]:
    return audit_log.every(school.store)


def changes_in(period: Period, among: Iterable[Change]) -> list[Change]:
    return [change for change in among if period.holds(moment_of(change.at).date())]
