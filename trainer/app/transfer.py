"""Carrying records from one store to another."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import closing, nullcontext
from dataclasses import replace
from io import BufferedReader
from pathlib import Path
from typing import NamedTuple

from trainer import processes
from trainer.app import changes
from trainer.app.school import School
from trainer.errors import StoreError, TrainerError, require
from trainer.language import _
from trainer.records import backups, certificates, moving, papers, trainees
from trainer.records.changes import Action
from trainer.records.exports import BadLine, ExportReader, Extras, export_lines
from trainer.records.merging import Confirm, Imported, import_papers
from trainer.records.merging import NotConfirmed as NotConfirmed
from trainer.records.moves import Concern, Joining, MovedPass, Revoking
from trainer.records.remarking import marked
from trainer.records.sqlite import SqliteStore
from trainer.training.paper import Mode, Paper, Trainee, is_real_pass, name_key
from trainer.words import count

_WORTH_HELPERS = 8 * 2**20  # bytes

Meter = Callable[[int, int], None]
"""Is told how much is done, and of how much."""


def _unmetered(done: int, whole: int) -> None:
    pass


def export_all(school: School, meter: Meter = _unmetered) -> Iterator[str]:
    """A backup: every paper, with what a new store needs besides to take this one's place."""
    return export_records(school, trainees.everyone(school.store), meter, backups.extras_of(school.store))


def export_records(
    school: School,
    people: Sequence[Trainee],
    meter: Meter = _unmetered,
    extras: Extras | None = None,
    leave_out: Callable[[Paper], bool] = lambda paper: False,
) -> Iterator[str]:
    """An exam that is still running goes without its answers. A revoked pass goes with its revocation."""
    store = school.store
    drills = [drill for trainee in people for drill in papers.drills_of(store, trainee)]
    extras = extras or Extras(revocations=[each for each in certificates.revocations(store) if each.revoked in drills])

    def each_paper() -> Iterator[tuple[Paper, list[str]]]:
        for done, drill in enumerate(drills):
            meter(done, len(drills))
            is_running = papers.is_running(store, drill)
            paper, answers = papers.read_encoded(store, drill)
            if is_running:
                paper, answers = replace(paper, ending=None), []
            if not leave_out(paper):
                yield replace(paper, trainee=trainees.as_exported(store, paper.trainee)), answers

    return export_lines(each_paper(), max((papers.latest_format(store, each) for each in people), default=1), extras)


def export_for_trainee(school: School, trainee: Trainee) -> Iterator[str]:
    """Without the house's quiz exams that they have yet to pass, since a paper holds every answer to its quiz."""

    def gives_away(paper: Paper) -> bool:
        house_exam = paper.heading.mode is Mode.EXAM and not paper.heading.plan.shipped
        has_quiz = any(step.topic.quiz for step in paper.plan.steps)
        return house_exam and has_quiz and not is_real_pass(paper.heading, paper.ending)

    return export_records(school, [trainee], leave_out=gives_away)


class Undelete(NamedTuple):
    """Whom to bring back: those with this name and staff number. One that is empty fits anybody."""

    name: str = ""
    staff: str = ""

    def fits(self, trainee: Trainee) -> bool:
        pairs = ((self.name, trainee.name), (self.staff, trainee.staff))
        return all(not wanted or name_key(wanted) == name_key(theirs) for wanted, theirs in pairs)


def concern_in_words(concern: Concern) -> str:
    if isinstance(concern, Joining):
        return _("{first} and {second} would become one person.").format(first=concern.first, second=concern.second)
    if isinstance(concern, Revoking):
        return _("{name}'s pass of {exam} would be revoked.").format(name=concern.holder, exam=concern.title)
    if not isinstance(concern, MovedPass):
        return _("Certificates signed by {issuer} would count as yours.").format(issuer=concern.issuer)
    if concern.taken_as:
        moved = _("The pass of {exam} on {day} was taken by {first}, and would go to {second}.")
    else:
        moved = _("The pass of {exam} on {day} would go to {second}, but its trainee was renamed after taking it.")
    return moved.format(exam=concern.title, day=concern.day, first=concern.taken_as, second=concern.to)


