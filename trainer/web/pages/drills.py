"""Starting a drill, its table, and its result."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.app import course, drills, papers, views
from trainer.app.refusals import ExamRunning
from trainer.app.stored_drills import Order
from trainer.web import visitor

blueprint = Blueprint("drills", __name__)


@blueprint.post("/drills")
def start() -> ResponseReturnValue:
    form = request.form
    order = Order(form.get("mode", ""), form.get("plan", ""), resume="resume" in form, sitting=form.get("sitting", ""))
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
        misses=papers.in_words(summary.misses, found.rules),
        lesson_for=drills.lessons_for_misses(school, found),
        note=drills.closing_note(school, found),
        next_unit=course.position(school, visitor.account().trainee).next,
    )
