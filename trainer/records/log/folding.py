"""Folding one trainee's answers into their mastery, due dates and daily totals."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from trainer.questions.model.question import Skill
from trainer.records.db.store import Row, Store
from trainer.training.mastery import UNSEEN, Evidence, Standing
from trainer.training.memory import Memory, StudyDay
from trainer.training.tally import Tally

EVIDENCE = "skill, rule, correct, slow, helped, ms, step, hand, hand_size"
STANDING = ", ".join(Standing._fields)
_MEMORY = ", ".join(Memory._fields)
_MASTERY = [*Standing._fields, *Memory._fields, "due", "last_drill", "last_seq"]
_SPLIT = len(Standing._fields)


class Logged(NamedTuple):
    at: datetime
    seq: int
    drill: int
    kind: str
    mistakes: str
    evidence: Evidence


class _Known(NamedTuple):
    standing: Standing = UNSEEN
    memory: Memory = Memory()
    last_drill: int = 0
    last_seq: int = 0


def evidence(row: Row) -> Evidence:
    skill, rule, correct, slow, helped, ms, step, hand, hand_size = row[:9]
    return Evidence(Skill(skill, rule), bool(correct), bool(slow), bool(helped), ms, step, hand, hand_size)


@lru_cache(maxsize=4096)  # a coach reads them all for each answer, and most are alike
def standing(row: tuple[int, ...]) -> Standing:
    asked, correct, owed, misses, slow = row
    return Standing(asked, correct, owed, misses, bool(slow))


def study_day(store: Store, identity: str) -> StudyDay:
    return StudyDay(*store.row("SELECT day, at FROM study_days WHERE identity = ?", identity) or ())


def logged(store: Store, drill: int, from_seq: int = 0) -> list[Logged]:
    sql = f"SELECT {EVIDENCE}, at, seq, kind, mistakes FROM answers WHERE drill = ? AND seq >= ? ORDER BY seq"
    found = []
    for row in store.rows(sql, drill, from_seq):
        at, seq, kind, mistakes = row[-4:]
        found.append(Logged(datetime.fromisoformat(at), seq, drill, kind, mistakes, evidence(row)))
    return found


class Fold:
    """Adds answers to a trainee's stored figures, or to empty ones if it starts `afresh`."""

    def __init__(self, store: Store, identity: str, afresh: bool = False) -> None:
        self._store, self._identity, self._afresh = store, identity, afresh
        self._latest = StudyDay() if afresh else study_day(store, identity)
        self._skills: dict[Skill, _Known] = {}
        self._days: defaultdict[tuple[int, str], list[Tally]] = defaultdict(list)
        self._mistakes: Counter[tuple[int, str]] = Counter()

    def add(self, answers: Iterable[Logged]) -> None:
        for at, seq, drill, kind, mistakes, answer in answers:
            self._latest = self._latest.going_on_at(at)
            day = self._latest.day
            self._days[day, kind].append(Tally.of(answer))
            if mistakes:
                self._mistakes[day, mistakes] += 1
            if answer.counts:
                known = self._skills.get(answer.skill) or self._stored(answer.skill)
                after = _Known(known.standing.after(answer), known.memory.after(answer, day), drill, seq)
                self._skills[answer.skill] = after

    def save(self) -> None:
        """Store the figures. Call inside `writing`, with the trainee locked."""
        store, identity = self._store, self._identity
        if self._afresh:
            for table in ("mastery", "days", "mistakes", "study_days", "stale_figures"):
                store.rows(f"DELETE FROM {table} WHERE identity = ?", identity)
        if self._days:
            store.rows(_SET_STUDY_DAY, identity, *self._latest)
        skills = [
            (identity, *skill, *known, *memory, memory.due, drill, seq)
            for skill, (known, memory, drill, seq) in self._skills.items()
        ]
        store.many(_SET_MASTERY, skills)
        days = [(identity, *key, *map(sum, zip(*tallies, strict=True))) for key, tallies in self._days.items()]
        store.many(_ADD_TO_DAY, days)
        store.many(_ADD_MISTAKES, [(identity, *key, times) for key, times in self._mistakes.items()])

    def _stored(self, skill: Skill) -> _Known:
        sql = f"SELECT {STANDING}, {_MEMORY} FROM mastery WHERE identity = ? AND skill = ? AND rule = ?"
        row = None if self._afresh else self._store.row(sql, self._identity, *skill)
        return _Known(standing(row[:_SPLIT]), Memory(*row[_SPLIT:])) if row else _Known()


def _upsert(table: str, key: Sequence[str], values: Sequence[str], adding: bool = False) -> str:
    changes = (f"{name} = {f'{table}.{name} + ' if adding else ''}excluded.{name}" for name in values)
    return (
        f"INSERT INTO {table} ({', '.join([*key, *values])}) VALUES ({', '.join('?' * (len(key) + len(values)))}) "
        f"ON CONFLICT ({', '.join(key)}) DO UPDATE SET {', '.join(changes)}"
    )


_SET_STUDY_DAY = _upsert("study_days", ["identity"], StudyDay._fields)
_SET_MASTERY = _upsert("mastery", ["identity", "skill", "rule"], _MASTERY)
_ADD_TO_DAY = _upsert("days", ["identity", "day", "kind"], Tally._fields, adding=True)
_ADD_MISTAKES = _upsert("mistakes", ["identity", "day", "mistakes"], ["times"], adding=True)
