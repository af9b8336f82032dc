"""The audit: exam attempts, and who changed what."""

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue

from trainer.app import paging
from trainer.app.certification import audit
from trainer.app.certification.audit import Period
from trainer.app.course import exam_limits
from trainer.base.errors import TrainerError
from trainer.reports.audit import actor_in_words, attempt_rows, change_in_words, change_rows
from trainer.reports.spreadsheet import as_csv, as_xlsx
from trainer.training.attempts import Attempt
from trainer.web import downloads, visitor
from trainer.web.console.forms import field, permissions, reading
from trainer.web.errors import status_of

blueprint = Blueprint("audit", __name__)


@blueprint.get("/audit")
def attempts() -> ResponseReturnValue:
    school, status = visitor.school(), 200
    try:
        listed = _chosen_attempts()
    except TrainerError as error:
        listed, status, g.complaint = [], status_of(error), str(error)
    name = f"attempts-{school.today}"
    if field("as") == "xlsx" and status == 200:
        return downloads.attachment(audit.workbook(audit.in_detail(school, listed)), f"{name}.xlsx")
    if field("as") == "csv" and status == 200:
        return downloads.attachment(as_csv(attempt_rows(audit.in_detail(school, listed))), f"{name}.csv")
    page = paging.page_of(listed[::-1], request.args.get("page", 1, type=int))
    return render_template(
        "console/audit.html",
        page=page,
        audited=audit.in_detail(school, page.entries),
        groups=permissions().classes(),
        exams=[exam for exam, _limits in exam_limits.of_every_exam(school)],
    ), status


def _chosen_attempts() -> list[Attempt]:
    school, own, period = visitor.school(), permissions(), _period()
    if field("class"):
        every = audit.attempts_in_class(school, own.class_by_id(field("class")))
    elif own.instructor.administrator:
        every = audit.attempts_of(school, own.trainees(), with_deleted=True)
    else:
        every = audit.attempts_of(school, own.trainees(), own.classes())
    return audit.narrowed(school, every, field("exam"), period, field("q"))


def _period() -> Period:
    with reading("from"):
        Period.typed(field("from"), "")
    with reading("to"):
        return Period.typed(field("from"), field("to"))


@blueprint.get("/changes")
def changes() -> ResponseReturnValue:
    try:
        listed, status = audit.changes_in(_period(), permissions().changes()), 200
    except TrainerError as error:
        listed, status, g.complaint = [], status_of(error), str(error)
    found = paging.searched(listed, field("q"), lambda each: f"{each.actor} {change_in_words(each)} {each.attempts}")
    name = f"changes-{visitor.school().today}"
    if field("as") == "xlsx" and status == 200:
        return downloads.attachment(as_xlsx(change_rows(found[::-1])), f"{name}.xlsx")
    if field("as") == "csv" and status == 200:
        return downloads.attachment(as_csv(change_rows(found[::-1])), f"{name}.csv")
    page = paging.page_of(found, request.args.get("page", 1, type=int))
    return render_template("console/changes.html", page=page, who=actor_in_words, what=change_in_words), status
