"""The phone app's Python. `python-worker.js` makes one `Phone`, and hands it each request."""

from pathlib import Path
from typing import NamedTuple

from flask import Flask
from jinja2 import FileSystemBytecodeCache
from werkzeug.http import parse_options_header
from werkzeug.test import Client

from trainer.app.phone import device
from trainer.app.phone.packs import Pack
from trainer.app.school import SchoolPool, Settings
from trainer.game.codec import decode
from trainer.training.timer import Clock
from trainer.web.core import trainees_application
from trainer.web.phone import pages
from trainer.web.site import LOOPBACK, Site

COMPILED_TEMPLATES = Path(__file__).with_name("compiled-templates")


class Reply(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes
    file_name: str
    """The name to save it under, if it is a file and not a page."""


def create_records(data: str) -> None:
    Settings(data).open_store(create=True).close()


class Phone:
    def __init__(self, data: str, root: str, built_in: str, clock: Clock | None = None) -> None:
        """`root` is the path that the pages are under. `built_in` is a house's pack, or "" if a school sends one."""
        self.schools = SchoolPool(Settings(data, encoding="utf-8-sig"), clock)
        pack = decode(built_in, Pack) if built_in else None
        with self.schools.school() as school:
            if pack and (owner := device.owner(school)):  # a new version of the app may have brought another
                device.use_pack(school, owner, pack)
        self.application = _application(self.schools, pack)
        self._client, self._address = Client(self.application), f"http://{LOOPBACK}{root}"

    def has_owner(self) -> bool:
        with self.schools.school() as school:
            return device.owner(school) is not None

    def respond(self, method: str, path: str, headers: dict[str, str], body: bytes | memoryview) -> Reply:
        with self._client.open(path, self._address, method=method, headers=headers, data=bytes(body)) as response:
            policy = response.headers.get("Content-Security-Policy", "")
            response.headers["Content-Security-Policy"] = policy.replace("ancestors 'none'", "ancestors 'self'")
            file_name = parse_options_header(response.headers.get("Content-Disposition"))[1].get("filename", "")
            return Reply(response.status_code, list(response.headers), response.data, file_name)


def _application(schools: SchoolPool, built_in: Pack | None) -> Flask:
    application = trainees_application(schools, Site(LOOPBACK, 0))
    application.config.update(ON_PHONE=pages.OnPhone(built_in), ON_CERTIFIED=lambda school, attempt: None)
    application.jinja_env.globals["on_phone"] = True
    if COMPILED_TEMPLATES.is_dir():
        application.jinja_env.bytecode_cache = FileSystemBytecodeCache(str(COMPILED_TEMPLATES))
    application.register_blueprint(pages.blueprint)
    return application
