"""At the table and in forms, a stray tap or a change of mind costs nothing."""

from playwright.sync_api import expect

from tests.browser.test_exam_on_a_phone import pass_on_the_server
from tests.support.browser import right_answer, start


def test_changing_language_keeps_the_page_and_stops_the_questions_clock(joined, store):
    table = start(joined(), "timed")
    page = table.page

    def choose(language):
        page.locator("a.sign").tap()
        page.wait_for_url("/language?**")
        pass_on_the_server(store, 11)
        page.get_by_role("button", name=language).tap()

    table.wait()
    table.go_on()
    expect(page.locator("#sheet-title")).to_have_text("Second")
    choose("Español")
    expect(page.locator("#sheet-title")).to_have_text("Second")
    table.wait()
    with page.expect_response("**/seen"):
        table.go_on()
    choose("English")
    assert (table.question()["seq"], store.rows("SELECT count(*) FROM answers")) == (1, [(0,)])


def test_chips_in_hand_move_to_another_seat_and_outlast_a_brush_of_the_cards(joined, store):
    table = start(joined(), "two-winners")
    while not right_answer(question := table.question()).startswith("pay"):
        table.give(question, right_answer(question))
    due, other = (seat["seat"] for seat in [seat for seat in question["seats"] if seat["bets"]][:2])
    for selector in (f'[data-area="player"][data-seat="{other}"]', '[data-chip="25.00"]', ".hand.player .card"):
        table.tap(selector)
    table.tap(f'[data-area="player"][data-seat="{due}"]')
    table.tap("#pad .go")
    assert table.question()["seq"] == question["seq"] + 1
    assert store.rows("SELECT count(*) FROM answers WHERE correct = 0") == [(0,)]


def test_a_refusal_stands_beside_its_field(joined):
    page = joined()
    page.goto("/audition")
    page.get_by_label("The date of your audition").fill("2099-01-01")
    page.get_by_role("button", name="Save the date").tap()
    expect(page.locator("label + .complaint")).to_contain_text("over two years away")
    expect(page.get_by_label("The date of your audition")).to_be_focused()


def test_speech_first_starts_inside_a_tap(joined):
    page = joined()
    page.evaluate("() => { window.spoken = []; speechSynthesis.speak = () => spoken.push(window.event?.type); }")
    page.get_by_label("Speak the dealer's call").tap()
    page.locator("#felt").tap(force=True)
    assert page.evaluate("spoken") == ["click"]
