"""The real screen, through a pseudo-terminal at 80 by 24."""

import re
import signal
import sys

import pytest

from tests.support import sitting
from tests.support.plans import SHORT_EXAM
from tests.support.program import Terminal
from tests.support.records import into, person, practised
from tests.support.stopped_clock import StoppedClock

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
LEFT_SCREEN = b"\x1b[?1049l"


@pytest.fixture
def clock(tmp_path):
    return StoppedClock(tmp_path)


@pytest.fixture
def start(clock):
    opened = []

    def launch(*arguments, until, clock=clock, **env):
        opened.append(Terminal(*arguments, clock=clock, **env))
        opened[-1].wait(until)
        return opened[-1]

    yield launch
    for terminal in opened:
        terminal.child.close(force=True)


def answer(terminal, then=None):
    return terminal.press(terminal.right_keys(), then)


def miss(terminal):
    return terminal.press(str((int(terminal.right_answer()) + 1) % 10), "✗")


def asked(cli):
    return cli("progress", "--json").json["asked"]


def practising(start, **env):
    return start("practice", "--trainee", "Mei", "--seed", 1, "--hands", 2, until="What is Player's total?", **env)


def test_whole_hands_from_the_keypad_alone(start, cli):
    terminal = practising(start, clock=None)  # on the machine's own, where it only has to wait long enough
    while "Done" not in answer(terminal):
        assert re.search(r"100%.*\n(.*\n)+.*✓", terminal.text)
    terminal.press("\x1b", lambda text: LEFT_SCREEN in terminal.raw)
    progress = cli("progress", "--json").json
    assert (terminal.end(), progress["correct"], progress["kinds"]["payout"]["asked"]) == (0, progress["asked"], 2)


def test_a_keypad_in_application_mode(start):
    terminal = practising(start)
    assert "✓" in terminal.press("\x1bO" + "pqrstuvwxy"[int(terminal.right_answer())], "Banker's total")


def test_keys_that_spill_over_are_one_answer_and_dismiss_nothing(start, cli, clock):
    terminal = practising(start)
    terminal.press(f"{(int(terminal.right_answer()) + 1) % 10}7\r\r", "✗")
    clock.advance(0.7)
    assert "✗" in terminal.wait("Space  next")
    terminal.press("\r", "Banker's total")
    terminal.press(terminal.right_answer() + "\r\n", "Does Player draw?")
    assert asked(cli) == 2


def test_a_corrected_answer_stays_wrong(start, cli):
    terminal = practising(start)
    miss(terminal)
    terminal.press("\x1b", "Your misses")
    terminal.press("r", "Your misses again")
    answer(terminal, "1 of 1 right")
    progress = cli("progress", "--json").json
    assert (progress["asked"], progress["correct"], progress["review"]) == (2, 1, 1)


def test_the_layout_does_not_tell_whether_a_hand_will_draw(start, write):
    def outline(start_total):
        path = write(
            "l.yaml", f"steps: [{{ask: player-draws, only: {{natural: none, player-start: {start_total}}}, hands: 1}}]"
        )
        rows = start("practice", path, "--trainee", "Mei", until="Does Player draw?").text.split("\n")
        return rows[:3] + [len(row) for row in rows[3:8]] + rows[8:]

    assert outline(2) == outline(7)


def test_the_chart_and_the_words_are_on_the_question_mark(start):
    terminal = practising(start)
    help_page = terminal.press("?", "The chart")
    for words in ("Banker on 3  D  D  D  D  D  D  D  D  S  D    D", "Natural:", "Push:", "Stake:"):
        assert words in help_page
    assert "What is Player's total?" in terminal.press("\x1b")


def test_an_amount_that_cannot_be_read_is_asked_again(start, write, cli):
    path = write("l.yaml", "steps: [{ask: payout, bets: banker, stakes: [1250], only: {winner: banker}, hands: 1}]")
    terminal = start("practice", path, "--trainee", "Mei", until="$1,250 on Banker")
    terminal.press("0\r", "push or lose")
    terminal.press("\x1b[200~1,187.509\x1b[201~\x7f\r", "PASSED")
    assert asked(cli) == 1


