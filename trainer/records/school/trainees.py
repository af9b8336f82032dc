"""Who is on record: finding and adding trainees.

Each machine gives a trainee an id of its own, and each id has a row here with the latest name known for it.
The rows that share an identity are one person. So joining never depends on the order of imports, a merge is
only a rename, and correcting a mistyped staff number parts two people again.
"""

import os
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import Any

from trainer.base.errors import TrainerError, require
from trainer.base.language import N_, _
from trainer.records.db.store import Store
from trainer.training.paper import Trainee, clean_name, identity_of, moment_of, name_key, stamp

_COLUMNS = ("id", "name", "created", "staff", "renamed", "lineage", "merged")
JOINED_COLUMNS = ", ".join(f"trainees.{name}" for name in _COLUMNS)
OF_PERSON = "trainee IN (SELECT id FROM trainees WHERE identity = ?)"


def new_id() -> str:
    return os.urandom(8).hex()


def newcomer(name: str, staff: str, now: datetime) -> Trainee:
    """Make an unsaved trainee, who is not on record until a drill begins."""
    return Trainee(new_id(), clean_name(name), stamp(now), staff and clean_name(staff, N_("A staff number")))


def everyone(store: Store) -> list[Trainee]:
    return people_where(store, "1 = 1")


def people_where(store: Store, condition: str, *values: str) -> list[Trainee]:
    return by_name(_rows(store, condition, *values))


def by_name(rows: Sequence[Trainee]) -> list[Trainee]:
    """Keep the first row of each person, and sort them by name."""
    people = {each.identity: each for each in reversed(rows)}
    return sorted(people.values(), key=lambda trainee: (name_key(trainee.name), trainee.staff))


def by_id(store: Store, trainee: str) -> Trainee | None:
    return next(iter(_rows(store, "id = ?", trainee)), None)


def by_identity(store: Store, identity: str) -> Trainee | None:
    return next(iter(_rows(store, "identity = ?", identity)), None)


def find(store: Store, name: str, staff: str) -> Trainee | None:
    """Find the trainee whom a user means. A name alone is enough while only one person has it."""
    name, staff = name and clean_name(name), staff and clean_name(staff, N_("A staff number"))
    rows = _rows(store, "identity = ?", identity_of(name, staff))
    # Of two people joined by a mistyped number, each goes on under their own row, so they can still be parted.
    named = [each for each in rows or ([] if staff else _rows(store, "1 = 1")) if name_key(each.name) == name_key(name)]
    if rows and name and not named:
        taken = _("Staff number {staff} belongs to {holder}, not {name}. Check the number and name.")
        raise TrainerError(taken.format(staff=staff, holder=rows[0].name, name=name))
    namesakes = sorted({each.identity: str(each) for each in named}.values())
    several = _("There is more than one {name}: {names}. Add --id.")
    require(len(namesakes) < 2, several.format(name=name, names=", ".join(namesakes)))
    return next(iter(named or rows), None)


def namesakes(store: Store, name: str) -> list[Trainee]:
    ids = [trainee for trainee, each in store.rows("SELECT id, name FROM trainees") if name_key(each) == name_key(name)]
    return [trainee for each in ids for trainee in _rows(store, "id = ?", each)]


def enrol(store: Store, trainee: Trainee) -> Trainee:
    """Return the trainee on record, adding them if need be. Call inside `writing`."""
    return by_id(store, trainee.id) or by_identity(store, trainee.identity) or save(store, trainee)


def rows_of(store: Store, identity: str) -> list[Trainee]:
    return _rows(store, "identity = ?", identity)


def own_rows(store: Store, trainee: Trainee) -> list[Trainee]:
    """List a trainee's rows, without those of anyone who has the same staff number under another name."""
    return [row for row in rows_of(store, trainee.identity) if name_key(row.name) == name_key(trainee.name)]


def sharing_number(store: Store, trainee: Trainee) -> list[Trainee]:
    """List one row for each other name that is on record under this trainee's staff number."""
    names = {name_key(row.name): row for row in reversed(rows_of(store, trainee.identity))}
    return [row for key, row in sorted(names.items()) if key != name_key(trainee.name)]


def answer_count(store: Store, trainee: Trainee) -> int:
    """Count the answers on record under their own name."""
    sql = "SELECT count(*) FROM drills JOIN answers ON drill = ref WHERE trainee = ?"
    return sum(store.rows(sql, row.id)[0][0] for row in own_rows(store, trainee))


