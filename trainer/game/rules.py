"""A ruleset: everything that differs from one table to the next."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from trainer.base.errors import TrainerError, did_you_mean, quoted, require
from trainer.base.words import capitalised
from trainer.game.bets import Bet, Commission, PayLine, Settlement, Wager
from trainer.game.chart import Chart
from trainer.game.chips import Rack
from trainer.game.incidents import USUAL_REMEDIES, HouseRemedy, Remedy, Trouble
from trainer.game.money import Notation, Rounding
from trainer.game.shapes import Detail, Shape, all_shapes

MOST_DECKS = 16
MOST_BETS = 40
USUAL_HANDS_AN_HOUR = 50
BLANK = re.compile(r"\{([^{}]*)\}")
"""A blank in a call, such as {total}."""


@dataclass(frozen=True, eq=False)
class Ruleset:
    title: str
    decks: int
    chart: Chart
    bets: tuple[Bet, ...]
    commission: Commission | None
    payouts: Rounding
    notation: Notation
    rack: Rack
    calls: dict[str, str]
    pays_high_seat_first: bool = False
    usual_chart: bool = True
    remedies: tuple[HouseRemedy, ...] = ()
    hands_an_hour: int = USUAL_HANDS_AN_HOUR
    """The house's target at a full table."""

    def __post_init__(self) -> None:
        require(0 < self.decks <= MOST_DECKS, f"A shoe holds from 1 to {MOST_DECKS} decks.")
        require(0 < len(self.bets) <= MOST_BETS, f"A table offers from 1 to {MOST_BETS} bets.")

    @property
    def offer(self) -> list[str]:
        return [bet.id for bet in self.bets]

    @property
    def marks_commission(self) -> bool:
        return self.commission is not None and self.commission.marked

    @cached_property
    def without_usual_remedies(self) -> "Ruleset":
        return replace(self, remedies=()) if self.remedies == USUAL_REMEDIES else self

    @cached_property
    def without_trade_names(self) -> "Ruleset":
        bets = tuple(replace(bet, known_as=()) for bet in self.bets)
        return self if bets == self.bets else replace(self, bets=bets)

    def bet(self, name: str) -> Bet:
        for bet in self.bets:
            if bet.id == name:
                return bet
        offers = f"It offers {', '.join(self.offer)}.{did_you_mean(name, self.offer)}"
        raise TrainerError(f"{self.title} does not offer a bet called {quoted(name)}. {offers}")

    def commission_on(self, bet: str) -> Commission | None:
        return self.commission if bet == "banker" else None

    def marks(self, bet: str) -> bool:
        return self.marks_commission and self.commission_on(bet) is not None

    def remedy_for(self, trouble: Trouble) -> str:
        return next((each.remedy for each in self.remedies if each.trouble is trouble), Remedy.CALL_FLOOR.value)

    def shapes(self, detail: Detail = Detail.TOTALS) -> tuple[Shape, ...]:
        return all_shapes(self.chart, detail, self.decks == 1)

    def settle(self, wager: Wager, hand: Shape) -> Settlement:
        return self.settle_by(wager, self.bet(wager.on).line_for(hand))

    def settle_by(self, wager: Wager, line: PayLine) -> Settlement:
        """A cap comes first, and commission is charged on what it leaves."""
        winnings = Fraction(line.most) if line.caps(wager.stake) else wager.stake * line.odds
        charge, unit = self.commission_on(wager.on), self.notation.unit
        # Rounding up can never make the commission more than was won, or a payout more than its cap.
        commission = min(charge.rounding(winnings * charge.rate), winnings // unit * unit) if charge else 0
        pays = self.payouts(winnings if self.marks_commission else winnings - commission)
        return Settlement(line, winnings, commission, min(pays, line.most) if line.most else pays)

    def call(self, moment: str, **blanks: int | str) -> str:
        """What the dealer says. A blank filled with a whole number is spoken as a word."""
        numbers = self.calls.get("numbers", "").split()

        def fill(blank: re.Match[str]) -> str:
            value = blanks.get(blank[1], "")
            return numbers[value] if isinstance(value, int) and value < len(numbers) else str(value)

        return capitalised(BLANK.sub(fill, self.calls.get(moment, "")))
