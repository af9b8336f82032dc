"""A trainee's progress, and what they can take away: certificates, worksheets and their record."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from trainer.app.access import accounts
from trainer.app.certification import certificates, issuing, verifying
from trainer.app.course import course, standing, worksheets
from trainer.app.course.progress import progress_of
from trainer.app.transfer import transfer
from trainer.base.language import _, translated
from trainer.catalogue.index import FileKind
from trainer.display.chart import MEANINGS, SIGNS
from trainer.questions.kinds import KINDS
from trainer.reports.html import heat_grid, trends_of
from trainer.reports.progress import Progress
from trainer.web import downloads, visitor

blueprint = Blueprint("records", __name__)


@blueprint.get("/progress")
def progress() -> ResponseReturnValue:
    report = progress_of(visitor.school(), visitor.trainee(), guided=True)
    return render_template("progress.html", progress=report, **pictures_of(report))


def pictures_of(report: Progress) -> dict[str, object]:
    """What `progress_panels.html` draws with."""
    grid, trends = heat_grid(report.rules.chart), trends_of(report.record.by_day)
    return {"grid": grid, "trends": trends, "signs": SIGNS, "meanings": MEANINGS, "kinds": KINDS}


@blueprint.get("/account")
def account() -> ResponseReturnValue:
    school, trainee = visitor.school(), visitor.trainee()
    return render_template(
        "account.html",
        trainee=trainee,
        earned=standing.certificates_of(school, trainee),
        has_password=accounts.has_password(school, trainee),
    )


@blueprint.get("/certificates/<attempt>")
def certificate(attempt: str) -> ResponseReturnValue:
    school, trainee = visitor.school(), visitor.trainee()
    passed = certificates.own_attempt(school, trainee, attempt)
    issuing.sign_if_sat(school, passed)
    page = certificates.page_of(school, passed)
    return downloads.document(page, _("certificate {name}").format(name=trainee.name), save="save" in request.args)


@blueprint.get("/check/<certificate>")
def check(certificate: str) -> ResponseReturnValue:
    """For anyone who holds a signed certificate, whose QR code leads here."""
    return render_template("check.html", found=verifying.look_up(visitor.school(), certificate))


@blueprint.get("/worksheets/<name>")
def worksheet(name: str) -> ResponseReturnValue:
    school, trainee = visitor.school(), visitor.trainee()
    lesson = course.open_plan(school, trainee, course.named(school, trainee, name, FileKind.LESSON), guided=True)
    return downloads.document(worksheets.worksheet(lesson), translated(lesson.plan.title), save=False)


@blueprint.get("/record")
def record() -> ResponseReturnValue:
    school, trainee = visitor.school(), visitor.trainee()
    return downloads.export(transfer.export_for_trainee(school, trainee), f"{trainee} {school.today}")
