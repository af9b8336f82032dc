"""What every use case works with: the records, the plan files and the clock."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_data_dir

from trainer.app.clock import SystemClock
from trainer.base.errors import StoreError
from trainer.catalogue.catalogue import Catalogue
from trainer.catalogue.index import user_path
from trainer.records.db.store import LOCK_TIMEOUT_S, Store
from trainer.records.log import cache, states
from trainer.records.opening import open_postgres, open_sqlite
from trainer.records.school import material, sittings
from trainer.records.school.settings import set_setting
from trainer.records.transfer import staging
from trainer.training.timer import Clock, WallClock

_SERVER_LOCK_TIMEOUT_S = 10
_HEALTH = "health"


class Settings(NamedTuple):
    """Where the records and plans are. An empty field means the default."""

    data: str = ""
    drills: str = ""
    rules: str = ""
    """Rules to use even where a plan or a trainee has chosen others."""
    database: str = ""
    """The URL of a PostgreSQL database, which then holds the records. It may hold a password."""
    encoding: str = ""
    """That of every file, where it is known. The phone app knows it, and carries no detector."""

    def __repr__(self) -> str:
        return f"Settings({self.data!r}, {self.drills!r}, {self.rules!r})"

    @property
    def data_folder(self) -> Path:
        if self.data:
            return user_path(self.data)

        return Path(user_data_dir("baccarat-trainer", appauthor=False))

    def open_store(self, create: bool = False, for_server: bool = False) -> Store:
        """Open the records. A server waits less for its records, since a browser will ask again."""
        lock_timeout_s = _SERVER_LOCK_TIMEOUT_S if for_server else LOCK_TIMEOUT_S
        if self.database:
            return open_postgres(self.database, lock_timeout_s, waits=not for_server)
        return open_sqlite(self.data_folder, create, lock_timeout_s)

    def catalogue(self, uploads: Mapping[str, bytes]) -> Catalogue:
        return Catalogue(user_path(self.drills) if self.drills else None, uploads, self.encoding)


class Actor(NamedTuple):
    name: str
    instructor: str = ""
    """Their id. It is empty for someone at a terminal."""


class Catalogues:
    """The plan files as they stand. They are read again when something has been uploaded, by any process."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._latest: tuple[str, Catalogue] | None = None

    def current(self, store: Store) -> Catalogue:
        version, latest = material.version(store), self._latest
        if latest is None or latest[0] != version:
            self._latest = latest = version, self._settings.catalogue(material.files(store) if version else {})
        return latest[1]


class School:
    """The records, the plan files and the clock. The first two are opened when first needed, unless given."""

    def __init__(
        self,
        settings: Settings,
        clock: Clock | None = None,
        catalogue: Catalogue | Catalogues | None = None,
        store: Store | None = None,
    ) -> None:
        self.settings, self.clock = settings, clock or SystemClock()
        self.actor: Actor | None = None
        """None stands for the system account that runs this process."""
        self.only_looks = False
        """Whether an auditor is asking, whose visit must not sign a certificate that is waiting."""
        self._catalogue, self._store, self._own_store = catalogue, store, store is None

    def close(self) -> None:
        if self._store and self._own_store:
            self._store.close()

    @property
    def today(self) -> date:
        return self.clock.now().date()

    @property
    def utc_ms(self) -> int:
        return WallClock(self.clock).ms()

    @cached_property
    def catalogue(self) -> Catalogue:
        if isinstance(self._catalogue, Catalogue):
            return self._catalogue
        if self._catalogue:
            return self._catalogue.current(self.store)
        try:
            return Catalogues(self.settings).current(self.store)
        except StoreError:  # commands about the rules work even if the records do not
            return self.settings.catalogue({})

    def reload_catalogue(self) -> None:
        vars(self).pop("catalogue", None)

    @property
    def store(self) -> Store:
        return self._store or self._open(create=False)

    def store_to_write(self) -> Store:
        """Return the store, creating it on disk if need be. Code that only reads leaves the folder alone."""
        if self._store and (self._store.is_lasting or not self._own_store):
            return self._store
        return self._open(create=True)

    def settle_exams(self) -> None:
        """Count the marks of exams whose process was killed, and move on those whose time has run out."""
        cache.count_killed_exams(self.store)
        if cache.any_exam_open(self.store):
            states.settle_overdue(self.store, self.clock)

    def settle_imports(self) -> None:
        """Clear up after any import that was killed."""
        if cache.any_import_open(self.store):
            staging.finish_killed(self.store)

    def tidy(self) -> None:
        """Do what falls due with time: settle exams and imports, close sittings, and drop uploads left unconfirmed."""
        store, now = self.store, self.utc_ms
        self.settle_exams()
        self.settle_imports()
        run_out = sittings.run_out(store, now)
        if run_out or material.any_held_expired(store, now):
            with suppress(StoreError), store.writing():  # read-only records can still be reported on
                material.release_expired(store, now)
                for sitting in run_out:
                    sittings.close(store, sitting)

    def check_health(self) -> None:
        """Raise StoreError unless the records take a write."""
        self.tidy()
        with self.store.writing(_HEALTH):
            set_setting(self.store, _HEALTH, str(self.utc_ms))

    def _open(self, create: bool) -> Store:
        self.close()
        self._store = self.settings.open_store(create)
        self.tidy()
        return self._store


class SchoolPool:
    """Lends each of a server's threads a school. They share one catalogue, and each has a connection of its own."""

    def __init__(self, settings: Settings, clock: Clock | None = None) -> None:
        self._settings, self._clock, self._catalogue = settings, clock, Catalogues(settings)
        self._idle: list[Store] = []

    @contextmanager
    def school(self) -> Iterator[School]:
        store = self._connection()
        try:
            yield School(self._settings, self._clock, self._catalogue, store)
        finally:
            self._idle.append(store)

    def close(self) -> None:
        """Drop the idle connections, which is also how the pool recovers once the records are back."""
        idle, self._idle = self._idle, []
        for store in idle:
            store.close()

    def _connection(self) -> Store:
        try:
            return self._idle.pop()
        except IndexError:
            store = self._settings.open_store(for_server=True)
        if not store.is_lasting:
            store.close()
            raise StoreError(f"The records in {store.place} are gone.")
        return store
