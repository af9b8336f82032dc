"""`rename`, `merge` and `delete`. Of those who share a staff number, each acts on the one that it names."""

from trainer.app import corrections, people
from trainer.cli.confirming import confirm, who_shares_number
from trainer.cli.invocation import Invocation
from trainer.errors import require
from trainer.language import _
from trainer.training.paper import Trainee, name_key
from trainer.words import count


def rename(command: Invocation) -> None:
    trainee, staff = _named(command), command.options.new_id
    wanted = people.newcomer(command.school, command.options.name, trainee.staff if staff is None else staff)
    question = _("Rename {name} to {new}?").format(name=trainee, new=wanted)
    confirm(command, [*who_shares_number(command, trainee), *_passes_go_along(command, trainee), question])
    corrections.rename(command.school, trainee, wanted)
    _done(command, _("{name} is now {new}.").format(name=trainee, new=wanted))


def merge(command: Invocation) -> None:
    double, options = _named(command), command.options
    require(options.into or options.into_id, _("Say whom to keep with --into NAME or --into-id STAFF-NUMBER."))
    kept = people.on_record(command.school, options.into, options.into_id)
    two = double.identity != kept.identity or name_key(double.name) != name_key(kept.name)
    require(two, _("Both of those are {name}. Tell two namesakes apart with --id and --into-id.").format(name=kept))
    question = _("Move the whole record of {name} into that of {kept}? This cannot be undone.")
    said = [*who_shares_number(command, double), *_passes_go_along(command, double)]
    confirm(command, [*said, question.format(name=double, kept=kept)])
    corrections.merge(command.school, double, kept)
    _done(command, _("{name} was merged into {kept}.").format(name=double, kept=kept))


def delete(command: Invocation) -> None:
    trainee = _named(command)
    held = corrections.holdings(command.school, trainee)
    size = f"{count(held.answers, 'answer')} and {count(held.attempts, 'exam attempt')}"
    question = _("Delete {name}, with {size}? This cannot be undone.").format(name=trainee, size=size)
    confirm(command, [*who_shares_number(command, trainee), question])
    corrections.delete(command.school, trainee)
    _done(command, _("{name} was deleted.").format(name=trainee))


def _named(command: Invocation) -> Trainee:
    require(command.names_trainee, _("Say whose record with --trainee NAME or --id STAFF-NUMBER."))
    return command.trainee()


def _passes_go_along(command: Invocation, trainee: Trainee) -> list[str]:
    passes = corrections.holdings(command.school, trainee).passes
    said = _("Exam passes that go with the record: {number}. They will show both names.")
    return [said.format(number=passes)] if passes else []


def _done(command: Invocation, message: str) -> None:
    command.say([message], {"done": message})
