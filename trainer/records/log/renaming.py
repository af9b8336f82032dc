"""Correcting a trainee's name or number, here or from an export. A merge is a rename that sticks."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import zip_longest

from trainer.base.errors import require
from trainer.base.language import _
from trainer.game.codec import fingerprint
from trainer.records.db.store import Store
from trainer.records.log import cache
from trainer.records.school import trainees
from trainer.training.paper import Name, Trainee, moment_of, name_key, stamp


def rename(store: Store, trainee: Trainee, to: Trainee, now: datetime) -> None:
    with store.writing():
        twin = to.identity != trainee.identity and trainees.by_identity(store, to.identity)
        require(not twin, _("{name} is on record already. If it is one person, merge them.").format(name=twin))
        _set_name(store, trainees.own_rows(store, trainee), to.called, now)


def merge(store: Store, double: Trainee, kept: Trainee, now: datetime) -> None:
    with store.writing():
        rows = [replace(row, merged=True) for person in (double, kept) for row in trainees.own_rows(store, person)]
        _set_name(store, rows, Name(kept.name, kept.staff or double.staff), now)


def _set_name(store: Store, rows: Sequence[Trainee], called: Name, now: datetime) -> None:
    # It must outdate every earlier correction, even one made by a clock that was ahead.
    when = max([now, *(moment_of(row.renamed) + timedelta(seconds=1) for row in rows if row.renamed)])
    for row in rows:
        store.lock(row.identity)
        trains_here = store.row("SELECT 1 FROM drills WHERE trainee = ? AND here = 1 LIMIT 1", row.id)
        lineage = (*row.lineage, fingerprint((stamp(when), called))[:16]) if trains_here else row.lineage
        trainees.save(store, replace(row, name=called.name, staff=called.staff, renamed=stamp(when), lineage=lineage))
        vouch_for(store, row, row.called)
    for identity in {called.identity, *(row.identity for row in rows)}:
        cache.rebuild(store, identity)


def vouch_for(store: Store, row: Trainee, former: Name) -> None:
    sql = "INSERT INTO former_identities (trainee, identity) VALUES (?, ?) ON CONFLICT DO NOTHING"
    store.rows(sql, row.id, _key(former))


def is_vouched_for(store: Store, row: Trainee, former: Name) -> bool:
    sql = "SELECT 1 FROM former_identities WHERE trainee = ? AND identity = ?"
    return store.row(sql, row.id, _key(former)) is not None


def _key(called: Name) -> str:
    return f"{called.identity} {name_key(called.name)}"


def row_for(store: Store, incoming: Trainee) -> Trainee | None:
    """Find the row that an export's trainee is an earlier or later state of."""
    rows = trainees.from_origin(store, incoming.id)
    return next((row for row in rows if _fork(row, incoming) is None), None)


def admit(store: Store, incoming: Trainee) -> Trainee:
    """Take in a trainee from an export. A merge outranks a rename, and a later one an earlier."""
    known = row_for(store, incoming)
    if known is None:
        forks = [fork for row in trainees.from_origin(store, incoming.id) if (fork := _fork(row, incoming))]
        own_id = fingerprint((incoming.id, max(forks)))[:16] if forks else incoming.id
        return trainees.save(store, replace(incoming, id=own_id), origin=incoming.id)
    ours, theirs = ((each.merged, trainees.renamed_at(each)) for each in (known, incoming))
    same = (known.called, known.created) == (incoming.called, incoming.created)
    require(same or ours != theirs, f"Its trainee {incoming} contradicts {known}, who has the same id.")
    latest = incoming if theirs > ours else known
    if latest.identity != known.identity:
        store.lock(known.identity)
    if _key(latest.called) != _key(known.called):  # what was confirmed about the old one says nothing of the new
        store.rows("DELETE FROM former_identities WHERE trainee = ?", known.id)
    return trainees.save(store, replace(latest, id=known.id, lineage=max(known.lineage, incoming.lineage, key=len)))


def _fork(row: Trainee, incoming: Trainee) -> tuple[int, str] | None:
    """Find where, and by which renaming, the incoming trainee parted from the row. None if one grew from the other."""
    for place, (ours, theirs) in enumerate(zip_longest(row.lineage, incoming.lineage)):
        if ours and theirs and ours != theirs:
            return place, theirs
    return None
