"""What a lesson's `show` draws from the rules in force."""

from dataclasses import dataclass

from trainer.game.bets import Outcome, Wager
from trainer.game.chart import TOTALS
from trainer.game.rules import Ruleset
from trainer.game.stakes import grade, stakes_for
from trainer.questions import wording
from trainer.questions.blocks import Block, Chips, Rows, Text, Working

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
    if rules.commission is None or "banker" not in rules.offer:
        return []
    wins = [line for line in rules.bet("banker").lines if line.outcome is Outcome.WIN]
    stakes = stakes_for(rules, "banker")
    examples = {grade(stake): stake for stake in reversed(stakes[len(stakes) // 10 :])}
    figure, blocks = rules.notation.figure, list[Block]()
    for stake in sorted(examples.values()) if wins else ():
        settled = rules.settle_by(Wager("banker", stake), wins[-1])
        blocks.append(
            Working(f"A stake of {figure(stake)} owes {figure(settled.commission)} and is paid {figure(settled.pays)}")
        )
    return blocks
