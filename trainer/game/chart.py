"""The drawing chart."""

from dataclasses import dataclass

from trainer.base.errors import require

STOOD = 10
"""Takes the place of a third card's value for a side that drew none."""

TOTALS = range(8)
THIRDS = range(STOOD + 1)


@dataclass(frozen=True, slots=True)
class Chart:
    """Who takes a third card, once neither hand is a natural."""

    player: frozenset[int]
    banker: tuple[frozenset[int], ...]

    def __post_init__(self) -> None:
        require(len(self.banker) == len(TOTALS), "The chart needs a row for each Banker total from 0 to 7.")

    def player_draws(self, total: int) -> bool:
        return total in self.player

    def banker_draws(self, total: int, player_third: int) -> bool:
        return player_third in self.banker[total]


def is_natural(start: int) -> bool:
    return start >= 8


def third_name(third: int) -> str:
    return "stood" if third == STOOD else str(third)
