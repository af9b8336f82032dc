"""Writing papers to the log and reading them back."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import fields, replace
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from trainer.base.errors import TrainerError
from trainer.base.language import ENGLISH
from trainer.game.codec import decode, encode, fingerprint, rules_fingerprint, whole_fingerprint
from trainer.game.rules import Ruleset
from trainer.questions.kinds import KINDS
from trainer.questions.model.question import Question
from trainer.records.db.store import Row, Store
from trainer.records.school import trainees
from trainer.training.paper import Answer, Ending, Heading, Mode, Name, Paper, Trainee, Verdict, format_of, moment_of
from trainer.training.plan import Plan

_BATCH = 2_000
_SNAPSHOTS_KEPT = 256
_snapshots: dict[str, str] = {}
_FIELDS = [field.name for field in fields(Answer) if field.name != "question"]
_DEFAULTS = [field.default for field in fields(Answer) if field.name != "question"]
_FLAGS = [field.name for field in fields(Answer) if field.type is bool]
_values = attrgetter(*_FIELDS)
ANSWER_COLUMNS = ["drill", "seq", "kind", "question", *_FIELDS]
_SELECT_ANSWERS = f"SELECT question, {', '.join(_FIELDS)} FROM answers WHERE drill = ?"
_ADD_ANSWER = f"INSERT INTO answers ({', '.join(ANSWER_COLUMNS)}) VALUES ({', '.join('?' * len(ANSWER_COLUMNS))})"


def add_snapshots(store: Store, paper: Paper) -> None:
    sql = "INSERT INTO snapshots (hash, body) VALUES (?, ?) ON CONFLICT DO NOTHING"
    store.many(sql, [(fingerprint(each), encode(each)) for each in (paper.plan, paper.rules)])


def add_drill(store: Store, paper: Paper, trainee: str, here: bool, listed_as: str = "") -> int:
    """Add a drill's row, under its own id by default. `here` says that it is taken in this store, not imported."""
    heading, drill_id = paper.heading, listed_as or paper.heading.id
    fingerprints = fingerprint(paper.plan), whole_fingerprint(paper.rules), rules_fingerprint(paper.rules)
    store.rows(
        "INSERT INTO drills (id, trainee, mode, name, rehearsal, started, run, plan, rules, rules_fingerprint, here, "
        "heading) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(drill_id, trainee, heading.mode.value, heading.plan.name, bool(heading.rehearsal)),
        *(moment_of(heading.started).timestamp(), heading.run or heading.id, *fingerprints, here, encode(heading)),
    )
    drill = int(store.rows("SELECT ref FROM drills WHERE id = ?", drill_id)[0][0])
    if heading.mode is Mode.EXAM:
        sql = "INSERT INTO candidates (drill, name, staff) VALUES (?, ?, ?)"
        store.rows(sql, drill, paper.candidate.name, paper.candidate.staff)
    return drill


def set_heading(store: Store, heading: Heading) -> None:
    """Replace the heading of an exam whose extra time has been raised, or whose examiner has become known."""
    store.rows("UPDATE drills SET heading = ? WHERE id = ?", encode(heading), heading.id)


def mark_handed_in(store: Store, drills: Sequence[str]) -> None:
    if drills:
        with store.writing():
            store.many("UPDATE drills SET handed_in = 1 WHERE id = ?", [(each,) for each in drills])


def add_answer(store: Store, drill: int, seq: int, answer: Answer) -> None:
    store.rows(_ADD_ANSWER, drill, seq, *answer_row(answer))


def answer_row(answer: Answer) -> Row:
    return answer.question.kind, encode(answer.question), *_values(answer)


def add_ending(store: Store, drill: int, ending: Ending, why_failed: Sequence[str] = ()) -> None:
    """End a drill. `why_failed` is in English, and is kept so that no report need mark a failed exam again."""
    sql = "INSERT INTO endings (drill, verdict, ending) VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
    store.rows(sql, drill, ending.verdict.value, encode(ending))
    if why_failed and ending.verdict is Verdict.FAILED:
        sql = "INSERT INTO failures (drill, language, reasons) VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
        store.rows(sql, drill, ENGLISH, "\n".join(why_failed))


def is_on_record(store: Store, drill: str) -> bool:
    return store.row("SELECT 1 FROM drills WHERE id = ?", drill) is not None


