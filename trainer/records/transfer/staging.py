"""The long part of an import, done in short transactions so that it holds up no exam.

Papers are marked and written to the log under no trainee, where nothing sees them. `merging.py` then hands them all to
their trainees at once. Whatever is not handed over is cleared away, by the next process if this one is killed.
"""

import time
from array import array
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from operator import itemgetter
from typing import NamedTuple

from trainer.base.errors import StoreError, require
from trainer.game.codec import encode, fingerprint, whole_fingerprint
from trainer.records.db.store import Row, Store
from trainer.records.log import cache, papers
from trainer.records.school import trainees
from trainer.records.transfer.remarking import Marked
from trainer.training.paper import Paper

_ANSWERS_AT_ONCE = 2_000
_DRILLS_CLEARED_AT_ONCE = 50
_PAUSE_S = 0.1
# What a paper says, as against how it is marked.
_GIVEN = ("step", "hand", "hand_size", "question", "typed", "ms", "at", "helped")
_given_in = itemgetter(*(papers.ANSWER_COLUMNS[2:].index(name) for name in _GIVEN))


class Staged(NamedTuple):
    """A marked paper, without its answers."""

    paper: Paper
    marks_stand: bool
    heading: str
    plan_hash: str
    rules_hash: str
    given: "array[int]"
    """A hash of what each answer says."""
    first_written: int
    """The answers before this one were on record already."""
    why_failed: list[str]

    @property
    def answers(self) -> int:
        return len(self.given)


class Stage:
    def __init__(self, store: Store, import_id: str) -> None:
        self.store, self.id = store, import_id
        self.papers: list[Staged] = []
        self.drills: list[int] = []
        """The row of each paper."""
        self._on_record: dict[str, array[int]] = {}
        self._unwritten: list[list[Row]] = []

    def add(self, incoming: Iterable[Marked]) -> None:
        for paper, marks in incoming:
            given = array("q", map(hash, map(_given_in, marks.rows)))
            known = len(self.given_on_record(paper.heading.id))
            hashes = fingerprint(paper.plan), whole_fingerprint(paper.rules)
            ended = replace(paper, ending=marks.ending)
            self.papers.append(
                Staged(ended, marks.stand, encode(paper.heading), *hashes, given, known, marks.why_failed)
            )
            self._unwritten.append(marks.rows[known:])
            if sum(len(each) + 1 for each in self._unwritten) >= _ANSWERS_AT_ONCE:
                self._write()
        self._write()

    def given_on_record(self, drill_id: str) -> "array[int]":
        """Hash a drill's answers on record. Answers are only ever added, so only new ones are read."""
        known = self._on_record.setdefault(drill_id, array("q"))
        for (drill,) in self.store.rows("SELECT ref FROM drills WHERE id = ?", drill_id):
            sql = f"SELECT {', '.join(_GIVEN)} FROM answers WHERE drill = ? AND seq >= ? ORDER BY seq"
            known.extend(map(hash, self.store.rows(sql, drill, len(known))))
        return known

    def require_whole(self) -> None:
        """Refuse an import that lost its connection and was cleared away as dead. Call inside `writing`."""
        self.store.lock(self.id)
        written = self.store.row("SELECT count(*) FROM drills WHERE trainee = ?", self.id)
        require(written == (len(self.drills),), "The import was interrupted. Import it again.")

    def roll_back(self) -> None:
        """Forget what a rolled-back try added: a file may hold a paper twice, and the second copy saw the first."""
        for staged in self.papers:
            del self._on_record[staged.paper.heading.id][staged.first_written :]

    def _write(self) -> None:
        store, answers = self.store, list[Row]()
        with store.writing(self.id):
            for staged, rows in zip(self.papers[len(self.drills) :], self._unwritten, strict=True):
                listed_as = f"{self.id} {len(self.drills)}"
                self.drills.append(papers.add_drill(store, staged.paper, self.id, here=False, listed_as=listed_as))
                answers += [(self.drills[-1], seq, *row) for seq, row in enumerate(rows, staged.first_written)]
                if staged.paper.ending:
                    papers.add_ending(store, self.drills[-1], staged.paper.ending, staged.why_failed)
            store.load("answers", papers.ANSWER_COLUMNS, answers[:_ANSWERS_AT_ONCE])
        for first in range(_ANSWERS_AT_ONCE, len(answers), _ANSWERS_AT_ONCE):
            if first > _ANSWERS_AT_ONCE:
                time.sleep(_PAUSE_S)
            with store.writing(self.id):
                store.load("answers", papers.ANSWER_COLUMNS, answers[first : first + _ANSWERS_AT_ONCE])
        self._unwritten.clear()


@contextmanager
def opened(store: Store) -> Iterator[Stage]:
    import_id = f"import-{trainees.new_id()}"
    with store.writing(import_id):
        store.hold(import_id)
        store.rows("INSERT INTO imports (id) VALUES (?)", import_id)
    try:
        yield Stage(store, import_id)
    except BaseException:
        with suppress(StoreError):
            _finish(store, import_id)
        raise
    else:
        _finish(store, import_id)
    finally:
        with suppress(StoreError):
            store.release(import_id)


def finish_killed(store: Store) -> None:
    for (import_id,) in store.rows("SELECT id FROM imports"):
        if not store.is_held(import_id):
            with suppress(StoreError):  # read-only records can still be reported on
                _finish(store, import_id)
                store.release(import_id)


def _finish(store: Store, import_id: str) -> None:
    for identity in cache.stale_after(store, import_id):
        cache.refresh(store, identity, import_id)
    while not _clear_some(store, import_id):
        time.sleep(_PAUSE_S)


def _clear_some(store: Store, import_id: str) -> bool:
    """Clear a batch of staged drills, and return True once nothing is left."""
    with store.writing(import_id):
        left = store.rows("SELECT ref FROM drills WHERE trainee = ? LIMIT ?", import_id, _DRILLS_CLEARED_AT_ONCE)
        for table in ("answers", "endings", "candidates", "failures"):
            store.many(f"DELETE FROM {table} WHERE drill = ?", left)
        store.many("DELETE FROM drills WHERE ref = ?", left)
        if len(left) == _DRILLS_CLEARED_AT_ONCE:
            return False
        store.rows("DELETE FROM imports WHERE id = ?", import_id)
    return True
