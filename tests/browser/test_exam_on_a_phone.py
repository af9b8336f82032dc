"""An exam on a phone takes one answer for one intent, and promises nothing that it cannot keep."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.browser import AtTable, right_answer, start, wrong_answer


def typed(store):
    return [reading for (reading,) in store.rows("SELECT reading FROM answers ORDER BY drill, seq")]


def pass_on_the_server(store, minutes):
    with store.writing():
        sql = "UPDATE drill_states SET state = json_set(state, ?1, json_extract(state, ?1) - ?2) WHERE running = 1"
        store.rows(sql, "$[3].timer.zero", minutes * 60_000)


def stop_the_clock(table):
    table.page.clock.install()
    table.page.reload()
    table.question()
    table.page.clock.pause_at(datetime.now(UTC) + timedelta(hours=1))


@pytest.mark.parametrize(
    ("gap_ms", "second_tap", "answers"), [(260, "draw", 1), (460, "draw", 1), (260, "stand", 2), (560, "draw", 2)]
)
def test_a_second_tap_counts_only_if_it_is_elsewhere_or_later(joined, store, gap_ms, second_tap, answers):
    table = start(joined(real_pauses=True), "draws", "exam")
    stop_the_clock(table)
    table.tap('#pad [data-value="draw"]')
    expect(table.page.locator("#pad")).to_have_attribute("data-seq", "2")
    table.page.clock.run_for(gap_ms)
    table.tap(f'#pad [data-value="{second_tap}"]')
    table.page.clock.resume()
    assert (table.question()["seq"], len(typed(store))) == (answers + 1, answers)


@pytest.mark.parametrize(("exam", "shown_in"), [("quick-check", ".result"), ("hurried", "#said")])
def test_an_answer_that_gets_through_after_time_ran_out_is_said_to_be_too_late(joined, store, exam, shown_in):
    table = start(joined(), exam, "exam")
    page, question = table.page, table.question()
    page.context.set_offline(True)
    table.give(question, right_answer(question))
    expect(page.locator("#offline")).to_contain_text("An answer counts only if it gets through in time.")
    pass_on_the_server(store, 11)
    page.context.set_offline(False)
    expect(page.locator(shown_in)).to_contain_text("Your last answer came too late to count.")


def test_leaving_offline_is_told_and_done_on_reconnecting_even_after_a_reload(joined):
    table = start(joined(), "quick-check", "exam")
    page = table.page
    table.question()
    page.route("**/stop", lambda route: route.abort())
    page.get_by_role("button", name="Leave the exam").tap()
    page.get_by_role("button", name="Leave", exact=True).tap()
    expect(page.locator("#offline")).to_be_visible()
    page.reload()
    expect(page.locator("#offline")).to_contain_text("You will leave as soon as the connection is back.")
    page.unroute("**/stop")
    expect(page.locator(".result")).to_contain_text("Abandoned")


def test_it_goes_on_when_every_reply_takes_six_and_a_half_seconds(joined, store):
    page = joined()
    page.add_init_script(
        """const send = fetch;
        window.fetch = (address, options) => send(address, options).then((reply) => new Promise((resolve, reject) => {
            options.signal.addEventListener("abort", reject);
            setTimeout(resolve, 6500, reply.clone());
        }));"""
    )
    assert len(start(page, "draws", "exam").play(most=1)) == 1
    expect(page.locator("#pad")).to_have_attribute("data-seq", "2")
    assert (page.locator("#offline").is_visible(), len(typed(store))) == (False, 1)


def test_a_second_tab_says_that_its_answer_was_not_taken(joined, store):
    first = start(joined(), "draws", "exam")
    second = AtTable(first.page.context.new_page())
    second.page.goto(first.page.url)
    question = second.question()
    second.page.route(
        f"**/drills/{second.drill}", lambda route: route.abort() if "/api/" in route.request.url else route.continue_()
    )
    first.play(most=1)
    first.question()
    second.give(question, wrong_answer(question))
    expect(second.page.locator("#said")).to_contain_text("already answered in another tab")
    assert typed(store) == [right_answer(question)]


def test_back_during_an_exam_offers_to_leave_it(joined):
    table = start(joined(), "quick-check", "exam")
    table.page.goto("/")
    expect(table.page.get_by_role("link", name="Back to the exam")).to_be_visible()
    table.page.get_by_role("link", name="Leave the exam").tap()
    table.page.get_by_role("button", name="Leave", exact=True).tap()
    expect(table.page.locator(".result")).to_contain_text("Abandoned")


def test_a_browser_that_cannot_draw_the_table_says_so(joined):
    page = joined(service_workers="block")
    expect(page.locator(".old-browser")).to_be_hidden()
    page.route(
        "**/base.css",
        lambda route: route.fulfill(body=route.fetch().text().replace("1cqw", "1unknown"), content_type="text/css"),
    )
    page.reload()
    expect(page.get_by_text("This browser is too old")).to_be_visible()
    expect(page.locator("#felt")).to_be_hidden()
