"""What can go wrong at a table, and the remedies among which a house chooses."""

from dataclasses import dataclass
from enum import StrEnum


class Trouble(StrEnum):
    LATE_BET = "late-bet"
    OVER_LIMIT = "over-limit"
    UNDER_LIMIT = "under-limit"
    CASH = "cash"
    EXTRA_CARD = "extra-card"
    EXPOSED_CARD = "exposed-card"
    WRONG_PATRON = "wrong-patron"
    OUT_OF_ORDER = "out-of-order"


OF_THE_SQUEEZE = (Trouble.WRONG_PATRON, Trouble.OUT_OF_ORDER)


class Remedy(StrEnum):
    CALL_FLOOR = "call-floor"
    RETURN_BET = "return-bet"
    LET_STAND = "let-stand"
    TO_MAXIMUM = "to-maximum"
    HONOUR_ONCE = "honour-once"
    CHANGE_CASH = "change-cash"
    BURN_CARD = "burn-card"
    VOID_HAND = "void-hand"
    GIVE_TO_BANKER = "give-to-banker"


REMEDIES = {
    Trouble.LATE_BET: (Remedy.CALL_FLOOR, Remedy.RETURN_BET, Remedy.LET_STAND, Remedy.VOID_HAND),
    Trouble.OVER_LIMIT: (Remedy.CALL_FLOOR, Remedy.RETURN_BET, Remedy.TO_MAXIMUM, Remedy.HONOUR_ONCE),
    Trouble.UNDER_LIMIT: (Remedy.CALL_FLOOR, Remedy.RETURN_BET, Remedy.HONOUR_ONCE),
    Trouble.CASH: (Remedy.CALL_FLOOR, Remedy.RETURN_BET, Remedy.CHANGE_CASH, Remedy.LET_STAND),
    Trouble.EXTRA_CARD: (Remedy.CALL_FLOOR, Remedy.BURN_CARD, Remedy.VOID_HAND, Remedy.GIVE_TO_BANKER),
    Trouble.EXPOSED_CARD: (Remedy.CALL_FLOOR, Remedy.LET_STAND, Remedy.BURN_CARD, Remedy.VOID_HAND),
    **dict.fromkeys(OF_THE_SQUEEZE, (Remedy.CALL_FLOOR, Remedy.LET_STAND, Remedy.VOID_HAND)),
}


@dataclass(frozen=True, slots=True)
class HouseRemedy:
    trouble: Trouble
    remedy: str
    """One of those for this trouble, or a sentence of the house's own."""


USUAL_REMEDIES = (
    HouseRemedy(Trouble.LATE_BET, Remedy.RETURN_BET.value),
    HouseRemedy(Trouble.OVER_LIMIT, Remedy.TO_MAXIMUM.value),
    HouseRemedy(Trouble.UNDER_LIMIT, Remedy.RETURN_BET.value),
    HouseRemedy(Trouble.CASH, Remedy.CHANGE_CASH.value),
    HouseRemedy(Trouble.EXTRA_CARD, Remedy.CALL_FLOOR.value),
    HouseRemedy(Trouble.EXPOSED_CARD, Remedy.LET_STAND.value),
)
"""What `remedies: usual` stands for. Fingerprints leave them out, since the tables that have them once had none.

A house's own remedies are stored sorted, so they never equal these.
"""

FLOOR_DECIDES = {
    Trouble.LATE_BET: Remedy.RETURN_BET,
    Trouble.OVER_LIMIT: Remedy.TO_MAXIMUM,
    Trouble.UNDER_LIMIT: Remedy.HONOUR_ONCE,
    Trouble.CASH: Remedy.CHANGE_CASH,
    Trouble.EXTRA_CARD: Remedy.BURN_CARD,
    Trouble.EXPOSED_CARD: Remedy.BURN_CARD,
    **dict.fromkeys(OF_THE_SQUEEZE, Remedy.LET_STAND),
}
"""How the hand goes on when the floor is called, or when the house's remedy is a sentence of its own."""


def applied(trouble: Trouble, remedy: str) -> Remedy:
    return Remedy(remedy) if remedy != Remedy.CALL_FLOOR and remedy in list(Remedy) else FLOOR_DECIDES[trouble]
