"""The codes by which trainees join and sign in."""

from datetime import datetime, timedelta
from typing import NamedTuple

from trainer.app.codes import code_digest, new_code
from trainer.app.school import School
from trainer.errors import did_you_mean, quoted, require
from trainer.language import _
from trainer.records import accounts, settings, trainees
from trainer.records.accounts import Invite
from trainer.training.paper import Trainee, clean_name, name_key

NEWCOMERS_DAYS, TRAINEE_DAYS = 14, 7
_ADDRESS, _PUBLIC_ADDRESS = "address", "public-address"


class Invitation(NamedTuple):
    """The code is shown once. Only its hash is kept."""

    code: str
    expires: datetime

    def link(self, address: str) -> str:
        return f"{address}/join/{self.code}"


def for_newcomers(school: School, class_name: str = "") -> Invitation:
    """Any number may join by it."""
    return _issue(school, Invite(None, _class_name(class_name)), NEWCOMERS_DAYS)


def for_trainee(school: School, trainee: Trainee, class_name: str = "") -> Invitation:
    """It signs them in once. Someone who is not on record is added."""
    store = school.store_to_write()
    with store.writing():
        return _issue(school, Invite(trainees.enrol(store, trainee).id, _class_name(class_name)), TRAINEE_DAYS)


def withdraw_for_newcomers(school: School, class_name: str = "") -> int:
    """Those of one class, or all of them. Says how many there were."""
    store = school.store
    with store.writing():
        live = {
            digest: each.class_name
            for digest, each in accounts.invites(store, school.utc_ms).items()
            if not each.trainee
        }
        withdrawn = [
            digest for digest, name in live.items() if not class_name or name_key(class_name) == name_key(name)
        ]
        unknown = _("No link is open for a class called {name}.").format(name=quoted(class_name))
        require(withdrawn or not class_name, unknown + did_you_mean(class_name, live.values()))
        for digest in withdrawn:
            accounts.remove_invite(store, digest)
    return len(withdrawn)


def withdraw_for_trainee(school: School, trainee: Trainee) -> int:
    """Also signs them out of every device. Says how many unused links there were."""
    with school.store.writing():
        accounts.remove_tokens(school.store, trainee)
        return accounts.remove_invites(school.store, trainee, school.utc_ms)


def address(school: School) -> str | None:
    """Where these records were last served."""
    return settings.setting(school.store, _ADDRESS)


def public_address(school: School) -> str | None:
    """The last that was given. Serving one class on a LAN does not take it away."""
    return settings.setting(school.store, _PUBLIC_ADDRESS)


def remember_address(school: School, served_at: str, is_public: bool = False) -> None:
    for name in (_ADDRESS, _PUBLIC_ADDRESS) if is_public else (_ADDRESS,):
        settings.set_setting(school.store_to_write(), name, served_at)


def _class_name(typed: str) -> str:
    return typed and clean_name(typed, _("A class's name"))


def _issue(school: School, invite: Invite, days: int) -> Invitation:
    store, invitation = school.store_to_write(), Invitation(new_code(), school.clock.now() + timedelta(days=days))
    with store.writing():
        accounts.remove_expired(store, school.utc_ms)
        accounts.add_invite(store, code_digest(invitation.code), invite, round(invitation.expires.timestamp() * 1000))
    return invitation
