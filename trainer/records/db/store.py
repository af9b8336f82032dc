"""The thin layer over a database. The rest of `records` writes SQL that SQLite and PostgreSQL both run.

SQLite has one writer at a time. PostgreSQL has many, so a transaction names what it must have to itself. An answer
names its trainee's identity, and waits for nobody else. Every other change takes the whole `SCHOOL`, and also locks
each trainee whose identity, drills or figures it changes.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import Any

LOCK_TIMEOUT_S = 120
SCHOOL = "school"

Row = tuple[Any, ...]
FinishUpgrade = Callable[["Store", int], None]
"""Does the steps of a migration that SQL cannot. It is given the format that the store had."""


class Store(ABC):
    """One connection, for one thread at a time. Parameters are `?` or `?1`. A write outside `writing` raises."""

    place: str
    """Where the records are, fit for a message."""
    is_lasting = True
    """False for the empty stand-in that a folder with no records reads as."""

    @abstractmethod
    def close(self) -> None: ...

    @property
    @abstractmethod
    def in_transaction(self) -> bool: ...

    @abstractmethod
    def columns(self) -> dict[str, list[str]]:
        """List the columns of each table, with the tables in the order that they were created."""

    @abstractmethod
    def rows(self, sql: str, *values: object) -> list[Row]:
        """Run a statement to its end, so that no open read holds back a commit."""

    def _check_transaction(self, sql: str) -> None:
        if sql.startswith(("INSERT", "UPDATE", "DELETE")) and not self.in_transaction:
            raise RuntimeError(f"A write needs Store.writing: {sql}")

    def row(self, sql: str, *values: object) -> Row | None:
        return next(iter(self.rows(sql, *values)), None)

    @abstractmethod
    def snapshot(self) -> AbstractContextManager[None]:
        """Read the records as they stood at one moment. In SQLite, writers wait meanwhile."""

    @abstractmethod
    def stream(self, sql: str) -> Iterator[Row]:
        """Read more rows than memory holds. Call inside `snapshot`."""

    @abstractmethod
    def many(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        """Run a statement that returns nothing, once for each row."""

    @abstractmethod
    def load(self, table: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        """Add new rows in the quickest way."""

    @abstractmethod
    def finish_loading(self) -> None:
        """Take account of whole tables that were loaded with their own row numbers."""

    @abstractmethod
    def writing(self, about: str = SCHOOL) -> AbstractContextManager[None]:
        """Run a transaction with `about` locked. Inside another `writing`, it joins that one and locks no more."""

    def write(self, about: str, change: Callable[[], None]) -> None:
        """Run `change` in a transaction, and again if the connection is lost. It must be safe to make twice."""
        with self.writing(about):
            change()

    @abstractmethod
    def lock(self, name: str) -> bool:
        """Lock `name` until commit. Return True if another transaction may have held it since this one began."""

    @abstractmethod
    def hold(self, name: str) -> None:
        """Mark a job as running until it is released, or this process dies. Call inside `writing`."""

    @abstractmethod
    def is_held(self, name: str) -> bool: ...

    @abstractmethod
    def release(self, name: str) -> None:
        """Mark a job as over, or clear what a dead holder left."""
