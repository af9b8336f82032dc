"""What a house allows with an exam: taking it alone, and taking it again."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import takewhile
from typing import NamedTuple

from trainer.training.results.attempts import Attempt


class ExamLimits(NamedTuple):
    """A limit of 0 is no limit."""

    sittings_only: bool = False
    most_tries: int = 0
    wait_days: int = 0


class Barred(NamedTuple):
    tries: int
    until: date | None
    """None if the tries are used up."""


def barred(limits: ExamLimits, attempts: Sequence[Attempt], today: date) -> Barred | None:
    """Apply the limits to one trainee's attempts at an exam, oldest first. A pass starts the count again."""
    real = [each for each in attempts if each.is_a_try]
    tries = list(takewhile(lambda each: not each.real_pass, reversed(real)))
    if limits.most_tries and len(tries) >= limits.most_tries:
        return Barred(len(tries), None)
    if tries and limits.wait_days and today < (until := tries[0].day + timedelta(days=limits.wait_days)):
        return Barred(len(tries), until)
    return None
