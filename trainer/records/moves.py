"""What an import would do that someone must first confirm: move a pass, or make one person of two."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from trainer.records import attempts, renaming, trainees
from trainer.records.store import Store
from trainer.training.paper import Name, Paper, Trainee, moment_of, name_key


class MovedPass(NamedTuple):
    title: str
    day: date
    taken_as: Name | None
    """None if the file is from 1.0.0, which kept only the latest name."""
    to: Name


class Joining(NamedTuple):
    first: Name
    second: Name


class TrustedKey(NamedTuple):
    issuer: str


Concern = MovedPass | Joining | TrustedKey


class Arrival(NamedTuple):
    """A row of the trainees' table that an import touched."""

    before: Trainee | None
    after: Trainee
    new_passes: list[Paper]


def concerns_of(store: Store, arrivals: Mapping[str, Arrival]) -> list[Concern]:
    """Call once the import has been applied, and before it is committed. `arrivals` are by row."""
    found: list[Concern] = []
    for arrival in arrivals.values():
        others = [
            arrivals.get(row.id, Arrival(row, row, []))
            for row in trainees.rows_of(store, arrival.after.identity)
            if row.id != arrival.after.id
        ]
        found += _passes_on_record(store, arrival)
        found += _new_passes(store, arrival, others)
        found += _joinings(arrival, others)
    return list(dict.fromkeys(found))


def remember_confirmed(store: Store, arrivals: Mapping[str, Arrival]) -> None:
    for before, after, new_passes in arrivals.values():
        for name in [*(paper.candidate for paper in new_passes), *([before.called] if before else [])]:
            renaming.vouch_for(store, after, name.identity)


def _passes_on_record(store: Store, arrival: Arrival) -> Iterator[MovedPass]:
    before, after, new_passes = arrival
    if before and before.identity != after.identity:
        own = {drill for (drill,) in store.rows("SELECT id FROM drills WHERE trainee = ?", after.id)}
        own -= {paper.heading.id for paper in new_passes}
        for attempt in attempts.of_trainee(store, after):
            if attempt.real_pass and attempt.heading.id in own:
                yield MovedPass(attempt.title, attempt.day, attempt.taken_as, after.called)


def _new_passes(store: Store, arrival: Arrival, others: Sequence[Arrival]) -> Iterator[MovedPass]:
    row, joins_someone = arrival.after, any(other.before for other in others)
    for paper in arrival.new_passes:
        taken_as, started = paper.candidate, moment_of(paper.heading.started)
        other_name = joins_someone and name_key(taken_as.name) != name_key(row.name)
        if taken_as.identity != row.identity or other_name:
            if not renaming.is_vouched_for(store, row, taken_as.identity):
                yield MovedPass(paper.plan.title, started.date(), taken_as, row.called)
        elif joins_someone and paper.format == 1 and trainees.renamed_at(paper.trainee) > started.timestamp():
            yield MovedPass(paper.plan.title, started.date(), None, row.called)


def _joinings(arrival: Arrival, others: Sequence[Arrival]) -> Iterator[Joining]:
    """Two who were apart on record, or two names that come to share a staff number."""
    for other in others:
        first, second = (each.before or each.after for each in (arrival, other))
        on_record = arrival.before and other.before
        if on_record:
            one_name = name_key(arrival.after.name) == name_key(other.after.name)
            joined = first.identity != second.identity or (one_name and name_key(first.name) != name_key(second.name))
        else:
            joined = name_key(arrival.after.name) != name_key(other.after.name)
        if joined:
            yield Joining(*sorted((first.called, second.called), key=str))
