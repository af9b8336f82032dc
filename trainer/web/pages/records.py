"""A trainee's progress, and what they can take away: certificates, worksheets and their record."""

from collections.abc import Callable
from urllib.parse import urlencode

from flask import Blueprint, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.app.access import accounts
from trainer.app.certification import certificates
from trainer.app.course import course, standing, worksheets
from trainer.app.course.progress import progress_of
from trainer.app.phone import device
from trainer.app.school import School
from trainer.app.transfer import exporting, handing_in
from trainer.app.transfer.handing_in import TakenIn
from trainer.base.errors import TrainerError, require
from trainer.base.language import _, translated
from trainer.catalogue.index import FileKind
from trainer.display.chart import MEANINGS, SIGNS
from trainer.questions.kinds import KINDS
from trainer.reports.html import heat_grid, trends_of
from trainer.reports.progress import Progress
from trainer.training.paper import Trainee
from trainer.web import downloads, visitor
from trainer.web.errors import status_of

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
def account(error: TrainerError | None = None) -> ResponseReturnValue:
    school, trainee = visitor.school(), visitor.trainee()
    counts = [request.args.get(name, 0, type=int) for name in ("drills", "answers", "left-out")]
    page = render_template(
        "account.html",
        trainee=trainee,
        earned=standing.certificates_of(school, trainee),
        has_password=accounts.has_password(school, trainee),
        can_come_back=accounts.can_come_back(school, trainee),
        handed_in=handing_in.last_handed_in(school, trainee),
        news=handing_in.in_words(*counts)
        if "drills" in request.args
        else handing_in.left_out_note(len(device.left_out(school))),
        error=str(error or ""),
    )
    return page, status_of(error) if error else 200


def take_file(take: Callable[[School, Trainee, bytes], TakenIn]) -> ResponseReturnValue:
    """Add the record that a form has sent, and say under Me what came of it."""
    data = visitor.large_body(lambda: request.files["file"].read() if request.files.get("file") else b"")
    try:
        require(data, _("Choose a file first."))
        taken = take(visitor.school(), visitor.trainee(), data)
    except TrainerError as error:
        return account(error)
    counts = {"drills": taken.drills, "answers": taken.answers, "left-out": len(taken.left_out)}
    return redirect(f"{url_for('records.account')}?{urlencode(counts)}", 303)


@blueprint.get("/certificates/<attempt>")
def certificate(attempt: str) -> ResponseReturnValue:
    school, trainee = visitor.school(), visitor.trainee()
    passed = certificates.own_attempt(school, trainee, attempt)
    current_app.config["ON_CERTIFIED"](school, passed)
    page = certificates.page_of(school, passed)
    return downloads.document(page, _("certificate {name}").format(name=trainee.name), save="save" in request.args)


@blueprint.get("/worksheets/<name>")
def worksheet(name: str) -> ResponseReturnValue:
    school, trainee = visitor.school(), visitor.trainee()
    lesson = course.open_plan(school, trainee, course.named(school, trainee, name, FileKind.LESSON), guided=True)
    return downloads.document(worksheets.worksheet(lesson), translated(lesson.plan.title), save=False)


@blueprint.get("/record")
def record() -> ResponseReturnValue:
    school, trainee = visitor.school(), visitor.trainee()
    return downloads.export(exporting.export_for_trainee(school, trainee), f"{trainee} {school.today}")
