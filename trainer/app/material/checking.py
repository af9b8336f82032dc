"""Checking a plan file: what it will do, what looks like a slip, and which passes it would cost."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from trainer.app.material.lost_passes import LostPasses, lost_through
from trainer.base.errors import TrainerError
from trainer.base.language import as_written
from trainer.base.words import count, series, spans
from trainer.catalogue.catalogue import Catalogue
from trainer.catalogue.fields import MOST_FAULTS, Field
from trainer.catalogue.index import UPLOADED, FileKind, name_of
from trainer.catalogue.loaded import RulesFile
from trainer.catalogue.quiz_sheets import quiz_tree
from trainer.catalogue.quizzes import order_warnings, read_quiz
from trainer.catalogue.texts import unused_translations
from trainer.catalogue.tree import PlanError
from trainer.catalogue.warnings import plan_warnings, warnings_for
from trainer.files.sheets import SUFFIXES as SHEET_SUFFIXES
from trainer.files.sheets import Choices, Sheet
from trainer.questions.model.question import Quiz
from trainer.records.log.attempts import PassOnRecord
from trainer.reports.plans import describe_course, describe_plan, describe_rules

QUIZ = "quiz"


class Checked(NamedTuple):
    kind: str
    title: str
    description: list[str]
    warnings: list[str]
    lost: Sequence[LostPasses] = ()


def is_sheet(path: Path) -> bool:
    """A plan that Notepad saved as .yaml.txt is not one."""
    return path.suffix.lower() in SHEET_SUFFIXES and not path.stem.lower().endswith((".yaml", ".yml"))


def check_file(
    catalogue: Catalogue,
    path: Path,
    override: RulesFile | None,
    quizzes: dict[str, Quiz],
    passes: Callable[[], list[PassOnRecord]],
) -> Checked:
    """`quizzes` gathers the quiz questions of the files that are checked together. It speaks English."""
    with as_written():
        if is_sheet(path):
            return check_quiz(catalogue.index.sheet(path, Choices()), path)
        found = _check(catalogue, path, override, quizzes, passes)
        return found._replace(warnings=[*found.warnings, *unused_translations(catalogue, path)])


def _check(
    catalogue: Catalogue,
    path: Path,
    override: RulesFile | None,
    quizzes: dict[str, Quiz],
    passes: Callable[[], list[PassOnRecord]],
) -> Checked:
    kind = catalogue.index.kind_of(path)
    if kind is FileKind.RULESET:
        table = catalogue.table_at(path)
        rules, lost = table.rules, list(lost_through(catalogue, path, passes()))
        return Checked(kind, rules.title, list(describe_rules(rules)), list(warnings_for(rules)), lost)
    if kind is FileKind.CHECKLIST:
        checklist = catalogue.checklist_at(path)
        return Checked(kind, checklist.title, [f"An assessor ticks {count(len(checklist.checks), 'check')}."], [])
    if kind is FileKind.COURSE:
        course = catalogue.course_at(path)
        units = [catalogue.unchecked_plan(unit, course.table or catalogue.standard) for unit in course.units.values()]
        elsewhere = [
            unit
            for unit in units
            if unit.is_exam and course.table and unit.table.path.resolve() != course.table.path.resolve()
        ]
        warnings = [
            f"The exam {name_of(unit.path)} names its own rules, {unit.table.rules.title}." for unit in elsewhere
        ]
        return Checked(kind, course.title, list(describe_course(course)), warnings)
    plan_file = catalogue.plan_at(path, override or catalogue.usual_table, override is not None)
    warnings = list(plan_warnings(plan_file.plan, plan_file.table.rules, quizzes))
    warnings += order_warnings(item for step in plan_file.plan.steps for item in step.topic.quiz)
    warnings += _sheet_warnings(catalogue, path)
    lost = list(lost_through(catalogue, path, passes())) if plan_file.is_exam else []
    return Checked(kind, plan_file.plan.title, list(describe_plan(plan_file)), warnings, lost)


def check_quiz(sheet: Sheet, path: Path) -> Checked:
    top = Field(quiz_tree(sheet, path), path, [])
    questions = read_quiz(top, {})
    if top.faults:
        raise PlanError(*top.faults)
    use = f'A step or section asks them with "quiz: {path.name}".'
    return Checked(QUIZ, path.stem, [f"{count(len(questions), 'question')}. {use}"], list(order_warnings(questions)))


def _sheet_warnings(catalogue: Catalogue, plan: Path) -> Iterator[str]:
    """Name what is doubtful or hidden in a plan's spreadsheets, which load all the same."""
    for path in catalogue.index.quizzes_named_by(plan):
        sheet = catalogue.index.sheet(path, Choices())
        yield from (f"{path.name}: {problem}" for problem in sheet.problems[:MOST_FAULTS])
        if hidden := [row.number for row in sheet.rows if row.line.hidden]:
            yield f"{path.name}: Rows that are hidden or filtered out in Excel are not asked: {series(spans(hidden))}."


def fault_lines(error: TrainerError) -> list[str]:
    """By the file's name alone, which says nothing of where the server keeps its own."""
    lines = (
        [fault._replace(path=Path(fault.path.name)) for fault in error.faults]
        if isinstance(error, PlanError)
        else [error]
    )
    return [str(line).replace(str(UPLOADED / "_")[:-1], "") for line in lines]
