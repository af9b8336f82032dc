"""A question's skill, worked out from what is on the table by the oracle and the list of ids in docs/coach.md."""

import re
from decimal import Decimal

from tests.support import oracle


def skill_of(question, rules="standard"):
    """The id, for a question of any kind but a quiz."""
    kind = question["kind"]
    if kind.endswith("-draws"):
        return oracle.cell_of(question)
    return f"{kind}/{_SITUATIONS[kind](question, rules)}"


def _total(question, rules):
    values = [oracle.value(card) for card in question[question["side"]]]
    if len(values) == 3:
        return "three-cards"
    return "courts" if 0 in values else "past-ten" if sum(values) > 9 else "plain"


def _winner(question, rules):
    player, banker = question["player"], question["banker"]
    close = abs(oracle.total(player) - oracle.total(banker)) <= 1
    return "close" if close else f"{['four', 'five', 'six'][len(player + banker) - 4]}-cards"


def _stake(question, rules):
    stake = Decimal(question["bet"]["stake"])
    return "hundreds" if stake % 100 == 0 else "tens" if stake % 10 == 0 else "fives" if stake % 5 == 0 else "ones"


def _settling(question, rules):
    bet, player, banker = question["bet"]["on"], question["player"], question["banker"]
    odds = oracle.odds(bet, player, banker, rules)
    if odds == 0:
        watched = {"player-pair": [player], "banker-pair": [banker]}.get(bet, [player, banker])
        alike = any(oracle.value(one) == oracle.value(two) and one[:-1] != two[:-1] for one, two, *_ in watched)
        return f"{bet}/same-value" if alike and bet.endswith(("-pair", "lucky")) else f"{bet}/otherwise"
    if odds == "push":
        if oracle.winner(player, banker) == "banker":
            return f"{bet}/winner-banker+banker-total-7+banker-cards-3"
        return f"{bet}/winner-tie+natural-both" if bet.endswith("-margin") else f"{bet}/winner-tie"
    capped = Decimal(question["bet"]["stake"]) * odds > oracle.cap(bet, odds, rules)
    return "/".join(filter(None, [bet, _line(question, odds, rules), "capped" if capped else _stake(question, rules)]))


def _line(question, odds, rules):
    """Which of a bet's several ways of winning this is. Empty for its ordinary win."""
    bet = question["bet"]["on"]
    side, _, sort = bet.partition("-")
    if bet == "banker" and odds < 1:
        return "winner-banker+banker-total-6"
    if bet in ("banker-six", "player-seven"):
        return f"winner-{side}+{side}-total-{oracle.total(question[side])}+{side}-cards-{len(question[side])}"
    if bet == "twin-pair":
        return {100: "pair-twin", 20: "pair-both", 4: "pair-either"}[odds]
    if sort == "margin":
        margin = abs(oracle.total(question["player"]) - oracle.total(question["banker"]))
        return f"winner-{side}+natural-{side}" if oracle.natural(question[side]) else f"winner-{side}+margin-{margin}"
    if sort == "pair" and rules == "punto-banco":
        return {25: "suited-pair", 12: "coloured-pair", 6: "pair"}[odds] + f"-{side}"
    return ""


def _opening(question, rules, drawing, standing):
    player, banker = question["player"], question["banker"]
    if oracle.natural(player) or oracle.natural(banker):
        return "natural"
    return drawing if oracle.draws("player", player, banker, rules) else standing


def _act(question, rules):
    player, banker = question["player"], question["banker"]
    if len(banker) == 3:
        return "result"
    if len(player) == 3:
        return f"banker/{oracle.total(banker)}/{oracle.value(player[2])}"
    return _opening(question, rules, f"player/{oracle.total(player)}", f"banker/{oracle.total(banker)}/stood")


def _call(question, rules):
    if question["moment"] == "over":
        return oracle.result_call(question["player"], question["banker"]).split()[0]
    return "third-card" if len(question["player"]) == 3 else _opening(question, rules, "player-draws", "player-stands")


def _move(question, rules):
    verb = oracle.move(question, rules).split()[0]
    if "squeeze" in question and verb != "problem":
        return "squeeze/" + {"cards": "cards-back", "call": "total"}.get(verb, "who-turns")
    if verb == "enter":
        return "enter/pair" if "pair" in oracle.move(question, rules) else "enter/result"
    return {"next": "next-hand", "problem": f"problem/{oracle.trouble(question, rules)}"}.get(verb, verb)


def _result(question, rules):
    return f"winner-{oracle.winner(question['player'], question['banker'])}"


def _colours(question, rules):
    return f"{len({pile['value'] for pile in question['stack']})}-colours"


def _height(question, rules):
    chips = sum(pile["count"] for pile in question["stack"])
    return f"{chips + -chips % 5}-high"


def _buy_in(question, rules):
    return "uneven" if oracle.worth(question["notes"]) % Decimal(question["chip"]) else "even"


def _road(question, rules):
    board = question["board"]
    task, results, coming = board["task"], board["results"], board["coming"]
    runs = [len(run) for run in re.findall("B+|P+", re.sub("[^BP]", "", results + coming[:1].upper()))]
    if task == "check":
        wrong = int(oracle.road(question, rules))
        cards = question["choices"][wrong - 1].translate(str.maketrans("♠♥♦♣", "SHDC")).split(" · ")
        won, shown = oracle.winner(*(side.split()[1:] for side in cards)), re.findall("[BPT]", results)[wrong - 5]
        situation = "pair" if won[0].upper() == shown else "winner"
    elif task == "colour":
        back = ["big-eye", "small-road", "cockroach"].index(board["road"]) + 1
        mark = oracle.road(question, rules)
        going_on = mark != "none" and (
            "just-past" if mark == "blue" else "well-past" if runs[-1] > runs[-1 - back] else "alongside"
        )
        situation = "not-yet" if mark == "none" else "new-streak" if runs[-1] == 1 else going_on
    elif task == "ask":
        situation = coming
    elif board["road"] == "bead-plate":
        situation = "down" if len(results) % 6 else "next-column"
    elif runs[-1] == 1 and coming != "tie":
        situation = "after-tail" if runs[-2] > 6 else "other-side"
    else:
        situation = "tie" if coming == "tie" else "tail" if runs[-1] > 6 else "same-side"
    return f"{task}/{board['road']}/{situation}"


_SITUATIONS = {
    "road": _road,
    "total": _total,
    "winner": _winner,
    "payout": _settling,
    "commission": _settling,
    "cut": _settling,
    "stack": _colours,
    "take": _result,
    "next-seat": _result,
    "collect": lambda question, rules: "box" if question["seat"] and oracle.worth(question["stack"]) else "nothing",
    "supervise": lambda question, rules: _opening(question, rules, "player-drew", "player-stood"),
    "act": _act,
    "call": _call,
    "move": _move,
    "remedy": oracle.trouble,
    "mixed-stack": _height,
    "change": _stake,
    "buy-in": _buy_in,
    "colour-up": _colours,
}
