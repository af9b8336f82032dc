"""Sittings, their seats, and the limits on taking an exam."""

from datetime import datetime
from fractions import Fraction
from typing import NamedTuple

from trainer.records.db.store import Store
from trainer.records.school import trainees
from trainer.records.school.trainees import OF_PERSON
from trainer.training.paper import Trainee, moment_of
from trainer.training.results.retakes import ExamLimits


class Sitting(NamedTuple):
    id: str
    class_id: str
    exam: str
    title: str
    examiner: str
    opened: str
    closes: int
    """In UTC milliseconds. Nobody starts after that."""
    closed: int = 0
    """1 once it has been closed or has run out, whatever the clock says afterwards."""
    code: str = ""
    """If there is one, it is shown in the room, and admits whoever in the class types it."""

    @property
    def opened_at(self) -> datetime:
        return moment_of(self.opened)


class Seat(NamedTuple):
    admitted: bool = False
    extra_time: int = 0
    """The trainee's own allowance, in per cent."""
    added_time: int = 0
    """What the examiner added for this attempt alone, in per cent."""

    @property
    def lengthened_by(self) -> Fraction:
        return Fraction(self.extra_time + self.added_time, 100)


_SITTING = ", ".join(Sitting._fields)


def add(store: Store, sitting: Sitting) -> None:
    store.rows(f"INSERT INTO sittings ({_SITTING}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", *sitting)


def close(store: Store, sitting: str) -> None:
    store.rows("UPDATE sittings SET closed = 1 WHERE id = ?", sitting)


def run_out(store: Store, now: int) -> list[str]:
    """List the sittings whose time is up, and that are not yet marked as closed."""
    return [sitting for (sitting,) in store.rows("SELECT id FROM sittings WHERE closed = 0 AND closes <= ?", now)]


def by_id(store: Store, sitting: str) -> Sitting | None:
    row = store.row(f"SELECT {_SITTING} FROM sittings WHERE id = ?", sitting)
    return Sitting(*row) if row else None


def of_class(store: Store, class_id: str) -> list[Sitting]:
    """List a class's sittings, latest first."""
    found = (Sitting(*row) for row in store.rows(f"SELECT {_SITTING} FROM sittings WHERE class_id = ?", class_id))
    return sorted(found, key=lambda sitting: (sitting.opened_at, sitting.closes), reverse=True)


def admitting(store: Store, trainee: Trainee, now: int) -> list[tuple[Sitting, Seat]]:
    """List the open sittings that this trainee may start, latest first."""
    rows = store.rows(
        f"SELECT extra_time, added_time, {_SITTING} FROM seats JOIN sittings ON id = sitting "
        f"WHERE {OF_PERSON} AND admitted = 1 AND closed = 0 AND closes > ? ORDER BY closes DESC",
        *(trainee.identity, now),
    )
    return [(Sitting(*fields), Seat(True, extra, added)) for extra, added, *fields in rows]


def open_by_code(store: Store, trainee: Trainee, now: int) -> list[Sitting]:
    """List the open sittings of a trainee's classes that have a code, and no seat for them yet."""
    rows = store.rows(
        f"SELECT {_SITTING} FROM sittings WHERE code != '' AND closed = 0 AND closes > ? "
        f"AND class_id IN (SELECT class_id FROM members WHERE {OF_PERSON}) "
        f"AND id NOT IN (SELECT sitting FROM seats WHERE {OF_PERSON})",
        *(now, trainee.identity, trainee.identity),
    )
    return [Sitting(*row) for row in rows]


def seats(store: Store, sitting: Sitting) -> dict[str, Seat]:
    """Map each trainee's identity to their seat."""
    sql = "SELECT identity, admitted, extra_time, added_time FROM seats JOIN trainees ON id = trainee WHERE sitting = ?"
    return {identity: Seat(bool(admitted), *time) for identity, admitted, *time in store.rows(sql, sitting.id)}


def seated(store: Store, sitting: Sitting) -> list[Trainee]:
    theirs = "SELECT identity FROM seats JOIN trainees ON id = trainee WHERE sitting = ?"
    return trainees.people_where(store, f"identity IN ({theirs})", sitting.id)


def set_seat(store: Store, sitting: Sitting, trainee: Trainee, seat: Seat) -> None:
    store.rows(f"DELETE FROM seats WHERE sitting = ? AND {OF_PERSON}", sitting.id, trainee.identity)
    sql = "INSERT INTO seats (sitting, trainee, admitted, extra_time, added_time) VALUES (?, ?, ?, ?, ?)"
    store.rows(sql, sitting.id, trainee.id, int(seat.admitted), seat.extra_time, seat.added_time)


def last_extra_time(store: Store, trainee: Trainee) -> int:
    sql = f"SELECT extra_time FROM seats JOIN sittings ON id = sitting WHERE {OF_PERSON} ORDER BY closes DESC LIMIT 1"
    return next((extra_time for (extra_time,) in store.rows(sql, trainee.identity)), 0)


def add_attempt(store: Store, sitting: Sitting, attempt: str) -> None:
    store.rows("INSERT INTO sat (drill, sitting) SELECT ref, ? FROM drills WHERE id = ?", sitting.id, attempt)


def class_of_attempt(store: Store, attempt: str) -> list[str]:
    """Find the class whose sitting an attempt was taken in, if there is one."""
    sql = (
        "SELECT class_id FROM sat JOIN sittings ON sittings.id = sitting JOIN drills ON ref = drill WHERE drills.id = ?"
    )
    return [class_id for (class_id,) in store.rows(sql, attempt)]


def answers_by_attempt(store: Store, sitting: Sitting) -> dict[str, int]:
    rows = store.rows(
        "SELECT id, (SELECT count(*) FROM answers WHERE answers.drill = ref) "
        "FROM sat JOIN drills ON ref = sat.drill WHERE sitting = ?",
        sitting.id,
    )
    return {attempt: int(answered) for attempt, answered in rows}


def was_sat(store: Store, attempt: str) -> bool:
    return store.row("SELECT 1 FROM drills JOIN sat ON drill = ref WHERE id = ?", attempt) is not None


def exam_limits(store: Store) -> dict[str, ExamLimits]:
    rows = store.rows("SELECT exam, sittings_only, most_tries, wait_days FROM exam_limits")
    return {exam: ExamLimits(bool(only), most_tries, wait_days) for exam, only, most_tries, wait_days in rows}


def set_exam_limits(store: Store, exam: str, limits: ExamLimits) -> None:
    store.rows("DELETE FROM exam_limits WHERE exam = ?", exam)
    if any(limits):
        sql = "INSERT INTO exam_limits (exam, sittings_only, most_tries, wait_days) VALUES (?, ?, ?, ?)"
        store.rows(sql, exam, int(limits.sittings_only), limits.most_tries, limits.wait_days)
