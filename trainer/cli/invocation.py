"""One run of a command: its options, the school that they name, and where its result goes."""

import os
import re
import sys
from argparse import Namespace
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from trainer.app import languages
from trainer.app.course import tables
from trainer.app.people import people
from trainer.app.school import School, Settings
from trainer.base.errors import StoreError, require
from trainer.base.language import _, switch_to
from trainer.catalogue.loaded import RulesFile
from trainer.cli.languages import at_the_start, is_open_to_choice
from trainer.display.text import Cell, length, line, without_bars, words, wrap
from trainer.terminal.output import is_terminal, write_json, write_lines
from trainer.training.paper import Trainee

_WIDTH = 80


class Invocation:
    def __init__(self, options: Namespace) -> None:
        self.options = options
        settings = Settings(
            data=options.data or os.environ.get("BACCARAT_TRAINER_DATA", ""),
            drills=options.drills or os.environ.get("BACCARAT_TRAINER_DRILLS", ""),
            rules=options.rules or "",
            database=options.database or os.environ.get("BACCARAT_TRAINER_DATABASE", ""),
        )
        require("://" not in settings.data, "--data takes a folder. Give a database's URL with --database.")
        self.school = School(settings)
        self.reader = languages.reader_at(self.school, at_the_start(options))

    def close(self) -> None:
        self.school.close()

    @property
    def names_trainee(self) -> bool:
        return bool(self.options.trainee or self.options.id)

    def trainee_to_train(self) -> Trainee | None:
        trainee = people.to_train(self.school, self.options.trainee or "", self.options.id or "")
        return trainee and self.address(trainee)

    def trainee(self) -> Trainee:
        return self.address(people.to_report_on(self.school, self.options.trainee or "", self.options.id or ""))

    def address(self, trainee: Trainee) -> Trainee:
        """Goes on in this trainee's language."""
        if is_open_to_choice(self.options):
            switch_to(languages.chosen_by(self.school, trainee) or at_the_start(self.options))
        return trainee

    def likely_table(self) -> RulesFile:
        """For commands about the rules, which work even if the records do not."""
        trainee = None
        if not self.options.rules:
            with suppress(StoreError):
                trainee = self.trainee() if self.names_trainee else self.trainee_to_train()
        return tables.in_force(self.school, trainee, guided=False)

    def say(self, lines: Iterable[Cell], data: object) -> None:
        """A command's result: `data` for a program, `lines` for a person."""
        if self.options.json:
            write_json(data)
        else:
            self.show(lines)

    def show(self, lines: Iterable[Cell]) -> None:
        width = max(os.get_terminal_size().columns, 40) if is_terminal(sys.stdout) else _WIDTH
        rows = []
        for each in map(without_bars if self.options.plain else line, lines):
            text = words(each)
            # A path is never broken, so that it can be copied.
            whole = any(length(word) > width - 8 and re.search(r"[/\\]", word) for word in text.split())
            rows += [each] if whole else wrap(each, width, indent=min(8, len(text) - len(text.lstrip(" "))))
        write_lines(rows, colour=not self.options.plain)

    def wrote(self, *paths: Path) -> None:
        self.say([_("Wrote {file}").format(file=path) for path in paths], {"written": list(map(str, paths))})
