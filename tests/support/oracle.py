"""A dealer written from the rule book alone. It shares no code with the product, and answers its JSON questions."""

import re
from collections import Counter
from decimal import ROUND_CEILING, Decimal
from math import gcd

# Banker's total down; Player's third card 0 to 9, then "Player stood", across. From 58 Pa. Code § 631a.11.
STANDARD_CHART = [
    "DDDDDDDDDD D",
    "DDDDDDDDDD D",
    "DDDDDDDDDD D",
    "DDDDDDDDSD D",
    "SSDDDDDDSS D",
    "SSSSDDDDSS D",
    "SSSSSSDDSS S",
    "SSSSSSSSSS S",
]
SECOND_CHART = [
    "DDDDDDDDDD D",
    "DDDDDDDDDD D",
    "DDDDDDDDDD D",
    "DDDDDDDDSD D",
    "DDDDDDDDSS D",
    "SSSSDDDDSS D",
    "SSSSSSDDSS S",
    "SSSSSSSSSS S",
]
PLAYER_ROW = "DDDDDDSS"
RULESETS = ["standard", "banker-4-draws", "quarter-commission", "big-table", "no-commission", "seven-push", "side-bets"]
RULESETS += ["macau", "punto-banco", "squeeze"]
_MACAU = ("macau", "squeeze")
_NO_COMMISSION = ("no-commission", "seven-push", *_MACAU)
_NAMED_TIE_PAYS = [150, 210, 220, 200, 120, 110, 45, 45, 80, 80]
_MACAU_REMEDIES = {
    "late-bet": "return-bet",
    "over-limit": "to-maximum",
    "under-limit": "honour-once",
    "cash": "change-cash",
    "exposed-card": "let-stand",
}
INCIDENTS = ("late-bet", "over-limit", "under-limit", "cash", "extra-card", "exposed-card")
_SQUEEZE_REMEDIES = {"extra-card": "give-to-banker", "wrong-patron": "let-stand", "out-of-order": "let-stand"}
_MARGIN_PAYS = {9: 30, 8: 10, 7: 6, 6: 4, 5: 2, 4: 1}


def value(card):
    rank = card.rstrip("SHDC")
    return 1 if rank == "A" else 0 if rank in ("10", "J", "Q", "K") else int(rank)


def total(cards):
    return sum(map(value, cards)) % 10


def natural(cards):
    return total(cards[:2]) >= 8


def winner(player, banker):
    return "tie" if total(player) == total(banker) else "player" if total(player) > total(banker) else "banker"


def draws(side, player, banker, rules="standard"):
    if natural(player) or natural(banker):
        return False
    if side == "player":
        return PLAYER_ROW[total(player[:2])] == "D"
    row = (SECOND_CHART if rules == "banker-4-draws" else STANDARD_CHART)[total(banker[:2])]
    return (row[value(player[2])] if len(player) > 2 else row[-1]) == "D"


def odds(bet, player, banker, rules):
    """What one unit wins: 0 for a loss, or "push"."""
    won, hands = winner(player, banker), {"player": player, "banker": banker}
    side, _, sort = bet.partition("-")
    pairs = {name: held[0][:-1] == held[1][:-1] for name, held in hands.items()}
    if bet == "banker" and won == "banker":
        if rules == "seven-push" and total(banker) == 7 and len(banker) == 3:
            return "push"
        return Decimal("0.5") if rules in ("no-commission", *_MACAU) and total(banker) == 6 else 1
    if bet in hands:
        return "push" if won == "tie" else int(won == bet)
    if bet.startswith("tie-on-"):
        return _NAMED_TIE_PAYS[total(player)] if won == "tie" and bet == f"tie-on-{total(player)}" else 0
    if sort == "pair" and rules == "punto-banco" and pairs[side]:
        suits = {card[-1] for card in hands[side][:2]}
        return 25 if len(suits) == 1 else 12 if suits in ({"H", "D"}, {"S", "C"}) else 6
    if sort == "margin":
        if won == "tie" and natural(player) and natural(banker):
            return "push"
        margin = _MARGIN_PAYS.get(abs(total(player) - total(banker)), 0)
        return 0 if won != side else 1 if natural(hands[side]) else margin
    suited_pair = player[0] == player[1] or banker[0] == banker[1]
    return {
        "tie": 8 * (won == "tie"),
        "player-pair": 11 * pairs["player"],
        "banker-pair": 11 * pairs["banker"],
        "either-pair": 5 * any(pairs.values()),
        "twin-pair": 100
        if len({card[:-1] for card in player[:2] + banker[:2]}) == 1
        else [0, 4, 20][sum(pairs.values())],
        "perfect-pair": 25 * suited_pair,
        "lucky": Decimal("3.5") * (abs(total(player) - total(banker)) == 1 and not suited_pair),  # a made-up house's
        "small": Decimal("1.5") * (len(player + banker) == 4),
        "big": Decimal("0.54") * (len(player + banker) > 4),
        "banker-six": {2: 12, 3: 20}[len(banker)] * (won == "banker" and total(banker) == 6),
        "banker-seven": 40 * (won == "banker" and total(banker) == 7 and len(banker) == 3),
        "player-eight": 25 * (won == "player" and total(player) == 8 and len(player) == 3),
        "player-seven": {2: 6, 3: 15}[len(player)] * (won == "player" and total(player) == 7),
    }[bet]


