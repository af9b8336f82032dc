"""A date as someone types it, and as they read it."""

import re
from contextlib import suppress
from datetime import date, datetime

from trainer.base.errors import Ambiguous, Unreadable, quoted
from trainer.base.language import ENGLISH, _, current_language
from trainer.base.words import fold

_SPELLINGS = ("%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y")


def read_date(text: str) -> date:
    parts = " ".join(re.findall("[0-9]+|[a-z]{3,}", fold(text[:60])))
    found = set()
    for spelling in _SPELLINGS:
        with suppress(ValueError):
            found.add(datetime.strptime(parts, spelling).date())  # noqa: DTZ007 - a calendar day has no zone
    if len(found) > 1:
        two_ways = _("{typed} could be {first} or {second}. Write the year first, like one of those.")
        raise Ambiguous(two_ways.format(typed=quoted(text), first=min(found), second=max(found)))
    if not found:
        raise Unreadable(_("{typed} is not a date. Write it like 2027-03-15.").format(typed=quoted(text)))
    return found.pop()


def shown_date(day: date | str) -> str:
    """Write a date in the reader's language. English has the year first, which no country misreads."""
    if current_language() == ENGLISH:
        return str(day)
    from babel.dates import format_skeleton

    noon = datetime.fromisoformat(f"{day}T12:00")
    return format_skeleton("yMMMd", noon, locale=current_language().replace("-", "_"))
