"""The usual mistakes. A kind says what answer each would give; the ids are stored in records."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from trainer.base.language import N_, _, pgettext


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
    BANKER_FIRST = "banker-first"
    WRONG_PATRON = "wrong-patron"
    SKIPPED_TOTAL = "skipped-total"
    PAIR_NOT_ENTERED = "pair-not-entered"
    MIXED_ROADS = "mixed-roads"
    AFTER_THE_TAIL = "after-the-tail"
    RED_FOR_BANKER = "red-for-banker"
    STAYED_BLUE = "stayed-blue"
    WRONG_LOOK_BACK = "wrong-look-back"


HABITS = {
    Mistake.KEPT_TENS: N_("not dropping the tens from a total"),
    Mistake.TEN_AS_TEN: N_("counting 10, J, Q or K as ten"),
    Mistake.ACE_AS_ELEVEN: N_("counting an ace as eleven"),
    Mistake.PAST_NATURAL: N_("giving a card when one side has 8 or 9"),
    Mistake.NEW_TOTAL: N_("going by Player's new total, not the third card"),
    Mistake.SIX_WHEN_STOOD: N_("drawing on Banker 6 when Player stood"),
    Mistake.THREE_AGAINST_EIGHT: N_("drawing on Banker 3 against an 8"),
    Mistake.TOOK_ON_TIE: N_("taking Player and Banker bets on a tie"),
    Mistake.FORGOT_COMMISSION: N_("forgetting the commission"),
    Mistake.TOOK_MARKED: N_("taking off commission that is marked"),
    Mistake.SWAPPED_COMMISSION: N_("mixing up the commission and the payout"),
    Mistake.ADDED_STAKE: N_("adding the stake to the payout"),
    Mistake.MISSED_HALF_PAY: N_("missing the half pay"),
    Mistake.MISSED_PUSH: N_("missing the push"),
    Mistake.UNLIKE_PAIR: N_("paying cards like J and Q as a pair"),
    Mistake.WRONG_END: N_("paying from the wrong end of the table"),
    Mistake.PAID_PUSH: N_("paying a push"),
    Mistake.MISSED_COLOUR: N_("leaving one colour out of a stack"),
    Mistake.MISSED_CAP: N_("paying more than the cap"),
    Mistake.MIXED_PAIR: N_("paying a red and a black card as a pair of one colour"),
    Mistake.CALL_ORDER: N_("calling the totals in the wrong order"),
    Mistake.DEALT_UNCLOSED: N_("dealing before closing the bets"),
    Mistake.TOOK_WINNER: N_("taking a winning bet"),
    Mistake.PAID_LOSER: N_("paying a losing bet"),
    Mistake.LEFT_LOSER: N_("leaving a losing bet on the table"),
    Mistake.SKIPPED_WINNER: N_("skipping a winning bet"),
    Mistake.MISSED_INCIDENT: N_("not seeing a problem at the table"),
    Mistake.BANKER_FIRST: N_("having Banker's cards turned before Player's"),
    Mistake.WRONG_PATRON: N_("not giving the cards to the largest bettor"),
    Mistake.SKIPPED_TOTAL: N_("not calling a side as it shows"),
    Mistake.PAIR_NOT_ENTERED: N_("leaving a pair off the scoreboard"),
    Mistake.MIXED_ROADS: N_("mixing up the bead plate and the big road"),
    Mistake.AFTER_THE_TAIL: N_("starting a streak after the end of a tail"),
    Mistake.RED_FOR_BANKER: N_("reading red as Banker on a derived road"),
    Mistake.STAYED_BLUE: N_("staying blue past the end of a streak"),
    Mistake.WRONG_LOOK_BACK: N_("looking back to the wrong streak"),
}
_CATCH_ALLS = (Mistake.NEW_TOTAL, Mistake.SWAPPED_COMMISSION, Mistake.ADDED_STAKE)


class Slip(NamedTuple):
    """The answer that a mistake gives to one question, and what to tell someone who gave it."""

    mistake: Mistake
    answer: str
    advice: str


def likeliest(slips: Sequence[Slip]) -> Slip:
    """Pick the likeliest slip. One about this very situation goes before one that could be made anywhere."""
    return min(slips, key=lambda slip: slip.mistake in _CATCH_ALLS)


def habit(mistakes: str) -> str:
    """Describe the mistakes whose ids an answer stores. Where several fit, it does not choose."""
    return pgettext("between two habits", ", or ").join(_(HABITS[Mistake(name)]) for name in mistakes.split())