def commission(stake, rules):
    if rules in _NO_COMMISSION:
        return Decimal(0)
    exact = Decimal(stake) / 20
    return (exact * 4).to_integral_value(ROUND_CEILING) / 4 if rules == "quarter-commission" else exact


def cap(bet, rate, rules):
    """The most that a bet wins at this rate."""
    if rules in _MACAU and (bet, rate) == ("banker-six", 20):
        return 1_500_000
    return 10_000 if bet.startswith("tie-on-") and rate > 100 else Decimal("Infinity")


def payout(bet, player, banker, rules):
    rate = odds(bet["on"], player, banker, rules)
    if rate in ("push", 0):
        return rate or "lose"
    taken = commission(bet["stake"], rules) if bet["on"] == "banker" and rules != "big-table" else 0
    winnings = min(Decimal(bet["stake"]) * rate, cap(bet["on"], rate, rules))
    if rules in _MACAU:
        winnings = Decimal(winnings).to_integral_value(ROUND_CEILING)
    return f"{winnings - taken:.2f}"


def act(question, rules):
    player, banker = question["player"], question["banker"]
    for side in ("player", "banker"):
        if len(question[side]) == 2 and draws(side, player, banker, rules):
            return f"card {side}"
    return {"tie": "tie"}.get(won := winner(player, banker), f"{won} wins")


def result_call(player, banker):
    low, high = sorted([total(player), total(banker)])
    return f"tie {high}" if low == high else f"{winner(player, banker)}-wins {high} {low}"


def call(question, rules):
    said = _whole_call(question, rules).split(", ")
    squeezed = rules == "squeeze" and "seats" in question
    return ", ".join(part for part in said if not (squeezed and "-total" in part))


def _whole_call(question, rules):
    player, banker = question["player"], question["banker"]
    does = {
        side: f"{side}-{'draws' if draws(side, player, banker, rules) else 'stands'}" for side in ("player", "banker")
    }
    if question["moment"] == "over":
        return result_call(player, banker)
    if len(player) == 3:
        return f"player-total {total(player)}, {does['banker']}"
    totals = f"player-total {total(player)}, banker-total {total(banker)}"
    if natural(player) or natural(banker):
        return f"{totals}, natural {max(total(player), total(banker))}"
    return (
        f"{totals}, player-draws" if does["player"] == "player-draws" else f"{totals}, player-stands, {does['banker']}"
    )


def trouble(question, rules):
    """What a dealer who looks over the table sees to be wrong, if anything."""
    player, banker, limits = question["player"], question["banker"], question.get("limits", {})
    bets = [bet for seat in question["seats"] for bet in seat["bets"]]
    stakes = [(Decimal(bet["stake"]), limits[bet["on"]]) for bet in bets if limits and question["moment"] == "betting"]
    squeeze = question.get("squeeze", {})
    if squeeze:
        return _squeeze_trouble(question, squeeze)
    signs = {
        "late-bet": "bet" in question and question["moment"] in ("closed", "dealing"),
        "over-limit": any(stake > Decimal(own["max"]) for stake, own in stakes),
        "under-limit": any(stake < Decimal(own["min"]) for stake, own in stakes),
        "cash": any("cash" in bet for bet in bets),
        "extra-card": any(
            len(question[side]) == 3 and not draws(side, player, banker, rules) for side in ("player", "banker")
        ),
        "exposed-card": "exposed" in question,
    }
    return next((name for name, seen in signs.items() if seen), None)


def largest_bettor(side, question):
    stakes = {
        seat["seat"]: Decimal(bet["stake"]) for seat in question["seats"] for bet in seat["bets"] if bet["on"] == side
    }
    return max(sorted(stakes), key=stakes.get, default=None)


def _squeeze_trouble(question, squeeze):
    if "settled" in question["prompt"]:
        return None
    if question["banker"] and not question["player"]:
        return "out-of-order"
    return (
        "wrong-patron" if "seat" in squeeze and squeeze["seat"] != largest_bettor(squeeze["side"], question) else None
    )


