"""A trainee's progress, and what they can take away: certificates, worksheets and their record."""

from io import BytesIO

from flask import Blueprint, Response, render_template, request, send_file
from flask.typing import ResponseReturnValue

from trainer.app import accounts, certificates, course, transfer, verifying, worksheets
from trainer.app.progress import progress_of
from trainer.catalogue.index import FileKind
from trainer.display.chart import MEANINGS, SIGNS
from trainer.language import _
from trainer.questions.kinds import KINDS
from trainer.reports.html import heat_grid, trends_of
from trainer.web import guards, visitor
from trainer.words import file_stem

blueprint = Blueprint("records", __name__)


@blueprint.get("/progress")
def progress() -> ResponseReturnValue:
    report = progress_of(visitor.school(), visitor.trainee())
    return render_template(
        "progress.html",
        progress=report,
        grid=heat_grid(report.rules.chart),
        trends=trends_of(report.record.by_day),
        signs=SIGNS,
        meanings=MEANINGS,
        kinds=KINDS,
    )


@blueprint.get("/account")
def account() -> ResponseReturnValue:
    school, trainee = visitor.school(), visitor.trainee()
    return render_template(
        "account.html",
        trainee=trainee,
        earned=certificates.earned(school, trainee),
        has_password=accounts.has_password(school, trainee),
    )


@blueprint.get("/certificates/<attempt>")
def certificate(attempt: str) -> ResponseReturnValue:
    trainee = visitor.trainee()
    page = certificates.page_for(visitor.school(), trainee, attempt)
    return _document(page, _("certificate {name}").format(name=trainee.name), save="save" in request.args)


@blueprint.get("/check/<certificate>")
def check(certificate: str) -> ResponseReturnValue:
    """For anyone who holds a signed certificate, whose QR code leads here."""
    return render_template("check.html", found=verifying.look_up(visitor.school(), certificate))


@blueprint.get("/worksheets/<name>")
def worksheet(name: str) -> ResponseReturnValue:
    school, trainee = visitor.school(), visitor.trainee()
    lesson = course.open_plan(school, trainee, course.named(school, name, FileKind.LESSON))
    return _document(worksheets.worksheet(lesson), lesson.plan.title, save=False)


@blueprint.get("/record")
def record() -> ResponseReturnValue:
    school, trainee = visitor.school(), visitor.trainee()
    export = BytesIO("".join(transfer.export_for_trainee(school, trainee)).encode())
    name = f"{file_stem(f'{trainee} {school.today}')}.jsonl"
    return _never_kept(send_file(export, "application/jsonl", as_attachment=True, download_name=name))


def _document(page: str, name: str, save: bool) -> Response:
    response = send_file(
        BytesIO(page.encode()), "text/html", as_attachment=save, download_name=f"{file_stem(name)}.html"
    )
    response.headers["Content-Security-Policy"] = guards.DOCUMENT_POLICY
    return _never_kept(response)


def _never_kept(response: Response) -> Response:
    response.headers["Cache-Control"] = "no-store"
    return response
