"""Amounts in whole cents: rounding them, writing them and reading them."""

import math
import re
import unicodedata
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from trainer.errors import Ambiguous, Unreadable, quoted, require
from trainer.words import fold

MOST_STAKE = 1_000_000_000 * 100

_AMOUNT = re.compile(
    r"(?P<whole>[0-9]{0,15}|[1-9][0-9]{0,2}(?P<group>[,. '])[0-9]{3}(?:(?P=group)[0-9]{3}){0,3})"
    r"(?:(?P<point>[,.])(?P<cents>[0-9]{1,2}))?"
)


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
    """How a house writes money."""

    currency: str = "$"
    thousands: str = ","
    point: str = "."

    def figure(self, cents: int | Fraction) -> str:
        """Without the currency. Working may hold a fraction of a cent, which is shown to four places."""
        whole, part = divmod(round(cents * 100), 10_000)
        places = f"{part:04}".rstrip("0").ljust(2, "0")
        return f"{whole:,}".replace(",", self.thousands) + (self.point + places if part else "")

    def compact(self, cents: int) -> str:
        """Without the thousands mark either, as on a chip."""
        return self.figure(cents).replace(self.thousands, "")

    def write(self, cents: int | Fraction) -> str:
        return self.currency + " " * self.currency[-1:].isalpha() + self.figure(cents)

    def read(self, text: str) -> int:
        bare = self._without_currency(fold(text))
        found = _AMOUNT.fullmatch(bare)
        if not bare or not found or (found["group"] and found["group"] == found["point"]):
            raise Unreadable(f"{quoted(text)} is not an amount. Write it like {self.figure(123450)}.")
        group, whole = found["group"] or "", found["whole"]
        if group in (",", ".") and group != self.thousands and bare.count(group) == 1 and not found["point"]:
            raise Ambiguous(
                f'{quoted(text)} can be read in two ways: is "{group}" for thousands or for decimals? '
                "Leave out the thousands mark, and use at most two decimals."
            )
        return int(whole.replace(group, "") or 0) * 100 + int((found["cents"] or "").ljust(2, "0"))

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
        if cents > MOST_STAKE:
            raise Unreadable(f"{quoted(text)} is too large. The most is {self.figure(MOST_STAKE)}.")
        return cents
