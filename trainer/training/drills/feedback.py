"""What a trainee is told after an answer."""

from typing import NamedTuple

from trainer.game.rules import Ruleset
from trainer.questions import kinds
from trainer.questions.model.blocks import Block
from trainer.questions.teaching.aids import another_way
from trainer.training.paper import Answer


class Feedback(NamedTuple):
    answer: Answer
    why: list[Block]
    call: str
    meaning: str
    """The call's translation, for someone who reads another language."""
    tip: str


def feedback_on(answer: Answer, rules: Ruleset, missed_before: bool) -> Feedback:
    question, kind = answer.question, kinds.KINDS[answer.question.kind]
    slips = [] if answer.correct else kinds.mark(question, rules, answer.reading).slips
    if missed_before:
        why = another_way(question, rules, answer.reading) + kinds.likely_cause(slips)
    else:
        why = kinds.explain(question, rules, slips)
    tip = kind.tip(question, rules, answer.reading) if answer.correct else ""
    return Feedback(answer, why, kind.call(question, rules), kinds.call_meaning(question, rules), tip)
