from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from fractions import Fraction

import pytest

from tests.support import oracle
from tests.support.sitting import exam, paper_of, play, right, turns
from trainer.base.errors import TrainerError
from trainer.catalogue.index import shipped_folder
from trainer.training.plan import Validity
from trainer.training.results.marking import mark_exam

FIRST_EDITION = shipped_folder() / "earlier" / "third-card-1.yaml"
TIMED = """
time-limit: 60s
sections:
  - {title: First, ask: winner, hands: 5, time-limit: 20s, pass: 60%}
  - {title: Second, ask: player-draws, hands: 4, per-question: 15s, pass: 50%}
"""


def result(drill, *arguments, **options):
    play(drill, *arguments, **options)
    return drill.summary.result


@pytest.mark.parametrize("table", ["standard", "banker-4-draws"])
def test_the_whole_chart_once_and_then_six_hard_skills_twice(table):
    drill = exam(FIRST_EDITION, table)
    played = play(drill)
    seen = [oracle.cell_of(question) for question, _ in played]
    assert len(set(seen[:100]) - {None}) == 100
    assert list(Counter(seen[100:]).values()) == [2] * 6
    assert all(cell.split("/")[1] in ("3", "4", "5", "6", "facing-natural") for cell in seen[100:])
    assert {feedback for _, feedback in played} == {None}
    assert drill.summary.verdict == "passed"


def test_a_slip_is_asked_twice_more_and_only_counts_against_the_mark():
    drill = exam(FIRST_EDITION)
    seen = [oracle.cell_of(question) for question, _ in play(drill, lambda question, number: number == 7)]
    assert (seen[100:].count(seen[7]), len(seen)) == (2, 112)
    assert (drill.summary.verdict, drill.summary.result.correct) == ("passed", 111)


@pytest.mark.parametrize("cell", ["banker-draws/3/8", "banker-draws/0/0", "player-draws/natural"])
def test_one_rule_held_wrong_fails(cell):
    failed = result(exam(FIRST_EDITION), lambda question, number: oracle.cell_of(question) == cell)
    assert (failed.verdict, failed.correct, len(failed.reasons)) == ("failed", 109, 1)
    assert "missed twice" in failed.reasons[0]


@pytest.mark.parametrize(("first_misses", "verdict"), [(2, "passed"), (3, "failed")])
def test_too_many_first_misses_fail_though_the_paper_runs_to_its_end(write, first_misses, verdict):
    path = write("e.yaml", "sections: [{ask: player-draws, cover: all, second-look: 4, pass: 10%}]")
    marked = result(exam(path), lambda question, number: number < first_misses)
    assert (marked.verdict, len(marked.paper.answers)) == (verdict, 14)


def test_certification_asks_only_the_six_kinds_and_earns_a_certificate():
    marked = result(exam("certification", "no-commission"))
    assert {answer.question.kind for answer in marked.paper.answers} == {
        *("total", "player-draws", "banker-draws", "winner", "payout", "commission")
    }
    assert (marked.paper.rules.title, marked.no_certificate) == ("Standard", None)


@pytest.mark.parametrize("conditions", [{"seed": 0}, {"table": "big-table", "override": True}])
def test_a_rehearsal_earns_no_certificate(conditions):
    marked = result(exam("certification", **conditions))
    assert marked.verdict == "passed"
    assert marked.no_certificate == "rehearsal"


def test_each_section_must_be_passed(write):
    marked = result(exam(write("e.yaml", TIMED)), lambda question, number: number < 3)
    assert [section.passed for section in marked.sections] == [False, True]
    assert marked.reasons == ("First: 2 of 5 (40%) is under the pass mark of 60%.",)


def test_the_whole_exam_has_a_mark_of_its_own(write):
    marked = result(exam(write("e.yaml", TIMED + "pass: 90%")), lambda question, number: number == 0)
    assert (marked.verdict, [section.passed for section in marked.sections]) == ("failed", [True, True])


def test_the_clock_starts_with_the_first_question(write, store):
    drill = exam(write("e.yaml", TIMED), store=store)
    drill.clock.passed += 500_000
    assert store.rows("SELECT * FROM drills") == []
    drill.advance()
    assert (drill.ms_left(), paper_of(drill, store).heading.started) == (20_000, "2026-03-02T09:08:20.000+00:00")


def test_a_section_out_of_time_gives_way_to_the_next(write):
    marked = result(exam(write("e.yaml", TIMED)), ms=6000)
    assert [(part.asked, part.correct, part.unanswered) for part in marked.sections] == [(5, 3, 2), (4, 4, 0)]
    assert (marked.verdict, marked.timed_out) == ("passed", True)


