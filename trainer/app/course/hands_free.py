"""Hands-free practice: the cards come, the trainee calls aloud, and the call is then shown. Nothing is recorded."""

from random import Random, SystemRandom
from typing import NamedTuple

from trainer.game.rules import Ruleset
from trainer.questions import kinds
from trainer.questions.dealing.dealer import Dealer, Equipment
from trainer.questions.model.question import Question
from trainer.questions.model.scope import Topic

SECONDS_TO_CALL = (8, 5, 3)
"""The paces on offer, from the slowest."""


class Cue(NamedTuple):
    question: Question
    prompt: str
    call: str
    meaning: str


def shoe_of_cues(rules: Ruleset, seed: int | None = None) -> list[Cue]:
    """Deal a shoe, with a cue for each call in it."""
    equipment, questions = Equipment(), []
    dealer = Dealer(rules, Topic((kinds.CALL.name,)), SystemRandom() if seed is None else Random(seed), equipment)
    while not equipment.shoe_finished:
        questions += dealer.at_random().questions
    return [
        Cue(each, kinds.prompt_of(each, rules), kinds.CALL.call(each, rules), kinds.call_meaning(each, rules))
        for each in questions
    ]
