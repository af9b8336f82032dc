"""The phone app's own routes: naming its owner, loading a file, and its side of an exchange with a school."""

from dataclasses import dataclass

from flask import Blueprint, Response, current_app, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.app import languages
from trainer.app.access.accounts import SignedIn
from trainer.app.people import people
from trainer.app.phone import device, exchange
from trainer.app.phone.packs import Pack
from trainer.app.transfer import handing_in
from trainer.base.errors import TrainerError
from trainer.base.language import current_language, switch_to
from trainer.web import guards, visitor
from trainer.web.errors import status_of
from trainer.web.pages import records

blueprint = Blueprint("signing_in", __name__)  # the name by which a visitor who is not known is sent to `welcome`
_ONWARD = ("course.dealt_before", "records.account")


@dataclass
class OnPhone:
    built_in: Pack | None
    """None if the app is a school's, which sends its own."""
    refusal: str | None = None
    """Why the last exchange was refused, by either side, if it was."""

    @property
    def at_school(self) -> bool:
        return self.built_in is None


@blueprint.before_app_request
def _know_the_owner() -> None:
    """Whoever holds the phone is its owner, and needs no password."""
    school = visitor.school()
    if trainee := device.owner(school):
        g.account = SignedIn(trainee, "", by_link=False)
        switch_to(languages.chosen_by(school, trainee) or current_language())


@blueprint.get("/welcome")
def welcome(error: TrainerError | None = None) -> ResponseReturnValue:
    trainee = device.owner(visitor.school())
    if trainee and not (error or "rename" in request.args):
        return redirect(url_for("course.home"), 303)
    page = render_template("phone/welcome.html", trainee=trainee, error=str(error or ""))
    return page, status_of(error) if error else 200


@blueprint.post("/welcome")
def begin() -> ResponseReturnValue:
    school, then, built_in = visitor.school(), request.form.get("then", ""), current_app.config["ON_PHONE"].built_in
    try:
        named = people.newcomer(school, request.form.get("name", ""))
    except TrainerError as error:
        return welcome(error)
    trainee = device.rename(school, device.begin(school, named.name, current_language()), named)
    if built_in:
        device.use_pack(school, trainee, built_in)
    return redirect(url_for(then if then in _ONWARD else "course.home"), 303)


@blueprint.post("/account")
@guards.takes(2 * handing_in.MOST_BYTES)
def load() -> ResponseReturnValue:
    return records.take_file(device.load)


@blueprint.post("/api/exchange")
@guards.takes(2 * handing_in.MOST_BYTES)
def next_message() -> Response:
    """Take the school's answer, if there is one, and give the next message for it, if there is one."""
    heard = exchange.read(request.get_data(), exchange.FromSchool) if request.get_data() else None
    try:
        message = device.next_message(visitor.school(), heard)
    except TrainerError as error:
        current_app.config["ON_PHONE"].refusal = str(error)
        raise
    if heard:
        current_app.config["ON_PHONE"].refusal = None
    return Response(exchange.written(message) if message else "", mimetype="text/plain")


@blueprint.post("/api/refusal")
def note_refusal() -> Response:
    current_app.config["ON_PHONE"].refusal = request.get_data(as_text=True)
    return Response("", mimetype="text/plain")
