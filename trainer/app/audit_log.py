"""Putting on record who changed what."""

import getpass
from collections.abc import Iterable

from trainer.app.school import Actor, School
from trainer.records.school import audit_log
from trainer.records.school.audit_log import Action, Change
from trainer.training.paper import Trainee, stamp


def note(
    school: School,
    action: Action,
    about: Trainee | str = "",
    detail: str = "",
    attempts: Iterable[str] = (),
    by: Actor | None = None,
) -> None:
    """Add a line to the audit log. Call inside the `writing` that makes the change."""
    actor = by or actor_of(school)
    trainee = about.id if isinstance(about, Trainee) else ""
    when = stamp(school.clock.now())
    audit_log.add(school.store, Change(when, *actor, action, trainee, str(about), detail, " ".join(attempts)))


def actor_of(school: School) -> Actor:
    return school.actor or Actor(_system_account())


def _system_account() -> str:
    try:
        return getpass.getuser().encode(errors="replace").decode()
    except (KeyError, OSError, ImportError):  # a container's account may have no name
        return "?"
