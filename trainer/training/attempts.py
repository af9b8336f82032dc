"""Exam attempts, and where they leave a trainee: with each exam, and as to being certified."""

from collections.abc import Collection, Iterable, Sequence
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple

from trainer.training.editions import Edition, OwnExam
from trainer.training.paper import Ending, Heading, Name, Verdict, is_real_pass, moment_of, ms_between
from trainer.training.plan import Validity

EXPIRING_DAYS = 30


class Attempt(NamedTuple):
    heading: Heading
    ending: Ending | None
    number: int
    """Among this trainee's real attempts at the exam; 0 for a rehearsal."""
    edition: Edition
    title: str
    running: bool = False
    race: bool = False
    certificate: bool = False
    valid_for: Validity | None = None
    taken_as: Name | None = None
    holder: Name | None = None
    """Whose it is now. Both names are None once the trainee has been deleted."""
    revoked: bool = False

    @property
    def verdict(self) -> Verdict:
        return self.ending.verdict if self.ending else Verdict.ABANDONED

    @property
    def was_finished(self) -> bool:
        return self.verdict in (Verdict.PASSED, Verdict.FAILED)

    @property
    def day(self) -> date:
        return moment_of(self.heading.started).date()

    @property
    def real_pass(self) -> bool:
        return is_real_pass(self.heading, self.ending) and not self.revoked

    @property
    def certified(self) -> bool:
        return self.real_pass and self.certificate

    @property
    def expires(self) -> date | None:
        return self.valid_for.last_day(self.day) if self.valid_for and self.certified else None


class ExamStatus(StrEnum):
    PASSED = "passed"
    EXPIRING = "expiring"
    EXPIRED = "expired"
    FAILED = "failed"
    NEVER_TAKEN = "never-taken"


class ExamStanding(NamedTuple):
    exam: OwnExam
    status: ExamStatus
    attempt: Attempt | None
    """The pass that lasts longest, or else the latest attempt."""

    @property
    def expires(self) -> date | None:
        return self.attempt.expires if self.attempt else None


class Certification(NamedTuple):
    complete: bool
    """Whether every pass that it takes is there, in date or not."""
    expires: date | None
    """The day on which the first of them runs out. If some are missing, that of the certificate that lasts longest."""

    def has_expired(self, today: date) -> bool:
        return self.complete and self.expires is not None and self.expires < today

    def holds(self, today: date) -> bool:
        return self.complete and not self.has_expired(today)


def standing_in(exam: OwnExam, attempts: Sequence[Attempt], today: date) -> ExamStanding:
    real = [each for each in attempts if each.number and not each.running and exam.counts(each.edition)]
    best = _lasting_longest(each for each in real if each.real_pass)
    if best is None:
        return ExamStanding(exam, ExamStatus.FAILED if real else ExamStatus.NEVER_TAKEN, real[-1] if real else None)
    if best.expires is None or best.expires > today + timedelta(days=EXPIRING_DAYS):
        return ExamStanding(exam, ExamStatus.PASSED, best)
    return ExamStanding(exam, ExamStatus.EXPIRED if best.expires < today else ExamStatus.EXPIRING, best)


def certification(standings: Sequence[ExamStanding], required: Collection[str]) -> Certification:
    """Decide whether a trainee holds every required exam or, if none is required, any of the school's certificates."""
    held = {
        each.exam.name: each.attempt
        for each in standings
        if each.attempt and each.attempt.real_pass and (each.exam.certificate or each.attempt.certificate)
    }
    if required and held.keys() >= set(required):
        return Certification(True, min((day for name in required if (day := held[name].expires)), default=None))
    best = _lasting_longest(held.values())
    return Certification(best is not None and not required, best.expires if best else None)


def personal_best(attempts: Iterable[Attempt], edition: Edition) -> Attempt | None:
    """Find the real pass of this very exam, without extra time, with the most right answers in the least time."""

    def merit(attempt: Attempt) -> tuple[int, int]:
        ending = attempt.ending
        return (ending.correct, -ms_between(attempt.heading.started, ending.at)) if ending else (0, 0)

    fair = (each for each in attempts if each.real_pass and not each.heading.extra_time)
    return max((each for each in fair if each.edition == edition), key=merit, default=None)


def _lasting_longest(passes: Iterable[Attempt]) -> Attempt | None:
    return max(passes, key=lambda attempt: (attempt.expires or date.max, attempt.day), default=None)
