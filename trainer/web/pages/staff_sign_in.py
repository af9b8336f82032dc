"""An instructor's way in: setting up an account, and signing in."""

from flask import Blueprint, Response, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.app.access import instructors, passwords, setting_up
from trainer.base.errors import TrainerError
from trainer.web import guards, languages, visitor
from trainer.web.errors import status_of

blueprint = Blueprint("staff_sign_in", __name__, url_prefix="/instructors")


def sign_in_page(error: TrainerError, shown: bool = True, about: str = "password") -> ResponseReturnValue:
    needs_founder = instructors.needs_founder(visitor.school())
    return render_template(
        "console/sign_in.html", error=str(error) if shown else "", about=about, needs_founder=needs_founder
    ), status_of(error)


@blueprint.post("/sign-in")
def sign_in() -> ResponseReturnValue:
    name, password = request.form.get("name", ""), request.form.get("password", "")
    try:
        return let_in(
            instructors.sign_in(visitor.school(), name, password, guards.source(), guards.is_at_the_machine())
        )
    except TrainerError as error:
        return sign_in_page(error)


@blueprint.get("/set-up/<code>")
def set_up(code: str, error: TrainerError | None = None) -> ResponseReturnValue:
    try:
        wanted = setting_up.look_up(visitor.school(), code, guards.source())
    except TrainerError as refusal:
        return sign_in_page(refusal)
    page = render_template("console/set_up.html", wanted=wanted, shortest=passwords.SHORTEST, error=str(error or ""))
    return page, status_of(error) if error else 200


@blueprint.post("/set-up/<code>")
def finish_set_up(code: str) -> ResponseReturnValue:
    name, password, school_name = (request.form.get(field, "") for field in ("name", "password", "school"))
    try:
        return let_in(setting_up.set_up(visitor.school(), code, guards.source(), name, password, school_name))
    except TrainerError as error:
        return set_up(code, error)


def let_in(token: str, onward: str = "") -> Response:
    """The cookie goes when the browser is closed, since a classroom's computer is shared."""
    response = make_response(redirect(onward or url_for("console.classes.listing"), 303))
    guards.set_cookie(response, token, None, guards.STAFF_COOKIE)
    languages.hand_over(response, instructors.signed_in(visitor.school(), token, guards.source()))
    return response
