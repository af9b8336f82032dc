"""The company's other systems: single sign-on, and the programs that read results."""

from dataclasses import replace

from flask import Blueprint, g, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.app.access import openid, programs, providers, single_sign_on
from trainer.app.access.providers import Provider
from trainer.base.errors import require
from trainer.base.language import _
from trainer.training.paper import clean_name
from trainer.web import guards, visitor
from trainer.web.console.forms import ask, done, field, is_confirmed, reading, refusals_shown_on, require_administrator
from trainer.web.pages.single_sign_on import address_to_come_back_to

blueprint = Blueprint("systems", __name__)
blueprint.before_request(require_administrator)


@blueprint.get("/systems")
def show(token: str = "") -> ResponseReturnValue:
    return render_template(
        "console/systems.html",
        back=address_to_come_back_to(),
        programs=programs.every(visitor.school()),
        token=token,
        results=guards.address_for_links() + url_for("results.results"),
    )


@blueprint.post("/single-sign-on")
@refusals_shown_on(show)
def set_provider() -> ResponseReturnValue:
    provider = _typed_provider()
    only_turns_passwords_on = providers.of_school(visitor.school()) == replace(provider, is_only_way=True)
    if provider.is_only_way or not only_turns_passwords_on:  # that must work while the provider is away
        visitor.give_back_school()
        with reading("issuer"):
            openid.check(provider)
    with reading("only"):
        single_sign_on.set_up(visitor.school(), provider, g.instructor)
    return done(".show", "sign-on")


def _typed_provider() -> Provider:
    """Read the form. An empty secret keeps the present one, but never sends it to another issuer."""
    before = providers.of_school(visitor.school())
    with reading("title"):
        title = clean_name(field("title"))
    with reading("issuer"):
        issuer = single_sign_on.issuer_in(field("issuer"))
    for name in ("client-id", "secret", "claim", "scopes"):
        with reading(name):
            is_plain = len(field(name)) <= 500 and field(name).isascii() and field(name).isprintable()
            require(is_plain and (field(name) or name in ("secret", "scopes")), _("Copy this from your provider."))
    secret = field("secret") or (before.secret if before and before.issuer == issuer else "")
    scopes = " ".join(dict.fromkeys(["openid", *field("scopes").replace(",", " ").split()]))
    return Provider(title, issuer, field("client-id"), secret, field("claim"), scopes, "only" in request.form)


@blueprint.post("/single-sign-on/off")
def remove_provider() -> ResponseReturnValue:
    if not is_confirmed():
        said = [_("Anyone who has no password will need a link to sign in again."), _("Turn single sign-on off?")]
        return ask(said, _("Turn single sign-on off"), url_for(".show"))
    single_sign_on.turn_off(visitor.school())
    return done(".show")


@blueprint.post("/programs")
@refusals_shown_on(show, "name")
def make_token() -> ResponseReturnValue:
    if programs.has_token(visitor.school(), field("name")) and not is_confirmed():
        said = [_("Its present token will stop working."), _("Make a new token for {name}?").format(name=field("name"))]
        return ask(said, _("Make its token"), url_for(".show"))
    return show(token=programs.issue(visitor.school(), field("name")))


@blueprint.post("/programs/withdraw")
@refusals_shown_on(show)
def withdraw_token() -> ResponseReturnValue:
    programs.withdraw(visitor.school(), field("program"))
    return done(".show")
