"""The one state machine behind every front end: it hands out questions, keeps the clocks and takes answers."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from datetime import timedelta
from functools import cached_property
from random import Random
from typing import Protocol

from trainer.base.errors import Unreadable
from trainer.base.language import as_written
from trainer.game.roads import result_of
from trainer.questions import kinds
from trainer.questions.dealing.table_words import in_english
from trainer.questions.kinds.kind import Form
from trainer.questions.model.question import Moment, Question, Skill
from trainer.training.drills.feedback import Feedback, feedback_on
from trainer.training.drills.policy import Context, Dealt, Policy, Teaching
from trainer.training.drills.state import DrillState
from trainer.training.drills.summary import Summary, lesson_verdict
from trainer.training.mastery import Evidence, Standings, learn
from trainer.training.paper import MOST_ANSWERS, Answer, Ending, Mode, Paper, Verdict, moment_of, ms_between, stamp
from trainer.training.plan import Step
from trainer.training.results.harm import harm_of
from trainer.training.results.marking import Result, mark_answer, mark_exam
from trainer.training.results.mispaid import mispaid
from trainer.training.tally import Tally
from trainer.training.timer import Clock, Timer

MISSES_KEPT = 50


class Log(Protocol):
    """Each call that stores something returns only when it is safe."""

    def begin(self, paper: Paper) -> None: ...

    def add(self, answer: Answer) -> None: ...

    def end(self, ending: Ending, why_failed: Sequence[str]) -> None: ...

    def answers(self) -> list[Answer]: ...

    def latest_misses(self, most: int) -> list[Answer]: ...

    def misses(self, kinds: Collection[str], earlier: Sequence[str]) -> Iterable[Answer]:
        """Read the misses of these kinds, after those of the `earlier` drills."""

    def times_missed(self, skill: Skill) -> int:
        """Count this trainee's misses of a skill, in any drill."""


