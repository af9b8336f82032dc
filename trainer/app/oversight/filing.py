"""Putting assignments, table tests and classroom hours in trainees' files.

A `form` is the id of one copy of a page's form, so that sending it twice adds nothing.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from trainer.app import audit_log
from trainer.app.course import assignments, course
from trainer.app.refusals import NotFound
from trainer.app.school import School
from trainer.base.dates import read_date, shown_date
from trainer.base.errors import did_you_mean, quoted, require
from trainer.base.language import _
from trainer.base.words import UNPRINTABLE, slug, tidy
from trainer.catalogue.index import FileKind, name_of
from trainer.catalogue.loaded import Checklist
from trainer.game.codec import fingerprint
from trainer.records.db.store import Store
from trainer.records.school import file_entries, trainees
from trainer.records.school.audit_log import Action
from trainer.training.paper import Trainee, moment_of, stamp
from trainer.training.record.file_entries import (
    MOST_MINUTES,
    Assignment,
    Check,
    Entry,
    Hours,
    Owed,
    TableTest,
    latest_tests,
)
from trainer.training.record.progress import Unit

LONGEST_NOTE = 1000
_MOST_YEARS_AHEAD = 10
new_form = trainees.new_id


class Batch(NamedTuple):
    """An assignment or hours, as given to several trainees at once."""

    entry: Entry
    people: list[Trainee]
    owed: list[Owed]


def units_on_offer(school: School) -> dict[str, Unit]:
    """List every lesson and exam of the school's, by name, those of its usual course first."""
    catalogue, index = school.catalogue, school.catalogue.index
    in_order = [
        each.path
        for kind in (FileKind.LESSON, FileKind.EXAM)
        for each in course.plans_of_kind(school, kind, catalogue.course.units)
    ]
    others = index.of_kind(index.own + index.shipped, FileKind.LESSON, FileKind.EXAM)
    units: dict[str, Unit] = {}
    for path in (*in_order, *others):
        units.setdefault(name_of(path), catalogue.unit_at(path))
    return units


def unit_named(school: School, name: str) -> Unit:
    units = units_on_offer(school)
    if slug(name) not in units:
        raise NotFound(
            _("There is no lesson or exam called {name}.").format(name=quoted(name)) + did_you_mean(name, units)
        )
    return units[slug(name)]


def day_ahead(school: School, typed: str) -> date:
    day = read_date(typed)
    require(day >= school.today, _("{day} is in the past.").format(day=shown_date(day)))
    too_far = _("{day} is over {years} years away. Check the year.").format(
        day=shown_date(day), years=_MOST_YEARS_AHEAD
    )
    require(day.year <= school.today.year + _MOST_YEARS_AHEAD, too_far)
    return day


def day_taught(school: School, typed: str) -> date:
    day = read_date(typed)
    require(day <= school.today, _("{day} has not come yet.").format(day=shown_date(day)))
    return day


def minutes_in(hours: str) -> int:
    """Read hours written as 1.5, 1,5 or 1:30."""
    found = re.fullmatch("([0-9]{1,2})(?:[.,]([0-9]{1,2})|:([0-5][0-9]))?", tidy(hours))
    minutes = round(Fraction(f"{found[1]}.{found[2] or 0}") * 60) + int(found[3] or 0) if found else 0
    require(0 < minutes <= MOST_MINUTES, _("Give the hours as a number up to 24, such as 1.5."))
    return minutes


def note(typed: str) -> str:
    text = " ".join(typed.split())
    fits = len(text) <= LONGEST_NOTE and not UNPRINTABLE.search(text)
    require(fits, _("Use at most {most:,} characters, and no control characters.").format(most=LONGEST_NOTE))
    return text


