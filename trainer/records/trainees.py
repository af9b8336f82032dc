"""Who is on record: finding, adding, renaming, merging and deleting trainees.

Each machine gives a trainee an id of its own, and each id has a row here with the latest name known for it.
The rows that share an identity are one person. So joining never depends on the order of imports, a merge is
only a rename, and correcting a mistyped staff number parts two people again.
"""

import os
from collections.abc import Iterable
from dataclasses import astuple, replace
from datetime import datetime, timedelta

from trainer.codec import fingerprint
from trainer.errors import TrainerError, require
from trainer.records import cache
from trainer.records.store import Store
from trainer.training.paper import Paper, Trainee, clean_name, format_1_key, identity_of, moment_of, name_key, stamp

_COLUMNS = "id, name, created, staff, renamed"


def new_id() -> str:
    return os.urandom(8).hex()


def newcomer(name: str, staff: str, now: datetime) -> Trainee:
    """Not on record until a drill begins."""
    return Trainee(new_id(), clean_name(name), stamp(now), staff and clean_name(staff, "A staff number"))


def everyone(store: Store) -> list[Trainee]:
    people = {each.identity: each for each in reversed(_rows(store, "1"))}
    return sorted(people.values(), key=lambda trainee: (name_key(trainee.name), trainee.staff))


def by_id(store: Store, trainee: str) -> Trainee | None:
    return next(iter(_rows(store, "id = ?", trainee)), None)


def by_identity(store: Store, identity: str) -> Trainee | None:
    return next(iter(_rows(store, "identity = ?", identity)), None)


def find(store: Store, name: str, staff: str) -> Trainee | None:
    """Whom a user means. A name alone is enough while only one person has it."""
    name, staff = name and clean_name(name), staff and clean_name(staff, "A staff number")
    rows = _rows(store, "identity = ?", identity_of(name, staff))
    # Of two people joined by a mistyped number, each goes on under their own row, so they can still be parted.
    named = [each for each in rows or ([] if staff else _rows(store, "1")) if name_key(each.name) == name_key(name)]
    if rows and name and not named:
        raise TrainerError(f"Staff number {staff} belongs to {rows[0].name}, not {name}. Check the number and name.")
    namesakes = sorted({each.identity: str(each) for each in named}.values())
    require(len(namesakes) < 2, f"There is more than one {name}: {', '.join(namesakes)}. Add --id.")
    return next(iter(named or rows), None)


def namesakes(store: Store, name: str) -> list[Trainee]:
    """Every row with this name, whatever its staff number."""
    ids = [trainee for trainee, each in store.rows("SELECT id, name FROM trainees") if name_key(each) == name_key(name)]
    return [trainee for each in ids for trainee in _rows(store, "id = ?", each)]


def enrol(store: Store, trainee: Trainee) -> Trainee:
    """The one on record, added if need be. Call inside `writing`."""
    return by_id(store, trainee.id) or by_identity(store, trainee.identity) or _save(store, trainee)


def admit(store: Store, incoming: Trainee) -> Trainee:
    """Takes in a trainee from an export, unless a later name is known for their id. Call inside `writing`."""
    known = by_id(store, incoming.id)
    if known is None or _renamed_at(incoming) > _renamed_at(known):
        return _save(store, incoming)
    same_age = _renamed_at(incoming) == _renamed_at(known)
    require(known == incoming or not same_age, f"Its trainee {incoming} contradicts {known}, who has the same id.")
    return known


def chosen_table(store: Store, trainee: Trainee) -> str:
    return store.rows("SELECT max(chosen_table) FROM trainees WHERE identity = ?", trainee.identity)[0][0] or ""


def choose_table(store: Store, trainee: Trainee, table: str) -> None:
    with store.writing():
        store.rows("UPDATE trainees SET chosen_table = ? WHERE identity = ?", table, enrol(store, trainee).identity)


def rename(store: Store, trainee: Trainee, to: Trainee, now: datetime) -> None:
    with store.writing():
        twin = to.identity != trainee.identity and by_identity(store, to.identity)
        require(not twin, f'{twin} is on record already. If it is one person, use "merge".')
        _call_them(store, [trainee], to, now)


