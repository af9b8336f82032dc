"""The audition date, today's work, and whether the trainee is ready."""

from flask import Blueprint, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.app.course import audition, days_work
from trainer.base.errors import TrainerError
from trainer.reports import readiness
from trainer.web import visitor
from trainer.web.errors import status_of

blueprint = Blueprint("audition", __name__)


@blueprint.get("/audition")
def outlook(error: str = "") -> ResponseReturnValue:
    ready = audition.readiness(visitor.school(), visitor.trainee(), guided=True)
    return render_template("audition.html", ready=ready, said=readiness, error=error)


@blueprint.post("/audition")
def change_plan() -> ResponseReturnValue:
    trainee = visitor.trainee()
    try:
        if "minutes" in request.form:
            days_work.set_minutes(visitor.school(), trainee, request.form["minutes"])
        else:
            audition.set_date(visitor.school(), trainee, request.form.get("date", ""))
    except TrainerError as error:
        status = status_of(error)
        return make_response(outlook(str(error)), status)
    return redirect(url_for(".outlook"), 303)
