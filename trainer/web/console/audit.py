"""The audit: exam attempts, table tests, who owes what, and who changed what."""

from functools import partial

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue

from trainer.app import paging
from trainer.app.certification import audit
from trainer.app.certification.audit import Period
from trainer.app.course import exam_limits
from trainer.app.oversight import training_files
from trainer.app.people import classes, people
from trainer.base.errors import TrainerError
from trainer.reports.audit import actor_in_words, attempt_rows, change_in_words, change_rows, without_runs_of_links
from trainer.reports.spreadsheet import as_csv
from trainer.reports.training_file import debt_rows, tested_rows
from trainer.training.paper import Trainee
from trainer.training.results.attempts import Attempt
from trainer.web import downloads, visitor
from trainer.web.console.forms import chosen_among, field, numbered_page, permissions, reading, saved_as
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
    page = numbered_page(listed[::-1])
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
    elif own.instructor.sees_all:
        every = audit.attempts_of(school, own.trainees(), with_deleted=True)
    else:
        every = audit.attempts_of(school, own.trainees(), own.classes())
    if field("standing") or any(value for name, value in request.args.items() if name.startswith("is-")):
        chosen = {each.identity for each in chosen_among(own.trainees(), by_name=False)}
        every = [each for each in every if each.holder and each.holder.identity in chosen]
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
    if status == 200 and (file := saved_as("changes", lambda: change_rows(found[::-1]))):
        return file
    said = [(each, change_in_words(each)) for each in found] if field("q") else without_runs_of_links(found)
    return render_template("console/changes.html", page=numbered_page(said), who=actor_in_words), status


@blueprint.get("/owed")
def owed() -> ResponseReturnValue:
    debts = training_files.debts_of(visitor.school(), people.present(visitor.school(), _chosen_trainees()))
    page = partial(render_template, "console/owed.html", page=numbered_page(debts), groups=permissions().classes())
    return saved_as("owed", lambda: debt_rows(debts)) or page()


@blueprint.get("/table-tests")
def table_tests() -> ResponseReturnValue:
    tested = training_files.table_tests_of(visitor.school(), _chosen_trainees())
    page = partial(
        render_template, "console/table_tests.html", page=numbered_page(tested), groups=permissions().classes()
    )
    return saved_as("table-tests", lambda: tested_rows(tested)) or page()


def _chosen_trainees() -> list[Trainee]:
    own = permissions()
    return chosen_among(
        classes.members(visitor.school(), own.class_by_id(field("class"))) if field("class") else own.trainees()
    )
