"""What is said, and what is offered, when a drill ends."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from trainer.app.course import course, credits, personal_bests, standing
from trainer.app.school import School
from trainer.base.dates import shown_date
from trainer.base.errors import TrainerError
from trainer.base.language import _, ngettext
from trainer.catalogue.remedies import remedies_for
from trainer.display.endings import LessonFor, no_lesson
from trainer.records.log import attempts
from trainer.records.school import classes
from trainer.training.drills.drill import Drill
from trainer.training.paper import Mode, Verdict
from trainer.training.record.progress import Unit
from trainer.training.results.attempts import Attempt, ExamStatus, personal_best
from trainer.training.results.editions import Edition


class FollowUp(NamedTuple):
    note: str
    lesson_for: LessonFor
    certificate: bool
    retry: bool
    """Whether there are misses to try again."""
    retake: bool
    next_unit: tuple[Unit, Path] | None
    attempt: Attempt | None
    """An exam, as it stands today."""


def follow_up(school: School, drill: Drill) -> FollowUp:
    summary, mode, attempt = drill.summary, drill.heading.mode, None
    assert summary, "the drill is over"
    with suppress(TrainerError):  # a fault in the course must not cost anyone their result
        attempt = standing.attempt_of(school, drill.trainee, drill.heading.id) if drill.is_exam else None
    fell_short = mode in (Mode.LESSON, Mode.EXAM) and summary.verdict not in (Verdict.PASSED, Verdict.SKIPPED)
    fell_short |= attempt is not None and attempt.status in (ExamStatus.REVOKED, ExamStatus.VOID, ExamStatus.EXPIRED)
    fell_short &= not (drill.is_exam and drill.plan.is_placement)
    is_unsupervised = attempt is not None and attempt.status is ExamStatus.UNSUPERVISED
    moves_on = mode in (Mode.LESSON, Mode.EXAM, Mode.RETRY) and not fell_short
    return FollowUp(
        note=_closing_note(school, drill) or _standing_note(attempt) or _credits_note(school, drill, attempt),
        lesson_for=lessons_for_misses(school, drill),
        certificate=summary.certified and not fell_short and not is_unsupervised,
        retry=bool(summary.misses),
        retake=fell_short or mode is Mode.LESSON or drill.is_speed_practice,
        next_unit=_next_unit(school, drill) if moves_on else None,
        attempt=attempt,
    )


def _credits_note(school: School, drill: Drill, attempt: Attempt | None) -> str:
    if attempt is None:
        return ""
    number = len(
        credits.credited_by(school, drill.trainee, [attempt]) & course.position(school, drill.trainee).credited
    )
    if not number:
        return _("No lesson is credited, so the course starts at the beginning.") if attempt.placement else ""
    said = ngettext(
        "{number} unit of the course is credited. Review will still ask about it.",
        "{number} units of the course are credited. Review will still ask about them.",
        number,
    )
    return said.format(number=number)


def _standing_note(attempt: Attempt | None) -> str:
    if attempt and attempt.void_reason:
        return _("It is void: {reason}").format(reason=attempt.void_reason)
    if attempt and attempt.status is ExamStatus.REVOKED:
        return _("An instructor has revoked this pass, so it no longer counts.")
    if attempt and attempt.status is ExamStatus.UNSUPERVISED:
        return _("Your class counts only a pass with an examiner.")
    return ""


def _next_unit(school: School, ended: Drill) -> tuple[Unit, Path] | None:
    with suppress(TrainerError):  # a fault in the course must not cost anyone their result
        position = course.position(school, ended.trainee)
        if position.next and position.next.name != ended.heading.plan.name:
            return position.next, position.units[position.next]
    return None


def lessons_for_misses(school: School, drill: Drill) -> LessonFor:
    """Make the lookup from a skill missed in an exam to the lesson that covers it."""
    if not drill.is_exam:
        return no_lesson
    group = classes.present_class(school.store, drill.trainee)
    return remedies_for(school.catalogue, drill.rules, group.course if group else "").lesson_for


def _closing_note(school: School, drill: Drill) -> str:
    if drill.heading.mode is Mode.REVIEW and not drill.state.hand:
        return _("Nothing is due or weak. Take a lesson, or deal some hands in free practice.")
    if drill.is_speed_practice:
        return personal_bests.note_on(school, drill)
    if not drill.plan.is_race:
        return ""
    best = personal_best(attempts.of_trainee(school.store, drill.trainee), Edition.of(drill.plan, drill.rules))
    if best is None or best.ending is None:
        return ""
    if best.heading.id == drill.heading.id:
        return _("A new personal best.")
    note = _("Your personal best is {right} right, on {day}.")
    return note.format(right=best.ending.correct, day=shown_date(best.day))
