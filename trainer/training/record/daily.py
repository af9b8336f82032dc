"""A day's work: review first, and then a share of the course by minutes. It ticks off, and it ends."""

import math
from collections.abc import Collection, Sequence
from datetime import date
from typing import NamedTuple

from trainer.training.record.progress import Unit

USUAL_MINUTES, MOST_MINUTES = 10, 480
_SKILLS_A_MINUTE = 8


class Task(NamedTuple):
    unit: Unit | None
    """None for review."""
    minutes: int
    spent: int = 0
    """Minutes, today."""
    done: bool = False

    @property
    def left(self) -> int:
        return 0 if self.done else max(1, self.minutes - self.spent)


class DaysWork(NamedTuple):
    tasks: list[Task]
    minutes_a_day: int
    days_left: int | None
    """Until the audition, if its date is set and has not passed."""
    streak: int

    @property
    def to_do(self) -> list[Task]:
        return [task for task in self.tasks if not task.done]

    @property
    def minutes(self) -> int:
        return sum(task.left for task in self.tasks)


def review_task(due: int, reviewed_today: int) -> list[Task]:
    """`due` leaves out what has been asked today, so that today's lessons do not bring review back."""
    minutes = math.ceil((due + reviewed_today) / _SKILLS_A_MINUTE)
    return [Task(None, minutes, minutes - math.ceil(due / _SKILLS_A_MINUTE), done=not due)] if minutes else []


def even_share(units: Sequence[Task], days_left: int) -> int:
    """Share the minutes among the days to an audition. The day before it is kept for the last exam."""
    return math.ceil(sum(task.minutes for task in units) / max(1, days_left - 1))


def fitted(units: Sequence[Task], minutes: int) -> list[Task]:
    """Take units in order until they fill the minutes, and at least one. A long lesson is spread over days.

    Someone who has spent that time and not passed has done their day's work all the same.
    """
    chosen: list[Task] = []
    for task in units:
        if chosen and not task.done and sum(each.minutes for each in chosen) + task.minutes / 2 > minutes:
            break
        spell = max(minutes, USUAL_MINUTES)
        is_long = task.unit is not None and not task.unit.is_exam and task.minutes > 2 * spell
        chosen.append(task._replace(minutes=spell, done=task.done or task.spent >= spell) if is_long else task)
    if sum(task.spent for task in chosen) >= max(minutes, sum(task.minutes for task in chosen)):
        return [task._replace(done=True) for task in chosen if task.spent or task.done]
    return chosen


def streak(days: Collection[int], today: date) -> int:
    """Count the days practised in a row, up to today or yesterday."""
    last = today.toordinal() - (today.toordinal() not in days)
    return next(number for number in range(len(days) + 1) if last - number not in days)
