"""Parsing the command line, with one line of advice for each mistake in it."""

import re
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Sequence
from typing import NoReturn

from trainer import __version__
from trainer.base.errors import TrainerError, did_you_mean, quoted
from trainer.base.words import capitalised
from trainer.cli.arguments import COMMANDS, SHARED, Argument

_NAMING_FLAGS = "trainee id rules data database drills html csv xlsx against key save instructor program"
_NEVER_EMPTY = {name: f"--{name}" for name in _NAMING_FLAGS.split()}
_NEVER_EMPTY |= {"lesson": "LESSON", "class_name": "--class", "host": "--host", "public_url": "--public-url"}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line with a hint, in place of the whole usage."""
        if wrong := re.search(r"argument COMMAND: invalid choice: .(.*). \(choose", message):
            message = f"there is no command {quoted(_without_password(wrong[1]))}.{did_you_mean(wrong[1], COMMANDS)}"
        raise TrainerError(f'{capitalised(message)}{"" if message[-1] in ".?" else "."} See "{self.prog} --help".')


def _without_password(word: str) -> str:
    """For a database's URL that was typed in the wrong place."""
    return re.sub("://.*", "://...", word)


def _add(parser: ArgumentParser, arguments: list[Argument]) -> None:
    for name, settings in arguments:
        parser.add_argument(name, **settings)
    shared = parser.add_argument_group("for every command")
    for name, settings in SHARED:  # with no default, so that a command does not undo what came before it
        shared.add_argument(name, default=SUPPRESS, **settings)


def parse_arguments(argv: Sequence[str] | None) -> Namespace:
    about = "Learn to deal baccarat. With no command, it opens the home screen."
    parser = _Parser("baccarat-trainer", description=about, allow_abbrev=False)
    parser.add_argument("--version", help="show the version", action="version", version=f"%(prog)s {__version__}")
    _add(parser, [])
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")
    for name, (_, about, arguments) in COMMANDS.items():
        _add(commands.add_parser(name, help=about, description=about, allow_abbrev=False), arguments)
    unset = {name[2:]: False if settings.get("action") else None for name, settings in SHARED}
    options, unknown = parser.parse_known_args(argv, Namespace(**unset))
    options.run, _, arguments = COMMANDS.get(options.command, ("home.home", "", []))
    if unknown:
        unknown = list(map(_without_password, unknown))
        hint = did_you_mean(unknown[0].partition("=")[0], [name for name, _ in SHARED + arguments if name[0] == "-"])
        commands.choices.get(options.command, parser).error(f"{quoted(unknown[0])} was not expected.{hint}")
    if options.plain and options.json:
        parser.error("choose --plain or --json, not both")
    for name, value in vars(options).items():
        if value == "" and name in _NEVER_EMPTY:
            parser.error(f"{_NEVER_EMPTY[name]} is empty")
    return options
