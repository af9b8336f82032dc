"""The school's key, checking a certificate, and records in and out."""

from collections.abc import Sequence
from io import BufferedReader, BytesIO

from flask import Blueprint, g, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.app.certification import keys, letterhead, verifying
from trainer.app.certification.verifying import Finding
from trainer.app.oversight import filing
from trainer.app.transfer import exporting, transfer
from trainer.app.transfer.import_reports import concern_in_words, imported_in_words
from trainer.app.transfer.transfer import NotConfirmed, Undelete
from trainer.base.language import _
from trainer.game.codec import encode, fingerprint
from trainer.reports import signing
from trainer.reports.certificate import MOST_BYTES as MOST_CERTIFICATE_BYTES
from trainer.training.paper import clean_name
from trainer.web import downloads, guards, visitor
from trainer.web.console.forms import (
    ask,
    done,
    field,
    is_confirmed,
    permissions,
    reading,
    refusals_shown_on,
    require_administrator,
    sent_files,
)

blueprint = Blueprint("school", __name__)
_MOST_IMPORT_BYTES = 50 * 1024 * 1024


@blueprint.get("/school")
def show(finding: Finding | None = None, imported: Sequence[str] = ()) -> ResponseReturnValue:
    return render_template(
        "console/school.html",
        key=keys.public_key(visitor.school()),
        key_is_elsewhere=keys.is_elsewhere(visitor.school()),
        finding=finding,
        letterhead=letterhead.of_school(visitor.school()),
        other_keys=keys.of_other_schools(visitor.school()),
        imported=imported,
        most_certificate_bytes=MOST_CERTIFICATE_BYTES,
        most_import_bytes=_MOST_IMPORT_BYTES,
    )


@blueprint.get("/school/key.jwk")
def public_key() -> ResponseReturnValue:
    return downloads.attachment(encode(signing.as_jwk(keys.current(visitor.school()).public)) + "\n", "public-key.jwk")


@blueprint.post("/school/key")
@refusals_shown_on(show, "name")
def new_key() -> ResponseReturnValue:
    require_administrator()
    if keys.trusted(visitor.school()) and not is_confirmed():
        said = [_("Certificates that the present key signed will still verify here."), _("Make a new key?")]
        return ask(said, _("Make the key"), url_for(".show"))
    keys.make(visitor.school(), field("name"))
    return done(".show")


@blueprint.post("/school/letterhead")
@guards.takes(2**20)
@refusals_shown_on(show, "contact")
def set_letterhead() -> ResponseReturnValue:
    require_administrator()
    contact, logo = filing.note(field("contact")), request.files.get("logo")
    if logo or "no-logo" in request.form:
        with reading("logo"):
            letterhead.set_logo(visitor.school(), logo.read() if logo else b"")
    letterhead.set_contact(visitor.school(), contact)
    return done(".show")


@blueprint.post("/school/trust")
@refusals_shown_on(show, "issuer")
def trust() -> ResponseReturnValue:
    require_administrator()
    if field("remove"):
        keys.stop_trusting(visitor.school(), field("remove"))
    else:
        keys.trust(visitor.school(), clean_name(field("issuer"), _("The school's name")), sent_files().popitem()[1])
    return done(".show")


@blueprint.post("/school/verify")
@guards.takes(MOST_CERTIFICATE_BYTES)
@refusals_shown_on(show)
def verify() -> ResponseReturnValue:
    _name, data = sent_files().popitem()
    return show(finding=verifying.verify_as_school(visitor.school(), data))


@blueprint.get("/school/export")
def export() -> ResponseReturnValue:
    school = visitor.school()
    lines = (
        exporting.export_all(school)
        if g.instructor.administrator
        else exporting.export_records(school, permissions().trainees())
    )
    return downloads.export(lines, f"records {school.today}")


@blueprint.post("/school/import")
@guards.takes(_MOST_IMPORT_BYTES)
@refusals_shown_on(show)
def import_records() -> ResponseReturnValue:
    """A file may be about anybody. A yes covers just the concerns that were shown."""
    require_administrator()
    name, data = (permissions().take_held(field("held")) if is_confirmed() else sent_files()).popitem()
    try:
        report = transfer.import_file(
            visitor.school(),
            BufferedReader(BytesIO(data)),
            name,
            len(data),
            lambda concerns: fingerprint(sorted(map(concern_in_words, concerns))) == field("shown"),
            Undelete() if "undelete" in request.form else None,
        )
    except NotConfirmed as held:
        concerns = sorted(map(concern_in_words, held.concerns))
        said = [*concerns, _("Is all of that right?")]
        return ask(
            said, _("Import"), url_for(".show"), held=permissions().hold({name: data}), shown=fingerprint(concerns)
        )
    return show(imported=list(imported_in_words(name, report)))
