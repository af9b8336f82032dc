"""What happens to phones: nothing is lost, and nothing counts twice."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, AtTable, right_answer, start, wrong_answer


@pytest.fixture
def table(joined):
    return start(joined(), "quick-check", "exam")


def marks(store):
    return [correct for (correct,) in store.rows("SELECT correct FROM answers ORDER BY seq")]


def move_the_servers_clock(store, ms):
    """Forward, for the running drill."""
    with store.writing():
        sql = "UPDATE drill_states SET state = json_set(state, ?1, json_extract(state, ?1) - ?2)"
        store.rows(sql, "$[3].timer.zero", ms)


def answer_rightly(table):
    question = table.question()
    table.give(question, right_answer(question))
    return question


def test_a_reload_and_the_back_button_keep_the_question_and_the_clock(table, store):
    table.play(most=2)
    page, before = table.page, table.question()
    page.reload()
    assert table.question()["seq"] == before["seq"]
    page.go_back()
    page.get_by_role("link", name="Back to the exam").tap()
    after = table.question()
    assert (after["seq"], after["seconds_left"] < before["seconds_left"], marks(store)) == (3, True, [1, 1])


def test_a_reload_keeps_the_reason_for_a_miss_until_it_is_read(joined):
    table = start(joined(), "winner")
    (missed,) = table.play(misses=lambda question: True, most=1)
    table.wait()
    table.page.reload()
    assert table.wait() == "sheet"
    cards = table.page.locator("[data-card]").evaluate_all("(cards) => cards.map((card) => card.dataset.card)")
    assert cards == missed["player"] + missed["banker"]
    with table.page.expect_response("**/seen"):
        table.go_on()
    table.page.reload()
    assert table.question()["seq"] == 2


def test_a_double_tap_is_one_answer(joined, store):
    table = start(joined(real_pauses=True), "quick-check", "exam")
    table.question()
    # The second tap comes the moment that the next question shows, which is the worst moment.
    table.page.evaluate(
        """() => new Promise((done) => {
            const tap = () => document.querySelector("#pad button").click();
            new MutationObserver(() => done(tap())).observe(document.getElementById("pad"), { childList: true });
            tap();
            tap();
        })"""
    )
    assert (table.question()["seq"], len(marks(store))) == (2, 1)


def test_a_held_key_is_one_answer(joined, store):
    table = start(joined(DESKTOP), "third-card", "exam")
    table.question()
    for _ in range(25):
        table.page.keyboard.down("d")
        table.page.wait_for_timeout(33)
    assert (table.question()["seq"], len(marks(store))) == (2, 1)


@pytest.mark.parametrize(
    ("plan", "key", "code", "reading"),
    [
        ("player-draws", "ы", "KeyS", "stand"),
        ("player-draws", "Process", "KeyD", "draw"),
        ("totals", "è", "Digit7", "7"),
    ],
)
def test_keys_go_by_their_place_in_any_layout(joined, store, plan, key, code, reading):
    table = start(joined(DESKTOP), plan, keys=True)
    while table.wait() == "sheet":
        table.go_on()
    with table.page.expect_response("**/answers"):
        table.page.evaluate(
            "(pressed) => dispatchEvent(new KeyboardEvent('keydown', pressed))", {"key": key, "code": code}
        )
    assert store.rows("SELECT reading FROM answers") == [(reading,)]


def test_a_second_tab_that_is_behind_changes_nothing_and_catches_up(table, store):
    second = AtTable(table.page.context.new_page())
    second.page.goto(table.page.url)
    stale = second.question()
    second.page.route("**/api/drills/*", lambda route: route.abort())  # so that it cannot find out before it answers
    table.play(most=3)
    with second.page.expect_response("**/answers") as refused:
        second.give(stale, wrong_answer(stale))
    second.page.unroute("**/api/drills/*")
    assert (refused.value.status, second.question()["seq"], marks(store)) == (409, 4, [1, 1, 1])


def test_a_second_tab_does_not_praise_an_answer_that_did_not_count(joined):
    first = start(joined(), "winner")
    while first.wait() == "sheet":
        with first.page.expect_response("**/seen"):
            first.go_on()
    second = AtTable(first.page.context.new_page())
    second.page.goto(first.page.url)
    question = second.question()
    second.page.route("**/api/drills/*", lambda route: route.abort())
    answer_rightly(first)
    first.wait()
    second.give(question, wrong_answer(question))
    expect(second.page.locator("#said")).to_contain_text("already answered in another tab")


def test_an_answer_given_offline_is_sent_when_the_wifi_is_back_even_after_a_reload(table, store, server):
    page, question = table.page, table.question()
    drill = page.url
    page.goto("/offline")  # any ordinary page brings in the worker
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.goto(drill)
    table.question()
    server.stop()  # Chromium only pretends to be offline, and can let a request through during a reload
    page.context.set_offline(True)
    table.give(question, right_answer(question))
    expect(page.get_by_text("Offline.")).to_be_visible()
    page.reload()
    expect(page.get_by_text("You are offline")).to_be_visible()
    assert marks(store) == []
    server.start()
    page.context.set_offline(False)
    assert (table.question()["seq"], marks(store)) == (2, [1])


def test_a_reply_that_is_lost_on_its_way_back_counts_once(table, store):
    def lose(route):
        route.fetch()
        route.abort()

    table.page.route("**/answers", lose, times=2)
    answer_rightly(table)
    assert (table.question()["seq"], marks(store)) == (2, [1])


def test_a_phone_that_wakes_finds_the_clock_where_the_server_has_it(table, store):
    table.question()
    move_the_servers_clock(store, 120_000)  # as if the phone had slept, while its own timers stood still
    table.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(table.page.locator("#clock")).to_contain_text("0:")


def test_what_is_typed_as_time_runs_out_counts_and_time_ends_the_exam_by_itself(joined, store):
    page = joined()
    page.clock.install()
    table = start(page, "hurried", "exam")
    question = table.question()
    for _, selector in table.moves(question, right_answer(question))[:-1]:
        table.tap(selector)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 300)
    ms_left = page.evaluate("import('/static/scripts/clocks.js').then((clocks) => clocks.msLeft())")
    with page.expect_response("**/answers"):
        page.clock.fast_forward(round(ms_left) - 200)
    page.clock.resume()
    assert table.question()["seq"] == 2
    move_the_servers_clock(store, 600_000)
    page.clock.fast_forward("10:00")
    page.wait_for_selector(".result")
    assert store.rows("SELECT reading FROM answers ORDER BY seq") == [(right_answer(question),), ("",)]
