"""A ruleset: everything that differs from one table to the next."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from trainer.base.errors import TrainerError, did_you_mean, quoted, require
from trainer.base.words import capitalised
from trainer.game.bets import Bet, Commission, PayLine, Settlement, Wager
from trainer.game.cards import DECK
from trainer.game.chart import Chart
from trainer.game.chips import Rack
from trainer.game.conditions import Clause, Condition, detail_of
from trainer.game.incidents import OF_THE_SQUEEZE, USUAL_REMEDIES, HouseRemedy, Remedy, Trouble
from trainer.game.money import Notation, Rounding
from trainer.game.openings import shapes_by_cards
from trainer.game.shapes import Detail, Shape, Side, all_shapes
from trainer.game.shoe import BY_DECKS, BY_FIRST_CARD, MOST_BURNT, USUAL_CUT_CARD, CutCard

MOST_DECKS = 16
MOST_BETS = 40
USUAL_HANDS_AN_HOUR = 50
BURNS = (BY_FIRST_CARD, BY_DECKS, *map(str, range(MOST_BURNT + 1)))
BLANK = re.compile(r"\{([^{}]*)\}")
"""A blank in a call, such as {total}."""
_BY_COLOUR = [Clause(key, (side.value,)) for key in ("pair", "coloured-pair") for side in Side]
"""They tell apart a pair of two colours, which is a skill of its own."""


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
    burn: str = BY_FIRST_CARD
    cut_card: CutCard = USUAL_CUT_CARD
    skips_seat_4: bool = False
    wide_stakes: bool = False
    """Whether high stakes are dealt as often as low ones."""
    squeeze: bool = False
    enters_results: bool = False
    """Whether the dealer puts each result on the scoreboard."""

    def __post_init__(self) -> None:
        require(0 < self.decks <= MOST_DECKS, f"A shoe holds from 1 to {MOST_DECKS} decks.")
        require(0 < len(self.bets) <= MOST_BETS, f"A table offers from 1 to {MOST_BETS} bets.")
        require(self.burn in BURNS, f"The burn is {BY_FIRST_CARD}, {BY_DECKS} or a number up to {MOST_BURNT}.")
        half = len(DECK) * self.decks // 2
        require(self.cut_card.from_end <= half, f"The cut card is at most {half} from the end, which is half the shoe.")

    @property
    def is_dealt_as_usual(self) -> bool:
        """Whether the shoe, the seats and the dealer's work are as they were before a house could set them."""
        differences = self.skips_seat_4, self.wide_stakes, self.squeeze, self.enters_results
        return (self.burn, self.cut_card) == (BY_FIRST_CARD, USUAL_CUT_CARD) and not any(differences)

    @property
    def troubles(self) -> list[Trouble]:
        return [each for each in Trouble if self.squeeze or each not in OF_THE_SQUEEZE]

    def seat_numbers(self, seats: int) -> list[int]:
        return [number + (self.skips_seat_4 and number >= 4) for number in range(1, seats + 1)]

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

    def shapes(self, *asking: Bet | Condition) -> tuple[Shape, ...]:
        """List every shape of hand, in as much detail as these bets and conditions need."""
        clauses = [clause for each in asking for clause in each.clauses if clause.is_about_first_cards]
        if any(clause.needs_cards for clause in clauses):
            colours = _BY_COLOUR if detail_of(clauses) is Detail.COLOURS else ()
            return shapes_by_cards(self.chart, self.decks, frozenset([*clauses, *colours]))
        return all_shapes(self.chart, detail_of(clauses), self.decks == 1)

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
