"""Carrying records from one store to another."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from trainer.app.school import School
from trainer.errors import StoreError, TrainerError
from trainer.language import _
from trainer.records import papers, trainees
from trainer.records.exports import ChosenTable, Deletion, ExportReader, Extras, export_lines
from trainer.records.merging import Imported, import_papers
from trainer.training.paper import Paper, Trainee, name_key

Meter = Callable[[int, int], None]
"""Is told how much is done, and of how much."""


def _unmetered(done: int, whole: int) -> None:
    pass


def export_all(school: School, meter: Meter = _unmetered) -> Iterator[str]:
    """A backup: every paper, with the tables that were chosen and what is needed to keep the deleted out."""
    store = school.store
    people = trainees.everyone(store)
    tables = [ChosenTable(each, table) for each in people if (table := trainees.chosen_table(store, each))]
    return export_records(
        school, people, meter, Extras(tables, [Deletion(*each) for each in trainees.deletions(store)])
    )


def export_records(
    school: School, people: Sequence[Trainee], meter: Meter = _unmetered, extras: Extras | None = None
) -> Iterator[str]:
    """An exam that is still running goes without its answers."""
    store = school.store
    drills = [drill for trainee in people for drill in papers.drills_of(store, trainee)]

    def each_paper() -> Iterator[Paper]:
        for done, drill in enumerate(drills):
            meter(done, len(drills))
            yield papers.read_paper(store, drill, marks=not papers.is_running(store, drill))

    return export_lines(each_paper(), max((papers.latest_format(store, each) for each in people), default=1), extras)


class Undelete(NamedTuple):
    """Whom to bring back: those with this name and staff number. One that is empty fits anybody."""

    name: str = ""
    staff: str = ""

    def fits(self, trainee: Trainee) -> bool:
        pairs = ((self.name, trainee.name), (self.staff, trainee.staff))
        return all(not wanted or name_key(wanted) == name_key(theirs) for wanted, theirs in pairs)


def import_records(school: School, path: Path, undelete: Undelete | None = None, meter: Meter = _unmetered) -> Imported:
    try:
        file = path.open("rb")
    except OSError as error:
        raise TrainerError(_("{file} cannot be read: {cause}.").format(file=path, cause=error.strerror)) from None
    with file:
        size = path.stat().st_size
        reader = ExportReader(file, lambda read: meter(read, size))
        try:
            brings_back = undelete.fits if undelete else lambda trainee: False
            return import_papers(school.store_to_write(), reader.papers(), brings_back, reader.extras)
        except StoreError:
            raise
        except TrainerError as error:
            raise TrainerError(f"{path}:{reader.line}: {error}" if reader.line else f"{path}: {error}") from None
