"""A real PostgreSQL in a temporary folder, on loopback."""

import os
import shutil
import subprocess
import tempfile
from functools import cached_property
from itertools import count
from pathlib import Path

from trainer.records.opening import open_postgres
from trainer.web.site import site_for

USER, PASSWORD = "dealer", "pit-boss-7731"


def programs_folder():
    """Debian keeps them off the path."""
    on_path = shutil.which("initdb")
    found = [Path(on_path).resolve()] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return found[-1].parent if found else None


class Postgres:
    def __init__(self, *settings):
        self.folder, self._numbers = Path(tempfile.mkdtemp(prefix="postgres-")), count()
        self.port = site_for(None, False, 0, None).port
        self._settings = ["listen_addresses=127.0.0.1", f"port={self.port}", "unix_socket_directories=", *settings]
        self._account = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None  # it refuses to run as root
        (self.folder / "password").write_text(PASSWORD)
        if self._account:
            for path in (self.folder, self.folder / "password"):
                shutil.chown(path, self._account)
        locale = ["--encoding=UTF8", "--locale=C"]
        self.run("initdb", "data", "--no-sync", f"--username={USER}", "--pwfile=password", "--auth=password", *locale)
        self.start()

    def run(self, program, *arguments):
        command = [programs_folder() / program, *arguments]
        subprocess.run(command, cwd=self.folder, user=self._account, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        self.run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", " ".join(f"-c {each}" for each in self._settings))

    def crash(self):
        self.run("pg_ctl", "stop", "-D", "data", "--mode", "immediate")

    def close(self):
        self.crash()
        shutil.rmtree(self.folder)

    def url(self, name):
        return f"postgresql://{USER}:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def execute(self, sql, url=None):
        import psycopg

        with psycopg.connect(url or self.url("postgres"), autocommit=True) as connection:
            connection.execute(sql)

    def new_database(self, options=""):
        """Gives its URL."""
        name = f"school_{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def new_store(self):
        """Gives the URL of a database that has the trainer's tables already."""
        return self.new_database(f"TEMPLATE {self._template}")

    @cached_property
    def _template(self):
        url = self.new_database()
        open_postgres(url).close()
        return url.rpartition("/")[2]

    def drop(self, url):
        self.execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")
