"""What every request must pass and every reply carries: hosts, origins, sizes, headers and the cookie."""

from datetime import timedelta
from ipaddress import ip_address
from urllib.parse import urlsplit

from flask import Flask, Response, current_app, request
from werkzeug.exceptions import BadRequest, Forbidden, RequestEntityTooLarge

from trainer.language import _
from trainer.web.site import Site

COOKIE = "baccarat_trainer"
MOST_BODY_BYTES = 16 * 1024

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; worker-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
DOCUMENT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; form-action 'none'; frame-ancestors 'none'"
"""For a certificate or a worksheet, which carries its own styles and runs nothing."""

_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cache-Control": "no-store",  # Back must not show one trainee's page to the next
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def install(application: Flask, site: Site) -> None:
    application.config.update(SITE=site, MAX_CONTENT_LENGTH=MOST_BODY_BYTES)
    application.before_request(_check_request)
    application.after_request(_add_headers)


def source() -> str:
    """The network address that the request came from. Only a proxy on this machine is believed about that."""
    peer = request.remote_addr or ""
    if _site().public_url and peer and ip_address(peer).is_loopback:
        return request.headers.get("X-Forwarded-For", peer).rpartition(",")[2].strip()
    return peer


def set_cookie(response: Response, token: str, lasts: timedelta | None) -> None:
    """Without `lasts`, it goes when the browser is closed."""
    response.set_cookie(COOKIE, token, max_age=lasts, httponly=True, samesite="Lax", secure=_is_https())


def clear_cookie(response: Response) -> None:
    response.delete_cookie(COOKIE, httponly=True, samesite="Lax", secure=_is_https())


def _site() -> Site:
    site: Site = current_app.config["SITE"]
    return site


def _is_https() -> bool:
    return _site().public_url.startswith("https:")


def _check_request() -> None:
    if not _site().is_called(_hostname()):  # a page elsewhere could point its own name at this address
        raise BadRequest(_("This server does not go by that name. Use the address that it printed."))
    origin = request.headers.get("Origin")
    foreign = origin is not None and origin not in (f"http://{request.host}", _site().public_url)
    sent_from_elsewhere = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    if foreign or (sent_from_elsewhere and request.method not in ("GET", "HEAD")):
        raise Forbidden(_("That request came from another site."))
    if (request.content_length or 0) > MOST_BODY_BYTES:
        raise RequestEntityTooLarge


def _hostname() -> str:
    try:
        return urlsplit(f"//{request.host}").hostname or ""
    except ValueError:
        return ""


def _add_headers(response: Response) -> Response:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    if _is_https():
        response.headers["Strict-Transport-Security"] = "max-age=31536000"
    return response
