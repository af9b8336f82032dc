"""Whether a trainee is ready for an audition, and what to do about it today."""

import math
from collections.abc import Sequence
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from trainer.training.attempts import Attempt
from trainer.training.progress import Unit

FRESH_DAYS = 7
"""A pass of the course's last exam shows readiness for this long."""


class Lack(StrEnum):
    UNITS = "units"
    WEAK_SKILLS = "weak-skills"
    EXAM_NOT_TAKEN = "exam-not-taken"
    EXAM_NOT_PASSED = "exam-not-passed"
    EXAM_TOO_OLD = "exam-too-old"


class Readiness(NamedTuple):
    day: date | None
    today: date
    to_pass: Sequence[Unit]
    """The course's units, apart from its last exam."""
    weak: int
    to_review: int
    final: Unit | None
    latest: Attempt | None
    """The latest real attempt at that exam."""

    @property
    def days_left(self) -> int | None:
        return (self.day - self.today).days if self.day else None

    @property
    def lacks(self) -> list[Lack]:
        found = {Lack.UNITS: self.to_pass, Lack.WEAK_SKILLS: self.weak}
        return [*(lack for lack in found if found[lack]), *filter(None, [self._exam_lack])]

    @property
    def todays_units(self) -> Sequence[Unit]:
        """Pick an even share of what is left. The day before the audition is kept for the last exam."""
        days = self.days_left
        share = 1 if days is None or days < 0 else math.ceil(len(self.to_pass) / max(1, days - 1))
        units = list(self.to_pass[:share])
        last_chance = days is not None and 0 <= days <= 1
        if self.final and self._exam_lack and (last_chance or not self.to_pass):
            units.append(self.final)
        return units

    @property
    def _exam_lack(self) -> Lack | None:
        if self.final is None:
            return None
        if self.latest is None:
            return Lack.EXAM_NOT_TAKEN
        if not self.latest.real_pass:
            return Lack.EXAM_NOT_PASSED
        return Lack.EXAM_TOO_OLD if (self.today - self.latest.day).days > FRESH_DAYS else None
