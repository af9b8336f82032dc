"""Another way to see it, with something to remember it by, for a skill that has been missed before."""

from collections.abc import Callable

from trainer.base.language import N_, _
from trainer.base.words import listing, spans
from trainer.game.bets import Outcome
from trainer.game.cards import Cards
from trainer.game.chart import STOOD, TOTALS, Chart
from trainer.game.chips import Stack
from trainer.game.hand import next_to_draw
from trainer.game.rules import Ruleset
from trainer.game.shapes import Side
from trainer.questions import kinds, wording
from trainer.questions.forms.move_form import Move, Verb
from trainer.questions.kinds.act import deciding
from trainer.questions.kinds.due_move import due_move
from trainer.questions.kinds.move import in_detail
from trainer.questions.kinds.stack import by_value
from trainer.questions.model.blocks import Block, Text, Working
from trainer.questions.model.question import Question
from trainer.questions.teaching import examples

_STAIRS = N_("Remember 2, 4, 6. Banker on 4 draws from a 2, on 5 from a 4, on 6 from a 6. Each goes up to 7.")
_ROW_AIDS = {
    (3, frozenset([*range(8), 9])): N_("Remember: an 8 looks like two 3s. Only an 8 stops a 3."),
    **{(row, frozenset(range(2 * row - 6, 8))): _STAIRS for row in (4, 5, 6)},
}
"""Memory aids for Banker's rows. Each holds only for a row that draws against just these cards."""


def another_way(question: Question, rules: Ruleset, reading: str) -> list[Block]:
    if question.kind == kinds.MOVE.name and not _is_out_of_turn(question, rules, reading):
        question = in_detail(question, rules) or question
    if question.squeeze and not question.incident:
        said = _("Remember, for each side: give, take back, call. Player comes first.")
        return [Text(said), *kinds.MOVE.explain(question, rules)]
    if question.kind == kinds.ACT.name:
        return _act(question, rules, reading)
    kind = kinds.kind_named(question.kind)
    if aid := _AIDS.get(kind.name):
        return aid(question, rules)
    said = _(_SAYINGS[kind.name]) if kind.name in _SAYINGS else _("Say the right answer aloud, twice.")
    return [Text(said), *kind.explain(question, rules)]


def _is_out_of_turn(question: Question, rules: Ruleset, reading: str) -> bool:
    """Check whether the move was for the wrong bet, in which case help with the sum is beside the point."""
    due = due_move(question, rules)
    return due.verb in (Verb.PAY, Verb.MARK) and bool(reading) and Move.of(reading).spots != due.spots


def _counted_on(held: Cards) -> Working:
    first, *rest = sorted((card.value for card in held), reverse=True)
    steps = [str((first + step) % 10) for step in range(1, sum(rest) + 1)]
    said = _("Start at {first}. Count on: {steps}") if steps else _("Start at {first}. There is nothing to add")
    return Working(said.format(first=first, steps=", ".join(steps)))


def _total(question: Question, rules: Ruleset) -> list[Block]:
    said = _("Cover each 10, J, Q and K with your thumb. Count on from the highest card left. After 9 comes 0.")
    return [Text(said), _counted_on(question.hand.held(question.side or Side.PLAYER))]


def _winner(question: Question, rules: Ruleset) -> list[Block]:
    hand = question.hand.shape
    said = _("Say both totals aloud before you choose: “Player {player}, Banker {banker}.” The higher one wins.")
    return [Text(said.format(player=hand.player_total, banker=hand.banker_total)), Text(wording.result(hand))]


def _low_draws(drawing: set[int]) -> list[Block]:
    if drawing == set(range(6)):
        return [Text(_("Show the total with your fingers. Five fingers or fewer: draw. Six or more: stand."))]
    return [Text(_("Say it aloud: “{totals}, draw.”").format(totals=listing(spans(drawing)) or "-"))]


def _draw(question: Question, rules: Ruleset, side: Side) -> list[Block]:
    hand, chart = question.hand.shape, rules.chart
    if hand.natural != "none":
        return [Text(_("Remember: 8 or 9, stop. Look at both sides before you give a card.")), *examples.for_naturals()]
    if side is Side.PLAYER:
        return [*_low_draws(set(chart.player)), *examples.for_player(chart)]
    if hand.player_third == STOOD:
        return [*_low_draws({row for row in TOTALS if chart.banker_draws(row, STOOD)}), *examples.for_stood(chart)]
    return _row(question, hand.banker_start, hand.player_third, chart)


