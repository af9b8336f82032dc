"""Whose record is meant."""

from collections.abc import Sequence

from trainer.app.school import School
from trainer.base.errors import TrainerError, did_you_mean, quoted, require
from trainer.base.language import _
from trainer.records.log import figures
from trainer.records.school import classes, trainees
from trainer.training.paper import Trainee

GUEST = "guest"
_NAMES_SHOWN = 10


def everyone(school: School) -> list[Trainee]:
    return trainees.everyone(school.store)


def present(school: School, among: Sequence[Trainee]) -> list[Trainee]:
    """Leave out the leavers."""
    gone = leavers(school)
    return [trainee for trainee in among if trainee.identity not in gone]


def has_left(school: School, trainee: Trainee) -> bool:
    return classes.has_left(school.store, trainee)


def leavers(school: School) -> set[str]:
    return classes.leavers(school.store)


def not_started(school: School, among: Sequence[Trainee]) -> list[Trainee]:
    return [trainee for trainee in among if not figures.has_begun(school.store, trainee)]


def require_not_left(school: School, trainee: Trainee) -> None:
    archived = _("{name} is archived as a leaver. An instructor can restore them.")
    require(not has_left(school, trainee), archived.format(name=trainee))


def newcomer(school: School, name: str, staff: str = "") -> Trainee:
    return trainees.newcomer(name, staff, school.clock.now())


def introduced_as(school: School, name: str, staff: str) -> Trainee:
    """Find or make someone who says that they are new. With no number, they are not the namesake who has one."""
    new = newcomer(school, name, staff)
    return (trainees.by_identity(school.store, new.identity) and trainees.find(school.store, name, staff)) or new


def to_train(school: School, name: str, staff: str) -> Trainee | None:
    """Find the trainee with this name or number, or make an unsaved one. With neither, take the only one on record."""
    if not (name or staff):
        known = everyone(school)
        return known[0] if len(known) == 1 else None
    found = trainees.find(school.store, name, staff)
    unknown = _("Nobody has staff number {staff}. To start a record, add --trainee NAME.")
    require(found or name, unknown.format(staff=staff))
    return found or newcomer(school, name, staff)


def guest(school: School) -> Trainee:
    """Make the trainee for a program that names nobody. Refuse if anyone is on record."""
    names = [str(trainee) for trainee in everyone(school)]
    shown = [*names[:_NAMES_SHOWN], "..."] if len(names) > _NAMES_SHOWN else names
    shared = _("These records are shared by {names}. Say whose with --trainee NAME.")
    require(not names, shared.format(names=", ".join(shown)))
    return newcomer(school, GUEST)


def on_record(school: School, name: str, staff: str) -> Trainee:
    if found := trainees.find(school.store, name, staff):
        return found
    if name and staff:
        unknown = _("Nobody called {name} with staff number {staff} is on record.")
    elif staff:
        unknown = _("Nobody here with staff number {staff} is on record.")
    else:
        hint = did_you_mean(name, [trainee.name for trainee in everyone(school)])
        raise TrainerError(_("Nobody called {name} is on record.").format(name=quoted(name)) + hint)
    raise TrainerError(unknown.format(name=quoted(name), staff=staff))


def to_report_on(school: School, name: str, staff: str) -> Trainee:
    """Find the trainee to report on. A report never starts a record."""
    if name or staff:
        return on_record(school, name, staff)
    return to_train(school, "", "") or guest(school)


def as_now(school: School, trainee: Trainee) -> Trainee:
    """Read a trainee again, since they may have been renamed or merged meanwhile."""
    return trainees.by_id(school.store, trainee.id) or trainee


def sharing_number(school: School, trainee: Trainee) -> list[Trainee]:
    """List who has the same staff number under another name. They may be this trainee, or may have mistyped it."""
    return trainees.sharing_number(school.store, trainee)
