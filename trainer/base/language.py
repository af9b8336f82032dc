"""Sentences in the reader's language.

Write each one whole, with named blanks: `_("Seat {seat} wins.").format(seat=3)`. Text from a plan file goes through
`translated` where it is shown. The reader is held in a context variable, so each request to a server has its own.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, cached_property, lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pkgutil import get_data
from typing import TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")
ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文", "ko": "한국어", "es": "Español"}
"""Each has a catalogue in `locale/`."""

PLAN_TEXT = "plan file"
"""The context under which the catalogues hold the text of the shipped plan files."""

HouseWords = Mapping[tuple[str, str], Mapping[str, str]]
"""A house's translations by language. The key is the quiz question that a text belongs to, if any, and the text."""


@cache
def catalogue_for(code: str) -> NullTranslations:
    if code == ENGLISH:
        return NullTranslations()

    return GNUTranslations(BytesIO(get_data("trainer", f"locale/{code}.mo") or b""))


class Reader:
    """Inside `with`, sentences are written for this reader."""

    def __init__(self, code: str = ENGLISH, house_words: Callable[[], HouseWords] = dict) -> None:
        self.code, self._house_words = code, house_words

    @cached_property
    def house_words(self) -> HouseWords:
        return self._house_words()

    def __enter__(self) -> None:
        self._before = _reader.set(self)

    def __exit__(self, *error: object) -> None:
        _reader.reset(self._before)


_NOBODY = Reader()
_reader = ContextVar("reader", default=_NOBODY)


@contextmanager
def as_written() -> Iterator[None]:
    """Turn translation off, for what is stored, marked or read by a program."""
    before = _reader.set(_NOBODY)
    try:
        yield
    finally:
        _reader.reset(before)


def current_language() -> str:
    return _reader.get().code


def switch_to(code: str) -> None:
    """Change the reader's language in place, since a key's handler runs in a copy of the context."""
    assert _reader.get() is not _NOBODY, "there is a reader"
    _reader.get().code = code


def is_translating() -> bool:
    return current_language() != ENGLISH or bool(_reader.get().house_words)


def gettext(sentence: str) -> str:
    return catalogue_for(_reader.get().code).gettext(sentence)


_ = gettext


def ngettext(singular: str, plural: str, number: int) -> str:
    return catalogue_for(_reader.get().code).ngettext(singular, plural, number)


def pgettext(context: str, words: str) -> str:
    """Translate words that mean something else in another context."""
    return catalogue_for(_reader.get().code).pgettext(context, words)


def N_(sentence: str) -> str:
    """Mark a sentence in a table of them. It goes through `_` where it is shown."""
    return sentence


def translated(text: str, question: str = "") -> str:
    """Translate text from a plan file. A quiz's choices go with their `question`: "One" is not always one card."""
    reader = _reader.get()
    ours = catalogue_for(reader.code)
    if theirs := reader.house_words.get((question, text)):
        return theirs.get(reader.code, text)
    is_ours = not question or ours.pgettext(PLAN_TEXT, question) != question
    return ours.pgettext(PLAN_TEXT, text) if is_ours else text


def is_shipped_text(text: str) -> bool:
    return any(catalogue_for(code).pgettext(PLAN_TEXT, text) != text for code in LANGUAGES)


def per_language(make: Callable[[*Arguments], T]) -> Callable[[*Arguments], T]:
    """Cache a function's results separately for each language."""

    @lru_cache(maxsize=4096)
    def made(code: str, arguments: tuple[*Arguments]) -> T:
        return make(*arguments)

    return lambda *arguments: made(current_language(), arguments)


def language_for(tag: str) -> str | None:
    """Find our language for a browser's tag or a locale's name, such as zh-HK or es_MX.UTF-8."""
    first, *rest = tag.partition(".")[0].lower().replace("_", "-").split("-")
    if first == "zh":
        is_traditional = "hans" not in rest and not {"hant", "tw", "hk", "mo"}.isdisjoint(rest)
        return "zh-Hant" if is_traditional else "zh-Hans"
    return first if first in LANGUAGES else None
