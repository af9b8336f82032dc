"""Every route under /console, all of which need an instructor who is signed in."""

from flask import Blueprint, g, request
from flask.typing import ResponseReturnValue

from trainer.app.access import instructors
from trainer.app.oversight import filters
from trainer.app.refusals import NotSignedIn, TooManyTries
from trainer.web import visitor
from trainer.web.console import (
    audit,
    classes,
    enrolling,
    files,
    making,
    material,
    papers,
    school,
    sittings,
    staff,
    teaching,
    trainees,
)
from trainer.web.pages.staff_sign_in import sign_in_page

blueprint = Blueprint("console", __name__, url_prefix="/console")
for routes in (audit, classes, enrolling, files, making, material, papers, school, sittings, staff, teaching, trainees):
    blueprint.register_blueprint(routes.blueprint)


@blueprint.context_processor
def filters_on_offer() -> dict[str, object]:
    return {
        "details_on_offer": lambda: filters.details_on_offer(visitor.school()),
        "details_of": lambda trainee: filters.details_of(visitor.school(), trainee),
        "standings_on_offer": lambda: filters.standings_on_offer(visitor.school()),
    }


@blueprint.before_request
def admit_only_instructors() -> ResponseReturnValue | None:
    try:
        g.instructor = visitor.instructor()
    except (NotSignedIn, TooManyTries) as error:
        return sign_in_page(error, shown=request.method != "GET")
    visitor.school().tidy()
    visitor.give_back_school()
    request.get_data()  # an upload may be slow, so it is read with no connection held
    visitor.school().actor = instructors.actor_of(g.instructor)
    return None
