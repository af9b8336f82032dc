import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.support import browser, program
from tests.support.server import Server

SCREENSHOTS = Path(__file__).parents[2] / "build" / "screenshots"
PATIENCE_MS = program.PATIENCE_S * 1000
# The table ignores taps for a moment after each change, which a whole course would otherwise wait out.
WITHOUT_PAUSES = """const later = setTimeout;
window.setTimeout = (call, ms, ...rest) => later(call, ms === 200 || ms === 550 ? 0 : ms, ...rest);"""


@pytest.fixture(scope="module")
def driver():
    if not browser.CHROMIUM:
        pytest.skip("there is no chromium on the path, or in CHROMIUM")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def chromium(driver):
    """It takes its contexts with it. Closing a browser has a time limit, while closing a context can wait for ever."""
    launched = browser.launch(driver)
    yield launched
    launched.close()


class SharedServer(Server):
    """Serves the tests of a module, one after another."""

    def __init__(self, data):
        super().__init__(data, "--drills", Path(__file__).with_name("house"))
        self._files, self._records = set(data.iterdir()), sqlite3.connect(":memory:")
        with closing(sqlite3.connect(data / "records.sqlite3")) as new:
            new.backup(self._records)

    def reset(self):
        """Puts its folder back as it was at the start. The records are overwritten in place, as it has them open."""
        for path in set(self.data.iterdir()) - self._files:
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        with closing(sqlite3.connect(self.data / "records.sqlite3")) as used:
            self._records.backup(used)
        if self.process.poll() is not None:
            self.start()

    def close(self):
        self._records.close()
        self.stop()


@pytest.fixture(scope="module")
def shared_server(chromium, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("BACCARAT_TRAINER_DATABASE", raising=False)  # this starts before `data` hides the real records
        patch.setenv("LC_ALL", "C.UTF-8")
        patch.chdir(folder := tmp_path_factory.mktemp("server"))
        started = SharedServer(folder / "data")
    with closing(started):
        yield started


@pytest.fixture
def data(data, shared_server, monkeypatch):
    shared_server.reset()
    monkeypatch.setenv("BACCARAT_TRAINER_DATA", str(shared_server.data))
    return shared_server.data


@pytest.fixture
def server(shared_server, store):
    return shared_server


def _leave(page):
    """So that it does not go on talking to the server during the next test."""
    for _ in range(3):
        with suppress(Error):  # another navigation got in first
            page.goto("about:blank")
            return


@pytest.fixture
def device(chromium, server, request):
    """Opens a page on a new device. A script's error fails the test, and the last screen of each is kept."""
    contexts, errors = [], []

    def open_page(kind=browser.PHONE, real_pauses=False, **options):
        contexts.append(chromium.new_context(base_url=server.url, **kind, **options))
        if not real_pauses:
            contexts[-1].add_init_script(WITHOUT_PAUSES)
        contexts[-1].set_default_timeout(PATIENCE_MS)
        contexts[-1].on("weberror", lambda error: errors.append(str(error.error)))
        contexts[-1].on("console", lambda said: "Content Security Policy" in said.text and errors.append(said.text))
        return contexts[-1].new_page()

    yield open_page
    for number, context in enumerate(contexts):
        with suppress(Error):  # a page that is just reloading can give no picture
            context.pages[0].screenshot(path=SCREENSHOTS / f"{request.node.name}-{number}.png", timeout=10_000)
        for page in context.pages:
            _leave(page)
    assert errors == []


@pytest.fixture
def joined(device, server):
    def join(kind=browser.PHONE, name="Mei Chen", **options):
        page = device(kind, **options)
        page.goto(f"/join/{server.invite()}")
        page.get_by_label("Your name").fill(name)
        page.get_by_role("button", name="Start the first lesson").click()
        page.wait_for_url("/drills/*")
        return page

    return join
