"""A table's chips, and cutting an amount from them."""

from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from math import gcd, lcm

from trainer.base.errors import require

FORMAT_1_COLOURS = (
    "white",
    "red",
    "green",
    "black",
    "purple",
    "orange",
    "pink",
    "blue",
    "yellow",
    "grey",
    "brown",
    "coin",
)
COLOURS = (*FORMAT_1_COLOURS, "gold", "silver", "teal", "maroon", "navy", "lime")
CHIP_KEYS = "123456789abcdefg"
MOST_CHIPS = len(CHIP_KEYS)
_WORST_FIT = 25  # bounds the search for a cut

Stack = tuple[tuple[int, int], ...]
"""How many of which value, the highest value first."""


@dataclass(frozen=True, slots=True)
class Chip:
    value: int
    colour: str


def worth(stack: Stack) -> int:
    return sum(number * value for number, value in stack)


def height(stack: Stack) -> int:
    return sum(number for number, _ in stack)


@dataclass(frozen=True)
class Rack:
    chips: tuple[Chip, ...]
    """The lowest value first."""

    def __post_init__(self) -> None:
        require(0 < len(self.chips) <= MOST_CHIPS, f"A table has from 1 to {MOST_CHIPS} kinds of chip.")
        require(all(low < high for low, high in pairwise((0, *self.values))), "Each chip needs its own value.")
        require(all(chip.colour in COLOURS for chip in self.chips), "A chip has an unknown colour.")
        fit = all(lcm(low, high) <= _WORST_FIT * high for low, high in pairwise(self.values))
        require(fit, "These chips do not change into each other. Check their values.")

    @cached_property
    def values(self) -> tuple[int, ...]:
        return tuple(chip.value for chip in self.chips)

    def colour(self, value: int) -> str:
        return self.chips[self.values.index(value)].colour

    @cached_property
    def known_by_colour(self) -> tuple[int, ...]:
        """The values whose colour no other chip has."""
        colours = [chip.colour for chip in self.chips]
        return tuple(chip.value for chip in self.chips if colours.count(chip.colour) == 1)

    def can_make(self, cents: int) -> bool:
        return cents % self.values[0] == 0 or self.cut(cents) is not None

    def cut(self, cents: int) -> Stack | None:
        """The fewest chips, then the fewest colours, that make the amount exactly."""
        values = self.values

        @cache
        def best(amount: int, top: int) -> Stack | None:
            if amount == 0:
                return ()
            if top < 0 or amount % gcd(*values[: top + 1]):
                return None
            # Lower chips that add up to a higher one would be changed for it, which caps what they carry.
            slack = sum(lcm(low, high) - low for low, high in pairwise(values[: top + 1]))
            value, cuts = values[top], []
            for number in range(amount // value, max(0, (amount - slack) // value) - 1, -1):
                if (rest := best(amount - number * value, top - 1)) is not None:
                    cuts.append(((number, value), *rest) if number else rest)
            return min(cuts, key=lambda stack: (height(stack), len(stack)), default=None)

        return best(cents, len(values) - 1)
