"""What someone must confirm before an import does it: move a pass, make one person of two, or alter a file."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from difflib import SequenceMatcher
from typing import NamedTuple

from trainer.records.db.store import Store
from trainer.records.log import attempts, renaming
from trainer.records.school import trainees
from trainer.training.paper import Name, Paper, Trainee, moment_of, name_key

_ALIKE = 0.6  # the share of letters that two spellings of one name have in common


class MovedPass(NamedTuple):
    title: str
    day: date
    taken_as: Name | None
    """None if the file is in format 1, which kept only the latest name."""
    to: Name


class Joining(NamedTuple):
    first: Name
    second: Name


class TrustedKey(NamedTuple):
    issuer: str


class Revoking(NamedTuple):
    title: str
    holder: Name


class NewTableTest(NamedTuple):
    title: str
    day: date
    passed: bool
    holder: Name


class Withdrawal(NamedTuple):
    title: str
    holder: Name


Concern = MovedPass | Joining | TrustedKey | Revoking | NewTableTest | Withdrawal


class Arrival(NamedTuple):
    """A row of the trainees' table that an import touched."""

    before: Trainee | None
    after: Trainee
    new_passes: list[Paper]


def concerns_of(store: Store, arrivals: Mapping[str, Arrival]) -> list[Concern]:
    """List what needs confirming. Call after applying the import and before the commit. `arrivals` are by row."""
    found: list[Concern] = []
    for arrival in arrivals.values():
        rows = trainees.rows_of(store, arrival.after.identity)
        others = [arrivals.get(row.id, Arrival(row, row, [])) for row in rows if row.id != arrival.after.id]
        found += _passes_on_record(store, arrival)
        found += _new_passes(store, arrival, others)
        found += _passes_joined(store, arrival, others)
        found += _joinings(arrival, others)
    return list(dict.fromkeys(found))


def remember_confirmed(store: Store, arrivals: Mapping[str, Arrival]) -> None:
    for before, after, new_passes in arrivals.values():
        for name in [*(paper.candidate for paper in new_passes), *([before.called] if before else [])]:
            renaming.vouch_for(store, after, name)


def _is_respelling(first: Name, second: Name) -> bool:
    """Check for the same staff number, and a name with a letter corrected or a part added."""
    shorter, longer = sorted((name_key(first.name), name_key(second.name)), key=len)
    alike = shorter in longer or SequenceMatcher(None, shorter, longer).ratio() >= _ALIKE
    return first.identity == second.identity and alike


def _held_passes(store: Store, arrival: Arrival) -> list[MovedPass]:
    """List the passes that this row had before the import."""
    row = arrival.after
    own = {drill for (drill,) in store.rows("SELECT id FROM drills WHERE trainee = ?", row.id)}
    own -= {paper.heading.id for paper in arrival.new_passes}
    passes = [each for each in attempts.of_trainee(store, row) if each.real_pass and each.heading.id in own]
    return [MovedPass(each.title, each.day, each.taken_as, row.called) for each in passes]


def _passes_on_record(store: Store, arrival: Arrival) -> list[MovedPass]:
    renamed = arrival.before and not _is_respelling(arrival.before.called, arrival.after.called)
    return _held_passes(store, arrival) if renamed else []


def _passes_joined(store: Store, arrival: Arrival, others: Sequence[Arrival]) -> Iterator[MovedPass]:
    """List passes whose new name passed for a respelling, until someone else turned up with that name."""
    for other in others if arrival.before is None else ():
        for held in _held_passes(store, other):
            respelt = held.taken_as and name_key(held.taken_as.name) != name_key(other.after.name)
            if held.taken_as and respelt and not renaming.is_vouched_for(store, other.after, held.taken_as):
                yield held


def _new_passes(store: Store, arrival: Arrival, others: Sequence[Arrival]) -> Iterator[MovedPass]:
    row, joins_someone = arrival.after, any(other.before for other in others)
    for paper in arrival.new_passes:
        taken_as, started = paper.candidate, moment_of(paper.heading.started)
        other_name = joins_someone and name_key(taken_as.name) != name_key(row.name)
        if other_name or not _is_respelling(taken_as, row.called):
            if not renaming.is_vouched_for(store, row, taken_as):
                yield MovedPass(paper.plan.title, started.date(), taken_as, row.called)
        elif joins_someone and paper.format == 1 and trainees.renamed_at(paper.trainee) > started.timestamp():
            yield MovedPass(paper.plan.title, started.date(), None, row.called)


def _joinings(arrival: Arrival, others: Sequence[Arrival]) -> Iterator[Joining]:
    """List the pairs that become one: two who were apart on record, or two names that come to share a number."""
    for other in others:
        first, second = (each.before or each.after for each in (arrival, other))
        if arrival.before and other.before:
            one_name = name_key(arrival.after.name) == name_key(other.after.name)
            joined = first.identity != second.identity or (one_name and name_key(first.name) != name_key(second.name))
        else:
            joined = name_key(arrival.after.name) != name_key(other.after.name)
        if joined:
            yield Joining(*sorted((first.called, second.called), key=str))
