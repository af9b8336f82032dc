"""What a trainee has done since a moment, and on which days they have practised."""

from typing import NamedTuple

from trainer.questions.model.question import Skill
from trainer.records.db.store import Store
from trainer.training.paper import Trainee

_LONGEST_ANSWER_MS = 60_000  # any more was a break


class Spell(NamedTuple):
    ms: int
    passed: bool
    finished: bool


def by_plan(store: Store, trainee: Trainee, since: float) -> dict[str, Spell]:
    """Sum up each lesson and real exam that was worked on, by name."""
    rows = store.rows(
        "SELECT name, verdict, "
        "(SELECT coalesce(sum(CASE WHEN ms > ?3 THEN ?3 ELSE ms END), 0) FROM answers WHERE drill = ref) "
        "FROM owned WHERE identity = ?1 AND started >= ?2 AND (mode = 'lesson' OR mode = 'exam' AND rehearsal = 0)",
        *(trainee.identity, since, _LONGEST_ANSWER_MS),
    )
    found: dict[str, Spell] = {}
    for name, verdict, ms in rows:
        before, passed = found.get(name, Spell(0, False, False)), verdict in ("passed", "skipped")
        found[name] = Spell(
            before.ms + int(ms), before.passed or passed, before.finished or passed or verdict == "failed"
        )
    return found


def passed_before(store: Store, trainee: Trainee, moment: float) -> set[str]:
    sql = "SELECT DISTINCT name FROM owned WHERE identity = ? AND started < ? AND verdict = 'passed' AND rehearsal = 0"
    return {name for (name,) in store.rows(sql, trainee.identity, moment)}


def skills_reviewed(store: Store, trainee: Trainee, since: float) -> int:
    sql = (
        "SELECT count(DISTINCT skill) FROM owned JOIN answers ON drill = ref "
        "WHERE identity = ? AND mode = 'review' AND started >= ?"
    )
    return int(store.rows(sql, trainee.identity, since)[0][0])


def skills_asked_on(store: Store, trainee: Trainee, day: int) -> set[Skill]:
    rows = store.rows("SELECT skill, rule FROM mastery WHERE identity = ? AND day >= ?", trainee.identity, day)
    return set(map(Skill._make, rows))


def days_practised(store: Store, trainee: Trainee) -> set[int]:
    return {day for (day,) in store.rows("SELECT DISTINCT day FROM days WHERE identity = ?", trainee.identity)}
