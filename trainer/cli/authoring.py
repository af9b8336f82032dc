"""Commands about plan files: `list`, `check`, `new` and `worksheet`."""

import random
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from trainer.catalogue.catalogue import Catalogue, Table
from trainer.catalogue.shelf import SUFFIXES, Sort, is_shipped, name_of, plan_files, shipped_folder
from trainer.catalogue.warnings import plan_warnings, warnings_for
from trainer.cli.desk import Desk
from trainer.cli.files import write_file
from trainer.cli.main import BAD_INPUT, complain
from trainer.display.text import Cell, Line, clip, heading, line, table
from trainer.errors import TrainerError, require
from trainer.questions.question import Quiz
from trainer.reports.plans import describe_course, describe_plan, describe_rules

_PLURALS = {Sort.COURSE: "courses", Sort.LESSON: "lessons", Sort.EXAM: "exams", Sort.RULESET: "rules"}


def listing(desk: Desk) -> None:
    catalogue, shelf = desk.catalogue, desk.catalogue.shelf
    order = [name_of(path) for path in catalogue.course_at(shipped_folder() / "course.yaml").units.values()]
    lines: list[Line] = []
    data: dict[str, object] = {}
    for sort, plural in _PLURALS.items():
        own = shelf.of_sort(shelf.house, sort)
        ours = [path for path in shelf.of_sort(shelf.shipped, sort) if name_of(path) not in map(name_of, own)]
        ours.sort(key=lambda path: order.index(name_of(path)) if name_of(path) in order else len(order))
        found = [(name_of(path), catalogue.title_of(path), not is_shipped(path)) for path in own + ours]
        data[plural] = [{"name": name, "title": title, "house": house} for name, title, house in found]
        rows: list[list[Cell]] = [
            [f"  {name:<20}", line(clip(title, 46), ("dim", " (house)" * house))] for name, title, house in found
        ]
        lines += [*heading(plural.title()), *table(rows, "<<", header=False, widest=62)]
    desk.say(lines[1:], data)
    for path in set(shelf.house) - set(shelf.of_sort(shelf.house, *Sort)):
        complain(f'{path} cannot be read. "check" says why.')


class _Checked(NamedTuple):
    sort: Sort
    title: str
    description: list[str]
    warnings: list[str]


def check(desk: Desk) -> int:
    files, told, quizzes = [], set[str](), dict[str, Quiz]()
    for path, catalogue in _files_to_check(desk):
        try:
            table = catalogue.table(desk.options.rules) if desk.options.rules else None
            found = _check(catalogue, path, table, quizzes)
        except TrainerError as error:
            faults = str(error).split("\n")
            fresh = [fault for fault in faults if fault not in told]  # a broken ruleset breaks every plan on it
            blocked = not any(fault.startswith(f"{path}:") for fault in faults)
            if fresh or blocked:
                complain(
                    "\n".join(
                        fresh + [f"{path}: It cannot be used until the file that it names is put right."] * blocked
                    )
                )
            told.update(faults)
            files.append({"file": str(path), "ok": False, "errors": faults})
            continue
        files.append({"file": str(path), "ok": True, "kind": found.sort, "title": found.title})
        files[-1] |= {"description": found.description, "warnings": found.warnings}
        if not desk.options.json:
            top = line(f"{path}: ", ("right", "OK"), f". The {found.sort} “{found.title}”.")
            warnings = [line("  ", ("wrong", "Warning:"), f" {warning}") for warning in found.warnings]
            desk.show([top, *(f"  {words}" for words in found.description), *warnings])
    all_good = all(file["ok"] for file in files)
    desk.say([], {"ok": all_good, "files": files})
    return 0 if all_good else BAD_INPUT


def _files_to_check(desk: Desk) -> Iterator[tuple[Path, Catalogue]]:
    """The files of a folder find each other by name, as they would under --drills."""
    for name in desk.options.files:
        if Path(name).is_dir():
            paths, catalogue = plan_files(Path(name)), Catalogue(Path(name))
            for stray in sorted(Path(name).rglob("*.y*ml.txt")):
                complain(f"{stray} is not read, as its name ends in .txt. In Notepad, save as “All files”.")
            require(paths, f"{name} holds no .yaml or .yml file.")
            yield from ((path, catalogue) for path in paths)
        else:
            yield next(desk.catalogue.shelf.candidates(name), Path(name)), desk.catalogue


def _check(catalogue: Catalogue, path: Path, override: Table | None, quizzes: dict[str, Quiz]) -> _Checked:
    sort = catalogue.shelf.sort_of(path)
    if sort is Sort.RULESET:
        rules = catalogue.table_at(path).rules
        return _Checked(sort, rules.title, list(describe_rules(rules)), list(warnings_for(rules)))
    if sort is Sort.COURSE:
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
        return _Checked(sort, course.title, list(describe_course(course)), warnings)
    loaded = catalogue.plan_at(path, override or catalogue.usual_table, override is not None)
    return _Checked(sort, loaded.plan.title, list(describe_plan(loaded)), list(plan_warnings(loaded.plan, quizzes)))


def new(desk: Desk) -> None:
    name = desk.options.file
    example = (shipped_folder() / "examples" / f"{desk.options.sort}.yaml").read_text(encoding="utf-8")
    require(
        Path(name).name and not Path(name).is_dir(), f"Give the name of a file, such as my-{desk.options.sort}.yaml."
    )
    desk.wrote(write_file(name if name.lower().endswith(SUFFIXES) else f"{name}.yaml", example, overwrite=False))


def worksheet(desk: Desk) -> None:
    from trainer.reports.worksheet import MOST_HANDS, USUAL_HANDS, worksheet_page

    options = desk.options
    require(options.hands <= MOST_HANDS, f"A worksheet has at most {MOST_HANDS:,} hands.")
    loaded = desk.catalogue.plan(options.lesson, Sort.LESSON, desk.likely_table(), bool(options.rules))
    seed = random.randrange(10_000, 100_000) if options.seed is None else options.seed
    desk.wrote(
        write_file(options.html, worksheet_page(loaded.plan, loaded.table.rules, options.hands or USUAL_HANDS, seed))
    )
