"""Writing papers to the log and reading them back."""

from collections.abc import Iterable, Iterator
from dataclasses import fields
from operator import attrgetter

from trainer.codec import decode, encode, fingerprint, rules_fingerprint
from trainer.errors import TrainerError
from trainer.game.rules import Ruleset
from trainer.questions.question import Question
from trainer.records import cache, trainees
from trainer.records.locks import Lock, is_held
from trainer.records.store import Row, Store
from trainer.training.paper import PAPER_FORMAT, Answer, Ending, Heading, Mode, Paper, Trainee, moment_of
from trainer.training.plan import Plan

_BATCH = 2_000
_FIELDS = [field.name for field in fields(Answer) if field.name != "question"]
_FLAGS = [field.name for field in fields(Answer) if field.type is bool]
_values = attrgetter(*_FIELDS)
ANSWER_COLUMNS = ["drill", "seq", "kind", "question", *_FIELDS]


def add_drill(store: Store, paper: Paper, trainee: str, here: bool) -> int:
    """`here` says that it is being taken in this store, and not imported."""
    heading, hashes = paper.heading, []
    for snapshot in (paper.plan, paper.rules):
        hashes.append(fingerprint(snapshot))
        store.rows("INSERT OR IGNORE INTO snapshots VALUES (?, ?)", hashes[-1], encode(snapshot))
    store.rows(
        "INSERT INTO drills VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(heading.id, trainee, heading.mode.value, heading.plan.name, bool(heading.rehearsal)),
        *(moment_of(heading.started).timestamp(), heading.run or heading.id),
        *(*hashes, rules_fingerprint(paper.rules), here, encode(heading)),
    )
    return int(store.rows("SELECT last_insert_rowid()")[0][0])


def add_answers(store: Store, drill: int, answers: Iterable[Answer], first_seq: int, table: str = "answers") -> None:
    store.many(
        f"INSERT INTO {table} ({', '.join(ANSWER_COLUMNS)}) VALUES ({', '.join('?' * len(ANSWER_COLUMNS))})",
        (
            (drill, seq, answer.question.kind, encode(answer.question), *_values(answer))
            for seq, answer in enumerate(answers, first_seq)
        ),
    )


def add_ending(store: Store, drill: int, ending: Ending) -> None:
    store.rows("INSERT OR IGNORE INTO endings VALUES (?, ?, ?)", drill, ending.verdict.value, encode(ending))


def is_running(store: Store, drill: str) -> bool:
    """Only exams hold a lock."""
    waiting = store.row("SELECT 1 FROM uncounted JOIN drills ON ref = drill WHERE id = ?", drill)
    return bool(waiting) and is_held(store.running_lock(drill))


def drills_of(store: Store, trainee: Trainee) -> list[str]:
    rows = store.rows("SELECT id FROM owned WHERE identity = ? ORDER BY started, id", trainee.identity)
    return [row[0] for row in rows]


def snapshot(store: Store, digest: str) -> str:
    return str(store.rows("SELECT body FROM snapshots WHERE hash = ?", digest)[0][0])


def read_paper(store: Store, drill: str, marks: bool = True) -> Paper:
    """The ending is read first: if there is one, every answer is already there.

    Without `marks`, it is the paper as it stood before its first answer.
    """
    row = store.row("SELECT ref, trainee, heading, plan, rules, ending FROM owned WHERE id = ?", drill)
    trainee = row and trainees.by_id(store, row[1])
    if not row or not trainee:
        raise TrainerError(f"The drill {drill} is not on record.")
    ref, _, heading, plan, rules, ending = row
    return Paper(
        PAPER_FORMAT,
        trainee,
        decode(heading, Heading),
        decode(snapshot(store, plan), Plan),
        decode(snapshot(store, rules), Ruleset),
        tuple(_answers(store, ref)) if marks else (),
        decode(ending, Ending) if ending and marks else None,
    )


def _answers(store: Store, drill: int) -> Iterator[Answer]:
    sql = f"SELECT question, {', '.join(_FIELDS)} FROM answers WHERE drill = ? AND seq >= ? ORDER BY seq LIMIT ?"
    seq = 0
    while batch := store.rows(sql, drill, seq, _BATCH):
        yield from map(_answer, batch)
        seq += len(batch)


def _answer(row: Row) -> Answer:
    values = dict(zip(_FIELDS, row[1:], strict=True))
    values.update({name: bool(values[name]) for name in _FLAGS})
    return Answer(question=decode(row[0], Question), **values)


class DrillLog:
    """The log of one live drill. An exam holds a lock, by which others can tell it from one that was killed."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._drill = ""
        self._seq = 0
        self._lock: Lock | None = None

    def begin(self, paper: Paper) -> None:
        store, self._drill = self._store, paper.heading.id
        with store.writing():
            drill = add_drill(store, paper, trainees.enrol(store, paper.trainee).id, here=True)
            if paper.heading.mode is Mode.EXAM:
                self._lock = Lock(store.running_lock(self._drill))
                store.rows("INSERT INTO uncounted VALUES (?)", drill)

    def add(self, answer: Answer) -> None:
        with self._store.writing():
            drill, identity = self._locate()
            add_answers(self._store, drill, [answer], self._seq)
            if not self._store.row("SELECT 1 FROM uncounted WHERE drill = ?", drill):
                cache.count_drill(self._store, identity, drill, self._seq)
        self._seq += 1

    def end(self, ending: Ending) -> None:
        with self._store.writing():
            drill, _ = self._locate()
            add_ending(self._store, drill, ending)
            cache.count_exam(self._store, drill)
        if self._lock:
            self._lock.remove()

    def _locate(self) -> tuple[int, str]:
        """Asked afresh each time, since the trainee may be merged or deleted from another window."""
        found = self._store.row("SELECT ref, identity FROM owned WHERE id = ?", self._drill)
        if found is None:
            raise TrainerError("This trainee's record was deleted while the drill was running.")
        return found[0], found[1]
