"""What a command works with: the options, and the catalogue, store, trainee and table that they come to."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from functools import cached_property
from pathlib import Path

from trainer.catalogue.catalogue import Catalogue, Table
from trainer.catalogue.shelf import is_shipped, name_of, user_path
from trainer.cli.clock import SystemClock
from trainer.display.text import Cell, length, line, without_bars, words, wrap
from trainer.errors import TrainerError, did_you_mean, quoted, require
from trainer.game.rules import Ruleset
from trainer.records import cache, trainees
from trainer.records.store import Store, StoreError
from trainer.training.drill import Clock
from trainer.training.paper import Trainee
from trainer.ui.output import write_json, write_lines

GUEST = "guest"
_WIDTH = 80


class Desk:
    def __init__(self, options: Namespace) -> None:
        self.options = options
        self.clock: Clock = SystemClock()
        self._store: Store | None = None

    def close(self) -> None:
        if self._store:
            self._store.close()

    @property
    def today(self) -> date:
        return self.clock.now().date()

    @cached_property
    def catalogue(self) -> Catalogue:
        house = self.options.drills or os.environ.get("BACCARAT_TRAINER_DRILLS")
        return Catalogue(user_path(house) if house else None)

    @property
    def store(self) -> Store:
        return self._store or self._open(create=False)

    def store_to_write(self) -> Store:
        """Made on disk if it is not there yet. Commands that only read leave the folder alone."""
        return self._store if self._store and self._store.on_disk else self._open(create=True)

    def _open(self, create: bool) -> Store:
        folder = self.options.data or os.environ.get("BACCARAT_TRAINER_DATA")
        if not folder:
            from platformdirs import user_data_dir

            folder = user_data_dir("baccarat-trainer", appauthor=False)
        self.close()
        self._store = store = Store(user_path(folder), create)
        cache.count_killed_exams(store)
        return store

    @property
    def names_trainee(self) -> bool:
        return bool(self.options.trainee or self.options.id)

    def implied_trainee(self) -> Trainee | None:
        """For a drill: whom the options name, new or not, or else the only trainee on record."""
        name, staff = self.options.trainee or "", self.options.id or ""
        if not self.names_trainee:
            everyone = trainees.everyone(self.store)
            return everyone[0] if len(everyone) == 1 else None
        found = trainees.find(self.store, name, staff)
        require(found or name, f"Nobody has staff number {staff}. To start a record, add --trainee NAME.")
        return found or trainees.newcomer(name, staff, self.clock.now())

    def guest(self) -> Trainee:
        """For a program that names nobody."""
        names = [str(trainee) for trainee in trainees.everyone(self.store)]
        shown = ", ".join(names[:10] + ["..."] * (len(names) > 10))
        require(not names, f"These records are shared by {shown}. Say whose with --trainee NAME.")
        return trainees.newcomer(GUEST, "", self.clock.now())

    def on_record(self, name: str, staff: str) -> Trainee:
        found = trainees.find(self.store, name, staff)
        if found is None:
            hint = did_you_mean(name, [trainee.name for trainee in trainees.everyone(self.store)])
            who = " with staff number ".join(filter(None, [f"called {quoted(name)}" if name else "here", staff]))
            raise TrainerError(f"Nobody {who} is on record.{'' if staff else hint}")
        return found

    def trainee(self) -> Trainee:
        """For a report, which never starts a record."""
        if self.names_trainee:
            return self.on_record(self.options.trainee or "", self.options.id or "")
        return self.implied_trainee() or self.guest()

    def table(self, trainee: Trainee | None = None, usual: Table | None = None) -> Table:
        """--rules; else the table that the trainee chose; else the usual one."""
        catalogue = self.catalogue
        if self.options.rules:
            return catalogue.table(self.options.rules)
        if trainee and (chosen := trainees.chosen_table(self.store, trainee)):
            try:
                return catalogue.table(chosen if Path(chosen).is_file() else Path(chosen).stem)
            except TrainerError as error:
                raise TrainerError(
                    f"{error}\nThat is {trainee.name}'s table. Choose another on the home screen, or use --rules."
                ) from None
        return usual or catalogue.usual_table

    def course_rules(self, table: Table) -> Ruleset:
        """What the course is dealt under, for a trainee at this table."""
        return (table if self.options.rules else self.catalogue.course.table or table).rules

    def likely_table(self) -> Table:
        """For commands about the rules, which work even if the records do not."""
        trainee = None
        if not self.options.rules:
            with suppress(StoreError):
                trainee = self.trainee() if self.names_trainee else self.implied_trainee()
        return self.table(trainee)

    def choose_table(self, trainee: Trainee, table: Table) -> None:
        chosen = name_of(table.path) if is_shipped(table.path) else str(table.path.resolve())
        trainees.choose_table(self.store_to_write(), trainee, chosen)

    def say(self, lines: Iterable[Cell], data: object) -> None:
        """A command's result: `data` for a program, `lines` for a person."""
        if self.options.json:
            write_json(data)
        else:
            self.show(lines)

    def show(self, lines: Iterable[Cell]) -> None:
        width = max(os.get_terminal_size().columns, 40) if sys.stdout.isatty() else _WIDTH
        rows = []
        for each in map(without_bars if self.options.plain else line, lines):
            text = words(each)
            # A path is never broken, so that it can be copied.
            whole = any(length(word) > width - 8 for word in text.split())
            rows += [each] if whole else wrap(each, width, indent=min(8, len(text) - len(text.lstrip(" "))))
        write_lines(rows, colour=not self.options.plain)

    def wrote(self, *paths: Path) -> None:
        self.say([f"Wrote {path}" for path in paths], {"written": list(map(str, paths))})
