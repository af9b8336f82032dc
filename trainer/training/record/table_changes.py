"""What is different for a trainee who has moved to another table, or whose table has changed."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from trainer.game.rules import Ruleset
from trainer.questions.kinds import KINDS
from trainer.questions.model.question import Skill


def new_at_table(rules: Ruleset, earlier: Mapping[str, Sequence[Ruleset]]) -> set[Skill]:
    """Find the skills that fit none of the `earlier` rules, which are listed by kind of question."""
    new: set[Skill] = set()
    for kind, tables in earlier.items():
        new |= frozenset.intersection(*(_changed(kind, old, rules) for old in tables))
    return new


@lru_cache(maxsize=256)
def _changed(kind: str, old: Ruleset, new: Ruleset) -> frozenset[Skill]:
    return frozenset(KINDS[kind].changed(old, new))
