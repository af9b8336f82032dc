"""The home screen."""

from collections.abc import Callable
from pathlib import Path

from trainer.catalogue.catalogue import Table, require_questions
from trainer.catalogue.shelf import Sort, is_shipped, name_of
from trainer.cli import dialogues
from trainer.cli.desk import Desk
from trainer.cli.sitting import Front, Sitting, front_for
from trainer.display.endings import rules_name
from trainer.display.text import Key, Line, gauge, line
from trainer.errors import TrainerError
from trainer.records import figures
from trainer.records.store import StoreError
from trainer.training.paper import Trainee, clean_name
from trainer.training.practice import to_review
from trainer.training.progress import Unit, next_unit
from trainer.ui.requests import Entry, Flow, Menu, Page
from trainer.words import count

_BAR = 24


def home(desk: Desk) -> None:
    if desk.options.json:
        from trainer.cli.reporting import progress_of
        from trainer.reports.progress import progress_json

        desk.say([], progress_json(progress_of(desk, desk.trainee())))
        return
    front = front_for(desk)
    front.run(_enter(desk, front))


def _enter(desk: Desk, front: Front) -> Flow[None]:
    if trainee := (yield from dialogues.who_is_training(desk, front.interactive)):
        yield from Home(desk, front, trainee).run()


