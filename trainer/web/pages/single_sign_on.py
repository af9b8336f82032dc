"""Signing in with a company account: going to the provider, and coming back."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

from flask import Blueprint, Response, make_response, redirect, request, url_for
from flask.typing import ResponseReturnValue

from trainer.app.access import accounts, openid, providers, single_sign_on
from trainer.app.access.openid import Pending
from trainer.app.access.providers import Provider
from trainer.app.refusals import NotFound
from trainer.base.errors import TrainerError
from trainer.base.language import _
from trainer.game.codec import decode, encode
from trainer.web import guards, visitor
from trainer.web.pages import signing_in, staff_sign_in

blueprint = Blueprint("single_sign_on", __name__, url_prefix="/single-sign-on")

_COOKIE, _COOKIE_LASTS = "baccarat_trainer_sign_on", timedelta(minutes=15)


@dataclass(frozen=True)
class _Visit:
    """Kept in a cookie, so that any server can take the reply. It chooses a page, and grants nothing."""

    for_staff: bool = False
    is_shared: bool = False
    pending: Pending | None = None


@blueprint.app_context_processor
def ways_in() -> dict[str, object]:
    return {
        "is_at_the_machine": guards.is_at_the_machine,
        "company_provider": lambda: providers.of_school(visitor.school()),
        "are_passwords_on": lambda: providers.are_passwords_on(visitor.school()),
    }


def address_to_come_back_to() -> str:
    return (guards.site().public_url or f"http://{request.host}") + url_for("single_sign_on.back")


@blueprint.get("")
def start() -> ResponseReturnValue:
    """It is a link, since our pages' forms may lead to no other site."""
    for_staff, is_shared = "instructor" in request.args, "shared" in request.args
    try:
        address, pending = openid.begin(_provider(), address_to_come_back_to(), asks_again=for_staff or is_shared)
    except TrainerError as error:
        return _refusal(for_staff, error)
    response = make_response(redirect(address, 303))
    visit = urlsafe_b64encode(encode(_Visit(for_staff, is_shared, pending)).encode()).decode()
    guards.set_cookie(response, visit, _COOKIE_LASTS, _COOKIE)
    return response


@blueprint.get("/back")
def back() -> Response:
    visit = _visit()
    try:
        response = _let_in(visit)
    except TrainerError as error:
        response = make_response(_refusal(visit.for_staff, error))
    guards.clear_cookie(response, _COOKIE)
    return response


def _let_in(visit: _Visit) -> Response:
    provider = _provider()
    person = openid.finish(provider, address_to_come_back_to(), visit.pending, request.args)
    if visit.for_staff:
        return staff_sign_in.let_in(single_sign_on.sign_in_instructor(visitor.school(), provider, person))
    lasts = accounts.SHARED_DEVICE if visit.is_shared else accounts.OWN_DEVICE
    account = single_sign_on.sign_in_trainee(visitor.school(), provider, person, lasts)
    return signing_in.let_in(account, url_for("course.home"), visit.is_shared)


def _provider() -> Provider:
    """Read the provider, and give the records back, since it may be slow to answer."""
    provider = providers.of_school(visitor.school())
    visitor.give_back_school()
    if provider is None:
        raise NotFound(_("This school has no single sign-on."))
    return provider


def _visit() -> _Visit:
    with suppress(ValueError, TrainerError):
        return decode(urlsafe_b64decode(request.cookies.get(_COOKIE, "")), _Visit)
    return _Visit()


def _refusal(for_staff: bool, error: TrainerError) -> ResponseReturnValue:
    return staff_sign_in.sign_in_page(error, about="") if for_staff else signing_in.welcome_again(error)
