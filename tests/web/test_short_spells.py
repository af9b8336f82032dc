"""Lessons that go on where they stopped, testing out, and a day's work that ends."""

from contextlib import closing

import pytest

from tests.support import novice, oracle, placement, sitting
from tests.support.program import ROOT
from tests.support.website import Website, answer, finish, start, text_of
from trainer.app.course import course
from trainer.catalogue.index import FileKind
from trainer.records.log.state_text import read_state

DAY_MS = 24 * 3_600_000


def on_the_table(question):
    return {key: question.get(key) for key in ("kind", "player", "banker", "seats", "prompt")}


@pytest.mark.parametrize("lesson", ["whole-hands", "whole-shoe", "unprompted-shoe"])
def test_a_stopped_lesson_goes_on_at_the_same_question(lesson):
    store = sitting.scratch_store()
    drill = sitting.lesson(lesson, store=store)
    for number, question in enumerate(sitting.turns(drill)):
        if number == 12:
            drill.stop()
            break
        drill.answer(sitting.right(drill, question))
    again = sitting.lesson(lesson, resume=True, store=store, cards=1)
    assert on_the_table(next(sitting.turns(again))) == on_the_table(question)


def test_a_shoe_that_is_stopped_twice_is_passed_at_its_tenth_hand():
    store, hands = sitting.scratch_store(), set()
    for most in (20, 20, None):
        drill = sitting.lesson("whole-shoe", resume=True, store=store)
        hands |= {question["hand"] for question, _feedback in sitting.play(drill, most=most)}
    assert (drill.summary.verdict, len(hands)) == ("passed", 10)


def test_a_browser_goes_on_at_the_same_question(website):
    phone = website.browser()
    reply = start(phone, plan="whole-shoe")
    for _ in range(7):
        reply = answer(phone, reply)
    phone.post(f"/api/drills/{reply['drill']}/stop")
    again = start(phone, plan="whole-shoe", resume=True)
    assert on_the_table(again["events"][-1]) == on_the_table(reply["events"][-1])


def test_no_lesson_but_the_last_shoe_takes_a_simulated_novice_over_fifteen_minutes():
    lessons = [unit.name for unit in sitting.CATALOGUE.course.units if not unit.is_exam]
    lessons.remove("unprompted-shoe")
    assert {name: minutes for name, minutes in novice.through(lessons, seed=0).items() if minutes > 15} == {}


def test_lessons_are_listed_in_chapters_with_their_minutes(website):
    page = text_of(website.browser().get("/lessons"))
    assert page.index("The cards") < page.index("Card values") < page.index("The third card")
    assert page.count(" min") >= sum(not unit.is_exam for unit in sitting.CATALOGUE.course.units)


def test_an_expert_tests_out_in_at_most_150_questions_and_review_still_asks():
    placed = placement.sit(0)
    assert (placed.asked <= 150, placed.sent_back) == (True, set())
    placed.starter.school.clock.passed += 30 * DAY_MS
    assert next(sitting.turns(placed.starter.review()), None)


@pytest.mark.parametrize(
    ("cell", "lesson"),
    [
        ("0/5", "banker-low"),
        ("3/8", "banker-three"),
        ("4/1", "banker-four"),
        ("5/4", "banker-five"),
        ("6/7", "banker-six-seven"),
        ("7/6", "banker-six-seven"),
        ("6/stood", "player-stood"),
    ],
)
def test_a_row_with_a_wrong_cell_is_not_credited(cell, lesson):
    sent_back = placement.sit(1, wrong_cell=f"banker-draws/{cell}").sent_back
    assert (
        {lesson, "banker-draws"} <= sent_back,
        sent_back & {"totals", "commission", "banker-three"} <= {lesson},
    ) == (True, True)


def test_a_certified_dealer_goes_on_at_the_table_lessons():
    starter = sitting.starter()
    sitting.play(starter.exam(sitting.load("certification", FileKind.EXAM)))
    place = course.position(starter.school, sitting.MEI)
    assert (place.next.name, place.credited) == ("procedure", placement.LESSONS | {"third-card"})


def test_a_newcomer_is_asked_for_their_table_and_then_placed(website):
    phone = website.browser()
    assert "Have you dealt before?" in phone.get("/").text
    assert "Which table have you dealt?" in phone.get("/dealt-before", follow_redirects=True).text
    assert phone.post("/tables", data={"table": "standard", "placement": ""}).location == "/exams/placement"
    finish(phone, start(phone, "exam", plan="placement"))
    assert ("Have you dealt before?" in phone.get("/").text, "credited" in phone.get("/lessons").text) == (False, True)


def test_the_high_limit_course_sends_someone_back_to_what_placement_found_and_then_goes_on(website, cli):
    def holding_one_cell_wrong(question):
        is_that_cell = question["kind"] == "banker-draws" and oracle.cell_of(question) == "banker-draws/5/4"
        return "stand" if is_that_cell else oracle.answer(question, "squeeze")

    phone = website.browser()
    phone.post("/tables", data={"table": "squeeze"})
    assert "50%" not in text_of(phone.get("/exams/placement"))
    finish(phone, start(phone, "exam", plan="placement"), holding_one_cell_wrong)
    for lesson in ("banker-five", "banker-draws", "whole-hands", "big-payouts"):
        assert cli("progress", "--trainee", "Mei", "--json").json["next"] == lesson
        finish(phone, start(phone, plan=lesson), lambda question: oracle.answer(question, "squeeze"))
    others = text_of(phone.get("/lessons")).partition("Other lessons")[2]
    assert 0 < others.index("Card values") < others.index("Banker on 3") < others.index("The day of the audition")


