"""Short exchanges that several screens share."""

from collections.abc import Callable, Iterable
from pathlib import Path

from trainer.cli.desk import Desk
from trainer.display.text import Key, Line, line
from trainer.errors import TrainerError
from trainer.records import trainees
from trainer.training.paper import Trainee
from trainer.ui.requests import Entry, Flow, Menu, Page

TITLE = "Baccarat trainer"


def tell(title: str, message: str) -> Flow[None]:
    yield Page(title, lambda cells: [line(each) for each in message.split("\n")])


def pick(title: str, lines: list[Line], labels: list[tuple[str, str]]) -> Flow[int | None]:
    """The place of the one chosen from a list of labels and notes."""
    key = yield Menu(title, lines, [Key(str(number), *label) for number, label in enumerate(labels, 1)])
    return None if key is None else int(key) - 1


def who_is_training(desk: Desk, can_ask: bool) -> Flow[Trainee | None]:
    return desk.implied_trainee() or ((yield from choose_trainee(desk)) if can_ask else desk.guest())


def choose_trainee(desk: Desk) -> Flow[Trainee | None]:
    everyone = trainees.everyone(desk.store)
    if everyone:
        labels = [("Someone new", ""), *((trainee.name, trainee.staff) for trainee in everyone)]
        chosen = yield from pick(TITLE, [line("Who is training?")], labels)
        if chosen != 0:
            return None if chosen is None else everyone[chosen - 1]
    lines = [line("Welcome. Your answers are kept under your name, so that you can see your progress.")]
    while (name := (yield Entry(TITLE, lines, "What is your name?"))) is not None:
        try:
            trainees.newcomer(name, "", desk.clock.now())
            staff = yield Entry(
                TITLE, [line(f"Hello, {name.strip()}.")], "Your staff number? Press Enter if you have none."
            )
            if staff is not None:
                new = trainees.newcomer(name, staff.strip(), desk.clock.now())
                # With no number, they are not the namesake who has one.
                return (
                    trainees.by_identity(desk.store, new.identity) and trainees.find(desk.store, name, new.staff)
                ) or new
        except TrainerError as error:
            lines = [line(("wrong", str(error)))]
    return None


def save(title: str, words: str, suffix: str, text: Callable[[], Iterable[str]]) -> Flow[None]:
    from trainer.cli.files import free_name, write_file  # not on the way to the first question

    lines = [line(f"It goes in {Path.cwd()}, unless you type another folder.")]
    name: str | None = str(free_name(words, suffix))
    while name := (yield Entry(title, lines, "File name", name or "")):
        try:
            path = write_file(name.strip(), text(), overwrite=False)
        except TrainerError as error:
            lines = [line(("wrong", str(error)))]
        else:
            yield from tell(title, f"Saved as:\n{path}")
            return


def save_certificate(desk: Desk, trainee: Trainee, attempt: str | None) -> Flow[None]:
    from trainer.cli.certifying import page_for  # brings in Jinja2, which a drill can do without

    yield from save(
        "Save your certificate", f"certificate {trainee.name}", ".html", lambda: page_for(desk, [trainee], attempt)
    )