def is_running(store: Store, drill: str) -> bool:
    """Whether it is an exam whose state is stored, or that a process holds."""
    waiting = store.row(
        "SELECT running FROM uncounted JOIN drills ON ref = uncounted.drill "
        "LEFT JOIN drill_states ON drill_states.drill = ref WHERE id = ?",
        drill,
    )
    return waiting is not None and (bool(waiting[0]) or store.is_held(drill))


def running_exam(store: Store, trainee: Trainee) -> str | None:
    waiting = store.rows(
        "SELECT id FROM owned WHERE identity = ? AND mode = 'exam' AND verdict IS NULL "
        "AND EXISTS (SELECT 1 FROM uncounted WHERE drill = ref)",
        trainee.identity,
    )
    return next((drill for (drill,) in waiting if is_running(store, drill)), None)


def drills_of(store: Store, trainee: Trainee) -> list[str]:
    rows = store.rows("SELECT id FROM owned WHERE identity = ? ORDER BY started, id", trainee.identity)
    return [row[0] for row in rows]


class ListedDrill(NamedTuple):
    heading: Heading
    title: str
    ending: Ending | None


def practice_of(store: Store, trainee: Trainee) -> list[ListedDrill]:
    """List every drill that has an answer and is not an exam, latest first."""
    rows = store.rows(
        "SELECT heading, plan, ending FROM owned WHERE identity = ? AND mode != 'exam' "
        "AND EXISTS (SELECT 1 FROM answers WHERE drill = ref) ORDER BY started DESC, id",
        trainee.identity,
    )
    titles = {plan: plan_of(snapshot(store, plan)).title for plan in {plan for _, plan, _ in rows}}
    return [
        ListedDrill(decode(heading, Heading), titles[plan], decode(ending, Ending) if ending else None)
        for heading, plan, ending in rows
    ]


class ListedExam(NamedTuple):
    heading: Heading
    plan: Plan


def exams_of(store: Store, trainee: Trainee) -> list[ListedExam]:
    rows = store.rows("SELECT heading, plan FROM owned WHERE identity = ? AND mode = 'exam'", trainee.identity)
    return [ListedExam(decode(heading, Heading), plan_of(snapshot(store, plan))) for heading, plan in rows]


def owner_of(store: Store, drill: str) -> Trainee | None:
    row = store.row("SELECT identity FROM owned WHERE id = ?", drill)
    return trainees.by_identity(store, row[0]) if row else None


def latest_format(store: Store, trainee: Trainee) -> int:
    """Find the oldest format that can hold all of a trainee's papers."""
    # The rest is decided by a drill's plan, its rules and its trainee's row. An exam has a name besides.
    samples = store.rows(
        "SELECT min(id) FROM owned LEFT JOIN candidates ON drill = ref WHERE identity = ? "
        "GROUP BY trainee, plan, rules, candidates.name, candidates.staff",
        trainee.identity,
    )
    formats = [read_paper(store, drill, marks=False).format for (drill,) in samples]
    spellings = "SELECT DISTINCT kind, typed FROM owned JOIN answers ON drill = ref WHERE identity = ?"
    formats += [KINDS[kind].format_for(typed) for kind, typed in store.rows(spellings, trainee.identity)]
    return max([_format_of_questions(store, "identity = ?", trainee.identity), *formats])


def _format_of_questions(store: Store, where: str, value: object) -> int:
    """Find the format that reviews and retries need, since their plans do not say what they ask."""
    asked = store.rows(
        "SELECT DISTINCT kind, CASE WHEN question LIKE ? THEN 3 WHEN question LIKE ? THEN 2 ELSE 1 END "
        f"FROM owned JOIN answers ON drill = ref WHERE {where} AND mode IN ('review', 'retry')",
        *('%"answer_position":%', '%"unlabelled":true%', value),
    )
    return max((max(KINDS[kind].format, of_fields) for kind, of_fields in asked), default=1)


def snapshot(store: Store, digest: str) -> str:
    """Read a stored plan or ruleset. A hash stands for the same text in every store, so each is read once."""
    body = _snapshots.get(digest)
    if body is None:
        if len(_snapshots) >= _SNAPSHOTS_KEPT:
            _snapshots.clear()
        _snapshots[digest] = body = str(store.rows("SELECT body FROM snapshots WHERE hash = ?", digest)[0][0])
    return body


