"""Which of a trainee's drills may be open together, in any front end."""

from trainer.app.refusals import ExamRunning
from trainer.app.school import School
from trainer.base.language import _
from trainer.records.log import papers, states
from trainer.training.paper import Mode, Paper, Trainee

MOST_KEPT = 30
"""Stored drill states for each trainee. An older drill is stopped, and is then only in the log, unless a lesson
goes on from it.
"""


def require_no_exam(school: School, trainee: Trainee, but: str = "") -> None:
    """Refuse while the trainee has an exam running, other than `but`."""
    exam = papers.running_exam(school.store, trainee)
    if exam and exam != but:
        stored = exam in [each.id for each in states.of_trainee(school.store, trainee)]
        raise ExamRunning(_("Your exam is still running. Finish it or leave it first."), exam if stored else None)


def close_older_drills(school: School, new: Paper) -> None:
    """Stop any stored drill of the same lesson. One in a terminal is stopped by `DrillLog`, at its next answer."""
    store = school.store
    stored_drills = states.of_trainee(store, new.trainee)
    for place, old in enumerate(stored_drills, 1):
        same_lesson = new.heading.mode is Mode.LESSON and old.plan == new.heading.plan.name
        if old.running and (same_lesson or place >= MOST_KEPT):
            stored = states.load(store, old.id, new.trainee.identity, school.clock)
            assert stored, "it was just listed"
            stored.drill.stop(after_ms=0)
            states.save(store, stored)
        is_bookmark = old.is_unfinished_lesson and all(each.plan != old.plan for each in stored_drills[: place - 1])
        if place >= MOST_KEPT and not is_bookmark:
            states.forget(store, old.id)
