"""The JSON and plain front ends, through real pipes."""

import json
import os
import re
import signal
import sys
import time
from functools import partial

import pytest

from tests.support import oracle
from tests.support.program import Piped, run

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
# Tests that run in the background ignore SIGINT, and a child inherits that. This is bound before `cli` stubs it.
hear_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
SHORT = "time-limit: 1s\nsections: [{ask: winner, hands: 5}]"


def test_the_events_of_a_drill():
    drill = Piped("practice", "--hands", 2, "--seed", 1)
    summary = drill.answer()
    questions = [event for event in drill.events if event["event"] == "question"]
    assert [event["event"] for event in drill.events] == ["question", "feedback"] * len(questions) + ["summary"]
    assert (summary["asked"], summary["correct"], "passed" in summary) == (len(questions), len(questions), False)
    assert all(
        re.fullmatch("(10|[2-9AJQK])[SHDC]", card) for each in questions for card in each["player"] + each["banker"]
    )
    assert re.fullmatch(r"\d+\.\d\d", questions[-1]["bet"]["stake"])
    assert drill.events[-2]["expected"] == oracle.answer(questions[-1])
    assert not any("skill" in question for question in questions)
    assert (drill.finish(), drill.errors) == (0, "")


def test_after_a_retry_the_same_question_stands():
    ran = run("practice", "--json", typed="abc\n\n" + "7" * 100_000 + "\n\ufeff17\r\n")
    events = list(map(json.loads, ran.stdout.splitlines()))
    assert [event["event"] for event in events] == [
        "question",
        "retry",
        "retry",
        "retry",
        "feedback",
        "question",
        "summary",
    ]
    assert (events[-1]["asked"], events[-1]["correct"], ran.returncode) == (1, 0, 0)


def test_a_seed_deals_the_same_cards_and_an_exam_without_one_does_not():
    def first_question(*arguments):
        return run("exam", "quick-check", "--json", *arguments).stdout.splitlines()[1].partition('"prompt"')[0]

    assert first_question("--seed", 5) == first_question("--seed", 5)
    assert len({first_question() for _ in range(3)}) > 1


def test_teaching_does_not_wait_and_a_lesson_says_whether_it_was_passed():
    drill = Piped("practice", "player-draws")
    assert drill.answer()["passed"] is True
    assert (drill.events[0]["event"], drill.finish()) == ("teach", 0)


def test_a_lesson_is_resumed_in_another_process():
    first = Piped("practice", "winner")
    first.answer(15)
    first.finish()
    second = Piped("practice", "winner", "--resume")
    summary = second.answer()
    assert (summary["asked"], summary["passed"], second.finish()) == (5, True, 0)


def test_review_deals_an_exam_miss_first_and_a_quiz_too(cli):
    exam = Piped("exam", "third-card")
    exam.answer(
        by=lambda question: "draw" if oracle.cell_of(question) == "banker-draws/3/8" else oracle.answer(question)
    )
    assert (exam.finish(), {miss["lesson"] for miss in exam.events[-1]["misses"]}) == (1, {"banker-three"})
    quiz = Piped("practice", "procedure")
    quiz.answer(3, by=lambda question: next(each for each in question["choices"] if re.match("None|Banker|Stop", each)))
    quiz.finish()
    review = Piped("review", "--hands", 8)
    review.answer(by=lambda question: "1" if question["kind"] == "choice" else "stand")
    skills = [event["skill"] for event in review.events if event["event"] == "feedback"]
    assert (skills[0], review.finish()) == ("banker-draws/3/8", 0)
    assert any(skill.startswith("choice/") for skill in skills)


def test_with_nothing_to_review_it_says_so():
    assert "Nothing is due" in run("review").stdout


