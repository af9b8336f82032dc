"""Free practice against the clock."""

from trainer.base.language import N_
from trainer.questions import kinds
from trainer.questions.model.question import MOST_SEATS
from trainer.questions.model.scope import Topic
from trainer.training.paper import Ending
from trainer.training.plan import Plan, Step

MINUTES = (1, 3, 5)
_CARDS = (kinds.TOTAL, kinds.PLAYER_DRAWS, kinds.BANKER_DRAWS, kinds.WINNER)
SUBJECTS = {
    "cards": (N_("Cards only"), Topic(tuple(kind.name for kind in _CARDS))),
    "payouts": (N_("Payouts only"), Topic((kinds.PAYOUT.name,))),
    "rounds": (N_("Whole rounds"), Topic(kinds.GROUPS["round"], seats=MOST_SEATS)),
}
PLANS = {
    f"{subject}-{minutes}": Plan(title, (Step("", topic, at_random=True),), time_limit_ms=minutes * 60_000)
    for subject, (title, topic) in SUBJECTS.items()
    for minutes in MINUTES
}
"""By the name that goes on record, such as `cards-3`."""


def points(ending: Ending) -> int:
    """Score a run: its right answers less its misses, so that guessing fast gains nothing."""
    return max(0, ending.correct - (ending.asked - ending.correct))
