"""The store as a SQLite file: opening it, transactions on it, and what to tell the user when it fails.

It uses the rollback journal, since WAL does not work on the network shares that schools keep records on.
"""

import errno
import sqlite3
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path
from threading import RLock

from trainer.base.errors import StoreError
from trainer.records.db.locks import Lock, discard, is_held
from trainer.records.db.schema import APPLICATION_ID, MIGRATIONS
from trainer.records.db.sharing import share_like_its_folder
from trainer.records.db.store import LOCK_TIMEOUT_S, SCHOOL, FinishUpgrade, Row, Store

FILE_NAME = "records.sqlite3"
SQLITE_SIGN = b"SQLite format 3\0"
_OLDEST_SQLITE = (3, 24)
_CHECKED_WHOLE_UP_TO = 4 * 1024 * 1024  # bytes; a larger store would delay the start, and fails where it is read

_READ_ONLY = ("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM")
_BUSY = "Another program has kept them locked for too long. Close it and start again."
_writer = RLock()  # threads queue here, since SQLite would have them sleep and try again


class LaterFormat(StoreError):
    """The file was written by a later version of the trainer."""


class SqliteStore(Store):
    def __init__(self, folder: Path, create: bool, lock_timeout_s: float, finish_upgrade: FinishUpgrade) -> None:
        """Open the store. Without `create`, a folder that has no store reads as an empty one and is left alone."""
        self.folder, self.place, self._lock_timeout_s = folder, str(folder), lock_timeout_s
        self._held: dict[str, Lock] = {}
        self._finish_upgrade = finish_upgrade
        self.path = folder / FILE_NAME
        if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
            too_old = f"This Python has SQLite {sqlite3.sqlite_version}, and the trainer needs 3.24 or later."
            raise StoreError(f"{too_old} Install a newer Python.")
        with self._as_store_error():
            if folder.exists() and not folder.is_dir():
                raise StoreError(f"{folder} is a file. --data takes a folder.")
            if create and not self.path.exists():
                self._create_file()
            if create:
                share_like_its_folder(self.path)
            self.is_lasting = on_disk = self.path.exists()
            if on_disk and self.path.stat().st_size == 0:
                raise self._damaged()
            self._db = _connect(self.path if on_disk else ":memory:")
            try:
                self._check() if on_disk else _migrate(self._db)
            except BaseException:
                self.close()
                raise

    def close(self) -> None:
        self._db.close()
        for lock in self._held.values():
            lock.close()

    @property
    def in_transaction(self) -> bool:
        return self._db.in_transaction

    def columns(self) -> dict[str, list[str]]:
        tables = self.rows("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid")
        sql = "SELECT name FROM pragma_table_info(?) ORDER BY cid"
        return {table: [column for (column,) in self.rows(sql, table)] for (table,) in tables}

    def rows(self, sql: str, *values: object) -> list[Row]:
        self._check_transaction(sql)
        with self._as_store_error():
            return self._execute_with_retry(sql, values).fetchall()

    def snapshot(self) -> AbstractContextManager[None]:
        return self.writing()

    def stream(self, sql: str) -> Iterator[Row]:
        return self._db.execute(sql)

    def copy_file(self, folder: Path) -> None:
        """Copy the store into a scratch folder. Commits wait meanwhile, so the copy is not synced."""
        with self._as_store_error(), closing(sqlite3.connect(folder / FILE_NAME)) as copy:
            copy.execute("PRAGMA synchronous = OFF")
            self._db.backup(copy)

    def is_whole(self) -> bool:
        """Read every page and index, which opening a large store does not."""
        return self.row("PRAGMA integrity_check(1)") == ("ok",)

    def many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        self._check_transaction(sql)
        self._db.executemany(sql, rows)

    def load(self, table: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        blanks = ", ".join("?" * len(columns))
        self.many(f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({blanks})", rows)

    def finish_loading(self) -> None:
        """SQLite numbers a new row from the highest that it finds."""

    @contextmanager
    def writing(self, about: str = SCHOOL) -> Iterator[None]:
        """Lock the whole file from the start, since a read that later turns into a write fails under load."""
        if self.in_transaction:
            yield
            return
        with self._as_store_error(), self._writer_lock():
            try:
                self._execute_with_retry("BEGIN IMMEDIATE")
                yield
                self._execute_with_retry("COMMIT")
            except BaseException:
                with suppress(sqlite3.Error):
                    self._db.rollback()
                raise

    def lock(self, name: str) -> bool:
        return False

    def hold(self, name: str) -> None:
        if self.is_lasting:
            self._held[name] = Lock(self._lock_file(name))

    def is_held(self, name: str) -> bool:
        return is_held(self._lock_file(name))

    def is_in_use(self) -> bool:
        """Whether any process holds a job here: a server, a drill or an import."""
        return any(map(is_held, (self.folder / "locks").glob("*")))

    def release(self, name: str) -> None:
        if name in self._held:
            self._held.pop(name).close()
        discard(self._lock_file(name))

    @contextmanager
    def _writer_lock(self) -> Iterator[None]:
        if not _writer.acquire(timeout=self._lock_timeout_s):
            raise self._unusable(_BUSY)
        try:
            yield
        finally:
            _writer.release()

    def _lock_file(self, name: str) -> Path:
        return self.folder / "locks" / name

    @contextmanager
    def _as_store_error(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            raise self._explain(error) from error

    def _execute_with_retry(self, sql: str, values: Sequence[object] = ()) -> sqlite3.Cursor:
        """Run a statement, waiting for a lock in short spells so that Ctrl-C is heard."""
        deadline = time.monotonic() + self._lock_timeout_s
        while True:
            try:
                return self._db.execute(sql, values)
            except sqlite3.OperationalError as error:
                if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                    raise

    def _create_file(self) -> None:
        """Create the store whole or not at all, so that an empty file is known to be a damaged one."""
        self.folder.mkdir(parents=True, exist_ok=True)
        with closing(Lock(self._lock_file("new"), LOCK_TIMEOUT_S)):
            if self.path.exists():
                return
            draft = self.path.with_suffix(".new")
            discard(draft)
            try:
                with closing(sqlite3.connect(draft, isolation_level=None)) as db:
                    db.execute("PRAGMA journal_mode = OFF")
                    db.execute("BEGIN")
                    _migrate(db)
                    db.execute("COMMIT")
                share_like_its_folder(draft)
                draft.replace(self.path)
            finally:
                discard(draft)

    def _version(self) -> int:
        return int(self.rows("PRAGMA user_version")[0][0])

    def _check(self) -> None:
        version = self._version()
        if version > len(MIGRATIONS):
            raise LaterFormat(
                f"The records in {self.path} were written by a later version of the trainer (format {version}). "
                "Nothing was changed. Install the latest version to open them."
            )
        if version < 1 or self.row("PRAGMA application_id") != (APPLICATION_ID,):
            raise self._damaged()
        if self.path.stat().st_size <= _CHECKED_WHOLE_UP_TO and self.row("PRAGMA quick_check(1)") != ("ok",):
            raise self._damaged()
        self.rows("PRAGMA synchronous = EXTRA")  # a commit is the journal's removal, which FULL does not sync
        self.rows("PRAGMA fullfsync = ON")  # or macOS leaves it in the drive's cache
        self.rows("PRAGMA secure_delete = ON")
        if version < len(MIGRATIONS):
            try:
                self._upgrade()
            except StoreError as error:
                if not getattr(error.__cause__, "sqlite_errorname", "").startswith(_READ_ONLY):
                    raise
                self._upgrade_a_copy(version)

    def _upgrade(self) -> None:
        with self.writing():
            version = self._version()  # another process may have got here first
            if version < len(MIGRATIONS):
                backup = self.path.with_name(f"records-format-{version}.backup.sqlite3")
                with closing(sqlite3.connect(self.path)) as old, closing(sqlite3.connect(backup)) as copy:
                    old.backup(copy)
                self._migrate_from(version)

    def _upgrade_a_copy(self, version: int) -> None:
        """Upgrade a copy in memory, so that records in a read-only folder can still be reported on."""
        with closing(self._db) as stored:
            self._db = _connect(":memory:")
            stored.backup(self._db)
        with self.writing():
            self._migrate_from(version)
        self.rows("PRAGMA query_only = ON")

    def _migrate_from(self, version: int) -> None:
        _migrate(self._db, version)
        self._finish_upgrade(self, version)

    def _damaged(self) -> StoreError:
        return StoreError(
            f"The records in {self.path} are damaged, or are not the trainer's. The file was left as it was. "
            "Move the file away, and then restore your latest backup."
        )

    def _explain(self, error: Exception) -> StoreError:
        name, number = getattr(error, "sqlite_errorname", ""), getattr(error, "errno", None)
        if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            return self._damaged()
        if name == "SQLITE_ERROR":
            fault = f"The trainer has a fault of its own: {error}."
            return StoreError(f"{fault} The records in {self.path} are as they were. Please report this message.")
        if name.startswith(("SQLITE_FULL", "SQLITE_IOERR")) or number in (errno.ENOSPC, errno.EFBIG):
            advice = "The disk is full or cannot be reached. Free some space, or reconnect it, and start again."
        elif name.startswith("SQLITE_BUSY"):
            advice = _BUSY
        elif name.startswith(_READ_ONLY) or number in (errno.EACCES, errno.EROFS):
            advice = "The folder or file is read-only for you. Get permission, or choose another folder with --data."
        else:
            advice = f"The cause: {getattr(error, 'strerror', None) or error}."
        return self._unusable(advice)

    def _unusable(self, advice: str) -> StoreError:
        return StoreError(
            f"The records in {self.path} cannot be read or written. {advice} Earlier answers are safe.", advice
        )


def _connect(path: Path | str) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=1, isolation_level=None, check_same_thread=False)
    db.execute("PRAGMA foreign_keys = ON")
    return db


def _migrate(db: sqlite3.Connection, version: int = 0) -> None:
    for migration in MIGRATIONS[version:]:
        for statement in migration:
            db.execute(statement)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