def merge(store: Store, double: Trainee, kept: Trainee, now: datetime) -> None:
    with store.writing():
        _call_them(store, [double, kept], replace(kept, staff=kept.staff or double.staff), now)


def delete(store: Store, trainee: Trainee, now: datetime) -> None:
    with store.writing():
        identity = trainee.identity
        ids = store.rows("SELECT id FROM owned WHERE identity = ?", identity)
        ids += store.rows("SELECT id FROM trainees WHERE identity = ?", identity)
        marks = [identity, *(row[0] for row in ids)]
        store.many("REPLACE INTO forgotten VALUES (?, ?)", [(fingerprint(mark), stamp(now)) for mark in marks])
        for table in ("answers", "endings", "uncounted", "drill_states"):
            store.rows(f"DELETE FROM {table} WHERE drill IN (SELECT ref FROM owned WHERE identity = ?)", identity)
        for table in ("drills", "invites", "tokens", "passwords", "members"):
            store.rows(f"DELETE FROM {table} WHERE trainee IN (SELECT id FROM trainees WHERE identity = ?)", identity)
        store.rows("DELETE FROM trainees WHERE identity = ?", identity)
        cache.rebuild(store, identity)


def was_deleted(store: Store, paper: Paper) -> bool:
    """A drill that was deleted, or that a deleted trainee began before the deletion."""

    def deleted_at(mark: str) -> list[datetime]:
        return [moment_of(row[0]) for row in store.rows("SELECT at FROM forgotten WHERE hash = ?", fingerprint(mark))]

    deletions = [at for mark in _marks_of(paper.trainee) for at in deleted_at(mark)]
    return bool(deleted_at(paper.heading.id)) or any(moment_of(paper.heading.started) <= at for at in deletions)


def undelete(store: Store, paper: Paper) -> None:
    for mark in (paper.heading.id, *_marks_of(paper.trainee)):
        store.rows("DELETE FROM forgotten WHERE hash = ?", fingerprint(mark))


def deletions(store: Store) -> list[tuple[str, str]]:
    """The hash of each thing that was deleted, and when."""
    return [(digest, at) for digest, at in store.rows("SELECT hash, at FROM forgotten ORDER BY hash")]


def restore_deletion(store: Store, digest: str, at: str) -> None:
    store.rows("INSERT INTO forgotten (hash, at) VALUES (?, ?) ON CONFLICT DO NOTHING", digest, at)


def _marks_of(trainee: Trainee) -> set[str]:
    return {trainee.id, trainee.identity, identity_of(trainee.name, trainee.staff, format_1_key)}


def _rows(store: Store, where: str, *values: str) -> list[Trainee]:
    """The spelling that stands for a person comes first: the latest correction, or else the first typed."""
    rows = [Trainee(*row) for row in store.rows(f"SELECT {_COLUMNS} FROM trainees WHERE {where}", *values)]
    return sorted(rows, key=lambda each: (-_renamed_at(each), moment_of(each.created), each.id))


def _renamed_at(trainee: Trainee) -> float:
    return moment_of(trainee.renamed).timestamp() if trainee.renamed else 0


def _save(store: Store, trainee: Trainee) -> Trainee:
    values = (*astuple(trainee), trainee.identity)
    store.rows(
        f"INSERT INTO trainees ({_COLUMNS}, identity) VALUES (?, ?, ?, ?, ?, ?) "
        f"ON CONFLICT (id) DO UPDATE SET ({_COLUMNS}, identity) = (?, ?, ?, ?, ?, ?)",
        *values * 2,
    )
    return trainee


def _call_them(store: Store, people: Iterable[Trainee], like: Trainee, now: datetime) -> None:
    rows = [row for person in people for row in _rows(store, "identity = ?", person.identity)]
    # It must outdate every earlier correction, even one made by a clock that was ahead.
    when = max([now, *(moment_of(row.renamed) + timedelta(seconds=1) for row in rows if row.renamed)])
    for row in rows:
        _save(store, replace(row, name=like.name, staff=like.staff, renamed=stamp(when)))
    for identity in {like.identity, *(row.identity for row in rows)}:
        cache.rebuild(store, identity)
