"""The Flask application, put together."""

from flask import Flask
from jinja2 import ChoiceLoader, PackageLoader, PrefixLoader, StrictUndefined

from trainer.app.school import SchoolPool
from trainer.base import words
from trainer.base.language import ENGLISH
from trainer.questions import kinds
from trainer.reports.html import IN_EVERY_TEMPLATE
from trainer.web import api, errors, guards, languages, request_log, visitor
from trainer.web.console import routes as console
from trainer.web.pages import audition, course, drills, free_practice, install, records, signing_in, staff_sign_in
from trainer.web.site import Site


def create_application(schools: SchoolPool, site: Site, logs: bool = False, language: str = ENGLISH) -> Flask:
    application = request_log.QuietFlask(__name__)
    application.jinja_options = {
        "undefined": StrictUndefined,
        "trim_blocks": True,
        "lstrip_blocks": True,
        "loader": ChoiceLoader(
            [PackageLoader("trainer.web"), PrefixLoader({"reports": PackageLoader("trainer.reports")})]
        ),
    }
    application.jinja_env.globals |= IN_EVERY_TEMPLATE | {"words": words}
    application.jinja_env.filters["describe"] = kinds.describe
    if logs:
        request_log.install(application)
    languages.install(application, language)
    guards.install(application, site)
    visitor.install(application, schools)
    errors.install(application, schools)
    pages = (audition, course, drills, free_practice, install, records, signing_in, staff_sign_in)
    for routes in (api, console, languages, *pages):
        application.register_blueprint(routes.blueprint)
    return application
