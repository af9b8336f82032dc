"""Finding what is new in one trainee's record since the last look, a step at a time."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from trainer.records.db.store import Store
from trainer.records.log import papers
from trainer.records.school import trainees
from trainer.records.school.settings import set_setting, setting
from trainer.training.paper import Paper, Trainee

ANSWERS_A_STEP, DRILLS_A_STEP = 1_000, 100
_RESTORED = "restored"


@dataclass(frozen=True, slots=True)
class Cursor:
    """How far a record has been sent. It means something only to the store that made it."""

    last: int = 0
    """The row of the last drill that was looked at."""
    drills: int = 0
    """How many there were up to it. Another number means that some came in behind it, as by a merge."""
    unfinished: tuple[tuple[int, int | None], ...] = ()
    """The row of each that had not ended, and how many answers it was sent with, if it was."""
    restored: str = ""
    """The store's mark of its latest restore, after which the same rows may hold other drills."""


class Extent(NamedTuple):
    answers: int
    has_ended: bool


class Step(NamedTuple):
    drills: list[str]
    cursor: Cursor
    has_more: bool
    started_again: bool


def mark_restored(store: Store) -> None:
    """Make every cursor start again."""
    set_setting(store, _RESTORED, trainees.new_id())


def since(store: Store, trainee: Trainee, cursor: Cursor, theirs: Mapping[str, Extent]) -> Step:
    """List the next drills that are new or have grown. Those that the other side has just sent do not go back."""
    sql = "SELECT count(*), count(ending) FROM owned WHERE identity = ? AND ref <= ?"
    ((begun, ended),) = store.rows(sql, trainee.identity, cursor.last)
    restored = setting(store, _RESTORED) or ""
    has_lost_an_ending = ended < cursor.drills - len(cursor.unfinished)
    started_again = restored != cursor.restored or begun != cursor.drills or has_lost_an_ending
    cursor = Cursor() if started_again else cursor
    unfinished, last, looked_at = dict(cursor.unfinished), cursor.last, cursor.drills
    rows = store.rows(
        "SELECT ref, id, (SELECT coalesce(max(seq) + 1, 0) FROM answers WHERE drill = ref), ending IS NOT NULL "
        f"FROM owned WHERE identity = ? AND (ref > ? OR ref IN ({', '.join(map(str, [0, *unfinished]))})) ORDER BY ref",
        *(trainee.identity, cursor.last),
    )
    drills, answers_sent = list[str](), 0
    for ref, drill, answers, has_ended in rows:
        if answers_sent >= ANSWERS_A_STEP or len(drills) == DRILLS_A_STEP:
            return Step(drills, Cursor(last, looked_at, tuple(unfinished.items()), restored), True, started_again)
        if ref > last:
            last, looked_at = ref, looked_at + 1
        is_running_exam = not has_ended and papers.is_running(store, drill)
        has_grown = unfinished.pop(ref, None) != answers or has_ended
        if not has_ended:
            unfinished[ref] = None if is_running_exam else answers
        if has_grown and not is_running_exam and theirs.get(drill) != (answers, has_ended):
            drills.append(drill)
            answers_sent += answers
    return Step(drills, Cursor(last, looked_at, tuple(unfinished.items()), restored), False, started_again)


class OnRecord(NamedTuple):
    owner: str
    """The id of the trainee's row."""
    identity: str
    can_grow: bool
    """Whether another store can know more of it: it is practice that was taken elsewhere, and has not ended."""


def on_record(store: Store, drill: str) -> OnRecord | None:
    sql = "SELECT trainee, identity, here = 0 AND ending IS NULL AND mode != 'exam' FROM owned WHERE id = ?"
    found = store.row(sql, drill)
    return OnRecord(found[0], found[1], bool(found[2])) if found else None


def carries_on(store: Store, paper: Paper) -> bool:
    """Whether a paper begins with all the answers that this store has of it."""
    held = store.rows("SELECT at FROM drills JOIN answers ON drill = ref WHERE id = ? ORDER BY seq", paper.heading.id)
    return [at for (at,) in held] == [answer.at for answer in paper.answers[: len(held)]]


def house_exam_work(store: Store, trainee: Trainee, drills: list[str]) -> set[str]:
    """Find which of these drills hold a house's exam: attempts at one, and reviews that asked from its quiz."""
    exams = [each for each in papers.exams_of(store, trainee) if not each.heading.plan.shipped]
    secret = {f"choice/{item.id}" for exam in exams for step in exam.plan.steps for item in step.topic.quiz}
    sql = "SELECT skill FROM drills JOIN answers ON drill = ref WHERE id = ? AND kind = 'choice' AND mode != 'lesson'"
    asked_again = {drill for drill in drills if secret and any(skill in secret for (skill,) in store.rows(sql, drill))}
    return asked_again | {exam.heading.id for exam in exams}
