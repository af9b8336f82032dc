"""The home page, the lessons and exams on offer, the tables and the chart."""

from functools import partial

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.app.access import accounts, rate_limits
from trainer.app.course import assignments, audition, course, days_work, seats, standing, tables
from trainer.app.course.drills import Starter
from trainer.app.play import views
from trainer.app.refusals import ExamRunning
from trainer.catalogue.index import FileKind
from trainer.reports import readiness
from trainer.web import visitor

blueprint = Blueprint("course", __name__)


@blueprint.get("/")
def home() -> ResponseReturnValue:
    try:
        school, trainee = visitor.school(), visitor.trainee()
    except ExamRunning as exam:
        return render_template("refused.html", message=str(exam), exam=exam.drill, choose_table=False)
    position, due = course.position(school, trainee), course.skills_due(school, trainee)
    return render_template(
        "home.html",
        trainee=trainee,
        rules=tables.in_force(school, trainee, guided=True).rules,
        position=position,
        due=len(due),
        work=days_work.for_today(school, trainee, position, due),
        said=readiness,
        may_test_out=course.may_test_out(school, trainee, position),
        open_drill=visitor.drills().latest_open(),
        audition_day=audition.date_of(school, trainee),
        today=school.today,
        sittings=seats.open_to(school, trainee),
        asks_for_code=bool(seats.open_by_code(school, trainee)),
        owed=assignments.for_home(school, trainee),
        can_open=partial(course.can_open, school, trainee),
        table_tests=standing.table_tests_of(school, trainee),
        can_come_back=accounts.can_come_back(school, trainee),
    )


@blueprint.post("/sitting-code")
def enter_sitting_code() -> ResponseReturnValue:
    school, trainee = visitor.school(), visitor.trainee()
    rate_limits.count_failure(school, rate_limits.SITTING_CODES_FOR_A_TRAINEE, trainee.identity)
    sitting = seats.enter_code(school, trainee, request.form.get("code", ""))
    return redirect(url_for(".exam", name=sitting.exam) if sitting else url_for(".home", wrong_code=""), 303)


@blueprint.get("/lessons")
def lessons() -> ResponseReturnValue:
    return _offers("lessons.html", FileKind.LESSON)


@blueprint.get("/exams")
def exams() -> ResponseReturnValue:
    return _offers("exams.html", FileKind.EXAM)


@blueprint.get("/worksheets")
def worksheets() -> ResponseReturnValue:
    return _offers("worksheets.html", FileKind.LESSON)


@blueprint.get("/exams/<name>")
def exam(name: str) -> ResponseReturnValue:
    school, trainee = visitor.school(), visitor.trainee()
    drill, sitting = seats.exam_for(Starter(school, trainee, "browser", stored=True, guided=True), name)
    return render_template(
        "exam.html", drill=drill, sitting=sitting, needs_examiner=standing.needs_examiner(school, drill)
    )


@blueprint.get("/dealt-before")
def dealt_before() -> ResponseReturnValue:
    """Lead to the placement exam, by way of the tables unless the trainee's is settled for them."""
    if tables.is_settled(visitor.school(), visitor.trainee()):
        return redirect(url_for(".exam", name=course.PLACEMENT), 303)
    return redirect(url_for(".table_choice", placement=""), 303)


@blueprint.get("/tables")
def table_choice() -> ResponseReturnValue:
    school, trainee = visitor.school(), visitor.trainee()
    try:
        current = tables.in_force(school, trainee, guided=True).path.resolve()
    except tables.TableUnusable:
        current = None
    return render_template(
        "tables.html",
        offered=tables.on_offer(school, trainee),
        current=current,
        fixed=school.settings.rules,
        player_right=tables.player_right(school, trainee),
    )


@blueprint.post("/tables")
def choose_table() -> ResponseReturnValue:
    school, trainee = visitor.school(), visitor.trainee()
    tables.choose(school, trainee, tables.offered_as(school, trainee, request.form.get("table", "")).path)
    return redirect(url_for(".exam", name=course.PLACEMENT) if "placement" in request.form else url_for(".home"), 303)


@blueprint.post("/tables/side")
def choose_side() -> ResponseReturnValue:
    tables.set_player_right(visitor.school(), visitor.trainee(), request.form.get("side") == "right")
    return redirect(url_for(".table_choice", _anchor="sides"), 303)


@blueprint.get("/chart")
def chart() -> ResponseReturnValue:
    rules = tables.in_force(visitor.school(), visitor.trainee(), guided=True).rules
    return render_template("chart.html", rules=rules, chart=views.chart(rules), table=views.table(rules))


def _offers(template: str, kind: FileKind) -> str:
    school, trainee = visitor.school(), visitor.trainee()
    standings = standing.by_exam(school, trainee) if kind is FileKind.EXAM else {}
    offered, position = course.on_offer(school, trainee, kind), course.position(school, trainee)
    return render_template(template, offered=offered, position=position, standings=standings)
