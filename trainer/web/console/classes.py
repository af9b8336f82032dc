"""The list of classes, a class's page, and its settings."""

from functools import partial

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue

from trainer.app.access import instructors
from trainer.app.certification import sittings
from trainer.app.course import assigned, progress
from trainer.app.material import drafting
from trainer.app.oversight import filing
from trainer.app.people import classes, people
from trainer.app.transfer import handing_in
from trainer.base.words import file_stem
from trainer.reports.classroom import class_rows
from trainer.reports.html import heat_grid
from trainer.reports.spreadsheet import as_xlsx
from trainer.web import downloads, visitor
from trainer.web.console.forms import (
    chosen_among,
    chosen_members,
    done,
    field,
    numbered_page,
    one_page,
    permissions,
    reading,
    refusals_shown_on,
)

blueprint = Blueprint("classes", __name__)
_COVERED_AT_ONCE = 100
"""With more trainees than this, the overview sums up one page of them, until it is asked for all."""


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
    chosen = chosen_among(present)
    page = numbered_page(chosen)
    covered = chosen if len(chosen) <= _COVERED_AT_ONCE or "all" in request.args else page.entries
    room = progress.classroom(school, covered, group, guided=True)
    by_id = {member.record.trainee.id: member for member in room.members}
    return render_template(
        "console/class.html",
        group=group,
        course=assigned.course_of_class(school, group),
        room=room,
        page=page,
        shown=[by_id[each.id] for each in page.entries],
        size=len(present),
        handed_in=partial(handing_in.last_handed_in, school),
        leavers=len(members) - len(present),
        grid=heat_grid(room.rules.chart),
        open_sittings=[each for each in sittings.of_class(school, group) if sittings.is_open(school, each)],
    )


@blueprint.get("/classes/<class_id>/report.xlsx")
def report(class_id: str) -> ResponseReturnValue:
    school, group = visitor.school(), permissions().class_by_id(class_id)
    room = progress.classroom(school, chosen_members(group), group, guided=True)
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
        requirable=classes.requirable(school),
        own_table=assigned.table_name_of(school, group),
        required=classes.required_from(school, group),
        today=school.today,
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


@blueprint.post("/classes/<class_id>/required")
@refusals_shown_on(settings)
def set_required(class_id: str) -> ResponseReturnValue:
    school, group = visitor.school(), permissions().class_by_id(class_id)
    with reading("starts"):
        starts = None if "remove" in request.form else filing.day_ahead(school, field("starts"))
    unit, table = field("unit"), assigned.table_name_of(school, group)
    if unit == "at-own-table" and table and starts:
        unit = drafting.certification_at(school, g.instructor, table)
    classes.require_from(school, group, unit, starts)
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
