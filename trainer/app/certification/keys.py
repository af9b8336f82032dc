"""The school's signing key."""

from contextlib import suppress

from trainer.app import audit_log
from trainer.app.school import School
from trainer.base.errors import TrainerError
from trainer.base.language import _
from trainer.game.codec import decode, encode, fingerprint
from trainer.records.school import certificates, key_file, settings
from trainer.records.school.audit_log import Action
from trainer.records.school.certificates import SchoolKey
from trainer.records.school.key_file import PrivateKey
from trainer.reports import signing
from trainer.training.paper import clean_name

_LATEST, _OTHERS = "latest key", "trusted keys"


def make(school: School, issuer: str) -> SchoolKey:
    """Make a new signing key. The public half of any earlier key is kept, so that its certificates still verify."""
    key = signing.new_key(clean_name(issuer, _("The school's name")))
    store = school.store_to_write()
    with store.writing():
        for each in (*trusted(school), key.public):
            certificates.add_key(store, each)
        settings.set_setting(store, _LATEST, key.public.key_id)
        audit_log.note(school, Action.MADE_KEY, key.public.issuer, key.public.key_id)
    key_file.write_key(school.settings.data_folder, key)
    return key.public


def current(school: School) -> PrivateKey:
    key = key_file.read_key(school.settings.data_folder)
    latest = settings.setting(school.store, _LATEST)
    if latest and (key is None or key.public.key_id != latest):
        raise TrainerError(_("The school's signing key is not on this machine. Copy it here, or make another."))
    if key is None:
        raise TrainerError(_('There is no signing key yet. Make one with: key --new "Your school\'s name"'))
    return key


def public_key(school: School) -> SchoolKey | None:
    """Return the school's public key, or None if this account has no key to sign with."""
    with suppress(TrainerError):
        return current(school).public
    return None


def is_elsewhere(school: School) -> bool:
    """Whether the school's latest key was made on another machine, and has not been copied to this one."""
    return settings.setting(school.store, _LATEST) is not None and public_key(school) is None


def trusted(school: School) -> list[SchoolKey]:
    """List every key that this school has had."""
    carried_here = public_key(school)
    return certificates.keys(school.store) + ([carried_here] if carried_here else [])


def of_other_schools(school: School) -> list[SchoolKey]:
    """List the keys of the other schools that this one trusts."""
    return list(decode(settings.setting(school.store, _OTHERS) or "[]", tuple[SchoolKey, ...]))


def trust(school: School, issuer: str, jwk: bytes) -> None:
    new = [SchoolKey(issuer, fingerprint(x)[:16], x) for x in signing.public_keys_in(jwk)]
    with school.store.writing():
        kept = {key.key_id: key for key in (*of_other_schools(school), *new)}
        settings.set_setting(school.store, _OTHERS, encode(list(kept.values())))
        audit_log.note(school, Action.TRUSTED, issuer)


def stop_trusting(school: School, key_id: str) -> None:
    with school.store.writing():
        others = of_other_schools(school)
        settings.set_setting(school.store, _OTHERS, encode([key for key in others if key.key_id != key_id]))
        for key in (key for key in others if key.key_id == key_id):
            audit_log.note(school, Action.DISTRUSTED, key.issuer)
