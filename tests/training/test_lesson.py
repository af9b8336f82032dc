from collections import Counter
from itertools import pairwise

import pytest

from tests.support import oracle
from tests.support.records import into
from tests.support.sitting import (
    CATALOGUE,
    exam,
    lesson,
    paper_of,
    play,
    practice,
    right,
    scratch_store,
    standings_in,
    turns,
    wrong,
)
from tests.support.tiers import sweep
from trainer.base.errors import TrainerError, Unreadable
from trainer.questions.model.blocks import as_words
from trainer.training.mastery import Status

TWO_STEPS = """
steps:
  - {title: First, teach: One, ask: winner, hands: 4, pass: 75%}
  - {title: Second, teach: Two, ask: player-draws, hands: 3}
"""


def cells(played):
    return [oracle.cell_of(question) for question, _ in played]


def missing(cell):
    return lambda question, number: oracle.cell_of(question) == cell


@pytest.mark.parametrize(
    "table", sweep(["standard", "quarter-commission", "side-bets", "macau", "punto-banco"], "standard")
)
def test_the_rule_book_passes_the_whole_course(table):
    for unit in CATALOGUE.course.units:
        drill = (exam if unit.is_exam else lesson)(unit.name, table)
        play(drill)
        verdict = "skipped" if (unit.name, table) == ("commission", "macau") else "passed"
        assert (unit.name, drill.summary.verdict, drill.summary.misses) == (unit.name, verdict, ())


def test_every_kind_of_error_is_counted(write):
    drill = lesson(write("l.yaml", "steps: [{ask: [total, player-draws, winner], only: {natural: both}, hands: 1}]"))
    play(drill, lambda question, number: question["kind"] == "winner")
    assert (drill.summary.tally.correct, drill.summary.tally.asked) == (3, 4)


def test_an_unreadable_answer_is_asked_again_and_not_marked(store):
    drill = practice(1, store=store)
    question = next(turns(drill))
    with pytest.raises(Unreadable):
        drill.answer("seven")
    drill.clock.passed += 5000
    assert paper_of(drill, store).answers == ()
    assert drill.answer(right(drill, question)).answer.correct
    assert [answer.ms for answer in paper_of(drill, store).answers] == [5000]


def test_no_feedback_is_given_for_an_answer_that_was_not_stored(store):
    drill = practice(1, store=store)
    drill.advance()
    store.rows("PRAGMA query_only = ON")
    with pytest.raises(TrainerError):
        drill.answer("1")
    assert drill.state.tally.asked == 0


def test_someone_who_knows_the_chart_sees_all_88_cells_with_the_hard_ones_first_and_twice():
    drill = lesson("banker-draws")
    seen = cells(play(drill))
    hard = [cell[len("banker-draws/")] in "3456" for cell in seen]
    assert (len(set(seen)), len(seen), drill.summary.verdict) == (88, 132, "passed")
    assert all(hard[:44])
    assert all(times == 1 + hard[seen.index(cell)] for cell, times in Counter(seen).items())


def test_the_order_does_not_give_answers_away():
    pairs = Counter()
    for cards in range(10):
        answers = [feedback.answer.expected for _, feedback in play(lesson("banker-draws", cards=cards), most=44)]
        pairs.update(first == second for first, second in pairwise(answers))
    assert 0.4 < pairs[True] / pairs.total() < 0.6


def test_a_miss_comes_back_after_a_few_hands_and_then_at_longer_gaps():
    seen = cells(play(lesson("banker-draws"), lambda question, number: number == 0))
    gaps = [later - earlier for earlier, later in pairwise(place for place, cell in enumerate(seen) if cell == seen[0])]
    assert len(gaps) == 3
    assert 3 < gaps[0] < gaps[1] < gaps[2]


def test_a_cell_kept_wrong_is_never_mastered():
    store = scratch_store()
    drill = lesson("banker-draws", store=store)
    seen = cells(play(drill, missing("banker-draws/3/8"), most=400))
    assert drill.summary.verdict == "stopped"
    assert len(set(seen)) == 88
    standings = standings_in(store)
    assert [skill.id for skill in standings if standings[skill].status is Status.WEAK] == ["banker-draws/3/8"]
    assert all(first != second for first, second in pairwise(seen))


def test_many_stubborn_misses_do_not_keep_the_rest_from_being_seen():
    assert len(set(cells(play(lesson("banker-draws"), lambda question, number: True, most=300)))) == 88


def test_a_slow_trainee_gets_one_more_try_and_then_passes_as_slow():
    store = scratch_store()
    drill = lesson("banker-draws", store=store)
    assert len(play(drill, ms=4000)) == 132 + 88
    assert drill.summary.verdict == "passed"
    assert {standing.status for standing in standings_in(store).values()} == {Status.SLOW}


def test_walking_away_does_not_spoil_the_pace():
    drill = practice(3)
    for number, question in enumerate(turns(drill)):
        drill.clock.passed += 3_600_000 if number == 2 else 1500
        drill.answer(right(drill, question))
    assert drill.state.tally.pace_ms == 1500
    assert drill.state.tally.spent_ms == 1500 * (drill.state.tally.asked - 1)


def test_an_answer_read_off_the_chart_masters_nothing():
    store = scratch_store()
    drill = lesson("banker-three", store=store, hands=40)
    for question in turns(drill):
        drill.peek()
        assert drill.answer(right(drill, question)).answer.correct
    assert drill.summary.verdict == "stopped"
    assert not any(standing.mastered for standing in standings_in(store).values())


