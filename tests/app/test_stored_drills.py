"""Drills that are put down after every answer, and taken up from the store."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import partial
from random import Random

import pytest

from tests.support import oracle, sitting
from tests.support.records import examined, practised
from tests.support.sitting import CATALOGUE, MEI, Clock
from tests.support.tiers import sweep
from trainer.app.course.open_drills import MOST_KEPT
from trainer.app.play import events
from trainer.app.play.stored_drills import StartRequest, StoredDrills
from trainer.app.refusals import Conflict, ExamRunning, NotFound
from trainer.app.school import School, Settings
from trainer.display.phrases import outcome
from trainer.records.log import figures, papers, states
from trainer.records.school import trainees
from trainer.training.timer import WallClock

SECTIONS = """
sections:
  - {title: First, ask: winner, hands: 3, time-limit: 20s, pass: 0%}
  - {title: Second, ask: player-draws, hands: 4, time-limit: 30s, pass: 0%}
"""
PER_QUESTION = "[{ask: winner, hands: 5, per-question: 10s}]"


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def drills(store, clock, write):
    write("house/sections.yaml", SECTIONS)
    write("house/hurried-exam.yaml", f"sections: {PER_QUESTION}")
    write("house/hurried.yaml", f"steps: {PER_QUESTION}")
    house = write("house/untimed.yaml", "sections: [{ask: winner, hands: 3}]").parent
    with store.writing():
        trainees.enrol(store, MEI)
    return StoredDrills(School(Settings(drills=str(house)), clock, store=store), MEI)


@pytest.fixture
def browser(drills):
    return StoredDrills(drills.school, MEI, in_browser=True)


def answer(drills, reply, by=oracle.answer, **options):
    question = reply.events[-1]
    return drills.answer(reply.drill, question["seq"], by(question), **options)


def with_misses(store):
    practised(store, hands=12, misses=lambda question, number: number % 3 == 0)
    sitting.play(sitting.lesson("procedure", store=store), lambda question, number: True, most=2)
    sitting.play(sitting.lesson("full-table", "big-table", store=store), lambda question, number: number % 2, most=30)
    return store


STARTS = {
    "practice": lambda store, **how: sitting.practice(90, store=store, **how),
    "review": lambda store, **how: sitting.review("big-table", store=with_misses(store), **how),
    "retry": lambda store, **how: sitting.starter(store=store, **how).retry(practised(store, misses=lambda *_: True)),
    **{
        name: partial(sitting.lesson, name, "side-bets")
        for name in ("card-values", "banker-four", "marked-commission", "supervising", "commission")
    },
    **{name: partial(sitting.exam, name) for name in ("certification", "audition")},
}


@pytest.mark.parametrize("name", sweep(STARTS, "retry", "banker-four", "marked-commission", "audition"))
def test_being_stored_between_answers_changes_nothing(name, monkeypatch):
    def asked(put_down):
        store, clock, rng = sitting.scratch_store(), Clock(), Random(5)
        monkeypatch.setattr("trainer.records.log.states.SystemRandom", lambda: rng)
        drill, seen = STARTS[name](store=store, clock=WallClock(clock), rng=rng), []
        while (question := next(sitting.turns(drill), None)) and len(seen) < 600:
            if put_down:
                with store.writing():
                    states.save(store, states.StoredDrill(drill))
                    drill = states.load(store, drill.heading.id, sitting.MEI.identity, clock).drill
            clock.passed += 700
            feedback = drill.answer((sitting.wrong if len(seen) % 19 == 3 else sitting.right)(drill, question))
            seen.append((question, feedback and events.feedback(feedback)))
        drill.stop()
        return seen, drill.summary._replace(result=None)

    kept_in_memory = asked(put_down=False)
    assert len(kept_in_memory[0]) > 9
    assert asked(put_down=True) == kept_in_memory


def test_a_section_opens_at_the_deadline_of_the_one_before(drills, clock):
    started = drills.start(StartRequest("exam", "sections"))
    clock.passed += 45_000
    question = drills.look(started.drill).events[-1]
    assert (question["section"], question["seconds_left"]) == ("Second", 5)


def test_an_exam_that_nobody_looks_at_ends_at_its_deadline(drills, clock, store):
    reply = answer(drills, drills.start(StartRequest("exam", "sections")))
    assert (outcome(figures.record(store, MEI).attempts[0]), figures.record(store, MEI).total.asked) == (
        "in progress",
        0,
    )
    clock.passed += 3_600_000
    drills.school.settle_exams()
    ending = papers.read_paper(store, reply.drill).ending
    assert (ending.at, ending.unanswered, ending.correct) == ("2026-03-02T09:00:50.000+00:00", (2, 4), 1)
    assert figures.record(store, MEI).total.asked == 1


def test_being_away_does_not_stop_the_clocks_of_an_exams_questions(drills, clock):
    started = drills.start(StartRequest("exam", "hurried-exam"))
    clock.passed += 34_000
    drill = drills.drill(started.drill)
    assert (drill.state.seq, drill.question_ms_left(), drill.state.tally.correct) == (4, 6000, 0)


def test_a_late_answer_is_kept_and_wrong(drills, clock, store):
    started = drills.start(StartRequest("exam", "hurried-exam"))
    clock.passed += 12_000
    assert [event["event"] for event in answer(drills, started).events] == ["time-up", "question"]
    (late,) = papers.read_paper(store, started.drill).answers
    assert (late.typed, late.late, late.correct) == (oracle.answer(started.events[-1]), True, False)


def test_setting_the_servers_clock_back_neither_gives_time_nor_stops_it(drills, clock):
    started = drills.start(StartRequest("exam", "quick-check"))

    def left_after(change):
        clock.start += change
        return drills.look(started.drill).events[-1]["seconds_left"]

    changes = [timedelta(seconds=30), timedelta(hours=-2), timedelta(seconds=10)]
    assert list(map(left_after, changes)) == [150, 150, 140]


def test_an_untimed_exam_is_abandoned_after_half_an_hour_on_one_question(drills, clock):
    reply = drills.start(StartRequest("exam", "untimed"))
    clock.passed += 29 * 60_000
    reply = answer(drills, reply)
    clock.passed += 30 * 60_000
    summary = answer(drills, reply).events[-1]
    assert (summary["result"], summary["answered"]) == ("abandoned", 1)


def test_a_lessons_clock_waits_while_a_browser_shows_why(browser, clock):
    reply = answer(browser, browser.start(StartRequest("practice", "hurried")), oracle.wrong)
    clock.passed += 60_000
    assert [page["event"] for page in browser.look(reply.drill).unread] == ["feedback"]
    browser.mark_seen(reply.drill, 2)
    clock.passed += 9_000
    browser.mark_seen(reply.drill, 2)
    assert browser.look(reply.drill).unread == []
    assert browser.drill(reply.drill).question_ms_left() == 1000
    assert answer(browser, reply).events[0]["correct"]


def test_a_locked_phone_costs_a_timed_lesson_one_question(browser, clock):
    started = browser.start(StartRequest("practice", "hurried"))
    for _ in range(3):
        clock.passed += 60_000
        reply = browser.look(started.drill)
    assert (reply.events[0]["seq"], [page["late"] for page in reply.unread]) == (2, [True])


@pytest.mark.parametrize(
    ("order", "claimed", "stored"),
    [
        (StartRequest("practice"), 800, 800),
        (StartRequest("practice"), 9000, 2000),
        (StartRequest("exam", "quick-check"), 800, 2000),
    ],
)
def test_a_browsers_own_measure_of_pace_counts_only_in_practice_and_if_shorter(browser, clock, order, claimed, stored):
    started = browser.start(order)
    clock.passed += 2000
    answer(browser, started, pace_ms=claimed)
    assert papers.read_paper(browser.school.store, started.drill).answers[0].ms == stored


@pytest.mark.parametrize("state", ["not JSON", '[0,"Exam",{},{}]', '[1,"Exam",{"gone":1},{}]'])
@pytest.mark.parametrize(
    "order", [StartRequest("exam", "quick-check"), StartRequest("practice", "winner")], ids=lambda each: each.mode
)
def test_a_state_that_cannot_be_read_ends_its_drill_with_the_answers_kept(drills, store, order, state):
    reply = answer(drills, answer(drills, drills.start(order)))
    with store.writing():
        store.rows("UPDATE drill_states SET state = ?", state)
    summary = drills.look(reply.drill).events[-1]
    assert (summary["event"], summary["correct"], summary["passed"]) == ("summary", 2, False)
    assert figures.record(store, MEI).total.asked == 2
    assert drills.start(StartRequest("review")).events


def test_a_state_does_not_grow_with_its_drill(drills, store):
    reply, sizes = drills.start(StartRequest("practice", "banker-draws")), []
    for _ in range(300):
        reply = answer(drills, reply, oracle.wrong)
        sizes.append(store.row("SELECT length(state) FROM drill_states")[0])
    assert max(sizes[150:]) < 1.1 * max(sizes[:150])


def test_an_exam_in_a_terminal_also_shuts_out_other_drills(drills, store):
    exam = sitting.exam("quick-check", store=store)
    exam.advance()
    with pytest.raises(ExamRunning) as refusal:
        drills.start(StartRequest("practice"))
    assert refusal.value.drill is None
    exam.stop()
    assert drills.start(StartRequest("practice")).events


def test_a_lesson_begun_in_a_terminal_goes_on_in_a_browser_and_is_open_only_once(drills, store):
    sitting.play(sitting.lesson("winner", store=store), most=5)
    first = answer(drills, drills.start(StartRequest("practice", "winner", resume=True)))
    second = drills.start(StartRequest("practice", "winner", resume=True))
    assert drills.drill(second.drill).state.position.number == 7
    with pytest.raises(Conflict, match="over"):
        answer(drills, first)


def test_only_the_latest_states_are_kept_and_no_answer_goes_with_them(drills, store):
    oldest = answer(drills, drills.start(StartRequest("practice")))
    for _ in range(MOST_KEPT):
        drills.start(StartRequest("practice"))
    with pytest.raises(NotFound):
        drills.look(oldest.drill)
    paper = papers.read_paper(store, oldest.drill)
    assert (len(states.of_trainee(store, MEI)), len(paper.answers), paper.ending.verdict) == (MOST_KEPT, 1, "stopped")


def test_a_drill_that_was_never_stored_cannot_be_taken_up(drills, store):
    with pytest.raises(NotFound):
        drills.look(examined(store).heading.id)


def test_threads_can_share_a_catalogue():
    path = CATALOGUE.index.find("marked-commission", "lesson")
    with ThreadPoolExecutor(4) as pool:
        plans = set(pool.map(lambda _: CATALOGUE.plan_at(path, CATALOGUE.standard).plan, range(200)))
    assert len(plans) == 1
