from pathlib import Path

import pytest

from tests.support import browser
from tests.support.server import Server

SCREENSHOTS = Path(__file__).parents[2] / "build" / "screenshots"


@pytest.fixture(scope="module")
def driver():
    if not browser.CHROMIUM:
        pytest.skip("there is no chromium on the path, or in CHROMIUM")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture
def chromium(driver):
    """One for each test. Closing a browser has a time limit, while closing only a context can wait for ever."""
    launched = browser.launch(driver)
    yield launched
    launched.close()


@pytest.fixture
def server(chromium, store, data):
    started = Server(data, "--drills", Path(__file__).with_name("house"))
    yield started
    started.stop()


@pytest.fixture
def device(chromium, server, request):
    """Opens a page on a new device. A script's error fails the test, and the last screen of each is kept."""
    contexts, errors = [], []

    def open_page(kind=browser.PHONE, **options):
        contexts.append(chromium.new_context(base_url=server.url, **kind, **options))
        contexts[-1].on("weberror", lambda error: errors.append(str(error.error)))
        contexts[-1].on("console", lambda said: "Content Security Policy" in said.text and errors.append(said.text))
        return contexts[-1].new_page()

    yield open_page
    for number, context in enumerate(contexts):
        context.pages[0].screenshot(path=SCREENSHOTS / f"{request.node.name}-{number}.png")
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
