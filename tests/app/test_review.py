"""Review after a move to another table, and after midnight."""

from datetime import timedelta

import pytest

from tests.support import oracle, sitting
from tests.support.records import contents, into
from tests.support.sitting import MEI, MORNING, Clock
from trainer.app.course.review import skills_to_review
from trainer.records.log import cache, figures

SIX = """
offer: [player, banker, banker-six]
bets:
  banker-six:
    - {when: {winner: banker, banker-total: 6, banker-cards: 2}, pays: 12:1}
    - {when: {winner: banker, banker-total: 6, banker-cards: 3}, pays: %d:1}
"""


def offered(store, table, clock=None):
    school = sitting.starter(store=store, clock=clock or Clock(MORNING + timedelta(hours=1))).school
    return [skill.id for skill in skills_to_review(school, MEI, sitting.rules(table))]


def learn(store, table, *lessons):
    for name in lessons:
        sitting.play(sitting.lesson(name, table, **into(store)))


def test_a_line_changed_from_20_to_18_is_all_that_is_offered_until_it_is_learnt(store, write, cli):
    before, after = write("before.yaml", SIX % 20), write("after.yaml", SIX % 18)
    learn(store, before, write("l.yaml", "steps: [{ask: payout, bets: [banker, banker-six], hands: 1}]"))
    line = "payout/banker-six/winner-banker+banker-total-6+banker-cards-3"
    assert (offered(store, before), offered(store, after)) == (
        [],
        [f"{line}/{each}" for each in ("fives", "hundreds", "tens")],
    )
    assert cli("progress", "--rules", after, "--json").json["review"] >= 3

    drill = sitting.review(after, **into(store, day=0.01))
    for question in sitting.turns(drill):
        right = oracle.answer(question)
        changed = (
            right not in ("lose", "push") and len(question["banker"]) == 3 and question["bet"]["on"] == "banker-six"
        )
        drill.answer(str(float(question["bet"]["stake"]) * 18) if changed else right)
    assert (drill.summary.tally.asked >= 3, drill.summary.misses, offered(store, after)) == (True, (), [])


def test_the_second_chart_differs_in_two_cells(store):
    learn(store, "standard", "banker-draws", "payouts", "full-table")
    assert offered(store, "banker-4-draws") == ["banker-draws/4/0", "banker-draws/4/1"]


def test_a_table_without_commission_changes_bankers_wins_and_brings_its_side_bets(store):
    learn(store, "standard", "payouts")
    skills = offered(store, "no-commission")
    assert {skill.split("/")[1] for skill in skills} == {"banker", "player-pair", "banker-pair", "banker-six"}
    assert ("payout/banker/hundreds" in skills, "payout/banker/winner-tie" in skills) == (True, False)


def test_rounded_commission_changes_only_the_stakes_that_it_rounds(store):
    learn(store, "standard", "payouts", "commission")
    assert offered(store, "quarter-commission") == ["commission/banker/ones", "payout/banker/ones"]


def test_other_odds_are_nothing_new_in_taking_the_losers(store, write):
    learn(store, "standard", "full-table")
    nine = write("nine.yaml", "bets: {tie: [{when: {winner: tie}, pays: 9:1}]}")
    assert {skill.rpartition("/")[0] for skill in offered(store, nine)} == {"payout/tie"}


def test_a_lesson_on_another_game_is_no_move_and_a_beginner_has_nothing_to_unlearn(store):
    learn(store, "standard", "totals")
    assert offered(store, "macau") == []
    sitting.play(sitting.lesson("half-pay", **into(store, day=0.01)))
    assert offered(store, "standard") == []


@pytest.mark.parametrize(("minutes_later", "days"), [(10, 1), (9 * 60, 2)])
def test_a_sitting_that_runs_past_midnight_is_one_day_of_review(store, write, minutes_later, days):
    lesson, late = (
        write("l.yaml", "steps: [{ask: winner, skills: winner/close, hands: 3}]"),
        MORNING.replace(hour=23, minute=55),
    )
    for start in (late, late + timedelta(minutes=minutes_later)):
        sitting.play(sitting.lesson(lesson, store=store, clock=Clock(start)))
    assert store.rows("SELECT day_asked FROM mastery") == [(6 // days,)]
    assert len(figures.record(store, MEI).by_day) == days
    live = contents(store)
    with store.writing():
        cache.rebuild(store, MEI.identity)
    assert contents(store) == live


def test_what_is_due_tomorrow_is_not_due_at_five_past_midnight(store, write):
    late = MORNING.replace(hour=23, minute=50)
    drill = sitting.lesson(
        write("l.yaml", "steps: [{ask: winner, skills: winner/close}]"), store=store, clock=Clock(late)
    )
    sitting.play(drill, lambda question, number: number < 2)
    times = [Clock(late + timedelta(minutes=minutes)) for minutes in (15, 600)]
    assert [offered(store, "standard", clock) for clock in times] == [[], ["winner/close"]]