@pytest.mark.parametrize("how", ["ctrl-c", "SIGTERM", "SIGHUP", "SIGINT"])
@pytest.mark.slow
def test_being_stopped_keeps_the_answers_and_puts_the_terminal_back(start, cli, how):
    terminal = practising(start)
    for _ in range(3):
        answer(terminal)
    terminal.child.send("\x03") if how == "ctrl-c" else terminal.child.kill(getattr(signal, how))
    terminal.wait(lambda text: LEFT_SCREEN in terminal.raw and terminal.child.getecho())
    assert (terminal.end(), asked(cli), b"Traceback" in terminal.raw) == (130, 3, False)


@pytest.mark.slow
def test_a_closed_terminal_abandons_an_exam_and_keeps_its_answers(start, cli):
    terminal = start("exam", "quick-check", "--trainee", "Mei", until="start the clock")
    terminal.press(" ", "Player's total")
    answer(terminal, "Banker's total")
    terminal.child.ptyproc.fileobj.close()
    terminal.child.wait()
    progress = cli("progress", "--json").json
    assert (progress["asked"], [each["result"] for each in progress["attempts"]]) == (1, ["abandoned"])


def test_a_small_window_asks_to_be_enlarged_and_takes_no_answer(start, cli):
    terminal = practising(start)
    terminal.resize(40, 10)
    terminal.wait("enlarge")
    terminal.resize(80, 24)
    terminal.wait("What is Player's total?")
    terminal.resize(40, 10)
    terminal.wait("enlarge")
    terminal.child.send("5\x03")  # keys are taken in order, so its end shows that the 5 has been dealt with
    assert (terminal.end(), asked(cli)) == (130, 0)


def test_an_ascii_terminal_gets_letters_for_suits(start):
    terminal = practising(start, PYTHONIOENCODING="ascii")
    assert terminal.raw.isascii()
    assert re.search(r"\+-{9}\+.*\n(.*\n)*.*\|.* [SHDC] ", terminal.text)


def test_a_dumb_terminal_gets_plain_lines_and_a_menu(start):
    terminal = start("--trainee", "Mei", until="Type your choice", TERM="dumb")
    terminal.press("3\r", "What is Player's total?")
    terminal.child.send("stop\rstop\r")
    assert (terminal.end(), b"\x1b" in terminal.raw) == (0, False)


def test_an_exam_counts_down_shows_no_marks_and_ends_by_itself(start, write, clock):
    path = write("e.yaml", "time-limit: 4s\nsections: [{ask: total, hands: 9}]")
    terminal = start("exam", path, "--trainee", "Mei", until="You have 4 s in all")
    terminal.press(" ", "0:04")
    during = answer(terminal, "Banker's total")
    terminal.child.send("?")
    clock.advance(3)
    during += terminal.wait("0:01")
    assert not re.search("✓|✗|%|chart", during)
    clock.advance(1)
    assert "Time ran out" in terminal.wait("FAILED")
    terminal.child.send("\x1b")
    assert terminal.end() == 1


def test_leaving_an_exam_is_confirmed_and_its_misses_name_their_lesson(start):
    terminal = start("exam", "quick-check", "--trainee", "Mei", until="start the clock")
    terminal.press(" ", "Player's total")
    terminal.press(str((int(terminal.right_answer()) + 1) % 10), "Banker's total")
    terminal.press("\x1b", "Leave the exam?")
    assert "Banker's total" in terminal.press("n")
    terminal.press("\x1b", "Leave the exam?")
    assert re.search(r"Lesson: .*\((totals|card-values)\)", terminal.press("y", "ABANDONED"))


def test_a_certificate_is_saved_from_the_result(start, write, cli):
    terminal = start("exam", write("e.yaml", SHORT_EXAM), "--trainee", "../Mei", until="no time limit")
    terminal.press(" ", "Who wins?")
    for number in range(2, 6):
        answer(terminal, f"{number} of 4" if number < 5 else "PASSED")
    terminal.press("c", "File name")
    terminal.press("\r", "Saved as")
    assert cli("verify", "certificate-Mei.html").status == 0


def test_a_full_table_and_the_rack_from_the_keyboard(start, write):
    step = "{ask: [take, next-seat, cut], seats: 1, bets: player, stakes: [130], only: {winner: player}, hands: 1}"
    terminal = start(
        "practice", write("l.yaml", f"steps: [{step}, {{ask: stack}}]"), "--trainee", "Mei", until="Which bets"
    )
    assert re.search(r"Seat 1\n +Player +130", terminal.text)
    assert "[Player]" in terminal.press("1")
    terminal.press("10", "Which seat")
    terminal.press("1", "Cut the payout")
    assert "5 x ( 25 )  ( 5  )" in terminal.press("555556\x7f4", "( 25 )  ( 5  )")
    assert "PASSED" not in terminal.press("\r", "How much is this stack?")


