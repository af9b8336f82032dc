"""Running the application in granian's worker processes."""

import math
import multiprocessing
import time
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from http.client import HTTPConnection, HTTPException
from multiprocessing.synchronize import Event
from pathlib import Path
from threading import Thread
from typing import Any, NamedTuple

from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from trainer.app.people.invites import Invitation
from trainer.app.school import School, SchoolPool, Settings
from trainer.app.transfer import daily_backups
from trainer.base.errors import StoreError
from trainer.files.processes import end_with_parent
from trainer.web.application import create_application
from trainer.web.console.running import Controls
from trainer.web.site import Site

_CONNECTIONS = 2048  # a phone keeps several open, and those beyond this would wait
_STOP_WITHIN_S = 3
_LAST_PAGE_S = 1  # for the page that says that it has stopped to fetch its styles
_START_WITHIN_S = 60
_TIDY_EVERY_S = 60
_LOG_TO_STDERR = {"handlers": {name: {"class": "logging.StreamHandler"} for name in ("console", "access")}}


class Serving(NamedTuple):
    """How the application is to be served."""

    settings: Settings
    site: Site
    logs: bool
    language: str
    phone_app: Path | None
    join_code: Invitation | None
    """With one, the console shows it, and can stop the server."""


def run(serving: Serving, workers: int, ready: Callable[[], None]) -> None:
    """Serve until told to stop. `ready` is called once a worker answers."""
    _once_answered(serving.site, ready)
    if not serving.settings.database:
        _once_answered(serving.site, partial(_back_up_daily, serving.settings))
    stopping = multiprocessing.get_context("spawn").Event() if serving.join_code else None
    serve(partial(_application, serving, stopping), serving.site, workers, stopping)


def serve(make_application: Callable[[], Any], site: Site, workers: int, stopping: Event | None = None) -> None:
    multiprocessing.set_start_method("spawn", force=True)  # the same on every system, and safe beside threads
    server = Granian(
        "baccarat-trainer",
        address=site.ip,
        port=site.port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        websockets=False,
        workers=workers,
        blocking_threads=_CONNECTIONS,  # made as needed: a phone that stalls in mid-request keeps one
        backpressure=_CONNECTIONS,
        respawn_failed_workers=True,
        workers_kill_timeout=_STOP_WITHIN_S,
        log_level=LogLevels.error,
        log_dictconfig=_LOG_TO_STDERR,
    )
    if stopping:
        Thread(target=_stop_when_asked, args=(stopping, server.signal_handler_interrupt), daemon=True).start()
    server.serve(target_loader=partial(_in_a_worker, make_application), wrap_loader=False)


def _in_a_worker(make_application: Callable[[], Any]) -> Any:
    end_with_parent()
    return make_application()


def _stop_when_asked(stopping: Event, stop: Callable[[], None]) -> None:
    stopping.wait()
    time.sleep(_LAST_PAGE_S)
    stop()


def _application(serving: Serving, stopping: Event | None) -> Any:
    schools = SchoolPool(serving.settings)
    controls = Controls(serving.join_code, stopping.set) if serving.join_code and stopping else None
    Thread(target=_keep_tidy, args=(schools,), daemon=True).start()
    return create_application(schools, serving.site, serving.logs, serving.language, serving.phone_app, controls)


def _keep_tidy(schools: SchoolPool) -> None:
    while True:
        time.sleep(_TIDY_EVERY_S)
        with suppress(StoreError), schools.school() as school:
            school.tidy()


def _once_answered(site: Site, job: Callable[[], None]) -> None:
    """Start a job once the server answers. Each has a thread, since opening a browser can last until that closes."""

    def wait_and_start() -> None:
        wait_for(site, math.inf)
        job()

    Thread(target=wait_and_start, daemon=True).start()


def _back_up_daily(settings: Settings) -> None:
    while True:
        with suppress(StoreError), closing(School(settings)) as school:
            daily_backups.make_if_due(school)
        time.sleep(_TIDY_EVERY_S)


def wait_for(site: Site, seconds: float = _START_WITHIN_S) -> bool:
    """Wait until a server answers there, and say whether one did."""
    deadline = time.monotonic() + seconds
    while not _answers(site):
        if time.monotonic() > deadline:
            return False
        time.sleep(0.05)
    return True


def _answers(site: Site) -> bool:
    with suppress(OSError, HTTPException), closing(HTTPConnection(site.local_ip, site.port, timeout=10)) as connection:
        connection.request("GET", "/health")
        connection.getresponse()
        return True
    return False