def assign(school: School, people: Sequence[Trainee], assignment: Assignment, form: str = "") -> None:
    """Give an assignment. It takes the place of one for the same unit that a trainee still owes, to move its date."""
    entry, store = replace(_entry(school, _batch(form, assignment)), assignment=assignment), school.store_to_write()
    with store.writing():
        for trainee in _lacking(school, people, entry, Action.ASSIGNED):
            owed = assignments.still_owed(school, trainee)
            replaced = [each.entry for each in owed if each.assignment.name == assignment.name]
            for each in replaced:
                file_entries.withdraw_batch(store, trainee, each.batch)
            first_given = min((each.counts_from for each in replaced), key=moment_of, default="")
            _add(store, trainee, replace(entry, first_given=first_given))


def log_hours(school: School, people: Sequence[Trainee], hours: Hours, form: str = "") -> None:
    entry, store = replace(_entry(school, _batch(form, hours)), hours=hours), school.store_to_write()
    with store.writing():
        for trainee in _lacking(school, people, entry, Action.LOGGED_HOURS):
            others = [each.hours for each in file_entries.of_trainee(store, trainee)]
            logged = _("{name} has these hours on record already. Give a second session another topic.")
            require(hours not in others, logged.format(name=trainee))
            minutes = hours.minutes + sum(each.minutes for each in others if each and each.day == hours.day)
            require(minutes <= MOST_MINUTES, _("{name} would have over 24 hours on that day.").format(name=trainee))
            _add(store, trainee, entry)


def checks_of(checklist: Checklist, ticked: Collection[str]) -> tuple[Check, ...]:
    return tuple(Check(words, str(place) in ticked) for place, words in enumerate(checklist.checks))


def sign_off(school: School, trainee: Trainee, test: TableTest) -> None:
    """Enter a table test, unless it is the one that was entered last, today.

    Nothing changes or removes one: a later entry for the same checklist stands in its place.
    """
    store, entry = school.store, replace(_entry(school, trainees.new_id()), table_test=test)
    with store.writing():
        today = (each for each in file_entries.of_trainee(store, trainee) if each.day == entry.day)
        if latest_tests(today).get(test.checklist) != test:
            _add(store, trainee, entry)
            audit_log.note(school, Action.TESTED, trainee, test.title)


def batches_of(school: School, people: Sequence[Trainee]) -> list[Batch]:
    """List the assignments and hours that any of these trainees has, the latest first."""
    with_any, found = file_entries.identities_with_any(school.store), dict[str, Batch]()
    for trainee in (each for each in people if each.identity in with_any):
        for entry in (each for each in file_entries.of_trainee(school.store, trainee) if not each.table_test):
            found.setdefault(entry.batch, Batch(entry, [], [])).people.append(trainee)
        for owed in assignments.of_trainee(school, trainee):
            found[owed.entry.batch].owed.append(owed)
    return sorted(found.values(), key=lambda batch: batch.entry.at, reverse=True)


def withdraw(school: School, people: Sequence[Trainee], batch: str) -> None:
    """Take an assignment or hours back from these trainees."""
    store = school.store
    with store.writing():
        held = [entry for trainee in people if (entry := file_entries.withdraw_batch(store, trainee, batch))]
        if held:
            audit_log.note(school, Action.WITHDREW, held[0].title, str(len(held)))


def _batch(form: str, content: Assignment | Hours) -> str:
    """Name one sending of a form. Someone who goes Back, changes it and sends it again makes another."""
    return fingerprint([form or new_form(), fingerprint(content)])[:32]


def _entry(school: School, batch: str) -> Entry:
    return Entry("", batch, stamp(school.clock.now()), audit_log.actor_of(school).name)


def _lacking(school: School, people: Sequence[Trainee], entry: Entry, action: Action) -> list[Trainee]:
    """Find who does not have this entry yet, and note in the audit that they get it."""
    require(people, _("Tick at least one trainee."))
    new = [each for each in people if not file_entries.has_batch(school.store, each, entry.batch)]
    if new:
        audit_log.note(school, action, entry.title, str(len(new)))
    return new


def _add(store: Store, trainee: Trainee, entry: Entry) -> None:
    file_entries.add(store, trainees.enrol(store, trainee), replace(entry, id=trainees.new_id()))