@pytest.mark.slow
def test_home_asks_a_name_remembers_the_table_and_continues_mid_lesson(start, cli, write):
    write("house/course.yaml", "title: Ours\nunits: [winner, totals]")
    terminal = start("--drills", "house", until="What is your name?")
    terminal.press("김민준\r", "staff number")
    terminal.press("1042\r", "Start the course")
    terminal.press("7", "Seven push")
    terminal.press("8\r", "Table: Seven push")
    terminal.press("1", "The higher total")
    terminal.press(" ", "1 of 20")
    answer(terminal, "2 of 20")
    terminal.child.kill(signal.SIGKILL)

    terminal = start("--drills", "house", until="Continue the course")
    assert "김민준 (1042)   Table: Seven push" in terminal.text
    terminal.press("1", "The higher total")
    assert "Seven push" in terminal.press(" ", "2 of 20")
    terminal.press("\x1b", "Continue the course")
    assert "Banker on 7" in terminal.press("6", "1 answer, 100% right")
    terminal.press("\x1b", "Continue the course")
    terminal.press("9", "My record")
    terminal.press("1", "File name")
    saved = re.search(r"> (\S+)_", terminal.text)[1]
    terminal.press("\r", "Saved as")
    assert "New trainee: 김민준 (1042)" in cli("import", saved, "--data", "desk").out


def test_someone_new_is_not_their_namesake_and_a_later_lesson_does_not_take_over_the_course(start, store):
    practised(store, person("Mei", "7"))
    sitting.play(sitting.lesson("stacks", **into(store, person("Bo"))), most=1)
    terminal = start(until="Who is training?")
    terminal.press("1", "What is your name?")
    terminal.press("Mei\r", "staff number")
    terminal.press("\r", "Mei   Table")
    terminal.press("8", "Who is training?")
    terminal.press("2", "Continue the course")
    assert re.search(
        r"Reading chips +where you stopped\n\n.*Card values +next in the course", terminal.press("1", "stopped")
    )


def test_a_house_takes_the_place_of_ours_and_a_broken_lesson_does_not_end_the_program(start, write):
    write("house/ours.yaml", "title: Harbour")
    write("house/broken.yaml", "title: Our lesson\nsteps: [{ask: totl}]")
    write("house/course.yaml", "title: Ours\nunits: [broken]")
    terminal = start("--drills", "house", "--trainee", "Mei", until="Table: Harbour")
    assert "Card values" not in terminal.press("4", "Lessons\n")
    terminal.press("1", 'Did you mean "total"?')
    terminal.press("\x1b", "Start the course")
    assert "Standard" not in terminal.press("7", "follow your table")


def test_a_key_held_for_a_second_and_a_half_is_one_answer(start, store, clock):
    terminal = start("exam", "third-card", "--trainee", "Mei", until="start the clock")
    terminal.press(" ", "draw?")
    terminal.press("d", "2 of 220")
    clock.advance(0.5)
    terminal.child.send("d" * 30 + "\x1b")
    terminal.wait("Leave the exam?")
    assert store.row("SELECT count(*) FROM answers") == (1,)
    terminal.press("n", "draw?")
    terminal.press("d", "3 of 220")
    terminal.press("d", "4 of 220")


def test_a_lessons_result_says_what_decided_it_and_offers_to_retake_or_go_on(start, write):
    write(
        "house/one.yaml",
        "steps: [{title: Known, ask: winner, skills: winner/four-cards}, {title: Timed, ask: winner, hands: 1}]",
    )
    write("house/course.yaml", "units: [one, totals]")
    terminal = start("--drills", "house", "--trainee", "Mei", until="Start the course")
    terminal.press("1", "Who wins?")
    answer(terminal, "Timed")
    terminal.press("p" if terminal.right_answer() != "player" else "b", "✗")
    page = " ".join(terminal.press(" ", "NOT PASSED YET").split())
    assert ("know it ✓ passed" in page, "“Timed” needs 90%, and you had 0%" in page, "go on" in page) == (
        True,
        True,
        False,
    )
    terminal.press("t", "one · Timed")
    answer(terminal, "go on")
    terminal.press("n", "Past ten")
