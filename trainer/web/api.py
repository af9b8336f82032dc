"""The routes for programs, which the table's scripts use too. Those in `docs/http.md` are public."""

from dataclasses import dataclass

from flask import Blueprint, Response, jsonify

from trainer.app.access import accounts
from trainer.app.play import views
from trainer.app.play.stored_drills import Reply, StartRequest
from trainer.web import guards, visitor
from trainer.web.bodies import read_body

blueprint = Blueprint("api", __name__, url_prefix="/api")


@dataclass(frozen=True)
class _Joining:
    code: str
    name: str = ""
    id: str = ""


@dataclass(frozen=True)
class _Starting:
    mode: str
    plan: str = ""
    hands: int | None = None
    resume: bool = False


@dataclass(frozen=True)
class _Answer:
    seq: int
    typed: str
    ms: int | None = None


@dataclass(frozen=True)
class _Question:
    seq: int


def _json(reply: Reply) -> Response:
    for_browsers = {"unread": reply.unread, "dropped": reply.answered_elsewhere and "elsewhere"}
    return jsonify(
        {"drill": reply.drill, "events": reply.events} | {name: value for name, value in for_browsers.items() if value}
    )


@blueprint.post("/join")
def join() -> Response:
    sent = read_body(_Joining)
    return jsonify(token=accounts.join(visitor.school(), sent.code, sent.name, sent.id, guards.source()).token)


@blueprint.post("/drills")
def start() -> Response:
    """It takes no examiner: a program's attempt would then look like one that was watched at this machine."""
    drills, sent = visitor.drills(), read_body(_Starting)
    return _json(drills.start(StartRequest(sent.mode, sent.plan, sent.hands, sent.resume)))


@blueprint.get("/drills/<drill>")
def look(drill: str) -> Response:
    return _json(visitor.drills().look(drill))


@blueprint.post("/drills/<drill>/answers")
def answer(drill: str) -> Response:
    drills, sent = visitor.drills(), read_body(_Answer)
    return _json(drills.answer(drill, sent.seq, sent.typed, sent.ms))


@blueprint.post("/drills/<drill>/stop")
def stop(drill: str) -> Response:
    return _json(visitor.drills().stop(drill))


@blueprint.post("/drills/<drill>/seen")
def seen(drill: str) -> Response:
    visitor.drills().mark_seen(drill, read_body(_Question).seq)
    return jsonify({})


@blueprint.post("/drills/<drill>/hold")
def hold(drill: str) -> Response:
    visitor.drills().hold(drill)
    return jsonify({})


@blueprint.post("/drills/<drill>/chart")
def chart(drill: str) -> Response:
    return jsonify(views.chart(visitor.drills().look_at_chart(drill, read_body(_Question).seq).rules))
