"""A request's language: the person's choice, then one made on this device before signing in, then the browser's."""

import re
from contextlib import ExitStack, suppress
from datetime import timedelta

from flask import Blueprint, Flask, Response, current_app, g, make_response, redirect, render_template, request

from trainer.app import languages
from trainer.app.access.instructors import Instructor
from trainer.app.refusals import NotSignedIn, TooManyTries
from trainer.base.errors import StoreError
from trainer.base.language import LANGUAGES, Reader, language_for
from trainer.training.paper import Trainee
from trainer.web import guards, visitor

blueprint = Blueprint("languages", __name__)
_COOKIE, _COOKIE_LASTS = "baccarat_trainer_language", timedelta(days=365)


def install(application: Flask, usual: str) -> None:
    """`usual` is for programs, and for browsers that ask for none of ours. Signing in may switch it."""
    application.config["LANGUAGE"] = usual
    application.before_request(_begin)
    application.teardown_request(lambda error: g.pop("reading", ExitStack()).close())


@blueprint.get("/language")
def menu() -> str:
    use_persons_choice(_way_back())
    return render_template("language.html", languages=LANGUAGES, back=_way_back())


@blueprint.post("/language")
def choose() -> Response:
    person, code = use_persons_choice(_way_back()), request.form.get("language", "")
    languages.choose(visitor.school(), person, code)
    response = make_response(redirect(request.script_root + _way_back(), 303))
    if person is None:
        guards.set_cookie(response, code, _COOKIE_LASTS, _COOKIE)
    return response


def _begin() -> None:
    g.reading = ExitStack()
    g.reading.enter_context(Reader(_of_the_device(), lambda: languages.words_of(visitor.school())))


def _of_the_device() -> str:
    usual: str = current_app.config["LANGUAGE"]
    if visitor.is_program() or (request.path.startswith("/api/") and guards.COOKIE not in request.cookies):
        return usual
    wanted = (language_for(tag) for tag, quality in request.accept_languages if quality)
    return languages.known(request.cookies.get(_COOKIE, "")) or next(filter(None, wanted), usual)


def _way_back() -> str:
    """Only to a page of our own."""
    back = request.values.get("back", "")
    return back if re.fullmatch(r"/(?!/)[\w\-./?&=%+]*", back, re.ASCII) else "/"


def use_persons_choice(path: str) -> Trainee | Instructor | None:
    """Switch to the language of whoever is signed in. One browser may be signed in as both, so the path decides."""
    with suppress(NotSignedIn, TooManyTries, StoreError):
        return visitor.instructor() if path.startswith("/console") else visitor.account().trainee
    return None


def hand_over(response: Response, person: Trainee | Instructor) -> None:
    """Give someone who has just signed in the language that was chosen on the way, unless they have their own."""
    if chosen := languages.known(request.cookies.get(_COOKIE, "")):
        school = visitor.school()
        if not (person.language if isinstance(person, Instructor) else languages.chosen_by(school, person)):
            languages.choose(school, person, chosen)
        guards.clear_cookie(response, _COOKIE)
