"""The parts of a skill's id, in words."""

from trainer.base.language import N_, _, is_translating, translated
from trainer.game.conditions import Condition

PART_NAMES = {
    "otherwise": N_("a loss"),
    "same-value": N_("a false pair"),
    "mixed-pair": N_("mixed pair"),
    "capped": N_("over the cap"),
    "always": N_("always"),
    "hundreds": N_("stakes in hundreds"),
    "tens": N_("stakes in tens"),
    "fives": N_("stakes in fives"),
    "ones": N_("stakes in ones"),
    "four-cards": N_("four cards"),
    "five-cards": N_("five cards"),
    "six-cards": N_("six cards"),
    "winner/close": N_("close totals"),
    "natural": N_("natural"),
    "result": N_("the result"),
    "third-card": N_("Player's third card"),
    "player-draws": N_("Player draws"),
    "player-drew": N_("Player drew"),
    "player-stands": N_("Player stands"),
    "player-stood": N_("Player stood"),
    "player-wins": N_("Player wins"),
    "banker-wins": N_("Banker wins"),
    "call/tie": N_("a tie"),
    "1-colours": N_("1 colour"),
    "2-colours": N_("2 colours"),
    "3-colours": N_("3 colours"),
    "4-colours": N_("4 colours"),
    "5-high": N_("up to 5 chips"),
    "10-high": N_("up to 10 chips"),
    "15-high": N_("up to 15 chips"),
    "20-high": N_("up to 20 chips"),
    "box": N_("a seat's box"),
    "even": N_("one kind of chip"),
    "uneven": N_("with lower chips for the rest"),
    "move/close": N_("closing the bets"),
    "deal": N_("the first four cards"),
    "card": N_("third cards"),
    "call": N_("calling the result"),
    "take": N_("taking losers"),
    "pay": N_("paying"),
    "mark": N_("marking commission"),
    "next-hand": N_("the next hand"),
    "problem": N_("a problem"),
    "late-bet": N_("late bet"),
    "over-limit": N_("over the limit"),
    "under-limit": N_("under the limit"),
    "cash": N_("cash"),
    "extra-card": N_("extra card"),
    "exposed-card": N_("exposed card"),
    "wrong-patron": N_("wrong patron"),
    "out-of-order": N_("cards turned out of order"),
    "squeeze": N_("the squeeze"),
    "who-turns": N_("who turns the cards"),
    "cards-back": N_("taking the cards back"),
    "move/total": N_("calling a side's total"),
    "enter": N_("entering the result"),
    "move/pair": N_("with a pair"),
}
"""By the part, or by the kind and the part."""


def part_name(kind: str, part: str) -> str:
    if name := PART_NAMES.get(f"{kind}/{part}") or PART_NAMES.get(part):
        return _(name)
    if is_translating() and (condition := Condition.from_slug(part)):
        return str(condition)
    return id_in_words(part)


def id_in_words(part: str) -> str:
    return translated(part.replace("-", " ").replace("+", ", "))
