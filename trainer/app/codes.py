"""Making secrets, and the hashes that are kept in their place."""

import hashlib
import secrets

from trainer.base.words import fold

_ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # without the signs that are misread from a screen
_GROUPS, _GROUP_LENGTH = 3, 4


def new_code() -> str:
    groups = ("".join(secrets.choice(_ALPHABET) for _ in range(_GROUP_LENGTH)) for _ in range(_GROUPS))
    return "-".join(groups)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def code_digest(typed: str) -> str:
    """Hash a code, ignoring letter case, spaces and dashes."""
    return digest(fold(typed).replace("-", "").replace(" ", ""))
