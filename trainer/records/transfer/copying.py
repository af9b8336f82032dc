"""Copying every row of a school from one store into another, of either kind."""

from collections.abc import Callable, Collection, Iterator

from trainer.base.errors import require
from trainer.records.db.sqlite import SqliteStore
from trainer.records.db.store import Row, Store
from trainer.records.log import cache

Meter = Callable[[int, int], None]
"""A callback that is told how much is done, and of how much."""

_METERED_EVERY = 10_000  # rows
_FILLED_BY_SERVE = {"invites", "settings", "tries", "holds", "store_format"}  # it may have been tried already


def is_empty(store: Store, but_for: Collection[str] = ()) -> bool:
    tables = set(store.columns()) - _FILLED_BY_SERVE - set(but_for)
    return not any(store.row(f"SELECT 1 FROM {table} LIMIT 1") for table in tables)


def move_school(source: SqliteStore, target: Store, meter: Meter) -> None:
    """Copy a school that nobody is using into empty records, all or nothing. The source is left as it was."""
    with source.snapshot(), target.writing():
        require(not cache.any_exam_open(source), "An exam is running. Move the school once it is over.")
        require(not cache.any_import_open(source), "An import is running. Move the school once it is over.")
        require(not source.is_in_use(), "A server or a drill is running on these records. Stop it, and move them then.")
        require(
            is_empty(target), f"There are records in {target.place} already. To add to them, use export and import."
        )
        copy_rows(source, target, meter)


def copy_rows(source: Store, target: Store, meter: Meter) -> None:
    """Replace the target's rows with the source's. Call inside the one's `snapshot` and the other's `writing`."""
    in_source = source.columns()
    tables = {table: columns for table, columns in target.columns().items() if table in in_source}
    whole, done = sum(source.rows(f"SELECT count(*) FROM {table}")[0][0] for table in tables), 0

    def metered(rows: Iterator[Row]) -> Iterator[Row]:
        nonlocal done
        for row in rows:
            if (done := done + 1) % _METERED_EVERY == 0:
                meter(done, whole)
            yield row

    for table in reversed(tables):
        target.rows(f"DELETE FROM {table}")
    for table, columns in tables.items():
        target.load(table, columns, metered(source.stream(f"SELECT {', '.join(columns)} FROM {table}")))
    target.finish_loading()
