"""The list of trainees, one trainee's page, and correcting their record."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.app.certification import issuing
from trainer.app.course import papers, progress
from trainer.app.people import classes, corrections, invites, people
from trainer.app.transfer import exporting, handing_in
from trainer.base.language import _
from trainer.training.paper import Trainee
from trainer.web import downloads, visitor
from trainer.web.console.forms import (
    ask,
    chosen_among,
    done,
    field,
    is_confirmed,
    link_page,
    numbered_page,
    one_page,
    permissions,
    refusals_shown_on,
)
from trainer.web.pages.records import pictures_of

blueprint = Blueprint("trainees", __name__)


@blueprint.get("/trainees")
def listing() -> ResponseReturnValue:
    school, archived = visitor.school(), "archived" in request.args
    group = permissions().class_by_id(field("class")) if field("class") else None
    left = people.leavers(school)
    among = classes.members(school, group) if group else permissions().trainees()
    page = numbered_page(chosen_among([each for each in among if (each.identity in left) == archived]))
    in_classes = {each: classes.of_trainee(school, each) for each in page.entries}
    return render_template("console/trainees.html", page=page, in_classes=in_classes, archived=archived, group=group)


@blueprint.get("/trainees/<trainee_id>")
def show(trainee_id: str) -> ResponseReturnValue:
    school, trainee = visitor.school(), permissions().trainee_by_id(trainee_id)
    school.settle_exams()
    report = progress.for_instructor(school, trainee, guided=True)
    return render_template("console/trainee.html", progress=report, **pictures_of(report), **about(trainee_id))


@blueprint.get("/trainees/<trainee_id>/practice")
def practice(trainee_id: str) -> ResponseReturnValue:
    drills = papers.practice_of(visitor.school(), permissions().trainee_by_id(trainee_id))
    page = one_page(drills, lambda drill: f"{drill.title} {drill.heading.started[:10]}")
    return render_template("console/practice.html", page=page, **about(trainee_id))


@blueprint.get("/trainees/<trainee_id>/manage")
def manage(trainee_id: str) -> ResponseReturnValue:
    own, trainee = permissions(), permissions().trainee_by_id(trainee_id)
    doubles = one_page([each for each in own.trainees() if each.id != trainee.id]).entries if field("q") else []
    is_tied = corrections.is_tied(visitor.school(), trainee)
    return render_template(
        "console/manage.html", is_tied=is_tied, doubles=doubles, own_classes=own.classes(), **about(trainee_id)
    )


def about(trainee_id: str) -> dict[str, object]:
    school, trainee = visitor.school(), permissions().trainee_by_id(trainee_id)
    groups = {group: permissions().teaches(group) for group in classes.of_trainee(school, trainee)}
    about = {"trainee": trainee, "groups": groups, "has_left": people.has_left(school, trainee)}
    return about | {"handed_in": handing_in.last_handed_in(school, trainee)}


@blueprint.post("/trainees/<trainee_id>/link")
@refusals_shown_on(manage)
def link(trainee_id: str) -> ResponseReturnValue:
    school, trainee = visitor.school(), permissions().trainee_by_id(trainee_id)
    if "withdraw" in request.form:
        invites.withdraw_for_trainee(school, trainee)
        return done(".manage", "signed-out", trainee_id=trainee_id)
    cards = [(str(each), invitation) for each, invitation in invites.new_links(school, [trainee])]
    note = _("This signs {name} in, once. Give it to nobody else.").format(name=trainee)
    return link_page(_("A new link"), cards, note, url_for(".manage", trainee_id=trainee_id))


@blueprint.post("/trainees/<trainee_id>/untie")
def untie(trainee_id: str) -> ResponseReturnValue:
    corrections.untie(visitor.school(), permissions().trainee_by_id(trainee_id))
    return done(".manage", trainee_id=trainee_id)


@blueprint.post("/trainees/<trainee_id>/rename")
@refusals_shown_on(manage, "name")
def rename(trainee_id: str) -> ResponseReturnValue:
    school, trainee = visitor.school(), permissions().trainee_by_id(trainee_id)
    wanted = people.newcomer(school, field("name"), field("staff"))
    permissions().require_unclaimed(wanted)
    said = corrections.before_renaming(school, trainee, wanted)
    if not is_confirmed():
        return ask(said, _("Rename"), url_for(".manage", trainee_id=trainee_id), ticks=_offer_to_sign(trainee))
    corrections.rename(school, trainee, wanted)
    if "sign-again" in request.form:
        issuing.sign_again(school, trainee)
    return done(".manage", trainee_id=trainee_id)


def _offer_to_sign(trainee: Trainee) -> dict[str, str]:
    signed = issuing.signed_passes(visitor.school(), trainee)
    return {"sign-again": _("Sign their certificates again, under the new name")} if signed else {}


@blueprint.post("/trainees/<trainee_id>/merge")
@refusals_shown_on(manage)
def merge(trainee_id: str) -> ResponseReturnValue:
    school, double, kept = (
        visitor.school(),
        permissions().trainee_by_id(trainee_id),
        permissions().trainee_by_id(field("into")),
    )
    said = corrections.before_merging(school, double, kept)
    if not is_confirmed():
        return ask(said, _("Merge"), url_for(".manage", trainee_id=trainee_id), ticks=_offer_to_sign(double))
    corrections.merge(school, double, kept)
    if "sign-again" in request.form:
        issuing.sign_again(school, double)
    return done(".show", "merged", trainee_id=kept.id)


@blueprint.post("/trainees/<trainee_id>/class")
@refusals_shown_on(manage)
def move(trainee_id: str) -> ResponseReturnValue:
    school, trainee, group = (
        visitor.school(),
        permissions().trainee_by_id(trainee_id),
        permissions().class_by_id(field("class")),
    )
    if "leave" not in request.form:
        classes.add_member(school, group.id, trainee)
        return done(".manage", trainee_id=trainee_id)
    classes.remove_member(school, group, trainee)
    return (
        done(".manage", trainee_id=trainee_id)
        if permissions().has(trainee)
        else done("console.classes.show", class_id=group.id)
    )


@blueprint.post("/trainees/<trainee_id>/archive")
def archive(trainee_id: str) -> ResponseReturnValue:
    corrections.set_left(visitor.school(), permissions().trainee_by_id(trainee_id), "restore" not in request.form)
    return done(".manage", trainee_id=trainee_id)


@blueprint.post("/trainees/<trainee_id>/delete")
@refusals_shown_on(manage)
def delete(trainee_id: str) -> ResponseReturnValue:
    school, trainee = visitor.school(), permissions().trainee_by_id(trainee_id)
    if not is_confirmed():
        return ask(corrections.before_deleting(school, trainee), _("Delete"), url_for(".manage", trainee_id=trainee_id))
    corrections.delete(school, trainee)
    return done(".listing", "deleted")


@blueprint.get("/trainees/<trainee_id>/export")
def export(trainee_id: str) -> ResponseReturnValue:
    school, trainee = visitor.school(), permissions().trainee_by_id(trainee_id)
    return downloads.export(exporting.export_records(school, [trainee]), f"{trainee} {school.today}")
