"""Starting each kind of drill and showing its end, for the commands and the home screen alike."""

import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import cache
from random import Random, SystemRandom
from typing import Any, Protocol, TypeVar

from trainer.catalogue import values
from trainer.catalogue.catalogue import Loaded, Table, source_of
from trainer.catalogue.shelf import Sort
from trainer.cli import dialogues
from trainer.cli.desk import Desk
from trainer.display.endings import end_lines, opening_lines, result_lines
from trainer.display.text import Key, Line, line
from trainer.errors import TrainerError, require
from trainer.questions import kinds
from trainer.questions.scope import Scope
from trainer.records import figures, trainees
from trainer.records.papers import DrillLog
from trainer.training import memory
from trainer.training.drill import MISSES_KEPT, Drill
from trainer.training.exam import Exam
from trainer.training.lesson import Lesson
from trainer.training.paper import PAPER_FORMAT, Heading, Mode, Paper, Source, Trainee, Verdict, clean_name, stamp
from trainer.training.plan import Plan
from trainer.training.policy import Policy
from trainer.training.practice import FREE_PRACTICE, RETRY, REVIEW, FreePractice, Retry, Review, to_review
from trainer.training.progress import personal_best
from trainer.ui.output import is_capable
from trainer.ui.requests import Flow, Page, Play

T = TypeVar("T")
NOT_PASSED = 1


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
        quizzes = (
            figures.quizzes(store, self.trainee) if any(skill.kind == kinds.CHOICE.name for skill in skills) else []
        )
        policy = Review(skills, quizzes, table.rules, standings, Random(seed), hands)
        return self._play(self._drill(Mode.REVIEW, REVIEW, None, table, policy, seed=seed), table)

    def lesson(self, loaded: Loaded, hands: int = 0, seed: int | None = None, resume: bool = False) -> Flow[Drill]:
        store, source = self.desk.store, source_of(loaded.path)
        run, past = figures.open_run(store, self.trainee, source.name, loaded.fingerprints) if resume else ("", [])
        standings, _ = figures.mastery(store, self.trainee)
        policy = Lesson(loaded.plan, loaded.table.rules, standings, Random(seed), hands, past)
        return self._play(
            self._drill(Mode.LESSON, loaded.plan, source, loaded.table, policy, seed=seed, run=run), loaded.table
        )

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
        yield Play(drill)
        self.trainee = trainees.by_id(self.desk.store, self.trainee.id) or self.trainee
        if drill.hand and self.usual_table and not trainees.chosen_table(self.desk.store, self.trainee):
            self.desk.choose_table(self.trainee, self.usual_table)
        current = drill
        while self.front.name != "json" and current.summary and (yield from self._end_page(current)):
            misses = [answer.question for answer in current.summary.misses[-MISSES_KEPT:]]
            current = self._drill(Mode.RETRY, RETRY, None, table, Retry(misses))
            yield Play(current)
        return drill

    def _end_page(self, drill: Drill) -> Flow[bool]:
        """Says whether to try the misses again."""
        summary = drill.summary
        assert summary
        if not (summary.tally.asked or summary.complete or drill.is_exam):
            return False
        certified = summary.result is not None and not summary.result.no_certificate
        keys = [Key("r", "try the misses again")] * bool(summary.misses) + [Key("c", "certificate")] * certified
        notes = self._notes(drill)
        lesson_for: Callable[[str], str] = self._lesson_finder(drill) if drill.is_exam else lambda skill: ""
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
        best = personal_best(attempts, attempts[-1].fingerprints) if attempts else None
        if best and best.heading.id == drill.heading.id:
            return [line(("right", "A new personal best."))]
        return (
            [line(f"Your personal best is {best.ending.correct} right, on {best.day}.")] if best and best.ending else []
        )

    def _lesson_finder(self, drill: Drill) -> Callable[[str], str]:
        """For each skill, the lesson of the course with the narrowest step that deals it."""
        catalogue = self.desk.catalogue
        table = catalogue.standard._replace(rules=drill.rules)

        @cache
        def steps_asking(kind: str) -> list[tuple[set[str], str]]:
            found = []
            with suppress(TrainerError):  # a fault in the course must not cost anyone their result
                for unit, path in catalogue.course.units.items():
                    plan = None if unit.is_exam else catalogue.unchecked_plan(path, table).plan
                    for topic in (step.topic for step in plan.steps if kind in step.topic.ask) if plan else ():
                        skills = {
                            each.skill.id for each in kinds.targets_of(Scope(drill.rules, replace(topic, ask=(kind,))))
                        }
                        found.append((len(topic.ask), len(skills), skills, f"{unit.title} ({unit.name})"))
            return [each[2:] for each in sorted(found, key=lambda each: each[:2])]

        return lambda skill: next(
            (title for skills, title in steps_asking(skill.partition("/")[0]) if skill in skills), ""
        )


def _run(desk: Desk, start: Callable[[Sitting], Flow[Drill]]) -> Drill | None:
    front = front_for(desk)

    def flow() -> Flow[Drill | None]:
        trainee = yield from dialogues.who_is_training(desk, front.interactive)
        return (yield from start(Sitting(desk, front, trainee))) if trainee else None

    drill = front.run(flow())
    if front.name == "screen" and drill and drill.summary and drill.summary.result:
        desk.show(result_lines(drill.summary.result))  # the full screen leaves nothing behind
    return drill


def _loader(desk: Desk, name: str, sort: Sort) -> Callable[[Sitting], Loaded]:
    """Finds the file now, so that a wrong name is reported before anyone is asked for theirs."""
    path = desk.catalogue.shelf.find(name, sort)
    return lambda sitting: desk.catalogue.plan_at(path, sitting.table, bool(desk.options.rules))


def practice(desk: Desk) -> None:
    options = desk.options
    if options.lesson is None:
        require(not options.resume, "--resume needs the name of a lesson.")
        _run(desk, lambda sitting: sitting.free_practice(options.hands, options.seed))
    else:
        load = _loader(desk, options.lesson, Sort.LESSON)
        _run(desk, lambda sitting: sitting.lesson(load(sitting), options.hands, options.seed, options.resume))


def review(desk: Desk) -> None:
    _run(desk, lambda sitting: sitting.review(desk.options.hands, desk.options.seed))


def exam(desk: Desk) -> int:
    options = desk.options
    examiner = clean_name(options.examiner, "The examiner's name") if options.examiner else ""
    try:
        extra_time = values.percentage("0" if options.extra_time is None else options.extra_time)
    except TrainerError as error:
        raise TrainerError(f"--extra-time: {error}") from None
    load = _loader(desk, options.exam, Sort.EXAM)
    drill = _run(desk, lambda sitting: sitting.exam(load(sitting), options.seed, examiner, extra_time))
    return 0 if drill and drill.summary and drill.summary.verdict is Verdict.PASSED else NOT_PASSED
