"""Every route under /console, all of which need an instructor who is signed in."""

from urllib.parse import urlsplit

from flask import Blueprint, current_app, g, request
from flask.typing import ResponseReturnValue

from trainer.app.oversight import filters
from trainer.app.people.classes import requirable
from trainer.app.refusals import NotAllowed, NotSignedIn, TooManyTries
from trainer.base.language import _
from trainer.web import visitor
from trainer.web.console import (
    audit,
    backups,
    classes,
    enrolling,
    files,
    making,
    material,
    papers,
    running,
    school,
    sittings,
    staff,
    systems,
    teaching,
    trainees,
)
from trainer.web.pages.staff_sign_in import sign_in_page

blueprint = Blueprint("console", __name__, url_prefix="/console")
for routes in (
    *(audit, backups, classes, enrolling, files, making, material, papers),
    *(running, school, sittings, staff, systems, teaching, trainees),
):
    blueprint.register_blueprint(routes.blueprint)

_FOR_AN_AUDITOR = {
    *("audit.attempts", "audit.changes", "audit.owed", "audit.table_tests"),
    *("classes.listing", "classes.show", "classes.report", "sittings.listing", "sittings.watch"),
    *("trainees.listing", "trainees.show", "trainees.practice", "files.training_file"),
    *("papers.show", "papers.certificate", "school.show", "school.public_key", "school.verify"),
    *("staff.listing", "staff.change_password", "staff.sign_out"),
}
"""Any other route is closed to an auditor, so a new one starts closed."""


@blueprint.context_processor
def for_every_page() -> dict[str, object]:
    return {
        "details_on_offer": lambda: filters.details_on_offer(visitor.school(), g.instructor),
        "details_of": lambda trainee: filters.details_of(visitor.school(), trainee),
        "standings_on_offer": lambda: filters.standings_on_offer(visitor.school()),
        "titles_of_units": lambda: requirable(visitor.school()),
        "may_open": lambda address: _is_open(current_app.url_map.bind("").match(urlsplit(address).path)[0]),
    }


@blueprint.before_request
def admit_only_instructors() -> ResponseReturnValue | None:
    try:
        g.instructor = visitor.instructor()
    except (NotSignedIn, TooManyTries) as error:
        return sign_in_page(error, shown=request.method != "GET")
    if not _is_open(request.endpoint or ""):
        raise NotAllowed(_("An auditor can read the records, and change nothing."))
    visitor.school().tidy()
    visitor.give_back_school()
    request.form  # noqa: B018 - an upload may be slow, so it is read now, with no connection held
    return None


def _is_open(endpoint: str) -> bool:
    return not g.instructor.auditor or endpoint.removeprefix("console.") in _FOR_AN_AUDITOR
