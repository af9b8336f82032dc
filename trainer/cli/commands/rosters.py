"""`roster`."""

import sys

from trainer.app.people import classes, rosters
from trainer.app.people.roster_files import read_roster
from trainer.app.people.rosters import STEPS, Preview
from trainer.base.errors import TrainerError, Unreadable, did_you_mean, quoted, require
from trainer.base.language import _
from trainer.base.words import fold
from trainer.catalogue.index import user_path
from trainer.catalogue.tree import read_start
from trainer.cli.confirming import confirm
from trainer.cli.invocation import Invocation
from trainer.cli.sheets import choices_in, preview_data, preview_lines, problem_lines
from trainer.files.sheets import MOST_BYTES
from trainer.terminal.output import is_terminal


def roster(command: Invocation) -> None:
    """Enrol from a file. Someone at a terminal is asked first, and a program is not."""
    school, options, path = command.school, command.options, user_path(command.options.file)
    try:
        listed = read_roster(read_start(path, MOST_BYTES + 1), choices_in(options))
    except Unreadable as error:
        raise TrainerError(f"{path}: {error} " + _("Nobody was enrolled.")) from None
    group = classes.named_or_new(school, options.class_name) if options.class_name else None
    found = rosters.preview(school, listed, group)
    if not options.json:
        outcomes = {each.entry.row: f"{each.called}: {_(STEPS[each.step])}" for each in found.enrolments}
        command.show(preview_lines(listed.sheet, outcomes))
    _require_no_faults(found, options.file)
    if not options.json:
        command.show(rosters.notes_on(found))
    keep = _headings_to_keep(found, options.keep)
    leaving = [_("Those who are not in the file will be archived.")] if options.leavers and found.unlisted else []
    if options.preview or not (found.changes_something or keep or leaving):
        done = _("Nothing was changed.")
    else:
        if is_terminal(sys.stdin) and not options.json:
            confirm(command, [*leaving, _("Enrol them?")])
        elif (found.renamed or leaving) and not options.yes:
            raise TrainerError(
                " ".join([*rosters.notes_on(found), *leaving, _("Add --yes to confirm. Nobody was enrolled.")])
            )
        found = rosters.enrol(school, listed, group, keep=keep, archive_unlisted=options.leavers)
        _require_no_faults(found, options.file)
        done = _("They are enrolled in {name}.").format(name=group.name) if group else _("They are enrolled.")
    rows = [
        {"row": entry.row, "trainee": entry.called.name, "id": entry.called.staff, "outcome": step}
        for entry, step, _known in found.enrolments
    ]
    counts = {step.value: number for step, number in found.counts.items()}
    read = preview_data(listed.sheet)
    command.say([done], {"class": group.name if group else None, **counts, "rows": rows, "read": read})


def _headings_to_keep(found: Preview, typed: list[str]) -> list[str]:
    """A column that was kept from an earlier roster is kept again."""
    by_folded = {fold(heading): heading for heading in found.keepable}
    for heading in typed:
        require(
            fold(heading) in by_folded,
            f"There is no column {quoted(heading)} to keep.{did_you_mean(heading, found.keepable)}",
        )
    return [heading for heading, is_kept in found.keepable.items() if is_kept or fold(heading) in map(fold, typed)]


def _require_no_faults(found: Preview, file: str) -> None:
    if found.faults:
        lines = problem_lines(found.roster.sheet, found.faults, lambda fault: f"{file}: {fault}")
        raise TrainerError("\n".join([*lines, _("Nobody was enrolled.")]))