def _squeezing(question, squeeze):
    if squeeze["stage"] == "down":
        side = "player" if squeeze["face_down"]["player"] else "banker"
        return f"give {side} {seat}" if (seat := largest_bettor(side, question)) else f"turn {side}"
    side = squeeze["side"]
    return "cards back" if squeeze["stage"] == "held" else f"call {side}-total {total(question[side])}"


def entry(player, banker):
    pairs = [f"{side}-pair" for side, held in (("player", player), ("banker", banker)) if held[0][:-1] == held[1][:-1]]
    return " ".join([winner(player, banker), *pairs])


def remedy(question, rules):
    usual = _MACAU_REMEDIES | {"under-limit": "return-bet"} if rules in RULESETS else {}
    own = {"macau": _MACAU_REMEDIES, "squeeze": _MACAU_REMEDIES | _SQUEEZE_REMEDIES}
    return own.get(rules, usual).get(trouble(question, rules), "call-floor")


def move(question, rules):
    player, banker, moment = question["player"], question["banker"], question["moment"]
    if trouble(question, rules):
        return "problem"
    if "squeeze" in question:
        return _squeezing(question, question["squeeze"])
    if moment == "entered":
        return "next hand"
    if moment in ("betting", "closed"):
        return "close" if moment == "betting" else "deal"
    if moment == "dealing":
        return (
            act(question, rules) if act(question, rules).startswith("card") else f"call {result_call(player, banker)}"
        )
    if moment == "paid":
        return f"mark {question['seat']} {commission(question['bet']['stake'], rules):.2f}"
    bets = [
        (seat["seat"], bet, payout(bet, player, banker, rules)) for seat in question["seats"] for bet in seat["bets"]
    ]
    if losers := sorted({bet["on"] for _, bet, gets in bets if gets == "lose"}):
        return "take " + ", ".join(losers)
    last = f"enter {entry(player, banker)}" if rules == "squeeze" else "next hand"
    return next((f"pay {seat} {bet['on']} {gets}" for seat, bet, gets in bets if gets != "push"), last)


def derived_mark(results, back):
    """What the last win adds to a derived road, as dealers tell it: by the cells of a big road that has no tails."""
    columns = re.findall("B+|P+", re.sub("[^BP]", "", results))
    column, row = len(columns) - 1, len(columns[-1]) - 1
    if column < back + (row == 0):
        return "none"
    if row == 0:
        return "red" if len(columns[-2]) == len(columns[-2 - back]) else "blue"
    beside, above_that = (each < len(columns[column - back]) for each in (row, row - 1))
    return "red" if beside == above_that else "blue"


def road(question, rules):
    board = question["board"]
    results, coming = board["results"], board["coming"][:1].upper()
    if board["task"] == "check":
        beads = re.findall("[BPT][pb]*", results)[-4:]
        sides = [choice.translate(str.maketrans("♠♥♦♣", "SHDC")).split(" · ") for choice in question["choices"]]
        right = [entry(player.split()[1:], banker.split()[1:]).split() for player, banker in sides]
        written = [won[0].upper() + "".join(pair[0] for pair in pairs) for won, *pairs in right]
        return next(str(place) for place in range(1, 5) if beads[place - 1] != written[place - 1])
    if board["task"] != "where":
        backs = {"big-eye": [1], "small-road": [2], "cockroach": [3], "big-road": [1, 2, 3]}[board["road"]]
        return " ".join(derived_mark(results + coming, back) for back in backs)
    if board["road"] == "bead-plate":
        return f"{len(results) // 6 + 1}.{len(results) % 6 + 1}"
    columns = re.findall("B+|P+", results.replace("T", "") + coming)
    return "last" if coming == "T" else f"{len(columns) + max(0, len(columns[-1]) - 6)}.{min(len(columns[-1]), 6)}"


def worth(piles):
    return sum(pile["count"] * Decimal(pile["value"]) for pile in piles)