class Home:
    def __init__(self, desk: Desk, front: Front, trainee: Trainee) -> None:
        self._desk, self._catalogue = desk, desk.catalogue
        self._course = desk.catalogue.course
        self._sitting = Sitting(desk, front, trainee, leave="home")
        if not self._course.table:  # a house's own tables take the place of ours
            own = self._catalogue.tables() if self._catalogue.shelf.house else []
            self._sitting.usual_table = next((table for table in own if not is_shipped(table.path)), None)

    @property
    def _trainee(self) -> Trainee:
        return self._sitting.trainee

    def run(self) -> Flow[None]:
        while (table := (yield from self._usable_table())) is not None:
            actions, lines = self._choices(table)
            key = yield Menu(dialogues.TITLE, lines, list(actions), back="quit")
            if key is None:
                return
            try:
                yield from next(action for item, action in actions.items() if item.key == key)()
            except StoreError:
                raise
            except TrainerError as error:
                yield from dialogues.tell("That cannot be opened", str(error))

    def _usable_table(self) -> Flow[Table | None]:
        while True:
            try:
                return self._sitting.table
            except StoreError:
                raise
            except TrainerError as error:
                if self._desk.options.rules:
                    raise
                yield from dialogues.tell("Your table cannot be opened", str(error))
                if not (yield from self._choose_table()):
                    return None

    def _choices(self, table: Table) -> tuple[dict[Key, Callable[[], Flow[object]]], list[Line]]:
        store, units = self._desk.store, list(self._course.units)
        passed = figures.passed(store, self._trainee, self._desk.course_rules(table))
        latest = figures.latest_lesson(store, self._trainee)
        stopped_in = [unit for unit in units if unit.name == latest and latest not in passed]
        onward = list(dict.fromkeys(filter(None, [*stopped_in, next_unit(units, passed)])))
        due = len(to_review(*figures.mastery(store, self._trainee), table.rules, self._desk.today.toordinal()))
        done = sum(unit.name in passed for unit in units)
        lines = [
            line(("heading", str(self._trainee)), f"   Table: {rules_name(table.rules)}"),
            line(gauge(done / len(units), _BAR), f"  {done} of {len(units)} passed · {self._course.title}"),
        ]
        start = "Continue the course" if done or stopped_in else "Start the course"
        actions: dict[tuple[str, str], Callable[[], Flow[object]]] = {
            (start, onward[0].title if onward else "all passed"): lambda: self._continue(onward),
            ("Review", f"{count(due, 'skill')} due or weak" if due else "nothing due"): self._sitting.review,
            ("Free practice", "whole hands from a shoe"): self._sitting.free_practice,
            ("Lessons", ""): lambda: self._browse(Sort.LESSON, passed),
            ("Exams", ""): lambda: self._browse(Sort.EXAM, passed),
            ("Progress", ""): self._progress,
            ("Choose a table", table.rules.title): self._choose_table,
            ("Switch trainee", ""): self._switch,
            ("Save my record or certificate", ""): self._save,
        }
        return {Key(str(number), *label): actions[label] for number, label in enumerate(actions, 1)}, lines

    def _continue(self, onward: list[Unit]) -> Flow[None]:
        """Asks, if the trainee stopped in a lesson that is not the next in the course."""
        chosen: int | None = 0
        if not onward:
            yield from dialogues.tell(self._course.title, "You have passed the whole course. Review keeps it fresh.")
        elif len(onward) > 1:
            labels = [(onward[0].title, "where you stopped"), (onward[1].title, "next in the course")]
            chosen = yield from dialogues.pick("Continue the course", [], labels)
        if onward and chosen is not None:
            yield from self._open(self._course.units[onward[chosen]], resume=True)

    def _open(self, path: Path, resume: bool) -> Flow[None]:
        override = bool(self._desk.options.rules)
        course_table = self._course.table if path in self._course.units.values() and not override else None
        loaded = self._catalogue.unchecked_plan(path, course_table or self._sitting.table, override)
        if not loaded.is_exam:  # one that this table leaves empty is skipped, so the course can go on
            yield from self._sitting.lesson(loaded, resume=resume)
            return
        require_questions(loaded)
        examiner: str | None = ""
        if loaded.plan.certificate:
            lines = [line("A pass earns a certificate, which the examiner signs.")]
            examiner = yield Entry(loaded.plan.title, lines, "Who is the examiner? Press Enter if there is none.")
        if examiner is not None:
            yield from self._sitting.exam(loaded, examiner=examiner.strip() and clean_name(examiner))

    def _browse(self, sort: Sort, passed: set[str]) -> Flow[None]:
        """The course's own come first, in its order."""
        in_course = [path for unit, path in self._course.units.items() if unit.is_exam == (sort is Sort.EXAM)]
        shelf = self._catalogue.shelf
        others = shelf.of_sort(shelf.house, sort) if shelf.house and in_course else self._catalogue.on_offer(sort)
        paths = list({path.resolve(): path for path in in_course + others}.values())
        notes = ["✓ passed" if name_of(path) in passed else shelf.top_value(path, "about") for path in paths]
        labels = list(zip(map(self._catalogue.title_of, paths), notes, strict=True))
        chosen = yield from dialogues.pick(f"{sort.title()}s", [], labels)
        if chosen is not None:
            yield from self._open(paths[chosen], resume=name_of(paths[chosen]) not in passed)

    def _progress(self) -> Flow[None]:
        from trainer.cli.reporting import progress_of
        from trainer.reports.progress import progress_lines

        report = progress_of(self._desk, self._trainee, self._sitting.usual_table)
        lines = progress_lines(report, pictures=self._sitting.front.name == "screen")
        yield Page("Progress", lambda cells: lines, back="home")

    def _choose_table(self) -> Flow[bool]:
        paths = sorted(self._catalogue.on_offer(Sort.RULESET), key=lambda path: name_of(path) != "standard")
        labels = [(self._catalogue.title_of(path), self._catalogue.shelf.top_value(path, "about")) for path in paths]
        chosen = yield from dialogues.pick(
            "Choose a table", [line("Lessons, review and free practice follow your table.")], labels
        )
        if chosen is not None:
            self._desk.choose_table(self._trainee, self._catalogue.table_at(paths[chosen]))
            self._desk.options.rules = None
        return chosen is not None

    def _switch(self) -> Flow[None]:
        self._sitting.trainee = (yield from dialogues.choose_trainee(self._desk)) or self._trainee

    def _save(self) -> Flow[None]:
        from trainer.cli.keeping import export_of

        desk, trainee = self._desk, self._trainee
        earned = [attempt for attempt in reversed(figures.attempts(desk.store, trainee)) if attempt.certified]
        labels = [
            ("My record", "a file for your instructor"),
            *((f"Certificate: {each.title}", str(each.day)) for each in earned),
        ]
        chosen = yield from dialogues.pick("Save", [] if earned else [line("You have no certificate yet.")], labels)
        if chosen == 0:
            yield from dialogues.save(
                "Save your record", f"{trainee} {desk.today}", ".jsonl", lambda: export_of(desk, [trainee])
            )
        elif chosen:
            yield from dialogues.save_certificate(desk, trainee, earned[chosen - 1].heading.id)