@lru_cache(maxsize=128)
def plan_of(body: str) -> Plan:
    return decode(body, Plan)


@lru_cache(maxsize=64)
def rules_of(body: str) -> Ruleset:
    """Decode rules into one shared object, since what is worked out from rules is cached by object."""
    return decode(body, Ruleset)


@lru_cache(maxsize=1024)
def heading_of(body: str) -> Heading:
    return decode(body, Heading)


@lru_cache(maxsize=1024)
def ending_of(body: str) -> Ending:
    return decode(body, Ending)


def read_paper(store: Store, drill: str, marks: bool = True) -> Paper:
    """Read a drill's paper. Without `marks`, it is the paper as it stood before its first answer."""
    ref, paper = _without_answers(store, drill)
    return replace(paper, answers=tuple(answers_of(store, ref))) if marks else replace(paper, ending=None)


def read_encoded(store: Store, drill: str) -> tuple[Paper, list[str]]:
    """Read a paper without its answers, and each answer as `encode` would write it. No question is decoded."""
    ref, paper = _without_answers(store, drill)
    return paper, list(map(_encoded, store.rows(f"{_SELECT_ANSWERS} ORDER BY seq", ref)))


def _encoded(row: Row) -> str:
    written = {name: value for name, value, usual in zip(_FIELDS, row[1:], _DEFAULTS, strict=True) if value != usual}
    written |= {name: True for name in _FLAGS if name in written}
    return encode(written | {"question": None}).replace('"question":null', f'"question":{row[0]}', 1)


def _without_answers(store: Store, drill: str) -> tuple[int, Paper]:
    """Read a paper's other parts first: if it has an ending, every answer is already there."""
    row = store.row(
        f"SELECT ref, mode, heading, plan, rules, ending, candidates.name, candidates.staff, {trainees.JOINED_COLUMNS} "
        "FROM drills JOIN trainees ON trainees.id = trainee LEFT JOIN endings ON endings.drill = ref "
        "LEFT JOIN candidates ON candidates.drill = ref WHERE drills.id = ?",
        drill,
    )
    if not row:
        raise TrainerError(f"The drill {drill} is not on record.")
    ref, mode, heading, plan_hash, rules_hash, ending, name, staff, *person = row
    trainee = trainees.from_row(person)
    plan, rules = plan_of(snapshot(store, plan_hash)), rules_of(snapshot(store, rules_hash))
    taken_as = Name(name, staff) if name and Name(name, staff) != trainee.called else None
    of_questions = _format_of_questions(store, "ref = ?", ref) if mode in (Mode.REVIEW, Mode.RETRY) else 1
    of_trainee = 2 if taken_as or trainee.lineage or trainee.merged else 1
    oldest_format = max(format_of(plan, rules), of_questions, of_trainee)
    ended = ending_of(ending) if ending else None
    return ref, Paper(oldest_format, trainee, heading_of(heading), plan, rules, (), ended, taken_as)


def answers_of(store: Store, drill: int) -> Iterator[Answer]:
    seq = 0
    while batch := store.rows(f"{_SELECT_ANSWERS} AND seq >= ? ORDER BY seq LIMIT ?", drill, seq, _BATCH):
        yield from map(_answer, batch)
        seq += len(batch)


def latest_misses(store: Store, drill: int, most: int) -> list[Answer]:
    rows = store.rows(f"{_SELECT_ANSWERS} AND correct = 0 ORDER BY seq DESC LIMIT ?", drill, most)
    return list(map(_answer, reversed(rows)))


def misses_of(store: Store, drill: int, kinds: Collection[str]) -> Iterator[Answer]:
    """Read a drill's misses of these kinds in order, a batch at a time."""
    sql = f"SELECT seq, question, {', '.join(_FIELDS)} FROM answers WHERE drill = ? AND correct = 0 AND seq > ?"
    sql += f" AND kind IN ({', '.join('?' * len(kinds))}) ORDER BY seq LIMIT {_BATCH}"
    seq = -1
    while batch := store.rows(sql, drill, seq, *kinds):
        yield from (_answer(row[1:]) for row in batch)
        seq = batch[-1][0]


def _answer(row: Row) -> Answer:
    values = dict(zip(_FIELDS, row[1:], strict=True))
    values.update({name: bool(values[name]) for name in _FLAGS})
    return Answer(question=decode(row[0], Question), **values)
