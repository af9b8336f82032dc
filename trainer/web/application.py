"""A school's Flask application: the trainee's pages, with signing in, certificates and the console."""

from pathlib import Path

from flask import Flask

from trainer.app.certification import issuing
from trainer.app.school import SchoolPool
from trainer.base.language import ENGLISH
from trainer.web import results
from trainer.web.console import routes as console
from trainer.web.console.running import Controls
from trainer.web.core import trainees_application
from trainer.web.pages import checking, handing_in, install, signing_in, single_sign_on, staff_sign_in
from trainer.web.site import Site


def create_application(
    schools: SchoolPool,
    site: Site,
    logs: bool = False,
    language: str = ENGLISH,
    phone_app: Path | None = None,
    controls: Controls | None = None,
) -> Flask:
    """`phone_app` is the folder in which that is built, if it is to be served."""
    application = trainees_application(schools, site, logs, language)
    application.config.update(ON_CERTIFIED=issuing.sign_if_sat, PHONE_APP=phone_app, CONTROLS=controls)
    for routes in (checking, console, handing_in, install, results, signing_in, single_sign_on, staff_sign_in):
        application.register_blueprint(routes.blueprint)
    return application
