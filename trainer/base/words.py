"""Typed text made regular, and figures put into words."""

import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import groupby

from trainer.base.language import _, pgettext

# Not NFKC, which would also read "2²" as 22.
_KEYBOARD = (
    {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
    | dict.fromkeys(map(ord, "‐‑‒–—―−"), ord("-"))
    | {ord("。"): ord("."), ord("’"): ord("'"), ord("￥"): ord("¥")}
)
# Control codes, halves of characters, line separators, and the marks that reverse the text after them.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def tidy(text: str) -> str:
    """Turn full-width letters, typographic dashes and odd spaces into what a plain keyboard would type."""
    return " ".join(text.translate(_KEYBOARD).split())


@lru_cache(maxsize=256)
def fold(text: str) -> str:
    """Normalise case, spacing and Unicode form, so that two spellings of one word compare equal."""
    return unicodedata.normalize("NFC", tidy(text).casefold())


def slug(text: str) -> str:
    """Normalise a key or a name from a plan file: `Time_Limit` is `time-limit`."""
    return fold(text).replace("_", "-").replace(" ", "-")


def file_stem(text: str) -> str:
    """Turn any text into a name that every file system takes."""
    return re.sub(r"\W+", "-", text).strip("-")[:60]


def count(number: int, noun: str) -> str:
    """Write a number with its noun, for text that stays in English."""
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def capitalised(text: str) -> str:
    """Raise the first letter. Unlike `str.capitalize`, leave the rest as it is."""
    return text[:1].upper() + text[1:]


def listing(items: Iterable[str]) -> str:
    return pgettext("between the items of a list", ", ").join(items)


def series(items: Iterable[str]) -> str:
    *most, last = list(items) or [""]
    return _("{items} and {last}").format(items=listing(most), last=last) if most else last


def either(items: Iterable[str]) -> str:
    *most, last = list(items) or [""]
    return _("{items} or {last}").format(items=listing(most), last=last) if most else last


def full_stop(words: str) -> str:
    return words if words.endswith(tuple(".:?!。：？！")) else _("{sentence}.").format(sentence=words)


def spans(numbers: Iterable[int]) -> list[str]:
    """Write numbers with their runs joined: 0, 1, 2, 5, 6 gives "0 to 2", "5", "6"."""
    words: list[str] = []
    for _offset, pairs in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _place, number in pairs]
        words += [_("{first} to {last}").format(first=run[0], last=run[-1])] if len(run) > 2 else run
    return words


def percent(share: Fraction) -> str:
    return f"{float(share * 100):g}%"


def score(correct: int, asked: int) -> str:
    """Write a percentage, rounded down so that a near miss never looks like the pass mark."""
    return f"{correct * 100 // asked}%" if asked else "-"


def clock_face(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def duration(ms: int) -> str:
    return _("{seconds} s").format(seconds=f"{ms / 1000:g}") if ms < 60_000 else clock_face(ms // 1000)


def pace(ms: int | None) -> str:
    return "-" if ms is None else _("{seconds} s").format(seconds=f"{ms / 1000:.1f}")
