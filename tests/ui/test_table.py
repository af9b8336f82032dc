"""Every screen of the course, drawn at 80 by 24 without a terminal."""

import pytest

from tests.support import sitting
from tests.support.program import KEYPAD
from trainer.app import events
from trainer.display.text import length, words
from trainer.training.policy import Teaching
from trainer.ui.table import TableView
from trainer.ui.view import ENTER, SPACE

LESSONS = [unit.name for unit in sitting.CATALOGUE.course.units if not unit.is_exam]


def drawn(view):
    lines = view.draw(80, 24)
    assert (len(lines), max(map(length, lines)) <= 80) == (24, True)
    return "\n".join(map(words, lines)).replace("\u00a0", " ")


@pytest.mark.parametrize("table", ["standard", "big-table", "side-bets", "macau", "punto-banco"])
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
            assert ("┌─────────┐" in screen) == bool(question["player"]), "the cards have their pips"
            view.paste(sitting.wrong(drill, question))
            view.press(ENTER) if drill.turn else None
            screen = drawn(view)
            assert "✗" in screen
            assert "Down  more" not in screen
            view.press(SPACE)


def keys_for(drill, question):
    right = sitting.right(drill, question)
    if question["kind"] == "take":
        keys = [option.keys for option in drill.form.options if option.value in right.split()]
        return [*keys, ENTER] if keys else ["0"]
    return [KEYPAD[right]] if right in KEYPAD else [*right, *[ENTER] * ("." in right)]


def test_a_whole_shoe_is_dealt_from_the_keypad_alone():
    drill = sitting.lesson("whole-shoe", "big-table")
    view = TableView(drill, lambda one_key: None)
    view.press(ENTER)
    while not view.done:
        assert "Down  more" not in drawn(view)
        for key in keys_for(drill, events.question(drill)):
            view.press(key)
    assert (drill.summary.verdict, drill.summary.misses, drill.summary.hands > 70) == ("passed", (), True)
