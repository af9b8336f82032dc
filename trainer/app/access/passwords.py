"""What a password must be, and its hash."""

import unicodedata
from functools import cache

from werkzeug.security import check_password_hash, generate_password_hash

from trainer.app.codes import new_token
from trainer.base.errors import require
from trainer.base.language import _

SHORTEST, LONGEST = 8, 200
_METHOD = "scrypt:32768:8:3"  # N, r and p, as OWASP advises. Each hash names its own, so older ones still match.


def hashed(password: str) -> str:
    length = _("A password has from {least} to {most} characters.")
    require(SHORTEST <= len(password) <= LONGEST, length.format(least=SHORTEST, most=LONGEST))
    return generate_password_hash(_normalised(password), _METHOD)


def matches(stored: str | None, typed: str) -> bool:
    """Check a password. It takes as long with no hash to match, or the time would tell who is on record."""
    return check_password_hash(stored or _decoy_hash(), _normalised(typed))


def _normalised(password: str) -> str:
    """Normalise a password, since two keyboards may spell one letter in different ways."""
    return unicodedata.normalize("NFKC", password)


@cache
def _decoy_hash() -> str:
    return generate_password_hash(new_token(), _METHOD)
