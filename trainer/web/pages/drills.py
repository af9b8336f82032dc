"""Starting a drill, its table, and its result."""

from typing import NamedTuple

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.app import course, drills, views
from trainer.app.refusals import ExamRunning
from trainer.app.stored_drills import Order
from trainer.display.blocks import answer_in_words, scene_in_words
from trainer.questions.blocks import as_words
from trainer.questions.question import Question
from trainer.training.drill import Drill
from trainer.training.marking import explanation
from trainer.training.progress import Unit
from trainer.training.summary import Summary
from trainer.web import visitor

blueprint = Blueprint("drills", __name__)


class _Miss(NamedTuple):
    question: Question
    scene: list[str]
    """What was on the table besides the cards."""
    given: str
    right: str
    why: str
    lesson: Unit | None


@blueprint.post("/drills")
def start() -> ResponseReturnValue:
    form = request.form
    order = Order(
        form.get("mode", ""), form.get("plan", ""), resume="resume" in form, examiner=form.get("examiner", "")
    )
    try:
        started = visitor.drills().start(order).drill
    except ExamRunning as exam:  # most often a second tap on the button that started it
        if exam.drill is None:
            raise
        started = exam.drill
    return redirect(url_for(".drill", drill_id=started), 303)


@blueprint.get("/drills/<drill_id>")
def drill(drill_id: str) -> ResponseReturnValue:
    found = visitor.drills().drill(drill_id)
    summary = found.summary
    if summary is None:
        return render_template("table.html", drill=found, table=views.table(found.rules))
    if not (summary.tally.asked or summary.complete or found.is_exam):
        return redirect(url_for("course.home"), 303)
    school = visitor.school()
    return render_template(
        "result.html",
        drill=found,
        summary=summary,
        misses=_misses(found, summary),
        note=drills.closing_note(school, found),
        next_unit=course.position(school, visitor.account().trainee).next,
    )


def _misses(ended: Drill, summary: Summary) -> list[_Miss]:
    rules, lesson_for = ended.rules, drills.lessons_for_misses(visitor.school(), ended)
    misses = []
    for answer in summary.misses:
        question, scene = answer.question, scene_in_words(answer.question, rules)
        given, right = answer_in_words(answer, rules)
        why = as_words(explanation(answer, rules))
        misses.append(
            _Miss(question, scene[1:] if question.player else scene, given, right, why, lesson_for(answer.skill))
        )
    return misses
