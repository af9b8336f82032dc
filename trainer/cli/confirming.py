"""Asking before a command does what is hard to undo."""

import sys
from collections.abc import Sequence

from trainer.app.people import people
from trainer.base.errors import require
from trainer.base.language import _
from trainer.base.words import fold, series
from trainer.cli.invocation import Invocation
from trainer.terminal.output import write_lines
from trainer.training.paper import Trainee


def is_confirmed(command: Invocation, said: Sequence[str]) -> bool:
    """The last thing said is the question."""
    if command.options.yes:
        return True
    write_lines([*said[:-1], _("{question} Type yes to go on.").format(question=said[-1])], sys.stderr)
    typed = sys.stdin.buffer.readline(100).decode(errors="replace") if sys.stdin else ""
    return fold(typed) in ("yes", "y")


def confirm(command: Invocation, said: Sequence[str]) -> None:
    require(is_confirmed(command, said), _("Nothing was changed."))


def who_shares_number(command: Invocation, trainee: Trainee) -> list[str]:
    """What to say if the staff number has other names too. The number alone then names nobody."""
    others = people.sharing_number(command.school, trainee)
    if not others:
        return []
    names = series(each.name for each in (trainee, *others))
    shared = _("{names} share the staff number {staff}.").format(names=names, staff=trainee.staff)
    require(command.options.trainee, shared + " " + _("Say which of them with --trainee NAME."))
    return [shared]
