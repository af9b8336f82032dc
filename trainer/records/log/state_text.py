"""A running drill's state as JSON, and back.

This is done for every answer, so it has a converter of its own, without the checks that `codec` makes on strangers'
files. The form is private, and may change with any release.
"""

import json
from collections.abc import Callable
from functools import cache, lru_cache, partial
from operator import eq
from typing import Any

from cattrs import Converter

from trainer.game.cards import DECK, Card
from trainer.game.codec import decode, encode
from trainer.questions.model.question import Question, Skill
from trainer.training.drills.coach import Tier, Waiting
from trainer.training.drills.exam import Exam
from trainer.training.drills.lesson import Lesson
from trainer.training.drills.policy import Policy
from trainer.training.drills.practice import FreePractice, Retry, Review
from trainer.training.drills.state import DrillState
from trainer.training.mastery import Evidence

STATE_VERSION = 1
"""Raise it when a stored state would mean something else. The drills of another version are ended, answers kept."""

_POLICIES: dict[str, type[Policy]] = {each.__name__: each for each in (Exam, FreePractice, Lesson, Retry, Review)}
_QUESTIONS_KEPT = 4096  # a hand's questions are read and written again with each of its answers


def write_state(policy: Policy, state: DrillState) -> str:
    parts = [STATE_VERSION, type(policy).__name__, policy, state]
    return json.dumps(parts, default=_converter().unstructure, separators=(",", ":"), check_circular=False)


def read_state(written: str) -> tuple[Policy, DrillState] | None:
    """Decode a state, or return None if this version cannot read it."""
    try:
        version, name, policy, state = json.loads(written)
        if version != STATE_VERSION:
            return None
        state = {name: value for name, value in state.items() if name not in ("overpaid", "underpaid")}  # format 2's
        return _converter().structure(policy, _POLICIES[name]), _converter().structure(state, DrillState)
    except Exception:  # cattrs lets through whatever data of the wrong shape provokes
        return None


def _waiting(written: list[Any], _: type) -> list[Waiting]:
    tiers = list(Tier)
    return [Waiting._make((Skill._make(skill), tiers[tier], *rest)) for skill, tier, *rest in written]


@cache
def _converter() -> Converter:
    converter = Converter(forbid_extra_keys=True, detailed_validation=False, omit_if_default=True)
    cards = {str(card): card for card in DECK}
    converter.register_unstructure_hook(Card, str)
    converter.register_structure_hook(Card, lambda name, _: cards[name])
    converter.register_unstructure_hook(Question, lru_cache(_QUESTIONS_KEPT)(encode))
    converter.register_structure_hook(Question, lru_cache(_QUESTIONS_KEPT)(decode))
    read_evidence = converter.get_structure_hook(Evidence)
    whole = len(Evidence._fields)  # format 2's lacks the last
    converter.register_structure_hook(Evidence, lambda values, kind: read_evidence([*values, None][:whole], kind))
    # The long lists are each done in one pass. JSON writes a named tuple as it is.
    long_lists: list[tuple[object, Callable[[Any], object], Callable[[Any, type], object]]] = [
        (list[Card], lambda held: [card.rank + card.suit for card in held], lambda names, _: [cards[n] for n in names]),
        (list[Skill], list, lambda skills, _: list(map(Skill._make, skills))),
        (list[Waiting], list, _waiting),
    ]
    for kind, write, read in long_lists:
        converter.register_unstructure_hook_func(partial(eq, kind), write)
        converter.register_structure_hook_func(partial(eq, kind), read)
    return converter
