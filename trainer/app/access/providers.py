"""The OpenID Connect provider at which a company's people sign in, as the school has set it up."""

from dataclasses import dataclass, field

from trainer.app.refusals import NotAllowed
from trainer.app.school import School
from trainer.base.language import _
from trainer.game.codec import decode, encode
from trainer.records.school.settings import set_setting, setting

_SETTING = "single sign-on"


@dataclass(frozen=True, slots=True)
class Provider:
    title: str
    """What the button calls it."""
    issuer: str
    client_id: str
    secret: str = field(repr=False)
    claim: str
    """The claim that holds a person's staff number."""
    scopes: str
    is_only_way: bool = False
    """Whether links and passwords are turned off."""


def of_school(school: School) -> Provider | None:
    stored = setting(school.store, _SETTING)
    return decode(stored, Provider) if stored else None


def keep(school: School, provider: Provider | None) -> None:
    set_setting(school.store, _SETTING, encode(provider) if provider else "")


def are_passwords_on(school: School) -> bool:
    provider = of_school(school)
    return not (provider and provider.is_only_way)


def require_passwords_on(school: School) -> None:
    if not are_passwords_on(school):
        raise NotAllowed(_("This school has turned links and passwords off. Sign in with your company account."))
