"""The phone app in Firefox and WebKit, with its host stopped."""

import pytest

from tests.support import other_browsers
from tests.support.phone_app import App

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore:setting remote_server_addr")]


@pytest.mark.timeout(900)
@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_a_lesson_is_passed_and_kept_with_the_host_stopped(engine, host, tmp_path, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    with getattr(other_browsers, engine)(tmp_path) as page:
        page.driver.get(host.app_url)
        app = App(page)
        app.begin()
        host.stop()
        page.driver.get("about:blank")
        page.driver.get(host.app_url)
        app.wait_for_text("Hello, Mei.")
        app.start("winner")
        answered = app.play()
        assert "Passed" in app.text()
        page.driver.get("about:blank")
        page.driver.get(host.app_url)
        app.wait_for_text("1 of 44 passed")
        page.screenshot(other_browsers.program.ROOT / "build" / "screenshots" / f"phone-app-{engine}.png")
        assert app.answers_on_record() == answered

        record = app.record()
        app.go("/account")
        (saved := tmp_path / "record.jsonl").write_text(record)
        page.driver.switch_to.frame(0)
        page.find("[type=file]").send_keys(str(saved))
        page.driver.switch_to.default_content()
        app.click("form[enctype] button")
        app.wait_for_text("Nothing in that file was new.")
