"""Instructors' accounts."""

from flask import Blueprint, g, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.app.access import instructors, passwords, providers, single_sign_on
from trainer.app.access.instructors import Instructor, Role
from trainer.base.language import _
from trainer.web import guards, visitor
from trainer.web.console.forms import (
    ask,
    done,
    field,
    is_confirmed,
    link_page,
    one_page,
    reading,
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
    school, name = visitor.school(), field("name")
    with school.store.writing():
        instructor = instructors.add(school, name, _role(), by=g.instructor)
        if field("staff"):
            with reading("staff"):
                single_sign_on.set_staff(school, instructor, field("staff"))
        if providers.are_passwords_on(school):
            return _link_for(instructor)
    return done(".listing")


@blueprint.post("/instructors/change")
@refusals_shown_on(listing)
def change() -> ResponseReturnValue:
    require_administrator()
    school, action = visitor.school(), field("action")
    instructor = instructors.by_id(school, field("instructor"))
    if action == "link":
        return _link_for(instructor)
    if action == "role":
        instructors.set_role(school, instructor, _role())
    elif action == "staff":
        single_sign_on.set_staff(school, instructor, field("staff"))
    elif is_confirmed():
        instructors.dismiss(school, instructor)
    else:
        said = [
            _("Their classes stay, and so does their name on the record."),
            _("Remove {name}?").format(name=instructor.name),
        ]
        return ask(said, _("Remove"), url_for(".listing"))
    return done(".listing")


def _role() -> Role:
    return next((role for role in Role if role == field("role")), Role.INSTRUCTOR)


def _link_for(instructor: Instructor) -> str:
    providers.require_passwords_on(visitor.school())
    name, invitation = instructor.name, instructors.new_link(visitor.school(), instructor)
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
