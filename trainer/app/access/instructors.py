"""Instructors' accounts: inviting one, setting it up, signing in, and who is an administrator."""

from datetime import timedelta

from trainer.app import audit_log
from trainer.app.access import passwords, providers, rate_limits
from trainer.app.codes import digest, new_token
from trainer.app.people import invites
from trainer.app.people.invites import Invitation
from trainer.app.refusals import Conflict, NotAllowed, NotFound, NotSignedIn
from trainer.app.school import Actor, School
from trainer.base.errors import require
from trainer.base.language import _
from trainer.records.school import accounts, classes, instructors, trainees
from trainer.records.school.accounts import Invite
from trainer.records.school.audit_log import Action
from trainer.records.school.classes import Class
from trainer.records.school.instructors import Instructor as Instructor
from trainer.records.school.instructors import Role as Role
from trainer.training.paper import clean_name, name_key

SIGNED_IN_FOR = timedelta(hours=12)
_FOUNDER_DAYS = 1
_GIVEN = {Role.INSTRUCTOR: Action.DEMOTED, Role.ADMINISTRATOR: Action.PROMOTED, Role.AUDITOR: Action.MADE_AUDITOR}


def every(school: School) -> list[Instructor]:
    return instructors.every(school.store)


def by_id(school: School, instructor: str) -> Instructor:
    if found := instructors.by_id(school.store, instructor):
        return found
    raise NotFound(_("There is no such instructor."))


def needs_founder(school: School) -> bool:
    return not any(each.administrator and each.is_set_up for each in every(school))


def invite_founder(school: School, only_from: str) -> Invitation:
    """Invite the first administrator. It works until there is one, and only from `only_from`, if that is given."""
    return invites.issue(school, Invite(founder_at=only_from), _FOUNDER_DAYS)


def add(
    school: School, name: str, role: Role, by: Instructor | None = None, teaching: Class | None = None
) -> Instructor:
    """Add an instructor. The first is an administrator. At a terminal (no `by`), a known name is that instructor."""
    store, name = school.store_to_write(), clean_name_of(name)
    if by:
        require_administrator(by)
    with store.writing():
        known = instructors.by_name(store, name)
        if known and by:
            raise Conflict(_("There is an instructor called {name} already.").format(name=known.name))
        if not any(each.administrator for each in every(school)):
            require(role is not Role.AUDITOR, _("Set up the school's administrator first."))
            role = Role.ADMINISTRATOR
        instructor = known or instructors.add(store, Instructor(trainees.new_id(), name, administrator=False))
        if role is not Role.INSTRUCTOR:
            set_role(school, instructor, role)
        if teaching:
            classes.set_instructors(store, teaching, classes.instructor_ids(store, teaching) | {instructor.id})
        return by_id(school, instructor.id)


def new_link(school: School, instructor: Instructor) -> Invitation:
    """Make a link by which an instructor chooses a password. Any earlier link stops working."""
    with school.store.writing():
        instructors.remove_links(school.store, instructor)
        audit_log.note(school, Action.INVITED, instructor.name)
        return invites.issue(school, Invite(instructor=instructor.id), invites.PERSONAL_DAYS)


def withdraw(school: School, name: str) -> int:
    """Sign an instructor out everywhere and cancel their links. Return how many were unused."""
    instructor = instructors.by_name(school.store, name)
    if instructor is None:
        raise NotFound(_("There is no such instructor."))
    with school.store.writing():
        pending = accounts.invites(school.store, school.utc_ms).values()
        links = [each for each in pending if each.instructor == instructor.id]
        instructors.shut_out(school.store, instructor)
    return len(links)


def sign_in(school: School, name: str, password: str, source: str, at_the_machine: bool) -> str:
    """Check an instructor's password, and return a token. An administrator's always works at the server itself."""
    if not at_the_machine:
        providers.require_passwords_on(school)
    with rate_limits.limited(school, rate_limits.PASSWORDS_FROM_AN_ADDRESS, source):
        instructor = instructors.by_name(school.store, name)
        _require_password(school, name, instructor, password)
    assert instructor, "nobody's password matches for a name that is not on record"
    if not instructor.administrator:
        providers.require_passwords_on(school)
    with school.store.writing():
        return open_session(school, instructor)


def signed_in(school: School, token: str, source: str) -> Instructor:
    if found := instructors.by_token(school.store, digest(token), school.utc_ms):
        return found
    if token:
        rate_limits.count_failure(school, rate_limits.TOKENS_FROM_AN_ADDRESS, source)
    raise NotSignedIn(_("Sign in as an instructor to see that page."))


def sign_out(school: School, token: str) -> None:
    with school.store.writing():
        instructors.remove_token(school.store, digest(token))


def change_password(school: School, instructor: Instructor, old: str, new: str) -> str:
    """Change the password, sign the instructor out everywhere, and return a new token."""
    hashed = passwords.hashed(new)
    _require_password(school, instructor.name, instructor, old)
    with school.store.writing():
        instructors.set_password(school.store, instructor, hashed)
        return open_session(school, instructor)


def set_role(school: School, instructor: Instructor, role: Role) -> None:
    with school.store.writing():
        if instructor.administrator and role is not Role.ADMINISTRATOR:
            _require_another_administrator(school, instructor)
        if instructor.role is not role:
            instructors.set_role(school.store, instructor, role)
            audit_log.note(school, _GIVEN[role], instructor.name)


def dismiss(school: School, instructor: Instructor) -> None:
    """Remove an instructor. Their classes stay, and so does their name on what they examined or changed."""
    with school.store.writing():
        _require_another_administrator(school, instructor)
        instructors.remove(school.store, instructor)
        audit_log.note(school, Action.DISMISSED, instructor.name)


def actor_of(instructor: Instructor) -> Actor:
    return Actor(instructor.name, instructor.id)


def require_administrator(instructor: Instructor) -> None:
    if not instructor.administrator:
        raise NotAllowed(_("Only an administrator can do that."))


def clean_name_of(typed: str) -> str:
    name = clean_name(typed, _("An instructor's name"))
    require(name_key(name), _("A name cannot be blank."))
    return name


def _require_password(school: School, name: str, instructor: Instructor | None, typed: str) -> None:
    with rate_limits.limited(school, rate_limits.PASSWORDS_FOR_AN_INSTRUCTOR, name_key(name)):
        if not passwords.matches(instructor and instructors.password(school.store, instructor), typed):
            raise NotSignedIn(_("That name and password do not match. An administrator can give you a new link."))


def _require_another_administrator(school: School, leaving: Instructor) -> None:
    others = [each for each in every(school) if each.administrator and each.is_set_up and each.id != leaving.id]
    if not others:
        raise Conflict(_("{name} is the only administrator. Make someone else one first.").format(name=leaving.name))


def open_session(school: School, instructor: Instructor) -> str:
    token = new_token()
    expires = school.utc_ms + SIGNED_IN_FOR // timedelta(milliseconds=1)
    instructors.add_token(school.store, digest(token), instructor, expires)
    return token