@pytest.mark.parametrize(("missed", "verdict"), [(21, "passed"), (22, "failed")])
def test_a_pass_mark_is_exact(write, missed, verdict):
    drill = lesson(write("l.yaml", "steps: [{ask: winner, hands: 50, pass: 58%}]"))
    play(drill, lambda question, number: number < missed)
    assert drill.summary.verdict == verdict


@pytest.mark.parametrize(("hands", "dealt", "verdict"), [(2, 2, "stopped"), (5, 5, "stopped"), (12, 12, "passed")])
def test_the_length_of_a_lesson_can_be_set(write, hands, dealt, verdict):
    drill = lesson(write("l.yaml", TWO_STEPS), hands=hands)
    assert (len(play(drill)), drill.summary.verdict) == (dealt, verdict)


def continued(path, *sittings):
    """Plays one drill after another, and gives the kinds that the last one asked, with its verdict."""
    store = scratch_store()
    for day, options in enumerate(sittings):
        drill = lesson(path, resume=True, **into(store, day=day))
        played = play(drill, **options)
    return [question["kind"] for question, _ in played], drill.summary.verdict


def test_a_lesson_continues_in_the_middle_of_a_step(write):
    assert continued(write("l.yaml", TWO_STEPS), {"most": 1}, {"most": 2}, {}) == (
        ["winner", *["player-draws"] * 3],
        "passed",
    )


def test_only_a_failed_step_is_taken_again(write):
    failing = {"misses": lambda question, number: number < 2}
    assert continued(write("l.yaml", TWO_STEPS), failing)[1] == "failed"
    assert continued(write("l.yaml", TWO_STEPS), failing, {}) == (["winner"] * 4, "passed")


def test_stopping_does_not_wipe_out_a_miss(write):
    failing = {"misses": lambda question, number: True, "most": 2}
    assert continued(write("l.yaml", TWO_STEPS), failing, {})[1] == "failed"


def test_a_step_that_the_rules_leave_empty_is_skipped():
    drill = lesson("commission")
    play(drill)
    assert [part.skipped for part in drill.summary.parts] == [False, False, False, True]


def test_a_late_answer_in_a_timed_step_is_wrong(write):
    drill = lesson(write("l.yaml", "steps: [{ask: winner, hands: 2, per-question: 2s}]"))
    assert [feedback.answer.correct for _, feedback in play(drill, ms=2001)] == [False, False]


def test_teaching_follows_the_rules_in_force(write):
    nine = write("nine.yaml", "bets: {tie: [{when: {winner: tie}, pays: 9:1}]}")
    teaching = write("l.yaml", "steps: [{teach: Look, show: [{pays: tie}, {banker-row: 4}]}]")
    assert "pays 9 to 1" in as_words(lesson(teaching, nine).advance().blocks)
    assert "card is 0 to 7" in as_words(lesson(teaching, "banker-4-draws").advance().blocks)


def test_quiz_choices_are_shuffled_and_a_miss_is_asked_again():
    played = play(lesson("procedure"), lambda question, number: number == 0)
    again = [question for question, _ in played if question["prompt"] == played[0][0]["prompt"]]
    assert len(again) >= 3
    assert len({tuple(question["choices"]) for question in again}) > 1
    assert played[0][1].answer.skill.startswith("choice/")


def test_a_hand_left_in_the_middle_goes_on_at_its_next_question(write):
    path = write("l.yaml", "steps: [{ask: [player-draws, winner], hands: 2}]")
    assert continued(path, {"most": 1}, {"most": 1}, {"most": 1}, {}) == (["winner"], "passed")


def test_a_hand_read_off_the_chart_is_replaced_by_another():
    drill = lesson("banker-low")
    for number, question in enumerate(turns(drill)):
        if number < 5:
            drill.peek()
        drill.answer(right(drill, question))
    assert (drill.summary.tally.asked, drill.summary.parts[0].asked, drill.summary.verdict) == (21, 16, "passed")


def test_stopping_at_the_last_feedback_still_finishes_the_lesson(write):
    drill = lesson(write("l.yaml", "steps: [{ask: winner, hands: 1}]"))
    drill.answer(right(drill, next(turns(drill))))
    drill.stop()
    assert drill.summary.verdict == "passed"


def test_a_short_payout_step_reaches_every_line_of_the_pay_table(write):
    path = write("l.yaml", "rules: side-bets\nsteps: [{ask: payout, bets: player-margin, hands: 9}]")
    played = [
        oracle.odds("player-margin", each["player"], each["banker"], "side-bets") for each, _ in play(lesson(path))
    ]
    assert Counter(played) == Counter([1, "push", 30, 10, 6, 4, 2, 1, 0])


def test_a_table_without_bets_is_not_asked_to_take_any(write):
    played = play(lesson(write("l.yaml", "steps: [{ask: table, bets: banker-six, hands: 2}]")))
    assert {question["kind"] for question, _ in played} == {"total", "player-draws", "banker-draws", "winner"}


@pytest.mark.parametrize("step", ["hands: 2, pass: 90%", "hands: shoe, pass: 90%"])
def test_hands_read_off_the_chart_cannot_pad_a_score(write, step):
    drill = lesson(write("l.yaml", f"steps: [{{ask: [player-draws, winner], {step}}}]"))
    for question in turns(drill):
        if 1 < question["hand"] < 40:
            drill.peek()
        drill.answer((wrong if question["hand"] == 1 else right)(drill, question))
    assert drill.summary.verdict == "failed"
