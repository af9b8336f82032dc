"""Deleting a trainee, and keeping an old export from bringing them back."""

from collections.abc import Mapping
from datetime import datetime

from trainer.game.codec import fingerprint
from trainer.records.db.store import Store
from trainer.records.log import attempts, cache
from trainer.records.school import audit_log, trainees
from trainer.training.paper import Paper, Trainee, format_1_key, identity_of, moment_of, stamp


def delete(store: Store, trainee: Trainee, now: datetime) -> None:
    """Delete a trainee's whole record. Anyone who shares the staff number under another name stays."""
    with store.writing():
        store.lock(trainee.identity)
        rows = trainees.own_rows(store, trainee)
        attempts.erase(store, trainee, [row.id for row in rows])
        marks = [mark for row in rows for mark in _delete_row(store, row)]
        if not trainees.by_identity(store, trainee.identity):
            marks.append(trainee.identity)
        sql = "INSERT INTO forgotten (hash, at) VALUES (?, ?) ON CONFLICT (hash) DO UPDATE SET at = excluded.at"
        store.many(sql, [(fingerprint(mark), stamp(now)) for mark in marks])
        cache.rebuild(store, trainee.identity)


def _delete_row(store: Store, row: Trainee) -> list[str]:
    """Empty every table with a `trainee` or `drill` column of this row. Return the ids that an export has for it."""
    origin = trainees.as_exported(store, row).id
    drills = [drill for (drill,) in store.rows("SELECT id FROM drills WHERE trainee = ?", row.id)]
    store.rows("DELETE FROM certificates WHERE attempt IN (SELECT id FROM drills WHERE trainee = ?)", row.id)
    store.many(
        "UPDATE revocations SET void_reason = '-' WHERE attempt = ? AND void_reason != ''", [(each,) for each in drills]
    )
    audit_log.forget_trainee(store, row.id)  # first, so that its lines stay
    for table, columns in reversed(store.columns().items()):
        if "drill" in columns:
            store.rows(f"DELETE FROM {table} WHERE drill IN (SELECT ref FROM drills WHERE trainee = ?)", row.id)
        if "trainee" in columns:
            store.rows(f"DELETE FROM {table} WHERE trainee = ?", row.id)
    store.rows("DELETE FROM trainees WHERE id = ?", row.id)
    if row.lineage:  # the id alone may also be someone else's, on a copy of the data folder
        return [*drills, f"{origin} {row.lineage[-1]}"]
    return drills if trainees.from_origin(store, origin) else [*drills, origin]


def was_deleted(forgotten: Mapping[str, str], paper: Paper) -> bool:
    """Check against `deletions` whether a drill was deleted, or was begun by a trainee before their deletion."""
    if not forgotten:
        return False
    times = [forgotten.get(fingerprint(mark)) for mark in _deletion_keys(paper.trainee)]
    began_before = any(moment_of(paper.heading.started) <= moment_of(at) for at in times if at)
    return began_before or fingerprint(paper.heading.id) in forgotten


def is_deleted(forgotten: Mapping[str, str], trainee: Trainee) -> bool:
    return any(fingerprint(mark) in forgotten for mark in _deletion_keys(trainee))


def undelete(store: Store, paper: Paper) -> None:
    for mark in (paper.heading.id, *_deletion_keys(paper.trainee)):
        store.rows("DELETE FROM forgotten WHERE hash = ?", fingerprint(mark))
    store.rows("DELETE FROM erased_attempts WHERE id = ?", paper.heading.id)


def deletions(store: Store) -> dict[str, str]:
    return dict(store.rows("SELECT hash, at FROM forgotten ORDER BY hash"))


def restore_deletion(store: Store, digest: str, at: str) -> None:
    store.rows("INSERT INTO forgotten (hash, at) VALUES (?, ?) ON CONFLICT DO NOTHING", digest, at)


def _deletion_keys(trainee: Trainee) -> set[str]:
    renamings = (f"{trainee.id} {renaming}" for renaming in trainee.lineage)
    return {trainee.id, *renamings, trainee.identity, identity_of(trainee.name, trainee.staff, format_1_key)}
