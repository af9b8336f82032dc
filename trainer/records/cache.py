"""Mastery, due dates and daily totals: folded from the log inside the transaction that changes it."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from trainer.errors import StoreError
from trainer.questions.question import Skill
from trainer.records.locks import discard, is_held
from trainer.records.store import Row, Store
from trainer.training.mastery import UNSEEN, Evidence, Standing
from trainer.training.memory import Memory, StudyDay
from trainer.training.tally import Tally

EVIDENCE = "skill, rule, correct, slow, helped, ms, step, hand, hand_size"
STANDING = ", ".join(Standing._fields)
_MEMORY = ", ".join(Memory._fields)
_SPLIT = len(Standing._fields)


def evidence(row: Row) -> Evidence:
    return Evidence(Skill(row[0], row[1]), bool(row[2]), bool(row[3]), bool(row[4]), *row[5:9])


def standing(row: Sequence[int]) -> Standing:
    asked, correct, owed, misses, slow = row
    return Standing(asked, correct, owed, misses, bool(slow))


def study_day(store: Store, identity: str) -> StudyDay:
    return StudyDay(*store.row("SELECT day, at FROM study_days WHERE identity = ?", identity) or ())


def count_drill(store: Store, identity: str, drill: int, from_seq: int = 0) -> None:
    _fold(store, identity, "answers WHERE drill = ? AND seq >= ? ORDER BY seq", drill, from_seq)


def count_exam(store: Store, drill: int) -> None:
    """Lets the marks of an exam that is over into the figures, once."""
    waiting = store.row("SELECT identity FROM uncounted JOIN owned ON ref = drill WHERE drill = ?", drill)
    if waiting:
        store.rows("DELETE FROM uncounted WHERE drill = ?", drill)
        count_drill(store, waiting[0], drill)


def any_exam_open(store: Store) -> bool:
    return store.row("SELECT 1 FROM uncounted LIMIT 1") is not None


def count_killed_exams(store: Store) -> None:
    """An exam is alive while a process holds its lock, or while its state is stored."""
    for drill, name in store.rows(
        "SELECT drill, id FROM uncounted JOIN drills ON ref = drill "
        "WHERE NOT EXISTS (SELECT 1 FROM drill_states WHERE drill_states.drill = ref)"
    ):
        if not is_held(store.running_lock(name)):
            with suppress(StoreError), store.writing():  # read-only records can still be reported on
                count_exam(store, drill)
                discard(store.running_lock(name))


def rebuild(store: Store, identity: str) -> None:
    for table in ("mastery", "days", "mistakes", "study_days"):
        store.rows(f"DELETE FROM {table} WHERE identity = ?", identity)
    source = "owned JOIN answers ON drill = ref WHERE identity = ? AND ref NOT IN uncounted"
    _fold(store, identity, f"{source} ORDER BY julianday(at), id, seq", identity)


def _fold(store: Store, identity: str, source: str, *values: object) -> None:
    skills: dict[Skill, tuple[Standing, Memory, int, int]] = {}
    days: dict[tuple[int, str], Tally] = {}
    mistakes: Counter[tuple[int, str]] = Counter()
    latest = study_day(store, identity)
    for row in store.stream(f"SELECT {EVIDENCE}, kind, mistakes, at, drill, seq FROM {source}", *values):
        answer, (kind, fitting, at, drill, seq) = evidence(row), row[9:]
        latest = latest.going_on_at(datetime.fromisoformat(at))
        day = latest.day
        days[day, kind] = days.get((day, kind), Tally()).plus(Tally.of(answer))
        if fitting:
            mistakes[day, fitting] += 1
        if answer.counts:
            known, memory, *_ = skills.get(answer.skill) or _stored(store, identity, answer.skill)
            skills[answer.skill] = known.after(answer), memory.after(answer, day), drill, seq
    if days:
        store.rows("REPLACE INTO study_days (identity, day, at) VALUES (?, ?, ?)", identity, *latest)
    store.many(
        f"REPLACE INTO mastery VALUES ({', '.join('?' * 18)})",
        [
            (identity, *skill, *known, *memory, memory.due, drill, seq)
            for skill, (known, memory, drill, seq) in skills.items()
        ],
    )
    added = ", ".join(f"{name} = {name} + excluded.{name}" for name in Tally._fields)
    store.many(
        f"INSERT INTO days VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (identity, day, kind) DO UPDATE SET {added}",
        [(identity, *key, *tally) for key, tally in days.items()],
    )
    store.many(
        "INSERT INTO mistakes VALUES (?, ?, ?, ?) "
        "ON CONFLICT (identity, day, mistakes) DO UPDATE SET times = times + excluded.times",
        [(identity, *key, times) for key, times in mistakes.items()],
    )


def _stored(store: Store, identity: str, skill: Skill) -> tuple[Standing, Memory, int, int]:
    row = store.row(
        f"SELECT {STANDING}, {_MEMORY} FROM mastery WHERE (identity, skill, rule) = (?, ?, ?)", identity, *skill
    )
    return (standing(row[:_SPLIT]), Memory(*row[_SPLIT:]), 0, 0) if row else (UNSEEN, Memory(), 0, 0)
