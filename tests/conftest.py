import json
from contextlib import closing
from typing import NamedTuple

import pytest
from hypothesis import settings

from trainer.cli.main import main
from trainer.records.store import Store

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    """No test sees real records, a real house folder or the checkout as its working folder."""
    monkeypatch.setenv("BACCARAT_TRAINER_DATA", str(tmp_path / "data"))
    monkeypatch.delenv("BACCARAT_TRAINER_DRILLS", raising=False)
    monkeypatch.chdir(tmp_path)
    return tmp_path / "data"


@pytest.fixture
def store(data):
    with closing(Store(data, create=True)) as opened:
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
