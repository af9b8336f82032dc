"""Speed practice, hands-free practice, and the side on which Player's cards lie."""

import json
import re

import pytest

from tests.support import oracle, program, sitting
from tests.support.website import answer, start, text_of


@pytest.mark.parametrize(
    ("name", "asked"),
    [
        ("cards-1", {"total", "player-draws", "banker-draws", "winner"}),
        ("payouts-3", {"payout"}),
        ("rounds-5", {"move"}),
    ],
)
def test_speed_practice_asks_its_subject_until_its_time_is_up(name, asked):
    drill = sitting.starter().speed_practice(name)
    played = sitting.play(drill, ms=7000)
    seconds = int(name[-1]) * 60
    assert {question["kind"] for question, _ in played} == asked
    assert (drill.summary.complete, drill.summary.ms, drill.summary.tally.asked) == (True, seconds * 1000, seconds // 7)


def run(website, phone, right, wrong=0):
    reply = start(phone, "speed", plan="cards-1")
    for by in [oracle.answer] * right + [oracle.wrong] * wrong:
        reply = answer(phone, reply, by)
    website.clock.passed += 61_000
    return text_of(phone.get(f"/drills/{reply['drill']}"))


def test_a_personal_best_is_right_answers_less_misses_and_is_kept_for_each_table(website):
    phone = website.browser()
    assert "Points: 4 (right answers less misses). A new personal best." in run(website, phone, 4)
    assert "Points: 3 (right answers less misses). Your best is 4." in run(website, phone, 5, 2)
    assert "best 4" in text_of(phone.get("/speed"))
    phone.post("/tables", data={"table": "macau"})
    assert "best" not in text_of(phone.get("/speed"))


def test_hands_free_has_each_call_of_a_shoe_and_records_nothing(website):
    phone = website.browser()
    before = phone.get("/progress").text
    cues = json.loads(re.search('id="cues">(.*?)</script>', phone.get("/hands-free").text)[1])
    results = [cue for cue in cues if cue["prompt"] == "Call the result."]
    assert 70 < len(results) < 95
    for cue in results:
        assert cue["call"].lower().startswith(oracle.winner(cue["scene"]["player"], cue["scene"]["banker"]))
    assert phone.get("/progress").text == before


def test_hands_free_is_closed_during_an_exam(website):
    phone = website.browser()
    start(phone, "exam", plan="quick-check")
    assert "Player has" not in phone.get("/hands-free").text


def test_players_cards_stay_on_the_side_that_was_chosen(website):
    phone = website.browser()
    table = f"/drills/{start(phone)['drill']}"
    for side in ("right", "left"):
        phone.post("/tables/side", data={"side": side})
        assert ("player-right" in phone.get(table).text) == (side == "right")


def test_hands_free_in_plain_lines_shows_the_cards_and_then_the_call(data):
    shown = program.run("practice", "--hands-free", "--plain", "--seed", 1).stdout
    assert shown.index("Player: ") < shown.index("Call both totals") < shown.index("“Player has")


@pytest.mark.parametrize(
    "flags",
    [["--minutes", 3], ["--speed", "cards", "--hands", 3], ["totals", "--hands-free"], ["--hands-free", "--json"]],
)
def test_flags_that_do_not_go_together_are_refused(data, flags):
    assert program.run("practice", *flags).returncode == 2
