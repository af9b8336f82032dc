"""The one state machine behind every front end: it hands out questions, keeps the clocks and takes answers."""

from collections import deque
from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple, Protocol

from trainer.errors import Unreadable
from trainer.questions import kinds
from trainer.questions.blocks import Block
from trainer.questions.forms import Form
from trainer.questions.question import Question
from trainer.training.marking import Part, Result, mark_answer, mark_exam
from trainer.training.mastery import Evidence
from trainer.training.paper import MOST_ANSWERS, Answer, Ending, Mode, Paper, Verdict, stamp
from trainer.training.plan import Step
from trainer.training.policy import Policy, Teaching
from trainer.training.tally import Tally

MISSES_KEPT = 50


class Clock(Protocol):
    def ms(self) -> int:
        """Never goes back, and does not stop while the machine sleeps."""

    def now(self) -> datetime:
        """The local time, with its offset."""


class Log(Protocol):
    """Each call returns only when what it was given is safely stored."""

    def begin(self, paper: Paper) -> None: ...

    def add(self, answer: Answer) -> None: ...

    def end(self, ending: Ending) -> None: ...


class Feedback(NamedTuple):
    answer: Answer
    why: list[Block]
    call: str
    tip: str


class Summary(NamedTuple):
    verdict: Verdict
    complete: bool
    tally: Tally
    parts: tuple[Part, ...]
    misses: tuple[Answer, ...]
    hands: int
    ms: int
    overpaid: int
    underpaid: int
    result: Result | None
    """The marked paper, for an exam."""

    @property
    def hands_an_hour(self) -> int:
        return round(self.hands * 3_600_000 / max(self.ms, 1))


