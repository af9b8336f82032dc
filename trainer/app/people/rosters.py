"""Enrolling from a roster: first what it would do, and then all of it or none."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from types import MappingProxyType
from typing import NamedTuple

from trainer.app.people import classes, corrections, people
from trainer.app.people.roster_files import Entry, Roster
from trainer.app.school import School
from trainer.base.errors import Ambiguous, TrainerError
from trainer.base.language import N_, _
from trainer.base.words import UNPRINTABLE, either, series
from trainer.files.sheets import Choices, Problem, Sheet
from trainer.records.log import attempts
from trainer.records.school import file_entries, trainees
from trainer.records.school.classes import Class
from trainer.training.paper import LONGEST_NAME, Name, Trainee, clean_name, name_key

MayEnrol = Callable[[Trainee], bool]


class Step(StrEnum):
    ADDED = "added"
    JOINED = "joined"
    NUMBERED = "numbered"
    RENAMED = "renamed"
    UNCHANGED = "unchanged"
    LEFT = "left"


STEPS = {
    Step.ADDED: N_("new"),
    Step.JOINED: N_("on record, and joins the class"),
    Step.NUMBERED: N_("in the class, and gets this staff number"),
    Step.RENAMED: N_("has changed name"),
    Step.UNCHANGED: N_("enrolled already"),
    Step.LEFT: N_("archived as a leaver, and stays so"),
}


class Enrolment(NamedTuple):
    entry: Entry
    step: Step
    known: Trainee | None

    @property
    def called(self) -> Name:
        """As they will be on record."""
        return self.known.called if self.known and self.step not in (Step.NUMBERED, Step.RENAMED) else self.entry.called


class Preview(NamedTuple):
    roster: Roster
    enrolments: list[Enrolment]
    faults: list[Problem]
    unlisted: list[Trainee]
    """In the class, and not in the file."""
    keepable: Mapping[str, bool] = MappingProxyType({})
    """The headings of the other columns, and whether each is being kept already."""

    @property
    def renamed(self) -> list[Enrolment]:
        return [each for each in self.enrolments if each.step is Step.RENAMED]

    @property
    def counts(self) -> dict[Step, int]:
        counts = Counter(each.step for each in self.enrolments)
        return {step: counts[step] for step in Step}

    @property
    def changes_something(self) -> bool:
        return any(each.step not in (Step.UNCHANGED, Step.LEFT) for each in self.enrolments)


def of_one(name: str, staff: str) -> Roster:
    return Roster([Entry(0, Name(*(" ".join(each.split()) for each in (name, staff))))], Sheet({}, Choices()))


def notes_on(found: Preview) -> Iterator[str]:
    if found.roster.sheet.place_of("staff") is None:
        yield _("No column of staff numbers was found.")
    joiners = [str(each.called) for each in found.enrolments if each.step in (Step.ADDED, Step.JOINED)]
    if joiners and found.counts[Step.UNCHANGED]:  # in a class's first roster, that would be everyone
        yield _("Joining the class: {names}.").format(names=series(joiners))
    for each in found.renamed:
        yield _("{name} will be renamed {new}.").format(name=each.known, new=each.called.name)
    if found.renamed:
        yield _("Exam passes go with a renamed record, so check that each is the same person.")
    if found.unlisted:
        yield _("In the class, and not in the file: {names}.").format(names=series(map(str, found.unlisted)))


def preview(school: School, roster: Roster, group: Class | None, may_enrol: MayEnrol = lambda trainee: True) -> Preview:
    """Say what enrolling would do. Rows are matched with the records once the encoding and the columns are settled."""
    if roster.sheet.file_problems:
        return Preview(roster, [], roster.sheet.problems, [])
    members = classes.members(school, group) if group else []
    matcher = _Matcher(school, {each.identity for each in members} if group else None, may_enrol)
    entries, faults = _without_repeats(roster.entries)
    enrolments: list[Enrolment] = []
    rows: dict[str, int] = {}
    for entry in entries:
        try:
            enrolment = matcher.match(entry)
        except TrainerError as error:
            faults.append(_fault(entry.row, str(error)))
            continue
        if enrolment.known and (first := rows.setdefault(enrolment.known.identity, entry.row)) != entry.row:
            both = _("This row and row {number} could both be {name}, who is on record.")
            faults.append(_fault(entry.row, both.format(number=first, name=enrolment.known)))
        enrolments.append(enrolment)
    unlisted = [
        each for each in people.present(school, members) if not (each.identity in rows or roster.leaves_out(each))
    ]
    kept = file_entries.values_by_heading(school.store)
    keepable = {heading: heading in kept for heading in _other_columns(roster.sheet)}
    problems = sorted(roster.sheet.problems + faults, key=lambda fault: fault.row)
    return Preview(roster, enrolments, problems, unlisted, keepable)


def enrol(
    school: School,
    roster: Roster,
    group: Class | None,
    may_enrol: MayEnrol = lambda trainee: True,
    keep: Collection[str] = (),
    archive_unlisted: bool = False,
) -> Preview:
    """Enrol, rename, and keep the columns with these headings. Nothing is changed if the result has faults."""
    store = school.store_to_write()
    with store.writing():
        done = preview(school, roster, group, may_enrol)
        if done.faults:
            return done
        group, lines = group and classes.keep(school, group), {line.number: line for line in roster.sheet.taken}
        columns = {heading: place for heading, place in _other_columns(roster.sheet).items() if heading in keep}
        for entry, step, known in done.enrolments:
            listed = people.newcomer(school, entry.called.name, entry.called.staff)
            if known and step in (Step.NUMBERED, Step.RENAMED):
                corrections.rename(school, known, listed)
            trainee = people.as_now(school, known) if known else trainees.enrol(store, listed)
            if group and step not in (Step.UNCHANGED, Step.LEFT):
                classes.add_member(school, group.id, trainee)
            details = {heading: _detail(lines[entry.row].at(place)) for heading, place in columns.items()}
            file_entries.set_details(store, trainee, details)
        for leaver in done.unlisted if archive_unlisted else ():
            corrections.set_left(school, leaver, left=True)
    return done


def _fault(row: int, message: str) -> Problem:
    return Problem(message, "row" if row else "", row)


def _without_repeats(entries: Iterable[Entry]) -> tuple[list[Entry], list[Problem]]:
    """One name with one number, twice, is one person. Without a number it might be two."""
    first: dict[str, Entry] = {}
    faults = []
    for entry in entries:
        earlier = first.setdefault(entry.called.identity, entry)
        if earlier is entry:
            continue
        if not entry.called.staff:
            fault = _("{name} is also in row {number}. Remove one row, or give each a staff number.")
        elif not _same_name(earlier.called.name, entry.called.name):
            fault = _("Staff number {staff} is also in row {number}, for {name}.")
        else:
            continue
        faults.append(
            _fault(entry.row, fault.format(name=earlier.called.name, staff=entry.called.staff, number=earlier.row))
        )
    numbered = {name_key(entry.called.name): entry for entry in first.values() if entry.called.staff}
    for entry in first.values():
        if not entry.called.staff and (twin := numbered.get(name_key(entry.called.name))):
            fault = _("{name} is also in row {number}. Remove one row, or give each a staff number.")
            faults.append(_fault(entry.row, fault.format(name=entry.called.name, number=twin.row)))
    return list(first.values()), faults


def _same_name(first: str, second: str) -> bool:
    """With its parts in any order."""
    parts = [sorted(map(name_key, name.replace(",", " ").split())) for name in (first, second)]
    return name_key(first) == name_key(second) or parts[0] == parts[1]


def _share_a_name(first: str, second: str) -> bool:
    """Whether one could be the other after a marriage. With nothing in common, a mistyped number is likelier."""
    parts = [{name_key(part) for part in re.split("[ ,-]+", name) if len(part) > 1} for name in (first, second)]
    return bool(parts[0] & parts[1])


def _other_columns(sheet: Sheet) -> dict[str, int]:
    """Give the place of each column that is neither a name nor the staff number, by its heading."""
    return {_detail(each.heading): each.place for each in sheet.columns if _detail(each.heading) and not each.is_read}


def _detail(cell: str) -> str:
    text = " ".join(UNPRINTABLE.sub(" ", cell).split())[:LONGEST_NAME]
    return clean_name(text) if name_key(text) else ""


class _Matcher:
    """Says who on record a row is. `members` are the identities in the class, or None if there is no class."""

    def __init__(self, school: School, members: set[str] | None, may_enrol: MayEnrol) -> None:
        self._school, self._members, self._may_enrol = school, members, may_enrol
        self._by_name: dict[str, list[Trainee]] = defaultdict(list)
        for trainee in people.everyone(school):
            self._by_name[name_key(trainee.name)].append(trainee)

    def match(self, entry: Entry) -> Enrolment:
        called, namesakes = entry.called, self._by_name[name_key(entry.called.name)]
        known = self._by_number(called, namesakes) if called.staff else self._by_name_alone(called, namesakes)
        if known is None:
            return Enrolment(entry, Step.ADDED, None)
        self._require_ours([known], called)
        if people.has_left(self._school, known):
            return Enrolment(entry, Step.LEFT, known)
        if called.staff and not known.staff:
            return Enrolment(entry, Step.NUMBERED, known)
        if not _same_name(known.name, called.name):
            return Enrolment(entry, Step.RENAMED, known)
        is_in = self._members is None or known.identity in self._members
        return Enrolment(entry, Step.UNCHANGED if is_in else Step.JOINED, known)

    def _require_ours(self, people_meant: Sequence[Trainee], called: Name) -> None:
        """Before a message names any of them."""
        if not all(map(self._may_enrol, people_meant)):
            raise TrainerError(_("{name} is in another instructor's class. Ask an administrator.").format(name=called))

    def _by_name_alone(self, called: Name, namesakes: Sequence[Trainee]) -> Trainee | None:
        if len(namesakes) > 1:
            self._require_ours(namesakes, called)
            several = _("This could be {names}. Add the staff number.")
            raise Ambiguous(several.format(names=either(map(str, namesakes))))
        return namesakes[0] if namesakes else None

    def _by_number(self, called: Name, namesakes: Sequence[Trainee]) -> Trainee | None:
        store = self._school.store
        if holders := trainees.rows_of(store, called.identity):
            for holder in holders:
                if _same_name(holder.name, called.name):
                    return holder
            self._require_ours(holders, called)
            if len({name_key(each.name) for each in holders}) == 1 and _share_a_name(holders[0].name, called.name):
                return holders[0]
            taken = _("Staff number {staff} belongs to {holder}, not {name}. Correct the file, or rename them.")
            raise TrainerError(taken.format(staff=called.staff, holder=holders[0].name, name=called.name))
        for namesake in namesakes:
            if namesake.staff and namesake.staff.lstrip("0") == called.staff.lstrip("0"):
                self._require_ours([namesake], called)
                zeros = _("{name} is on record, and this row says {staff}. Has a spreadsheet dropped the zeros?")
                raise Ambiguous(zeros.format(name=namesake, staff=called.staff))
        unnumbered = next((each for each in namesakes if not each.staff), None)
        if unnumbered and (
            unnumbered.identity not in (self._members or ())
            or any(each.real_pass for each in attempts.under_own_name(store, unnumbered))
        ):
            unsure = _("{name} is on record without a staff number. Give them theirs by renaming them, and try again.")
            raise Ambiguous(unsure.format(name=unnumbered))
        return unnumbered
