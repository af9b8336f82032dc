"""Playing a drill in a terminal and showing its end, for the commands and the home screen alike."""

import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Protocol, TypeVar

from trainer.app import course, drills, languages, people, tables
from trainer.app.drills import Starter
from trainer.cli import dialogues
from trainer.cli.invocation import Invocation
from trainer.display.endings import end_lines, opening_lines
from trainer.display.phrases import drill_title
from trainer.display.text import Key, line
from trainer.errors import TrainerError
from trainer.language import _, translated
from trainer.training import memory
from trainer.training.drill import Drill
from trainer.ui.output import is_capable, is_terminal
from trainer.ui.requests import Entry, Flow, Page, Play

T = TypeVar("T")


class Front(Protocol):
    name: str
    interactive: bool

    def run(self, flow: Flow[T]) -> T: ...


def front_for(command: Invocation) -> Front:
    options = command.options
    if options.json or options.plain or not (is_terminal(sys.stdin) and is_capable(sys.stdout)):
        from trainer.ui.lines import JsonFront, PlainFront

        return JsonFront() if options.json else PlainFront()
    from trainer.ui.screen import Screen

    return Screen(warm_up=memory.scheduler)


def open_plan(starter: Starter, path: Path, resume: bool) -> Flow[Drill | None]:
    """Makes a lesson's drill, or an exam's once the trainee has named any examiner."""
    plan_file = course.open_plan(starter.school, starter.trainee, path)
    if not plan_file.is_exam:
        return starter.lesson(plan_file, resume=resume)
    examiner: str | None = ""
    if plan_file.plan.certificate:
        lines = [line(_("A pass earns a certificate, which the examiner signs."))]
        examiner = yield Entry(
            translated(plan_file.plan.title), lines, _("Who is the examiner? Press Enter if there is none.")
        )
    return None if examiner is None else starter.exam(plan_file, examiner)


def play(starter: Starter, drill: Drill, leave: str, path: Path | None = None) -> Flow[Drill]:
    """Plays the drill, and whatever the trainee goes on to from its end. Gives the first.

    `leave` says what Esc does on those pages. `path` is a lesson's file, so that it can be taken again.
    """
    current: Drill | None = drill
    while current and (yield from _play_one(starter, current, leave)) and starter.front_end != "json":
        onward = _next_unit(starter, current) if path else None
        reply = yield from _end_page(starter, current, leave, retake=path is not None, onward=onward is not None)
        if reply == "r":
            current = starter.retry(current)
        elif path and reply in ("t", "n"):
            path = onward if onward and reply == "n" else path
            starter.seed = None  # or an exam that follows would be a rehearsal
            current = yield from open_plan(starter, path, resume=True)
            path = None if current and current.is_exam else path
        else:
            break
    return drill


def _play_one(starter: Starter, drill: Drill, leave: str) -> Flow[bool]:
    """Says whether it has an end to show."""
    school = starter.school
    if drill.is_exam:
        opening = opening_lines(drill)
        if (yield Page(drill_title(drill), lambda cells: opening, onward=_("start the clock"), back=leave)) is None:
            return False
    yield Play(drill, drills.lessons_for_misses(school, drill), partial(languages.choose, school, starter.trainee))
    starter.trainee = people.as_now(school, starter.trainee)
    if drill.state.hand:
        tables.keep(school, starter.trainee, drill.rules)
    summary = drill.summary
    return summary is not None and bool(summary.tally.asked or summary.complete or drill.is_exam)


def _next_unit(starter: Starter, ended: Drill) -> Path | None:
    with suppress(TrainerError):  # a fault in the course must not cost anyone their result
        position = course.position(starter.school, starter.trainee)
        if position.next and position.next.name != ended.heading.plan.name:
            return position.units[position.next]
    return None


def _end_page(starter: Starter, drill: Drill, leave: str, retake: bool, onward: bool) -> Flow[str | None]:
    summary, school = drill.summary, starter.school
    assert summary, "the drill is over"
    offers = {
        Key("r", _("try the misses again")): bool(summary.misses),
        Key("c", _("certificate")): summary.certified,
        Key("t", _("retake")): retake,
        Key("n", _("go on")): onward,
    }
    note, lesson_for = drills.closing_note(school, drill), drills.lessons_for_misses(school, drill)
    keys = [key for key, offered in offers.items() if offered]
    page = Page(drill_title(drill), lambda cells: end_lines(drill, note, cells, lesson_for), keys, back=leave)
    while (reply := (yield page)) == "c":
        yield from dialogues.save_certificate(school, starter.trainee, drill.heading.id)
    return reply
