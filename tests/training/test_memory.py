from functools import reduce

from trainer.questions.model.question import Skill
from trainer.training.mastery import UNSEEN, Evidence, Standing, Status
from trainer.training.memory import Memory

HARD, EASY = Skill("banker-draws/3/8", "stand"), Skill("banker-draws/0/8", "draw")
MONDAY = 739_000


def answer(correct=True, slow=False, skill=HARD):
    return Evidence(skill, correct, slow, False, 1000, 0, 1, 1)


def status(*answers):
    return reduce(Standing.after, answers, UNSEEN).status


def gap(*answers):
    return reduce(lambda memory, each: memory.after(each, MONDAY), answers, Memory()).due - MONDAY


def test_one_lucky_guess_does_not_master_a_hard_cell():
    assert [status(answer()), status(answer(), answer()), status(answer(skill=EASY))] == [
        "learning",
        "fluent",
        "fluent",
    ]


def test_after_a_miss_a_hard_cell_needs_three_in_a_row():
    assert status(answer(False), answer(), answer()) is Status.WEAK
    assert status(answer(False), answer(), answer(), answer()) is Status.FLUENT


def test_misses_and_slowness_bring_a_skill_back_sooner():
    assert 1 <= gap(answer(False), answer()) <= gap(answer(slow=True)) < gap(answer())


def test_a_day_is_one_review_however_many_answers_it_has():
    assert gap(*[answer()] * 50) == gap(answer())


def test_gaps_grow_up_to_ninety_days():
    memory, day, gaps = Memory(), MONDAY, []
    for _ in range(6):
        memory = memory.after(answer(), day)
        gaps.append(memory.due - day)
        day = memory.due
    assert gaps[0] < gaps[1] < gaps[2] < gaps[-1] == 90


def test_flying_west_across_the_date_line_leaves_the_due_date():
    memory = Memory().after(answer(), MONDAY).after(answer(), MONDAY + 3)
    assert memory.after(answer(), MONDAY + 2).due == memory.due


def test_a_clock_that_was_years_ahead_does_not_put_review_off_for_years():
    memory = Memory().after(answer(), MONDAY + 3650).after(answer(), MONDAY)
    assert MONDAY < memory.due < MONDAY + 10
