"""The usual mistakes. A kind says what answer each would give; the ids are stored in records."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple


class Mistake(StrEnum):
    KEPT_TENS = "kept-tens"
    TEN_AS_TEN = "ten-as-ten"
    ACE_AS_ELEVEN = "ace-as-eleven"
    PAST_NATURAL = "past-natural"
    NEW_TOTAL = "new-total"
    SIX_WHEN_STOOD = "six-when-stood"
    THREE_AGAINST_EIGHT = "three-against-eight"
    TOOK_ON_TIE = "took-on-tie"
    FORGOT_COMMISSION = "forgot-commission"
    TOOK_MARKED = "took-marked"
    SWAPPED_COMMISSION = "swapped-commission"
    ADDED_STAKE = "added-stake"
    MISSED_HALF_PAY = "missed-half-pay"
    MISSED_PUSH = "missed-push"
    UNLIKE_PAIR = "unlike-pair"
    WRONG_END = "wrong-end"
    PAID_PUSH = "paid-push"
    MISSED_COLOUR = "missed-colour"
    MISSED_CAP = "missed-cap"
    MIXED_PAIR = "mixed-pair"
    CALL_ORDER = "call-order"
    DEALT_UNCLOSED = "dealt-unclosed"
    TOOK_WINNER = "took-winner"
    PAID_LOSER = "paid-loser"
    LEFT_LOSER = "left-loser"
    SKIPPED_WINNER = "skipped-winner"
    MISSED_INCIDENT = "missed-incident"


HABITS = {
    Mistake.KEPT_TENS: "not dropping the tens from a total",
    Mistake.TEN_AS_TEN: "counting 10, J, Q or K as ten",
    Mistake.ACE_AS_ELEVEN: "counting an ace as eleven",
    Mistake.PAST_NATURAL: "giving a card when one side has 8 or 9",
    Mistake.NEW_TOTAL: "going by Player's new total, not the third card",
    Mistake.SIX_WHEN_STOOD: "drawing on Banker 6 when Player stood",
    Mistake.THREE_AGAINST_EIGHT: "drawing on Banker 3 against an 8",
    Mistake.TOOK_ON_TIE: "taking Player and Banker bets on a tie",
    Mistake.FORGOT_COMMISSION: "forgetting the commission",
    Mistake.TOOK_MARKED: "taking off commission that is marked",
    Mistake.SWAPPED_COMMISSION: "mixing up the commission and the payout",
    Mistake.ADDED_STAKE: "adding the stake to the payout",
    Mistake.MISSED_HALF_PAY: "missing the half pay",
    Mistake.MISSED_PUSH: "missing the push",
    Mistake.UNLIKE_PAIR: "paying cards like J and Q as a pair",
    Mistake.WRONG_END: "paying from the wrong end of the table",
    Mistake.PAID_PUSH: "paying a push",
    Mistake.MISSED_COLOUR: "leaving one colour out of a stack",
    Mistake.MISSED_CAP: "paying more than the cap",
    Mistake.MIXED_PAIR: "paying a red and a black card as a pair of one colour",
    Mistake.CALL_ORDER: "calling the totals in the wrong order",
    Mistake.DEALT_UNCLOSED: "dealing before closing the bets",
    Mistake.TOOK_WINNER: "taking a winning bet",
    Mistake.PAID_LOSER: "paying a losing bet",
    Mistake.LEFT_LOSER: "leaving a losing bet on the table",
    Mistake.SKIPPED_WINNER: "skipping a winning bet",
    Mistake.MISSED_INCIDENT: "not seeing a problem at the table",
}
_CATCH_ALLS = (Mistake.NEW_TOTAL, Mistake.SWAPPED_COMMISSION, Mistake.ADDED_STAKE)


class Slip(NamedTuple):
    """The answer that a mistake gives to one question, and what to tell someone who gave it."""

    mistake: Mistake
    answer: str
    advice: str


def likeliest(slips: Sequence[Slip]) -> Slip:
    """One that is about this very situation goes before one that could be made anywhere."""
    return min(slips, key=lambda slip: slip.mistake in _CATCH_ALLS)


def habit(mistakes: str) -> str:
    """In words, from the ids as an answer stores them. Where several fit, it does not choose."""
    return ", or ".join(HABITS[Mistake(name)] for name in mistakes.split())
