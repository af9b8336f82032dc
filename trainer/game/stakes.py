"""Stakes that look like real bets and that the table can pay."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from random import Random

from trainer.game.bets import Bet, Limits, Outcome, Wager
from trainer.game.rules import Ruleset

GRADES = {"hundreds": 100_00, "tens": 10_00, "fives": 5_00, "ones": 1}
"""Kinds of stake, from easy to awkward, by what they are a multiple of."""

_ROUND_FIGURES = (100, 115, 125, 135, 150, 175, 200, 225, 250, 275, 300, 350, 375, 400, 450, 500, 625, 750, 875)


def grade(stake: int) -> str:
    return next(name for name, unit in GRADES.items() if stake % unit == 0)


def likely_stakes(limits: Limits) -> list[int]:
    """Every step near the table minimum, and above that the round figures that patrons push out."""
    steps = set(range(60))
    steps.update((figure * 10**power - limits.least) // limits.step for figure in _ROUND_FIGURES for power in range(10))
    stakes = (limits.least + step * limits.step for step in steps if step >= 0)
    return sorted(stake for stake in stakes if stake <= limits.most)


def payable(rules: Ruleset, bet: Bet, stakes: Iterable[int]) -> Iterator[int]:
    """The stakes for which the chips can make the bet, every payout, and any commission to collect."""
    winning = {(line.odds, line.most): line for line in bet.lines if line.outcome is Outcome.WIN}.values()
    for stake in filter(rules.rack.can_make, stakes):
        settled = [rules.settle_by(Wager(bet.id, stake), line) for line in winning]
        owed = [each.commission for each in settled if rules.marks_commission]
        if all(each.pays for each in settled) and all(map(rules.rack.can_make, [each.pays for each in settled] + owed)):
            yield stake


@lru_cache(maxsize=128)
def stakes_for(rules: Ruleset, bet: str, own: Limits | tuple[int, ...] = ()) -> tuple[int, ...]:
    """What may be dealt on a bet: from a step's `own` stakes, or else within the table's limits."""
    offered = rules.bet(bet)
    wanted = own or offered.limits
    return tuple(payable(rules, offered, likely_stakes(wanted) if isinstance(wanted, Limits) else wanted))


def pick_stake(stakes: Sequence[int], rules: Ruleset, rng: Random) -> int:
    """Low stakes come more often than high ones, and whole green chips more often than odd amounts.

    With wide stakes, each doubling of the stake is as likely as any other.
    """
    if rules.wide_stakes:
        as_large = Counter(stake.bit_length() for stake in stakes)
        return rng.choices(stakes, [1 / as_large[stake.bit_length()] for stake in stakes])[0]
    return rng.choices(stakes, [stake**-0.75 * (2 if stake % 25_00 == 0 else 1) for stake in stakes])[0]
