"""`practice`, `review` and `exam`."""

from collections.abc import Callable
from pathlib import Path

from trainer.app.course import course
from trainer.app.course.drills import Starter, examiner_name
from trainer.base.errors import TrainerError, require
from trainer.base.language import _
from trainer.catalogue import values
from trainer.catalogue.index import FileKind
from trainer.cli import dialogues
from trainer.cli.flows import front_for, play
from trainer.cli.free_practice import call_aloud
from trainer.cli.invocation import Invocation
from trainer.cli.main import NOT_PASSED
from trainer.display.endings import result_lines
from trainer.display.phrases import table_speed
from trainer.terminal.requests import Flow
from trainer.training.drills.drill import Drill
from trainer.training.paper import Verdict


def _run(command: Invocation, start: Callable[[Starter], Drill], lesson: Path | None = None) -> Drill | None:
    front = front_for(command)

    def flow() -> Flow[Drill | None]:
        trainee = yield from dialogues.who_is_training(command, front.interactive)
        if trainee is None:
            return None
        starter = Starter(command.school, trainee, front.name, command.options.seed)
        return (yield from play(starter, start(starter), _("quit"), lesson))

    drill = front.run(flow())
    if front.name == "screen" and drill and drill.summary and drill.summary.result:
        speed = table_speed(drill, drill.summary)
        command.show(result_lines(drill.summary.result, speed))  # the full screen leaves nothing behind
    return drill


def _hands_free(command: Invocation) -> None:
    require(not command.options.json, "--hands-free marks nothing, so it has no --json.")
    front = front_for(command)

    def flow() -> Flow[None]:
        if trainee := (yield from dialogues.who_is_training(command, front.interactive)):
            yield from call_aloud(Starter(command.school, trainee, front.name, command.options.seed))

    front.run(flow())


def practice(command: Invocation) -> None:
    options, school = command.options, command.school
    require(options.lesson or not options.resume, "--resume needs the name of a lesson.")
    require(options.speed or not options.minutes, "--minutes goes with --speed.")
    chosen = [options.lesson or options.hands, options.speed, options.hands_free]
    require(sum(map(bool, chosen)) < 2, "--speed and --hands-free each stand alone, without a lesson or --hands.")
    if options.hands_free:
        _hands_free(command)
        return
    if options.speed:
        _run(command, lambda starter: starter.speed_practice(f"{options.speed}-{options.minutes or 1}"))
        return
    if options.lesson is None:
        _run(command, lambda starter: starter.free_practice(options.hands))
        return
    path = school.catalogue.index.find(options.lesson, FileKind.LESSON)  # before anyone is asked for their name

    def start(starter: Starter) -> Drill:
        lesson = course.open_plan(school, starter.trainee, path, guided=False)
        return starter.lesson(lesson, options.hands, options.resume)

    _run(command, start, path)


def review(command: Invocation) -> None:
    _run(command, lambda starter: starter.review(command.options.hands))


def exam(command: Invocation) -> int:
    options = command.options
    examiner = examiner_name(options.examiner or "")
    try:
        extra_time = values.percentage("0" if options.extra_time is None else options.extra_time)
    except TrainerError as error:
        raise TrainerError(f"--extra-time: {error}") from None
    path = command.school.catalogue.index.find(options.exam, FileKind.EXAM)

    def start(starter: Starter) -> Drill:
        return starter.exam(course.open_plan(command.school, starter.trainee, path, guided=False), examiner, extra_time)

    drill = _run(command, start)
    return 0 if drill and drill.summary and drill.summary.verdict is Verdict.PASSED else NOT_PASSED
