"""Playing a drill in a terminal and showing its end, for the commands and the home screen alike."""

import sys
from functools import partial
from pathlib import Path
from typing import Protocol, TypeVar

from trainer.app import languages
from trainer.app.course import course, tables
from trainer.app.course.drills import Starter
from trainer.app.course.follow_up import FollowUp, follow_up, lessons_for_misses
from trainer.app.people import people
from trainer.base.language import _, translated
from trainer.cli import dialogues
from trainer.cli.invocation import Invocation
from trainer.display.endings import end_lines, opening_lines
from trainer.display.phrases import drill_title
from trainer.display.text import Key, line
from trainer.terminal.lines import JsonFront, PlainFront
from trainer.terminal.output import is_capable, is_terminal
from trainer.terminal.requests import Entry, Flow, Page, Play
from trainer.terminal.screen import Screen
from trainer.training import memory
from trainer.training.drills.drill import Drill
from trainer.training.paper import Verdict

T = TypeVar("T")


class Front(Protocol):
    name: str
    interactive: bool

    def run(self, flow: Flow[T]) -> T: ...


def front_for(command: Invocation) -> Front:
    options = command.options
    if options.json or options.plain or not (is_terminal(sys.stdin) and is_capable(sys.stdout)):
        return JsonFront() if options.json else PlainFront()
    return Screen(warm_up=memory.scheduler)


def open_plan(starter: Starter, path: Path, resume: bool) -> Flow[Drill | None]:
    """Makes a lesson's drill, or an exam's once the trainee has named any examiner."""
    plan_file = course.open_plan(starter.school, starter.trainee, path, guided=starter.guided)
    if not plan_file.is_exam:
        return starter.lesson(plan_file, resume=resume)
    examiner: str | None = ""
    if plan_file.plan.certificate:
        lines = [line(_("A pass earns a certificate, which the examiner signs."))]
        prompt = _("Who is the examiner? Press Enter if there is none.")
        examiner = yield Entry(translated(plan_file.plan.title), lines, prompt)
    return None if examiner is None else starter.exam(plan_file, examiner)


def play(starter: Starter, drill: Drill, leave: str, path: Path | None = None) -> Flow[Drill]:
    """Play the drill, and whatever the trainee goes on to from its end. Return the first drill.

    `leave` labels Esc on those pages. With `path`, the plan's file, the trainee may retake it or go on in the course.
    """
    current: Drill | None = drill
    while current and (yield from _play_one(starter, current, leave)) and starter.front_end != "json":
        after = follow_up(starter.school, current)
        after = after if path or current.is_speed_practice else after._replace(retake=False, next_unit=None)
        reply = yield from _end_page(starter, current, after, leave)
        if reply == "r":
            current = starter.retry(current)
        elif reply == "t" and current.is_speed_practice:
            current = starter.speed_practice(current.heading.plan.name)
        elif path and reply in ("t", "n"):
            path = after.next_unit[1] if after.next_unit and reply == "n" else path
            starter.seed = None  # or an exam that follows would be a rehearsal
            current = yield from open_plan(starter, path, resume=True)
        else:
            break
    return drill


def _play_one(starter: Starter, drill: Drill, leave: str) -> Flow[bool]:
    """Says whether it has an end to show."""
    school = starter.school
    if drill.is_exam:
        opening = opening_lines(drill)
        onward = _("start the clock") if drill.plan.is_timed else _("start")
        if (yield Page(drill_title(drill), lambda cells: opening, onward=onward, back=leave)) is None:
            return False
    choose_language = partial(languages.choose, school, starter.trainee)
    yield Play(drill, lessons_for_misses(school, drill), choose_language, tables.player_right(school, starter.trainee))
    starter.trainee = people.as_now(school, starter.trainee)
    summary = drill.summary
    return summary is not None and bool(summary.tally.asked or summary.complete or drill.is_exam)


def _end_page(starter: Starter, drill: Drill, after: FollowUp, leave: str) -> Flow[str | None]:
    is_stopped = drill.summary and drill.summary.verdict is Verdict.STOPPED and not drill.summary.complete
    offers = {
        Key("r", _("try the misses again")): after.retry,
        Key("c", _("certificate")): after.certificate,
        Key("t", _("go on") if is_stopped else _("retake")): after.retake,
        Key("n", _("go on")): after.next_unit,
    }
    keys = [key for key, offered in offers.items() if offered]
    title = drill_title(drill)
    page = Page(title, lambda cells: end_lines(drill, after.note, cells, after.lesson_for), keys, back=leave)
    while (reply := (yield page)) == "c":
        yield from dialogues.save_certificate(starter.school, starter.trainee, drill.heading.id)
    return reply
