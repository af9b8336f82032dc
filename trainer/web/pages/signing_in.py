"""Joining, signing in, passwords and signing out."""

from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from flask import Blueprint, Response, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.app.access import accounts, passwords, providers
from trainer.app.access.accounts import SignedIn
from trainer.app.course import course
from trainer.app.play.stored_drills import StartRequest, StoredDrills
from trainer.app.refusals import NotSignedIn, TooManyTries
from trainer.base.errors import TrainerError
from trainer.training.paper import Trainee
from trainer.web import guards, languages, visitor
from trainer.web.errors import status_of

blueprint = Blueprint("signing_in", __name__)


class _Present(NamedTuple):
    """Who is signed in on this device already."""

    trainee: Trainee
    can_come_back: bool


@blueprint.get("/welcome")
def welcome() -> ResponseReturnValue:
    return render_template("welcome.html", about="", error="", present=_signed_in_already())


def welcome_again(error: TrainerError, about: str = "") -> ResponseReturnValue:
    """Show the welcome page with a refusal, which may be `about` one of its fields."""
    status = status_of(error)
    return render_template("welcome.html", about=about, error=str(error), present=_signed_in_already()), status


@blueprint.post("/join")
def enter_code() -> ResponseReturnValue:
    return invitation(request.form.get("code", ""))


@blueprint.get("/join/<code>")
def invitation(code: str, error: TrainerError | None = None) -> ResponseReturnValue:
    """Only looks: a chat program that previews a link must not use it up."""
    present = _signed_in_already()
    try:
        invited = accounts.look_up(visitor.school(), code, guards.source())
    except TrainerError as refusal:
        return welcome_again(refusal, "code")
    if invited.is_for_staff:
        return redirect(url_for("staff_sign_in.set_up", code=code), 303)
    if not (present or providers.are_passwords_on(visitor.school())):
        return redirect(url_for(".welcome"), 303)
    page = render_template("join.html", code=code, invited=invited, present=present, error=str(error or ""))
    return page, status_of(error) if error else 200


@blueprint.post("/join/<code>")
def join(code: str) -> ResponseReturnValue:
    school, form = visitor.school(), request.form
    try:
        account = accounts.join(school, code, form.get("name", ""), form.get("id", ""), guards.source(), _lasts())
    except TrainerError as error:
        return invitation(code, error)
    if not account.by_link:
        onward = url_for("course.dealt_before") if "dealt-before" in form else _first_lesson(account)
        return let_in(account, onward, _is_shared())
    # The link may have been spent in a chat app's own browser. A password lets them into any other.
    is_covered = accounts.can_come_back(school, account.trainee) or guards.site().is_private
    return let_in(account, url_for("course.home") if is_covered else url_for(".password", welcome=""), _is_shared())


@blueprint.post("/classes/<code>")
def join_class(code: str) -> ResponseReturnValue:
    accounts.join_class(visitor.school(), visitor.account().trainee, code, guards.source())
    return redirect(url_for("course.home"), 303)


@blueprint.post("/sign-in")
def sign_in() -> ResponseReturnValue:
    who, password = request.form.get("who", ""), request.form.get("password", "")
    try:
        account = accounts.sign_in(visitor.school(), who, password, guards.source(), _lasts())
    except TrainerError as error:
        return welcome_again(error, "password")
    return let_in(account, url_for("course.home"), _is_shared())


@blueprint.get("/password")
def password(error: TrainerError | None = None) -> ResponseReturnValue:
    needs_old = accounts.needs_old_password(visitor.school(), visitor.account())
    page = render_template(
        "password.html",
        trainee=visitor.trainee(),
        needs_old=needs_old,
        shortest=passwords.SHORTEST,
        error=str(error or ""),
    )
    return page, status_of(error) if error else 200


@blueprint.post("/password")
def set_password() -> ResponseReturnValue:
    account = visitor.account()
    try:
        accounts.set_password(visitor.school(), account, request.form.get("new", ""), request.form.get("old", ""))
    except TrainerError as error:
        return password(error)
    return redirect(url_for("records.account", saved="password"), 303)


@blueprint.get("/last-sign-out")
def confirm_sign_out() -> ResponseReturnValue:
    """For someone who has no password to come back with."""
    return render_template("sign_out.html", trainee=visitor.trainee())


@blueprint.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    accounts.sign_out(visitor.school(), visitor.token())
    response = make_response(redirect(url_for(".welcome"), 303))
    guards.clear_cookie(response)
    return response


def _signed_in_already() -> _Present | None:
    with suppress(NotSignedIn, TooManyTries):
        trainee = visitor.account().trainee
        return _Present(trainee, accounts.can_come_back(visitor.school(), trainee))
    return None


def _is_shared() -> bool:
    return "shared" in request.form


def _lasts() -> timedelta:
    return accounts.SHARED_DEVICE if _is_shared() else accounts.OWN_DEVICE


def _first_lesson(account: SignedIn) -> str:
    school = visitor.school()
    with suppress(
        TrainerError
    ):  # they have joined, so they must get their cookie; the home page will say what is wrong
        unit = course.position(school, account.trainee).next
        if unit and not unit.is_exam:
            started = StoredDrills(school, account.trainee, in_browser=True).start(StartRequest("practice", unit.name))
            return url_for("drills.drill", drill_id=started.drill)
    return url_for("course.home")


def let_in(account: SignedIn, onward: str, is_shared: bool) -> Response:
    response = make_response(redirect(onward, 303))
    guards.set_cookie(response, account.token, None if is_shared else accounts.OWN_DEVICE)
    languages.hand_over(response, account.trainee)
    return response
