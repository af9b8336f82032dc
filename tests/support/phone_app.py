"""The phone app on a static host, worked through any browser's `evaluate`."""

import os
import signal
import time
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from types import SimpleNamespace

from tests.support import browser, program

_PATIENCE_S = 4 * program.PATIENCE_S  # on busy cores, WebKit can take a minute to start Python
_PAGE = "document.querySelector('iframe')?.contentDocument"
_READY = '#pad[data-state="open"], #sheet:not([hidden]) #sheet-next:not([aria-disabled]), .result'
_CLICK = f"(wanted) => {_PAGE}.querySelector(wanted).click()"
_TAP = f"""async (selector) => {{
    const page = {_PAGE}, shown = () => page.getElementById("pad").dataset.seq;
    const [before, start] = [shown(), performance.now()];
    page.querySelector(selector).click();
    await new Promise((resolve) => {{
        const changed = () => shown() !== before || !page.getElementById("sheet").hidden;
        new MutationObserver(() => changed() && resolve()).observe(page.body, {{ subtree: true, attributes: true }});
        page.defaultView.addEventListener("pagehide", resolve);
    }});
    return performance.now() - start;
}}"""


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class Host:
    """Serves a folder on loopback."""

    def __init__(self, folder):
        self._folder, self.port = folder, 0
        self.start()

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(_Quiet, directory=self._folder))
        self.port = self._server.server_address[1]
        self.url = f"http://127.0.0.1:{self.port}"
        Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class App:
    """With `framed=False`, it works a server's own pages in the same way."""

    def __init__(self, page, framed=True):
        self.page, self._document = page, _PAGE if framed else "document"

    def run(self, script, *arguments):
        return self.page.evaluate(script.replace(_PAGE, self._document), *arguments)

    def until(self, script, *arguments):
        deadline = time.monotonic() + _PATIENCE_S
        while time.monotonic() < deadline:
            with suppress(Exception):  # between two pages
                if found := self.run(script, *arguments):
                    return found
            time.sleep(0.02)
        raise AssertionError(f"never true: {script} {arguments}\n{self.cover()}\n{self.text()}")

    def wait_for(self, selector):
        self.until(f"(wanted) => {_PAGE}.readyState === 'complete' && !!{_PAGE}.querySelector(wanted)", selector)

    def wait_for_text(self, text):
        self.until(f"(wanted) => {_PAGE}.readyState === 'complete' && {_PAGE}.body.innerText.includes(wanted)", text)

    def wait_for_cover(self, text):
        self.until("(wanted) => document.body.innerText.includes(wanted)", text)

    def cover(self):
        return self.page.evaluate("() => document.body.innerText")

    def text(self):
        return self.run(f"() => {_PAGE}?.body?.innerText ?? ''")

    def click(self, selector):
        self.wait_for(selector)
        self.run(_CLICK, selector)

    def go(self, path):
        self.run(f"() => {_PAGE}.body.setAttribute('id', 'left')")
        self.run(f"(path) => {_PAGE}.location.assign({_PAGE}.documentElement.dataset.phoneApp + path)", path)
        self.wait_for("body:not(#left)")

    def fetch(self, path):
        """Gives the status and the text of one of the app's routes."""
        script = "async (path) => { const got = await fetch(`app${path}`); return [got.status, await got.text()] }"
        return self.page.evaluate(script, path)

    def go_on_in_the_browser(self):
        self.until("() => !document.getElementById('installing').hidden")
        self.page.evaluate("() => document.getElementById('goOn').click()")

    def begin(self, name="Mei"):
        self.go_on_in_the_browser()
        self.wait_for("[name=name]")
        self.run(f"(name) => {_PAGE}.querySelector('[name=name]').setAttribute('value', name)", name)
        self.click(".button.primary")
        self.wait_for(".hero")

    def start(self, plan):
        self.go("/lessons")
        self.click(f'[name="plan"][value="{plan}"] ~ button')

    def question(self):
        """Goes past any sheets. Gives the open question, or None at the result."""
        while True:
            self.wait_for(_READY)
            if self.run(f"() => !!{_PAGE}.querySelector('.result')"):
                return None
            if self.run(f"() => {_PAGE}.getElementById('sheet').hidden"):
                address = f"{_PAGE}.URL.replace('/drills/', '/api/drills/')"
                return self.run(f"async () => (await (await fetch({address})).json()).events.at(-1)")
            self.run(f"() => {_PAGE}.getElementById('sheet-next').click()")

    def last_tap_for(self, question, rules="standard"):
        """Makes all but the last tap of the right answer."""
        *first, (_key, last) = browser.AtTable.moves(
            SimpleNamespace(keys=False), question, browser.right_answer(question, rules)
        )
        for _key, selector in first:
            self.run(_CLICK, selector)
        return last

    def tap(self, selector):
        """Gives the milliseconds until what follows is on the screen."""
        return self.run(_TAP, selector)

    def play(self, most=None, rules="standard"):
        answered = 0
        while answered != most and (question := self.question()):
            self.run(_CLICK, self.last_tap_for(question, rules))
            answered += 1
        return answered

    def answers_on_record(self):
        return sum('"question":' in line and '"typed":' in line for line in self.record().splitlines())

    def record(self):
        """Saves the record as a trainee does, and gives the file that the browser was handed."""
        return self.page.evaluate(
            """() => new Promise((resolve) => {
                URL.createObjectURL = (file) => (resolve(file.text()), "#");
                HTMLAnchorElement.prototype.click = () => undefined;
                fetch("app/record");
            })"""
        )


class Chromium:
    """A browser whose profile outlasts it."""

    def __init__(self, playwright, profile, **options):
        self._profile = str(profile)
        self.context = playwright.chromium.launch_persistent_context(
            profile, executable_path=browser.CHROMIUM, **browser.PHONE | options
        )

    def open(self, url):
        page = self.context.new_page()
        page.goto(url)
        return App(page)

    def processes(self):
        found = []
        for path in Path("/proc").glob("[0-9]*/cmdline"):
            with suppress(OSError):
                found += (
                    [int(path.parent.name)] if f"--user-data-dir={self._profile}".encode() in path.read_bytes() else []
                )
        return found

    def kill(self):
        os.killpg(os.getpgid(self.processes()[0]), signal.SIGKILL)
        while self.processes():
            time.sleep(0.05)
        with suppress(Exception):
            self.context.close()
