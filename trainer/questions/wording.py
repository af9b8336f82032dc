"""The rules in force, put into sentences. No other module words a rule, so text and rules cannot disagree."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import groupby

from trainer.base.language import N_, _, pgettext
from trainer.base.words import either, listing, percent, spans
from trainer.game.bets import OTHERWISE, Bet, Outcome, PayLine, Settlement, Wager
from trainer.game.chart import STOOD, TOTALS, Chart
from trainer.game.conditions import Clause, Condition
from trainer.game.money import Direction, Rounding
from trainer.game.rules import Ruleset
from trainer.game.shapes import Shape
from trainer.game.shoe import BY_DECKS, BY_FIRST_CARD
from trainer.questions.forms.simple import outcome_name
from trainer.questions.model.blocks import Block, Text, Working
from trainer.questions.model.names import bet_name, side_name

NATURAL_MEANS = N_("8 or 9 in the first two cards. Nobody draws.")
_GLOSSARY = {
    N_("Natural"): NATURAL_MEANS,
    N_("Stake"): N_("the money that a patron bets."),
    N_("Payout"): N_("the winnings, without the stake."),
    N_("Push"): N_("the bet does not win or lose. Leave it."),
    N_("Patron"): N_("a customer, who bets."),
    N_("Floor"): N_("your supervisor."),
    N_("Shoe"): N_("the box of cards. To burn a card is to put it aside, unplayed."),
}


def glossary() -> list[tuple[str, str]]:
    return [(_(term), _(meaning)) for term, meaning in _GLOSSARY.items()]


def counting() -> str:
    return _("10, J, Q and K are 0. A is 1. A total is the last digit of the sum.")


def _by_totals(drawing: set[int], mixed: str, always: str, never: str) -> str:
    standing = set(TOTALS) - drawing
    said = never if not drawing else mixed if standing else always
    return said.format(drawing=either(spans(drawing)), standing=either(spans(standing)))


def player_rule(chart: Chart) -> str:
    return _by_totals(
        set(chart.player),
        _("Player draws on {drawing} and stands on {standing}."),
        _("Player draws on {drawing}."),
        _("Player stands on {standing}."),
    )


def stood_rule(chart: Chart) -> str:
    return _by_totals(
        {row for row in TOTALS if chart.banker_draws(row, STOOD)},
        _("When Player stood, Banker draws on {drawing} and stands on {standing}."),
        _("When Player stood, Banker draws on {drawing}."),
        _("When Player stood, Banker stands on {standing}."),
    )


def row_rules(chart: Chart, totals: Iterable[int]) -> list[str]:
    """Word Banker's rows. Rows that are alike share a sentence."""
    return [row_rule(chart, *alike) for _cards, alike in groupby(totals, lambda total: chart.banker[total] - {STOOD})]


def row_rule(chart: Chart, *totals: int) -> str:
    against = chart.banker[totals[0]] - {STOOD}
    others = set(range(10)) - against
    if not others:
        said = _("Banker on {total} draws, whatever Player's third card is.")
    elif not against:
        said = _("Banker on {total} stands, whatever Player's third card is.")
    elif len(others) == 1:
        said = _("Banker on {total} stands if Player's third card is {others}. If not, Banker draws.")
    else:
        said = _("Banker on {total} draws if Player's third card is {cards}. If not, Banker stands.")
    return said.format(total=either(map(str, totals)), cards=either(spans(against)), others=either(spans(others)))


def result(hand: Shape) -> str:
    low, high = sorted((hand.player_total, hand.banker_total))
    said = _("A tie, {high} and {low}.") if hand.winner == "tie" else _("{side} wins, {high} over {low}.")
    return said.format(side=side_name(hand.winner), high=high, low=low)


def _merged(conditions: list[Condition]) -> list[Condition]:
    """Merge the conditions that differ only in the values of their last key, or in how many of some ranks they want."""
    groups: dict[tuple[tuple[Clause, ...], str, object], set[str]] = {}
    for *leading, last in (each.clauses for each in conditions if each.clauses):
        counted = last.rank_count._replace(counts=()) if last.key == "ranks" else None
        groups.setdefault((tuple(leading), last.key, counted), set()).update(last.values)
    return [Condition((*leading, Clause(key, tuple(sorted(values))))) for (leading, key, _of), values in groups.items()]


