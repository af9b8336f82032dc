"""Talking to an OpenID Connect provider: the code flow with PKCE, by Authlib.

Nothing is kept between sign-ins, so a provider's new keys and addresses take effect at once.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from secrets import compare_digest
from typing import Any, NamedTuple

from authlib.common.errors import AuthlibBaseError
from authlib.integrations.base_client import BaseApp, FrameworkIntegration, OAuth2Mixin, OpenIDMixin
from authlib.integrations.requests_client import OAuth2Session
from joserfc.errors import JoseError
from requests import RequestException

from trainer.app.access.providers import Provider
from trainer.app.refusals import NotSignedIn, ProviderAway
from trainer.base.errors import quoted
from trainer.base.language import _
from trainer.base.words import UNPRINTABLE

_TIMEOUT_S = 10
_CLOCKS_DIFFER_S = 60
_REFUSALS = (AuthlibBaseError, JoseError)
_NO_ANSWER = (RequestException, AttributeError, KeyError, RuntimeError, TypeError, ValueError)
"""All but the first are what a reply of the wrong shape provokes."""


class _Client(OAuth2Mixin, OpenIDMixin, BaseApp):
    client_cls = OAuth2Session


@dataclass(frozen=True, slots=True)
class Pending:
    """What the browser keeps while it is away at the provider."""

    state: str
    nonce: str
    verifier: str


class Person(NamedTuple):
    subject: str
    staff: str
    """Empty if the provider gave no such claim."""


def check(provider: Provider) -> None:
    """Raise unless the provider answers under that issuer, and publishes its keys."""
    try:
        _client(provider).fetch_jwk_set()
    except (*_REFUSALS, *_NO_ANSWER) as error:
        cause = UNPRINTABLE.sub(" ", str(error))[:400]
        advice = _("Check that this server can reach it, and that it is written exactly, with or without a final /.")
        said = _("That issuer cannot be used. The cause: {cause}").format(cause=cause)
        raise ProviderAway(f"{said.rstrip('.')}. {advice}") from None


def begin(provider: Provider, back: str, asks_again: bool) -> tuple[str, Pending]:
    """Give the address to send a browser to. With `asks_again`, the provider is told not to trust its own cookie."""
    with _faults_in_words(provider):
        made = _client(provider).create_authorization_url(back, **({"prompt": "login"} if asks_again else {}))
    return made["url"], Pending(made["state"], made["nonce"], made["code_verifier"])


def finish(provider: Provider, back: str, pending: Pending | None, reply: Mapping[str, str]) -> Person:
    """Check the provider's reply, and learn who has signed in."""
    if not (pending and pending.state and pending.nonce and _is_same(pending.state, reply.get("state", ""))):
        raise NotSignedIn(_("That sign-in was not started in this browser, or took too long. Start again."))
    if "code" not in reply or reply.get("iss", provider.issuer) != provider.issuer:
        raise _refused(provider, reply.get("error", "iss"))
    with _faults_in_words(provider):
        client = _client(provider)
        token = client.fetch_access_token(back, code=reply["code"], code_verifier=pending.verifier)
        claims = token["userinfo"] = client.parse_id_token(token, pending.nonce, leeway=_CLOCKS_DIFFER_S)
        if not (claims and claims["sub"]):
            raise _refused(provider, "id_token")
        if provider.claim not in claims and "userinfo_endpoint" in client.server_metadata:
            claims = client.userinfo(token=token)
    staff = claims.get(provider.claim)
    return Person(str(claims["sub"]), str(staff).strip() if type(staff) in (str, int) else "")


def _is_same(first: str, second: str) -> bool:
    return compare_digest(first.encode(errors="replace"), second.encode(errors="replace"))


def _client(provider: Provider) -> Any:
    return _Client(
        FrameworkIntegration("company"),
        client_id=provider.client_id,
        client_secret=provider.secret or None,
        issuer=provider.issuer,
        server_metadata_url=f"{provider.issuer.rstrip('/')}/.well-known/openid-configuration",
        client_kwargs={"scope": provider.scopes, "code_challenge_method": "S256", "default_timeout": _TIMEOUT_S},
    )


def _refused(provider: Provider, cause: str) -> NotSignedIn:
    refused = _("Signing in with {provider} failed: {cause}. If it fails again, tell your administrator.")
    return NotSignedIn(refused.format(provider=provider.title, cause=quoted(cause)))


@contextmanager
def _faults_in_words(provider: Provider) -> Iterator[None]:
    try:
        yield
    except _REFUSALS as error:
        raise _refused(provider, error.description or error.error or "") from None
    except _NO_ANSWER:
        away = _("{provider} cannot be reached, or does not answer as it should. Try again in a moment.")
        raise ProviderAway(away.format(provider=provider.title)) from None
