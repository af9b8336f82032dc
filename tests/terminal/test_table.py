"""Every screen of the course, drawn at 80 by 24 without a terminal."""

import pytest

from tests.support import sitting
from tests.support.browser import AtTable
from tests.support.program import KEYPAD
from tests.support.tiers import sweep
from trainer.app.play import events, views
from trainer.display.text import length, words
from trainer.terminal.table import TableView
from trainer.terminal.view import BACKSPACE, ENTER, SPACE
from trainer.training.drills.policy import Teaching

LESSONS = [unit.name for unit in sitting.CATALOGUE.course.units if not unit.is_exam]


def drawn(view):
    lines = view.draw(80, 24)
    assert (len(lines), max(map(length, lines)) <= 80) == (24, True)
    return "\n".join(map(words, lines)).replace("\u00a0", " ")


@pytest.mark.parametrize("table", sweep(["standard", "big-table", "side-bets", "macau", "punto-banco"], "big-table"))
def test_every_question_and_explanation_fits_without_scrolling(table):
    for name in LESSONS:
        drill = sitting.lesson(name, table, hands=6)
        view = TableView(drill, lambda one_key: None)
        while not view.done:
            if isinstance(drill.turn, Teaching):
                assert drill.turn.title in drawn(view)
                view.press(ENTER)
                continue
            question, screen = events.question(drill), drawn(view)
            assert "Down  more" not in screen
            pips = bool(question["player"]) and not ("seats" in question and "moment" in question)
            assert ("┌─────────┐" in screen) == pips
            view.paste(sitting.wrong(drill, question))
            view.press(ENTER) if drill.turn else None
            screen = drawn(view)
            assert "✗" in screen
            assert "Down  more" not in screen
            view.press(SPACE)


def keys_for(drill, question):
    right = sitting.right(drill, question)
    if question["kind"] == "take":
        keys = [option.keys[0] for option in drill.form.options if option.value in right.split()]
        return [*keys, ENTER] if keys else ["0"]
    return [KEYPAD[right]] if right in KEYPAD else [*right, *[ENTER] * ("." in right)]


def answer(view, drill, keys):
    asked = drill.state.tally.asked
    for key in keys:
        assert "Down  more" not in drawn(view)
        view.press(key)
    assert drill.state.tally.asked == asked + 1, drawn(view)


@pytest.mark.slow
def test_a_whole_shoe_is_dealt_from_the_keypad_alone(write):
    drill = sitting.lesson(write("shoe.yaml", "steps: [{ask: [table], hands: shoe}]"), "big-table")
    view = TableView(drill, lambda one_key: None)
    view.press(ENTER)
    while not view.done:
        answer(view, drill, keys_for(drill, events.question(drill)))
    assert (drill.summary.verdict, drill.summary.misses, drill.summary.hands > 70) == ("passed", (), True)


@pytest.mark.parametrize("table", ["big-table", "punto-banco"])
@pytest.mark.parametrize(
    "step", ["ask: round, incidents: 50%", "ask: round, chips: unlabelled", "ask: call", "ask: act", "ask: buy-in"]
)
def test_the_unprompted_kinds_are_answered_by_the_same_keys_as_in_a_browser(write, table, step):
    drill = sitting.lesson(write("lesson.yaml", f"steps: [{{{step}, hands: 6}}]"), table)
    view, hands = TableView(drill, lambda one_key: None), AtTable(None, keys=True)
    while not view.done:
        question = events.question(drill) | {"view": views.question(drill)}
        answer(view, drill, [key.lower() for key, _ in hands.moves(question, sitting.right(drill, question))])
    assert (drill.summary.verdict, drill.summary.misses) == ("passed", ())


def test_backspace_leaves_a_move_that_was_begun(write):
    drill = sitting.lesson(write("lesson.yaml", "steps: [{ask: round, hands: 1}]"), "big-table")
    view = TableView(drill, lambda one_key: None)
    for begun in ("k", "y", "b", "b7", "m1"):
        for key in [*begun, *[BACKSPACE] * len(begun)]:
            view.press(key)
        assert "Close the bets" in drawn(view), begun
    assert drill.state.tally.asked == 0
