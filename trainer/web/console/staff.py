"""Instructors' accounts."""

from flask import Blueprint, g, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.app.access import instructors, passwords
from trainer.app.people.invites import Invitation
from trainer.base.language import _
from trainer.web import guards, visitor
from trainer.web.console.forms import (
    ask,
    done,
    field,
    is_confirmed,
    link_page,
    one_page,
    refusals_shown_on,
    require_administrator,
)
from trainer.web.pages.staff_sign_in import let_in

blueprint = Blueprint("staff", __name__)


@blueprint.get("/instructors")
def listing() -> ResponseReturnValue:
    page = one_page(instructors.every(visitor.school()), lambda each: each.name)
    return render_template("console/instructors.html", page=page, shortest=passwords.SHORTEST)


@blueprint.post("/instructors")
@refusals_shown_on(listing, "name")
def invite() -> ResponseReturnValue:
    name = field("name")
    return _link_for(name, instructors.invite(visitor.school(), name, "administrator" in request.form, by=g.instructor))


@blueprint.post("/instructors/change")
@refusals_shown_on(listing)
def change() -> ResponseReturnValue:
    require_administrator()
    school, action = visitor.school(), field("action")
    instructor = instructors.by_id(school, field("instructor"))
    if action == "link":
        return _link_for(instructor.name, instructors.new_link(school, instructor))
    if action in ("promote", "demote"):
        instructors.set_administrator(school, instructor, action == "promote")
    elif is_confirmed():
        instructors.dismiss(school, instructor)
    else:
        said = [
            _("Their classes stay, and so does their name on the record."),
            _("Remove {name}?").format(name=instructor.name),
        ]
        return ask(said, _("Remove"), url_for(".listing"))
    return done(".listing")


def _link_for(name: str, invitation: Invitation) -> str:
    note = _("By this, {name} chooses a password, once. Give it to nobody else.").format(name=name)
    return link_page(_("An instructor's link"), [(name, invitation)], note, url_for(".listing"))


@blueprint.post("/password")
@refusals_shown_on(listing, "old")
def change_password() -> ResponseReturnValue:
    old, new = request.form.get("old", ""), request.form.get("new", "")
    return let_in(
        instructors.change_password(visitor.school(), g.instructor, old, new), url_for(".listing", done="saved")
    )


@blueprint.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    instructors.sign_out(visitor.school(), request.cookies[guards.STAFF_COOKIE])
    response = make_response(redirect(url_for("console.classes.listing"), 303))
    guards.clear_cookie(response, guards.STAFF_COOKIE)
    return response
