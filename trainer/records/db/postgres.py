"""The store as a PostgreSQL database, which any number of processes and machines share."""

import hashlib
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress

import psycopg
from psycopg.conninfo import make_conninfo
from psycopg.types.numeric import Int8BinaryDumper

from trainer.base.errors import StoreError
from trainer.records.db import postgres_faults as faults
from trainer.records.db import schema
from trainer.records.db.postgres_dialect import SCHEMA, migration, numbered, plain
from trainer.records.db.postgres_faults import Disconnected
from trainer.records.db.store import SCHOOL, FinishUpgrade, Row, Store

_CONNECTION_DEFAULTS = {
    "application_name": "baccarat-trainer",
    "connect_timeout": "5",
    "keepalives_idle": "30",
    "tcp_user_timeout": "30000",
}
_SESSION = f"""
    SET search_path = {SCHEMA};
    SET default_transaction_isolation = 'read committed';
    SET idle_in_transaction_session_timeout = '60s';  -- or a machine that lost power would keep its trainees locked
    SET tcp_keepalives_idle = 60;
    SET jit = off;
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
"""
_RECONNECT_GRACE = "10 minutes"


class PostgresStore(Store):
    def __init__(self, url: str, lock_timeout_s: float, waits: bool, finish_upgrade: FinishUpgrade) -> None:
        """Connect, and make the tables if there are none. With `waits`, sit out a restart of the database."""
        settings = faults.settings_in(url)
        self.place, self._lock_timeout_s, self._waits = faults.place_of(settings), lock_timeout_s, waits
        self._address = make_conninfo("", **_CONNECTION_DEFAULTS | settings | {"client_encoding": "UTF8"})
        self._finish_upgrade = finish_upgrade
        self._held: set[str] = set()
        self._locked: set[str] = set()
        """The names locked by the open transaction, so it is empty outside one."""
        self._connect()
        try:
            self._check()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._db.close()

    @property
    def in_transaction(self) -> bool:
        return bool(self._locked)

    def columns(self) -> dict[str, list[str]]:
        tables = self.rows(
            "SELECT relname, array_agg(attname::text ORDER BY attnum) FROM pg_class "
            "JOIN pg_attribute ON attrelid = oid "
            "WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r' AND attnum > 0 "
            "GROUP BY oid, relname ORDER BY oid"
        )
        return dict(tables)

    def rows(self, sql: str, *values: object) -> list[Row]:
        self._check_transaction(sql)
        return self._run_or_reconnect(sql, values)

    def _run_or_reconnect(self, sql: str, values: Sequence[object]) -> list[Row]:
        try:
            return self._run(sql, values)
        except Disconnected:
            if self._locked:
                raise
        self._reconnect()
        return self._run(sql, values)

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        self.rows("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
        try:
            yield
        finally:
            with suppress(psycopg.Error):
                self._db.rollback()

    def stream(self, sql: str) -> Iterator[Row]:
        with self._as_store_error(), self._db.cursor("streamed") as cursor:
            cursor.itersize = 1000
            yield from cursor.execute(sql)

    def many(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        self._check_transaction(sql)
        if len(rows) == 1:
            self._run(sql, rows[0])
        elif rows:
            with self._as_store_error():
                self._cursor.executemany(numbered(sql), map(plain, rows))

    def load(self, table: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        self._check_transaction(f"INSERT INTO {table}")
        with self._as_store_error(), self._cursor.copy(f"COPY {table} ({', '.join(columns)}) FROM STDIN") as copy:
            for row in rows:
                copy.write_row(plain(row))

    def finish_loading(self) -> None:
        tables = self.columns()
        for table in (table for table, columns in tables.items() if "ref" in columns):
            self.rows(f"SELECT setval(pg_get_serial_sequence('{table}', 'ref'), max(ref)) FROM {table}")
        self.rows(f"ANALYZE {', '.join(tables)}")

    @contextmanager
    def writing(self, about: str = SCHOOL) -> Iterator[None]:
        if self._locked:
            yield
            return
        try:
            self.rows(f"BEGIN; SELECT pg_advisory_xact_lock({_key(about)})")
            self._locked.add(about)
            yield
            if self._db.info.transaction_status is psycopg.pq.TransactionStatus.INERROR:
                raise StoreError(f"A change to the records in {self.place} failed, and was not made.")
            self.rows("COMMIT")
        except BaseException:
            with suppress(psycopg.Error):
                self._db.rollback()
            raise
        finally:
            self._locked.clear()

    def write(self, about: str, change: Callable[[], None]) -> None:
        is_outermost = not self._locked
        try:
            super().write(about, change)
        except Disconnected:
            if not (is_outermost and self._waits):
                raise
            super().write(about, change)

    def lock(self, name: str) -> bool:
        if not self._locked or name in self._locked:
            return False
        self.rows("SELECT pg_advisory_xact_lock(?)", _key(name))
        self._locked.add(name)
        return True

    def hold(self, name: str) -> None:
        self._run("SELECT pg_advisory_lock_shared(?)", [_key(f"hold {name}")])
        self._run(
            "INSERT INTO holds (name, database_started) VALUES (?, pg_postmaster_start_time()) "
            "ON CONFLICT (name) DO UPDATE SET database_started = excluded.database_started",
            [name],
        )
        self._held.add(name)

    def is_held(self, name: str) -> bool:
        """Check whether a job is running. After a restart of the database, its holder has some time to come back."""
        held = self.row(
            "SELECT 1 FROM holds WHERE name = ? AND (EXISTS (SELECT 1 FROM pg_locks WHERE locktype = 'advisory' "
            "AND database = (SELECT oid FROM pg_database WHERE datname = current_database()) "
            "AND (classid::bigint << 32 | objid::bigint) = ?) OR database_started != pg_postmaster_start_time() "
            f"AND now() < pg_postmaster_start_time() + interval '{_RECONNECT_GRACE}')",
            *(name, _key(f"hold {name}")),
        )
        return held is not None

    def release(self, name: str) -> None:
        self._run_or_reconnect("DELETE FROM holds WHERE name = ?", [name])
        if name in self._held:
            self._held.remove(name)
            self.rows("SELECT pg_advisory_unlock_shared(?)", _key(f"hold {name}"))

    def _run(self, sql: str, values: Sequence[object]) -> list[Row]:
        with self._as_store_error():
            cursor = self._cursor.execute(numbered(sql), plain(values) or None, prepare=bool(values))
            return cursor.fetchall() if cursor.pgresult and cursor.pgresult.nfields else []

    @contextmanager
    def _as_store_error(self) -> Iterator[None]:
        try:
            yield
        except psycopg.Error as error:
            raise faults.failed(self.place, error, self._db.closed) from None

    def _connect(self) -> None:
        try:
            self._db = psycopg.connect(self._address, autocommit=True)
        except psycopg.Error as error:
            raise faults.not_connected(self.place, error) from None
        self._db.adapters.register_dumper(int, Int8BinaryDumper)  # or a statement is prepared for each size of number
        self._cursor = psycopg.RawCursor(self._db)
        self._run(f"{_SESSION} SET lock_timeout = {round(self._lock_timeout_s * 1000)}", ())
        for name in self._held:
            self.hold(name)

    def _reconnect(self) -> None:
        deadline = time.monotonic() + self._lock_timeout_s
        while True:
            try:
                return self._connect()
            except Disconnected:
                if not self._waits or time.monotonic() > deadline:
                    raise
            time.sleep(0.2)

    def _version(self) -> int:
        if not self.row("SELECT 1 FROM pg_tables WHERE schemaname = ? AND tablename = 'store_format'", SCHEMA):
            return 0
        return int(self.rows("SELECT version FROM store_format")[0][0])

    def _check(self) -> None:
        if self._db.info.parameter_status("server_encoding") != "UTF8":
            raise StoreError(f"Names in every language need UTF-8. Make {self.place} again, with --encoding UTF8.")
        version = self._version()
        if version > len(schema.MIGRATIONS):
            raise StoreError(
                f"The records in {self.place} were written by a later version of the trainer (format {version}). "
                "Nothing was changed. Install the latest version to open them."
            )
        if version < len(schema.MIGRATIONS):
            with self.writing():
                self._upgrade_from(self._version())  # another process may have got here first

    def _upgrade_from(self, version: int) -> None:
        if not self.row("SELECT 1 FROM pg_namespace WHERE nspname = ?", SCHEMA):
            self.rows(f"CREATE SCHEMA {SCHEMA}")
        for later in range(version + 1, len(schema.MIGRATIONS) + 1):
            self.rows(";".join(migration(later)))
            self.rows("UPDATE store_format SET version = ?", later)
        self._finish_upgrade(self, version)


def _key(name: str) -> int:
    return int.from_bytes(hashlib.sha256(name.encode()).digest()[:7])
