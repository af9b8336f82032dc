"""Looking after records: `export`, `import`, `rename`, `merge` and `delete`."""

import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from trainer.cli.desk import Desk
from trainer.cli.files import write_file
from trainer.cli.main import BAD_INPUT, complain
from trainer.errors import TrainerError, require
from trainer.records import figures, papers, trainees
from trainer.records.exports import ExportReader, export_lines
from trainer.records.merging import Imported, import_papers
from trainer.records.store import StoreError
from trainer.training.paper import Mode, Paper, Trainee, name_key
from trainer.ui.output import write_lines
from trainer.words import count, fold

_QUIET_S = 2


class _Meter:
    """Says how far a job has come, once it has proved to be a long one."""

    def __init__(self, doing: str, whole: int) -> None:
        self._doing, self._whole, self._spoke = doing, max(whole, 1), time.monotonic()

    def __call__(self, done: int) -> None:
        if self._doing and time.monotonic() - self._spoke > _QUIET_S:
            self._spoke = time.monotonic()
            write_lines([f"{self._doing}: {min(100, 100 * done // self._whole)}%"], sys.stderr)


def export_of(desk: Desk, people: Sequence[Trainee], doing: str = "") -> Iterator[str]:
    store = desk.store
    drills = [drill for trainee in people for drill in papers.drills_of(store, trainee)]
    meter = _Meter(doing, len(drills))

    def each_paper() -> Iterator[Paper]:
        for done, drill in enumerate(drills):
            meter(done)
            yield papers.read_paper(store, drill, marks=not papers.is_running(store, drill))

    return export_lines(each_paper())


def export(desk: Desk) -> None:
    require(not (desk.options.all and desk.names_trainee), "Choose --all or one trainee, not both.")
    require(trainees.everyone(desk.store), f"There are no records in {desk.store.folder} to export.")
    people = trainees.everyone(desk.store) if desk.options.all else [desk.trainee()]
    desk.wrote(write_file(desk.options.file, export_of(desk, people, "Exporting")))


def bring_in(desk: Desk) -> int:
    """A file that is refused does not stop the others."""
    files: list[dict[str, object]] = []
    for name in (found for pattern in desk.options.files for found in _expand(pattern)):
        try:
            report = _import_file(desk, name)
        except StoreError:
            raise
        except TrainerError as error:
            complain(f"{error} Nothing was imported from it.")
            files.append({"file": str(name), "imported": False, "error": str(error)})
            continue
        files.append({"file": str(name), "imported": True} | _import_json(report))
        if not desk.options.json:
            desk.show(_import_lines(name, report))
    desk.say([], {"files": files})
    return 0 if all(file["imported"] for file in files) else BAD_INPUT


def _expand(pattern: str) -> list[Path]:
    """Windows leaves *.jsonl to the program."""
    path = Path(pattern)
    return (sorted(path.parent.glob(path.name)) if "*" in path.name and "**" not in path.name else []) or [path]


def _import_file(desk: Desk, path: Path) -> Imported:
    try:
        file = path.open("rb")
    except OSError as error:
        raise TrainerError(f"{path} cannot be read: {error.strerror}.") from None
    with file:
        reader = ExportReader(file, _Meter(f"Importing {path.name}", path.stat().st_size))
        try:
            return import_papers(desk.store_to_write(), reader.papers(), desk.options.undelete)
        except StoreError:
            raise
        except TrainerError as error:
            raise TrainerError(f"{path}:{reader.line}: {error}" if reader.line else f"{path}: {error}") from None


def _import_json(report: Imported) -> dict[str, object]:
    def moves(pairs: list[tuple[Trainee, Trainee]]) -> list[dict[str, str]]:
        return [{"from": str(first), "into": str(second)} for first, second in pairs]

    return {name: getattr(report, name) for name in ("drills", "completed", "answers", "known", "deleted")} | {
        "added": list(map(str, report.added)),
        "joined": moves(report.joined),
        "renamed": moves(report.renamed),
        "remarked": [paper.heading.id for paper in report.remarked],
    }


def _import_lines(path: Path, report: Imported) -> Iterator[str]:
    yield f"{path}: {count(report.drills, 'new drill')}, {count(report.answers, 'new answer')}."
    yield from (f"  New trainee: {trainee}." for trainee in report.added)
    for theirs, ours in report.joined:
        yield f"  Joined {theirs} to {ours}, by {'staff number' if theirs.staff else 'name'}."
        if name_key(theirs.name) != name_key(ours.name):
            yield "  Those names differ. If they are two people, rename one on their own machine and import it again."
    yield from (f"  {before} is now {after}, as in the file." for before, after in report.renamed)
    counts = {
        "on record already": report.known,
        "completed": report.completed,
        "left out, as the trainee was deleted (see --undelete)": report.deleted,
    }
    yield from (f"  {count(number, 'drill')} {what}." for what, number in counts.items() if number)
    for paper in report.remarked:
        verdict = f" It is {paper.ending.verdict}." if paper.ending and paper.heading.mode is Mode.EXAM else ""
        yield f"  Marked again, {paper.trainee}'s {paper.plan.title} did not get the marks in the file.{verdict}"


def _named(desk: Desk) -> Trainee:
    require(desk.names_trainee, "Say whose record with --trainee NAME or --id STAFF-NUMBER.")
    return desk.trainee()


def _confirm(desk: Desk, question: str) -> None:
    if not desk.options.yes:
        write_lines([f"{question} Type yes to go on."], sys.stderr)
        typed = sys.stdin.buffer.readline(100).decode(errors="replace") if sys.stdin else ""
        require(fold(typed) in ("yes", "y"), "Nothing was changed.")


def _done(desk: Desk, message: str) -> None:
    desk.say([message], {"done": message})


def rename(desk: Desk) -> None:
    trainee, staff = _named(desk), desk.options.new_id
    wanted = trainees.newcomer(desk.options.name, trainee.staff if staff is None else staff, desk.clock.now())
    _confirm(desk, f"Rename {trainee} to {wanted}?")
    trainees.rename(desk.store, trainee, wanted, desk.clock.now())
    _done(desk, f"{trainee} is now {wanted}.")


def merge(desk: Desk) -> None:
    double, options = _named(desk), desk.options
    require(options.into or options.into_id, "Say whom to keep with --into NAME or --into-id STAFF-NUMBER.")
    kept = desk.on_record(options.into, options.into_id)
    require(
        double.identity != kept.identity, f"Both of those are {kept}. Tell two namesakes apart with --id and --into-id."
    )
    _confirm(desk, f"Move the whole record of {double} into that of {kept}? This cannot be undone.")
    trainees.merge(desk.store, double, kept, desk.clock.now())
    _done(desk, f"{double} was merged into {kept}.")


def delete(desk: Desk) -> None:
    trainee = _named(desk)
    record = figures.record(desk.store, trainee)
    size = f"{count(record.total.asked, 'answer')} and {count(len(record.attempts), 'exam attempt')}"
    _confirm(desk, f"Delete {trainee}, with {size}? This cannot be undone.")
    trainees.delete(desk.store, trainee, desk.clock.now())
    _done(desk, f"{trainee} was deleted.")