def import_records(
    school: School, path: Path, confirm: Confirm, undelete: Undelete | None = None, meter: Meter = _unmetered
) -> Imported:
    """Raises NotConfirmed if `confirm` is asked, and says no."""
    try:
        file = path.open("rb")
    except OSError as error:
        raise TrainerError(_("{file} cannot be read: {cause}.").format(file=path, cause=error.strerror)) from None
    size = path.stat().st_size
    with file, processes.helpers() if size > _WORTH_HELPERS else nullcontext() as helpers:
        return import_file(school, file, str(path), size, confirm, undelete, meter, helpers)


def import_file(
    school: School,
    file: BufferedReader,
    name: str,
    size: int,
    confirm: Confirm,
    undelete: Undelete | None = None,
    meter: Meter = _unmetered,
    helpers: Executor | None = None,
) -> Imported:
    school.settle_imports()
    reader = ExportReader(file, lambda read: meter(read, size))
    try:
        brings_back = undelete.fits if undelete else lambda trainee: False
        report = import_papers(
            school.store_to_write(), marked(reader.papers(), helpers), brings_back, reader.extras, confirm
        )
    except (StoreError, NotConfirmed):
        raise
    except TrainerError as error:
        line = error.line if isinstance(error, BadLine) else reader.line
        raise TrainerError(f"{name}:{line}: {error}" if line else f"{name}: {error}") from None
    _note_import(school, report)
    return report


def move_to_database(school: School, meter: Meter = _unmetered) -> list[Trainee]:
    """From the data folder, which is left as it was. Gives who is now on record in the database."""
    with closing(School(school.settings._replace(database=""), school.clock)) as local:
        source = local.store
        assert isinstance(source, SqliteStore)
        require(source.is_lasting, f"There are no records in {source.place} to move. Name their folder with --data.")
        moving.move(source, school.store, meter)
    return trainees.everyone(school.store)


def _note_import(school: School, report: Imported) -> None:
    with school.store.writing():
        if report.drills or report.completed or report.confirmed:
            changes.note(school, Action.IMPORTED, detail=str(report.drills))
        for before, after in report.renamed:
            changes.note(school, Action.RENAMED, before, str(after))
        for concern in report.confirmed:
            if isinstance(concern, Revoking) and (
                holder := trainees.by_identity(school.store, concern.holder.identity)
            ):
                changes.note(school, Action.REVOKED, holder, concern.title)


def imported_in_words(path: object, report: Imported) -> Iterator[str]:
    yield f"{path}: {count(report.drills, 'new drill')}, {count(report.answers, 'new answer')}."
    yield from (f"  New trainee: {trainee}." for trainee in report.added)
    for theirs, ours in report.joined:
        yield f"  Joined {theirs} to {ours}, by {'staff number' if theirs.staff else 'name'}."
        if name_key(theirs.name) != name_key(ours.name):
            yield "  Those names differ. If they are two people, rename one on their own machine and import it again."
    yield from (f"  {before} is now {after}, as in the file." for before, after in report.renamed)
    yield from (
        f"  The file says {theirs}. Having been merged, they stay {ours}." for theirs, ours in report.kept_merged
    )
    yield from (f"  Confirmed: {concern_in_words(concern)}" for concern in report.confirmed)
    counts = {
        "on record already": report.known,
        "completed": report.completed,
        "left out, as the trainee was deleted (see --undelete)": report.deleted,
    }
    yield from (f"  {count(number, 'drill')} {what}." for what, number in counts.items() if number)
    for paper in report.remarked:
        verdict = f" It is {paper.ending.verdict}." if paper.ending and paper.heading.mode is Mode.EXAM else ""
        yield f"  Marked again, {paper.trainee}'s {paper.plan.title} did not get the marks in the file.{verdict}"
