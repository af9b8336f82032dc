"""The phone app in Chromium, mostly with its host stopped."""

import html
import random
import re
import time
from contextlib import ExitStack, suppress

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.conftest import WITHOUT_PAUSES
from tests.support import browser
from tests.support.phone_app import App, Chromium
from tests.support.server import Server
from trainer.app.phone.packs import Pack
from trainer.base.language import LANGUAGES
from trainer.web.phone import building

pytestmark = pytest.mark.slow
KILLS = 50


@pytest.fixture
def launch(tmp_path):
    """Starts the browser, again and again on one profile. A script's error fails the test."""
    if not browser.CHROMIUM:
        pytest.skip("there is no chromium on the path, or in CHROMIUM")
    started, errors = [], []
    with sync_playwright() as playwright:

        def start(profile="profile", **options):
            started.append(Chromium(playwright, tmp_path / profile, **options))
            started[-1].context.add_init_script(WITHOUT_PAUSES)
            started[-1].context.on("weberror", lambda error: errors.append(str(error.error)))
            return started[-1]

        yield start
        for each in started:
            with suppress(Exception):
                each.context.close()
    assert errors == []


@pytest.fixture
def phone(launch, host):
    """After its one visit."""
    chromium = launch()
    chromium.app = chromium.open(host.app_url)
    chromium.app.begin()
    return chromium


def test_after_one_visit_a_lesson_and_an_exam_are_passed_in_flight_mode(launch, host):
    first, asked_for = launch(), []
    first.context.on("request", lambda request: asked_for.append(request.url))
    first.open(host.app_url).begin()
    assert [url for url in asked_for if not url.startswith(host.app_url)] == []
    first.context.close()
    host.stop()
    app = launch(offline=True).open(host.app_url)
    app.wait_for_text("Hello, Mei.")
    app.start("whole-round")
    app.play()
    assert "Passed" in app.text()
    app.go("/exams/quick-check")
    app.click(".button.primary")
    app.play(most=3)
    assert "ffline" not in app.text()
    app.page.reload()
    app.play()
    assert "Passed" in app.text()
    app.go("/")
    assert ("1 of 44 passed" in app.text(), "ffline" in app.text()) == (True, False)


def test_every_page_opens_in_every_language(phone, host):
    host.stop()
    app = phone.app
    app.go("/exams/certification")
    app.click(".button.primary")
    app.play()
    for code in LANGUAGES:
        app.go("/language")
        app.click(f'[value="{code}"]')
        app.wait_for(f'html[lang="{code}"] .hero')
        statuses, waiting = {}, ["/", "/worksheets/totals"]
        while waiting:
            if (path := waiting.pop()) not in statuses:
                statuses[path], page = app.fetch(path)
                links = map(html.unescape, re.findall(r'<a [^>]*href="/dealers/trainer/app(/[^"#]*)', page))
                waiting += [link for link in links if not link.startswith(("/worksheets/", "/language"))]
                assert re.findall(r'(?:href|src|action)="/(?!dealers/trainer/)[^"]*', page) == []
        assert {path: status for path, status in statuses.items() if status not in (200, 204)} == {}
        assert {"/progress", "/speed", "/hands-free", "/record"} < statuses.keys()
        assert any(path.startswith("/certificates/") for path in statuses)
        app.start("hands")
        assert app.question()["kind"] == "choice"


@pytest.mark.timeout(1500)
def test_no_answer_that_was_acknowledged_is_lost_when_the_browser_is_killed(launch, host):
    chromium, rng, acknowledged = launch(), random.Random(1), 0
    app = chromium.open(host.app_url)
    app.begin()
    app.click('form:has([name="mode"][value="practice"]):has([name="plan"][value=""]) button')
    app.question()
    address = app.page.url
    chromium.context.close()  # a new profile's own files are written lazily
    host.stop()
    for _ in range(KILLS + 1):
        chromium = launch()
        app = chromium.open(address)
        app.question()
        on_record = app.answers_on_record()
        assert on_record in (acknowledged, acknowledged + 1)
        app.tap(app.last_tap_for(app.question()))
        acknowledged = on_record + 1
        app.run(
            "(last) => document.querySelector('iframe').contentDocument.querySelector(last).click()",
            app.last_tap_for(app.question()),
        )
        time.sleep(rng.uniform(0, 0.04))
        chromium.kill()


def test_a_second_tab_takes_over_and_the_first_can_take_it_back(phone, host):
    first = phone.app
    first.start("winner")
    first.play(most=2)
    first.question()
    second = phone.open(host.app_url)
    second.wait_for(".hero")
    first.wait_for_cover("open in another tab")
    second.start("winner")
    second.play(most=1)
    second.question()
    first.page.click("#again")
    first.wait_for("body")
    second.wait_for_cover("open in another tab")
    assert first.answers_on_record() == 3


