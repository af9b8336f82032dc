"""Choosing a speed practice, and hands-free practice, in a terminal."""

from functools import partial

from trainer.app.course import hands_free, personal_bests, tables
from trainer.app.course.drills import Starter
from trainer.app.course.open_drills import require_no_exam
from trainer.base.language import _
from trainer.cli import dialogues
from trainer.cli.flows import play
from trainer.display import phrases
from trainer.display.blocks import scene_in_words
from trainer.display.text import Key, Line, line
from trainer.terminal.felt import felt_lines
from trainer.terminal.requests import Flow, Page
from trainer.training.drills import speed

_SECONDS_TO_READ = 3


def choose_speed(starter: Starter) -> Flow[None]:
    rules = tables.in_force(starter.school, starter.trainee, guided=starter.guided).rules
    bests = personal_bests.of_trainee(starter.school, starter.trainee, rules)
    labels = [
        (
            f"{_(plan.title)} · {phrases.minutes(plan.time_limit_ms // 60_000)}",
            _("best {points}").format(points=bests[name].points) if name in bests else "",
        )
        for name, plan in speed.PLANS.items()
    ]
    about = line(_("Each right answer is a point, and each miss takes one off."))
    if (chosen := (yield from dialogues.pick(_("Speed practice"), [about], labels))) is not None:
        yield from play(starter, starter.speed_practice(list(speed.PLANS)[chosen]), _("home"))


def call_aloud(starter: Starter) -> Flow[None]:
    """Show each cue of a shoe and then its call, until the shoe ends or the trainee stops."""
    school, trainee = starter.school, starter.trainee
    require_no_exam(school, trainee)
    rules, paces = tables.in_force(school, trainee, guided=starter.guided).rules, list(hands_free.SECONDS_TO_CALL)
    player_right, paused = tables.player_right(school, trainee), False

    def lines(cue: hands_free.Cue, shown: bool, cells: int) -> list[Line]:
        table = list(map(line, scene_in_words(cue.question, rules)))
        if starter.front_end == "screen":
            table = felt_lines(cue.question, rules, cells, True, player_right)
        call = [line(("right", f"“{cue.call}.”")), line(("dim", cue.meaning))] if shown else []
        return [*table, [], line(("heading", cue.prompt)), [], *call]

    for cue in hands_free.shoe_of_cues(rules, starter.seed):
        for shown in (False, True):
            reply: str | None = "p"
            while reply:
                keys = [Key("p", _("go on") if paused else _("pause")), Key("s", phrases.seconds_to_call(paces[0]))]
                seconds = 0 if paused else _SECONDS_TO_READ if shown else paces[0]
                reply = yield Page(_("Hands-free"), partial(lines, cue, shown), keys, _("next"), _("stop"), seconds)
                paused ^= reply == "p"
                paces = [*paces[1:], paces[0]] if reply == "s" else paces
            if reply is None:
                return
