"""The exam that a guess does not pass, and the marks for money."""

from collections import Counter
from dataclasses import replace
from decimal import Decimal

import pytest

from tests.bench.learners import DECISIONS, HARD_CELLS
from tests.support import oracle
from tests.support.sitting import exam, play, right, turns
from trainer.base.errors import TrainerError
from trainer.training.results.marking import mark_exam

HARD = [*HARD_CELLS, "player-draws/5", "player-draws/6", "player-draws/facing-natural", "banker-draws/facing-natural"]
FIRST_LOOK, LENGTH = 196, 220


def missing(cell, *which):
    """Misses the cell on these of its askings, counted from 1."""
    asked = Counter()

    def misses(question, number):
        asked[oracle.cell_of(question)] += 1
        return oracle.cell_of(question) == cell and asked[cell] in which

    return misses


def sat(misses, name="third-card", **options):
    drill = exam(name, **options)
    cells = [oracle.cell_of(question) for question, _ in play(drill, misses)]
    return cells, drill.summary.result


@pytest.mark.parametrize("cards", range(3))
def test_hard_decisions_come_three_times_and_then_four_skills_six_times(cards):
    cells, result = sat(lambda question, number: False, cards=cards)
    assert Counter(cells[:FIRST_LOOK]) == Counter(DECISIONS + HARD * 2)
    assert list(Counter(cells[FIRST_LOOK:]).values()) == [6] * 4
    assert all(cells[place] != cells[place - 1] for place in range(FIRST_LOOK, LENGTH))
    assert result.verdict == "passed"


@pytest.mark.parametrize(
    ("cell", "which", "verdict"),
    [
        ("banker-draws/3/8", (1, 2), "passed"),
        ("banker-draws/3/8", (3, 9), "passed"),
        ("banker-draws/3/8", (1, 2, 3), "failed"),
        ("banker-draws/3/8", (2, 5, 9), "failed"),
        ("banker-draws/0/0", (1, 7), "passed"),
        ("banker-draws/0/0", (1, 6, 7), "failed"),
    ],
)
def test_a_miss_is_asked_six_more_times_and_the_third_miss_fails(cell, which, verdict):
    cells, result = sat(missing(cell, *which))
    assert (cells[FIRST_LOOK:].count(cell), len(cells), len(set(cells[FIRST_LOOK:]))) == (6, LENGTH, 4)
    assert (result.verdict, result.correct) == (verdict, LENGTH - len(which))


@pytest.mark.parametrize(("slips", "verdict"), [(11, "passed"), (12, "failed")])
def test_many_slips_share_the_room_and_only_the_mark_decides(slips, verdict):
    missed = set()

    def misses(question, number):
        fresh = oracle.cell_of(question) not in missed and len(missed) < slips
        missed.update([oracle.cell_of(question)] if fresh else [])
        return fresh

    cells, result = sat(misses)
    assert min(cells[FIRST_LOOK:].count(cell) for cell in missed) >= 2
    assert result.verdict == verdict


def test_letting_time_run_out_does_not_dodge_the_recheck(write):
    path = write("e.yaml", "sections: [{ask: player-draws, cover: all, recheck: 12, pass: 10%, time-limit: 11s}]")
    for misses, verdict in (
        (lambda question, number: False, "passed"),
        (lambda question, number: number == 0, "failed"),
    ):
        assert sat(misses, path)[1].verdict == verdict


def test_a_paper_whose_recheck_was_swapped_for_easier_questions_fails():
    _, result = sat(missing("banker-draws/3/8", *range(1, 3)))
    answers = result.paper.answers
    easy = next(answer for answer in answers[FIRST_LOOK:] if answer.skill != "banker-draws/3/8")
    forged = replace(result.paper, answers=(*answers[:FIRST_LOOK], *[easy] * 24))
    assert (result.verdict, mark_exam(forged).verdict) == ("passed", "failed")
    with pytest.raises(TrainerError, match="each skill"):
        mark_exam(replace(forged, answers=(easy,) * LENGTH))


def pay_double(drill, times):
    """Gives what that overpaid."""
    overpaid = Decimal(0)
    for question in turns(drill):
        typed = right(drill, question)
        if question["kind"] == "payout" and typed[0].isdigit() and times and question["bet"]["on"] != "banker":
            times, overpaid, typed = times - 1, overpaid + Decimal(typed), str(Decimal(typed) * 2)
        elif typed.startswith("pay ") and times:
            move, _, amount = typed.rpartition(" ")
            times, overpaid, typed = times - 1, overpaid + Decimal(amount), f"{move} {Decimal(amount) * 2}"
        drill.answer(typed)
    assert times == 0
    return overpaid


def test_paying_five_winners_double_fails_the_audition():
    drill = exam("audition", "big-table")
    overpaid = pay_double(drill, 5)
    result = drill.summary.result
    assert result.correct / result.asked > 0.9
    assert (result.verdict, result.mispaid[:2]) == ("failed", (overpaid * 100, 0))
    assert "Wrong payouts: 5. The most allowed is 2." in result.reasons


@pytest.mark.parametrize(
    ("keys", "wrong", "reasons"),
    [
        ("", 2, ()),
        ("most-wrong-payouts: 2", 2, ()),
        ("most-wrong-payouts: 0", 1, ("Wrong payouts: 1. The most allowed is 0.",)),
    ],
)
def test_the_limit_on_wrong_payouts(write, keys, wrong, reasons):
    drill = exam(write("e.yaml", f"sections: [{{ask: hand, bets: player, hands: 20, pass: 50%}}]\n{keys}"))
    pay_double(drill, wrong)
    assert drill.summary.result.reasons == reasons


def test_a_kind_has_its_own_mark_inside_a_section(write):
    path = write("e.yaml", "sections: [{title: All, ask: hand, hands: 10, pass: 50%, marks: {winner: 90%}}]")
    for hands, reasons in ((1, ()), (2, ("All: The winner: 8 of 10 (80%) is under the pass mark of 90%.",))):
        drill = exam(path)
        play(drill, lambda question, number, hands=hands: question["kind"] == "winner" and question["hand"] <= hands)
        assert drill.summary.result.reasons == reasons


@pytest.mark.parametrize(
    ("section", "top", "fault"),
    [
        ("ask: winner, hands: 3, marks: {payout: 90%}", "", "does not ask payout"),
        ("ask: winner, hands: 3", "most-wrong-payouts: 1", "No section asks payout"),
        ("ask: winner, hands: 3, recheck: 6", "", "cover: all"),
        ("ask: winner, cover: all, recheck: 7", "", "multiple of 6"),
        ("ask: winner, cover: all, recheck: 6, second-look: 2", "", "not both"),
        ("ask: winner, hands: 3, repeat-hard: 2", "", "cover: all"),
        ("ask: winner, hands: 3", "replaces: abc123", "neither an exam file nor an edition"),
        ("ask: winner, hands: 3", "replaces: e.yaml", "itself"),
    ],
)
def test_keys_that_could_not_work_are_refused(write, cli, section, top, fault):
    ran = cli("check", write("e.yaml", f"sections: [{{{section}}}]\n{top}"))
    assert (ran.status, fault in ran.words) == (2, True)
