"""What a drill's wrong answers would have cost the house and the patrons."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from trainer.game.rules import Ruleset
from trainer.questions.kinds import KINDS
from trainer.training.paper import Answer

MOST_LISTED = 12


class Loss(NamedTuple):
    hand: int
    seat: int
    bet: str
    """Empty for money that is no bet's: commission in a box, or an exchange of chips."""
    kind: str
    cents: int
    """What the house lost or, below zero, the patron."""


class Mispaid(NamedTuple):
    over: int = 0
    under: int = 0
    number: int = 0
    latest: tuple[Loss, ...] = ()


def mispaid(misses: Iterable[Answer], rules: Ruleset) -> Mispaid:
    """Add up the cents. A bet counts once in its hand, by the first mistake that was made with it."""
    over, under, number, latest = Mispaid()
    for _hand, answers in groupby(misses, lambda answer: answer.hand):
        losses: dict[tuple[str, int], Loss] = {}
        for answer in answers:
            question = answer.question
            costs = KINDS[question.kind].overpaid(question, rules, answer.reading) if answer.reading else {}
            for (bet, seat), cents in costs.items():
                if cents:
                    losses.setdefault((bet, seat), Loss(answer.hand, seat, bet, question.kind, cents))
        over += sum(loss.cents for loss in losses.values() if loss.cents > 0)
        under -= sum(loss.cents for loss in losses.values() if loss.cents < 0)
        number, latest = number + len(losses), (*latest, *losses.values())[-MOST_LISTED:]
    return Mispaid(over, under, number, latest)
