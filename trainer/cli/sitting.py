"""Starting each kind of drill and showing its end, for the commands and the home screen alike."""

import sys
from dataclasses import replace
from fractions import Fraction
from random import Random, SystemRandom
from typing import Any, Protocol, TypeVar

from trainer.catalogue.catalogue import Loaded, Table, source_of
from trainer.catalogue.remedies import Remedies
from trainer.cli import dialogues
from trainer.cli.desk import Desk
from trainer.codec import fingerprint, rules_fingerprint
from trainer.display.endings import LessonFor, end_lines, no_lesson, opening_lines
from trainer.display.text import Key, Line, line
from trainer.questions import kinds
from trainer.records import figures, trainees
from trainer.records.papers import DrillLog
from trainer.training import memory
from trainer.training.drill import MISSES_KEPT, Drill
from trainer.training.exam import Exam
from trainer.training.lesson import Lesson
from trainer.training.paper import PAPER_FORMAT, Heading, Mode, Paper, Source, Trainee, stamp
from trainer.training.plan import Plan
from trainer.training.policy import Policy
from trainer.training.practice import FREE_PRACTICE, RETRY, REVIEW, FreePractice, Retry, Review, to_review
from trainer.training.progress import personal_best
from trainer.ui.output import is_capable
from trainer.ui.requests import Flow, Page, Play

T = TypeVar("T")


class Front(Protocol):
    name: str
    interactive: bool

    def run(self, flow: Flow[T]) -> T: ...


def front_for(desk: Desk) -> Front:
    if desk.options.json or desk.options.plain or not (sys.stdin and sys.stdin.isatty() and is_capable(sys.stdout)):
        from trainer.ui.lines import JsonFront, PlainFront

        return JsonFront() if desk.options.json else PlainFront()
    from trainer.ui.screen import Screen

    return Screen(warm_up=memory.scheduler)


class Sitting:
    """One trainee at one front end. `leave` is what Esc does on an end page."""

    def __init__(self, desk: Desk, front: Front, trainee: Trainee, leave: str = "quit") -> None:
        self.desk, self.front, self.trainee, self._leave = desk, front, trainee, leave
        self.usual_table: Table | None = None
        """For a trainee who has chosen none. It becomes their table once they have drilled at it."""

    @property
    def table(self) -> Table:
        return self.desk.table(self.trainee, self.usual_table)

    def free_practice(self, hands: int = 0, seed: int | None = None) -> Flow[Drill]:
        table = self.table
        policy = FreePractice(table.rules, Random(seed), hands)
        return self._play(self._drill(Mode.PRACTICE, FREE_PRACTICE, None, table, policy, seed=seed), table)

    def review(self, hands: int = 0, seed: int | None = None) -> Flow[Drill]:
        store, table = self.desk.store, self.table
        standings, due = figures.mastery(store, self.trainee)
        skills = to_review(standings, due, table.rules, self.desk.today.toordinal())
        quiz_is_due = any(skill.kind == kinds.CHOICE.name for skill in skills)
        quizzes = figures.quizzes(store, self.trainee) if quiz_is_due else []
        policy = Review(skills, quizzes, table.rules, standings, Random(seed), hands)
        return self._play(self._drill(Mode.REVIEW, REVIEW, None, table, policy, seed=seed), table)

    def lesson(self, loaded: Loaded, hands: int = 0, seed: int | None = None, resume: bool = False) -> Flow[Drill]:
        store, source = self.desk.store, source_of(loaded.path)
        run, past = figures.open_run(store, self.trainee, source.name, loaded.fingerprints) if resume else ("", [])
        standings, _ = figures.mastery(store, self.trainee)
        policy = Lesson(loaded.plan, loaded.table.rules, standings, Random(seed), hands, past)
        drill = self._drill(Mode.LESSON, loaded.plan, source, loaded.table, policy, seed=seed, run=run)
        return self._play(drill, loaded.table)

    def exam(
        self, loaded: Loaded, seed: int | None = None, examiner: str = "", extra_time: Fraction = Fraction(0)
    ) -> Flow[Drill]:
        policy = Exam(loaded.plan, loaded.table.rules, SystemRandom() if seed is None else Random(seed))
        conditions = {"seed": seed, "examiner": examiner, "extra_time": extra_time, "other_rules": loaded.other_rules}
        drill = self._drill(Mode.EXAM, loaded.plan, source_of(loaded.path), loaded.table, policy, **conditions)
        opening = opening_lines(drill)
        if (yield Page(loaded.plan.title, lambda cells: opening, onward="start the clock", back=self._leave)) is None:
            return drill
        return (yield from self._play(drill, loaded.table))

    def _drill(
        self, mode: Mode, plan: Plan, source: Source | None, table: Table, policy: Policy, **conditions: Any
    ) -> Drill:
        source = source or Source(mode.value, shipped=True)
        heading = Heading(
            trainees.new_id(), mode, self.front.name, source, source_of(table.path), stamp(self.desk.clock.now())
        )
        blank = Paper(PAPER_FORMAT, self.trainee, replace(heading, **conditions), plan, table.rules)
        return Drill(blank, policy, DrillLog(self.desk.store_to_write()), self.desk.clock)

    def _play(self, drill: Drill, table: Table) -> Flow[Drill]:
        """Plays the drill, shows its end, and offers the misses again for as long as there are any."""
        lesson_for = Remedies(self.desk.catalogue, table).lesson_for if drill.is_exam else no_lesson
        yield Play(drill, lesson_for)
        self.trainee = trainees.by_id(self.desk.store, self.trainee.id) or self.trainee
        if drill.hand and table is self.usual_table and not trainees.chosen_table(self.desk.store, self.trainee):
            self.desk.choose_table(self.trainee, table)
        current = drill
        while self.front.name != "json" and current.summary and (yield from self._end_page(current, lesson_for)):
            misses = [answer.question for answer in current.summary.misses[-MISSES_KEPT:]]
            current = self._drill(Mode.RETRY, RETRY, None, table, Retry(misses))
            yield Play(current)
        return drill

    def _end_page(self, drill: Drill, lesson_for: LessonFor) -> Flow[bool]:
        """Says whether to try the misses again."""
        summary = drill.summary
        assert summary
        if not (summary.tally.asked or summary.complete or drill.is_exam):
            return False
        certified = summary.result is not None and not summary.result.no_certificate
        keys = [Key("r", "try the misses again")] * bool(summary.misses) + [Key("c", "certificate")] * certified
        notes = self._notes(drill)
        page = Page(drill.plan.title, lambda cells: end_lines(drill, notes, cells, lesson_for), keys, back=self._leave)
        while (reply := (yield page)) == "c":
            yield from dialogues.save_certificate(self.desk, self.trainee, drill.heading.id)
        return reply == "r"

    def _notes(self, drill: Drill) -> list[Line]:
        if drill.heading.mode is Mode.REVIEW and not drill.hand:
            return [line("Nothing is due or weak. Take a lesson, or deal some hands in free practice.")]
        if not drill.plan.is_race:
            return []
        attempts = figures.attempts(self.desk.store, self.trainee)
        best = personal_best(attempts, (fingerprint(drill.plan), rules_fingerprint(drill.rules)))
        if best is None or best.ending is None:
            return []
        if best.heading.id == drill.heading.id:
            return [line(("right", "A new personal best."))]
        return [line(f"Your personal best is {best.ending.correct} right, on {best.day}.")]
