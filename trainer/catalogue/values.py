"""Readers for the values that people write in plan files and flags. Each gives a value or raises Unreadable."""

import re
from collections.abc import Callable, Iterable
from fractions import Fraction

from trainer.base.errors import Ambiguous, Unreadable, not_one_of, quoted
from trainer.base.words import fold, slug
from trainer.game.bets import MOST_ODDS, Outcome
from trainer.game.money import Notation
from trainer.training.plan import Validity

LONGEST_MS = 24 * 3600 * 1000
_NUMBER = r"[0-9]{1,9}(?:[.,][0-9]{1,6})?|[.,][0-9]{1,6}"
_UNITS = {"h": 3600, "m": 60, "s": 1}
_UNIT = rf"({_NUMBER}) ?(h(?:ours?|rs?)?|m(?:inutes?|ins?)?|s(?:econds?|ecs?)?)\.? ?"


def _bare(text: str) -> str:
    """Without the curly quotes that a word processor puts where YAML wants straight ones."""
    return fold(text).strip("“”‘'„«» ")


def _fraction(number: str) -> Fraction:
    if re.fullmatch("[1-9][0-9]{0,2}[.,][0-9]{3}", number):
        raise Ambiguous(f"{quoted(number)} can be read in two ways. Leave out the thousands mark, or add a decimal.")
    return Fraction(number.replace(",", "."))


def word(known: Iterable[str]) -> Callable[[str], str]:
    words = list(known)

    def read(text: str) -> str:
        if (found := slug(_bare(text))) not in words:
            raise not_one_of(text, words)
        return found

    return read


def identifier(text: str) -> str:
    found = slug(_bare(text))
    if not re.fullmatch(r"\w[\w-]{0,59}", found):
        raise Unreadable(f"{quoted(text)} is not a name. Use up to 60 letters, digits and dashes.")
    return found


def flag(text: str) -> bool:
    return word(["true", "false", "yes", "no", "on", "off"])(text) in ("true", "yes", "on")


def whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = _bare(text)
        if re.fullmatch("[1-9][0-9]{0,2}([, ][0-9]{3})+", digits):
            digits = re.sub("[, ]", "", digits)
        if not re.fullmatch("[0-9]{1,19}", digits) or not least <= int(digits) <= most:
            raise Unreadable(f"Expected a whole number from {least:,} to {most:,}, not {quoted(text)}.")
        return int(digits)

    return read


def percentage(text: str) -> Fraction:
    found = re.fullmatch(rf"({_NUMBER}) ?(%|percent|per cent)?", _bare(text))
    if not found or (number := Fraction(found[1].replace(",", "."))) > 100:
        raise Unreadable(f"Expected a percentage from 0% to 100%, not {quoted(text)}.")
    if not found[2] and 0 < number <= 1:
        raise Ambiguous(f"{quoted(text)} could mean {found[1]}% or {float(number * 100):g}%. Write it with a % sign.")
    return number / 100


def duration(text: str) -> int:
    """In milliseconds."""
    bare = _bare(text)
    if re.fullmatch("[0-9]{1,4}(:[0-5][0-9]){1,2}", bare):
        seconds = Fraction(sum(int(part) * 60**place for place, part in enumerate(reversed(bare.split(":")))))
    elif len(bare) < 60 and re.fullmatch(f"(?:{_UNIT})+", bare):
        seconds = sum((_fraction(number) * _UNITS[unit[0]] for number, unit in re.findall(_UNIT, bare)), Fraction(0))
    elif re.fullmatch(_NUMBER, bare):
        raise Ambiguous(f"{quoted(text)} names no unit. Write {bare}s for seconds or {bare}m for minutes.")
    else:
        raise Unreadable(f"Expected a time such as 12:00, 90s or 5 min, not {quoted(text)}.")
    if not 1 <= seconds * 1000 <= LONGEST_MS:
        raise Unreadable(f"{quoted(text)} must be above zero and at most 24 hours.")
    return int(seconds * 1000)


def seconds(text: str) -> int:
    """For a key that itself names the unit."""
    return duration(_bare(text) + "s" if re.fullmatch(_NUMBER, _bare(text)) else text)


def validity(text: str) -> Validity:
    found = re.fullmatch("([1-9][0-9]{0,4}) ?(day|week|month|year)s?", _bare(text))
    if not found:
        raise Unreadable(f"Expected a period such as 12 months, 2 years or 90 days, not {quoted(text)}.")
    months, days = {"day": (0, 1), "week": (0, 7), "month": (1, 0), "year": (12, 0)}[found[2]]
    return Validity(months * int(found[1]), days * int(found[1]))


def pays(text: str) -> tuple[Outcome, Fraction]:
    bare = _bare(text)
    if bare in ("push", "lose"):
        return Outcome(bare), Fraction(0)
    found = re.fullmatch(rf"({_NUMBER})[ -]?(:|to|for)[ -]?({_NUMBER})", "1:1" if bare == "even money" else bare)
    if not found:
        raise Unreadable(f"Expected odds such as 8:1, 8 to 1 or 9 for 1, or push or lose, not {quoted(text)}.")
    won, staked = _fraction(found[1]), _fraction(found[3])
    odds = won / staked - (found[2] == "for") if staked else Fraction(0)
    if not 0 < odds <= MOST_ODDS:
        raise Unreadable(f"{quoted(text)} must win something, and at most {MOST_ODDS:,} to 1.")
    return Outcome.WIN, odds


def number_format(text: str) -> Notation:
    found = re.fullmatch("1([,. '])234(?:([,.])50?)?", fold(text))
    if not found or found[1] == found[2]:
        raise Unreadable(f"Expected 1,234.50 or 1.234,50 or 1 234,50, not {quoted(text)}.")
    return Notation("", found[1], found[2] or ("," if found[1] == "." else "."))


def members(known: Iterable[str]) -> Callable[[str], list[str]]:
    """Reads one of the known values, or a range of them such as 2-7."""
    values = list(known)

    def read(text: str) -> list[str]:
        span = re.fullmatch(r"([0-9]|10|[ajq]) ?(?:-|to|\.\.) ?([0-9]|10|[jqk])", _bare(text))
        if not span:
            return [word(values)(text)]
        low, high = (values.index(word(values)(end)) for end in span.groups())
        if low > high:
            raise Unreadable(f"The range {quoted(text)} runs backwards.")
        return values[low : high + 1]

    return read
