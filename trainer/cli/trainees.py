"""`rename`, `merge` and `delete`. Of those who share a staff number, each acts on the one that it names."""

from trainer.app.people import corrections, people
from trainer.base.errors import require
from trainer.base.language import _
from trainer.cli.confirming import confirm, who_shares_number
from trainer.cli.invocation import Invocation
from trainer.training.paper import Trainee


def rename(command: Invocation) -> None:
    trainee, staff = _named(command), command.options.new_id
    wanted = people.newcomer(command.school, command.options.name, trainee.staff if staff is None else staff)
    question = corrections.before_renaming(command.school, trainee, wanted)
    confirm(command, [*who_shares_number(command, trainee), *question])
    corrections.rename(command.school, trainee, wanted)
    _done(command, _("{name} is now {new}.").format(name=trainee, new=wanted))


def merge(command: Invocation) -> None:
    double, options = _named(command), command.options
    require(options.into or options.into_id, _("Say whom to keep with --into NAME or --into-id STAFF-NUMBER."))
    kept = people.on_record(command.school, options.into, options.into_id)
    said = corrections.before_merging(command.school, double, kept)
    confirm(command, [*who_shares_number(command, double), *said])
    corrections.merge(command.school, double, kept)
    _done(command, _("{name} was merged into {kept}.").format(name=double, kept=kept))


def delete(command: Invocation) -> None:
    trainee = _named(command)
    confirm(command, [*who_shares_number(command, trainee), *corrections.before_deleting(command.school, trainee)])
    corrections.delete(command.school, trainee)
    _done(command, _("{name} was deleted.").format(name=trainee))


def _named(command: Invocation) -> Trainee:
    require(command.names_trainee, _("Say whose record with --trainee NAME or --id STAFF-NUMBER."))
    return command.trainee()


def _done(command: Invocation, message: str) -> None:
    command.say([message], {"done": message})
