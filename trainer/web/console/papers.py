"""A paper, question by question, and its certificate."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.app import paging
from trainer.app.certification import certificates, issuing
from trainer.app.course import papers
from trainer.base.language import _
from trainer.training.results.attempts import Attempt
from trainer.web import downloads, visitor
from trainer.web.console.forms import ask, done, field, is_confirmed, permissions, refusals_shown_on

blueprint = Blueprint("papers", __name__)


@blueprint.get("/papers/<drill_id>")
def show(drill_id: str) -> ResponseReturnValue:
    school, trainee = visitor.school(), permissions().owner_of(drill_id)
    paper, attempt, result = papers.reopen(school, trainee, drill_id)
    only_misses = "misses" in request.args
    numbered = [(number, each) for number, each in enumerate(paper.answers, 1) if not (only_misses and each.correct)]
    page = paging.page_of(numbered, request.args.get("page", 1, type=int))
    if attempt:
        issuing.sign_if_sat(school, attempt)
    return render_template(
        "console/paper.html",
        trainee=trainee,
        is_own_trainee=permissions().has(trainee),
        paper=paper,
        attempt=attempt,
        result=result,
        signed=attempt and certificates.is_signed(school, attempt),
        only_misses=only_misses,
        page=page,
        told=papers.in_words((answer for _number, answer in page.entries), paper.rules),
    )


def _attempt(drill_id: str) -> Attempt:
    return certificates.find_attempt(visitor.school(), [permissions().owner_of(drill_id)], drill_id)


@blueprint.get("/papers/<drill_id>/certificate")
def certificate(drill_id: str) -> ResponseReturnValue:
    attempt = _attempt(drill_id)
    issuing.sign_if_sat(visitor.school(), attempt)
    name = _("certificate {name}").format(name=attempt.holder)
    return downloads.document(certificates.page_of(visitor.school(), attempt), name, save="save" in request.args)


@blueprint.post("/papers/<drill_id>/sign")
@refusals_shown_on(show)
def sign(drill_id: str) -> ResponseReturnValue:
    school, attempt = visitor.school(), _attempt(drill_id)
    said = issuing.before_signing(school, attempt)
    if said and not is_confirmed():
        return ask(said, _("Sign"), url_for(".show", drill_id=drill_id))
    issuing.signed_page(school, attempt, confirmed=True)
    return done(".show", "signed", drill_id=drill_id)


@blueprint.post("/papers/<drill_id>/revoke")
@refusals_shown_on(show)
def revoke(drill_id: str) -> ResponseReturnValue:
    school, attempt = visitor.school(), _attempt(drill_id)
    if "undo" in request.form:
        certificates.reinstate(school, attempt)
    elif is_confirmed():
        certificates.revoke(school, attempt)
    else:
        return ask(certificates.before_revoking(attempt), _("Revoke"), url_for(".show", drill_id=drill_id))
    return done(".show", drill_id=drill_id)


@blueprint.get("/papers/<drill_id>/void")
def ask_to_void(drill_id: str) -> ResponseReturnValue:
    attempt = _attempt(drill_id)
    return render_template("console/void.html", said=certificates.before_voiding(attempt), back=_way_back(drill_id))


@blueprint.post("/papers/<drill_id>/void")
@refusals_shown_on(ask_to_void, "reason")
def void(drill_id: str) -> ResponseReturnValue:
    certificates.void(visitor.school(), _attempt(drill_id), field("reason"))
    return redirect(_way_back(drill_id), 303)


def _way_back(drill_id: str) -> str:
    if sitting := field("sitting"):
        return url_for("console.sittings.watch", sitting_id=sitting)
    return url_for(".show", drill_id=drill_id)
