"""Who is on record: finding, adding, renaming, merging and deleting trainees."""

import os
from dataclasses import astuple, replace
from datetime import datetime

from trainer.codec import fingerprint
from trainer.errors import TrainerError, require
from trainer.records import cache
from trainer.records.store import Store
from trainer.training.paper import Paper, Trainee, clean_name, moment_of, name_key, stamp

_COLUMNS = "id, name, created, staff, renamed"


def new_id() -> str:
    return os.urandom(8).hex()


def newcomer(name: str, staff: str, now: datetime) -> Trainee:
    """Not on record until a drill begins."""
    return Trainee(new_id(), clean_name(name), stamp(now), staff and clean_name(staff, "A staff number"))


def identity(name: str, staff: str) -> str:
    """Two records are one person's if they share a staff number, or a name where neither has a number."""
    return f"staff {name_key(staff)}" if staff else f"name {name_key(name)}"


def everyone(store: Store) -> list[Trainee]:
    trainees = [Trainee(*row) for row in store.rows(f"SELECT {_COLUMNS} FROM trainees")]
    return sorted(trainees, key=lambda trainee: (name_key(trainee.name), trainee.staff))


def by_id(store: Store, trainee: str) -> Trainee | None:
    """By their own id or any that they have had."""
    alias = "coalesce((SELECT trainee FROM aliases WHERE id = ?), ?)"
    row = store.row(f"SELECT {_COLUMNS} FROM trainees WHERE id = {alias}", trainee, trainee)
    return Trainee(*row) if row else None


def by_identity(store: Store, name: str, staff: str) -> Trainee | None:
    row = store.row(f"SELECT {_COLUMNS} FROM trainees WHERE identity = ?", identity(name, staff))
    return Trainee(*row) if row else None


def find(store: Store, name: str, staff: str) -> Trainee | None:
    """Whom a user means. A name alone is enough while only one person has it."""
    name, staff = name and clean_name(name), staff and clean_name(staff, "A staff number")
    found = by_identity(store, name, staff)
    if found and name and name_key(found.name) != name_key(name):
        raise TrainerError(f"Staff number {staff} belongs to {found.name}, not {name}. Check the number and the name.")
    if found or staff:
        return found
    namesakes = [trainee for trainee in everyone(store) if name_key(trainee.name) == name_key(name)]
    require(len(namesakes) < 2, f"There is more than one {name}: {', '.join(map(str, namesakes))}. Add --id.")
    return namesakes[0] if namesakes else None


def enrol(store: Store, trainee: Trainee) -> Trainee:
    """The one on record, added if need be. Call inside `writing`."""
    known = by_id(store, trainee.id) or by_identity(store, trainee.name, trainee.staff)
    if known is None:
        values = (*astuple(trainee), identity(trainee.name, trainee.staff))
        store.rows(f"INSERT INTO trainees ({_COLUMNS}, identity) VALUES (?, ?, ?, ?, ?, ?)", *values)
    elif known.id != trainee.id:
        store.rows("REPLACE INTO aliases VALUES (?, ?)", trainee.id, known.id)
    return known or trainee


def join(store: Store, incoming: Trainee) -> Trainee:
    """Enrols a trainee from another machine. Whatever the order of imports, the same spelling wins:
    the latest correction, or else the first that was typed. Call inside `writing`."""

    def claim(trainee: Trainee) -> tuple[float, float, str, str]:
        renamed = moment_of(trainee.renamed).timestamp() if trainee.renamed else 0
        return -renamed, moment_of(trainee.created).timestamp(), trainee.name, trainee.staff

    known = enrol(store, incoming)
    best = min(known, incoming, key=claim)
    twin = by_identity(store, best.name, best.staff)
    if twin and twin.id != known.id:
        _absorb(store, twin, known)
        best = min(best, twin, key=claim)
    return known if best == known else _update(store, replace(best, id=known.id))


def chosen_table(store: Store, trainee: Trainee) -> str:
    row = store.row("SELECT chosen_table FROM trainees WHERE id = ?", trainee.id)
    return str(row[0]) if row else ""


def choose_table(store: Store, trainee: Trainee, table: str) -> None:
    with store.writing():
        store.rows("UPDATE trainees SET chosen_table = ? WHERE id = ?", table, enrol(store, trainee).id)


def rename(store: Store, trainee: Trainee, to: Trainee) -> Trainee:
    wanted = replace(trainee, name=to.name, staff=to.staff, renamed=to.created)
    with store.writing():
        twin = by_identity(store, wanted.name, wanted.staff)
        require(not twin or twin.id == trainee.id, f'{twin} is on record already. If it is one person, use "merge".')
        return _update(store, wanted)


def merge(store: Store, double: Trainee, kept: Trainee, now: datetime) -> None:
    with store.writing():
        _absorb(store, double, kept)
        # Counted as a correction, so that importing the double's old file does not bring their name back.
        _update(store, replace(kept, staff=kept.staff or double.staff, renamed=stamp(now)))


def delete(store: Store, trainee: Trainee, now: datetime) -> None:
    with store.writing():
        ids = store.rows("SELECT id FROM drills WHERE trainee = ?", trainee.id)
        ids += store.rows("SELECT id FROM aliases WHERE trainee = ?", trainee.id)
        marks = [trainee.id, identity(trainee.name, trainee.staff), *(row[0] for row in ids)]
        store.many("REPLACE INTO forgotten VALUES (?, ?)", [(fingerprint(mark), stamp(now)) for mark in marks])
        for table in ("answers", "endings", "uncounted"):
            store.rows(f"DELETE FROM {table} WHERE drill IN (SELECT ref FROM drills WHERE trainee = ?)", trainee.id)
        for table in ("drills", "aliases", *cache.TABLES):
            store.rows(f"DELETE FROM {table} WHERE trainee = ?", trainee.id)
        store.rows("DELETE FROM trainees WHERE id = ?", trainee.id)


def was_deleted(store: Store, paper: Paper) -> bool:
    """A drill that was deleted, or that a deleted trainee began before the deletion."""

    def deleted_at(mark: str) -> str:
        row = store.row("SELECT at FROM forgotten WHERE hash = ?", fingerprint(mark))
        return str(row[0]) if row else ""

    trainee, started = paper.trainee, moment_of(paper.heading.started)
    marks = [trainee.id] + [identity(trainee.name, trainee.staff)] * (by_id(store, trainee.id) is None)
    return bool(deleted_at(paper.heading.id)) or any(started <= moment_of(at) for at in map(deleted_at, marks) if at)


def _update(store: Store, trainee: Trainee) -> Trainee:
    values = (*astuple(trainee), identity(trainee.name, trainee.staff), trainee.id)
    store.rows(f"UPDATE trainees SET ({_COLUMNS}, identity) = (?, ?, ?, ?, ?, ?) WHERE id = ?", *values)
    return trainee


def _absorb(store: Store, double: Trainee, kept: Trainee) -> None:
    for table in ("drills", "aliases"):
        store.rows(f"UPDATE {table} SET trainee = ? WHERE trainee = ?", kept.id, double.id)
    store.rows("DELETE FROM trainees WHERE id = ?", double.id)
    store.rows("REPLACE INTO aliases VALUES (?, ?)", double.id, kept.id)
    for trainee in (double, kept):
        cache.rebuild(store, trainee.id)