def odds(line: PayLine) -> str:
    if line.outcome is not Outcome.WIN:
        return outcome_name(line.outcome)
    won, staked = line.ratio
    return pgettext("odds", "{won} to {staked}").format(won=won, staked=staked)


def pays(rules: Ruleset, line: PayLine) -> str:
    if line.most:
        return _("{odds} (at most {amount})").format(odds=odds(line), amount=rules.notation.write(line.most))
    return odds(line)


def line_rule(rules: Ruleset, bet: Bet, line: PayLine) -> str:
    if line is OTHERWISE:
        wins = _merged([each.when for each in bet.lines if each.outcome is Outcome.WIN])
        loses = _("The {bet} bet loses.").format(bet=bet_name(bet))
        conditions = pgettext("between conditions, any of which wins", "; or when ").join(map(str, wins))
        only = _("It wins only when {condition}.").format(condition=conditions)
        return f"{loses} {only}" if 0 < len(wins) <= 3 else loses
    said = {
        Outcome.WIN: _("The {bet} bet pays {odds} when {condition}."),
        Outcome.PUSH: _("The {bet} bet is a push when {condition}."),
        Outcome.LOSE: _("The {bet} bet loses when {condition}."),
    }[line.outcome]
    return said.format(bet=bet_name(bet), odds=pays(rules, line), condition=line.when)


def pay_table(rules: Ruleset, bet: Bet) -> list[str]:
    """Word a bet's lines in their own order, since the first that fits decides."""
    charged = [commission_rule(rules)] if rules.commission_on(bet.id) else []
    names = [name for name in bet.known_as if name != bet.name]
    known = [_("The {bet} bet is also known as {names}.").format(bet=bet_name(bet), names=either(names))]
    return [line_rule(rules, bet, line) for line in bet.lines] + charged + (known if names else [])


def _rounded(rules: Ruleset, rounding: Rounding) -> str:
    if rounding.to == rules.notation.unit > 1 and rounding.direction is not Direction.NEAREST:
        up = rounding.direction is Direction.UP
        return _("rounded up to a whole amount") if up else _("rounded down to a whole amount")
    said = {
        Direction.NEAREST: _("rounded to the nearest {amount}"),
        Direction.UP: _("rounded up to a multiple of {amount}"),
        Direction.DOWN: _("rounded down to a multiple of {amount}"),
    }[rounding.direction]
    return said.format(amount=rules.notation.write(rounding.to))


def commission_rule(rules: Ruleset) -> str:
    charge = rules.commission
    if charge is None:
        return _("There is no commission at this table.")
    said = _("Commission on a Banker win is {rate}, {rounded}.")
    if charge.rounding == Rounding(Direction.DOWN, 1):
        said = _("Commission on a Banker win is {rate}.")
    marked = _("It is marked in the seat's box and collected later.")
    when = marked if charge.marked else _("It is taken from the payout.")
    return f"{said.format(rate=percent(charge.rate), rounded=_rounded(rules, charge.rounding))} {when}"


def rounding_rule(rules: Ruleset) -> str:
    if rules.payouts == Rounding(Direction.UP, 1):
        return _("Payouts are exact. A fraction of a cent goes to the patron.")
    return _("Payouts are {rounded}.").format(rounded=_rounded(rules, rules.payouts))


def pay_order(rules: Ruleset) -> str:
    if rules.pays_high_seat_first:
        return _("Pay from the highest seat number down, a seat's main bet first.")
    return _("Pay from seat 1 up, a seat's main bet first.")


def order_rule(rules: Ruleset) -> str:
    return " ".join([_("Take every losing bet first."), pay_order(rules), _("Leave a push where it is.")])


