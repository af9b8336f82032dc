"""A trainee's main path in Firefox and WebKit, at the size of a phone."""

from uuid import uuid4

import pytest
from selenium.webdriver.support.wait import WebDriverWait

from tests.support import program
from tests.support.browser import OFF_THE_SCREEN, right_answer
from tests.support.other_browsers import SCREEN, AtTable

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore:setting remote_server_addr")]  # Selenium's own call


def join(page, name=None):
    page.find('[name="name"]').send_keys(name or f"Trainee {uuid4().hex[:8]}")
    page.scroll_and_click(".button.primary")
    page.wait_for_selector(".at-table")


def at_table(page, button):
    page.scroll_and_click(button)
    page.wait_for_selector(".at-table")
    return AtTable(page)


def lesson(page, server, plan):
    page.driver.get(f"{server.url}/lessons")
    return at_table(page, f'[name="plan"][value="{plan}"] ~ button')


def play(table, store, keep, **options):
    """To the result, keeping a picture of each kind of screen. Gives the questions and their marks."""
    faults = []

    def look(what, question):
        table.page.wait_for("() => document.getAnimations().length === 0")
        faults.extend(table.page.evaluate(OFF_THE_SCREEN))
        kind = question["kind"] if question else "teaching"
        keep(f"{what}-{right_answer(question, table.rules).split()[0] if kind == 'move' else kind}")

    answered = table.play(watch=look, **options)
    assert faults == []
    return answered, store.rows(
        "SELECT kind, correct FROM answers WHERE drill = (SELECT max(drill) FROM answers) ORDER BY seq"
    )


def test_a_newcomer_joins_and_begins_the_first_lesson(page, cli):
    assert page.evaluate("() => ({ width: innerWidth, height: innerHeight })") == SCREEN
    assert not page.find(".old-browser").is_displayed()
    join(page, "Mei Chen")
    table = AtTable(page)
    assert (table.wait(), page.find("#sheet-title").text) == ("sheet", "The game")
    assert not page.find(".old-browser").is_displayed()
    assert page.find("h1").value_of_css_property("font-size") == "16px", "a title that fits was shrunk"
    table.play(most=1)
    table.wait()
    progress = cli("progress", "--trainee", "Mei Chen", "--json").json
    assert (progress["asked"], progress["correct"]) == (1, 1)


def test_a_lesson_is_passed_and_its_miss_explained(page, server, store, keep):
    join(page)
    answered, marks = play(lesson(page, server, "short-lesson"), store, keep, misses=lambda asked: asked["seq"] == 1)
    assert marks == [(question["kind"], question["seq"] != 1) for question in answered]
    assert {kind for kind, _ in marks} == {"banker-draws", "payout", "cut", "call"}
    assert page.find("h1").text == "Passed"


def test_a_whole_round_is_dealt_on_the_table(page, server, store, keep):
    join(page)
    page.driver.get(f"{server.url}/tables")
    page.scroll_and_click('[value="big-table"]')
    page.wait_for('() => location.pathname !== "/tables"')
    table = lesson(page, server, "short-round")
    table.rules = "big-table"
    answered, marks = play(table, store, keep)
    assert marks == [(question["kind"], True) for question in answered]
    assert "0 errors." in page.find("main").text


def test_an_exam_is_passed_after_nearly_leaving_it(page, server, store, keep):
    join(page)
    page.driver.get(f"{server.url}/exams")
    page.scroll_and_click('a[href$="/short-exam"]')
    table = at_table(page, 'form:has([value="short-exam"]) button')
    table.question()
    page.click("#leave")
    page.scroll_and_click('dialog[open] [value="stay"]')
    page.wait_for_selector("#leaving:not([open])")
    page.driver.refresh()
    _, marks = play(table, store, keep)
    assert marks == [("winner", True), ("winner", True), ("stack", True)]
    assert page.find("h1").text == "Passed"


def test_a_scripts_error_would_be_noticed(page):
    page.evaluate("() => void import('/static/scripts/table.js')")  # which needs the table's page
    errors = WebDriverWait(page.driver, program.PATIENCE_S, 0.05).until(lambda _: page.take_errors())
    assert "The page has no #drawing." in errors[0]
