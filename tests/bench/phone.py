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

STARTS, TAPS, IDLE_S, LONG_RECORD = 7, 40, 120, 20_000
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


def measure(chromium, app_url, bare_url, server_url, idles):
    pairs = [
        (
            start_ms(chromium, app_url, USABLE_AT),
            start_ms(chromium, bare_url, "() => document.title && +document.title"),
        )
        for _ in range(STARTS)
    ]
    ours, bare = (median(each) for each in zip(*pairs, strict=True))
    print(f"  start to Home: {ours:.0f} ms, {ours / bare:.2f}x the bare page's {bare:.0f} ms")
    taps = []
    for url in (server_url, app_url):
        app = App(chromium.open(url).page, framed=url == app_url)
        app.click(FREE_PRACTICE)
        taps.append(median(tap_ms(app) for _ in range(TAPS)))
        if url == app_url and idles:
            last = app.last_tap_for(app.question())
            app.page.wait_for_timeout(IDLE_S * 1000)
            print(f"  first tap after {IDLE_S} s idle: {(idle := app.tap(last)):.0f} ms, {idle / taps[-1]:.2f}x")
        app.page.close()
    print(f"  tap to the next question: {taps[1]:.1f} ms, {taps[1] / taps[0]:.2f}x the {taps[0]:.1f} ms of serve")
    return taps[1]


def main():
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        print(f"First download: {building.build(folder / 'app', Pack({})) / 1e6:.2f} MB")
        with tarfile.open(runtime.pyodide_archive()) as archive:
            archive.extractall(folder, filter="data")
        (folder / "bare.html").write_text(BARE)
        with closing(open_sqlite(history.fill(folder / "long", ["Mei"], LONG_RECORD))) as store:
            (folder / "long.jsonl").write_bytes(records.exported(store))
        host, server, chromium = Host(folder), Server(folder / "data"), Chromium(playwright, folder / "profile")
        urls = f"{host.url}/app/", f"{host.url}/bare.html", server.url
        with closing(chromium.open(urls[0]).page) as page:
            App(page).begin()
            page.goto(f"{server.url}/join/{server.invite()}")
            page.fill("[name=name]", "Mei")
            page.click(".button.primary")
            page.wait_for_url("**/drills/*")
        taps = {}
        for is_long in (False, True):
            if is_long:
                app = chromium.open(urls[0])
                app.wait_for(".hero")
                app.go("/account")
                app.page.frame_locator("iframe").locator("[type=file]").set_input_files(folder / "long.jsonl")
                began = time.monotonic()
                app.click("form[enctype] button")
                app.wait_for_text("new answers")
                print(f"Loading {LONG_RECORD:,} answers from a file: {time.monotonic() - began:.0f} s")
                app.page.close()
            for is_slowed in (False, True):
                print(f"{LONG_RECORD * is_long:,} answers on record{', slowed four times' * is_slowed}", flush=True)
                with slowed_four_times(chromium) if is_slowed else nullcontext():
                    taps[is_long, is_slowed] = measure(chromium, *urls, idles=not is_long)
                if is_long:
                    print(f"  that tap to one with no record: {taps[True, is_slowed] / taps[False, is_slowed]:.2f}x")
        chromium.context.close()
        server.stop()
        host.stop()
