"""The home screen."""

from collections.abc import Callable
from pathlib import Path

from trainer.app.course import assignments, audition, course, days_work, standing, tables
from trainer.app.course.course import CoursePosition
from trainer.app.course.drills import Starter
from trainer.app.course.progress import progress_of
from trainer.app.people import people
from trainer.app.school import School
from trainer.app.transfer.exporting import export_records
from trainer.base.dates import shown_date
from trainer.base.errors import StoreError, TrainerError
from trainer.base.language import LANGUAGES, _, current_language, ngettext, translated
from trainer.catalogue.index import FileKind
from trainer.catalogue.loaded import RulesFile
from trainer.cli import dialogues
from trainer.cli.flows import Front, front_for, open_plan, play
from trainer.cli.free_practice import call_aloud, choose_speed
from trainer.cli.invocation import Invocation
from trainer.display.phrases import exam_status, language_label, minutes, rules_name
from trainer.display.text import Key, Line, gauge, line
from trainer.reports.progress import owed_in_words, progress_json, progress_lines
from trainer.reports.readiness import counts, readiness_lines, task_title, time_left
from trainer.terminal.requests import Entry, Flow, Menu, Page
from trainer.training.drills.drill import Drill
from trainer.training.paper import Trainee
from trainer.training.record.daily import DaysWork, Task
from trainer.training.record.file_entries import Owed

_BAR = 24
Action = Callable[[], Flow[object]]


def home(command: Invocation) -> None:
    if command.options.json:
        command.say([], progress_json(progress_of(command.school, command.trainee(), guided=False)))
        return
    front = front_for(command)
    front.run(_enter(command, front))


def _enter(command: Invocation, front: Front) -> Flow[None]:
    if trainee := (yield from dialogues.who_is_training(command, front.interactive)):
        yield from Home(Starter(command.school, trainee, front.name, guided=True), command.address).run()


