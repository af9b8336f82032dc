"""Getting trainees into a class: a roster, one name, a join code and personal links."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.app.people import classes, invites, people, rosters
from trainer.app.people.roster_files import read_roster
from trainer.base.errors import require
from trainer.base.language import _
from trainer.files import sheets
from trainer.web import guards, visitor
from trainer.web.console.forms import (
    ask,
    done,
    field,
    is_confirmed,
    link_page,
    permissions,
    refusals_shown_on,
    sent_files,
)
from trainer.web.console.sheets import choices_for, is_confirmed_as_previewed, mark_of, menus

blueprint = Blueprint("enrolling", __name__)


@blueprint.get("/classes/<class_id>/enrol")
def ways(class_id: str) -> ResponseReturnValue:
    school, group = visitor.school(), permissions().class_by_id(class_id)
    size = len(people.present(school, classes.members(school, group)))
    return render_template(
        "console/enrol.html", group=group, size=size, most_bytes=sheets.MOST_BYTES, most_rows=sheets.MOST_ROWS
    )


@blueprint.post("/classes/<class_id>/roster")
@guards.takes(sheets.MOST_BYTES)
@refusals_shown_on(ways)
def roster(class_id: str) -> ResponseReturnValue:
    """The file is read again after the preview, so what is enrolled fits the records as they are by then."""
    school, own, group = visitor.school(), permissions(), permissions().class_by_id(class_id)
    name, data = (own.take_held(field("held")) if "held" in request.form else sent_files()).popitem()
    choices = choices_for(0)
    is_agreed = is_confirmed_as_previewed(choices)
    listed = read_roster(data, choices)
    if is_agreed:
        found = rosters.enrol(
            school, listed, group, own.may_enrol, request.form.getlist("keep"), "leavers" in request.form
        )
    else:
        found = rosters.preview(school, listed, group, own.may_enrol)
    if is_agreed and not found.faults:
        return done(".ways", "enrolled", class_id=class_id)
    page = render_template(
        "console/roster.html",
        group=group,
        file_name=name,
        found=found,
        notes=list(rosters.notes_on(found)),
        outcomes=_outcomes(found),
        faults={each.row: each.message for each in found.faults if each.about == "row" and not each.is_doubt},
        steps=rosters.STEPS,
        menus=menus,
        held=own.hold({name: data}),
        previewed=mark_of(choices),
    )
    return page, 400 if found.faults else 200


def _outcomes(found: rosters.Preview) -> dict[int, str]:
    """Say what happens to each row, with the name on record where no cell shows it."""
    cells = {line.number: line.cells for line in found.roster.sheet.taken}
    return {
        each.entry.row: ("" if each.called.name in cells[each.entry.row] else f"{each.called}: ")
        + _(rosters.STEPS[each.step])
        for each in found.enrolments
    }


@blueprint.post("/classes/<class_id>/trainees")
@refusals_shown_on(ways)
def add_one(class_id: str) -> ResponseReturnValue:
    school, own, group = visitor.school(), permissions(), permissions().class_by_id(class_id)
    one = rosters.of_one(field("name"), field("staff"))
    found = rosters.preview(school, one, group, own.may_enrol)
    require(not found.faults, " ".join(map(str, found.faults)))
    enrolment = found.enrolments[0]
    said = f"{enrolment.known or enrolment.called}: {_(rosters.STEPS[enrolment.step])}."
    require(found.changes_something, said)
    if enrolment.known and not is_confirmed():
        return ask([said, _("Is that the person whom you mean?")], _("Enrol"), url_for(".ways", class_id=class_id))
    faults = rosters.enrol(school, one, group, own.may_enrol).faults
    require(not faults, " ".join(map(str, faults)))
    return done(".ways", "enrolled", class_id=class_id)


@blueprint.post("/classes/<class_id>/code")
@refusals_shown_on(ways)
def join_code(class_id: str) -> ResponseReturnValue:
    school, group = visitor.school(), permissions().class_by_id(class_id)
    if "withdraw" in request.form:
        invites.withdraw_for_newcomers(school, group)
        return done(".ways", "withdrawn", class_id=class_id)
    note = _("Anyone who scans this can join the class. Someone who is enrolled already needs their personal code.")
    title = _("Join {name}").format(name=group.name)
    return link_page(
        title, [(group.name, invites.for_newcomers(school, group))], note, url_for(".ways", class_id=class_id)
    )


@blueprint.post("/classes/<class_id>/links")
@refusals_shown_on(ways)
def personal_links(class_id: str) -> ResponseReturnValue:
    school, group = visitor.school(), permissions().class_by_id(class_id)
    among = people.present(school, classes.members(school, group))
    among = people.not_started(school, among) if "not-started" in request.form else among
    require(among, _("There is nobody to make a code for."))
    cards = [(str(trainee), invitation) for trainee, invitation in invites.new_links(school, among)]
    note = _("Each code signs one trainee in, once. Cut the sheet up, and give each only their own.")
    return link_page(
        _("Personal codes for {name}").format(name=group.name), cards, note, url_for(".ways", class_id=class_id)
    )
