"""The audition date, today's work, and whether the trainee is ready."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.app.course import audition
from trainer.reports import readiness
from trainer.web import visitor

blueprint = Blueprint("audition", __name__)


@blueprint.get("/audition")
def outlook() -> ResponseReturnValue:
    return render_template(
        "audition.html", ready=audition.readiness(visitor.school(), visitor.trainee(), guided=True), said=readiness
    )


@blueprint.post("/audition")
def set_date() -> ResponseReturnValue:
    audition.set_date(visitor.school(), visitor.trainee(), request.form.get("date", ""))
    return redirect(url_for(".outlook"), 303)
