"""The page for anyone who holds a signed certificate, whose QR code leads here."""

from flask import Blueprint, render_template

from trainer.app.certification import verifying
from trainer.web import visitor

blueprint = Blueprint("checking", __name__)


@blueprint.get("/check/<certificate>")
def check(certificate: str) -> str:
    return render_template("check.html", found=verifying.look_up(visitor.school(), certificate))
