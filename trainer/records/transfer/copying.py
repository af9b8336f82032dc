"""Copying a whole school from its SQLite file into an empty PostgreSQL database."""

from collections.abc import Callable, Iterator

from trainer.base.errors import require
from trainer.records.db.sqlite import SqliteStore
from trainer.records.db.store import Row, Store
from trainer.records.log import cache

_ROWS_AT_ONCE = 10_000
_FILLED_BY_SERVE = {"invites", "settings", "tries"}  # "serve" may have been tried on the database already


def copy_school(source: SqliteStore, target: Store, meter: Callable[[int, int], None]) -> None:
    """Copy every table, all or nothing. The source is locked meanwhile, and left as it was."""
    tables = source.columns()
    with source.writing(), target.writing():
        require(not cache.any_exam_open(source), "An exam is running. Move the school once it is over.")
        require(not cache.any_import_open(source), "An import is running. Move the school once it is over.")
        require(not source.is_in_use(), "A server or a drill is running on these records. Stop it, and move them then.")
        in_use = any(target.row(f"SELECT 1 FROM {table} LIMIT 1") for table in set(tables) - _FILLED_BY_SERVE)
        require(not in_use, f"There are records in {target.place} already. To add to them, use export and import.")
        whole, done = sum(source.rows(f"SELECT count(*) FROM {table}")[0][0] for table in tables), 0
        for table, columns in tables.items():
            target.rows(f"DELETE FROM {table}")
            for rows in _pages(source, table):
                target.load(table, columns, rows)
                meter(done := done + len(rows), whole)
            if "ref" in columns:
                target.rows(f"SELECT setval(pg_get_serial_sequence('{table}', 'ref'), max(ref)) FROM {table}")
    target.rows(f"ANALYZE {', '.join(tables)}")


def _pages(source: SqliteStore, table: str) -> Iterator[list[Row]]:
    cursor = source.cursor(f"SELECT * FROM {table}")
    while rows := cursor.fetchmany(_ROWS_AT_ONCE):
        yield rows
