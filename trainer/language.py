"""Sentences in the reader's language.

Write each one whole, with named blanks: `_("Seat {seat} wins.").format(seat=3)`. The language is held in a context
variable, so each request to a server has its own.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations

_ENGLISH = NullTranslations()
_translations: ContextVar[NullTranslations] = ContextVar("translations", default=_ENGLISH)


def gettext(sentence: str) -> str:
    return _translations.get().gettext(sentence)


_ = gettext


def ngettext(singular: str, plural: str, number: int) -> str:
    return _translations.get().ngettext(singular, plural, number)


def N_(sentence: str) -> str:
    """Marks a sentence in a table of them. It goes through `_` where it is shown."""
    return sentence


@contextmanager
def speaking(translations: NullTranslations) -> Iterator[None]:
    before = _translations.set(translations)
    try:
        yield
    finally:
        _translations.reset(before)
