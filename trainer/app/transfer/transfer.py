"""Carrying records from one store to another."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, closing, contextmanager, nullcontext
from dataclasses import replace
from io import BufferedReader
from pathlib import Path
from typing import NamedTuple

from trainer.app import audit_log
from trainer.app.school import School, Settings
from trainer.base.errors import StoreError, TrainerError, require
from trainer.base.language import _
from trainer.files import processes
from trainer.records.db.sqlite import SqliteStore
from trainer.records.log import papers
from trainer.records.school import certificates, trainees
from trainer.records.school.audit_log import Action
from trainer.records.transfer import copying
from trainer.records.transfer.confirming import Revoking
from trainer.records.transfer.exports import BadLine, ExportReader, Extras, export_lines
from trainer.records.transfer.extras import extras_of
from trainer.records.transfer.merging import Confirm, Imported, import_papers
from trainer.records.transfer.merging import NotConfirmed as NotConfirmed
from trainer.records.transfer.remarking import marked
from trainer.training.paper import Mode, Paper, Trainee, is_real_pass, name_key

_WORTH_HELPERS = 8 * 2**20  # bytes

Meter = Callable[[int, int], None]
"""A callback that is told how much is done, and of how much."""


def _unmetered(done: int, whole: int) -> None:
    pass


def export_all(school: School, meter: Meter = _unmetered) -> Iterator[str]:
    """Export every trainee and paper, with the keys, certificates and deletions."""
    return export_records(school, trainees.everyone(school.store), meter, extras_of(school.store))


def export_records(
    school: School,
    people: Sequence[Trainee],
    meter: Meter = _unmetered,
    extras: Extras | None = None,
    leave_out: Callable[[Paper], bool] = lambda paper: False,
) -> Iterator[str]:
    """Export these trainees' papers. A running exam goes without its answers; a revoked pass, with its revocation."""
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
    """Export a trainee's papers, except unpassed house quiz exams, since a paper holds every answer to its quiz."""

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


def import_records(
    school: School, path: Path, confirm: Confirm, undelete: Undelete | None = None, meter: Meter = _unmetered
) -> Imported:
    """Import an export file. Raise NotConfirmed if `confirm` is asked, and says no."""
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
        incoming = marked(reader.papers(), helpers)
        report = import_papers(school.store_to_write(), incoming, brings_back, reader.extras, confirm)
    except (StoreError, NotConfirmed):
        raise
    except TrainerError as error:
        line = error.line if isinstance(error, BadLine) else reader.line
        raise TrainerError(f"{name}:{line}: {error}" if line else f"{name}: {error}") from None
    _note_import(school, report)
    return report


def move_to_database(school: School, meter: Meter = _unmetered) -> list[Trainee]:
    """Copy the school from the data folder, which is left as it was. Return who is now in the database."""
    with closing(School(school.settings._replace(database=""), school.clock)) as local:
        source = local.store
        assert isinstance(source, SqliteStore)
        require(source.is_lasting, f"There are no records in {source.place} to move. Name their folder with --data.")
        copying.copy_school(source, school.store, meter)
    return trainees.everyone(school.store)


def _note_import(school: School, report: Imported) -> None:
    with school.store.writing():
        if report.drills or report.completed or report.confirmed:
            audit_log.note(school, Action.IMPORTED, detail=str(report.drills))
        for before, after in report.renamed:
            audit_log.note(school, Action.RENAMED, before, str(after))
        for concern in report.confirmed:
            if isinstance(concern, Revoking) and (
                holder := trainees.by_identity(school.store, concern.holder.identity)
            ):
                audit_log.note(school, Action.REVOKED, holder, concern.title)


@contextmanager
def marked_as_served(settings: Settings) -> Iterator[None]:
    """Hold a mark on a data folder while a server runs on it, so that `move` is refused."""
    with ExitStack() as stack:
        if not settings.database:
            store, name = stack.enter_context(closing(settings.open_store())), f"server-{trainees.new_id()}"
            store.hold(name)
            stack.callback(store.release, name)
        yield
