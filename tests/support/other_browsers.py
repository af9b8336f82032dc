"""Firefox and WebKit through WebDriver, with as much of Playwright's page as `AtTable` uses."""

import os
import re
import shutil
import subprocess
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from selenium import webdriver
from selenium.common.exceptions import JavascriptException, NoSuchFrameException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from tests.support import browser, program
from tests.support.server import Client

SCREEN = browser.PHONE["viewport"]
# Beyond what geckodriver turns off. Whatever is left can look up no name.
_STAY_AT_HOME = {
    "app.normandy.enabled": False,
    "app.update.auto": False,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}
_NARROW_TOOLBAR = "* { min-width: 0; margin: 0; padding: 0; }"  # or the window cannot be as narrow as a phone
# Firefox reports this among the scripts' errors at times, when a page is left as soon as it has loaded.
_ICON_CUT_OFF = re.compile(r"/icon\.svg’\. A ServiceWorker intercepted the request")
_KEEP_ERRORS = """() => {
    const keep = (error) => sessionStorage.errors = (sessionStorage.errors ?? "") + `${error}\\n`;
    window.onerror = (message) => void keep(message);
    window.onunhandledrejection = (event) => void keep(event.reason);
    document.onsecuritypolicyviolation = (event) => void keep(event.violatedDirective);
}"""
_CENTRE = """(selector) => {
    const box = document.querySelector(selector).getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""


class Page:
    def __init__(self, driver):
        self.driver = driver
        self.context, self.request = SimpleNamespace(cookies=driver.get_cookies), SimpleNamespace(get=self._get)

    @property
    def url(self):
        return self.driver.current_url

    def _get(self, url, headers=None):
        cookies = "; ".join(f"{each['name']}={each['value']}" for each in self.context.cookies())
        with closing(Client(urlsplit(url).port, headers or {"Cookie": cookies})) as client:
            reply = client.ok(urlsplit(url).path)
        return SimpleNamespace(json=lambda: reply)

    def evaluate(self, function, *arguments):
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def query_selector(self, selector):
        return self.evaluate("(selector) => document.querySelector(selector) !== null", selector)

    def wait_for(self, function, *arguments):
        between_pages = (JavascriptException, NoSuchFrameException)
        WebDriverWait(self.driver, program.PATIENCE_S, 0.05, between_pages).until(
            lambda _: self.evaluate(function, *arguments), f"{function} {arguments}"
        )

    def wait_for_selector(self, selector):
        loaded = '(selector) => document.readyState === "complete" && document.querySelector(selector) !== null'
        self.wait_for(loaded, selector)

    def find(self, selector):
        self.wait_for_selector(selector)
        return self.driver.find_element("css selector", selector)

    def click(self, selector):
        """Where the pointer lands, so that whatever covers the target would be hit instead."""
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(*map(round, self.evaluate(_CENTRE, selector))).click()
        actions.perform()

    def scroll_and_click(self, selector):
        self.evaluate('(target) => target.scrollIntoView({ block: "center" })', self.find(selector))
        self.click(selector)

    def screenshot(self, path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(self.driver.get_screenshot_as_png())


class FirefoxPage(Page):
    def __init__(self, driver):
        super().__init__(driver)
        self._errors = []
        driver.script.add_javascript_error_handler(lambda error: self._errors.append(error.text))
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=SCREEN)

    def take_errors(self):
        taken, self._errors = self._errors, []
        return [error for error in taken if not _ICON_CUT_OFF.search(error)]


class WebKitPage(Page):
    """Its driver reports no errors, so each page keeps its own, from the first time that we look at it."""

    def __init__(self, driver):
        super().__init__(driver)
        width, height = self.evaluate("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        driver.set_window_size(SCREEN["width"] + width, SCREEN["height"] + height)

    def evaluate(self, function, *arguments):
        return super().evaluate(f"({_KEEP_ERRORS})(), {function}", *arguments)

    def take_errors(self):
        return self.driver.execute_script(
            'const kept = sessionStorage.errors ?? ""; delete sessionStorage.errors; return kept'
        ).splitlines()


class AtTable(browser.AtTable):
    def tap(self, selector):
        self.page.click(selector)


def _program(name, *folders):
    found = shutil.which(name, path=os.pathsep.join([*map(str, folders), *os.get_exec_path()]))
    return found or pytest.skip(f"this browser needs {name}, which is not installed")


def _environment(folder, **more):
    """The browser keeps its files in the folder, and has no desktop to talk to."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "DBUS_", "WAYLAND_"))}
    return kept | {"HOME": str(folder), "NO_AT_BRIDGE": "1", **more}


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or _program("firefox-esr")
    options.add_argument("-headless")
    options.enable_bidi = True
    for name, value in _STAY_AT_HOME.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(
        _program("geckodriver", program.ROOT / "build" / "geckodriver" / "bin"),
        log_output=str(folder / "driver.log"),
        env=_environment(folder, MOZ_REMOTE_SETTINGS_DEVTOOLS="1"),  # or it ignores services.settings.server
    )
    with webdriver.Firefox(options, service) as driver:
        yield FirefoxPage(driver)


@contextmanager
def _display(xvfb):
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield f":{int(process.stdout.readline())}"
        finally:
            process.terminate()


@contextmanager
def webkit(folder):
    driver_path, xvfb = _program("WebKitWebDriver"), _program("Xvfb")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = _program("MiniBrowser", *sorted(Path("/usr/lib").glob("*/webkit2gtk-*")))
    options.add_argument("--automation")
    (styles := folder / ".config" / "gtk-3.0").mkdir(parents=True)
    (styles / "gtk.css").write_text(_NARROW_TOOLBAR)
    with ExitStack() as stack:
        environment = _environment(folder, DISPLAY=stack.enter_context(_display(xvfb)))
        service = webdriver.WebKitGTKService(
            driver_path, log_output=str(folder / "driver.log"), service_args=["--host=127.0.0.1"], env=environment
        )
        yield WebKitPage(stack.enter_context(webdriver.WebKitGTK(options, service)))