class Drill:
    """Call `advance` for each turn. While that is a question, call `answer`, or `lapse` once time is up."""

    def __init__(self, blank: Paper, policy: Policy, log: Log, clock: Clock) -> None:
        self.heading, self.plan, self.rules, self.trainee = (blank.heading, blank.plan, blank.rules, blank.trainee)
        self.policy = policy
        self.is_exam = blank.heading.mode is Mode.EXAM
        self.turn: Teaching | Question | None = None
        self.notice = ""
        self.hand = 0
        self.tally = Tally()
        self.summary: Summary | None = None
        self._blank, self._log, self._clock = blank, log, clock
        self._turns = policy.turns()
        self._queue: deque[Question] = deque()
        self._step = -1
        self._started: datetime | None = None
        self._zero = self._section_opened = self._asked_at = 0
        self._helped = self._timed_out = False
        self._answers: list[Answer] = []  # kept for an exam only; other drills may go on for ever
        self._misses: deque[Answer] = deque(maxlen=MISSES_KEPT)
        self._unanswered = [0] * len(blank.plan.steps)
        self._overpaid = self._underpaid = self._hands_played = self._hand_size = 0

    @property
    def step(self) -> Step:
        return self.plan.steps[self._step]

    @property
    def question(self) -> Question:
        assert isinstance(self.turn, Question), "no question is open"
        return self.turn

    @property
    def form(self) -> Form:
        return kinds.form_of(self.question, self.rules)

    def advance(self) -> Teaching | Question | None:
        """The next turn, or None when the drill is over and has its summary."""
        self.turn, self.notice = None, ""
        while not self._queue or self._section_over():
            self._unanswered[self._step] += len(self._queue)
            self._timed_out |= bool(self._queue)
            self._queue.clear()
            turn = next(self._turns, None) if self.tally.asked < MOST_ANSWERS - 100 else None
            if turn is None:
                self._begin()
                self._end(complete=True)
                return None
            if isinstance(turn, Teaching):
                self.turn = turn
                return turn
            self._begin()
            if turn.step != self._step:
                self._step, self._section_opened = turn.step, self._elapsed()
            self._queue.extend(turn.round.questions)
            self._hand_size = len(self._queue)
            self.hand, self.notice = self.hand + 1, turn.round.notice
        self.turn, self._asked_at = self._queue.popleft(), self._elapsed()
        self._helped = self.heading.mode is Mode.RETRY
        return self.turn

    def peek(self) -> None:
        """The trainee looked at the chart, which gives away a draw and a pay line but not a sum."""
        if isinstance(self.turn, Question) and self.turn.kind not in (kinds.TOTAL.name, kinds.WINNER.name):
            self._helped = True

    def ms_left(self) -> int | None:
        """On the exam's clock or the section's, whichever runs out first."""
        clocks = ((0, self.plan.time_limit_ms), (self._section_opened, self.step.time_limit_ms))
        return min((self._left(opened, limit) for opened, limit in clocks if limit), default=None)

    def question_ms_left(self) -> int | None:
        limit = self.step.per_question_ms
        return self._left(self._asked_at, limit) if limit and isinstance(self.turn, Question) else None

    @property
    def time_is_up(self) -> bool:
        return isinstance(self.turn, Question) and (self._section_over() or self.question_ms_left() == 0)

    def answer(self, typed: str) -> Feedback | None:
        """Raises Unreadable, and leaves the question standing, if it cannot be read. Exams give no feedback."""
        if not self.time_is_up:
            return self._record(typed, late=False)
        try:
            return self.lapse(typed)
        except Unreadable:
            return self.lapse()

    def lapse(self, typed: str = "") -> Feedback | None:
        if not self._section_over():
            return self._record(typed, late=True)
        self._queue.appendleft(self.question)
        self.turn = None
        return None

    def stop(self) -> None:
        """Ends the drill early. Safe to call at any time, and more than once."""
        if self.summary is None:
            self._end(complete=False)

    def _left(self, opened: int, limit: int) -> int:
        return max(0, opened + self.heading.allowed(limit) - self._elapsed())

    def _section_over(self) -> bool:
        return self.ms_left() == 0

    def _elapsed(self) -> int:
        return self._clock.ms() - self._zero if self._started else 0

    def _stamp(self, elapsed: int) -> str:
        """Counted from the start, so that setting the machine's clock cannot reorder a paper."""
        return stamp((self._started or self._clock.now()) + timedelta(milliseconds=elapsed))

    def _begin(self) -> None:
        if self._started is None:
            now = self._clock.now()
            self.heading = replace(self.heading, started=stamp(now))
            self._log.begin(replace(self._blank, heading=self.heading))
            self._started, self._zero = now, self._clock.ms()

    def _record(self, typed: str, late: bool) -> Feedback | None:
        question, elapsed = self.question, self._elapsed()
        ms, at = elapsed - self._asked_at, self._stamp(elapsed)
        given = Answer(self._step, self.hand, question, typed, ms, at, self._hand_size, late, self._helped)
        answer = mark_answer(given, self.step, self.rules)
        self._log.add(answer)
        self.turn = None
        evidence, kind = Evidence.of(answer), kinds.KINDS[question.kind]
        self.tally = self.tally.plus(Tally.of(evidence))
        self._hands_played += not self._queue
        self.policy.hear(evidence)
        if not answer.correct:
            self._misses.append(answer)
            for cents in kind.overpaid(question, self.rules, answer.reading) if answer.reading else ():
                self._overpaid += max(cents, 0)
                self._underpaid -= min(cents, 0)
        if self.is_exam:
            self._answers.append(answer)
            return None
        tip = kind.tip(question, self.rules, answer.reading) if answer.correct else ""
        return Feedback(
            answer, kinds.explain(question, self.rules, answer.reading), kind.call(question, self.rules), tip
        )

    def _end(self, complete: bool) -> None:
        self.turn = None
        parts, result, elapsed = tuple(self.policy.parts()), None, self._elapsed()
        verdict = Verdict.STOPPED
        if self.is_exam:
            verdict = Verdict.FAILED if complete else Verdict.ABANDONED  # the marker has the last word
        elif self.heading.mode is Mode.LESSON and (complete or parts) and all(part.finished for part in parts):
            verdict = Verdict.PASSED if all(part.passed for part in parts) else Verdict.FAILED
            verdict = Verdict.SKIPPED if parts and all(part.skipped for part in parts) else verdict
        unanswered = tuple(self._unanswered) if any(self._unanswered) else ()
        ending = Ending(
            verdict, self._stamp(elapsed), self.tally.asked, self.tally.correct, unanswered, self._timed_out
        )
        if self.is_exam:
            result = mark_exam(replace(self._blank, heading=self.heading, answers=tuple(self._answers), ending=ending))
            ending, parts = result.paper.ending or ending, result.sections
        if self._started:
            self._log.end(ending)
        misses = tuple(result.misses if result else self._misses)
        self.summary = Summary(
            ending.verdict,
            complete,
            self.tally,
            parts,
            misses,
            self._hands_played,
            elapsed,
            self._overpaid,
            self._underpaid,
            result,
        )
