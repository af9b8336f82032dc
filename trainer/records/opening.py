"""Opening a store, with the steps of a migration that SQL cannot do."""

from pathlib import Path

from trainer.base.errors import StoreError
from trainer.records.db.sqlite import SqliteStore
from trainer.records.db.store import LOCK_TIMEOUT_S, Store
from trainer.records.log.upgrades import finish_upgrade


def open_sqlite(folder: Path, create: bool = False, lock_timeout_s: float = LOCK_TIMEOUT_S) -> SqliteStore:
    return SqliteStore(folder, create, lock_timeout_s, finish_upgrade)


def open_postgres(url: str, lock_timeout_s: float = LOCK_TIMEOUT_S, waits: bool = True) -> Store:
    try:
        from trainer.records.db.postgres import PostgresStore  # psycopg is an optional extra
    except ImportError:
        advice = 'In the trainer\'s folder, run: pip install ".[postgres]"'
        raise StoreError(f"--database needs the trainer's PostgreSQL extra. {advice}") from None
    return PostgresStore(url, lock_timeout_s, waits, finish_upgrade)
