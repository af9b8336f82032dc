"""Each language on a phone: nothing is cut off, and it can be changed in the middle of a lesson."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SCREENSHOTS
from tests.support.browser import OFF_THE_SCREEN, AtTable, serious_faults, start
from tests.support.catalogues import TRANSLATED
from trainer.base.language import LANGUAGES

CUT_OFF = """() => [...document.querySelectorAll("button, a, th, .prompt, .betting-spot b, .row-name span")]
    .filter((each) => each.checkVisibility() && each.textContent.trim() && getComputedStyle(each).display !== "inline")
    .filter((each) => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 3)
    .map((each) => each.textContent)
    .concat(document.documentElement.scrollWidth > innerWidth ? ["the page"] : [])"""
PAGES = ["/", "/lessons", "/exams", "/exams/certification", "/progress", "/account", "/audition", "/chart", "/tables"]


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_language_is_chosen_mid_lesson_and_every_screen_fits(joined, store, code):
    page, missed, faults = joined(), {}, set()
    lesson = page.url
    AtTable(page).wait()
    english = page.locator("#sheet-title").text_content()
    page.get_by_role("link", name="Language").tap()
    page.wait_for_url(lambda url: "/language?" in url)
    assert serious_faults(page) == []
    page.get_by_role("button", name=LANGUAGES[code]).tap()
    page.wait_for_url(lesson)
    assert AtTable(page).wait() == "sheet"
    expect(page.locator("#sheet-title")).not_to_have_text(english)

    def look(name):
        faults.update(page.evaluate(CUT_OFF))
        if (picture := SCREENSHOTS / code / f"{name}.png") not in kept:
            kept.add(picture)
            page.screenshot(path=picture, scale="css")

    def first_of_its_kind(question):
        return missed.setdefault(question["kind"], question["seq"]) == question["seq"]

    def at_the_table(what, question):
        faults.update(page.evaluate(OFF_THE_SCREEN))
        look(f"{what}-{question and question['kind']}")

    kept = set()
    answered = start(page, "every-kind", table="big-table").play(first_of_its_kind, watch=at_the_table)
    look("result")
    for address in PAGES:
        page.goto(address)
        look("page" + address.replace("/", "-"))
    marks = store.rows("SELECT kind, correct FROM answers ORDER BY seq")
    assert (marks, faults) == ([(question["kind"], not first_of_its_kind(question)) for question in answered], set())
