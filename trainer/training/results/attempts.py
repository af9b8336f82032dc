"""Exam attempts, and where they leave a trainee: with each exam, and as to being certified."""

from collections.abc import Iterable, Sequence
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from trainer.training.paper import Ending, Heading, Name, Verdict, is_real_pass, moment_of, ms_between
from trainer.training.plan import Validity
from trainer.training.results.editions import Edition, OwnExam

EXPIRING_DAYS = 30


class ExamStatus(StrEnum):
    """How an attempt, an exam or a person stands, from best to worst."""

    PASSED = "passed"
    EXPIRING = "expiring"
    EXPIRED = "expired"
    UNSUPERVISED = "unsupervised"
    """Passed with no examiner, where a class counts only supervised passes."""
    NEVER_TAKEN = "never-taken"
    ABANDONED = "abandoned"
    FAILED = "failed"
    REVOKED = "revoked"
    VOID = "void"
    RUNNING = "running"


IN_DATE = (ExamStatus.PASSED, ExamStatus.EXPIRING)


class Attempt(NamedTuple):
    heading: Heading
    ending: Ending | None
    number: int
    """Among this trainee's real attempts at the exam; 0 for a rehearsal."""
    edition: Edition
    title: str
    running: bool = False
    race: bool = False
    placement: bool = False
    certificate: bool = False
    valid_for: Validity | None = None
    taken_as: Name | None = None
    holder: Name | None = None
    """Whose it is now. Both names are None once the trainee has been deleted."""
    revoked: bool = False
    void_reason: str = ""
    today: date = date.min
    """The day on which `status` is judged. `app.course.standing` sets this, and the two fields after it."""
    needs_examiner: bool = False
    former_title: str = ""
    """The exam's title when it was taken, if that has been corrected since."""

    @property
    def status(self) -> ExamStatus:
        if self.running:
            return ExamStatus.RUNNING
        if self.revoked:
            return ExamStatus.VOID if self.void_reason else ExamStatus.REVOKED
        if self.verdict is not Verdict.PASSED:
            return ExamStatus.FAILED if self.was_finished else ExamStatus.ABANDONED
        if self.certified and self.needs_examiner and not self.supervised:
            return ExamStatus.UNSUPERVISED
        if self.expires is None or (self.expires - self.today).days > EXPIRING_DAYS:
            return ExamStatus.PASSED
        return ExamStatus.EXPIRED if self.expires < self.today else ExamStatus.EXPIRING

    @property
    def supervised(self) -> bool:
        return bool(self.heading.examiner)

    @property
    def is_a_try(self) -> bool:
        return self.number > 0 and not self.void_reason

    @property
    def is_settled(self) -> bool:
        """Whether it is a real try that is over."""
        return self.is_a_try and not self.running

    @property
    def has_certificate(self) -> bool:
        """Whether there is a certificate that has not run out."""
        return self.certified and not (self.expires and self.expires < self.today)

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


class ExamStanding(NamedTuple):
    exam: OwnExam
    attempt: Attempt | None
    """The best pass, or else the latest attempt."""

    @property
    def status(self) -> ExamStatus:
        return self.attempt.status if self.attempt else ExamStatus.NEVER_TAKEN

    @property
    def expires(self) -> date | None:
        return self.attempt.expires if self.attempt else None


class Requirement(NamedTuple):
    """What one class takes before it calls someone certified."""

    exams: Sequence[OwnExam]
    takes_all: bool
    """If not, a certificate for any one of them will do."""
    supervised_only: bool
    table_tests: Sequence[str] = ()


class Certification(NamedTuple):
    status: ExamStatus
    """That of the required exam in which the trainee stands worst."""
    expires: date | None
    """When the first required pass runs out. If some are missing, when the longest-lasting certificate does."""

    @property
    def holds(self) -> bool:
        return self.status in IN_DATE

    @property
    def is_complete(self) -> bool:
        """Whether every required pass is there, in date or not."""
        return self.holds or self.status is ExamStatus.EXPIRED


def standing_in(exam: OwnExam, attempts: Sequence[Attempt]) -> ExamStanding:
    real = [each for each in attempts if each.is_settled and exam.counts(each.edition)]
    return ExamStanding(exam, _best(real))


def certification(
    requirements: Sequence[Requirement], attempts: Sequence[Attempt], exams: Iterable[OwnExam]
) -> Certification:
    """Decide whether these attempts meet every one of the requirements. `exams` are all of the school's."""
    deciding = [each for requirement in requirements for each in _deciding(requirement, attempts)]
    worst = max((each.status if each else ExamStatus.NEVER_TAKEN for each in deciding), key=list(ExamStatus).index)
    if worst in (*IN_DATE, ExamStatus.EXPIRED):
        return Certification(worst, min((each.expires for each in deciding if each and each.expires), default=None))
    (longest,) = _deciding(Requirement(list(exams), takes_all=False, supervised_only=False), attempts)
    return Certification(worst, longest.expires if longest else None)


def with_table_tests(held: Certification, results: Iterable[bool | None]) -> Certification:
    """Lower a certification to the worst of the required table tests. None is one that has not been taken."""
    lacking = [ExamStatus.NEVER_TAKEN if passed is None else ExamStatus.FAILED for passed in results if not passed]
    return held._replace(status=max([held.status, *lacking], key=list(ExamStatus).index))


def _deciding(requirement: Requirement, attempts: Sequence[Attempt]) -> list[Attempt | None]:
    """Find the attempt that decides each exam that is required."""
    judged = [each._replace(needs_examiner=requirement.supervised_only) for each in attempts]
    standings = [standing_in(exam, judged) for exam in requirement.exams]
    if requirement.takes_all:
        return [each.attempt for each in standings]
    taken = [each.attempt for each in standings if each.attempt and (each.exam.certificate or each.attempt.certificate)]
    return [_best(sorted(taken, key=lambda each: moment_of(each.heading.started)))]


def _best(attempts: Sequence[Attempt]) -> Attempt | None:
    """Pick the pass that counts and lasts longest, or else the last attempt."""

    def merit(each: Attempt) -> tuple[bool, date, bool, date]:
        return each.status is not ExamStatus.UNSUPERVISED, each.expires or date.max, each.supervised, each.day

    passes = [each for each in attempts if each.real_pass]
    best, last = max(passes, key=merit, default=None), next(reversed(attempts), None)
    hides_revocation = best and last and best.status is ExamStatus.UNSUPERVISED and last.status is ExamStatus.REVOKED
    return last if hides_revocation else best or last


def personal_best(attempts: Iterable[Attempt], edition: Edition) -> Attempt | None:
    """Find the real pass of this very exam, without extra time, with the most right answers in the least time."""

    def merit(attempt: Attempt) -> tuple[int, int]:
        ending = attempt.ending
        return (ending.correct, -ms_between(attempt.heading.started, ending.at)) if ending else (0, 0)

    fair = (each for each in attempts if each.real_pass and not each.heading.extra_time)
    return max((each for each in fair if each.edition == edition), key=merit, default=None)