class Drill:
    """Call `advance` for each turn. While that is a question, call `answer`, or `lapse` once time is up."""

    def __init__(
        self,
        blank: Paper,
        policy: Policy,
        log: Log,
        clock: Clock,
        rng: Random,
        standings: Standings | None = None,
        state: DrillState | None = None,
        on_stop: Callable[["Drill"], None] = lambda drill: None,
    ) -> None:
        """With the `state` of a drill that has begun, this takes it up where it stood."""
        self.heading, self.plan, self.rules, self.trainee = (blank.heading, blank.plan, blank.rules, blank.trainee)
        self.policy, self.state, self.clock = policy, state or DrillState(), clock
        self.is_exam = blank.heading.mode is Mode.EXAM
        self._blank, self._log, self._on_stop = blank, log, on_stop
        self._context = Context(blank.plan, blank.rules, rng, {} if standings is None else standings)
        self._teaching: Teaching | None = None

    @property
    def is_speed_practice(self) -> bool:
        return self.heading.mode is Mode.PRACTICE and self.plan.time_limit_ms > 0

    @property
    def turn(self) -> Teaching | Question | None:
        return self._teaching or self.state.question

    @property
    def step(self) -> Step:
        return self.plan.steps[self.state.step]

    @property
    def question(self) -> Question:
        assert self.state.question, "no question is open"
        return self.state.question

    @property
    def form(self) -> Form:
        return kinds.form_of(self.question, self.rules)

    @property
    def summary(self) -> Summary | None:
        return self._summary if self.state.ending else None

    @property
    def scoreboard(self) -> str | None:
        """The results on show at a full table. This hand's goes up once it is called, or entered."""
        asked, board = self.state.question, self.state.board
        shown_at = (Moment.ENTERED,) if self.rules.enters_results else (Moment.OVER, Moment.PAID)
        if board is not None and asked and asked.kind == kinds.MOVE.name and asked.moment in shown_at:
            return board + result_of(asked.hand)
        return board

    def advance(self) -> Teaching | Question | None:
        """Return the next turn, or None when the drill is over and has its summary."""
        state = self.state
        self._teaching, state.question, state.notice = None, None, ""
        while not state.queue or self._section_over():
            self._give_up_hand()
            # An exam is dealt to its end after its time is up, to count what went unanswered.
            is_over = state.tally.asked >= MOST_ANSWERS - 100 or (self._section_over() and not self.is_exam)
            turn = None if is_over else self.policy.next_turn(self._context)
            if isinstance(turn, Teaching):
                self._teaching = turn
                return turn
            self._begin()
            if turn is None:
                self._end(complete=True)
                return None
            self._start_hand(turn)
        self._begin()
        self._timer.question_opened, self._timer.missed_deadline = self._moment(), None
        state.seq, state.question, state.held = state.seq + 1, state.queue.pop(0), False
        state.helped |= self.heading.mode is Mode.RETRY
        return state.question

    def peek(self) -> None:
        """Note a look at the chart, which gives away a draw and a pay line but not a sum."""
        if self.state.question and self.question.kind not in kinds.NOT_ON_CHART:
            self.state.helped = True

    def hold(self) -> None:
        """Pause the question's clock while a front end shows a page first. An exam's is never paused."""
        self.state.held = self.state.question is not None and not (self.is_exam or self.time_is_up)

    def release(self) -> None:
        if self.state.held:
            self.state.held, self._timer.question_opened = False, self._moment()

    def ms_left(self) -> int | None:
        """Return the time left on the exam's clock or the section's, whichever runs out first."""
        return self._left(self._section_deadline())

    def question_ms_left(self) -> int | None:
        return self._left(self._question_deadline())

    def ms_on_question(self) -> int:
        return self._timer.read(self.clock) - self._timer.question_opened

    @property
    def time_is_up(self) -> bool:
        return self.state.question is not None and 0 in (self.ms_left(), self.question_ms_left())

    def answer(self, typed: str, pace_ms: int | None = None) -> Feedback | None:
        """Mark an answer, or raise Unreadable and leave the question standing. Exams give no feedback.

        `pace_ms` is a front end's own measure of the time taken. It is used in practice, where it is the shorter.
        """
        self.state.held = False
        if not self.time_is_up:
            return self._record(typed, late=False, pace_ms=None if self.is_exam else pace_ms)
        try:
            return self.lapse(typed)
        except Unreadable:
            return self.lapse()

    def answer_at_deadline(self, typed: str) -> Feedback | None:
        """Take what stood typed, but not entered, as time ran out. It counts if it can be read."""
        deadlines = [each for each in (self._section_deadline(), self._question_deadline()) if each is not None]
        self._timer.missed_deadline = min(deadlines)
        try:
            return self._record(typed, late=False) if typed else self.lapse()
        except Unreadable:
            return self.lapse()
        finally:
            if not self.is_exam:  # a lesson's next question waits for the trainee
                self._timer.missed_deadline = None

    def lapse(self, typed: str = "") -> Feedback | None:
        if self._section_over():
            self.state.queue.insert(0, self.question)
            self.state.question = None
            return None
        if self.is_exam:
            self._timer.missed_deadline = self._question_deadline()
        return self._record(typed, late=True)

    def feedback_on(self, answer: Answer) -> Feedback:
        missed_before = not answer.correct and self._log.times_missed(Skill(answer.skill, answer.rule)) > 1
        return feedback_on(answer, self.rules, missed_before)

    def latest_miss(self) -> Answer:
        return self._log.latest_misses(1)[0]

    def stop(self, after_ms: int | None = None) -> None:
        """End the drill early: now, or so long after its open question was put. Safe to call at any time."""
        if self.state.ending is None:
            if after_ms is not None:
                self._timer.missed_deadline = self._timer.question_opened + after_ms
            self._end(complete=False)

    @property
    def _timer(self) -> Timer:
        assert self.state.timer, "the drill has begun"
        return self.state.timer

    def _moment(self) -> int:
        return self._timer.moment(self.clock) if self.state.timer else 0

    def _section_deadline(self) -> int | None:
        if self.state.timer is None:
            return None
        limits = ((0, self.plan.time_limit_ms), (self._timer.section_opened, self.step.time_limit_ms))
        return min((opened + self.heading.allowed(limit) for opened, limit in limits if limit), default=None)

    def _question_deadline(self) -> int | None:
        if self.state.question is None or self.state.held or not self.step.per_question_ms:
            return None
        return self._timer.question_opened + self.heading.allowed(self.step.per_question_ms)

    def _left(self, deadline: int | None) -> int | None:
        return None if deadline is None else max(0, deadline - self._timer.read(self.clock))

    def _section_over(self) -> bool:
        return self.ms_left() == 0

    def _stamp(self, elapsed: int) -> str:
        """Make a timestamp counted from the start, so that setting the machine's clock cannot reorder a paper."""
        return stamp(moment_of(self.heading.started) + timedelta(milliseconds=elapsed))

    def _begin(self) -> None:
        if self.state.timer is None:
            self.heading = replace(self.heading, started=stamp(self.clock.now()))
            self._log.begin(replace(self._blank, heading=self.heading))
            self.state.timer = Timer(self.clock.ms())

    def _give_up_hand(self) -> None:
        """Count what is left of a hand as unanswered, once its section's time has run out."""
        state = self.state
        if state.queue:
            state.unanswered[state.step] = state.unanswered.get(state.step, 0) + len(state.queue)
            state.queue = []
            self._timer.missed_deadline = self._section_deadline()

    def _start_hand(self, dealt: Dealt) -> None:
        state = self.state
        if dealt.step != state.step:
            self._leave_step()
            state.step, self._timer.section_opened = dealt.step, self._moment()
        state.queue, state.hand_size = list(dealt.round.questions), len(dealt.round.questions)
        state.hand, state.notice, state.position = state.hand + 1, dealt.round.notice, dealt.position
        state.board = dealt.round.board

    def _leave_step(self) -> None:
        if self.state.timer and self.state.step >= 0 and not self.plan.counts_hands_of(self.step):
            self.state.aside_ms += self._moment() - self._timer.section_opened

    def _record(self, typed: str, late: bool, pace_ms: int | None = None) -> Feedback | None:
        state, question, moment = self.state, self.question, self._moment()
        ms = moment - self._timer.question_opened
        if pace_ms is not None:
            ms = min(ms, pace_ms)
        typed = typed and in_english(typed, question, self.rules)
        at = self._stamp(moment)
        given = Answer(state.step, state.hand, question, typed, ms, at, state.hand_size, late, state.helped)
        with as_written():
            answer = mark_answer(given, self.step, self.rules)
        self._log.add(answer)
        self._count(answer)
        return None if self.is_exam else self.feedback_on(answer)

    def _count(self, answer: Answer) -> None:
        state, evidence = self.state, Evidence.of(answer, harm_of(answer, self.rules))
        state.question, state.helped, state.tally = None, False, state.tally.plus(Tally.of(evidence))
        if self.plan.counts_hands_of(self.step):
            state.hands_played += not state.queue
            state.aside_ms += answer.ms if evidence.away and not self.is_exam else 0
        learn(self._context.standings, evidence)
        self.policy.hear(evidence, self._context)

    def _end(self, complete: bool) -> None:
        state = self.state
        state.queue = state.unasked
        self._teaching, state.question, state.complete = None, None, complete
        self._leave_step()
        verdict = Verdict.STOPPED
        if self.is_exam:
            verdict = Verdict.FAILED if complete else Verdict.ABANDONED  # the marker has the last word
        elif self.heading.mode is Mode.LESSON:
            verdict = lesson_verdict(self.policy.parts(self.plan), complete)
        by_section = tuple(state.unanswered.get(step, 0) for step in range(len(self.plan.steps)))
        timed_out = any(by_section)
        at, tally = self._stamp(self._moment()), state.tally
        ending = Ending(verdict, at, tally.asked, tally.correct, by_section if timed_out else (), timed_out)
        why_failed: list[str] = []
        if self.is_exam:
            with as_written():
                result = self._marked(ending)
                ending, why_failed = result.paper.ending or ending, result.why_failed
        if state.timer:
            self._log.end(ending, why_failed)
        state.ending = ending
        if state.timer and ending.verdict is Verdict.STOPPED:
            self._on_stop(self)

    def _marked(self, ending: Ending) -> Result:
        answers = tuple(self._log.answers()) if self.state.timer else ()
        return mark_exam(replace(self._blank, heading=self.heading, answers=answers, ending=ending))

    @cached_property
    def _summary(self) -> Summary:
        state, ending = self.state, self.state.ending
        assert ending
        if self.is_exam:
            result = self._marked(ending)
            parts, misses = result.sections, result.misses
        else:
            result, parts = None, tuple(self.policy.parts(self.plan))
            misses = self._log.latest_misses(MISSES_KEPT) if state.timer else []
        costly = self._log.misses(kinds.MOVING_MONEY, state.earlier) if state.timer else []
        ms = ms_between(self.heading.started, ending.at)
        return Summary(
            verdict=ending.verdict,
            complete=state.complete,
            tally=state.tally,
            parts=parts,
            misses=tuple(misses),
            hands=state.hands_played,
            ms=ms,
            hands_ms=ms - state.aside_ms,
            mispaid=mispaid(costly, self.rules),
            result=result,
        )
