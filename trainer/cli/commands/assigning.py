"""`assign`."""

from trainer.app.oversight import filing
from trainer.app.people import classes, people
from trainer.base.dates import shown_date
from trainer.base.errors import require
from trainer.base.language import _, translated
from trainer.cli.invocation import Invocation
from trainer.training.record.file_entries import Assignment


def assign(command: Invocation) -> None:
    school, options = command.school, command.options
    require(bool(options.class_name) != command.names_trainee, "Say whom it is for, with --class or with --trainee.")
    unit, due = filing.unit_named(school, options.unit), filing.day_ahead(school, options.due)
    if options.class_name:
        meant = people.present(school, classes.members(school, classes.named(school, options.class_name)))
        require(meant, _("Nobody is in this class yet."))
    else:
        meant = [people.on_record(school, options.trainee or "", options.id or "")]
        has_left = _("{name} is archived as a leaver. An instructor can restore them.")
        require(people.present(school, meant), has_left.format(name=meant[0]))
    given = Assignment(
        unit.name, unit.title, unit.is_exam, str(due), filing.note(options.reason), options.accept_earlier
    )
    filing.assign(school, meant, given)
    said = _("“{title}” is due by {day}. Trainees: {number}.")
    data = {"unit": unit.name, "due": str(due), "trainees": len(meant)}
    command.say([said.format(title=translated(unit.title), day=shown_date(due), number=len(meant))], data)
