"""What has gone wrong for a trainee, in words for their instructor."""

from contextlib import suppress

from trainer.app.school import School
from trainer.base.dates import shown_date
from trainer.base.errors import StoreError
from trainer.base.language import _, current_language, translated
from trainer.records.log import attempts, figures, papers
from trainer.reports.progress import Progress
from trainer.training.paper import Verdict
from trainer.training.results.attempts import Attempt, ExamStatus
from trainer.training.results.marking import mark_exam

_STUCK_AFTER = 2


def of_trainee(school: School, progress: Progress) -> list[str]:
    """Describe each exam last failed, unless an earlier pass has time to run, and a lesson failed over and over."""
    held = {each.exam.name for each in progress.exams if each.status is ExamStatus.PASSED}
    latest = {
        each.heading.plan.name: each for each in progress.record.attempts if each.is_settled and not each.placement
    }
    found = []
    for name, each in latest.items():
        if each.status is ExamStatus.ABANDONED and name not in held:
            left = _("abandoned “{exam}” on {day}")
            found.append(left.format(exam=translated(each.title), day=shown_date(each.day)))
        elif each.status is ExamStatus.FAILED and name not in held:
            failed = _("did not pass “{exam}” on {day} ({reason})")
            reason = " ".join(why_failed(school, each)).rstrip(".。")
            found.append(failed.format(exam=translated(each.title), day=shown_date(each.day), reason=reason))
    unit = progress.next_unit
    if unit and (times := figures.times_failed(school.store, progress.record.trainee, unit.name)) >= _STUCK_AFTER:
        stuck = _("has not passed the lesson “{lesson}” in {number} tries")
        found.append(stuck.format(lesson=translated(unit.title), number=times))
    return found


def why_failed(school: School, attempt: Attempt) -> list[str]:
    """Explain why a finished attempt failed. For another language than English, its paper is marked once more."""
    store, drill = school.store, attempt.heading.id
    if attempt.verdict is Verdict.PASSED:
        return []
    if reasons := attempts.failure_reasons(store, drill, current_language()):
        return reasons
    reasons = mark_exam(papers.read_paper(store, drill)).why_failed
    if reasons and attempt.was_finished:
        with suppress(StoreError):  # read-only records can still be reported on
            attempts.keep_failure_reasons(store, drill, current_language(), reasons)
    return reasons