def test_a_late_answer_is_wrong_and_the_exam_goes_on(write):
    drill = exam(write("e.yaml", TIMED))
    for number, question in enumerate(turns(drill)):
        drill.clock.passed += 15_000 if number == 5 else 100
        drill.answer(right(drill, question))
    assert [(miss.late, miss.step, miss.reading == miss.expected) for miss in drill.summary.misses] == [(True, 1, True)]


def test_when_time_runs_out_every_missing_answer_is_wrong():
    drill = exam(FIRST_EDITION)
    marked = result(drill, ms=10_000)
    assert (marked.verdict, marked.asked, marked.correct, marked.ms) == ("failed", 112, 47, 480_000)


def test_extra_time_lengthens_every_limit(write):
    drill = exam(write("e.yaml", TIMED), extra_time=Fraction(1, 2))
    limits = [(drill.ms_left(), drill.question_ms_left(), drill.answer(right(drill, each))) for each in turns(drill)]
    assert (limits[0], limits[-1]) == ((30_000, None, None), (90_000, 22_500, None))


def test_setting_the_wall_clock_back_changes_nothing(write):
    drill = exam(write("e.yaml", TIMED))
    for question in turns(drill):
        drill.clock.start -= timedelta(hours=5)
        drill.clock.passed += 1000
        drill.answer(right(drill, question))
    assert (drill.summary.verdict, drill.summary.result.ms) == ("passed", 9000)


def test_an_exam_that_is_left_is_abandoned_however_well_it_went():
    assert result(exam(FIRST_EDITION), most=111).verdict == "abandoned"


def test_a_race_counts_only_what_was_reached_beyond_its_minimum():
    quick, slow = result(exam("sprint"), ms=2000), result(exam("sprint"), ms=6100)
    assert (quick.verdict, quick.asked, quick.correct) == ("passed", 29, 29)
    assert (slow.verdict, slow.asked, slow.correct) == ("failed", 20, 9)


def test_a_section_that_the_rules_leave_empty_is_skipped(write):
    marked = result(exam(write("e.yaml", "extends: certification\nrules: no-commission")), most=0)
    assert [part.title for part in marked.sections if part.skipped] == ["Commission"]


@pytest.fixture
def failed():
    return result(exam(FIRST_EDITION), lambda question, number: oracle.cell_of(question) == "banker-draws/3/8").paper


def test_the_marker_does_not_believe_a_paper(failed):
    answers = tuple(replace(answer, correct=True, expected=answer.reading) for answer in failed.answers)
    forged = replace(failed, answers=answers, ending=replace(failed.ending, verdict="passed", correct=112))
    assert mark_exam(forged).paper == failed


def test_leaving_answers_out_does_not_help_a_paper(failed):
    assert mark_exam(replace(failed, answers=failed.answers[:100])).verdict == "failed"
    with pytest.raises(TrainerError, match="each skill once"):
        mark_exam(replace(failed, answers=tuple(answer for answer in failed.answers if answer.correct)))


def test_the_marker_works_out_lateness_from_the_times():
    paper = result(exam("quick-check"), ms=4000).paper
    assert mark_exam(replace(paper, plan=replace(paper.plan, time_limit_ms=10_000))).correct == 2


def test_a_certificate_expires_on_the_same_day_of_a_later_month():
    assert Validity(months=12).last_day(date(2028, 2, 29)) == date(2029, 2, 28)
    assert Validity(months=1).last_day(date(2026, 12, 31)) == date(2027, 1, 31)


def test_leaving_out_the_wrong_answers_of_a_hand_does_not_help_either():
    paper = result(exam("quick-check"), lambda question, number: question["kind"] != "winner").paper
    thinned = mark_exam(replace(paper, answers=tuple(answer for answer in paper.answers if answer.correct)))
    assert (thinned.verdict, thinned.correct, thinned.asked) == ("failed", 5, len(paper.answers))


@pytest.mark.parametrize(
    ("answered", "slip", "verdict"), [(111, None, "passed"), (101, None, "failed"), (100, 3, "failed")]
)
def test_time_running_out_in_the_second_look(write, answered, slip, verdict):
    path = write(
        "e.yaml",
        "time-limit: 9m\nsections: [{ask: [player-draws, banker-draws], cover: all, second-look: 12, pass: 50%}]",
    )
    marked = result(exam(path), lambda question, number: number == slip, ms=540_000 // answered - 1)
    assert (len(marked.paper.answers), marked.verdict) == (answered, verdict)
    assert not any("missed twice" in reason for reason in marked.reasons)
