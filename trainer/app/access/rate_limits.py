"""Limits on guessing. The counts are in the store, so they hold across processes and restarts."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from trainer.app.codes import digest
from trainer.app.refusals import NotSignedIn, TooManyTries
from trainer.app.school import School
from trainer.base.language import _
from trainer.records.school import accounts


class Limit(NamedTuple):
    name: str
    failures: int
    minutes: int


CODES_FROM_AN_ADDRESS = Limit("codes", 20, 5)
SITTING_CODES_FOR_A_TRAINEE = Limit("sitting", 10, 5)
TOKENS_FROM_AN_ADDRESS = Limit("tokens", 20, 5)
PASSWORDS_FROM_AN_ADDRESS = Limit("passwords", 50, 15)
PASSWORDS_FOR_A_NAME = Limit("name", 10, 15)
PASSWORDS_FOR_AN_INSTRUCTOR = Limit("instructor", 10, 15)


def count_failure(school: School, limit: Limit, subject: str) -> None:
    """Count a failed try, or raise TooManyTries once the limit is reached."""
    store, key = school.store, _key(limit, subject)
    with store.writing(key):
        if accounts.failures(store, key, school.utc_ms) >= limit.failures:
            message = _("Too many wrong tries. Wait {minutes} minutes, then try again.")
            raise TooManyTries(message.format(minutes=limit.minutes))
        accounts.count_failure(store, key, school.utc_ms, limit.minutes * 60_000)


@contextmanager
def limited(school: School, limit: Limit, subject: str) -> Iterator[None]:
    """Rate-limit a try. It counts as a failure until it succeeds, so that guesses sent together are all counted."""
    count_failure(school, limit, subject)
    wrong = False
    try:
        yield
    except NotSignedIn:
        wrong = True
        raise
    finally:
        if not wrong:
            with school.store.writing(_key(limit, subject)):
                accounts.uncount_failure(school.store, _key(limit, subject))


def _key(limit: Limit, subject: str) -> str:
    return digest(f"{limit.name} {subject}")