def fewest_chips(amount, rack):
    """By trying every amount up to this one."""
    values = [int(Decimal(chip) * 100) for chip in rack]
    unit, cents = gcd(*values), int(amount * 100)
    best = [()]
    for units in range(1, cents // unit + 1):
        ways = [(*best[units - value // unit], value) for value in values if value // unit <= units]
        best.append(min(ways, key=len))
    return " ".join(f"{number}x{Decimal(value) / 100:.2f}" for value, number in Counter(best[-1]).items())


def buy_in(question, rules):
    number, rest = divmod(worth(question["notes"]), Decimal(question["chip"]))
    return f"{number}x{question['chip']} {fewest_chips(rest, question['rack'])}".strip()


def change(question, rules):
    left, lowest = worth(question["stack"]) - commission(question["bet"]["stake"], rules), question["rack"][0]
    return f"{int(left / Decimal(lowest))}x{lowest}"


_UNPROMPTED_AND_CHIPS = {
    "act": act,
    "call": call,
    "move": move,
    "remedy": remedy,
    "road": road,
    "change": change,
    "buy-in": buy_in,
    "colour-up": lambda question, rules: fewest_chips(worth(question["stack"]), question["rack"]),
}


def answer(question, rules="standard"):
    """The right answer to anything but a quiz, as it would be typed."""
    kind, player, banker = question["kind"], question["player"], question["banker"]
    seats = question.get("seats", [])
    if kind == "total":
        return str(total(question[question["side"]]))
    if kind.endswith("-draws"):
        return "draw" if draws(question["side"], player, banker, rules) else "stand"
    if kind == "winner":
        return winner(player, banker)
    if kind == "payout":
        return payout(question["bet"], player, banker, rules)
    if kind == "commission":
        return f"{commission(question['bet']['stake'], rules):.2f}"
    if kind == "cut":  # all in the lowest chip: exact, if far from clean
        lowest = question["rack"][0]
        return f"{int(Decimal(payout(question['bet'], player, banker, rules)) / Decimal(lowest))}x{lowest}"
    if kind in _UNPROMPTED_AND_CHIPS:
        return _UNPROMPTED_AND_CHIPS[kind](question, rules)
    if kind in ("stack", "collect", "mixed-stack"):
        return f"{sum(pile['count'] * Decimal(pile['value']) for pile in question['stack']):.2f}"
    if kind == "take":
        losers = {bet["on"] for seat in seats for bet in seat["bets"] if odds(bet["on"], player, banker, rules) == 0}
        return " ".join(sorted(losers)) or "none"
    if kind == "next-seat":
        winning = (
            seat for seat in seats for bet in seat["bets"] if odds(bet["on"], player, banker, rules) not in ("push", 0)
        )
        return str(next(winning, {"seat": 0})["seat"])
    assert kind == "supervise", kind
    return (errors(question, rules) or ["none"])[0]


def errors(question, rules):
    """Everything that is wrong with a supervisor's hand."""
    player, banker = question["player"], question["banker"]
    right = {
        "player-draws": draws("player", player, banker, rules) == (len(player) == 3),
        "banker-draws": draws("banker", player, banker, rules) == (len(banker) == 3),
        "winner": question["called"] == winner(player, banker),
        "payout": question["called"] != winner(player, banker)  # then the bet follows the wrong call
        or question["paid"] == payout(question["bet"], player, banker, rules),
    }
    return [stage for stage in right if not right[stage]]


def wrong(question, rules="standard"):
    """An answer that can be read, and is wrong."""
    right = answer(question, rules)
    if question["kind"] == "road":
        task = question["board"]["task"]
        pairs = {
            "where": ["last", "1"],
            "colour": ["red", "blue"],
            "ask": ["red red red", "blue blue blue"],
            "check": "12",
        }
        return next(option for option in pairs[task] if option != right)
    options = {
        "total": ["0", "1"],
        "next-seat": ["0", "1"],
        "player-draws": ["draw", "stand"],
        "banker-draws": ["draw", "stand"],
        "winner": ["player", "banker"],
        "supervise": ["none", "winner"],
        "take": ["none", "1"],
        "act": ["tie", "card player"],
        "call": ["player-draws", "tie 0"],
        "move": ["problem", "next hand"],
        "remedy": ["call-floor" if right != "call-floor" else _other_than_the_floor(question)],
        **{kind: [f"999999999x{question.get('rack', [0])[0]}"] for kind in ("cut", "change", "buy-in", "colour-up")},
    }.get(question["kind"], ["987654.32"])
    return next(option for option in options if option != right)


def _other_than_the_floor(question):
    choices = zip(question["keys"], question["choices"], strict=True)
    return next(key for key, words in choices if "floor" not in words)


def cell_of(question):
    """The id of a drawing decision, or None for a 6 or 7 that faces a natural."""
    side, player, banker = question["side"], question["player"], question["banker"]
    own = total(question[side][:2])
    if natural(player) or natural(banker):
        return f"{side}-draws/natural" if own > 7 else f"{side}-draws/facing-natural" if own < 6 else None
    if side == "player":
        return f"player-draws/{own}"
    return f"banker-draws/{own}/{value(player[2]) if len(player) > 2 else 'stood'}"
