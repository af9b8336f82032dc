"""`rename`, `merge` and `delete`."""

import sys

from trainer.app import people
from trainer.cli.invocation import Invocation
from trainer.errors import require
from trainer.records import figures
from trainer.training.paper import Trainee
from trainer.ui.output import write_lines
from trainer.words import count, fold


def _named(command: Invocation) -> Trainee:
    require(command.names_trainee, "Say whose record with --trainee NAME or --id STAFF-NUMBER.")
    return command.trainee()


def _confirm(command: Invocation, question: str) -> None:
    if not command.options.yes:
        write_lines([f"{question} Type yes to go on."], sys.stderr)
        typed = sys.stdin.buffer.readline(100).decode(errors="replace") if sys.stdin else ""
        require(fold(typed) in ("yes", "y"), "Nothing was changed.")


def _done(command: Invocation, message: str) -> None:
    command.say([message], {"done": message})


def rename(command: Invocation) -> None:
    trainee, staff = _named(command), command.options.new_id
    wanted = people.newcomer(command.school, command.options.name, trainee.staff if staff is None else staff)
    _confirm(command, f"Rename {trainee} to {wanted}?")
    people.rename(command.school, trainee, wanted)
    _done(command, f"{trainee} is now {wanted}.")


def merge(command: Invocation) -> None:
    double, options = _named(command), command.options
    require(options.into or options.into_id, "Say whom to keep with --into NAME or --into-id STAFF-NUMBER.")
    kept = people.on_record(command.school, options.into, options.into_id)
    require(
        double.identity != kept.identity, f"Both of those are {kept}. Tell two namesakes apart with --id and --into-id."
    )
    _confirm(command, f"Move the whole record of {double} into that of {kept}? This cannot be undone.")
    people.merge(command.school, double, kept)
    _done(command, f"{double} was merged into {kept}.")


def delete(command: Invocation) -> None:
    trainee = _named(command)
    record = figures.record(command.school.store, trainee)
    size = f"{count(record.total.asked, 'answer')} and {count(len(record.attempts), 'exam attempt')}"
    _confirm(command, f"Delete {trainee}, with {size}? This cannot be undone.")
    people.delete(command.school, trainee)
    _done(command, f"{trainee} was deleted.")
