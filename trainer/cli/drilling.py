"""`practice`, `review` and `exam`."""

from collections.abc import Callable

from trainer.catalogue import values
from trainer.catalogue.catalogue import Loaded
from trainer.catalogue.shelf import Sort
from trainer.cli import dialogues
from trainer.cli.desk import Desk
from trainer.cli.main import NOT_PASSED
from trainer.cli.sitting import Sitting, front_for
from trainer.display.endings import result_lines
from trainer.errors import TrainerError, require
from trainer.training.drill import Drill
from trainer.training.paper import Verdict, clean_name
from trainer.ui.requests import Flow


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
