"""What goes in trainees' files: assignments, classroom hours and table tests; and one person's whole file."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.app.oversight import filing, training_files
from trainer.app.people import classes
from trainer.app.refusals import NotFound
from trainer.base.errors import quoted, require
from trainer.base.language import N_, _, translated
from trainer.reports import html
from trainer.training.paper import clean_name
from trainer.training.record.file_entries import Assignment, Hours, TableTest
from trainer.web import downloads, guards, visitor
from trainer.web.console.forms import (
    ask,
    chosen_members,
    done,
    field,
    is_confirmed,
    permissions,
    reading,
    refusals_shown_on,
    ticked_members,
)
from trainer.web.console.trainees import about

blueprint = Blueprint("files", __name__)
_MOST_FORM_BYTES = 480 * 1024  # a field for each trainee


def _class_page(template: str, class_id: str, **more: object) -> str:
    school, group = visitor.school(), permissions().class_by_id(class_id)
    people = chosen_members(group)
    form_id, batches = field("form-id") or filing.new_form(), filing.batches_of(school, people)
    return render_template(
        template, group=group, people=people, batches=batches, form_id=form_id, today=school.today, **more
    )


@blueprint.get("/classes/<class_id>/assignments")
def assignments(class_id: str) -> ResponseReturnValue:
    return _class_page("console/assignments.html", class_id, units=filing.units_on_offer(visitor.school()).values())


@blueprint.post("/classes/<class_id>/assignments")
@guards.takes(_MOST_FORM_BYTES)
@refusals_shown_on(assignments, "trainee")
def assign(class_id: str) -> ResponseReturnValue:
    school, people = visitor.school(), ticked_members(permissions().class_by_id(class_id))
    unit = filing.unit_named(school, field("unit"))
    with reading("due"):
        due = filing.day_ahead(school, field("due"))
    with reading("reason"):
        reason = filing.note(field("reason"))
    given = Assignment(unit.name, unit.title, unit.is_exam, str(due), reason, "earlier" in request.form)
    filing.assign(school, people, given, field("form-id"))
    return done(".assignments", class_id=class_id)


@blueprint.get("/classes/<class_id>/hours")
def hours(class_id: str) -> ResponseReturnValue:
    return _class_page("console/hours.html", class_id)


@blueprint.post("/classes/<class_id>/hours")
@guards.takes(_MOST_FORM_BYTES)
@refusals_shown_on(hours, "trainee")
def log_hours(class_id: str) -> ResponseReturnValue:
    school, people = visitor.school(), ticked_members(permissions().class_by_id(class_id))
    with reading("day"):
        day = filing.day_taught(school, field("day"))
    with reading("hours"):
        minutes = filing.minutes_in(field("hours"))
    with reading("topic"):
        topic = clean_name(field("topic"), N_("The topic"))
    filing.log_hours(school, people, Hours(str(day), minutes, topic), field("form-id"))
    return done(".hours", class_id=class_id)


@blueprint.post("/classes/<class_id>/withdraw")
def withdraw(class_id: str) -> ResponseReturnValue:
    school, group = visitor.school(), permissions().class_by_id(class_id)
    people = chosen_members(group) if request.args else classes.members(school, group)
    page = ".hours" if "hours" in request.form else ".assignments"
    to_ask_about = [] if is_confirmed() else filing.batches_of(school, people)
    if held := next((each for each in to_ask_about if each.entry.batch == field("batch")), None):
        said = [_("Trainees who have it: {number}.").format(number=len(held.people))]
        if held.entry.first_given:
            said.append(_("The assignment that it replaced does not come back."))
        said.append(_("Withdraw “{title}”?").format(title=translated(held.entry.title)))
        return ask(said, _("Withdraw"), url_for(page, class_id=class_id), address=request.full_path)
    filing.withdraw(school, people, field("batch"))
    return done(page, class_id=class_id)


@blueprint.get("/trainees/<trainee_id>/table-test")
def table_test(trainee_id: str) -> ResponseReturnValue:
    school, trainee = visitor.school(), permissions().trainee_by_id(trainee_id)
    checklists = school.catalogue.checklists()
    return render_template(
        "console/table_test.html",
        checklists=checklists,
        checklist=checklists.get(field("checklist")) or next(iter(checklists.values())),
        tested=training_files.table_tests_of(school, [trainee]),
        **about(trainee_id),
    )


@blueprint.post("/trainees/<trainee_id>/table-test")
@refusals_shown_on(table_test)
def sign_off(trainee_id: str) -> ResponseReturnValue:
    school, trainee = visitor.school(), permissions().trainee_by_id(trainee_id)
    checklist = school.catalogue.checklists().get(field("checklist"))
    if checklist is None:
        raise NotFound(_("There is no file called {name}.").format(name=quoted(field("checklist"))))
    checks, passed = filing.checks_of(checklist, request.form.getlist("met")), field("result") == "passed"
    with reading("result"):
        require(field("result") in ("passed", "failed"), _("Choose the result."))
    with reading("comments"):
        comments, all_met = filing.note(field("comments")), all(check.is_met for check in checks)
        require(comments or all_met or not passed, _("Say why this is a pass, though not every check is ticked."))
    with reading("assessor"):
        assessor = clean_name(field("assessor"))
    with reading("job-title"):
        job_title = clean_name(field("job-title"), N_("The assessor's title"))
    test = TableTest(checklist.name, checklist.title, checks, passed, assessor, job_title, comments)
    filing.sign_off(school, trainee, test)
    return done(".table_test", trainee_id=trainee_id)


@blueprint.get("/trainees/<trainee_id>/file")
def training_file(trainee_id: str) -> ResponseReturnValue:
    school, trainee = visitor.school(), permissions().trainee_by_id(trainee_id)
    page = html.progress_page(training_files.of_trainee(school, trainee, guided=True))
    return downloads.document(page, f"{trainee} {school.today}", save=False)
