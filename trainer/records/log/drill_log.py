"""The log of one live drill."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from trainer.base.errors import TrainerError
from trainer.base.language import _
from trainer.questions.model.question import Skill
from trainer.records.db.store import Store
from trainer.records.log import cache, papers
from trainer.records.log.folding import Logged
from trainer.records.school import classes, trainees
from trainer.training.mastery import Evidence
from trainer.training.paper import Answer, Ending, Mode, Paper

_REOPENED = (
    "SELECT 1 FROM owned WHERE identity = ?2 AND mode = 'lesson' AND here = 1 AND ref > ?1 "
    "AND name = (SELECT name FROM drills WHERE ref = ?1)"
)


class _Place(NamedTuple):
    drill: int
    identity: str
    answers: int
    uncounted: int


class DrillLog:
    """Stores one drill's answers. A process with an exam in memory `holds` it, which tells it from a killed one."""

    def __init__(
        self, store: Store, blank: Paper, holds: bool, on_begin: Callable[[Paper], None] = lambda paper: None
    ) -> None:
        self._store, self._drill, self._identity = store, blank.heading.id, blank.trainee.identity
        self._holds = holds
        self._is_unstored_lesson, self._on_begin = holds and blank.heading.mode is Mode.LESSON, on_begin

    def begin(self, paper: Paper) -> None:
        store = self._store
        with store.writing(self._identity):
            trainee = trainees.enrol(store, paper.trainee)
            self._on_begin(replace(paper, trainee=trainee))
            papers.add_snapshots(store, paper)
            drill = papers.add_drill(store, replace(paper, trainee=trainee), trainee.id, here=True)
            if self._holds:
                store.hold(self._drill)
            if paper.heading.mode is Mode.EXAM:
                store.rows("INSERT INTO uncounted (drill) VALUES (?)", drill)
                classes.file_attempt(store, self._drill, trainee)

    def add(self, answer: Answer) -> None:
        store, tried = self._store, set[int]()

        def add_once() -> None:
            drill, identity, seq, uncounted = self._locked()
            if seq - 1 in tried:  # the commit went through, and only word of it was lost
                return
            if self._is_unstored_lesson and store.row(_REOPENED, drill, identity):
                raise TrainerError(_("This lesson has been opened somewhere else. Go on with it there."))
            if self._holds and uncounted and store.row("SELECT 1 FROM revocations WHERE attempt = ?", self._drill):
                raise TrainerError(_("Your examiner has voided this attempt."))
            tried.add(seq)
            papers.add_answer(store, drill, seq, answer)
            if not uncounted:
                at, kind = datetime.fromisoformat(answer.at), answer.question.kind
                logged = Logged(at, seq, drill, kind, answer.mistakes, Evidence.of(answer))
                cache.count_answers(store, identity, [logged])

        store.write(self._identity, add_once)

    def answers(self) -> list[Answer]:
        return list(papers.answers_of(self._store, self._place().drill))

    def latest_misses(self, most: int) -> list[Answer]:
        return papers.latest_misses(self._store, self._place().drill, most)

    def misses(self, kinds: Collection[str], earlier: Sequence[str]) -> Iterator[Answer]:
        for drill in (*earlier, self._drill):
            for (ref,) in self._store.rows("SELECT ref FROM drills WHERE id = ?", drill):
                yield from papers.misses_of(self._store, ref, kinds)

    def times_missed(self, skill: Skill) -> int:
        sql = "SELECT asked - correct FROM mastery WHERE identity = ? AND skill = ? AND rule = ?"
        return next((times for (times,) in self._store.rows(sql, self._identity, *skill)), 0)

    def end(self, ending: Ending, why_failed: Sequence[str]) -> None:
        def end_once() -> None:
            place = self._locked()
            papers.add_ending(self._store, place.drill, ending, why_failed)
            cache.count_exam(self._store, place.identity, place.drill)

        self._store.write(self._identity, end_once)
        if self._holds:
            self._store.release(self._drill)

    def _locked(self) -> _Place:
        while self._store.lock((place := self._place()).identity):
            pass
        return place

    def _place(self) -> _Place:
        """Look the drill up afresh, since the trainee may be merged or deleted from another window."""
        found = self._store.row(
            "SELECT ref, identity, (SELECT coalesce(max(seq) + 1, 0) FROM answers WHERE drill = ref), "
            "(SELECT count(*) FROM uncounted WHERE drill = ref) FROM owned WHERE id = ?",
            self._drill,
        )
        if found is None:
            raise TrainerError(_("This trainee's record was deleted while the drill was running."))
        place = _Place(*found)
        self._identity = place.identity
        return place
