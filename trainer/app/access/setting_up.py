"""Setting up an instructor from their link. The first administrator also makes the school's signing key."""

from typing import NamedTuple

from trainer.app.access import passwords, providers, rate_limits
from trainer.app.access.instructors import actor_of, by_id, clean_name_of, needs_founder, open_session
from trainer.app.certification import keys
from trainer.app.people import invites
from trainer.app.refusals import NotSignedIn
from trainer.app.school import School
from trainer.base.language import _
from trainer.records.school import accounts, instructors, trainees
from trainer.records.school.instructors import Instructor, Role


class SetUp(NamedTuple):
    instructor: Instructor | None
    """None for the first administrator, who gives their own name."""
    needs_school: bool


def look_up(school: School, code: str, source: str) -> SetUp:
    with rate_limits.limited(school, rate_limits.CODES_FROM_AN_ADDRESS, source):
        instructor = _invited(school, code, source)
    return SetUp(instructor, (instructor is None or instructor.administrator) and not keys.trusted(school))


def set_up(school: School, code: str, source: str, name: str, password: str, school_name: str) -> str:
    """Set up an invited instructor and return a token. The first administrator names the school, making its key."""
    store, wanted = school.store, look_up(school, code, source)
    hashed = passwords.hashed(password)
    with store.writing():
        instructor = _invited(school, code, source) or _founder(school, clean_name_of(name))
        instructors.set_password(store, instructor, hashed)
        for each, pending in accounts.invites(store, school.utc_ms).items():
            if instructor.administrator and pending.founder_at is not None:
                accounts.remove_invite(store, each)
        if wanted.needs_school:
            school.actor = actor_of(instructor)
            keys.make(school, school_name)
        return open_session(school, instructor)


def _invited(school: School, code: str, source: str) -> Instructor | None:
    """Find the instructor that a code is for, or None if it is for the first administrator."""
    found = invites.valid(school, code)
    if found.instructor:
        instructor = by_id(school, found.instructor)
        if not instructor.administrator:
            providers.require_passwords_on(school)
        return instructor
    if found.founder_at is None or not needs_founder(school):
        raise NotSignedIn(_("That code does not set up an instructor."))
    if found.founder_at not in ("", source):
        raise NotSignedIn(_("That link works only on the computer that runs the trainer."))
    return None


def _founder(school: School, name: str) -> Instructor:
    known = instructors.by_name(school.store, name)
    founder = known or instructors.add(school.store, Instructor(trainees.new_id(), name, administrator=True))
    instructors.set_role(school.store, founder, Role.ADMINISTRATOR)
    return founder._replace(administrator=True, auditor=False)
