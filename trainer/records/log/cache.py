"""Keeping a trainee's figures in step with the log. An exam stays out of them until it is over."""

from collections.abc import Iterator
from contextlib import suppress
from heapq import heappop, heappush
from typing import NamedTuple

from trainer.base.errors import StoreError
from trainer.records.db.store import Store
from trainer.records.log.folding import Fold, Logged, logged, study_day


class _Counted(NamedTuple):
    drill: int
    id: str
    started: float
    answers: int


def count_answers(store: Store, identity: str, answers: list[Logged]) -> None:
    """Add answers to a trainee's figures. Call inside `writing`, with the trainee locked."""
    fold = Fold(store, identity)
    fold.add(answers)
    fold.save()


def count_exam(store: Store, identity: str, drill: int) -> None:
    """Let the marks of an exam that is over into the figures, once. Call with the trainee locked."""
    if store.row("SELECT 1 FROM uncounted JOIN owned ON ref = drill WHERE drill = ? AND identity = ?", drill, identity):
        store.rows("DELETE FROM uncounted WHERE drill = ?", drill)
        count_answers(store, identity, logged(store, drill))


def any_exam_open(store: Store) -> bool:
    return store.row("SELECT 1 FROM uncounted LIMIT 1") is not None


def any_import_open(store: Store) -> bool:
    return store.row("SELECT 1 FROM imports LIMIT 1") is not None


def count_killed_exams(store: Store) -> None:
    """Count the marks of exams that no process holds and that have no stored state."""
    for drill, name, identity in store.rows(
        "SELECT ref, id, (SELECT identity FROM trainees WHERE id = trainee) FROM drills "
        "WHERE ref IN (SELECT drill FROM uncounted) AND NOT EXISTS (SELECT 1 FROM drill_states WHERE drill = ref)"
    ):
        if not store.is_held(name):
            with suppress(StoreError), store.writing(identity):  # read-only records can still be reported on
                count_exam(store, identity, drill)
                store.release(name)


def rebuild(store: Store, identity: str) -> None:
    store.lock(identity)
    _whole_fold(store, identity, _counted(store, identity)).save()


def count_if_latest(store: Store, identity: str, added: list[tuple[int, int]]) -> bool:
    """Add imported answers to the figures if all came after those counted, and say whether they did.

    `added` has each drill's row and its first new answer. Call inside `writing`.
    """
    store.lock(identity)
    answers = sorted(each for drill, first in added for each in logged(store, drill, first))
    are_latest = not answers or answers[0].at.timestamp() * 1000 > study_day(store, identity).at
    if not are_latest or store.row("SELECT 1 FROM stale_figures WHERE identity = ?", identity):
        return False
    count_answers(store, identity, answers)
    return True


def mark_stale(store: Store, identities: set[str], import_id: str) -> None:
    store.many(
        "INSERT INTO stale_figures (identity, import_id) VALUES (?, ?) "
        "ON CONFLICT (identity) DO UPDATE SET import_id = excluded.import_id",
        [(identity, import_id) for identity in sorted(identities)],
    )


def stale_after(store: Store, import_id: str) -> list[str]:
    return [identity for (identity,) in store.rows("SELECT identity FROM stale_figures WHERE import_id = ?", import_id)]


def refresh(store: Store, identity: str, import_id: str) -> None:
    """Rebuild a trainee's figures, locking only at the end, to take in the answers that were given meanwhile."""
    before = _counted(store, identity)
    fold, folded = _whole_fold(store, identity, before), {each.id: each.answers for each in before}
    with store.writing(identity):
        if not store.row("SELECT 1 FROM stale_figures WHERE identity = ? AND import_id = ?", identity, import_id):
            return  # a rename, a deletion or another import has taken the job over
        for each in _counted(store, identity):
            if each.answers > folded.get(each.id, 0):
                fold.add(logged(store, each.drill, folded.get(each.id, 0)))
        fold.save()


def _counted(store: Store, identity: str) -> list[_Counted]:
    rows = store.rows(
        "SELECT ref, id, started, (SELECT coalesce(max(seq) + 1, 0) FROM answers WHERE drill = ref) FROM owned "
        "WHERE identity = ? AND NOT EXISTS (SELECT 1 FROM uncounted WHERE drill = ref) ORDER BY started, id",
        identity,
    )
    return list(map(_Counted._make, rows))


def _whole_fold(store: Store, identity: str, drills: list[_Counted]) -> Fold:
    fold = Fold(store, identity, afresh=True)
    fold.add(_in_order_of_time(store, drills))
    return fold


def _in_order_of_time(store: Store, drills: list[_Counted]) -> Iterator[Logged]:
    """Merge the drills' answers by time. Only the answers of drills that overlap are in memory together."""
    waiting: list[tuple[float, str, int, Logged]] = []
    for each in drills:
        while waiting and waiting[0][0] < each.started:
            yield heappop(waiting)[-1]
        for answer in logged(store, each.drill)[: each.answers]:
            heappush(waiting, (answer.at.timestamp(), each.id, answer.seq, answer))
    while waiting:
        yield heappop(waiting)[-1]
