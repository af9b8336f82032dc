"""Joining, signing in and signing out. `source` is the network address that a try comes from."""

from datetime import timedelta
from typing import NamedTuple

from trainer.app.access import passwords, providers, rate_limits
from trainer.app.codes import code_digest, digest, new_token
from trainer.app.people import classes, invites, people
from trainer.app.refusals import Conflict, NotSignedIn
from trainer.app.school import Actor, School
from trainer.base.errors import require
from trainer.base.language import _
from trainer.records.school import accounts, trainees
from trainer.records.school.accounts import Invite
from trainer.records.school.audit_log import BY_CODE
from trainer.training.paper import Trainee, identity_of, name_key

OWN_DEVICE, SHARED_DEVICE = timedelta(days=365), timedelta(hours=12)


class SignedIn(NamedTuple):
    trainee: Trainee
    token: str
    by_link: bool
    """Came in by an instructor's link, and so may set a password without knowing the old one."""
    language: str = ""
    """The trainee's chosen language. It is filled in only by `signed_in`."""


class Invited(NamedTuple):
    trainee: Trainee | None
    """None for a newcomer's code."""
    class_name: str
    is_for_staff: bool


def look_up(school: School, code: str, source: str) -> Invited:
    """Find whom a code is for, without using it up."""
    with rate_limits.limited(school, rate_limits.CODES_FROM_AN_ADDRESS, source):
        invite = invites.valid(school, code)
    trainee = trainees.by_id(school.store, invite.trainee) if invite.trainee else None
    return Invited(trainee, classes.name_of_class(school, invite.class_id), invite.is_for_staff)


def join(school: School, code: str, name: str, staff: str, source: str, lasts: timedelta = OWN_DEVICE) -> SignedIn:
    store = school.store
    providers.require_passwords_on(school)
    with rate_limits.limited(school, rate_limits.CODES_FROM_AN_ADDRESS, source), store.writing():
        invite = _trainee_invite(school, code)
        invited = trainees.by_id(store, invite.trainee) if invite.trainee else None
        if invited:
            accounts.remove_invite(store, code_digest(code))
        trainee = invited or trainees.enrol(store, _new_trainee(school, name, staff.strip()))
        if invite.class_id:
            classes.add_member(school, invite.class_id, trainee, by=Actor("", BY_CODE))
        return open_session(school, trainee, lasts, by_link=invited is not None)


def join_class(school: School, trainee: Trainee, code: str, source: str) -> None:
    """Add a trainee who is already signed in to the class that a code is for."""
    with rate_limits.limited(school, rate_limits.CODES_FROM_AN_ADDRESS, source), school.store.writing():
        invite = _trainee_invite(school, code)
        if invite.class_id and invite.is_for_newcomers:
            classes.add_member(school, invite.class_id, trainee, by=Actor("", BY_CODE))


def sign_in(school: School, who: str, password: str, source: str, lasts: timedelta = OWN_DEVICE) -> SignedIn:
    """Sign a trainee in by password. `who` is a name or a staff number."""
    store = school.store
    providers.require_passwords_on(school)
    with (
        rate_limits.limited(school, rate_limits.PASSWORDS_FROM_AN_ADDRESS, source),
        rate_limits.limited(school, rate_limits.PASSWORDS_FOR_A_NAME, name_key(who)),
    ):
        numbered = trainees.by_identity(store, identity_of("", who))
        meant = {each.identity: each for each in [numbered, *trainees.namesakes(store, who)] if each}
        fitting = [each for each in meant.values() if _is_password(school, each, password)]
        if not meant:
            passwords.matches(None, password)
        if not fitting:
            raise NotSignedIn(_("That name and password do not match. Your instructor can give you a link instead."))
    require(len(fitting) == 1, _("More than one trainee has that name. Type your staff number."))
    with store.writing():
        return open_session(school, fitting[0], lasts)


def signed_in(school: School, token: str, source: str) -> SignedIn:
    if found := accounts.holder(school.store, digest(token), school.utc_ms):
        return SignedIn(found.trainee, token, found.by_link, found.language)
    if token:
        rate_limits.count_failure(school, rate_limits.TOKENS_FROM_AN_ADDRESS, source)
    raise NotSignedIn(_("You are not signed in."))


def sign_out(school: School, token: str) -> None:
    with school.store.writing():
        accounts.remove_token(school.store, digest(token))


def has_password(school: School, trainee: Trainee) -> bool:
    return accounts.password(school.store, trainee) is not None


def can_come_back(school: School, trainee: Trainee) -> bool:
    """Whether a trainee who signs out can sign in again without an instructor's link."""
    return has_password(school, trainee) or bool(trainee.staff and providers.of_school(school))


def needs_old_password(school: School, account: SignedIn) -> bool:
    return has_password(school, account.trainee) and not account.by_link


def set_password(school: School, account: SignedIn, new: str, old: str) -> None:
    """Set a trainee's password. Changing one signs out the trainee's other devices."""
    store, trainee = school.store, account.trainee
    providers.require_passwords_on(school)
    hashed = passwords.hashed(new)
    if needs_old_password(school, account):
        with rate_limits.limited(school, rate_limits.PASSWORDS_FOR_A_NAME, name_key(trainee.name)):
            if not _is_password(school, trainee, old):
                raise NotSignedIn(_("That is not your present password. Your instructor can give you a new link."))
    with store.writing():
        if has_password(school, trainee):
            accounts.remove_tokens(store, trainee, but=digest(account.token))
        accounts.set_password(store, trainee, hashed, school.utc_ms)


def _trainee_invite(school: School, code: str) -> Invite:
    invite = invites.valid(school, code)
    require(not invite.is_for_staff, _("That code sets up an instructor. Open its link in a browser."))
    return invite


def _new_trainee(school: School, name: str, staff: str) -> Trainee:
    """Make an unsaved trainee, refusing one already on record: a class's code is no proof of who someone is."""
    new = people.newcomer(school, name, staff)
    if staff and providers.of_school(school):  # or the number's owner would sign in to this record
        raise Conflict(_("If you have a staff number, sign in with your company account."))
    if staff and trainees.by_identity(school.store, new.identity):
        raise Conflict(_("That staff number is on record already. Sign in, or ask your instructor for your own link."))
    if not staff and trainees.namesakes(school.store, name):
        raise Conflict(
            _(
                "That name is on record already. If it is you, sign in, or ask your instructor for your own link. "
                "If it is someone else, add your staff number."
            )
        )
    return new


def open_session(school: School, trainee: Trainee, lasts: timedelta, by_link: bool = False) -> SignedIn:
    people.require_not_left(school, trainee)
    token, expires = new_token(), school.utc_ms + lasts // timedelta(milliseconds=1)
    accounts.add_token(school.store, digest(token), trainee, by_link, expires)
    return SignedIn(trainee, token, by_link)


def _is_password(school: School, trainee: Trainee, typed: str) -> bool:
    return passwords.matches(accounts.password(school.store, trainee), typed)
