"""Running the application in granian's worker processes."""

import multiprocessing
import time
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from threading import Thread
from typing import Any

from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from trainer.app.school import SchoolPool, Settings
from trainer.base.errors import StoreError
from trainer.files.processes import end_with_parent
from trainer.web.application import create_application
from trainer.web.site import Site

_CONNECTIONS = 2048  # a phone keeps several open, and those beyond this would wait
_STOP_WITHIN_S = 3
_TIDY_EVERY_S = 60
_LOG_TO_STDERR = {"handlers": {name: {"class": "logging.StreamHandler"} for name in ("console", "access")}}


def run(
    settings: Settings,
    site: Site,
    workers: int,
    logs: bool,
    language: str,
    phone_app: Path | None,
    ready: Callable[[], None],
) -> None:
    """Returns when it is told to stop. `ready` is called once a worker answers."""
    Thread(target=_call_when_answered, args=(site, ready), daemon=True).start()
    serve(partial(_application, settings, site, logs, language, phone_app), site, workers)


def serve(make_application: Callable[[], Any], site: Site, workers: int) -> None:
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
    server.serve(target_loader=partial(_in_a_worker, make_application), wrap_loader=False)


def _in_a_worker(make_application: Callable[[], Any]) -> Any:
    end_with_parent()
    return make_application()


def _application(settings: Settings, site: Site, logs: bool, language: str, phone_app: Path | None) -> Any:
    schools = SchoolPool(settings)
    Thread(target=_keep_tidy, args=(schools,), daemon=True).start()
    return create_application(schools, site, logs, language, phone_app)


def _keep_tidy(schools: SchoolPool) -> None:
    while True:
        time.sleep(_TIDY_EVERY_S)
        with suppress(StoreError), schools.school() as school:
            school.tidy()


def _call_when_answered(site: Site, ready: Callable[[], None]) -> None:
    while not _answers(site):
        time.sleep(0.05)
    ready()


def _answers(site: Site) -> bool:
    with suppress(OSError, HTTPException), closing(HTTPConnection(site.local_ip, site.port, timeout=10)) as connection:
        connection.request("GET", "/health")
        connection.getresponse()
        return True
    return False
