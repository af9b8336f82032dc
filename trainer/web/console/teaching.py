"""Teaching from the front: a lesson, the chart or a worksheet, with no trainee and no record."""

from random import Random

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from trainer.app.course import worksheets
from trainer.app.oversight import filing
from trainer.app.people import classes
from trainer.app.play import slides, view_types, views
from trainer.base.errors import quoted, require
from trainer.base.language import _, translated
from trainer.catalogue.index import FileKind
from trainer.catalogue.loaded import RulesFile
from trainer.web import downloads, visitor
from trainer.web.console.forms import field, refusals_shown_on

blueprint = Blueprint("teaching", __name__)


@blueprint.get("/teach")
def listing() -> ResponseReturnValue:
    lessons = [unit for unit in filing.units_on_offer(visitor.school()).values() if not unit.is_exam]
    return render_template("console/teach.html", lessons=lessons, tables=classes.tables_on_offer(visitor.school()))


@blueprint.get("/teach/show")
@refusals_shown_on(listing)
def show() -> ResponseReturnValue:
    school, table = visitor.school(), _table()
    if field("what") == "chart":
        title, rules = _("The chart"), table.rules
        page = views.chart(rules)["blocks"]
        shown: list[view_types.Slide] = [{"title": title, "scene": None, "choices": [], "answer": "", "blocks": page}]
    else:
        lesson = school.catalogue.plan(filing.unit_named(school, field("lesson")).name, FileKind.LESSON, table)
        title, rules = translated(lesson.plan.title), lesson.table.rules
        if field("what") == "worksheet":
            return downloads.document(worksheets.worksheet(lesson), title, save=False)
        shown = slides.of_lesson(lesson.plan, rules, Random())
    return render_template("console/projector.html", title=title, rules=rules, slides=shown, table=views.table(rules))


def _table() -> RulesFile:
    school, name = visitor.school(), field("table")
    require(
        not name or name in classes.tables_on_offer(school),
        _("There is no table called {name}.").format(name=quoted(name)),
    )
    return school.catalogue.table(name) if name else school.catalogue.usual_table
