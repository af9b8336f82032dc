"""Drills that outlive their process: each one's state is stored beside its answers, for any process to take up."""

import json
from contextlib import suppress
from dataclasses import dataclass, field, replace
from random import SystemRandom
from typing import Any, NamedTuple

from trainer.base.errors import StoreError
from trainer.records.db.store import Store
from trainer.records.log import figures, papers
from trainer.records.log.drill_log import DrillLog
from trainer.records.log.state_text import read_state, write_state
from trainer.training.drills.drill import Drill
from trainer.training.drills.lesson import Lesson
from trainer.training.drills.practice import Retry
from trainer.training.drills.state import DrillState
from trainer.training.mastery import Evidence
from trainer.training.paper import Ending, Paper, Trainee, Verdict, moment_of, ms_between
from trainer.training.tally import Tally
from trainer.training.timer import Clock, Timer, WallClock

IDLE_LIMIT_MS = 30 * 60 * 1000
"""An exam with no clock running is abandoned once a question has waited this long."""


@dataclass
class StoredDrill:
    drill: Drill
    answered: int = 0
    """The `seq` of the question answered last, to which `reply` was the reply."""
    reply: list[Any] = field(default_factory=list)
    unread: list[Any] = field(default_factory=list)
    """Pages to read before the question's clock starts. These and `reply` are events, as JSON."""
    typed: str = ""
    """The answer to which `reply` was the reply."""


def save(store: Store, stored: StoredDrill) -> None:
    drill = stored.drill
    store.rows(
        "INSERT INTO drill_states (drill, running, due, state, answered, reply, unread, typed) "
        "SELECT ref, ?, ?, ?, ?, ?, ?, ? FROM drills WHERE id = ? "
        "ON CONFLICT (drill) DO UPDATE SET running = excluded.running, due = excluded.due, state = excluded.state, "
        "answered = excluded.answered, reply = excluded.reply, unread = excluded.unread, typed = excluded.typed",
        int(drill.state.ending is None),
        _due(drill),
        write_state(drill.policy, drill.state),
        stored.answered,
        json.dumps(stored.reply),
        json.dumps(stored.unread),
        stored.typed,
        drill.heading.id,
    )


def load(store: Store, drill: str, identity: str, clock: Clock) -> StoredDrill | None:
    """Load this trainee's drill, or None. Call inside `writing`, since a state that cannot be read ends its drill."""
    sql = "SELECT state, answered, reply, unread, typed FROM owned JOIN drill_states ON drill = ref"
    row = store.row(f"{sql} WHERE id = ? AND identity = ?", drill, identity)
    if row is None:
        return None
    written, answered, reply, unread, typed = row
    blank = papers.read_paper(store, drill, marks=False)
    log = DrillLog(store, blank, holds=False)
    read = read_state(written)
    policy, state = read or (Retry([]), _state_from_log(papers.read_paper(store, drill)))
    standings = figures.standings(store, blank.trainee) if policy.is_coached(blank.plan) else {}
    resumed = Drill(blank, policy, log, WallClock(clock), SystemRandom(), standings, state)
    if read:
        return StoredDrill(resumed, answered, json.loads(reply), json.loads(unread), typed)
    resumed.stop(after_ms=0)
    save(store, ended := StoredDrill(resumed))
    return ended


def bookmark(store: Store, trainee: Trainee, run: str) -> tuple[str, Lesson, DrillState] | None:
    """Find where the latest drill of a lesson's run stands, if it is open or stopped, and its state is kept."""
    row = store.row(
        "SELECT state, verdict, id FROM owned LEFT JOIN drill_states ON drill = ref "
        "WHERE identity = ? AND mode = 'lesson' AND run = ? ORDER BY started DESC, ref DESC LIMIT 1",
        *(trainee.identity, run),
    )
    read = read_state(row[0]) if row and row[0] and row[1] in (None, Verdict.STOPPED) else None
    return (row[2], read[0], read[1]) if row and read and isinstance(read[0], Lesson) else None


def ended_drill(store: Store, paper: Paper, clock: Clock) -> Drill:
    """Rebuild an exam that is over from its paper alone, to show its result again."""
    state, blank = _state_from_log(paper), replace(paper, answers=(), ending=None)
    last = paper.answers[-1].at if paper.answers else paper.heading.started
    state.ending = paper.ending or Ending(Verdict.ABANDONED, last, state.tally.asked, state.tally.correct)
    return Drill(blank, Retry([]), DrillLog(store, blank, holds=False), WallClock(clock), SystemRandom(), state=state)


def is_idle(drill: Drill) -> bool:
    return _waits_without_a_clock(drill) and drill.ms_on_question() >= IDLE_LIMIT_MS


def settle_exam(drill: Drill) -> None:
    """Take an exam through every deadline that has passed while nobody was looking."""
    while drill.is_exam and drill.time_is_up:
        drill.lapse()
        drill.advance()
    if is_idle(drill):
        drill.stop(after_ms=IDLE_LIMIT_MS)


def settle_overdue(store: Store, clock: Clock) -> None:
    overdue = store.rows(
        "SELECT id, (SELECT identity FROM trainees WHERE id = trainee) FROM drills "
        "WHERE ref IN (SELECT drill FROM drill_states WHERE due <= ? AND drill IN (SELECT drill FROM uncounted))",
        WallClock(clock).ms(),
    )
    for drill, identity in overdue:
        with suppress(StoreError), store.writing(identity):  # read-only records can still be reported on
            if stored := load(store, drill, identity, clock):
                settle_exam(stored.drill)
                save(store, stored)


class Listed(NamedTuple):
    id: str
    plan: str
    running: bool
    is_unfinished_lesson: bool


def of_trainee(store: Store, trainee: Trainee) -> list[Listed]:
    """List a trainee's stored drills, newest first."""
    rows = store.rows(
        "SELECT id, name, running, mode = 'lesson' AND coalesce(verdict, 'stopped') = 'stopped' "
        "FROM owned JOIN drill_states ON drill = ref WHERE identity = ? ORDER BY ref DESC",
        trainee.identity,
    )
    return [Listed(drill, plan, bool(running), bool(unfinished)) for drill, plan, running, unfinished in rows]


def forget(store: Store, drill: str) -> None:
    """Delete a drill's state, but not its log. Call inside `writing`."""
    store.rows("DELETE FROM drill_states WHERE drill = (SELECT ref FROM drills WHERE id = ?)", drill)


def _waits_without_a_clock(drill: Drill) -> bool:
    is_open = drill.is_exam and drill.state.question is not None
    return is_open and drill.ms_left() is None and drill.question_ms_left() is None


def _due(drill: Drill) -> int | None:
    if not drill.is_exam or drill.state.ending:
        return None
    left = [ms for ms in (drill.ms_left(), drill.question_ms_left()) if ms is not None]
    return drill.clock.ms() + min(left, default=IDLE_LIMIT_MS - drill.ms_on_question())


def _state_from_log(paper: Paper) -> DrillState:
    """Rebuild enough state to end the drill at its last answer."""
    tally = Tally()
    for answer in paper.answers:
        tally = tally.plus(Tally.of(Evidence.of(answer)))
    started = paper.heading.started
    elapsed = ms_between(started, paper.answers[-1].at) if paper.answers else 0
    timer = Timer(round(moment_of(started).timestamp() * 1000), elapsed, question_opened=elapsed)
    return DrillState(timer, step=0, tally=tally, ending=paper.ending)
