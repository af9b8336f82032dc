"""`roster`."""

import sys
from collections.abc import Iterator

from trainer.app.people import classes, rosters
from trainer.app.people.roster_files import read_roster
from trainer.app.people.rosters import STEPS, Preview
from trainer.base.errors import TrainerError, Unreadable
from trainer.base.language import _
from trainer.base.words import series
from trainer.catalogue.index import user_path
from trainer.catalogue.tree import read_start
from trainer.cli.confirming import confirm
from trainer.cli.invocation import Invocation
from trainer.files import sheets
from trainer.terminal.output import is_terminal

_FAULTS_SHOWN = 50


def roster(command: Invocation) -> None:
    """Someone at a terminal is asked first. A program is not."""
    school, options, path = command.school, command.options, user_path(command.options.file)
    try:
        listed = read_roster(read_start(path, sheets.MOST_BYTES + 1))
    except Unreadable as error:
        raise TrainerError(f"{path}: {error} " + _("Nobody was enrolled.")) from None
    group = classes.named_or_new(school, options.class_name) if options.class_name else None
    found = _without_faults(command, rosters.preview(school, listed, group))
    if not options.json:
        command.show(_preview_lines(found))
    if options.preview or not found.changes_something:
        done = _("Nothing was changed.")
    else:
        if is_terminal(sys.stdin) and not options.json:
            confirm(command, [_("Enrol them?")])
        found = _without_faults(command, rosters.enrol(school, listed, group))
        done = _("They are enrolled in {name}.").format(name=group.name) if group else _("They are enrolled.")
    rows = [
        {"row": entry.row, "trainee": entry.called.name, "id": entry.called.staff, "outcome": step}
        for entry, step, _known in found.enrolments
    ]
    counts = {step.value: number for step, number in found.counts.items()}
    command.say([done], {"class": group.name if group else None, **counts, "rows": rows})


def _without_faults(command: Invocation, found: Preview) -> Preview:
    if not found.faults:
        return found
    lines = [f"{command.options.file}: {fault}" for fault in found.faults[:_FAULTS_SHOWN]]
    if more := len(found.faults[_FAULTS_SHOWN:]):
        lines.append(_("And {number} more.").format(number=more))
    raise TrainerError("\n".join([*lines, _("Nobody was enrolled.")]))


def _preview_lines(found: Preview) -> Iterator[str]:
    yield from rosters.columns_in_words(found.roster)
    yield from (f"  {each.called}: {_(STEPS[each.step])}" for each in found.enrolments)
    if found.unlisted:
        yield _("In the class, and not in the file: {names}.").format(names=series(map(str, found.unlisted)))
