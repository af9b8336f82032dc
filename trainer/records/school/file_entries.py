"""The entries in trainees' files, and the details that are kept from a roster."""

from collections.abc import Mapping
from dataclasses import replace

from trainer.game.codec import decode, encode
from trainer.records.db.store import Store
from trainer.records.school.classes import TAUGHT_BY
from trainer.records.school.trainees import OF_PERSON
from trainer.training.paper import Trainee, moment_of
from trainer.training.record.file_entries import Entry


def add(store: Store, trainee: Trainee, entry: Entry) -> None:
    """Add an entry, unless it is there. One that has been withdrawn anywhere stays so."""
    sql = "INSERT INTO file_entries (id, trainee, batch, withdrawn, body) VALUES (?, ?, ?, 0, ?) ON CONFLICT DO NOTHING"
    store.rows(sql, entry.id, trainee.id, entry.batch, encode(replace(entry, withdrawn=False)))
    if entry.withdrawn and not entry.table_test:
        _withdraw(store, trainee, entry)


def withdraw_batch(store: Store, trainee: Trainee, batch: str) -> Entry | None:
    """Withdraw an assignment or hours, and return it if it stood. After a merge, a person may hold it twice."""
    held = _entries_where(store, f"batch = ? AND withdrawn = 0 AND {OF_PERSON}", batch, trainee.identity)
    copies = [entry for entry in held if not entry.table_test]
    for entry in copies:
        _withdraw(store, trainee, entry)
    return next(iter(copies), None)


def _withdraw(store: Store, trainee: Trainee, entry: Entry) -> None:
    store.rows(f"UPDATE file_entries SET withdrawn = 1 WHERE id = ? AND {OF_PERSON}", entry.id, trainee.identity)


def has_batch(store: Store, trainee: Trainee, batch: str) -> bool:
    sql = f"SELECT 1 FROM file_entries WHERE batch = ? AND withdrawn = 0 AND {OF_PERSON}"
    return store.row(sql, batch, trainee.identity) is not None


def by_id(store: Store, trainee: Trainee, entry: str) -> Entry | None:
    return next(iter(_entries_where(store, f"id = ? AND {OF_PERSON}", entry, trainee.identity)), None)


def every_one_of(store: Store, trainee: Trainee) -> list[Entry]:
    """List a trainee's entries, oldest first, withdrawn ones too."""
    return sorted(_entries_where(store, OF_PERSON, trainee.identity), key=lambda entry: (moment_of(entry.at), entry.id))


def _entries_where(store: Store, condition: str, *values: str) -> list[Entry]:
    rows = store.rows(f"SELECT body, withdrawn FROM file_entries WHERE {condition}", *values)
    return [replace(decode(body, Entry), withdrawn=bool(withdrawn)) for body, withdrawn in rows]


def of_trainee(store: Store, trainee: Trainee) -> list[Entry]:
    """List the entries that stand. Two records of one person may hold the same batch, which counts once."""
    return list({entry.batch: entry for entry in every_one_of(store, trainee) if not entry.withdrawn}.values())


def identities_with_any(store: Store) -> set[str]:
    sql = "SELECT DISTINCT identity FROM file_entries JOIN trainees ON trainees.id = trainee"
    return {identity for (identity,) in store.rows(sql)}


def remove_all(store: Store, trainee: Trainee) -> None:
    store.rows(f"DELETE FROM file_entries WHERE {OF_PERSON}", trainee.identity)


def details(store: Store, trainee: Trainee) -> dict[str, str]:
    return dict(store.rows(f"SELECT heading, value FROM details WHERE {OF_PERSON} ORDER BY 1, 2", trainee.identity))


def set_details(store: Store, trainee: Trainee, given: Mapping[str, str]) -> None:
    """Set these details, and leave any others. An empty value takes one away."""
    for heading, value in given.items():
        store.rows(f"DELETE FROM details WHERE heading = ? AND {OF_PERSON}", heading, trainee.identity)
        if value:
            store.rows("INSERT INTO details (trainee, heading, value) VALUES (?, ?, ?)", trainee.id, heading, value)


def values_by_heading(store: Store, instructor: str = "") -> dict[str, list[str]]:
    """List the values of each kept column: everyone's, or those of one instructor's trainees."""
    found: dict[str, list[str]] = {}
    theirs, values = (f"JOIN trainees ON id = trainee WHERE {TAUGHT_BY}", [instructor]) if instructor else ("", [])
    for heading, value in store.rows(f"SELECT DISTINCT heading, value FROM details {theirs} ORDER BY 1, 2", *values):
        found.setdefault(heading, []).append(value)
    return found


def identities_with(store: Store, heading: str, value: str) -> set[str]:
    sql = "SELECT identity FROM details JOIN trainees ON id = trainee WHERE heading = ? AND value = ?"
    return {identity for (identity,) in store.rows(sql, heading, value)}
