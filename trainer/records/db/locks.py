"""A lock that the system drops when its holder dies, on every platform: an open SQLite transaction."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from trainer.records.db.sharing import share_like_its_folder


class Lock:
    def __init__(self, path: Path, wait: float = 5) -> None:
        path.parent.mkdir(exist_ok=True)
        share_like_its_folder(path.parent)
        self._holder = sqlite3.connect(path, timeout=wait, isolation_level=None, check_same_thread=False)
        share_like_its_folder(path)
        self._holder.execute("PRAGMA journal_mode = OFF")
        self._holder.execute("BEGIN EXCLUSIVE")

    def close(self) -> None:
        self._holder.close()


def discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def is_held(path: Path) -> bool:
    if not path.exists():
        return False
    try:
        with closing(sqlite3.connect(path, timeout=0)) as probe:
            probe.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        return error.sqlite_errorname.startswith("SQLITE_BUSY")
    return False
