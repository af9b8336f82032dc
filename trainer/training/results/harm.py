"""The misses that cost money at a real table, wrong payouts and wrong cards, and a plan's caps on them."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from trainer.base.language import _
from trainer.game.rules import Ruleset
from trainer.questions.kinds import KINDS
from trainer.training.paper import Answer
from trainer.training.plan import Plan, Step


class Harm(StrEnum):
    PAYOUT = "payout"
    CARD = "card"


def harm_of(answer: Answer, rules: Ruleset) -> Harm | None:
    """Say what harm a marked answer did, if any. A late one counts as none given."""
    if answer.correct:
        return None
    question, reading = answer.question, "" if answer.late else answer.reading
    if KINDS[question.kind].is_wrong_payout(question, rules, reading):
        return Harm.PAYOUT
    return Harm.CARD if KINDS[question.kind].is_wrong_card(question, rules, reading) else None


def over_the_caps(capped: Plan | Step, harms: Sequence[Harm | None]) -> Iterator[str]:
    """Word each cap that these harms go past."""
    caps = (
        (Harm.PAYOUT, capped.most_wrong_payouts, _("Wrong payouts: {number}. The most allowed is {most}.")),
        (Harm.CARD, capped.most_wrong_cards, _("Wrong cards: {number}. The most allowed is {most}.")),
    )
    for harm, most, too_many in caps:
        if most is not None and harms.count(harm) > most:
            yield too_many.format(number=harms.count(harm), most=most)