def test_a_tab_that_slept_through_being_replaced_cannot_save(phone):
    app = phone.app
    app.start("winner")
    last = app.last_tap_for(app.question())
    app.page.evaluate("""async () => {
        const opening = indexedDB.open((await indexedDB.databases())[0].name);
        await new Promise((resolve) => (opening.onsuccess = resolve));
        const transaction = opening.result.transaction("about", "readwrite");
        transaction.objectStore("about").put("another", "tab");
        await new Promise((resolve) => (transaction.oncomplete = resolve));
    }""")
    app.click(last)
    app.wait_for_cover("open in another tab")
    app.page.evaluate(
        "Object.keys(localStorage).filter((key) => /^unsent/.test(key)).map((key) => delete localStorage[key])"
    )
    app.page.reload()
    app.question()
    assert app.answers_on_record() == 0


def test_with_full_storage_an_answer_waits_and_is_saved_once_there_is_room(phone, host):
    app = phone.app
    app.start("winner")
    question = app.question()
    worker = app.page.workers[0]
    worker.evaluate("""() => {
        self.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    app.click(app.last_tap_for(question))
    app.wait_for_cover("no room to save")
    app.wait_for_text("not saved yet")
    assert "✓" not in app.text()
    worker.evaluate("() => { IDBObjectStore.prototype.put = self.put; }")
    app.wait_for_text("✓")
    app.page.reload()
    app.question()
    assert (app.answers_on_record(), "no room" in app.cover()) == (1, False)


def test_refused_storage_is_said_plainly(launch, host):
    chromium = launch()
    chromium.context.add_init_script("delete Navigator.prototype.serviceWorker")
    chromium.open(host.app_url).wait_for_cover("does not let the app keep your record")


def test_a_record_saved_on_one_phone_loads_on_another(phone, launch, host, tmp_path):
    phone.app.start("winner")
    phone.app.play()
    phone.app.go("/account")
    with phone.app.page.expect_download() as download:
        phone.app.click('a[href$="/record"]')
    download.value.save_as(saved := tmp_path / download.value.suggested_filename)
    other = launch("other").open(host.app_url)
    other.begin("Mei Chen")
    for said in ("1 new drill", "Nothing in that file was new."):
        other.go("/account")
        other.page.frame_locator("iframe").locator("[type=file]").set_input_files(saved)
        other.click("form[enctype] button")
        other.wait_for_text(said)
    other.go("/")
    assert (saved.name.startswith("Mei"), "1 of 44 passed" in other.text()) == (True, True)


def test_a_new_version_arrives_whole_or_not_at_all_and_never_in_a_drill(phone, host):
    app, update = phone.app, "async () => void (await (await navigator.serviceWorker.getRegistration()).update())"
    state = """async (isWaiting) => {
        const own = await navigator.serviceWorker.getRegistration();
        return !own.installing && !!own.waiting === isWaiting;
    }"""
    app.start("winner")
    app.play(most=1)
    old_pack = (host.app_folder / "pack.json").read_bytes()
    building.build(host.app_folder, Pack({"ours": ["title: Harbour drill", "steps: [{ask: winner, hands: 1}]"]}))
    new_pack = (host.app_folder / "pack.json").read_bytes()

    (host.app_folder / "pack.json").write_bytes(old_pack)  # an upload that is half done
    app.page.evaluate(update)
    app.until(state, False)
    (host.app_folder / "pack.json").write_bytes(new_pack)
    app.page.evaluate(update)
    app.until(state, True)
    host.stop()

    app.page.reload()
    app.play(most=1)
    app.question()
    app.go("/lessons")
    assert "Harbour drill" not in app.text()
    app.page.reload()
    app.page.wait_for_timeout(10_000)
    # Chromium may wait for the old worker to be stopped as idle, which never happens under a debugger.
    if app.run("async () => !!(await navigator.serviceWorker.getRegistration()).waiting"):
        debugger = app.page.context.new_cdp_session(app.page)
        debugger.send("ServiceWorker.enable")
        debugger.send("ServiceWorker.stopAllWorkers")
    app.wait_for_text("Harbour drill")
    assert app.answers_on_record() == 2


def test_a_schools_app_has_its_lessons_and_exchanges_work_by_itself(launch, built, data, write, cli):
    house = write("house/ours.yaml", "title: Harbour drill\nsteps: [{ask: winner, hands: 2}]").parent
    server = Server(data, "--phone-app", "--drills", house)
    with ExitStack() as stack:
        stack.callback(server.stop)
        chromium = launch()
        page = chromium.context.new_page()
        page.goto(f"{server.url}/join/{server.invite()}")
        page.get_by_label("Your name").fill("Mei Chen")
        page.get_by_role("button", name="Start the first lesson").click()
        page.wait_for_url("**/drills/*")
        App(page, framed=False).play(most=2)
        while not page.request.get(f"{server.url}/phone/").ok:
            time.sleep(0.5)
        app = chromium.open(f"{server.url}/phone/")
        app.go_on_in_the_browser()
        app.wait_for_text("Hello, Mei Chen.")
        assert app.answers_on_record() == 2
        server.stop()
        app.start("ours")
        app.play()
        app.go("/")
        assert "ffline" not in app.text()
        server.start()
        app.go("/progress")
        deadline = time.monotonic() + 90
        while (progress := cli("progress", "--json").json)["asked"] < 4:
            assert time.monotonic() < deadline
            app.page.wait_for_timeout(200)
        assert (progress["asked"], progress["passed"]) == (4, ["ours"])
