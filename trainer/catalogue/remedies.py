"""Which lesson of the course covers a skill."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from trainer.base.errors import TrainerError
from trainer.catalogue.catalogue import Catalogue
from trainer.game.rules import Ruleset
from trainer.questions.kinds import targets_of
from trainer.questions.model.scope import Scope
from trainer.training.record.progress import Unit


class _Step(NamedTuple):
    unit: Unit
    kinds: int
    skills: set[str]


class Remedies:
    def __init__(self, catalogue: Catalogue, course: str, rules: Ruleset) -> None:
        self._catalogue, self._course, self._rules = catalogue, course, rules
        self._steps: dict[str, list[_Step]] = {}

    def lesson_for(self, skill: str) -> Unit | None:
        """The one with the narrowest step that deals it."""
        kind = skill.partition("/")[0]
        if kind not in self._steps:
            self._steps[kind] = self._steps_asking(kind)
        dealing = (step for step in self._steps[kind] if skill in step.skills)
        narrowest = min(dealing, key=lambda step: (step.kinds, len(step.skills)), default=None)
        return narrowest.unit if narrowest else None

    def _steps_asking(self, kind: str) -> list[_Step]:
        catalogue, found = self._catalogue, []
        table = catalogue.standard._replace(rules=self._rules)
        with suppress(TrainerError):  # a fault in the course must not cost anyone their result
            for unit, path in catalogue.course_named(self._course).units.items():
                steps = () if unit.is_exam else catalogue.unchecked_plan(path, table).plan.steps
                for topic in (step.topic for step in steps if kind in step.topic.ask):
                    scope = Scope(self._rules, replace(topic, ask=(kind,)))
                    found.append(_Step(unit, len(topic.ask), {target.skill.id for target in targets_of(scope)}))
        return found


@lru_cache(maxsize=16)
def remedies_for(catalogue: Catalogue, rules: Ruleset, course: str = "") -> Remedies:
    return Remedies(catalogue, course, rules)
