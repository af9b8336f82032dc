"""Saving a backup, the daily ones, and restoring one."""

from tempfile import TemporaryFile

from flask import Blueprint, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.app.certification import keys
from trainer.app.people import invites
from trainer.app.transfer import backups, daily_backups
from trainer.base.errors import require
from trainer.base.language import _
from trainer.web import downloads, guards, visitor
from trainer.web.console import running
from trainer.web.console.forms import done, field, refusals_shown_on, require_administrator

blueprint = Blueprint("backups", __name__, url_prefix="/backups")
blueprint.before_request(require_administrator)

_MOST_BYTES = 2048 * 2**20


@blueprint.get("")
def show() -> ResponseReturnValue:
    school = visitor.school()
    return render_template(
        "console/backups.html",
        daily=daily_backups.of_school(school),
        data_folder=school.settings.data_folder.resolve(),
        kept=daily_backups.KEPT,
        key_is_elsewhere=keys.is_elsewhere(school),
        can_restore=backups.is_only_set_up(school),
        most_bytes=_MOST_BYTES,
    )


@blueprint.post("/save")
@refusals_shown_on(show)
def save() -> ResponseReturnValue:
    school, file = visitor.school(), TemporaryFile()  # noqa: SIM115 - the response closes it
    backups.hand_out(school, file)
    return downloads.written(file, f"school-{school.today}.backup")  # Safari would unpack a .zip


@blueprint.post("/daily")
@refusals_shown_on(show, "folder")
def make_daily() -> ResponseReturnValue:
    daily_backups.make_in(visitor.school(), field("folder"))
    return done(".show")


@blueprint.post("/restore")
@guards.takes(_MOST_BYTES)
@refusals_shown_on(show, "file")
def restore() -> ResponseReturnValue:
    school, site = visitor.school(), guards.site()
    require(request.files.get("file"), _("Choose a file first."))
    backups.restore(school, request.files["file"].stream, over_set_up=True)
    invites.remember_address(school, site.address, is_public=bool(site.public_url))
    running.keep_join_code()
    response = make_response(redirect(url_for("console.classes.listing", restored=""), 303))
    guards.clear_cookie(response, guards.STAFF_COOKIE)
    return response