def test_an_exam_gives_no_feedback_and_exits_by_its_result(cli):
    exam = Piped("exam", "quick-check")
    summary = exam.answer()
    assert {event["event"] for event in exam.events} == {"opening", "question", "summary"}
    assert (summary["passed"], summary["timed_out"], len(summary["sections"]), exam.finish()) == (True, False, 1, 0)
    left = Piped("exam", "quick-check")
    left.answer(2)
    assert left.finish() == 1
    attempts = cli("progress", "--json").json["attempts"]
    assert [(each["id"], each["exam"], each["result"]) for each in attempts] == [
        (summary["attempt"], "quick-check", "passed"),
        (left.events[-1]["attempt"], "quick-check", "abandoned"),
    ]


def test_a_running_exam_shows_its_marks_in_no_report(cli, tmp_path):
    exam = Piped("exam", "quick-check")
    exam.answer(4, by=oracle.wrong)
    cli("export", "now.jsonl")
    progress = cli("class", "--json").json["trainees"][0]
    assert (progress["asked"], progress["review"], progress["attempts"][0]["correct"]) == (0, 0, None)
    assert "expected" not in (tmp_path / "now.jsonl").read_text()
    exam.finish()
    assert cli("progress", "--json").json["asked"] == 4


def test_the_clock_ends_an_exam_without_a_key(write):
    exam = Piped("exam", write("e.yaml", SHORT))
    summary = exam.until("summary")
    assert (summary["timed_out"], summary["passed"], summary["asked"], summary["correct"]) == (True, False, 5, 0)
    assert summary["seconds"] >= 1
    assert (exam.process.wait(30), exam.finish(), exam.errors) == (1, 1, "")


def test_a_timed_lesson_stops_when_nobody_is_there(write):
    drill = Piped("practice", write("l.yaml", "steps: [{ask: winner, per-question: 0.1s}]"))
    assert (drill.until("summary")["asked"], drill.finish()) == (3, 0)


def has_stopped(process):
    """Waits until it has stopped or ended."""
    either = os.WSTOPPED | os.WEXITED | os.WNOWAIT
    return process.returncode is None and os.waitid(os.P_PID, process.pid, either).si_code == os.CLD_STOPPED


@pytest.mark.skipif(not hasattr(os, "waitid"), reason="needs POSIX signals and waitid")
@pytest.mark.slow
def test_suspending_the_process_does_not_stop_the_clock(write):
    exam = Piped("exam", write("e.yaml", SHORT))
    question = exam.until("question")
    exam.process.send_signal(signal.SIGSTOP)
    if has_stopped(exam.process):  # on a busy machine, its second may be over already
        exam.send(oracle.answer(question))
    time.sleep(1.1)
    exam.process.send_signal(signal.SIGCONT)
    summary = exam.until("summary")
    assert (summary["timed_out"], summary["correct"], exam.finish()) == (True, 0, 1)


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
@pytest.mark.slow
def test_an_interrupted_drill_keeps_its_answers(cli, name):
    drill = Piped("practice", preexec_fn=hear_ctrl_c)
    drill.answer(3)
    drill.process.send_signal(getattr(signal, name))
    assert (drill.process.wait(30), drill.finish(), drill.errors) == (130, 130, "")
    assert cli("progress", "--json").json["asked"] == 3


def test_a_reader_that_goes_away_causes_no_traceback():
    drill = Piped("practice")
    drill.until("question")
    drill.process.stdout.close()
    drill.send("1")
    assert (drill.process.wait(30), drill.process.stderr.read()) == (130, "")


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_plain_text_on_a_terminal_without_suits(encoding):
    ran = run("practice", "--trainee", "陈", typed="17\n?\nstop\n", env={"PYTHONIOENCODING": encoding})
    assert (ran.returncode, ran.stderr, "\x1b" in ran.stdout) == (0, "", False)
    assert re.search(r"Player: \w+[SHDC] \w+[SHDC]   Banker:", ran.stdout)
    for words in ("Wrong. The answer is", "Banker on 3", "Push: the bet", "0 of 1 right", "Your misses"):
        assert words in ran.stdout


@pytest.mark.parametrize(
    ("lesson", "words"), [("stacks", "Chips: "), ("cutting", "The rack: 0.25, 1"), ("supervising", "n. No error")]
)
def test_plain_text_asks_the_table_questions(lesson, words):
    assert words in run("practice", lesson).stdout