class Home:
    def __init__(self, starter: Starter, address: Callable[[Trainee], Trainee]) -> None:
        self._starter, self._school, self._address = starter, starter.school, address

    def run(self) -> Flow[None]:
        while (table := (yield from self._usable_table())) is not None:
            position = course.position(self._school, self._starter.trainee)
            due = course.skills_due(self._school, self._starter.trainee)
            work = days_work.for_today(self._school, self._starter.trainee, position, due)
            actions = self._actions(table, position, len(due), work)
            key = yield Menu(_(dialogues.TITLE), self._heading(table, position, work), list(actions), back=_("quit"))
            if key is None:
                return
            try:
                yield from next(action for item, action in actions.items() if item.key == key)()
            except StoreError:
                raise
            except TrainerError as error:
                yield from dialogues.tell(_("That cannot be opened"), str(error))

    def _usable_table(self) -> Flow[RulesFile | None]:
        while True:
            try:
                return tables.in_force(self._school, self._starter.trainee, guided=True)
            except tables.TableUnusable as error:
                yield from dialogues.tell(_("Your table cannot be opened"), str(error))
                if not (yield from self._choose_table()):
                    return None

    def _heading(self, table: RulesFile, position: CoursePosition, work: DaysWork) -> list[Line]:
        done, units = position.done, len(position.units)
        passed = _("{done} of {units} passed").format(done=done, units=units)
        at_table = _("Table: {table}").format(table=rules_name(table.rules))
        return [
            line(("heading", str(self._starter.trainee)), f"   {at_table}"),
            line(gauge(done / units, _BAR), f"  {passed} · {translated(position.title)}"),
            line(" · ".join([_("Today's work"), time_left(work), *counts(work)])),
        ]

    def _actions(self, table: RulesFile, position: CoursePosition, due: int, work: DaysWork) -> dict[Key, Action]:
        starter = self._starter
        to_review = ngettext("{due:,} skill due or weak", "{due:,} skills due or weak", due).format(due=due)
        start = _("Continue the course") if position.begun else _("Start the course")
        actions: dict[tuple[str, str], Action] = {
            (start, translated(position.next.title) if position.next else _("all passed")): lambda: self._continue(
                position
            ),
            (_("Review"), to_review if due else _("nothing due")): lambda: self._play(starter.review()),
            (_("Free practice"), _("whole hands from a shoe")): lambda: self._play(starter.free_practice()),
            (_("Lessons"), ""): lambda: self._browse(_("Lessons"), FileKind.LESSON),
            (_("Exams"), ""): lambda: self._browse(_("Exams"), FileKind.EXAM),
            (_("Progress"), ""): self._progress,
            (_("Choose a table"), translated(table.rules.title)): self._choose_table,
            (_("Switch trainee"), ""): self._switch,
            (_("Save my record or certificate"), ""): self._save,
        }
        numbered = {Key(str(number), *label): actions[label] for number, label in enumerate(actions, 1)}
        language = Key("l", language_label(), LANGUAGES[current_language()])
        if owed := assignments.for_home(self._school, starter.trainee):
            first = f"{translated(owed[0].assignment.title)}, {owed_in_words(owed[0])}"
            numbered[Key("w", _("Assignments"), first)] = lambda: self._do_assigned(owed)
        if work.to_do:
            numbered[Key("t", _("Today's work"), task_title(work.to_do[0]))] = lambda: self._do(work.to_do[0], position)
        if course.may_test_out(self._school, starter.trainee, position):
            numbered[Key("d", _("Have you dealt before?"), _("skip the lessons that you know"))] = self._test_out
        player_right = tables.player_right(self._school, starter.trainee)
        side = Key("c", _("Player's cards"), _("on your right") if player_right else _("on your left"))
        return numbered | {
            Key("s", _("Speed practice"), _("1, 3 or 5 minutes against the clock")): lambda: choose_speed(starter),
            Key("h", _("Hands-free"), _("call aloud; nothing is marked")): lambda: call_aloud(starter),
            side: lambda: self._put_player_right(not player_right),
            Key("a", _("Audition"), _("today's work; am I ready?")): lambda: self._audition(position),
            language: lambda: dialogues.choose_language(self._school, starter.trainee),
        }

    def _play(self, drill: Drill) -> Flow[Drill]:
        return play(self._starter, drill, leave=_("home"))

    def _continue(self, position: CoursePosition) -> Flow[None]:
        """Asks, if the trainee stopped in a lesson that is not the next in the course."""
        unit, stopped_in = position.next, position.stopped_in
        if unit is None:
            all_passed = _("You have passed the whole course. Review keeps it fresh.")
            yield from dialogues.tell(translated(position.title), all_passed)
            return
        if stopped_in and stopped_in != unit:
            labels = [(translated(stopped_in.title), _("where you stopped"))]
            labels.append((translated(unit.title), _("next in the course")))
            chosen = yield from dialogues.pick(_("Continue the course"), [], labels)
            if chosen is None:
                return
            unit = (stopped_in, unit)[chosen]
        yield from self._open(position.units[unit], resume=True)

    def _do(self, task: Task, position: CoursePosition) -> Flow[object]:
        return self._open(position.units[task.unit], resume=True) if task.unit else self._play(self._starter.review())

    def _do_assigned(self, owed: list[Owed]) -> Flow[None]:
        labels = [
            (translated(each.assignment.title), f"{owed_in_words(each)}  {each.assignment.reason}") for each in owed
        ]
        if (chosen := (yield from dialogues.pick(_("Assignments"), [], labels))) is not None:
            given = owed[chosen].assignment
            kind = FileKind.EXAM if given.is_exam else FileKind.LESSON
            yield from self._open(course.named(self._school, self._starter.trainee, given.name, kind), resume=True)

    def _test_out(self) -> Flow[None]:
        school, trainee = self._school, self._starter.trainee
        if tables.is_settled(school, trainee) or (yield from self._choose_table(_("Which table have you dealt?"))):
            yield from self._open(course.named(school, trainee, course.PLACEMENT, FileKind.EXAM), resume=False)

    def _open(self, path: Path, resume: bool) -> Flow[None]:
        if drill := (yield from open_plan(self._starter, path, resume)):
            yield from play(self._starter, drill, _("home"), path)

    def _browse(self, title: str, kind: FileKind) -> Flow[None]:
        school, trainee = self._school, self._starter.trainee
        offered = course.on_offer(school, trainee, kind)
        notes = {each.name: _("✓ credited") if each.credited else _("✓ passed") for each in offered if each.passed}
        if kind is FileKind.EXAM:
            notes |= {name: exam_status(each) for name, each in standing.by_exam(school, trainee).items()}
        labels = []
        for each in offered:
            about = [minutes(each.minutes), translated(each.about or each.chapter)]
            labels.append((translated(each.title), notes.get(each.name) or " · ".join(filter(None, about))))
        chosen = yield from dialogues.pick(title, [], labels)
        if chosen is not None:
            yield from self._open(offered[chosen].path, resume=True)

    def _progress(self) -> Flow[None]:
        report = progress_of(self._school, self._starter.trainee, guided=True)
        lines = progress_lines(report, pictures=self._starter.front_end == "screen")
        yield Page(_("Progress"), lambda cells: lines, back=_("home"))

    def _audition(self, position: CoursePosition) -> Flow[None]:
        school, trainee = self._school, self._starter.trainee
        ready = audition.readiness(school, trainee, guided=True)
        lines, work = readiness_lines(ready), ready.work
        keys = (Key("d", _("set the date")), *([Key("m", _("minutes a day"))] if work.days_left is None else []))
        onward = _("start") if work.to_do else ""
        reply = yield Page(_("Audition"), lambda cells: lines, keys=keys, onward=onward, back=_("home"))
        if reply == "":
            yield from self._do(work.to_do[0], position)
        elif reply == "d":
            prompt = _("When is your audition? Write it like 2027-03-15. For no date, write none.")
            yield from self._ask(prompt, str(ready.day or ""), audition.set_date)
        elif reply == "m":
            yield from self._ask(_("With no date: your minutes a day"), str(work.minutes_a_day), days_work.set_minutes)
        if reply:
            yield from self._audition(position)

    def _ask(self, prompt: str, before: str, save: Callable[[School, Trainee, str], None]) -> Flow[None]:
        """Ask until the answer can be saved, or the trainee goes back."""
        complaint, typed = "", before
        while (reply := (yield Entry(_("Audition"), [line(("wrong", complaint))], prompt, typed))) is not None:
            try:
                return save(self._school, self._starter.trainee, reply)
            except StoreError:
                raise
            except TrainerError as error:
                complaint, typed = str(error), reply

    def _choose_table(self, title: str = "") -> Flow[bool]:
        school, offered = self._school, tables.on_offer(self._school, self._starter.trainee)
        lines = [line(_("Lessons, review and free practice follow your table."))]
        chosen = yield from dialogues.pick(
            title or _("Choose a table"), lines, [(translated(each.title), translated(each.about)) for each in offered]
        )
        if chosen is not None:
            tables.choose(school, self._starter.trainee, offered[chosen].path)
            school.settings = school.settings._replace(rules="")
        return chosen is not None

    def _put_player_right(self, right: bool) -> Flow[None]:
        tables.set_player_right(self._school, self._starter.trainee, right)
        yield from ()

    def _switch(self) -> Flow[None]:
        if trainee := (yield from dialogues.choose_trainee(self._school)):
            self._starter.trainee = self._address(trainee)

    def _save(self) -> Flow[None]:
        school, trainee = self._school, people.as_now(self._school, self._starter.trainee)
        earned = [each for each in standing.certificates_of(school, trainee) if each.has_certificate]
        labels = [(_("My record"), _("a file for your instructor"))]
        certificate = _("Certificate: {exam}")
        labels += [(certificate.format(exam=translated(each.title)), shown_date(each.day)) for each in earned]
        lines = [] if earned else [line(_("You have no certificate yet."))]
        chosen = yield from dialogues.pick(_("Save"), lines, labels)
        if chosen == 0:
            name = f"{trainee} {school.today}"
            yield from dialogues.save(_("Save your record"), name, ".jsonl", lambda: export_records(school, [trainee]))
        elif chosen:
            yield from dialogues.save_certificate(school, trainee, earned[chosen - 1].heading.id)
