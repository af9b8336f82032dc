"""How patrons bet. Each keeps a seat, and mostly a side and a stake, from one hand to the next."""

from collections.abc import Sequence
from random import Random

from trainer.game.bets import MAIN_BETS, Bet, Wager
from trainer.game.chips import height
from trainer.game.stakes import pick_stake
from trainer.questions.model.scope import Scope

SIDE_AREAS = 2
"""How many side bets are in play on one hand, so that the layout fits the screen."""

_SIDES = ("player", "banker")
_SEATED_AT_FIRST, _TAKES_AN_EMPTY_SEAT = 0.9, 0.5
_KEEPS_SIDE, _KEEPS_STAKE = 0.75, 0.65
_STARTS_WITH_AN_EXTRA, _KEEPS_AN_EXTRA, _ADDS_AN_EXTRA = 0.25, 0.75, 0.08


class Patrons:
    def __init__(self, scope: Scope, rng: Random) -> None:
        self._scope, self._rng = scope, rng

    def next_bets(self, before: Sequence[Sequence[Wager]], seats: int, wanted: Wager | None) -> list[list[Wager]]:
        """Make each seat's bets from those that it made `before`, which is empty for the first hand."""
        rng, arrives = self._rng, _TAKES_AN_EMPTY_SEAT if before else _SEATED_AT_FIRST
        last = [{wager.on: wager.stake for wager in own} for own in before or [()] * seats]
        extras = self._extras_in_play({bet for own in last for bet in own}, wanted)
        sure = rng.choice([place for place, own in enumerate(last) if own] or range(seats))
        bets = [
            self._bets_of_one(own, extras) if own or place == sure or rng.random() < arrives else []
            for place, own in enumerate(last)
        ]
        if wanted:
            replaced = _SIDES if wanted.on in _SIDES else (wanted.on,)
            bets[sure] = [*(wager for wager in bets[sure] if wager.on not in replaced), wanted]
        return bets

    def _extras_in_play(self, staked: set[str], wanted: Wager | None) -> list[Bet]:
        """List Tie and the side bets of this hand. Those that patrons are playing stay."""
        bets = self._scope.bets
        offered = [bet for bet in bets if bet.id not in MAIN_BETS]
        self._rng.shuffle(offered)
        offered.sort(key=lambda bet: (not wanted or bet.id != wanted.on, bet.id not in staked))
        return offered[:SIDE_AREAS] + [bet for bet in bets if bet.id == "tie"]

    def _bets_of_one(self, last: dict[str, int], extras: list[Bet]) -> list[Wager]:
        rng = self._rng
        choices = [bet for bet in self._scope.bets if bet.id in _SIDES] or extras
        held = next((bet for bet in choices if bet.id in last), None)
        others = [bet for bet in choices if bet is not held]
        side = held if held and (not others or rng.random() < _KEEPS_SIDE) else rng.choice(others)
        main = self._wager(side, last[held.id] if held else 0)
        wagers = [main]
        for bet in extras:
            chance = _KEEPS_AN_EXTRA if bet.id in last else _ADDS_AN_EXTRA if last else _STARTS_WITH_AN_EXTRA
            if bet is not side and rng.random() < chance:
                wagers.append(self._wager(bet, last.get(bet.id, 0), most=main.stake))
        return wagers

    def _wager(self, bet: Bet, last: int, most: int = 0) -> Wager:
        """Stake the same again, or from half to twice as much. Of two stakes, the one with fewer chips is bet."""
        rng, rules, stakes = self._rng, self._scope.rules, self._scope.stakes(bet)
        allowed = [stake for stake in stakes if not most or stake <= most] or stakes[:1]
        if last in allowed and rng.random() < _KEEPS_STAKE:
            return Wager(bet.id, last)
        near = [stake for stake in allowed if last / 2 <= stake <= last * 2] or allowed
        two = pick_stake(near, rules, rng), pick_stake(near, rules, rng)
        return Wager(bet.id, min(two, key=lambda stake: height(rules.rack.cut(stake) or ())))
