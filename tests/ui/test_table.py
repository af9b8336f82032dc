"""Every screen of the course, drawn at 80 by 24 without a terminal."""

import pytest

from tests.support import sitting
from trainer.display.text import length, words
from trainer.training.policy import Teaching
from trainer.ui import events
from trainer.ui.table import TableView
from trainer.ui.view import ENTER, SPACE

LESSONS = [unit.name for unit in sitting.CATALOGUE.course.units if not unit.is_exam]


def drawn(view):
    lines = view.draw(80, 24)
    assert (len(lines), max(map(length, lines)) <= 80) == (24, True)
    return "\n".join(map(words, lines)).replace("\u00a0", " ")


@pytest.mark.parametrize("table", ["standard", "big-table", "side-bets"])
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
