"""Importing an export, and moving a school to another database."""

from concurrent.futures import Executor
from contextlib import closing, nullcontext
from io import BufferedReader
from pathlib import Path
from typing import NamedTuple

from trainer.app import audit_log
from trainer.app.school import School
from trainer.app.transfer.exporting import Meter, unmetered
from trainer.base.errors import StoreError, TrainerError, require
from trainer.base.language import _
from trainer.files import processes
from trainer.records.db.sqlite import SqliteStore
from trainer.records.school import trainees
from trainer.records.school.audit_log import Action
from trainer.records.transfer import copying
from trainer.records.transfer.confirming import Revoking
from trainer.records.transfer.exports import BadLine, ExportReader
from trainer.records.transfer.merging import Confirm, Imported, import_papers
from trainer.records.transfer.merging import NotConfirmed as NotConfirmed
from trainer.records.transfer.remarking import marked
from trainer.training.paper import Trainee, name_key

_WORTH_HELPERS = 8 * 2**20  # bytes


class Undelete(NamedTuple):
    """Whom to bring back: those with this name and staff number. One that is empty fits anybody."""

    name: str = ""
    staff: str = ""

    def fits(self, trainee: Trainee) -> bool:
        pairs = ((self.name, trainee.name), (self.staff, trainee.staff))
        return all(not wanted or name_key(wanted) == name_key(theirs) for wanted, theirs in pairs)


def import_records(
    school: School, path: Path, confirm: Confirm, undelete: Undelete | None = None, meter: Meter = unmetered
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
    meter: Meter = unmetered,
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


def move_to_database(school: School, meter: Meter = unmetered) -> list[Trainee]:
    """Copy the school from the data folder, which is left as it was. Return who is now in the database."""
    with closing(School(school.settings._replace(database=""), school.clock)) as local:
        source = local.store
        assert isinstance(source, SqliteStore)
        require(source.is_lasting, f"There are no records in {source.place} to move. Name their folder with --data.")
        copying.move_school(source, school.store, meter)
    return trainees.everyone(school.store)


def _note_import(school: School, report: Imported) -> None:
    with school.store.writing():
        if report.drills or report.completed or report.entries or report.confirmed:
            audit_log.note(school, Action.IMPORTED, detail=str(report.drills))
        for before, after in report.renamed:
            audit_log.note(school, Action.RENAMED, before, str(after))
        for concern in report.confirmed:
            if isinstance(concern, Revoking) and (
                holder := trainees.by_identity(school.store, concern.holder.identity)
            ):
                audit_log.note(school, Action.REVOKED, holder, concern.title)
