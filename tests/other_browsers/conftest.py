from pathlib import Path

import pytest

from tests.support import other_browsers, program
from tests.support.server import Server

SCREENSHOTS = program.ROOT / "build" / "screenshots"


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def engine(request):
    return request.param


@pytest.fixture(scope="module")
def window(engine, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LC_ALL", "C.UTF-8")
        patch.setenv("SE_OFFLINE", "true")  # Selenium is given its drivers, and must never fetch one
        with getattr(other_browsers, engine)(tmp_path_factory.mktemp(engine)) as opened:
            yield opened


@pytest.fixture(scope="module")
def server(window, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("BACCARAT_TRAINER_DATABASE", raising=False)  # this starts before `data` hides the real records
        patch.chdir(folder := tmp_path_factory.mktemp("server"))
        started = Server(folder / "data", "--drills", Path(__file__).with_name("house"))
    yield started
    started.stop()


@pytest.fixture
def data(data, server, monkeypatch):
    monkeypatch.setenv("BACCARAT_TRAINER_DATA", str(server.data))
    return server.data


@pytest.fixture
def keep(window, request):
    """Saves the screen under the test's name."""
    return lambda label: window.screenshot(SCREENSHOTS / f"{request.node.name}-{label}.png")


@pytest.fixture
def page(window, server, keep):
    """Signed out, at a newcomers' link. A script's error fails the test, and the last screen is kept."""
    window.driver.get(f"{server.url}/join/{server.invite()}")
    yield window
    keep("last")
    errors = window.take_errors()
    window.driver.delete_all_cookies()
    assert errors == []