def how_it_is_dealt(rules: Ruleset) -> list[str]:
    """Word the shoe, and whatever else of the dealer's work is special to this table."""
    burn = _("Show a new shoe's first card, and burn that many more.")
    if rules.burn != BY_FIRST_CARD:
        burn = _("Cards burnt from a new shoe: {number}.").format(
            number=rules.decks if rules.burn == BY_DECKS else rules.burn
        )
    cut_card = _("The cut card is {cards} from the end. Hands after the one in which it comes out: {hands}.")
    said = [burn, cut_card.format(cards=rules.cut_card.from_end, hands=rules.cut_card.more_hands)]
    said += [_("There is no seat {seat}.").format(seat=4)] * rules.skips_seat_4
    said += [_("Cards are dealt face down. The largest bettor on each side turns them.")] * rules.squeeze
    return said + [_("The dealer enters each result on the scoreboard.")] * rules.enters_results


def sizing_in(rules: Ruleset, wager: Wager, settled: Settlement) -> list[Block]:
    """Say how to pay a bet without counting it, if it is one that can be sized into."""
    if settled.pays == wager.stake:
        return [Text(_("Size into the bet: match its stack, colour for colour."))]
    if settled.pays == wager.stake - settled.commission:
        said = _("You can size into the bet, and take {amount} off.")
        return [Text(said.format(amount=rules.notation.write(settled.commission)))]
    return []


def posted_limits(bets: Iterable[Bet], rules: Ruleset) -> list[str]:
    """Word the table's sign. Bets with the same limits share a line."""
    names: dict[tuple[int, int], list[str]] = {}
    for bet in bets:
        names.setdefault((bet.limits.least, bet.limits.most), []).append(bet_name(bet))
    said, figure = _("{bets}: {least} to {most}"), rules.notation.figure
    return [
        said.format(bets=listing(own), least=figure(least), most=figure(most)) for (least, most), own in names.items()
    ]


def in_the_head(rules: Ruleset, winnings: Fraction, rate: Fraction) -> list[Block]:
    """Work out commission by the method that the lesson teaches."""
    figure = rules.notation.figure
    if rate * 20 == 1:
        first, second, part = _("A tenth of {whole} is {part}"), _("Half of {part} is {result}"), winnings / 10
    else:
        first, second = _("A hundredth of {whole} is {part}"), _("{times} times {part} is {result}")
        part = winnings / 100
    blanks = {"whole": figure(winnings), "part": figure(part), "result": figure(winnings * rate)}
    return [Working(each.format(times=f"{float(rate * 100):g}", **blanks)) for each in (first, second)]


def commission_working(rules: Ruleset, wager: Wager, line: PayLine) -> list[Block]:
    charge, settled = rules.commission_on(wager.on), rules.settle_by(wager, line)
    if charge is None:
        return []
    working = in_the_head(rules, settled.winnings, charge.rate)
    if settled.winnings * charge.rate != settled.commission:
        working.append(Working(_("Rounded, that is {amount}").format(amount=rules.notation.figure(settled.commission))))
    return working


def payout_working(rules: Ruleset, wager: Wager, line: PayLine) -> list[Block]:
    """Work from the stake to what is handed over, with a line for each step that changes the figure."""
    if line.outcome is not Outcome.WIN:
        return []
    settled, figure = rules.settle_by(wager, line), rules.notation.figure
    left, at_odds = settled.winnings, _("{stake} at {odds} = {won}")
    blocks: list[Block] = []
    if line.odds != 1 or not settled.commission or line.caps(wager.stake):
        won = figure(wager.stake * line.odds)
        blocks.append(Working(at_odds.format(stake=figure(wager.stake), odds=odds(line), won=won)))
    if line.caps(wager.stake):
        blocks.append(Text(_("That is over the cap, so it wins {amount}.").format(amount=figure(left))))
    if settled.commission and rules.marks_commission:
        blocks.append(Text(_("Pay all {amount}. The commission goes in the seat's box.").format(amount=figure(left))))
    elif settled.commission:
        left -= settled.commission
        blocks += commission_working(rules, wager, line)
        taken_off = _("Take off that commission: {whole} - {commission} = {left}")
        whole, commission = figure(settled.winnings), figure(settled.commission)
        blocks.append(Working(taken_off.format(whole=whole, commission=commission, left=figure(left))))
    if settled.pays != rules.payouts(left):
        blocks.append(Text(_("It is not rounded up past the cap of {amount}.").format(amount=figure(line.most))))
    elif left != settled.pays:
        blocks.append(Working(f"{figure(left)}, {_rounded(rules, rules.payouts)} = {figure(settled.pays)}"))
    return blocks
