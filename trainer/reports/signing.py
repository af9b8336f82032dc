"""Ed25519 keys as JWKs, and compact JWS (RFC 8037). PyJWT and cryptography do the work."""

from typing import Any, NamedTuple

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from jwt import PyJWK, PyJWTError, api_jws
from jwt.algorithms import OKPAlgorithm

from trainer.base.errors import TrainerError, require
from trainer.base.language import _
from trainer.game.codec import fingerprint, parse, structure
from trainer.records.school.certificates import SchoolKey
from trainer.records.school.key_file import PrivateKey
from trainer.reports.statement import HOLDER, STATEMENT_FORMAT, Statement

_ALGORITHM = "EdDSA"
_KIND = {"kty": "OKP", "crv": "Ed25519"}


class Stated(NamedTuple):
    statement: Statement
    signed_by: str | None
    """The public key, which may be anyone's."""


def new_key(issuer: str) -> PrivateKey:
    jwk = OKPAlgorithm.to_jwk(Ed25519PrivateKey.generate(), as_dict=True)
    return PrivateKey(SchoolKey(issuer, fingerprint(jwk["x"])[:16], jwk["x"]), jwk["d"])


def as_jwk(key: SchoolKey) -> dict[str, str]:
    return _KIND | {"x": key.x, "kid": key.key_id, "alg": _ALGORITHM, "use": "sig"}


def public_keys_in(text: bytes) -> list[str]:
    """From a JWK, a set of them, or what `key --json` prints."""
    data: Any = parse(text)
    data = data.get("keys", [data.get("jwk", data)]) if isinstance(data, dict) else None
    jwks = [each for each in data if isinstance(each, dict)] if isinstance(data, list) else []
    found = [each["x"] for each in jwks if _KIND.items() <= each.items() and isinstance(each.get("x"), str)]
    require(found, _('It holds no Ed25519 public key. Save one with "key --save FILE".'))
    return found


def sign(payload: str, key: PrivateKey) -> str:
    """The header carries the public key, so that a stranger's whole certificate is told from a damaged one."""
    try:
        secret = PyJWK(as_jwk(key.public) | {"d": key.secret})
    except (PyJWTError, ValueError):
        damaged = _('The signing key is damaged. Put back a copy, or make another with "key --new".')
        raise TrainerError(damaged) from None
    headers = {"kid": key.public.key_id, "jwk": as_jwk(key.public)}
    return api_jws.encode(payload.encode(), secret, _ALGORITHM, headers)


def read_statement(page: str) -> Stated:
    """Raises if the page, the statement or the signature is not as it was written."""
    found = HOLDER.search(page)
    require(found, _("It is not a certificate from this trainer."))
    assert found
    payload, signed_by = _open_signed(found[3]) if found[2] == "signature" else (found[3].encode(), None)
    data = parse(payload)
    if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] > STATEMENT_FORMAT:
        raise TrainerError(_("It is in a format that needs a later version of the trainer."))
    statement = structure(data, Statement)
    around = page[: found.start(3)] + page[found.end(3) :]
    require(fingerprint(around.rstrip()) == statement.page, _("The page was changed after it was issued."))
    return Stated(statement, signed_by)


def _open_signed(token: str) -> tuple[bytes, str]:
    """What was signed, and the public key that signed it. Whether to trust that key is for the caller to say."""
    try:
        public = api_jws.get_unverified_header(token)["jwk"]["x"]
        return api_jws.decode(token, PyJWK(_KIND | {"x": public}), [_ALGORITHM]), public
    except (PyJWTError, LookupError, TypeError, ValueError, AttributeError, RecursionError):
        raise TrainerError(_("The signature is damaged, or what it signs was changed.")) from None
