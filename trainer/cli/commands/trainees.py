"""`rename`, `merge` and `delete`. Of those who share a staff number, each acts on the one that it names."""

from trainer.app.certification import issuing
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
    confirm(command, [*who_shares_number(command, trainee), *_offer_to_sign(command, trainee), *question])
    corrections.rename(command.school, trainee, wanted)
    _done(command, _("{name} is now {new}.").format(name=trainee, new=wanted))
    _sign_again(command, trainee)


def merge(command: Invocation) -> None:
    double, options = _named(command), command.options
    require(options.into or options.into_id, _("Say whom to keep with --into NAME or --into-id STAFF-NUMBER."))
    kept = people.on_record(command.school, options.into, options.into_id)
    said = corrections.before_merging(command.school, double, kept)
    confirm(command, [*who_shares_number(command, double), *_offer_to_sign(command, double), *said])
    corrections.merge(command.school, double, kept)
    _done(command, _("{name} was merged into {kept}.").format(name=double, kept=kept))
    _sign_again(command, double)


def delete(command: Invocation) -> None:
    trainee = _named(command)
    confirm(command, [*who_shares_number(command, trainee), *corrections.before_deleting(command.school, trainee)])
    corrections.delete(command.school, trainee)
    _done(command, _("{name} was deleted.").format(name=trainee))


def _offer_to_sign(command: Invocation, trainee: Trainee) -> list[str]:
    if command.options.sign_again or not issuing.signed_passes(command.school, trainee):
        return []
    return [_("Their signed certificates keep the old name. To sign them again, add --sign-again.")]


def _sign_again(command: Invocation, trainee: Trainee) -> None:
    if command.options.sign_again:
        issuing.sign_again(command.school, trainee)


def _named(command: Invocation) -> Trainee:
    require(command.names_trainee, _("Say whose record with --trainee NAME or --id STAFF-NUMBER."))
    return command.trainee()


def _done(command: Invocation, message: str) -> None:
    command.say([message], {"done": message})
