"""The phone app in Chromium, beside a bare Pyodide page and beside `serve`."""

import os
import signal
import tarfile
import tempfile
import time
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from statistics import median
from threading import Event, Thread

from playwright.sync_api import sync_playwright

from tests.bench import history
from tests.support import records
from tests.support.phone_app import App, Chromium, Host
from tests.support.server import Server
from trainer.app.phone.packs import Pack
from trainer.records.opening import open_sqlite
from trainer.web.phone import building
from trainer.web.phone.compiling import runtime

STARTS, TAPS, IDLE_SPELLS, IDLE_S, LONG_RECORD = 5, 40, 3, 120, 20_000
BARE = """<script type="module">import { loadPyodide } from "./package/pyodide.mjs";
(await loadPyodide()).runPython("1"); document.title = performance.now();</script>"""
FREE_PRACTICE = 'form:has([name="mode"][value="practice"]):has([name="plan"][value=""]) button'
USABLE_AT = "() => document.getElementById('cover').hidden && performance.now()"


@contextmanager
def slowed_four_times(chromium):
    """Chromium's own throttling spares workers, so the whole browser is stopped for 6 ms in every 8."""
    group, done = os.getpgid(chromium.processes()[0]), Event()

    def throttle():
        while not done.is_set():
            os.killpg(group, signal.SIGSTOP)
            time.sleep(0.006)
            os.killpg(group, signal.SIGCONT)
            time.sleep(0.002)

    (thread := Thread(target=throttle)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def start_ms(chromium, url, ready):
    with closing(chromium.context.new_page()) as page:
        page.goto(url)
        return float(page.wait_for_function(ready, timeout=300_000).json_value())


def tap_ms(app):
    return app.tap(app.last_tap_for(app.question()))


def after_idling(app):
    """Time the first tap after a rest, and the usual tap that follows it."""
    last = app.last_tap_for(app.question())
    app.page.wait_for_timeout(IDLE_S * 1000)
    return app.tap(last), median(tap_ms(app) for _ in range(TAPS // 4))


def measure(chromium, urls):
    """Everything is measured by turns, since the machine's speed wanders."""
    ready = {"app": USABLE_AT, "long": USABLE_AT, "bare": "() => document.title && +document.title"}
    starts = [{name: start_ms(chromium, urls[name], ready[name]) for name in ready} for _ in range(STARTS)]
    start = {name: median(each[name] for each in starts) for name in ready}
    print(f"  start to Home: {start['app']:.0f} ms, {start['app'] / start['bare']:.2f}x the bare page's")
    print(f"  the same with a long record: {start['long'] / start['bare']:.2f}x")
    apps = {name: App(chromium.open(urls[name]).page, framed=name != "serve") for name in ("serve", "app", "long")}
    for app in apps.values():
        app.click(FREE_PRACTICE)
    taps = [{name: tap_ms(app) for name, app in apps.items()} for _ in range(TAPS)]
    tap = {name: median(each[name] for each in taps) for name in apps}
    print(f"  tap to the next question: {tap['app']:.1f} ms, {tap['app'] / tap['serve']:.2f}x that of serve")
    print(f"  the same with a long record, to none: {tap['long'] / tap['app']:.2f}x")
    spells = [after_idling(apps["app"]) for _ in range(IDLE_SPELLS)]
    idle, others = map(median, zip(*spells, strict=True))
    each = ", ".join(f"{first / usual:.2f}x" for first, usual in spells)
    print(f"  first tap after {IDLE_S} s idle: {idle:.0f} ms, {idle / others:.2f}x the next ones ({each})")
    for app in apps.values():
        app.page.close()


def load_a_long_record(chromium, url, folder):
    with closing(open_sqlite(history.fill(folder / "long", ["Mei"], LONG_RECORD))) as store:
        (folder / "long.jsonl").write_bytes(records.exported(store))
    app = chromium.open(url)
    app.wait_for(".hero")
    app.go("/account")
    app.page.frame_locator("iframe").locator("[type=file]").set_input_files(folder / "long.jsonl")
    began = time.monotonic()
    app.click("form[enctype] button")
    app.wait_for_text("new answers")
    print(f"Loading {LONG_RECORD:,} answers from a file: {time.monotonic() - began:.0f} s")
    app.page.close()


def main():
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        print(f"First download: {building.build(folder / 'app', Pack({})) / 1e6:.2f} MB")
        with tarfile.open(runtime.pyodide_archive()) as archive:
            archive.extractall(folder, filter="data")
        (folder / "bare.html").write_text(BARE)
        host, other, server = Host(folder), Host(folder), Server(folder / "data")
        chromium = Chromium(playwright, folder / "profile")
        urls = {
            "app": f"{host.url}/app/",
            "long": f"{other.url}/app/",
            "bare": f"{host.url}/bare.html",
            "serve": server.url,
        }
        for url in (urls["app"], urls["long"]):
            with closing(chromium.open(url).page) as page:
                App(page).begin()
        with closing(chromium.open(f"{server.url}/join/{server.invite()}").page) as page:
            page.fill("[name=name]", "Mei")
            page.click(".button.primary")
            page.wait_for_url("**/drills/*")
        load_a_long_record(chromium, urls["long"], folder)
        for title, speed in (("At full speed", nullcontext()), ("Slowed four times", slowed_four_times(chromium))):
            print(title, flush=True)
            with speed:
                measure(chromium, urls)
        chromium.context.close()
        for each in (server, host, other):
            each.stop()
