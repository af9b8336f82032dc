"""How long a lesson or an exam takes, for a plan file that does not say."""

import math
from functools import lru_cache
from random import Random

from trainer.game.rules import Ruleset
from trainer.questions.dealing.dealer import Dealer
from trainer.questions.kinds import KINDS, UNPROMPTED
from trainer.training.plan import Plan, Step

_WORDS_A_MINUTE = 150
_HANDS_A_DECK = 10
_ASKED_UNTIL_MASTERED = 2  # times, for each skill
_SAMPLES = 4


@lru_cache(maxsize=256)
def estimate(plan: Plan, rules: Ruleset) -> int:
    """Estimate the minutes for someone who reads every page and is only just fluent."""
    reading = sum(len(step.teach.split()) for step in plan.steps) / _WORDS_A_MINUTE
    asking = [step for step in plan.steps if step.topic.ask and not step.left_empty_by(rules)]
    minutes = reading + sum(_seconds(step, rules) for step in asking) / 60
    return max(1, math.ceil(min(minutes, plan.time_limit_ms / 60_000 or minutes)))


def _seconds(step: Step, rules: Ruleset) -> float:
    dealer = Dealer(rules, step.topic, Random(0))
    sample = [question.kind for _ in range(_SAMPLES) for question in dealer.at_random().questions]
    # Most moves of a round are a tap, though its kind allows time for a payout.
    seconds = sum(KINDS[kind].seconds / (2 if kind in UNPROMPTED else 1) for kind in sample)
    if step.cover:
        return step.length_under(rules) * seconds / len(sample)
    hands = rules.decks * _HANDS_A_DECK if step.whole_shoe else step.hands
    return (hands or len(dealer.targets) * _ASKED_UNTIL_MASTERED) * seconds / _SAMPLES
