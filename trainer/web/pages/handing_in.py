"""A school's side of the phone app: serving it, and taking in the work that is done away from school."""

from pathlib import Path

from flask import Blueprint, Response, current_app, jsonify, request, send_from_directory
from flask.typing import ResponseReturnValue

from trainer.app.phone import exchange
from trainer.app.refusals import NotFound
from trainer.app.transfer import exporting, handing_in
from trainer.base.language import _
from trainer.web import downloads, guards, visitor
from trainer.web.pages import records

blueprint = Blueprint("handing_in", __name__)
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_TYPES |= {".png": "image/png", ".webmanifest": "application/manifest+json", ".txt": "text/plain"}


@blueprint.get("/api/records")
def own_record() -> Response:
    school, trainee = visitor.school(), visitor.trainee()
    return downloads.export(exporting.export_for_trainee(school, trainee), f"{trainee} {school.today}")


@blueprint.post("/api/records")
@guards.takes(handing_in.MOST_BYTES)
def add_to_own_record() -> Response:
    data = visitor.large_body(request.get_data)
    taken = handing_in.hand_in(visitor.school(), visitor.trainee(), data)
    return jsonify(drills=taken.drills, answers=taken.answers, left_out=len(taken.left_out))


@blueprint.post("/api/exchange")
@guards.takes(handing_in.MOST_BYTES)
def exchange_with_phone() -> Response:
    sent = exchange.read(visitor.large_body(request.get_data), exchange.FromPhone)
    return Response(exchange.written(exchange.answer(visitor.school(), visitor.trainee(), sent)), mimetype="text/plain")


@blueprint.post("/account")
@guards.takes(handing_in.MOST_BYTES)
def hand_in() -> ResponseReturnValue:
    return records.take_file(handing_in.hand_in)


@blueprint.get("/phone/")
@blueprint.get("/phone/<path:name>")
def phone_app(name: str = "index.html") -> Response:
    folder: Path | None = current_app.config["PHONE_APP"]
    if not (folder and (folder / "index.html").exists()):
        raise NotFound(_("The phone app is not ready at this school. Try again in a minute, or ask your instructor."))
    response = send_from_directory(folder, name, mimetype=_TYPES.get(Path(name).suffix, "application/octet-stream"))
    response.headers["Content-Security-Policy"] = guards.SHELL_POLICY
    return response
