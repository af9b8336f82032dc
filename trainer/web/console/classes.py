"""The list of classes, a class's page, and its settings."""

from functools import partial

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue

from trainer.app.access import instructors
from trainer.app.certification import sittings
from trainer.app.course import assigned, progress
from trainer.app.people import classes, people
from trainer.app.transfer import handing_in
from trainer.base.words import file_stem
from trainer.reports.classroom import class_rows
from trainer.reports.html import heat_grid
from trainer.reports.spreadsheet import as_xlsx
from trainer.web import downloads, visitor
from trainer.web.console.forms import done, field, one_page, permissions, refusals_shown_on

blueprint = Blueprint("classes", __name__)


@blueprint.get("")
def listing() -> ResponseReturnValue:
    school, every, archived = visitor.school(), permissions().classes(), "archived" in request.args
    return render_template(
        "console/classes.html",
        page=one_page([group for group in every if group.archived == archived], lambda group: group.name),
        archived=archived,
        any_archived=any(group.archived for group in every),
        sizes=classes.sizes(school),
        courses=classes.courses_on_offer(school),
        tables=classes.tables_on_offer(school),
    )


@blueprint.post("/classes")
@refusals_shown_on(listing, "name")
def create() -> ResponseReturnValue:
    group = classes.create(visitor.school(), field("name"), field("course"), field("table"), g.instructor.id)
    return done("console.enrolling.ways", "", class_id=group.id)


@blueprint.get("/classes/<class_id>")
def show(class_id: str) -> ResponseReturnValue:
    school, group = visitor.school(), permissions().class_by_id(class_id)
    school.settle_exams()
    members = classes.members(school, group)
    present = people.present(school, members)
    room = progress.classroom(school, present, group, guided=True)
    return render_template(
        "console/class.html",
        group=group,
        course=assigned.course_of_class(school, group),
        room=room,
        page=one_page(room.members, lambda member: str(member.record.trainee)),
        handed_in=partial(handing_in.last_handed_in, school),
        leavers=len(members) - len(present),
        grid=heat_grid(room.rules.chart),
        open_sittings=[each for each in sittings.of_class(school, group) if sittings.is_open(school, each)],
    )


@blueprint.get("/classes/<class_id>/report.xlsx")
def report(class_id: str) -> ResponseReturnValue:
    school, group = visitor.school(), permissions().class_by_id(class_id)
    room = progress.classroom(school, people.present(school, classes.members(school, group)), group, guided=True)
    return downloads.attachment(as_xlsx(class_rows(room)), f"{file_stem(f'{group.name} {school.today}')}.xlsx")


@blueprint.get("/classes/<class_id>/settings")
def settings(class_id: str) -> ResponseReturnValue:
    school, group = visitor.school(), permissions().class_by_id(class_id)
    return render_template(
        "console/class_settings.html",
        group=group,
        courses=classes.courses_on_offer(school),
        tables=classes.tables_on_offer(school),
        uploads=classes.uploads_to_give(school),
        given=classes.given_uploads(school, group),
        instructors=instructors.every(school),
        teaching=classes.instructor_ids(school, group),
    )


@blueprint.post("/classes/<class_id>/settings")
@refusals_shown_on(settings, "name")
def change(class_id: str) -> ResponseReturnValue:
    classes.change(
        visitor.school(), permissions().class_by_id(class_id), field("name"), field("course"), field("table")
    )
    return done(".settings", class_id=class_id)


@blueprint.post("/classes/<class_id>/certifying")
def set_certifying(class_id: str) -> ResponseReturnValue:
    classes.set_supervised_only(visitor.school(), permissions().class_by_id(class_id), field("counts") != "all")
    return done(".settings", class_id=class_id)


@blueprint.post("/classes/<class_id>/uploads")
@refusals_shown_on(settings)
def give_uploads(class_id: str) -> ResponseReturnValue:
    classes.give_uploads(visitor.school(), permissions().class_by_id(class_id), request.form.getlist("plan"))
    return done(".settings", class_id=class_id)


@blueprint.post("/classes/<class_id>/instructors")
@refusals_shown_on(settings)
def set_instructors(class_id: str) -> ResponseReturnValue:
    classes.set_instructors(
        visitor.school(), permissions().class_by_id(class_id), request.form.getlist("instructor"), g.instructor
    )
    return done(".settings", class_id=class_id)


@blueprint.post("/classes/<class_id>/archive")
def archive(class_id: str) -> ResponseReturnValue:
    classes.set_archived(visitor.school(), permissions().class_by_id(class_id), "restore" not in request.form)
    return done(".settings", class_id=class_id)
