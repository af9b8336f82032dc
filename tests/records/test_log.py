import json
from contextlib import closing
from datetime import timedelta, timezone

import pytest

from tests.support import oracle, sitting
from tests.support.databases import open_store
from tests.support.records import contents, examined, into, person, practised
from tests.support.sitting import MEI, MORNING, Clock, lesson, play, rules
from trainer.base.errors import TrainerError
from trainer.display.phrases import outcome
from trainer.questions.kinds.draws import cell
from trainer.records.log import attempts, cache, figures, papers, renaming
from trainer.records.school import trainees
from trainer.training.drills.practice import to_review


def review(store, table="standard", day=0):
    today = (MORNING + timedelta(days=day)).toordinal()
    return [skill.id for skill in to_review(*figures.mastery(store, MEI), rules(table), today)]


def test_an_answer_is_stored_whole_before_its_feedback(store, data):
    drill = sitting.practice(1, **into(store))
    question = next(sitting.turns(drill))
    drill.clock.passed += 1234
    drill.answer(" 17 ")
    with closing(open_store(data)) as other:
        (answer,) = papers.read_paper(other, drill.heading.id).answers
    assert (answer.typed, answer.reading, answer.expected, answer.correct) == (
        " 17 ",
        "17",
        oracle.answer(question),
        False,
    )
    assert (answer.hand, answer.ms, answer.at) == (1, 1234, "2026-03-02T09:00:01.234+00:00")
    assert (answer.question.prompt, list(map(str, answer.question.player))) == (question["prompt"], question["player"])


def test_editing_a_ruleset_changes_no_past_result(store, write):
    house = write("house.yaml", "decks: 6")
    drill = examined(store, table=house)
    write("house.yaml", "decks: 2")
    assert papers.read_paper(store, drill.heading.id).rules.decks == 6


def test_the_cache_is_what_the_log_rebuilds(store):
    for day in (0, 1, 5, 5, 30):
        practised(
            store, day=day + store.row("SELECT count(*) FROM drills")[0] / 100, hands=8, misses=lambda q, n: n % 7 == 0
        )
    examined(store, day=31, misses=lambda question, number: number == 3)
    live = contents(store)
    with store.writing():
        cache.rebuild(store, MEI.identity)
    assert contents(store) == live
    assert figures.record(store, MEI).total.asked == store.row("SELECT count(*) FROM answers")[0] > 250


def test_learning_carries_to_another_ruleset_only_where_the_rule_is_the_same(store):
    play(lesson("banker-draws", **into(store)))
    record, chart = figures.record(store, MEI), rules("banker-4-draws").chart
    cells = [cell(chart, total, third) for total in range(8) for third in range(11)]
    assert [skill.id for skill in cells if record.status(skill) == "unseen"] == ["banker-draws/4/0", "banker-draws/4/1"]


def test_a_missed_payout_is_reviewed_only_under_the_same_pay_table(store):
    play(lesson("payouts", **into(store)), lambda question, number: True, most=1)
    assert len(review(store)) == len(review(store, "banker-4-draws")) == 1
    assert review(store, "no-commission") == []


def test_what_is_known_falls_due_after_days_and_a_miss_in_an_exam_at_once(store):
    examined(store, "third-card", misses=lambda question, number: oracle.cell_of(question) == "banker-draws/5/4")
    assert review(store) == ["banker-draws/5/4"]
    assert len(review(store, day=10)) == 100


def test_a_day_is_the_trainees_own_whatever_the_time_zone(store):
    late_evening = MORNING.replace(hour=23, tzinfo=timezone(timedelta(hours=-10)))
    play(sitting.practice(1, store=store, clock=Clock(late_evening)))
    assert list(figures.record(store, MEI).by_day) == [MORNING.date()]


def test_a_clock_set_back_leaves_the_due_dates(store):
    play(lesson("banker-three", **into(store, day=20)))
    before = figures.mastery(store, MEI)[1]
    play(lesson("winner", **into(store, day=-300)))
    assert before.items() <= figures.mastery(store, MEI)[1].items()


def test_habits_are_the_mistakes_that_keep_coming_back(store, write):
    drill = lesson(
        write("l.yaml", "steps: [{ask: payout, bets: player, only: {winner: tie}, hands: 3}]"), **into(store)
    )
    for _ in sitting.turns(drill):
        drill.answer("lose")
    assert figures.record(store, MEI).habits == [("took-on-tie", 3)]
    practised(store, day=40)
    assert figures.record(store, MEI).habits == []


def test_a_passed_lesson_stays_passed(store):
    play(lesson("winner", **into(store)))
    play(lesson("winner", **into(store, day=1)), lambda question, number: True)
    assert figures.lessons_passed(store, MEI) == {"winner"}


def test_real_attempts_are_numbered_and_rehearsals_are_not(store):
    examined(store, most=1)
    play(sitting.exam("quick-check", seed=1, **into(store, day=1)))
    assert attempts.every_pass(store) == []
    examined(store, day=2)
    assert [(each.number, outcome(each)) for each in attempts.of_trainee(store, MEI)] == [
        (1, "abandoned"),
        (0, "passed (rehearsal)"),
        (2, "passed"),
    ]


def test_snapshots_are_stored_once(store):
    practised(store)
    practised(store, day=1)
    assert sorted(json.loads(body)["title"] for (body,) in store.rows("SELECT body FROM snapshots")) == [
        "Free practice",
        "Standard",
    ]


@pytest.mark.parametrize(
    "spelling", ["josé peña", "  JOSÉ   PEÑA ", "Jose\u0301 Pen\u0303a", "Ｊｏｓé Peña", "JoséPeña\u200b"]
)
def test_case_spacing_and_unicode_form_do_not_make_a_new_person(store, spelling):
    practised(store, person("José Peña"))
    practised(store, person(spelling))
    assert [trainee.name for trainee in trainees.everyone(store)] == ["José Peña"]


def test_another_staff_number_makes_a_new_person(store):
    practised(store, person("Mei", "1"))
    assert trainees.find(store, "mei", "").staff == "1"
    practised(store, person("Mei", "2"))
    with pytest.raises(TrainerError, match=r"more than one Mei: Mei \(1\), Mei \(2\)"):
        trainees.find(store, "Mei", "")
    with pytest.raises(TrainerError, match="belongs to Mei, not Ana"):
        trainees.find(store, "Ana", "2")


@pytest.mark.parametrize("name", ["", "   ", "\u200b", "Mei\x1b[2J", "a" * 101, "\u202e", "\udc80"])
def test_what_is_not_a_name(name):
    with pytest.raises(TrainerError, match="name"):
        person(name)


def test_a_drill_follows_a_merge_made_in_another_window(store):
    kept = person("Mei Chen")
    practised(store, kept)
    drill = sitting.practice(1, **into(store))
    for number, question in enumerate(sitting.turns(drill)):
        if number == 1:
            renaming.merge(store, MEI, kept, MORNING)
        drill.answer(sitting.right(drill, question))
    assert figures.record(store, kept).total.asked == store.row("SELECT count(*) FROM answers")[0]


def test_a_lesson_skipped_at_one_table_is_still_to_do_at_another(store):
    play(lesson("commission", "no-commission", **into(store)))
    assert [figures.lessons_passed(store, MEI, rules(name)) for name in ("no-commission", "standard")] == [
        {"commission"},
        set(),
    ]
