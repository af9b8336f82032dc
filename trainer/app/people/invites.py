"""The codes by which people join and sign in."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from trainer.app import audit_log
from trainer.app.codes import code_digest, new_code
from trainer.app.people import people
from trainer.app.refusals import NotSignedIn
from trainer.app.school import School
from trainer.base.errors import require
from trainer.base.language import _
from trainer.records.school import accounts, settings, trainees
from trainer.records.school.accounts import Invite as Invite
from trainer.records.school.audit_log import Action
from trainer.records.school.classes import Class
from trainer.training.paper import Trainee

NEWCOMERS_DAYS, PERSONAL_DAYS = 14, 7
_ADDRESS, _PUBLIC_ADDRESS = "address", "public-address"


class Invitation(NamedTuple):
    """The code is shown once. Only its hash is kept."""

    code: str
    expires: datetime

    def link(self, address: str) -> str:
        return f"{address}/join/{self.code}"


def for_newcomers(school: School, group: Class | None = None) -> Invitation:
    """Make a code by which any number of newcomers may join."""
    require(not (group and group.archived), _("That class is archived. Restore it first."))
    return issue(school, Invite(class_id=group.id if group else None), NEWCOMERS_DAYS)


def for_trainee(school: School, trainee: Trainee, group: Class | None = None) -> Invitation:
    """Make a code that signs this trainee in once. Someone who is not on record is added."""
    store = school.store_to_write()
    with store.writing():
        people.require_not_left(school, trainee)
        invite = Invite(trainees.enrol(store, trainee).id, class_id=group.id if group else None)
        return issue(school, invite, PERSONAL_DAYS)


def new_links(school: School, among: Sequence[Trainee]) -> list[tuple[Trainee, Invitation]]:
    """Make a sign-in link for each trainee. Whoever holds one can act as that trainee, so it is audited."""
    with school.store.writing():
        for trainee in among:
            audit_log.note(school, Action.LINKED, trainee)
        return [(trainee, for_trainee(school, trainee)) for trainee in among]


def valid(school: School, code: str) -> Invite:
    invite = accounts.invite(school.store, code_digest(code), school.utc_ms)
    if invite is None:
        raise NotSignedIn(_("That code is wrong, used or too old. Ask your instructor for a new one."))
    return invite


def withdraw_for_newcomers(school: School, group: Class | None = None) -> int:
    """Cancel the join codes of one class, or of all. Return how many there were."""
    store = school.store
    with store.writing():
        pending = accounts.invites(store, school.utc_ms)
        join_codes = {digest: each.class_id for digest, each in pending.items() if each.is_for_newcomers}
        withdrawn = [digest for digest, class_id in join_codes.items() if group is None or class_id == group.id]
        for digest in withdrawn:
            accounts.remove_invite(store, digest)
    return len(withdrawn)


def withdraw_for_trainee(school: School, trainee: Trainee) -> int:
    """Cancel a trainee's links and sign them out of every device. Return how many links were unused."""
    with school.store.writing():
        accounts.remove_tokens(school.store, trainee)
        return accounts.remove_invites(school.store, trainee, school.utc_ms)


def address(school: School) -> str | None:
    """Return the address at which these records were last served."""
    return settings.setting(school.store, _ADDRESS)


def public_address(school: School) -> str | None:
    """Return the last public address that was given. Serving one class on a LAN does not take it away."""
    return settings.setting(school.store, _PUBLIC_ADDRESS)


def remember_address(school: School, served_at: str, is_public: bool = False) -> None:
    for name in (_ADDRESS, _PUBLIC_ADDRESS) if is_public else (_ADDRESS,):
        settings.set_setting(school.store_to_write(), name, served_at)


def issue(school: School, invite: Invite, days: int) -> Invitation:
    invitation = Invitation(new_code(), school.clock.now() + timedelta(days=days))
    put_on_record(school, invite, invitation)
    return invitation


def put_on_record(school: School, invite: Invite, invitation: Invitation) -> None:
    store, digest = school.store_to_write(), code_digest(invitation.code)
    with store.writing():
        accounts.remove_expired(store, school.utc_ms)
        accounts.remove_invite(store, digest)
        accounts.add_invite(store, digest, invite, round(invitation.expires.timestamp() * 1000))
