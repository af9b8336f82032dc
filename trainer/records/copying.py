"""Copying a whole school from its SQLite file into an empty PostgreSQL database."""

from collections.abc import Callable, Iterator

from trainer.errors import require
from trainer.records import cache
from trainer.records.sqlite import SqliteStore
from trainer.records.store import Row, Store

_ROWS_AT_ONCE = 10_000
_NUMBERED = ("drills", "changes")
_MADE_BY_A_VISIT = {"invites", "settings", "tries"}  # "serve" may have been tried on the database already


def copy_school(source: SqliteStore, target: Store, meter: Callable[[int, int], None]) -> None:
    """All or nothing. The source is locked meanwhile, and left as it was."""
    tables = [name for (name,) in source.rows("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name")]
    with source.writing(), target.writing():
        require(not cache.any_exam_open(source), "An exam is running. Move the school once it is over.")
        require(not cache.any_import_open(source), "An import is running. Move the school once it is over.")
        in_use = any(target.row(f"SELECT 1 FROM {table} LIMIT 1") for table in set(tables) - _MADE_BY_A_VISIT)
        require(not in_use, f"There are records in {target.place} already. To add to them, use export and import.")
        whole, done = sum(source.rows(f"SELECT count(*) FROM {table}")[0][0] for table in tables), 0
        for table in tables:
            target.rows(f"DELETE FROM {table}")
            columns = [name for (name,) in source.rows("SELECT name FROM pragma_table_info(?) ORDER BY cid", table)]
            for rows in _pages(source, table):
                target.load(table, columns, rows)
                meter(done := done + len(rows), whole)
        for table in _NUMBERED:
            target.rows(f"SELECT setval(pg_get_serial_sequence('{table}', 'ref'), max(ref)) FROM {table}")
    target.rows(f"ANALYZE {', '.join(tables)}")


def _pages(source: SqliteStore, table: str) -> Iterator[list[Row]]:
    cursor = source.cursor(f"SELECT * FROM {table}")
    while rows := cursor.fetchmany(_ROWS_AT_ONCE):
        yield rows
