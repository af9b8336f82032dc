"""What the server writes about requests. It names the route and never the path, which may hold a code."""

import sys
import time
from datetime import UTC, datetime
from typing import Any

from flask import Flask, Response, g, request

from trainer.base.words import UNPRINTABLE
from trainer.web import guards

_LONGEST_SOURCE = 45


class QuietFlask(Flask):
    def log_exception(self, exc_info: Any) -> None:
        self.logger.error("Exception on %s", _route(), exc_info=exc_info)


def install(application: Flask) -> None:
    application.before_request(_start)
    application.after_request(_write)


def _route() -> str:
    return f"{request.method} {request.url_rule.rule}" if request.url_rule else "- -"


def _start() -> None:
    g.began = time.perf_counter()


def _write(response: Response) -> Response:
    now, ms = datetime.now(UTC), (time.perf_counter() - g.began) * 1000
    source = UNPRINTABLE.sub("", guards.source()).replace(" ", "")[:_LONGEST_SOURCE] or "-"
    sys.stderr.write(f"{now:%Y-%m-%dT%H:%M:%SZ} {source} {_route()} {response.status_code} {ms:.0f}ms\n")
    return response
