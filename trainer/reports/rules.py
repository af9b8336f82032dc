"""A ruleset, its odds and one played hand, for the terminal and for programs."""

from collections.abc import Sequence
from fractions import Fraction

from trainer.base.language import _, ngettext
from trainer.base.words import percent, series
from trainer.display import chips, phrases
from trainer.display.blocks import block_lines
from trainer.display.phrases import rules_name
from trainer.display.text import Cell, Line, heading, length, line, pad, table
from trainer.game import roads
from trainer.game.bets import OTHERWISE, Bet, Outcome, PayLine, Wager
from trainer.game.cards import Cards, faces, total
from trainer.game.chart import TOTALS, third_name
from trainer.game.codec import rules_fingerprint
from trainer.game.hand import Hand
from trainer.game.money import decimal
from trainer.game.odds import Odds
from trainer.game.rules import BLANK, Ruleset
from trainer.game.shapes import Side
from trainer.questions import kinds, wording
from trainer.questions.forms.call_form import GAP
from trainer.questions.forms.meanings import in_readers_words
from trainer.questions.kinds.payout import naming
from trainer.questions.kinds.remedy import house_remedies
from trainer.questions.model.blocks import Block, Rows, Text
from trainer.questions.model.names import bet_name, side_name

WIDTH = 79


def limits_in_words(bet: Bet, rules: Ruleset) -> str:
    write, limits = rules.notation.write, bet.limits
    said = _("{least} to {most} in steps of {step}")
    return said.format(least=write(limits.least), most=write(limits.most), step=write(limits.step))


def _decks(rules: Ruleset) -> str:
    return ngettext("{number} deck", "{number} decks", rules.decks).format(number=rules.decks)


def rules_lines(rules: Ruleset) -> list[Line]:
    natural = Text(_("Natural") + f": {_(wording.NATURAL_MEANS)} {wording.player_rule(rules.chart)}")
    chart: list[Block] = [natural, Rows(tuple(TOTALS))]
    digest = _("fingerprint {digest}").format(digest=rules_fingerprint(rules)[:16])
    lines = [line(("heading", rules_name(rules)), f"   {_decks(rules)}   ", digest)]
    lines += [[], *block_lines(chart, rules, WIDTH)]
    for bet in rules.bets:
        lines += [[], line(("heading", bet_name(bet)), ("dim", f" ({bet.id})"), f"   {limits_in_words(bet, rules)}")]
        lines += [_pay_line(each, rules) for each in bet.lines]
    said = [wording.commission_rule(rules), wording.rounding_rule(rules), wording.order_rule(rules)]
    said += wording.how_it_is_dealt(rules)
    said += house_remedies(rules) if rules.remedies else []
    reworded = in_readers_words(rules)
    meanings = {moment: f" ({BLANK.sub(GAP, words)})" for moment, words in reworded.calls.items()} if reworded else {}
    calls = [words + meanings.get(moment, "") for moment, words in rules.calls.items() if moment != "numbers"]
    rack = chips.in_line(tuple((1, value) for value in rules.rack.values), rules)
    return [*lines, [], *map(line, said), line(_("Chips:"), " ", rack), [], line(_("Calls:"), " ", " / ".join(calls))]


def _pay_line(row: PayLine, rules: Ruleset) -> Line:
    pays = wording.pays(rules, row)
    return line("  ", pad(pays, max(10, length(pays))), " ", _("when {condition}").format(condition=row.when))


def rules_json(rules: Ruleset) -> dict[str, object]:
    def line_json(row: PayLine) -> dict[str, object]:
        when: dict[str, object] = {each.key: each.values for each in row.when.clauses}
        if counted := [each.rank_count for each in row.when.clauses if each.key == "ranks"]:
            when["ranks"] = [{"of": each.of, "in": each.place, "count": each.counts} for each in counted]
        said = {"when": when, "pays": row.pays}
        return {**said, "max_payout": decimal(row.most)} if row.most else {**said}

    def bet_json(bet: Bet) -> dict[str, object]:
        stakes = {"min": decimal(bet.limits.least), "max": decimal(bet.limits.most), "step": decimal(bet.limits.step)}
        return {"name": bet.name, "stakes": stakes, "lines": list(map(line_json, bet.lines))}

    charge = rules.commission
    return {
        "title": rules.title,
        "fingerprint": rules_fingerprint(rules),
        "decks": rules.decks,
        "currency": rules.notation.currency,
        "decimals": rules.notation.decimals,
        "standard_chart": rules.usual_chart,
        "player_draws": sorted(rules.chart.player),
        "banker_draws": {str(total): list(map(third_name, sorted(rules.chart.banker[total]))) for total in TOTALS},
        "bets": {bet.id: bet_json(bet) for bet in rules.bets},
        "commission": charge
        and {
            "rate": percent(charge.rate),
            "round": charge.rounding.direction,
            "to": decimal(charge.rounding.to),
            "collect": "marked" if charge.marked else "each-hand",
        },
        "payouts": {"round": rules.payouts.direction, "to": decimal(rules.payouts.to)},
        "chips": {decimal(chip.value): chip.colour for chip in rules.rack.chips},
        "burn": rules.burn,
        "cut_card": {"from_end": rules.cut_card.from_end, "more_hands": rules.cut_card.more_hands},
        "squeeze": rules.squeeze,
    }


def _capped(rules: Ruleset) -> list[Bet]:
    return [bet for bet in rules.bets if any(each.most for each in bet.lines)]


