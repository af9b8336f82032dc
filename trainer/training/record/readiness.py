"""Whether a trainee is ready for an audition, and what to do about it today."""

from collections.abc import Sequence
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from trainer.training.record.daily import DaysWork
from trainer.training.record.progress import Unit
from trainer.training.results.attempts import Attempt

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
    work: DaysWork

    @property
    def days_left(self) -> int | None:
        return (self.day - self.today).days if self.day else None

    @property
    def lacks(self) -> list[Lack]:
        found = {Lack.UNITS: self.to_pass, Lack.WEAK_SKILLS: self.weak}
        return [
            *(lack for lack in found if found[lack]),
            *filter(None, [exam_lack(self.latest, self.today) if self.final else None]),
        ]


def exam_lack(latest: Attempt | None, today: date) -> Lack | None:
    """Say why the latest try at the course's last exam does not show readiness."""
    if latest is None:
        return Lack.EXAM_NOT_TAKEN
    if not latest.real_pass:
        return Lack.EXAM_NOT_PASSED
    return Lack.EXAM_TOO_OLD if (today - latest.day).days > FRESH_DAYS else None
