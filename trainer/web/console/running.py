"""The server itself, for a school that has no command window: its join code, its last backup, and stopping it."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

from flask import Blueprint, current_app, g, render_template, url_for
from flask.typing import ResponseReturnValue

from trainer.app import serving
from trainer.app.access import providers
from trainer.app.people import invites
from trainer.app.people.invites import Invitation, Invite
from trainer.app.refusals import NotFound, NotSignedIn
from trainer.app.transfer import backups, daily_backups
from trainer.base.language import _
from trainer.reports.qr import qr_picture
from trainer.web import guards, visitor
from trainer.web.console.forms import ask, is_confirmed, require_administrator
from trainer.web.site import LOCAL_NAMES

blueprint = Blueprint("running", __name__)


class Controls(NamedTuple):
    """What `serve --console` hands to the console, in place of its own window."""

    join_code: Invitation
    stop: Callable[[], None]


@blueprint.app_template_global()
def about_the_server() -> dict[str, object]:
    school, address, administrator = visitor.school(), guards.address_for_links(), g.instructor.administrator
    return {
        "code": _join_code(),
        "address": address,
        "picture": qr_picture,
        "is_alone": urlsplit(address).hostname in LOCAL_NAMES,
        "daily": administrator and daily_backups.of_school(school),
        "is_new": administrator and backups.is_only_set_up(school),
        "is_private": guards.site().is_private,
        "has_controls": _controls() is not None,
    }


@blueprint.post("/stop")
def stop() -> ResponseReturnValue:
    require_administrator()
    if (controls := _controls()) is None:
        raise NotFound(_("There is no such page."))
    if not is_confirmed():
        said = (
            [_("An exam is running, and its clock will not stop.")] if serving.has_exam_open(visitor.school()) else []
        )
        return ask(
            [*said, _("Stop the trainer for everyone?")], _("Stop the trainer"), url_for("console.classes.listing")
        )
    fault = daily_backups.make(visitor.school())
    controls.stop()
    return render_template("console/stopped.html", fault=fault)


def keep_join_code() -> None:
    """Put the server's own code back, once a restore has replaced every code."""
    if controls := _controls():
        invites.put_on_record(visitor.school(), Invite(), controls.join_code)


def _controls() -> Controls | None:
    controls: Controls | None = current_app.config["CONTROLS"]
    return controls


def _join_code() -> Invitation | None:
    """Give the server's own code, unless it has run out or been withdrawn."""
    if (controls := _controls()) and providers.are_passwords_on(visitor.school()) and not g.instructor.auditor:
        with suppress(NotSignedIn):
            invites.valid(visitor.school(), controls.join_code.code)
            return controls.join_code
    return None
