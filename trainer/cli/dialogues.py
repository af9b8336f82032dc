"""Short exchanges that several screens share."""

from collections.abc import Callable, Iterable
from pathlib import Path

from trainer.app import languages
from trainer.app.certification.certificates import own_attempt, page_of
from trainer.app.people import people
from trainer.app.school import School
from trainer.base.errors import TrainerError
from trainer.base.language import N_, _
from trainer.cli.files import free_name, write_file
from trainer.cli.invocation import Invocation
from trainer.display.text import Key, Line, line
from trainer.terminal.requests import Entry, Flow, Menu, Page, language_chosen, language_menu
from trainer.training.paper import Trainee

TITLE = N_("Baccarat trainer")


def tell(title: str, message: str) -> Flow[None]:
    yield Page(title, lambda cells: [line(each) for each in message.split("\n")])


def pick(title: str, lines: list[Line], labels: list[tuple[str, str]], searchable: bool = False) -> Flow[int | None]:
    """The place of the one chosen from a list of labels and notes."""
    items = [Key(str(number), *label) for number, label in enumerate(labels, 1)]
    key = yield Menu(title, lines, items, searchable=searchable)
    return None if key is None else int(key) - 1


def who_is_training(command: Invocation, can_ask: bool) -> Flow[Trainee | None]:
    school = command.school
    trainee = command.trainee_to_train() or ((yield from choose_trainee(school)) if can_ask else people.guest(school))
    return trainee and command.address(trainee)


def choose_language(school: School, trainee: Trainee) -> Flow[None]:
    if key := (yield language_menu()):
        languages.choose(school, trainee, language_chosen(key))


def choose_trainee(school: School) -> Flow[Trainee | None]:
    title, everyone = _(TITLE), people.everyone(school)
    if everyone:
        labels = [(_("Someone new"), ""), *((trainee.name, trainee.staff) for trainee in everyone)]
        who = line(_("Who is training? Type your name to find it."))
        chosen = yield from pick(title, [who], labels, searchable=True)
        if chosen != 0:
            return None if chosen is None else everyone[chosen - 1]
    lines = [line(_("Welcome. Your answers are kept under your name, so that you can see your progress."))]
    while (name := (yield Entry(title, lines, _("What is your name?")))) is not None:
        try:
            hello = _("Hello, {name}.").format(name=people.newcomer(school, name).name)
            staff = yield Entry(title, [line(hello)], _("Your staff number? Press Enter if you have none."))
            if staff is not None:
                return people.introduced_as(school, name, staff.strip())
        except TrainerError as error:
            lines = [line(("wrong", str(error)))]
    return None


def save(title: str, words: str, suffix: str, text: Callable[[], Iterable[str]]) -> Flow[None]:
    lines = [line(_("It goes in {folder}, unless you type another folder.").format(folder=Path.cwd()))]
    name: str | None = str(free_name(words, suffix))
    while name := (yield Entry(title, lines, _("File name"), name or "")):
        try:
            path = write_file(name.strip(), text(), overwrite=False)
        except TrainerError as error:
            lines = [line(("wrong", str(error)))]
        else:
            yield from tell(title, _("Saved as:\n{file}").format(file=path))
            return


def save_certificate(school: School, trainee: Trainee, attempt: str | None) -> Flow[None]:
    name = _("certificate {name}").format(name=trainee.name)
    title = _("Save your certificate")
    yield from save(title, name, ".html", lambda: page_of(school, own_attempt(school, trainee, attempt)))
