"""What a lesson's `show` draws from the rules in force."""

from dataclasses import dataclass
from fractions import Fraction

from trainer.game.chart import TOTALS
from trainer.game.rules import Ruleset
from trainer.questions import wording
from trainer.questions.blocks import Block, Chips, Rows, Text, Working

_EXAMPLE_STAKES = (300_00, 75_00)
PLAIN_SHOWS = ("chart", "player-rule", "stood-rule", "commission", "chips", "pay-order")


@dataclass(frozen=True, slots=True)
class Show:
    """`what` is one of PLAIN_SHOWS, "banker-row" with its rows, or "pays" with its bets."""

    what: str
    rows: tuple[int, ...] = ()
    bets: tuple[str, ...] = ()


def shown(show: Show, rules: Ruleset) -> list[Block]:
    chart = rules.chart
    match show.what:
        case "chart":
            return [Text(wording.player_rule(chart)), Rows(tuple(TOTALS))]
        case "banker-row":
            return [*(Text(wording.row_rule(chart, row)) for row in show.rows), Rows(show.rows)]
        case "player-rule":
            return [Text(wording.player_rule(chart))]
        case "stood-rule":
            return [Text(wording.stood_rule(chart))]
        case "pay-order":
            return [Text(wording.order_rule(rules))]
        case "chips":
            return [Chips(tuple((1, value) for value in reversed(rules.rack.values)))]
        case "commission":
            return [Text(wording.commission_rule(rules)), *_commission_examples(rules)]
    offered = [bet for bet in rules.bets if bet.id in show.bets]
    return [Text(rule) for bet in offered for rule in wording.pay_table(rules, bet)]


def _commission_examples(rules: Ruleset) -> list[Block]:
    """Two ways to work it out in the head."""
    if rules.commission is None:
        return []
    rate, figure = rules.commission.rate, rules.notation.figure
    method = "find a tenth, then halve it" if rate * 20 == 1 else f"find a hundredth, then times {float(rate * 100):g}"
    unit, scale = rules.notation.unit, 1
    while unit > 1 and (scale < 100 or min(_EXAMPLE_STAKES) * scale < rules.bets[0].limits.least):
        scale *= 10  # so that a table without decimals has examples without them
    stakes = [stake * scale for stake in _EXAMPLE_STAKES]
    first = [Fraction(stake, 10 if rate * 20 == 1 else 100) for stake in stakes]
    whole = [value for value in rules.rack.values if value >= 5_00 and (unit == 1 or value * rate % unit == 0)]
    by_chip = [f"{figure(value)} owes {figure(value * rate)}" for value in whole]
    return [
        Text(f"In your head: {method}."),
        *(
            Working(f"{figure(stake)}, then {figure(part)}, then {figure(stake * rate)}")
            for stake, part in zip(stakes, first, strict=True)
        ),
        *[Text(f"Or chip by chip: {'; '.join(by_chip[:3])}.")] * bool(by_chip),
    ]