def odds_lines(rules: Ruleset, odds: Odds) -> list[Line]:
    def share(ways: int) -> str:
        return f"{float(Fraction(ways, odds.total)):.4%}"

    winners: list[list[Cell]] = [[_("Winner"), _("Ways"), _("Chance")]]
    winners += [[side_name(winner), f"{ways:,}", share(ways)] for winner, ways in odds.ways.items()]
    bets: list[list[Cell]] = [[_("Bet"), _("Pays"), _("Ways"), _("Chance"), _("House edge")]]
    for bet in rules.bets:
        decided = [(each, ways) for each, ways in odds.lines[bet.id].items() if each is not OTHERWISE]
        decided.sort(key=lambda pair: pair[0].outcome is not Outcome.WIN)
        for place, (each, ways) in enumerate(decided or [(OTHERWISE, odds.total)]):
            edge = f"{float(odds.edge[bet.id]):.4%}"
            figures = [wording.odds(each), f"{ways:,}", share(ways)]
            bets.append(["", *figures, ""] if place else [bet_name(bet), *figures, edge])
    notes = []
    if capped := _capped(rules):
        uncapped = _("For {bets} it is the uncapped edge. On a stake that reaches the cap, it is higher.")
        notes.append(line(uncapped.format(bets=series(map(bet_name, capped)))))
    return [
        line(("heading", rules_name(rules)), f"   {_decks(rules)}"),
        line(_("Exact counts over all {number:,} ordered runs of six cards.").format(number=odds.total)),
        *[[], *table(winners, "<>>"), [], *table(bets, "<<>>>", widest=22), []],
        line(_("The edge is the house's share of each stake, after commission, before rounding.")),
        *notes,
    ]


def odds_json(rules: Ruleset, odds: Odds) -> dict[str, object]:
    return {
        "decks": rules.decks,
        "total": odds.total,
        "ways": odds.ways,
        "edge": {bet: float(edge * 100) for bet, edge in odds.edge.items()},
        "uncapped": [bet.id for bet in _capped(rules)],
        "lines": {
            bet: [
                {"when": "otherwise" if each is OTHERWISE else str(each.when), "pays": each.pays, "ways": ways}
                for each, ways in lines.items()
            ]
            for bet, lines in odds.lines.items()
        },
    }


def hand_lines(hand: Hand, unused: Cards, wagers: Sequence[Wager], rules: Ruleset) -> list[Line]:
    shape = hand.shape
    blocks: list[Block] = []
    for kind in (kinds.PLAYER_DRAWS, kinds.BANKER_DRAWS):
        why = [block for block in kind.explain(kind.ask(hand), rules) if isinstance(block, Text)]
        third = hand.held(kind.side)[2:]
        said = [each.words for each in why]
        if shape.natural == "none":
            action = _("{side} draws {card}.") if third else _("{side} stands.")
            said.append(action.format(side=side_name(kind.side), card=faces(third)))
        blocks.append(Text(" ".join(said)))
    lines = [
        *(_side_line(side, hand) for side in Side),
        [],
        *block_lines(dict.fromkeys(blocks), rules, WIDTH),
        line(("heading", wording.result(shape))),
        *([line(_("Not used: {cards}").format(cards=faces(unused)))] if unused else []),
    ]
    for wager in wagers:
        settled, write = rules.settle(wager, shape), rules.notation.write
        does = {Outcome.WIN: _("Pay {amount}."), Outcome.PUSH: _("Push."), Outcome.LOSE: _("Take it.")}
        got = does[settled.outcome].format(amount=write(settled.pays))
        if rules.marks_commission and settled.commission:
            got += " " + _("Mark {amount}.").format(amount=write(settled.commission))
        why = [Text(wording.line_rule(rules, rules.bet(wager.on), settled.line))]
        lines += heading(f"{naming(wager, rules, 0)} {got}")
        lines += block_lines([*why, *wording.payout_working(rules, wager, settled.line)], rules, WIDTH)
    return [*lines, [], line(("dim", phrases.under_rules(rules)))]


def _side_line(side: Side, hand: Hand) -> Line:
    held = hand.held(side)
    return line((side.value, f" {side_name(side).upper()} "), f" {faces(held):<12} ", _("total"), f" {total(held)}")


def hand_json(hand: Hand, unused: Cards, wagers: Sequence[Wager], rules: Ruleset) -> dict[str, object]:
    shape = hand.shape

    def bet_json(wager: Wager) -> dict[str, object]:
        settled = rules.settle(wager, shape)
        amounts = {"stake": wager.stake, "pays": settled.pays, "commission": settled.commission}
        return {"on": wager.on, "result": settled.outcome} | {name: decimal(cents) for name, cents in amounts.items()}

    return {
        "player": list(map(str, hand.player)),
        "banker": list(map(str, hand.banker)),
        "player_total": shape.player_total,
        "banker_total": shape.banker_total,
        "winner": shape.winner,
        "natural": shape.natural != "none",
        "unused": list(map(str, unused)),
        "bets": list(map(bet_json, wagers)),
    }


def roads_json(results: str) -> dict[str, object]:
    return {
        "big_road": [{"column": mark.column, "row": mark.row, "ties": mark.ties} for mark in roads.big_road(results)],
        **{road.replace("-", "_"): roads.colours(results, road) for road in roads.LOOKS_BACK},
        "ask": {side: roads.ask(results, side) for side in reversed(Side)},
    }
