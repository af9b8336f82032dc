"""What a trainee has done since a moment, and on which days they have practised."""

from datetime import datetime
from typing import NamedTuple

from trainer.questions.model.question import Skill
from trainer.records.db.store import Store
from trainer.training.paper import Trainee

_LONGEST_ANSWER_MS = 60_000  # any more was a break
_WORKED_ON_SINCE = (
    "(started >= ?2 OR coalesce((SELECT at FROM answers WHERE drill = ref ORDER BY seq DESC LIMIT 1), '') >= ?3)"
)
"""A drill may have been left open since an earlier day."""


class Spell(NamedTuple):
    ms: int
    passed: bool
    finished: bool


def _since(trainee: Trainee, midnight: datetime) -> tuple[str, float, str]:
    return trainee.identity, midnight.timestamp(), str(midnight.date())


def by_plan(store: Store, trainee: Trainee, midnight: datetime) -> dict[str, Spell]:
    """Sum up each lesson and real exam that was worked on, by name."""
    rows = store.rows(
        "SELECT name, verdict, "
        "(SELECT coalesce(sum(CASE WHEN ms > ?4 THEN ?4 ELSE ms END), 0) FROM answers WHERE drill = ref AND at >= ?3) "
        f"FROM owned WHERE identity = ?1 AND {_WORKED_ON_SINCE} "
        "AND (mode = 'lesson' OR mode = 'exam' AND rehearsal = 0)",
        *(*_since(trainee, midnight), _LONGEST_ANSWER_MS),
    )
    found: dict[str, Spell] = {}
    for name, verdict, ms in rows:
        before, passed = found.get(name, Spell(0, False, False)), verdict in ("passed", "skipped")
        found[name] = Spell(
            before.ms + int(ms), before.passed or passed, before.finished or passed or verdict == "failed"
        )
    return found


def passed_before(store: Store, trainee: Trainee, midnight: datetime) -> set[str]:
    sql = "SELECT DISTINCT name FROM owned WHERE identity = ?1 AND verdict = 'passed' AND rehearsal = 0"
    return {name for (name,) in store.rows(f"{sql} AND NOT {_WORKED_ON_SINCE}", *_since(trainee, midnight))}


def skills_reviewed(store: Store, trainee: Trainee, midnight: datetime) -> int:
    sql = (
        "SELECT count(DISTINCT skill) FROM answers WHERE at >= ?3 AND drill IN "
        f"(SELECT ref FROM owned WHERE identity = ?1 AND mode = 'review' AND {_WORKED_ON_SINCE})"
    )
    return int(store.rows(sql, *_since(trainee, midnight))[0][0])


def skills_asked_on(store: Store, trainee: Trainee, day: int) -> set[Skill]:
    rows = store.rows("SELECT skill, rule FROM mastery WHERE identity = ? AND day >= ?", trainee.identity, day)
    return set(map(Skill._make, rows))


def days_practised(store: Store, trainee: Trainee) -> set[int]:
    return {day for (day,) in store.rows("SELECT DISTINCT day FROM days WHERE identity = ?", trainee.identity)}