@pytest.fixture
def house(data, store, write):
    for name in "abc":
        write(f"house/{name}.yaml", "minutes: 5\nsteps: [{ask: winner, hands: 1}]")
    with closing(Website(data, write("house/course.yaml", "units: [a, b, c]").parent)) as website:
        yield website


def test_a_days_work_ticks_off_ends_and_comes_again_tomorrow(house):
    website, phone = house, house.browser()
    assert phone.post("/audition", data={"minutes": "5"}).status_code == 303
    assert "min left" in text_of(phone.get("/"))
    finish(phone, start(phone, plan="a"))
    home = text_of(phone.get("/"))
    assert ("Done for today" in home, "1 day in a row" in home) == (True, True)
    website.clock.passed += DAY_MS
    assert "min left" in text_of(phone.get("/"))
    finish(phone, start(phone, plan="b"))
    assert "2 days in a row" in text_of(phone.get("/"))
    website.clock.passed += 2 * DAY_MS
    assert "in a row" not in text_of(phone.get("/"))


@pytest.mark.parametrize("typed", ["4", "481", "ten", "", "1e1"])
def test_minutes_a_day_are_from_5_to_480(cli, typed):
    ran = cli("audition", "--minutes", typed)
    assert (ran.status, "from 5 to 480" in ran.words) == (2, True)


def test_more_minutes_a_day_take_in_more_units(cli):
    short, long = (cli("audition", "--minutes", minutes, "--json").json["today"] for minutes in ("5", "60"))
    assert (short, long[:4]) == (["card-values"], ["card-values", "totals", "naturals", "player-draws"])


def test_a_lesson_left_open_overnight_ticks_off_on_the_day_it_is_passed(data, store, write):
    write("house/a.yaml", "minutes: 10\nsteps: [{ask: winner, hands: 2}]")
    with closing(Website(data, write("house/course.yaml", "units: [a, totals]").parent)) as website:
        phone = website.browser()
        reply = answer(phone, start(phone, plan="a"))
        website.clock.passed += DAY_MS
        finish(phone, reply)
        assert "a done" in text_of(phone.get("/"))


def test_the_day_ends_for_someone_who_spends_its_minutes_without_a_pass(website):
    phone = website.browser()
    reply = start(phone, plan="card-values")
    for _ in range(11):
        website.clock.passed += 59_000
        reply = answer(phone, reply, lambda question: oracle.wrong(question) if "side" in question else "a")
    assert "Done for today" in text_of(phone.get("/"))


def test_a_shoe_is_kept_behind_any_number_of_later_drills(website):
    phone = website.browser()
    reply = answer(phone, start(phone, plan="unprompted-shoe"))
    for _ in range(32):
        start(phone, "speed", plan="cards-1")
    assert on_the_table(start(phone, plan="unprompted-shoe", resume=True)["events"][-1]) == on_the_table(
        reply["events"][-1]
    )


def test_a_shoes_figures_cover_all_of_its_spells():
    store = sitting.scratch_store()
    first = sitting.play(
        sitting.lesson("whole-shoe", store=store), lambda question, _: question["kind"] == "take", most=40
    )
    second = sitting.play(drill := sitting.lesson("whole-shoe", resume=True, store=store))
    assert (drill.summary.hands, drill.summary.hands_ms) == (10, 1000 * len(first + second))
    assert drill.summary.mispaid.number > 0


def test_a_look_at_the_chart_outlasts_a_stop():
    store = sitting.scratch_store()
    drill = sitting.lesson("player-draws", store=store)
    next(sitting.turns(drill))
    drill.peek()
    drill.stop()
    played = sitting.play(sitting.lesson("player-draws", resume=True, store=store), most=2)
    assert [feedback.answer.helped for _, feedback in played] == [True, False]


def test_a_lesson_that_format_2_stored_in_mid_hand_goes_on():
    policy, state = read_state((ROOT / "tests" / "fixtures" / "format-2" / "lesson-state.json").read_text())
    assert (len(policy.tries[0].in_play), state.seq) == (2, 3)


def test_a_section_that_the_table_skips_credits_nothing():
    starter = sitting.starter("no-commission")
    sitting.play(starter.exam(sitting.load("placement", FileKind.EXAM, "no-commission")))
    assert placement.LESSONS - course.position(starter.school, sitting.MEI).credited >= {"commission"}


def test_our_exam_credits_no_lesson_of_the_houses(data, store, write):
    with closing(Website(data, write("house/totals.yaml", "steps: [{ask: winner, hands: 1}]").parent)) as website:
        finish(phone := website.browser(), start(phone, "exam", plan="certification"))
        assert "Totals" not in phone.get("/").text
        assert "totals" in text_of(phone.get("/")).partition("of 44 passed")[0]


def test_a_lesson_keeps_a_place_for_each_table():
    store = sitting.scratch_store()
    for table in ("standard", "macau"):
        sitting.play(sitting.lesson("whole-shoe", table, resume=True, store=store), most=30)
    assert next(sitting.turns(sitting.lesson("whole-shoe", resume=True, store=store)))["hand"] > 1
