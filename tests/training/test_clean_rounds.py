"""Steps and sections that count clean rounds, and cap wrong payouts and wrong cards."""

import pytest

from tests.support import rounds, sitting
from trainer.app.course import audition, course
from trainer.base.errors import TrainerError
from trainer.display import phrases

TEN_ROUNDS = "ask: [round, call], hands: 10, count: rounds, pass: 70%, most-wrong-payouts: 1, most-wrong-cards: 0"
NEW_LESSONS = ["hands", "opening-closing", "fills-credits", "tips", "shift-change", "problem-gambling", "audition-day"]


@pytest.fixture(params=["steps", "sections"])
def ten_rounds(request, tmp_path):
    (path := tmp_path / "ten.yaml").write_text(f"{request.param}: [{{{TEN_ROUNDS}}}]")
    return (sitting.lesson if request.param == "steps" else sitting.exam)(path)


def errs(instead, times):
    """A dealer who gives the first `times` of the wrong answers that `instead` offers."""
    made = []

    def answer(question, right, rng):
        wrong = instead(question, right, rng)
        if wrong in (None, right) or len(made) == times:
            return right
        made.append(wrong)
        return wrong

    return answer


def deals_unclosed(question, right, rng):
    return "deal" if right == "close" else None


def scored(summary):
    return summary.verdict, summary.parts[0].correct, summary.parts[0].asked


@pytest.mark.parametrize(("spoilt", "verdict"), [(0, "passed"), (3, "passed"), (4, "failed")])
def test_one_miss_spoils_a_round_however_many_moves_were_right(ten_rounds, spoilt, verdict):
    assert scored(rounds.deal(ten_rounds, errs(deals_unclosed, spoilt))) == (verdict, 10 - spoilt, 10)


def test_two_misses_in_a_round_spoil_only_that_round(ten_rounds):
    twice = errs(lambda question, right, rng: "problem" if right in ("close", "deal") else None, 2)
    assert scored(rounds.deal(ten_rounds, twice)) == ("passed", 9, 10)


def test_a_wrong_running_call_spoils_its_round(ten_rounds):
    mumbles = errs(lambda question, right, rng: "player-draws" if question["kind"] == "call" else None, 1)
    assert scored(rounds.deal(ten_rounds, mumbles)) == ("passed", 9, 10)


@pytest.mark.parametrize(("times", "faults"), [(1, ()), (2, ("Wrong payouts: 2. The most allowed is 1.",))])
def test_wrong_payouts_are_capped(ten_rounds, times, faults):
    summary = rounds.deal(ten_rounds, errs(rounds.mispays(1), times))
    assert (summary.verdict == "failed", summary.parts[0].faults) == (bool(faults), faults)


@pytest.mark.parametrize(
    ("due", "made", "is_wrong_card"),
    [("call", "card banker", True), ("card", "tie 3", True), ("card", "problem", False), ("call", "problem", False)],
)
def test_wrong_cards_are_capped(ten_rounds, due, made, is_wrong_card):
    summary = rounds.deal(ten_rounds, errs(lambda question, right, rng: made if right.startswith(due) else None, 1))
    assert summary.parts[0].faults == (("Wrong cards: 1. The most allowed is 0.",) if is_wrong_card else ())


def test_a_lesson_failed_on_its_cap_is_taken_again(tmp_path):
    (path := tmp_path / "ten.yaml").write_text(f"steps: [{{{TEN_ROUNDS}}}]")
    store = sitting.scratch_store()
    rounds.deal(sitting.lesson(path, store=store), errs(rounds.mispays(1), 2))
    assert scored(rounds.deal(sitting.lesson(path, resume=True, store=store), rounds.slips(0))) == ("passed", 10, 10)


def test_rounds_that_time_ran_out_on_are_not_clean(tmp_path):
    (path := tmp_path / "ten.yaml").write_text(f"time-limit: 3s\nsections: [{{{TEN_ROUNDS}}}]")
    assert scored(rounds.deal(sitting.exam(path), rounds.slips(0))) == ("failed", 0, 10)


def test_the_running_calls_come_after_four_cards_and_after_players_third():
    asked = [question for question, _ in sitting.play(sitting.lesson("unprompted-shoe"), most=150)]
    calls = [question for question in asked if question["kind"] == "call"]
    assert {(len(each["player"]), len(each["banker"])) for each in calls} == {(2, 2), (3, 2)}
    assert {each["hand"] for each in calls} >= set(range(1, asked[-1]["hand"]))


@pytest.mark.parametrize(("ms", "said"), [(1000, "meets"), (20_000, "is under")])
def test_hands_an_hour_are_set_against_the_houses_target(tmp_path, ms, said):
    (table := tmp_path / "ours.yaml").write_text("hands-an-hour: 60")
    drill = sitting.lesson("whole-round", table)
    assert (
        f"{said} the house's target of 60." in phrases.table_speed(drill, rounds.deal(drill, rounds.slips(0), ms=ms))[0]
    )


def test_the_last_lesson_fails_someone_who_overpays_34_bets():
    assert rounds.deal(sitting.lesson("unprompted-shoe"), errs(rounds.mispays(1), 34)).verdict == "failed"


@pytest.mark.slow
def test_the_audition_tells_a_mispayer_from_a_sound_dealer():
    """`python -m tests.bench course` measures the rates."""
    assert sum(rounds.passes_the_audition(rounds.mispays(1 / 20), seed) for seed in range(20)) <= 1
    assert sum(rounds.passes_the_audition(rounds.slips(1 / 500), seed) for seed in range(20)) >= 18


@pytest.mark.parametrize(
    ("exam", "credited"), [("earlier/audition-1", True), ("earlier/audition-2", True), ("exams/audition", False)]
)
def test_the_added_lessons_set_back_nobody_who_passed_an_earlier_audition(exam, credited):
    store, shipped = sitting.scratch_store(), sitting.CATALOGUE.course.path.parent
    sitting.play(sitting.exam(shipped / f"{exam}.yaml", store=store))
    school = sitting.starter(store=store).school
    assert course.position(school, sitting.MEI).credited == (set(NEW_LESSONS) if credited else set())
    assert audition.readiness(school, sitting.MEI, guided=True).latest.real_pass


def test_a_lesson_that_was_only_reworded_goes_on_where_it_stopped(tmp_path):
    store = sitting.scratch_store()
    for folder, teach in (("old", "Look."), ("new", "Look again.")):
        (tmp_path / folder).mkdir()
        (path := tmp_path / folder / "short.yaml").write_text(f"steps: [{{teach: {teach}, ask: winner, hands: 5}}]")
        played = sitting.play(drill := sitting.lesson(path, resume=True, store=store), most=3)
    assert (len(played), drill.summary.verdict) == (2, "passed")


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("ask: payout, hands: 3, count: rounds", "Counting rounds needs"),
        ("ask: [round, call]", "Give call a step"),
        ("ask: winner, hands: 3, most-wrong-payouts: 1", "Nothing that is asked here counts"),
        ("ask: payout, most-wrong-payouts: 1", 'This needs "hands"'),
        ("pictures: [{says: Look.}]", 'either "sign" or "chips"'),
        ("pictures: [{says: Look., chips: [many red]}]", "Expected a stack such as"),
        ("pictures: [{says: Look., chips: [15 red + 6 green]}]", "at most 20 chips"),
    ],
)
def test_a_step_that_cannot_work_is_refused_with_its_cause(tmp_path, step, cause):
    (path := tmp_path / "bad.yaml").write_text(f"steps: [{{{step}}}]")
    with pytest.raises(TrainerError, match=cause):
        sitting.lesson(path)