def from_origin(store: Store, exported_id: str) -> list[Trainee]:
    """List the row with an exported id, and then any that came from copies of its data folder."""
    return sorted(_rows(store, "origin = ?", exported_id), key=lambda row: (row.id != exported_id, row.id))


def as_exported(store: Store, trainee: Trainee) -> Trainee:
    return replace(trainee, id=store.rows("SELECT origin FROM trainees WHERE id = ?", trainee.id)[0][0])


def chosen_table(store: Store, trainee: Trainee) -> str:
    return store.rows("SELECT max(chosen_table) FROM trainees WHERE identity = ?", trainee.identity)[0][0] or ""


def choose_table(store: Store, trainee: Trainee, table: str) -> None:
    with store.writing():
        store.rows("UPDATE trainees SET chosen_table = ? WHERE identity = ?", table, enrol(store, trainee).identity)


def forget_table(store: Store, trainee: Trainee) -> None:
    store.rows("UPDATE trainees SET chosen_table = '' WHERE identity = ?", trainee.identity)


def language(store: Store, trainee: Trainee) -> str:
    return store.rows("SELECT max(language) FROM trainees WHERE identity = ?", trainee.identity)[0][0] or ""


def choose_language(store: Store, trainee: Trainee, code: str) -> None:
    with store.writing():
        store.rows("UPDATE trainees SET language = ? WHERE identity = ?", code, enrol(store, trainee).identity)


def audition(store: Store, trainee: Trainee) -> date | None:
    ((day,),) = store.rows("SELECT max(audition) FROM trainees WHERE identity = ?", trainee.identity)
    return date.fromisoformat(day) if day else None


def set_audition(store: Store, trainee: Trainee, day: date | None) -> None:
    with store.writing():
        identity = enrol(store, trainee).identity
        store.rows("UPDATE trainees SET audition = ? WHERE identity = ?", str(day or ""), identity)


def minutes_a_day(store: Store, trainee: Trainee) -> int:
    return store.rows("SELECT max(minutes_a_day) FROM trainees WHERE identity = ?", trainee.identity)[0][0] or 0


def set_minutes_a_day(store: Store, trainee: Trainee, minutes: int) -> None:
    with store.writing():
        store.rows("UPDATE trainees SET minutes_a_day = ? WHERE identity = ?", minutes, enrol(store, trainee).identity)


def player_right(store: Store, trainee: Trainee) -> bool:
    return bool(store.rows("SELECT max(player_right) FROM trainees WHERE identity = ?", trainee.identity)[0][0])


def set_player_right(store: Store, trainee: Trainee, right: bool) -> None:
    with store.writing():
        identity = enrol(store, trainee).identity
        store.rows("UPDATE trainees SET player_right = ? WHERE identity = ?", int(right), identity)


def handed_in(store: Store, trainee: Trainee) -> str:
    """Read when the trainee last handed in work from elsewhere, or "" if they never have."""
    return store.rows("SELECT max(handed_in) FROM trainees WHERE identity = ?", trainee.identity)[0][0] or ""


def set_handed_in(store: Store, trainee: Trainee, when: datetime) -> None:
    with store.writing(trainee.identity):
        store.rows("UPDATE trainees SET handed_in = ? WHERE identity = ?", stamp(when), trainee.identity)


def renamed_at(trainee: Trainee) -> float:
    return moment_of(trainee.renamed).timestamp() if trainee.renamed else 0


def save(store: Store, trainee: Trainee, origin: str = "") -> Trainee:
    """Add or update a trainee's row. A row that is there already keeps its origin."""
    changing = (*_COLUMNS[1:], "identity")
    store.rows(
        f"INSERT INTO trainees ({', '.join(_COLUMNS)}, identity, origin) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) "
        f"ON CONFLICT (id) DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in changing)}",
        *(trainee.id, trainee.name, trainee.created, trainee.staff, trainee.renamed),
        *(" ".join(trainee.lineage), int(trainee.merged), trainee.identity, origin or trainee.id),
    )
    return trainee


def from_row(row: Sequence[Any]) -> Trainee:
    trainee, name, created, staff, renamed, lineage, merged = row
    return Trainee(trainee, name, created, staff, renamed, tuple(lineage.split()), bool(merged))


def _rows(store: Store, where: str, *values: str) -> list[Trainee]:
    """Read rows, with the spelling that stands for a person first: the latest correction, or else the first typed."""
    found = store.rows(f"SELECT {', '.join(_COLUMNS)} FROM trainees WHERE {where}", *values)
    return sorted(map(from_row, found), key=lambda each: (-renamed_at(each), moment_of(each.created), each.id))
