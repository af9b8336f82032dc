"""Carrying records from one store to another."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from trainer.app.school import School
from trainer.errors import StoreError, TrainerError
from trainer.language import _
from trainer.records import papers
from trainer.records.exports import ExportReader, export_lines
from trainer.records.merging import Imported, import_papers
from trainer.training.paper import Paper, Trainee

Meter = Callable[[int, int], None]
"""Is told how much is done, and of how much."""


def _unmetered(done: int, whole: int) -> None:
    pass


def export_records(school: School, people: Sequence[Trainee], meter: Meter = _unmetered) -> Iterator[str]:
    """An exam that is still running goes without its answers."""
    store = school.store
    drills = [drill for trainee in people for drill in papers.drills_of(store, trainee)]

    def each_paper() -> Iterator[Paper]:
        for done, drill in enumerate(drills):
            meter(done, len(drills))
            yield papers.read_paper(store, drill, marks=not papers.is_running(store, drill))

    return export_lines(each_paper())


def import_records(school: School, path: Path, undelete: bool = False, meter: Meter = _unmetered) -> Imported:
    try:
        file = path.open("rb")
    except OSError as error:
        raise TrainerError(_("{file} cannot be read: {cause}.").format(file=path, cause=error.strerror)) from None
    with file:
        size = path.stat().st_size
        reader = ExportReader(file, lambda read: meter(read, size))
        try:
            return import_papers(school.store_to_write(), reader.papers(), undelete)
        except StoreError:
            raise
        except TrainerError as error:
            raise TrainerError(f"{path}:{reader.line}: {error}" if reader.line else f"{path}: {error}") from None
