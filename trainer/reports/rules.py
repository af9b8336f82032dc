"""A ruleset, its odds and one played hand, for the terminal and for programs."""

from collections.abc import Sequence
from fractions import Fraction

from trainer.codec import rules_fingerprint
from trainer.display import chips
from trainer.display.blocks import block_lines
from trainer.display.phrases import rules_name
from trainer.display.text import Cell, Line, heading, line, table
from trainer.game.bets import OTHERWISE, Bet, Outcome, PayLine, Wager
from trainer.game.cards import Cards, faces
from trainer.game.chart import TOTALS, third_name
from trainer.game.hand import Hand
from trainer.game.money import decimal
from trainer.game.odds import Odds
from trainer.game.rules import Ruleset
from trainer.questions import kinds, wording
from trainer.questions.blocks import Block, Rows, Text
from trainer.questions.payout import naming
from trainer.questions.remedy import house_remedies
from trainer.words import count, percent, series

WIDTH = 79


def limits_in_words(bet: Bet, rules: Ruleset) -> str:
    write, limits = rules.notation.write, bet.limits
    return f"{write(limits.least)} to {write(limits.most)} in steps of {write(limits.step)}"


def rules_lines(rules: Ruleset) -> list[Line]:
    chart: list[Block] = [
        Text(f"Natural: {wording.GLOSSARY['Natural']} {wording.player_rule(rules.chart)}"),
        Rows(tuple(TOTALS)),
    ]
    lines = [
        line(
            ("heading", rules_name(rules)),
            f"   {count(rules.decks, 'deck')}   fingerprint {rules_fingerprint(rules)[:16]}",
        )
    ]
    lines += [[], *block_lines(chart, rules, WIDTH)]
    for bet in rules.bets:
        lines += [[], line(("heading", bet.name), ("dim", f" ({bet.id})"), f"   {limits_in_words(bet, rules)}")]
        lines += [line(f"  {wording.pays(rules, each):<10} when {each.when}") for each in bet.lines]
    said = [wording.commission_rule(rules), wording.rounding_rule(rules), wording.order_rule(rules)]
    said += house_remedies(rules) if rules.remedies else []
    calls = [words for moment, words in rules.calls.items() if moment != "numbers"]
    rack = chips.in_line(tuple((1, value) for value in rules.rack.values), rules)
    return [*lines, [], *map(line, said), line("Chips: ", rack), [], line("Calls: " + " / ".join(calls))]


def rules_json(rules: Ruleset) -> dict[str, object]:
    def line_json(row: PayLine) -> dict[str, object]:
        said = {"when": {each.key: each.values for each in row.when.clauses}, "pays": row.pays}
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
    }


def _capped(rules: Ruleset) -> list[Bet]:
    return [bet for bet in rules.bets if any(each.most for each in bet.lines)]


def odds_lines(rules: Ruleset, odds: Odds) -> list[Line]:
    def share(ways: int) -> str:
        return f"{float(Fraction(ways, odds.total)):.4%}"

    winners: list[list[Cell]] = [["Winner", "Ways", "Chance"]]
    winners += [[winner.title(), f"{ways:,}", share(ways)] for winner, ways in odds.ways.items()]
    bets: list[list[Cell]] = [["Bet", "Pays", "Ways", "Chance", "House edge"]]
    for bet in rules.bets:
        decided = [(each, ways) for each, ways in odds.lines[bet.id].items() if each is not OTHERWISE]
        decided.sort(key=lambda pair: pair[0].outcome is not Outcome.WIN)
        for place, (each, ways) in enumerate(decided or [(OTHERWISE, odds.total)]):
            edge = f"{float(odds.edge[bet.id]):.4%}"
            bets.append([bet.name * (place == 0), each.pays, f"{ways:,}", share(ways), edge * (place == 0)])
    notes = []
    if capped := _capped(rules):
        names = series(bet.name for bet in capped)
        notes.append(line(f"For {names} it is the uncapped edge. On a stake that reaches the cap, it is higher."))
    return [
        line(("heading", rules_name(rules)), f"   {count(rules.decks, 'deck')}"),
        line(f"Exact counts over all {odds.total:,} ordered runs of six cards."),
        *[[], *table(winners, "<>>"), [], *table(bets, "<<>>>", widest=22), []],
        line("The edge is the house's share of each stake, after commission, before rounding."),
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
        action = f"{kind.side.title()} {f'draws {faces(third)}' if third else 'stands'}."
        blocks.append(Text(" ".join([*(each.words for each in why), *[action] * (shape.natural == "none")])))
    lines = [
        line(("player", " PLAYER "), f" {faces(hand.player):<12} total {shape.player_total}"),
        line(("banker", " BANKER "), f" {faces(hand.banker):<12} total {shape.banker_total}"),
        [],
        *block_lines(dict.fromkeys(blocks), rules, WIDTH),
        line(("heading", wording.result(shape))),
        *[line(f"Not used: {faces(unused)}")] * bool(unused),
    ]
    for wager in wagers:
        settled, write = rules.settle(wager, shape), rules.notation.write
        got = {Outcome.WIN: f"Pay {write(settled.pays)}.", Outcome.PUSH: "Push.", Outcome.LOSE: "Take it."}[
            settled.outcome
        ]
        marked = f" Mark {write(settled.commission)}." if rules.marks_commission and settled.commission else ""
        why = [Text(wording.line_rule(rules, rules.bet(wager.on), settled.line))]
        lines += heading(f"{naming(wager, rules, 0)} {got}{marked}")
        lines += block_lines([*why, *wording.payout_working(rules, wager, settled.line)], rules, WIDTH)
    return [*lines, [], line(("dim", f"Rules: {rules_name(rules)}"))]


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
