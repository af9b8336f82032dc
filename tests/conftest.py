import compileall
import json
import os
import shutil
import sys
import tempfile
from contextlib import closing, nullcontext
from typing import NamedTuple

import pytest
from hypothesis import settings

from tests.support import databases, program, tiers
from tests.support.databases import open_store
from tests.support.postgres import Postgres, programs_folder
from tests.support.provider import PACKAGE as PROVIDER_PACKAGE
from tests.support.provider import Provider
from trainer.cli.main import main

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")

ON_BOTH_DATABASES = {"records", "web"}
MEMORY = "/dev/shm"


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="add browsers, PostgreSQL, process kills and long sweeps")


def pytest_configure(config):
    sys.dont_write_bytecode = False
    if not hasattr(config, "workerinput"):  # the workers inherit both
        compileall.compile_dir(program.ROOT / "trainer", quiet=2)  # once, not in every program that starts
        _keep_temporary_files_in_memory()


def _keep_temporary_files_in_memory():
    """There a commit does not wait for a disk. No test cuts the power, and a kill leaves the same files either way."""
    if "TMPDIR" not in os.environ and os.access(MEMORY, os.W_OK) and shutil.disk_usage(MEMORY).free > 2**31:
        os.environ["TMPDIR"] = tempfile.tempdir = MEMORY


@pytest.hookimpl(tryfirst=True)  # before -m reads the marks
def pytest_collection_modifyitems(config, items):
    tiers.select(config, items)


def pytest_generate_tests(metafunc):
    in_both = metafunc.definition.path.parent.name in ON_BOTH_DATABASES
    if in_both and not metafunc.definition.get_closest_marker("one_database"):
        metafunc.parametrize("database", tiers.sweep(["sqlite", "postgresql"], "sqlite"), indirect=True)


def _started_postgres():
    if not programs_folder():
        pytest.skip("PostgreSQL is not installed")
    with closing(Postgres("fsync=off")) as server:
        yield server


@pytest.fixture(scope="session")
def postgres():
    yield from _started_postgres()


@pytest.fixture
def own_postgres():
    """For a test that stops it."""
    yield from _started_postgres()


@pytest.fixture
def database(request):
    name = getattr(request, "param", "sqlite")
    with databases.using(request.getfixturevalue("postgres")) if name == "postgresql" else nullcontext():
        yield name


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch, database):
    """No test sees real records, a real house folder or the checkout as its working folder."""
    monkeypatch.setenv("BACCARAT_TRAINER_DATABASE", databases.url_for(tmp_path / "data"))
    monkeypatch.setenv("BACCARAT_TRAINER_DATA", str(tmp_path / "data"))
    monkeypatch.delenv("BACCARAT_TRAINER_DRILLS", raising=False)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.chdir(tmp_path)
    return tmp_path / "data"


@pytest.fixture
def provider(monkeypatch):
    if not PROVIDER_PACKAGE.exists():
        pytest.skip("the sign-on provider needs: npm install --prefix .ci/scripts")
    monkeypatch.setenv("no_proxy", "*")
    with closing(Provider()) as started:
        yield started


@pytest.fixture
def store(data):
    with closing(open_store(data)) as opened:
        yield opened


@pytest.fixture
def write(tmp_path):
    def write_file(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write_file


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def words(self):
        """Both streams, unwrapped."""
        return " ".join((self.out + self.err).split())


@pytest.fixture
def cli(capsys, monkeypatch):
    """A command that reads no input, run in this process."""
    monkeypatch.setattr("signal.signal", lambda *_: None)

    def run(*arguments):
        return Ran(main(list(map(str, arguments))), *capsys.readouterr())

    return run