def _row(question: Question, row: int, third: int, chart: Chart) -> list[Block]:
    others = [card for card in range(10) if chart.banker_draws(row, card) != chart.banker_draws(row, third)]
    if not others:
        said = _("This row is all the same, so there is only one thing to remember.")
        return [Text(f"{said} {wording.row_rule(chart, row)}")]
    aid = _ROW_AIDS.get((row, chart.banker[row] - {STOOD}))
    if aid is _STAIRS and not all((each, chart.banker[each] - {STOOD}) in _ROW_AIDS for each in (4, 5, 6)):
        aid = None
    said = _(aid) if aid else _("Say it aloud: “{rule}”").format(rule=wording.row_rule(chart, row))
    nearest = min(others, key=lambda card: abs(card - third))
    return [Text(said), *examples.third_card_pair(question.hand, (third, nearest), chart)]


def _act(question: Question, rules: Ruleset, reading: str) -> list[Block]:
    kind, is_over = deciding(question.hand, rules.chart), not next_to_draw(question.hand, rules.chart)
    if kind is None or (is_over and not reading.startswith("card")):
        return _winner(question, rules)
    side = Side.PLAYER if reading == "card player" and len(question.player) == 2 else kind.side
    return [*_draw(question, rules, side), *([Text(wording.result(question.hand.shape))] if is_over else [])]


def _running(stack: Stack, rules: Ruleset) -> list[Block]:
    figure, so_far, sums = rules.notation.figure, 0, []
    for number, value in by_value(stack):
        so_far += number * value
        said = _("{number} x {chip}: now {sum}")
        sums.append(Working(said.format(number=number, chip=figure(value), sum=figure(so_far))))
    return [Text(_("Keep one running sum, and say it after each colour.")), *sums]


def _money(question: Question, rules: Ruleset) -> list[Block]:
    """Work out a payout or a commission chip by chip, where that comes out exactly."""
    kind, wager, figure = kinds.kind_named(question.kind), question.bet, rules.notation.figure
    settled, charge = rules.settle(wager, question.hand.shape), rules.commission_on(wager.on)
    if settled.outcome is not Outcome.WIN:
        said = _("Ask first: does this bet win, lose or stay? Look at the stake only if it wins.")
        return [Text(said), *kind.explain(question, rules)]
    charged = charge is not None and (kind is kinds.COMMISSION or not rules.marks_commission)
    rate = settled.line.odds * (charge.rate if charge and charged else 1)
    result = settled.commission if charged else settled.pays
    piles = rules.rack.cut(wager.stake) or ()
    rounded = charged and kind is not kinds.COMMISSION and settled.pays != settled.winnings - settled.commission
    if not piles or rounded or wager.stake * rate != result:
        return [Text(_("Go one step at a time, and say each figure aloud.")), *kind.explain(question, rules)]
    each = _("Commission on {chip} is {one}") if charged else _("{chip} wins {one}")
    several = _("{each}, so on {number} x {chip} it is {amount}")
    lines = []
    for number, value in piles:
        one = each.format(chip=figure(value), one=figure(value * rate))
        many = several.format(each=one, number=number, chip=figure(value), amount=figure(number * value * rate))
        lines.append(many if number > 1 else one)
    if len(piles) > 1:
        lines.append(_("Together: {amount}").format(amount=figure(result)))
    if charged and kind is not kinds.COMMISSION:
        pay = _("Pay {whole} - {commission} = {left}")
        lines.append(pay.format(whole=figure(settled.winnings), commission=figure(result), left=figure(settled.pays)))
    rule = wording.commission_rule(rules) if charged else wording.line_rule(rules, rules.bet(wager.on), settled.line)
    said = _("Split the stake into round parts, as chips do. Learn each part by heart, and add them up.")
    return [Text(rule), Text(said), *map(Working, lines)]


_AIDS: dict[str, Callable[[Question, Ruleset], list[Block]]] = {
    "total": _total,
    "winner": _winner,
    "player-draws": lambda question, rules: _draw(question, rules, Side.PLAYER),
    "banker-draws": lambda question, rules: _draw(question, rules, Side.BANKER),
    **dict.fromkeys(["payout", "commission", "cut"], _money),
    **dict.fromkeys(["stack", "mixed-stack", "collect"], lambda question, rules: _running(question.stack, rules)),
}
_SAYINGS = {
    "take": N_("Go along one row at a time, and ask: did this bet lose?"),
    "next-seat": N_("Start at the same end every time, and stop at the first winning bet."),
    "supervise": N_("Deal the hand again in your head, and stop where the dealer did something else."),
    "call": N_("Player is always first: first card, first total, first to draw. At the end, the winner is first."),
    "move": N_("Remember the order: look, close, deal, draw, call, take, pay."),
    "road": N_("Put your finger on the last mark. Count streaks and rows from there, aloud."),
    "change": N_("Count up from the commission to the chip, as a shop does."),
    "buy-in": N_("Say the sum aloud before you touch the rack. Count the chips back to the same sum."),
    "colour-up": N_("Say the sum aloud before you touch the rack. Count the chips back to the same sum."),
}
