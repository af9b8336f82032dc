"""What instructors put in a trainee's file: assignments, table tests and classroom hours."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from trainer.base.errors import TrainerError, require
from trainer.base.language import N_
from trainer.base.words import UNPRINTABLE
from trainer.training.paper import clean_name, moment_of
from trainer.training.record.progress import Unit

MOST_MINUTES = 24 * 60


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise TrainerError("An entry has a date that cannot be read.") from None


def _require_printable(*texts: str) -> None:
    require(not UNPRINTABLE.search(" ".join(texts)), "An entry holds a control character.")


@dataclass(frozen=True, slots=True)
class Assignment:
    name: str
    title: str
    is_exam: bool
    due: str
    reason: str = ""
    accepts_earlier: bool = False
    """Whether a pass from before it was given counts."""

    def __post_init__(self) -> None:
        _day(self.due)
        _require_printable(self.name, self.title, self.reason)

    @property
    def unit(self) -> Unit:
        return Unit(self.name, self.title, self.is_exam)


@dataclass(frozen=True, slots=True)
class Check:
    words: str
    is_met: bool


@dataclass(frozen=True, slots=True)
class TableTest:
    checklist: str
    title: str
    checks: tuple[Check, ...]
    passed: bool
    assessor: str
    job_title: str
    comments: str = ""

    def __post_init__(self) -> None:
        _require_printable(
            self.title, self.assessor, self.job_title, self.comments, *(each.words for each in self.checks)
        )


@dataclass(frozen=True, slots=True)
class Hours:
    day: str
    minutes: int
    topic: str

    def __post_init__(self) -> None:
        _day(self.day)
        clean_name(self.topic, N_("The topic"))
        require(0 < self.minutes <= MOST_MINUTES, "A day has at most 24 hours.")


@dataclass(frozen=True, slots=True)
class Entry:
    """It holds one of an assignment, a table test and hours."""

    id: str
    batch: str
    """Shared by the entries that one form made for several trainees."""
    at: str
    by: str
    assignment: Assignment | None = None
    table_test: TableTest | None = None
    hours: Hours | None = None
    withdrawn: bool = False
    first_given: str = ""
    """For an assignment whose date was moved, when the one that it replaces was given."""
    is_requirement: bool = False
    """Whether it only stands for what a class requires. A phone keeps such entries to show, and never exports them."""

    def __post_init__(self) -> None:
        moment_of(self.at)
        moment_of(self.counts_from)
        _require_printable(self.by)

    @property
    def day(self) -> date:
        return moment_of(self.at).date()

    @property
    def counts_from(self) -> str:
        return self.first_given or self.at

    @property
    def title(self) -> str:
        titled = self.assignment or self.table_test
        return titled.title if titled else self.hours.topic if self.hours else ""


def latest_tests(entries: Iterable[Entry]) -> dict[str, TableTest]:
    """Find the result that stands for each checklist. A later entry corrects an earlier."""
    return {each.table_test.checklist: each.table_test for each in entries if each.table_test}


class Status(StrEnum):
    OPEN = "open"
    OVERDUE = "overdue"
    DONE = "done"


class Owed(NamedTuple):
    """An assignment as it stands."""

    entry: Entry
    assignment: Assignment
    done_on: date | None
    today: date

    @property
    def due(self) -> date:
        return _day(self.assignment.due)

    @property
    def status(self) -> Status:
        return Status.DONE if self.done_on else Status.OVERDUE if self.due < self.today else Status.OPEN
