"""The Flask application with a trainee's own pages, which a school's server and the phone app both start from."""

from flask import Flask, request
from jinja2 import ChoiceLoader, PackageLoader, PrefixLoader, StrictUndefined
from werkzeug.local import LocalProxy

from trainer.app.school import SchoolPool
from trainer.base import words
from trainer.base.language import ENGLISH
from trainer.questions import kinds
from trainer.reports.html import IN_EVERY_TEMPLATE
from trainer.web import api, errors, guards, languages, request_log, visitor
from trainer.web.pages import audition, course, drills, free_practice, records
from trainer.web.site import Site


def trainees_application(schools: SchoolPool, site: Site, logs: bool = False, language: str = ENGLISH) -> Flask:
    application = request_log.QuietFlask(__name__)
    application.jinja_options = {
        "undefined": StrictUndefined,
        "trim_blocks": True,
        "lstrip_blocks": True,
        "loader": ChoiceLoader(
            [PackageLoader("trainer.web"), PrefixLoader({"reports": PackageLoader("trainer.reports")})]
        ),
    }
    application.jinja_env.globals |= IN_EVERY_TEMPLATE | {
        "words": words,
        "root": LocalProxy(lambda: request.script_root),
    }
    application.jinja_env.filters["describe"] = kinds.describe
    application.jinja_env.globals["on_phone"] = False
    if logs:
        request_log.install(application)
    languages.install(application, language)
    guards.install(application, site)
    visitor.install(application, schools)
    errors.install(application, schools)
    for routes in (api, audition, course, drills, free_practice, languages, records):
        application.register_blueprint(routes.blueprint)
    return application
