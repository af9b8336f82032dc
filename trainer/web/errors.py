"""Turning each refusal into a status, with a plain message: JSON under /api, and a page elsewhere."""

from flask import Flask, Response, current_app, g, jsonify, make_response, redirect, render_template, request, url_for
from werkzeug.exceptions import HTTPException

from trainer.app.course.tables import TableUnusable
from trainer.app.material.checking import fault_lines
from trainer.app.refusals import Conflict, ExamRunning, NotAllowed, NotFound, NotSignedIn, ProviderAway, TooManyTries
from trainer.app.school import SchoolPool
from trainer.base.errors import StoreError, TrainerError
from trainer.base.language import N_, _
from trainer.catalogue.tree import PlanError
from trainer.web import guards, languages, visitor

_STATUSES = {
    NotSignedIn: 401,
    NotAllowed: 403,
    NotFound: 404,
    Conflict: 409,
    TableUnusable: 409,
    PlanError: 409,
    TooManyTries: 429,
    ProviderAway: 502,
}
_HTTP_MESSAGES = {
    404: N_("There is no such page."),
    405: N_("That address does not take this kind of request."),
    413: N_("That request is too large."),
    500: N_("Something went wrong on the server. Your earlier answers are safe."),
}


def install(application: Flask, schools: SchoolPool) -> None:
    def records_away(error: StoreError) -> Response:
        current_app.logger.error("%s", error)
        visitor.give_back_school()
        schools.close()
        said = _("The records cannot be reached just now. Nothing is lost. Try again in a moment.")
        if error.cause and request.path.startswith(("/console", "/instructors")):
            said = _("The records cannot be used. {cause} Nothing is lost.").format(cause=error.cause)
        response = _reply(503, said)
        response.headers["Retry-After"] = "2"
        return response

    application.register_error_handler(StoreError, records_away)
    application.register_error_handler(TrainerError, _refused)
    application.register_error_handler(HTTPException, _http_error)


def status_of(error: TrainerError) -> int:
    """Raises an error that is no fault of the form that was sent."""
    if isinstance(error, StoreError):
        raise error
    return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 400)


def _is_api() -> bool:
    return request.path.startswith("/api/") or request.path == "/health"


def _refused(error: TrainerError) -> Response:
    if isinstance(error, NotSignedIn | TooManyTries) and not _is_api():
        response = make_response(redirect(url_for("signing_in.welcome"), 303))
        if guards.COOKIE in request.cookies:
            guards.clear_cookie(response)
        return response
    if isinstance(error, ExamRunning):
        return _reply(409, str(error), exam=error.drill)
    if isinstance(error, TableUnusable):
        return _reply(409, _("Your table cannot be opened. Choose another."), choose_table=True)
    if isinstance(error, PlanError) and "instructor" in g:
        return _reply(409, " ".join(fault_lines(error)))
    if isinstance(error, PlanError):  # its own message would show where the server keeps its files
        current_app.logger.error("%s", error)
        files = ", ".join(dict.fromkeys(fault.path.name for fault in error.faults))
        return _reply(409, _("{files} cannot be used at this table. Tell your instructor.").format(files=files))
    return _reply(status_of(error), str(error))


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    if status in (404, 405):
        languages.use_persons_choice(request.path)
    if status == 413 and (megabytes := guards.most_bytes() // 2**20):
        return _reply(status, _("That is too large. This form takes up to {size} MB.").format(size=megabytes))
    return _reply(status, _(_HTTP_MESSAGES[status]) if status in _HTTP_MESSAGES else str(error.description))


def _reply(status: int, message: str, exam: str | None = None, choose_table: bool = False) -> Response:
    if not _is_api():
        page = render_template("refused.html", message=message, exam=exam, choose_table=choose_table)
        return make_response(page, status)
    response = make_response(jsonify({"error": message, "drill": exam} if exam else {"error": message}), status)
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response
