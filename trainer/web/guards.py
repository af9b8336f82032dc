"""What every request must pass and every reply carries: hosts, origins, sizes, headers and the cookie."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from ipaddress import ip_address
from typing import TypeVar
from urllib.parse import urlsplit

from flask import Flask, Response, current_app, request
from werkzeug.exceptions import BadRequest, Forbidden, RequestEntityTooLarge

from trainer.base.language import _
from trainer.web.site import LOCAL_NAMES, Site

COOKIE, STAFF_COOKIE = "baccarat_trainer", "baccarat_trainer_staff"
MOST_BODY_BYTES = 16 * 1024
View = TypeVar("View", bound=Callable[..., object])
_FORM_BYTES = 4096  # what a form adds around a file
_larger_bodies: dict[object, int] = {}

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; worker-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
DOCUMENT_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'none'; frame-ancestors 'none'"
)
"""For a certificate or a worksheet, which carries its own styles and runs nothing."""

SHELL_POLICY = _POLICY.replace("script-src 'self'", "frame-src 'self'; script-src 'self' 'wasm-unsafe-eval'")
"""For the page that holds the phone app, and runs its Python."""

_STATIC_TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml", "png": "image/png"}
"""Ours, since the system's may be wrong: some Windows registries call a script plain text."""
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cache-Control": "no-store",  # Back must not show one trainee's page to the next
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def install(application: Flask, served: Site) -> None:
    application.config.update(SITE=served, MAX_CONTENT_LENGTH=MOST_BODY_BYTES)
    application.before_request(_check_request)
    application.after_request(_add_headers)


def takes(most_bytes: int) -> Callable[[View], View]:
    """Lets one view take a larger body."""

    def allow(view: View) -> View:
        _larger_bodies[view] = most_bytes
        return view

    return allow


def most_bytes() -> int:
    return _larger_bodies.get(current_app.view_functions.get(request.endpoint or ""), 0)


def source() -> str:
    """The network address that the request came from. Only our own proxy is believed about that."""
    peer = request.remote_addr or ""
    if site().is_proxy(peer):
        forwarded = request.headers.get("X-Forwarded-For", "").rpartition(",")[2].strip()
        for address in (forwarded, forwarded.rpartition(":")[0]):  # some proxies add the port
            with suppress(ValueError):
                return str(ip_address(address.strip("[]")))
    return peer


def is_at_the_machine() -> bool:
    """Whether the browser is on the server itself. Behind a proxy that cannot be known, so it never is."""
    return not site().public_url and request.remote_addr in (*LOCAL_NAMES, site().ip)


def address_for_links() -> str:
    """Find the address to give to trainees: the one that this page was opened at, if they can reach that."""
    return site().address if site().public_url or _hostname() in LOCAL_NAMES else f"http://{request.host}"


def set_cookie(response: Response, token: str, lasts: timedelta | None, name: str = COOKIE) -> None:
    """Without `lasts`, it goes when the browser is closed."""
    response.set_cookie(name, token, max_age=lasts, httponly=True, samesite="Lax", secure=_is_https())


def clear_cookie(response: Response, name: str = COOKIE) -> None:
    response.delete_cookie(name, httponly=True, samesite="Lax", secure=_is_https())


def site() -> Site:
    served: Site = current_app.config["SITE"]
    return served


def _is_https() -> bool:
    return site().public_url.startswith("https:")


def _check_request() -> None:
    if not site().is_called(_hostname()):  # a page elsewhere could point its own name at this address
        raise BadRequest(_("This server does not go by that name. Use the address that it printed."))
    origin = request.headers.get("Origin")
    foreign = origin is not None and origin not in (f"http://{request.host}", site().public_url)
    sent_from_elsewhere = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    if foreign or (sent_from_elsewhere and request.method not in ("GET", "HEAD")):
        raise Forbidden(_("That request came from another site."))
    limit = most_bytes() + _FORM_BYTES if most_bytes() else MOST_BODY_BYTES
    request.max_content_length = limit
    if (request.content_length or 0) > limit:
        raise RequestEntityTooLarge
    if not most_bytes():
        request.get_data()  # now, so that a phone that stalls has no connection to the records


def _hostname() -> str:
    try:
        return urlsplit(f"//{request.host}").hostname or ""
    except ValueError:
        return ""


def _add_headers(response: Response) -> Response:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    if request.endpoint in ("static", "install.service_worker") and response.status_code == 200:
        response.mimetype = _STATIC_TYPES.get(request.path.rpartition(".")[2].lower(), "text/plain")
    if _is_https():
        response.headers["Strict-Transport-Security"] = "max-age=31536000"
    return response
