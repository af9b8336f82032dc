"""What a lesson's `show` draws from the rules in force."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from trainer.base.language import _
from trainer.game.cards import Cards
from trainer.game.chart import STOOD, TOTALS
from trainer.game.incidents import Remedy
from trainer.game.roads import Road
from trainer.game.rules import Ruleset
from trainer.questions import wording
from trainer.questions.kinds.remedy import house_remedies, in_words
from trainer.questions.model.blocks import Block, Chips, RoadPicture, Rows, Text, Working
from trainer.questions.model.scope import Scope
from trainer.questions.teaching import examples

_EXAMPLE_STAKE = 300_00
_MOST_BETS_ON_CARDS = 2
FORMAT_1_SHOWS = ("chart", "player-rule", "stood-rule", "commission", "chips", "pay-order")
FORMAT_3_SHOWS = tuple(road.value for road in Road)
PLAIN_SHOWS = (*FORMAT_1_SHOWS, "totals", "natural", "winner", "commission-by-chip", "remedies", *FORMAT_3_SHOWS)
_EXAMPLE_RESULTS = "BBPpPTBPPPBbBBBBBBBPPBTBPPP"


@dataclass(frozen=True, slots=True)
class Show:
    """`what` is one of PLAIN_SHOWS, "banker-row" with its rows, "pays" with its bets, or "cards" with those."""

    what: str
    rows: tuple[int, ...] = ()
    bets: tuple[str, ...] = ()
    cards: Cards = ()


def shown(show: Show, scope: Scope) -> list[Block]:
    rules, chart = scope.rules, scope.rules.chart
    if show.what == "banker-row":
        stood = any(hand.player_third == STOOD for hand in scope.shapes)
        said = map(Text, wording.row_rules(chart, show.rows))
        return [*said, *examples.for_rows(show.rows, chart), Rows(show.rows, stood=stood)]
    if show.what == "pays":
        offered = [bet for bet in rules.bets if bet.id in show.bets]
        blocks: list[Block] = []
        for bet in offered:
            blocks += map(Text, wording.pay_table(rules, bet))
            blocks += examples.for_bet(bet, rules) if len(offered) <= _MOST_BETS_ON_CARDS else []
        return blocks
    if show.what in FORMAT_3_SHOWS:
        return [RoadPicture(Road(show.what), _EXAMPLE_RESULTS)]
    makers: dict[str, Callable[[], list[Block]]] = {
        "cards": lambda: examples.so_far(show.cards, chart),
        "chart": lambda: [Text(wording.player_rule(chart)), Rows(tuple(TOTALS))],
        "player-rule": lambda: [Text(wording.player_rule(chart)), *examples.for_player(chart)],
        "stood-rule": lambda: [Text(wording.stood_rule(chart)), *examples.for_stood(chart)],
        "totals": examples.for_totals,
        "natural": examples.for_naturals,
        "winner": examples.for_winners,
        "pay-order": lambda: [Text(wording.order_rule(rules))],
        "chips": lambda: [Chips(tuple((1, value) for value in reversed(rules.rack.values)), named=True)],
        "commission": lambda: [Text(wording.commission_rule(rules)), *_commission_example(rules)],
        "commission-by-chip": lambda: _commission_by_chip(rules),
        "remedies": lambda: _remedies(rules),
    }
    return makers[show.what]()


def _commission_example(rules: Ruleset) -> list[Block]:
    if rules.commission is None:
        return []
    scale = 1
    while rules.notation.unit > 1 and (scale < 100 or _EXAMPLE_STAKE * scale < rules.bets[0].limits.least):
        scale *= 10  # so that a table without decimals has an example without them
    stake = _EXAMPLE_STAKE * scale
    said = _("Work it out in two steps. For a win of {stake}:").format(stake=rules.notation.write(stake))
    return [Text(said), *wording.in_the_head(rules, Fraction(stake), rules.commission.rate)]


def _commission_by_chip(rules: Ruleset) -> list[Block]:
    if rules.commission is None:
        return []
    rate, unit, write = rules.commission.rate, rules.notation.unit, rules.notation.write
    whole = [value for value in rules.rack.values if value >= 5_00 and (unit == 1 or value * rate % unit == 0)]
    said = _("Commission on one {chip} chip is {amount}")
    each_chip: list[Block] = [
        Working(said.format(chip=write(value), amount=write(value * rate))) for value in whole[:3]
    ]
    rounds = any(rules.commission.rounding(value * rate) != value * rate for value in whole)
    return [*each_chip, Text(_("Add them up first. Then round the sum as your house does."))] if rounds else each_chip


def _remedies(rules: Ruleset) -> list[Block]:
    if rules.remedies:
        return list(map(Text, house_remedies(rules)))
    said = _("This table has one rule for every problem: {remedy}.")
    return [Text(said.format(remedy=in_words(Remedy.CALL_FLOOR)))]
