"""Loading rulesets, lessons, exams and courses by name or path."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar

from trainer.base.errors import TrainerError, Unreadable, not_one_of, quoted
from trainer.base.language import as_written
from trainer.base.words import series
from trainer.catalogue import plans, rulesets, translations, values
from trainer.catalogue.fields import Field, optional
from trainer.catalogue.index import FileIndex, FileKind, is_shipped, name_of, shipped_folder
from trainer.catalogue.loaded import Checklist, Course, PlanFile, RulesFile, require_questions
from trainer.catalogue.tree import Fault, Pairs, PlanError
from trainer.training.minutes import estimate
from trainer.training.plan import Plan
from trainer.training.record.progress import Unit
from trainer.training.results.editions import EDITION_ID, Credit

T = TypeVar("T")
Chain = tuple[Path, ...]
"""The files that have led, by "extends", to the one being read."""

FORMAT = 3
MOST_EXTENDS = 10
MOST_UNITS = 200
MOST_CHECKS = 60
_KEYS = {
    FileKind.RULESET: rulesets.KEYS,
    FileKind.LESSON: plans.LESSON_KEYS,
    FileKind.EXAM: plans.EXAM_KEYS,
    FileKind.COURSE: ("units", "rules"),
    FileKind.CHECKLIST: ("checks",),
}


class Catalogue:
    """Several threads may share one."""

    def __init__(
        self, house: Path | None = None, uploads: Mapping[str, bytes] | None = None, encoding: str = ""
    ) -> None:
        self.index = FileIndex(house, uploads, encoding)
        self._tables: dict[Path, RulesFile] = {}
        self._courses: dict[str, Course] = {}

    @property
    def standard(self) -> RulesFile:
        return self.table_at(shipped_folder() / "rules" / "standard.yaml")

    @property
    def usual_table(self) -> RulesFile:
        """For someone who has chosen none: the one that the house's course names, or else `standard`."""
        course = self._course_path
        named = self.index.top_value(course, "rules")
        return self.table(named, course) if named else self.table("standard")

    def table(self, name: str, beside: Path | None = None, chain: Chain = ()) -> RulesFile:
        return self.table_at(self.index.find(name, FileKind.RULESET, beside=beside), chain)

    def table_at(self, path: Path, chain: Chain = ()) -> RulesFile:
        if path not in self._tables:
            with self._open(path, FileKind.RULESET, chain) as (top, given):
                root = is_shipped(path) and name_of(path) == "standard"
                parent = self._follow(given, "extends", lambda name: self.table(name, path, (*chain, path)))
                base = rulesets.Sheet() if root else (parent or self.standard).sheet
                sheet = rulesets.read_sheet(given, base, self._side_bets)
                usual = sheet.chart if root else self.standard.rules.chart
                rules = rulesets.build_rules(sheet, self._title(given, path), usual, top, given)
            assert rules, "a ruleset without faults was built"
            self._tables.setdefault(path, RulesFile(path, rules, sheet))
        return self._tables[path]

    def plan(self, name: str, kind: FileKind, table: RulesFile, override: bool = False) -> PlanFile:
        return self.plan_at(self.index.find(name, kind), table, override)

    def plan_at(self, path: Path, table: RulesFile, override: bool = False) -> PlanFile:
        """`table` applies if the plan names no rules, or with `override`, even if it does."""
        return require_questions(self.unchecked_plan(path, table, override))

    def unchecked_plan(self, path: Path, table: RulesFile, override: bool = False, chain: Chain = ()) -> PlanFile:
        """As `plan_at`, but the rules may leave it with nothing to ask."""
        kind = self.index.kind_of(path)
        with self._open(path, kind, chain) as (top, given):
            named = self._follow(given, "rules", lambda name: self.table(name, path))
            if named and not override:
                table, override = named, True

            def parent(name: str) -> PlanFile:
                return self.unchecked_plan(self.index.find(name, kind, beside=path), table, override, (*chain, path))

            base = self._follow(given, "extends", parent)
            table, named = base.table if base else table, named or (base.named if base else None)
            read_bet, open_quiz = self._bet_reader(named, table), partial(self._quiz_named_by, path)
            reader = plans.PlanReader(kind is FileKind.EXAM, (named or table).rules, read_bet, open_quiz)
            if not base and not {"steps", "sections", "extends"} & set(given) and not top.faults:
                top.fault('"steps" or "sections" is missing.')
            plan = reader.plan(top, given, self._title(given, path, base and base.plan.title), base and base.plan)
            earlier, replaced, earlier_credits = self._replaced(given, table, (*chain, path))
            optional(given, "minutes", values.whole(1, plans.MOST_MINUTES), 0)
            credits = (*self._credits(path, given, reader, base), *earlier_credits)
        assert plan, "a plan without faults was built"
        own_steps = plan.steps if "sections" in given else ()
        earlier += [plans.laid_over(each, given, plan.title, own_steps) for each in (base.earlier if base else ())]
        return PlanFile(path, plan, kind is FileKind.EXAM, table, named, tuple(earlier), tuple(replaced), credits)

    def _credits(
        self, exam: Path, given: dict[str, Field], reader: plans.PlanReader, base: PlanFile | None
    ) -> tuple[Credit, ...]:
        """Read what an exam and its sections credit. An exam with sections of its own inherits nothing.

        An exam of ours credits no lesson of the house's that has taken the name of one of ours.
        """
        not_ours = set(map(name_of, self.index.own)) if is_shipped(exam) else set()

        def unit(name: str) -> str:
            return name_of(self.index.find(name, FileKind.LESSON, FileKind.EXAM, beside=exam))

        written = ({None: given["credits"]} if "credits" in given else {}) | reader.credits
        own = [
            Credit(name, section)
            for section, field in written.items()
            for item in field.items(MOST_UNITS)
            if (name := self._refer(item, unit)) and name not in not_ours
        ]
        return (*(base.credits if base and "sections" not in given else ()), *own)

    def _quiz_named_by(self, plan: Path, field: Field) -> Field | None:
        def load(name: str) -> Field:
            path = self.index.find_quiz(name, plan)
            return Field(self.index.quiz(path), path, field.faults)

        return self._refer(field, load)

    def _replaced(
        self, given: dict[str, Field], table: RulesFile, chain: Chain
    ) -> tuple[list[Plan], list[str], list[Credit]]:
        """Read what "replaces" names: the plans of exam files, the ids of editions, and what those files credit."""
        credits: list[Credit] = []
        earlier: list[Plan] = []
        ids: list[str] = []

        def take(name: str) -> None:
            if EDITION_ID.fullmatch(name.lower()):
                ids.append(name.lower())
                return
            if not next(self.index.candidates(name, chain[-1]), None):
                raise Unreadable(f'{quoted(name)} is neither an exam file nor an edition, as "check" prints it.')
            old = self.unchecked_plan(self.index.find(name, FileKind.EXAM, beside=chain[-1]), table, chain=chain)
            earlier.extend([old.plan, *old.earlier])
            credits.extend(Credit(each.unit, None, earlier_only=True) for each in old.credits)
            ids.extend([*old.replaced, old.edition.id] if old.named else old.replaced)

        for item in given["replaces"].items() if "replaces" in given else ():
            self._refer(item, take)
        return earlier, ids, credits

    @cached_property
    def course(self) -> Course:
        return self.course_at(self._course_path)

    def course_named(self, name: str) -> Course:
        """With no name, the usual one."""
        if name and name not in self._courses:
            self._courses[name] = self.course_at(self.index.find(name, FileKind.COURSE))
        return self._courses[name] if name else self.course

    def our_course_at(self, table: str) -> Course | None:
        """Find the shipped course that is dealt at the table of this name, if there is one."""
        ours = self.index.of_kind(self.index.shipped, FileKind.COURSE) if table else ()
        return next(
            (self.course_named(name_of(path)) for path in ours if self.index.top_value(path, "rules") == table), None
        )

    @property
    def _course_path(self) -> Path:
        """The house's, if it has one: the file called `course`, or else its first."""
        own = sorted(self.index.of_kind(self.index.house, FileKind.COURSE), key=lambda path: name_of(path) != "course")
        broken = [path for path in self.index.house if name_of(path) == "course" and not own]
        return [*own, *broken, shipped_folder() / "course.yaml"][0]

    def course_at(self, path: Path, chain: Chain = ()) -> Course:
        def unit(name: str) -> tuple[Unit, Path]:
            kinds = FileKind.LESSON, FileKind.EXAM, FileKind.CHECKLIST
            found = self.index.find(name, *kinds, beside=None if is_shipped(path) else path)
            return self.unit_at(found), found

        with self._open(path, FileKind.COURSE, chain) as (top, given):
            base = self._follow(
                given,
                "extends",
                lambda name: self.course_at(self.index.find(name, FileKind.COURSE, beside=path), (*chain, path)),
            )
            table = self._follow(given, "rules", lambda name: self.table(name, path)) or (base.table if base else None)
            units, tests = (base.units, base.table_tests) if base else ({}, {})
            if "units" in given:
                listed = list(_by_chapter(given["units"]))
                found = ((chapter, self._refer(item, unit)) for chapter, item in listed[:MOST_UNITS])
                paths = {each[1]: each[0]._replace(chapter=chapter) for chapter, each in found if each}
                checklists = self.index.of_kind(list(paths), FileKind.CHECKLIST)
                tests = {paths[at].name: paths[at].title for at in checklists}
                units = {each: at for at, each in paths.items() if at not in checklists}
                if tests and not units:
                    given["units"].fault("A course needs a lesson or an exam, besides its table test.")
                if listed[MOST_UNITS:]:
                    given["units"].fault(f"A course has at most {MOST_UNITS} units.")
            elif not base and not top.faults:
                top.fault('"units" is missing.')
            title = self._title(given, path, base and base.title)
        return Course(path, title, units, table, tests)

    def checklists(self) -> dict[str, Checklist]:
        """Load every checklist, by name, the house's first."""
        found: dict[str, Checklist] = {}
        for path in self.index.of_kind(self.index.own + self.index.shipped, FileKind.CHECKLIST):
            found.setdefault(name_of(path), self.checklist_at(path))
        return found

    def checklist_at(self, path: Path, chain: Chain = ()) -> Checklist:
        def parent(name: str) -> Checklist:
            return self.checklist_at(self.index.find(name, FileKind.CHECKLIST, beside=path), (*chain, path))

        with self._open(path, FileKind.CHECKLIST, chain) as (top, given):
            base = self._follow(given, "extends", parent)
            if "checks" not in given and not base and not top.faults:
                top.fault('"checks" is missing.')
            own = tuple(item.text() for item in given["checks"].items(MOST_CHECKS)) if "checks" in given else ()
            title = self._title(given, path, base and base.title)
        return Checklist(name_of(path), title, own or (base.checks if base else ()))

    def unit_at(self, path: Path) -> Unit:
        """Only the top of the file is read, which keeps the home screen quick."""
        return Unit(name_of(path), self.title_of(path), self.index.kind_of(path) is FileKind.EXAM)

    def title_of(self, path: Path) -> str:
        title, parent = self.index.top_value(path, "title"), self.index.top_value(path, "extends")
        if not title and parent and self.index.kind_of(path) is not FileKind.RULESET:
            title = next((self.index.top_value(each, "title") for each in self.index.candidates(parent, path)), "")
        return " ".join(title.split()) or name_of(path)

    def minutes_of(self, path: Path) -> int:
        """Find how long a lesson or exam takes: as its file says, or else by an estimate. A broken one gives 0."""
        with suppress(TrainerError):
            if stated := self.index.top_value(path, "minutes"):
                return values.whole(1, plans.MOST_MINUTES)(stated)
            plan_file = self.unchecked_plan(path, self.usual_table)
            return estimate(plan_file.plan, plan_file.table.rules)
        return 0

    def about(self, path: Path) -> str:
        return self.index.top_value(path, "about")

    def on_offer(self, kind: FileKind) -> list[Path]:
        """The files of a kind in a house's folder take the place of ours. Uploads stand beside either."""
        index = self.index
        usual = index.of_kind(index.house, kind) or index.of_kind(index.shipped, kind)
        uploaded = index.of_kind(index.uploaded, kind)
        return [path for path in usual if name_of(path) not in map(name_of, uploaded)] + uploaded

    def tables(self) -> list[RulesFile]:
        """Every ruleset that loads."""
        return list(self._loading(self.index.own + self.index.shipped))

    def house_tables(self) -> Iterator[RulesFile]:
        return self._loading(self.index.house)

    def _loading(self, paths: list[Path]) -> Iterator[RulesFile]:
        for path in self.index.of_kind(paths, FileKind.RULESET):
            with suppress(PlanError):
                yield self.table_at(path)

    def _side_bets(self) -> rulesets.Sheet:
        return self.table_at(shipped_folder() / "rules" / "side-bets.yaml").sheet

    def _bet_reader(self, named: RulesFile | None, table: RulesFile) -> Callable[[str], str]:
        """A plan that follows the trainee's table may name a bet that only some tables offer."""

        def read(text: str) -> str:
            name = values.identifier(text)
            if named:
                return named.rules.bet(name).id
            if name not in table.rules.offer:
                known = dict.fromkeys(bet for each in self.tables() for bet in each.rules.offer)
                if name not in known:
                    raise not_one_of(text, known)
            return name

        return read

    @contextmanager
    def _open(self, path: Path, kind: FileKind, chain: Chain) -> Iterator[tuple[Field, dict[str, Field]]]:
        """Gives the file's top keys, and on leaving raises every fault that was noted."""
        resolved = [each.resolve() for each in chain]
        if path.resolve() in resolved:
            ring = [name_of(each) for each in resolved[resolved.index(path.resolve()) :]]
            raise Unreadable(f"{name_of(path)} extends itself{' through ' + series(ring[1:]) if ring[1:] else ''}.")
        if len(chain) > MOST_EXTENDS:
            raise Unreadable(f'More than {MOST_EXTENDS} files are chained by "extends".')
        with as_written():
            top = Field(self.index.tree(path), path, [])
            given = top.keys("format", "title", "about", "extends", *_KEYS[kind], translations.KEY)
            if "format" in given and (version := given["format"].read(values.whole(1, 10**9)) or FORMAT) > FORMAT:
                message = f"This file is in format {version}, which needs a later version of the trainer."
                raise PlanError(Fault(path, given["format"].line, "format", message))
            if "about" in given:
                given["about"].text()
            if translations.KEY in given:
                translations.read_rows(given[translations.KEY])
            yield top, given
        if top.faults:
            raise PlanError(*top.faults)

    def _follow(self, given: dict[str, Field], key: str, load: Callable[[str], T]) -> T | None:
        return self._refer(given[key], load) if key in given else None

    def _refer(self, field: Field, load: Callable[[str], T]) -> T | None:
        """Loads the file that a field names. That file's own faults keep their own lines."""
        try:
            name = field.text(1000)
            return load(name.strip("“”‘’")) if name else None
        except PlanError as error:
            field.faults.extend(error.faults)
        except TrainerError as error:
            field.fault(str(error))
        return None

    def _title(self, given: dict[str, Field], path: Path, inherited: str | None = None) -> str:
        return given["title"].text() if "title" in given else inherited or name_of(path)


def _by_chapter(units: Field) -> Iterator[tuple[str, Field]]:
    """Go through a course's units, each with the title of its chapter, if it is in one."""
    for item in units.items(MOST_UNITS):
        if not isinstance(item.node, Pairs):
            yield "", item
        elif (given := item.keys("chapter", "units")).keys() == {"chapter", "units"}:
            yield from ((given["chapter"].text(), each) for each in given["units"].items(MOST_UNITS))
        else:
            item.fault('A chapter needs "chapter", its title, and "units".')
