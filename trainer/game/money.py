"""Amounts in whole cents: rounding them, writing them and reading them."""

import math
import re
import unicodedata
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from trainer.base.errors import Ambiguous, Unreadable, quoted, require
from trainer.base.language import _
from trainer.base.words import fold

MOST_STAKE = 1_000_000_000 * 100

_AMOUNT = re.compile(
    r"(?P<whole>[0-9]{0,15}|[1-9][0-9]{0,2}(?P<group>[,. '])[0-9]{3}(?:(?P=group)[0-9]{3}){0,3}"
    r"|[1-9][0-9]?(?P<lakhs>,)(?:[0-9]{2},){1,5}[0-9]{3})"
    r"(?:(?P<point>[,.])(?P<cents>[0-9]{0,2}))?"
)
_SCALES = {"百": 100, "백": 100, "k": 1000, "千": 1000, "천": 1000, "m": 10**6}
_SCALES |= dict.fromkeys("万萬만", 10_000) | dict.fromkeys("亿億억", 10**8)
_SCALED = re.compile(f"([0-9][0-9,.]{{0,18}}|[.,][0-9]{{1,2}}) ?([{''.join(_SCALES)}]) ?")


class Direction(StrEnum):
    UP = "up"
    DOWN = "down"
    NEAREST = "nearest"


@dataclass(frozen=True, slots=True)
class Rounding:
    direction: Direction
    to: int

    def __post_init__(self) -> None:
        require(0 < self.to <= MOST_STAKE, "Rounding is to an amount above zero.")

    def __call__(self, cents: Fraction) -> int:
        """For NEAREST, a half goes up."""
        steps = cents / self.to
        if self.direction is Direction.UP:
            return math.ceil(steps) * self.to
        return math.floor(steps + Fraction(1, 2) if self.direction is Direction.NEAREST else steps) * self.to


def decimal(cents: int) -> str:
    """The one spelling that records and JSON use."""
    return f"{cents // 100}.{cents % 100:02}"


def from_decimal(text: str) -> int:
    return int(text.replace(".", ""))


@dataclass(frozen=True, slots=True)
class Notation:
    currency: str = "$"
    thousands: str = ","
    point: str = "."
    decimals: int = 2

    def __post_init__(self) -> None:
        require(self.decimals in (0, 2), "A currency has 2 decimals, or none.")

    @property
    def unit(self) -> int:
        """The least amount, in cents."""
        return 1 if self.decimals else 100

    def figure(self, cents: int | Fraction) -> str:
        """Without the currency. Working may hold a fraction of a cent, which is shown to four places."""
        whole, part = divmod(round(cents * 100), 10_000)
        places = f"{part:04}".rstrip("0").ljust(2, "0")
        return f"{whole:,}".replace(",", self.thousands) + (self.point + places if part else "")

    def compact(self, cents: int) -> str:
        """Without the thousands mark either, for where there is no room."""
        return self.figure(cents).replace(self.thousands, "")

    def on_chip(self, cents: int) -> str:
        """One word, as it may be typed. From five figures up, the zeros are too many to count without a mark."""
        return self.compact(cents) if cents < 10_000_00 else self.figure(cents).replace(" ", "'")

    def write(self, cents: int | Fraction) -> str:
        return self.currency + (" " if self.currency[-1:].isalpha() else "") + self.figure(cents)

    def read(self, text: str) -> int:
        typed = fold(text)
        if "¢" in typed and self.currency != "¢":
            if not re.fullmatch("[0-9]{1,6} ?¢|¢ ?[0-9]{1,6}", typed):
                not_cents = _("{typed} is not a whole number of cents. Write 25¢ or {example}.")
                raise Unreadable(not_cents.format(typed=quoted(text), example=self.figure(25)))
            return int(typed.strip("¢ "))
        bare = self._without_currency(typed)
        return self._read_scaled(bare, text) if bare[-1:] in _SCALES else self._read_figure(bare, text)

    def _read_scaled(self, bare: str, text: str) -> int:
        """Such as 1.9k, or 1万5千."""
        parts = _SCALED.findall(bare)
        scales = [_SCALES[sign] for _, sign in parts]
        if _SCALED.sub("", bare) or scales != sorted(set(scales), reverse=True) or "m" in bare[:-1]:
            raise self._not_an_amount(text)
        return sum(self._read_figure(figure, text) * _SCALES[sign] for figure, sign in parts)

    def _read_figure(self, bare: str, text: str) -> int:
        found = _AMOUNT.fullmatch(bare)
        if not found or not (found["whole"] or found["cents"]):
            raise self._not_an_amount(text)
        group, whole = found["group"] or found["lakhs"] or "", found["whole"]
        if group == found["point"]:
            raise self._not_an_amount(text)
        if group in (",", ".") and group != self.thousands and bare.count(group) == 1 and not found["point"]:
            two_ways = _(
                '{typed} can be read in two ways: is "{group}" for thousands or for decimals? '
                "Leave out the thousands mark, and use at most two decimals."
            )
            raise Ambiguous(two_ways.format(typed=quoted(text), group=group))
        return int(whole.replace(group, "") or 0) * 100 + int((found["cents"] or "").ljust(2, "0"))

    def _not_an_amount(self, text: str) -> Unreadable:
        example = self.figure(123450 // self.unit * self.unit)
        no_amount = _("{typed} is not an amount. Write it like {example}.")
        return Unreadable(no_amount.format(typed=quoted(text), example=example))

    def _without_currency(self, text: str) -> str:
        signs = [char for char in text[:1] + text[-1:] if unicodedata.category(char) == "Sc"]
        for sign in filter(None, [fold(self.currency), *signs]):
            if text.startswith(sign):
                return text.removeprefix(sign).strip()
            if text.endswith(sign):
                return text.removesuffix(sign).strip()
        return text

    def read_stake(self, text: str) -> int:
        if fold(text).startswith("-") or (cents := self.read(text)) == 0:
            raise Unreadable(f"{quoted(text)} must be more than zero.")
        if cents % self.unit:
            raise Unreadable(f'{quoted(text)} is not a whole amount, and this table has "decimals: 0".')
        if cents > MOST_STAKE:
            raise Unreadable(f"{quoted(text)} is too large. The most is {self.figure(MOST_STAKE)}.")
        return cents
