"""`GET /api/results`: every exam attempt, for a program with a token."""

from flask import Blueprint, Response, jsonify, request, url_for

from trainer.app.access import programs
from trainer.app.certification import audit
from trainer.base.language import as_written
from trainer.reports.audit import audited_json
from trainer.web import guards, visitor

blueprint = Blueprint("results", __name__)

PAGE_SIZE = 100


@blueprint.get("/api/results")
def results() -> Response:
    school = visitor.school()
    programs.require_token(school, visitor.token() if visitor.is_program() else "", guards.source())
    page, after = audit.attempts_after(school, request.args.get("after", ""), PAGE_SIZE)
    with as_written():
        attempts = list(map(audited_json, audit.in_detail(school, page)))
    return jsonify(attempts=attempts, next=url_for(".results", after=after) if after else None)
