"""`list`, `check`, `new` and `worksheet`."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from trainer.app.lost_passes import LostPasses, lost_through, passes_on_record
from trainer.catalogue.catalogue import Catalogue, RulesFile
from trainer.catalogue.index import SUFFIXES, FileKind, is_shipped, name_of, plan_files, shipped_folder
from trainer.catalogue.warnings import plan_warnings, warnings_for
from trainer.cli.files import expand, write_file
from trainer.cli.invocation import Invocation
from trainer.cli.main import BAD_INPUT, complain
from trainer.decoding import encoding_of
from trainer.display.text import Cell, Line, clip, heading, line, table
from trainer.errors import TrainerError, require
from trainer.language import _, ngettext
from trainer.questions.question import Quiz
from trainer.records.attempts import PassOnRecord
from trainer.reports.plans import describe_course, describe_plan, describe_rules
from trainer.words import series

_PLURALS = {FileKind.COURSE: "courses", FileKind.LESSON: "lessons", FileKind.EXAM: "exams", FileKind.RULESET: "rules"}
_HOLDERS_SHOWN = 5
_ENCODING_NAMES = {
    "cp1252": "Windows-1252",
    "cp1251": "Windows-1251",
    "cp949": "EUC-KR (cp949)",
    "cp932": "Shift-JIS (cp932)",
    "big5hkscs": "Big5",
}


def listing(command: Invocation) -> None:
    catalogue, index = command.school.catalogue, command.school.catalogue.index
    order = [name_of(path) for path in catalogue.course_at(shipped_folder() / "course.yaml").units.values()]
    lines: list[Line] = []
    data: dict[str, object] = {}
    for kind, plural in _PLURALS.items():
        own = index.of_kind(index.house, kind)
        ours = [path for path in index.of_kind(index.shipped, kind) if name_of(path) not in map(name_of, own)]
        ours.sort(key=lambda path: order.index(name_of(path)) if name_of(path) in order else len(order))
        found = [(name_of(path), catalogue.title_of(path), not is_shipped(path)) for path in own + ours]
        data[plural] = [{"name": name, "title": title, "house": house} for name, title, house in found]
        rows: list[list[Cell]] = [
            [f"  {name:<20}", line(clip(title, 46), ("dim", " (house)" * house))] for name, title, house in found
        ]
        lines += [*heading(plural.title()), *table(rows, "<<", header=False, widest=62)]
    command.say(lines[1:], data)
    for path in set(index.house) - set(index.of_kind(index.house, *FileKind)):
        complain(f'{path} cannot be read. "check" says why.')


class _Checked(NamedTuple):
    kind: FileKind
    title: str
    description: list[str]
    warnings: list[str]
    lost: Sequence[LostPasses] = ()


def check(command: Invocation) -> int:
    files, told, quizzes = [], set[str](), dict[str, Quiz]()
    passes = cache(partial(passes_on_record, command.school))
    for path, catalogue in _files_to_check(command):
        try:
            table = catalogue.table(command.options.rules) if command.options.rules else None
            found = _check(catalogue, path, table, quizzes, passes)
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
        files.append({"file": str(path), "ok": True, "kind": found.kind, "title": found.title})
        encoding = encoding_of(path.read_bytes())
        files[-1] |= {"description": found.description, "warnings": found.warnings, "encoding": encoding}
        files[-1]["passes_lost"] = [
            {"exam": each.exam, "passes": each.number, "line": each.line} for each in found.lost
        ]
        if not encoding.startswith("utf-8"):
            name = _ENCODING_NAMES.get(encoding, encoding.upper())
            found.description.append(f"It was read as {name}. If its letters look wrong, save it as UTF-8.")
        if not command.options.json:
            top = line(f"{path}: ", ("right", "OK"), f". The {found.kind} “{found.title}”.")
            warnings = [line("  ", ("wrong", "Warning:"), f" {warning}") for warning in found.warnings]
            command.show([top, *(f"  {words}" for words in found.description), *warnings, *_lost_lines(found.lost)])
    all_good = all(file["ok"] for file in files)
    command.say([], {"ok": all_good, "files": files})
    return 0 if all_good else BAD_INPUT


def _lost_lines(lost: Sequence[LostPasses]) -> Iterator[Line]:
    for each in lost:
        stopping = ngettext(
            "{number} pass of {exam} on record would stop counting: it is of another edition.",
            "{number} passes of {exam} on record would stop counting: they are of another edition.",
            each.number,
        )
        yield line("  ", ("wrong", "Warning:"), " ", stopping.format(number=each.number, exam=each.exam))
        for edition in each.editions:
            names = [*edition.holders[:_HOLDERS_SHOWN], *(["..."] if edition.holders[_HOLDERS_SHOWN:] else [])]
            taken = _("{edition}, passed by {names}, differs in: {keys}.")
            yield line(
                "    ", taken.format(edition=edition.id, names=series(names), keys="; ".join(edition.differences))
            )
        yield line("  ", _("Anyone can give a file that name. Keep only the editions that were yours."))
        if is_shipped(each.path):
            yield line(
                "  ", _("To keep them, write a {exam}.yaml of your own with these lines:").format(exam=each.exam)
            )
            yield line(f"    extends: {each.exam}")
        else:
            yield line("  ", _("To keep them, put this line in {file}:").format(file=each.path.name))
        yield line(f"    {each.line}")


def _files_to_check(command: Invocation) -> Iterator[tuple[Path, Catalogue]]:
    """The files of a folder find each other by name, as they would under --drills."""
    for name in map(str, expand(command.options.files)):
        if Path(name).is_dir():
            paths, catalogue = plan_files(Path(name)), Catalogue(Path(name))
            for stray in sorted(Path(name).rglob("*.y*ml.txt")):
                complain(f"{stray} is not read, as its name ends in .txt. In Notepad, save as “All files”.")
            require(paths, f"{name} holds no .yaml or .yml file.")
            yield from ((path, catalogue) for path in paths)
        else:
            yield next(command.school.catalogue.index.candidates(name), Path(name)), command.school.catalogue


def _check(
    catalogue: Catalogue,
    path: Path,
    override: RulesFile | None,
    quizzes: dict[str, Quiz],
    passes: Callable[[], list[PassOnRecord]],
) -> _Checked:
    kind = catalogue.index.kind_of(path)
    if kind is FileKind.RULESET:
        table = catalogue.table_at(path)
        rules, lost = table.rules, list(lost_through(catalogue, path, passes()))
        return _Checked(kind, rules.title, list(describe_rules(rules)), list(warnings_for(rules)), lost)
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
        return _Checked(kind, course.title, list(describe_course(course)), warnings)
    plan_file = catalogue.plan_at(path, override or catalogue.usual_table, override is not None)
    warnings = list(plan_warnings(plan_file.plan, plan_file.table.rules, quizzes))
    lost = list(lost_through(catalogue, path, passes())) if plan_file.is_exam else []
    return _Checked(kind, plan_file.plan.title, list(describe_plan(plan_file)), warnings, lost)


def new(command: Invocation) -> None:
    name = command.options.file
    example = (shipped_folder() / "examples" / f"{command.options.sort}.yaml").read_text(encoding="utf-8")
    require(
        Path(name).name and not Path(name).is_dir(), f"Give the name of a file, such as my-{command.options.sort}.yaml."
    )
    command.wrote(write_file(name if name.lower().endswith(SUFFIXES) else f"{name}.yaml", example, overwrite=False))


def worksheet(command: Invocation) -> None:
    from trainer.app import worksheets  # brings in Jinja2

    options = command.options
    lesson = command.school.catalogue.plan(options.lesson, FileKind.LESSON, command.likely_table(), bool(options.rules))
    command.wrote(write_file(options.html, worksheets.worksheet(lesson, options.hands, options.seed)))
