"""Playing a drill in a terminal and showing its end, for the commands and the home screen alike."""

import sys
from typing import Protocol, TypeVar

from trainer.app import drills, people, tables
from trainer.app.drills import Starter
from trainer.cli import dialogues
from trainer.cli.invocation import Invocation
from trainer.display.endings import LessonFor, end_lines, opening_lines
from trainer.display.phrases import drill_title
from trainer.display.text import Key
from trainer.language import _
from trainer.training import memory
from trainer.training.drill import Drill
from trainer.ui.output import is_capable
from trainer.ui.requests import Flow, Page, Play

T = TypeVar("T")


class Front(Protocol):
    name: str
    interactive: bool

    def run(self, flow: Flow[T]) -> T: ...


def front_for(command: Invocation) -> Front:
    options = command.options
    if options.json or options.plain or not (sys.stdin and sys.stdin.isatty() and is_capable(sys.stdout)):
        from trainer.ui.lines import JsonFront, PlainFront

        return JsonFront() if options.json else PlainFront()
    from trainer.ui.screen import Screen

    return Screen(warm_up=memory.scheduler)


def play(starter: Starter, drill: Drill, leave: str) -> Flow[Drill]:
    """Plays the drill, shows its end, and offers the misses again. `leave` says what Esc does on those pages."""
    school = starter.school
    if drill.is_exam:
        opening = opening_lines(drill)
        if (yield Page(drill.plan.title, lambda cells: opening, onward=_("start the clock"), back=leave)) is None:
            return drill
    lesson_for = drills.lessons_for_misses(school, drill)
    yield Play(drill, lesson_for)
    starter.trainee = people.as_now(school, starter.trainee)
    if drill.state.hand:
        tables.keep(school, starter.trainee, drill.rules)
    current = drill
    while starter.front_end != "json" and (yield from _end_page(starter, current, lesson_for, leave)):
        current = starter.retry(current)
        yield Play(current)
    return drill


def _end_page(starter: Starter, drill: Drill, lesson_for: LessonFor, leave: str) -> Flow[bool]:
    """Says whether to try the misses again."""
    summary = drill.summary
    if not summary or not (summary.tally.asked or summary.complete or drill.is_exam):
        return False
    keys = []
    if summary.misses:
        keys.append(Key("r", _("try the misses again")))
    if summary.certified:
        keys.append(Key("c", _("certificate")))
    note = drills.closing_note(starter.school, drill)
    page = Page(drill_title(drill), lambda cells: end_lines(drill, note, cells, lesson_for), keys, back=leave)
    while (reply := (yield page)) == "c":
        yield from dialogues.save_certificate(starter.school, starter.trainee, drill.heading.id)
    return reply == "r"
