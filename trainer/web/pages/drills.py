"""Starting a drill, its table, and its result."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.app.course import papers, tables
from trainer.app.course.follow_up import follow_up
from trainer.app.play import views
from trainer.app.play.stored_drills import StartRequest
from trainer.app.refusals import ExamRunning, SittingOpened
from trainer.web import visitor

blueprint = Blueprint("drills", __name__)


@blueprint.post("/drills")
def start() -> ResponseReturnValue:
    form = request.form
    order = StartRequest(
        form.get("mode", ""), form.get("plan", ""), resume="resume" in form, sitting=form.get("sitting")
    )
    try:
        started = visitor.drills().start(order).drill
    except SittingOpened:
        return redirect(url_for("course.exam", name=order.plan, changed=""), 303)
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
        player_right = tables.player_right(visitor.school(), found.trainee)
        return render_template("table.html", drill=found, table=views.table(found.rules), player_right=player_right)
    if not (summary.tally.asked or summary.complete or found.is_exam):
        return redirect(url_for("course.home"), 303)
    misses, after = papers.in_words(summary.misses, found.rules), follow_up(visitor.school(), found)
    return render_template("result.html", drill=found, summary=summary, misses=misses, after=after)
