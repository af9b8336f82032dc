"""Exam attempts by class, exam, trainee and dates, and who changed what."""

import re
from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from trainer.app import paging
from trainer.app.certification import certificates
from trainer.app.course import standing
from trainer.app.school import School
from trainer.base.dates import read_date
from trainer.base.errors import did_you_mean, quoted, require
from trainer.base.language import _
from trainer.base.words import slug
from trainer.catalogue.own_exams import is_own, own_exams
from trainer.records.log import attempts
from trainer.records.school import audit_log, classes, trainees
from trainer.records.school.audit_log import Change
from trainer.records.school.classes import Class
from trainer.reports.audit import Audited, attempt_rows, section_rows
from trainer.reports.spreadsheet import as_workbook
from trainer.training.paper import Trainee, moment_of
from trainer.training.results.attempts import Attempt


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
    school: School, people: Iterable[Trainee], groups: Sequence[Class] = (), with_deleted: bool = False
) -> list[Attempt]:
    """List these trainees' attempts, and any others that were taken in these classes, oldest first."""
    store = school.store
    school.settle_exams()
    candidates, own = attempts.candidates(store), {each.identity: each for each in people}
    taken_in = {attempt for group in groups for attempt in classes.attempts_in(store, group)}
    past = {each.identity: each for group in groups for each in classes.past_candidates(store, group)}
    found = [
        standing.where_taken(school, attempt)
        for identity, trainee in (past | own).items()
        if identity in candidates
        for attempt in standing.attempts_of(school, trainee)
        if identity in own or attempt.heading.id in taken_in
    ]
    found += [
        standing.judged(school, each) for each in attempts.erased(store) if with_deleted or each.heading.id in taken_in
    ]
    return sorted(found, key=_place)


def attempts_after(school: School, cursor: str, most: int) -> tuple[list[Attempt], str]:
    """List a page of the whole school's attempts, oldest first, and give the cursor of the next page, if there is one.

    A cursor is a place and not a count, so an attempt that arrives meanwhile makes no other repeat or go missing.
    """
    found = re.fullmatch(r"(-?[0-9]{1,12}\.[0-9]{1,20})_(.{1,100})", cursor)
    require(found or not cursor, _('That is no page of results. Use the path that "next" gives.'))
    after = (float(found[1]), found[2]) if found else (float("-inf"), "")
    identities = attempts.candidates_after(school.store, *after, most + 1)
    people = filter(None, (trainees.by_identity(school.store, each) for each in identities))
    later = [each for each in attempts_of(school, people, with_deleted=True) if _place(each) > after]
    return later[:most], "{:.6f}_{}".format(*_place(later[most - 1])) if later[most:] else ""


def _place(attempt: Attempt) -> tuple[float, str]:
    return moment_of(attempt.heading.started).timestamp(), attempt.heading.id


def attempts_in_class(school: School, group: Class) -> list[Attempt]:
    """List the attempts that were taken in a class, with any that its members took while they were in none."""
    every = attempts_of(school, classes.members(school.store, group), [group])
    return [each for each in every if group.id in (classes.of_attempt(school.store, each.heading.id) or [group.id])]


def narrowed(school: School, every: list[Attempt], exam: str, period: Period, who: str = "") -> list[Attempt]:
    """Filter attempts. An exam is found by its name at the time or by its edition. `who` is any name, or an id."""
    if name := slug(exam):
        own = own_exams(school.catalogue)
        known = {*own, *(each.heading.plan.name for each in every)}
        unknown = _("There is no exam called {name}.")
        require(name in known, unknown.format(name=quoted(exam)) + did_you_mean(name, known))
        ours = own.get(name)
        every = [each for each in every if each.heading.plan.name == name or (ours and ours.counts(each.edition))]
    former = audit_log.former_names(school.store)

    def names(attempt: Attempt) -> str:
        return (
            f"{attempt.holder} {attempt.taken_as} {former.get(attempt.holder.identity, '')}" if attempt.holder else ""
        )

    by_number = [each for each in every if each.heading.id == who.lower()]
    return [each for each in by_number or paging.searched(every, who, names) if period.holds(each.day)]


def in_detail(school: School, listed: Iterable[Attempt]) -> list[Audited]:
    found = []
    for attempt in listed:
        names = list(filter(None, classes.of_attempt(school.store, attempt.heading.id).values()))
        own, signed = is_own(school.catalogue, attempt.edition), certificates.is_signed(school, attempt)
        found.append(Audited(attempt, names, own, signed, attempts.sections_of(school.store, attempt)))
    return found


def workbook(audited: Sequence[Audited]) -> bytes:
    return as_workbook({"Attempts": attempt_rows(audited), "Sections": section_rows(audited)})


def every_change(school: School) -> list[Change]:
    return audit_log.every(school.store)


def changes_in(period: Period, among: Iterable[Change]) -> list[Change]:
    return [change for change in among if period.holds(moment_of(change.at).date())]
