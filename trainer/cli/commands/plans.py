"""`list`, `check`, `new` and `worksheet`."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from trainer.app.course import worksheets
from trainer.app.material.checking import Checked, check_file, check_quiz, is_sheet
from trainer.app.material.lost_passes import LostPasses, how_to_keep, lost_in_words, passes_on_record
from trainer.base.errors import TrainerError, require
from trainer.base.language import as_written
from trainer.base.words import count
from trainer.catalogue.catalogue import Catalogue
from trainer.catalogue.index import SUFFIXES, FileKind, is_shipped, is_uploaded, name_of, plan_files, shipped_folder
from trainer.catalogue.quiz_sheets import clean_rows
from trainer.catalogue.tree import Fault
from trainer.cli.files import expand, write_file
from trainer.cli.invocation import Invocation
from trainer.cli.main import BAD_INPUT, complain
from trainer.cli.sheets import choices_in, preview_data, preview_lines, problem_lines
from trainer.display.text import Cell, Line, clip, heading, line, table
from trainer.files.decoding import encoding_name, encoding_of
from trainer.files.sheets import Choices, Sheet
from trainer.questions.model.question import Quiz
from trainer.reports.spreadsheet import as_source

_PLURALS = {
    FileKind.COURSE: "courses",
    FileKind.LESSON: "lessons",
    FileKind.EXAM: "exams",
    FileKind.RULESET: "rules",
    FileKind.CHECKLIST: "checklists",
}


def listing(command: Invocation) -> None:
    catalogue, index = command.school.catalogue, command.school.catalogue.index
    order = [name_of(path) for path in catalogue.course_at(shipped_folder() / "course.yaml").units.values()]
    lines: list[Line] = []
    data: dict[str, object] = {}
    for kind, plural in _PLURALS.items():
        own = index.of_kind(index.own, kind)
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


def check(command: Invocation) -> int:
    files, told, quizzes = [], set[str](), dict[str, Quiz]()
    passes = cache(partial(passes_on_record, command.school))
    choices, to_check = choices_in(command.options), list(_files_to_check(command))
    if choices != Choices() or command.options.save:
        is_one_quiz = len(to_check) == 1 and is_sheet(to_check[0][0])
        require(is_one_quiz, "The flags that say how to read a spreadsheet, and --save, go with one quiz file.")
    for path, catalogue in to_check:
        sheet = None
        try:
            table = catalogue.table(command.options.rules) if command.options.rules else None
            sheet = catalogue.index.sheet(path, choices) if is_sheet(path) else None
            found = _check_sheet(command, sheet, path) if sheet else check_file(catalogue, path, table, quizzes, passes)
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
            files.append({"file": str(path), "ok": False, "errors": faults} | _as_read(sheet))
            continue
        files.append({"file": str(path), "ok": True, "kind": found.kind, "title": found.title} | _as_read(sheet))
        encoding = (sheet.encoding or "utf-8") if sheet else _encoding(path)
        files[-1] |= {"description": found.description, "warnings": found.warnings, "encoding": encoding}
        files[-1]["passes_lost"] = [
            {"exam": each.exam, "passes": each.number, "line": each.line} for each in found.lost
        ]
        if not encoding.startswith("utf-8") and not choices.encoding:
            name = encoding_name(encoding)
            found.description.append(f"It was read as {name}. If its letters look wrong, save it as UTF-8.")
        if not command.options.json:
            top = line(f"{path}: ", ("right", "OK"), f". The {found.kind} “{found.title}”.")
            warnings = [line("  ", ("wrong", "Warning:"), f" {warning}") for warning in found.warnings]
            command.show([top, *(f"  {words}" for words in found.description), *warnings, *_lost_lines(found.lost)])
    all_good = all(file["ok"] for file in files)
    command.say([], {"ok": all_good, "files": files})
    return 0 if all_good else BAD_INPUT


def _check_sheet(command: Invocation, sheet: Sheet, path: Path) -> Checked:
    """Show a quiz as it was read, and save it if that was asked. Doubts are warnings, but stop a save."""
    save = command.options.save
    with as_written():
        if not command.options.json:
            command.show(preview_lines(sheet, {}))
        said = list(problem_lines(sheet, sheet.problems, lambda each: Fault(path, each.row, "", each.message)))
        if any(save or not each.is_doubt for each in sheet.problems):
            raise TrainerError("\n".join(said))
        found = check_quiz(sheet, path)
        found.warnings.extend(said)
    if save:
        require(is_sheet(Path(save)), "--save takes the name of a .csv or .xlsx file.")
        written = write_file(save, as_source(clean_rows(sheet), Path(save).suffix))
        use = f'A step or section asks them with "quiz: {written.name}".'
        return found._replace(description=[f"Wrote {written}", f"{count(len(sheet.taken), 'question')}. {use}"])
    if sheet.choices != Choices():
        found.warnings.append("A plan reads the file without these flags. To keep them, add --save FILE.")
    return found


def _as_read(sheet: Sheet | None) -> dict[str, object]:
    return {"read": preview_data(sheet)} if sheet else {}


def _encoding(path: Path) -> str:
    return "utf-8" if is_uploaded(path) else encoding_of(path.read_bytes())


def _lost_lines(lost: Sequence[LostPasses]) -> Iterator[Line]:
    for each in lost:
        stopping, *advice = (*lost_in_words(each), *how_to_keep(each))
        yield line("  ", ("wrong", "Warning:"), " ", stopping)
        yield from (line("  ", sentence) for sentence in advice)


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


def new(command: Invocation) -> None:
    name = command.options.file
    example = (shipped_folder() / "examples" / f"{command.options.sort}.yaml").read_text(encoding="utf-8")
    require(
        Path(name).name and not Path(name).is_dir(), f"Give the name of a file, such as my-{command.options.sort}.yaml."
    )
    command.wrote(write_file(name if name.lower().endswith(SUFFIXES) else f"{name}.yaml", example, overwrite=False))


def worksheet(command: Invocation) -> None:
    options = command.options
    lesson = command.school.catalogue.plan(options.lesson, FileKind.LESSON, command.likely_table(), bool(options.rules))
    command.wrote(write_file(options.html, worksheets.worksheet(lesson, options.hands, options.seed)))
