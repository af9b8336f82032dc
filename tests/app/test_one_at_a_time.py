"""What may be open together, whichever front end opened it."""

import pytest

from tests.support import sitting
from tests.support.records import into
from trainer.app.play.stored_drills import StartRequest, StoredDrills
from trainer.app.refusals import ExamRunning
from trainer.base.errors import TrainerError
from trainer.training.drills.policy import Teaching


def first_question(drill):
    while isinstance(drill.advance(), Teaching):
        pass
    return drill


def in_a_browser(store):
    school = sitting.starter(**into(store)).school
    first_question(sitting.practice(1, **into(store))).stop()  # which puts her on record
    return StoredDrills(school, sitting.MEI, in_browser=True)


@pytest.mark.parametrize("exam_is_in", ["a terminal", "a browser"])
def test_nothing_starts_while_an_exam_runs(store, exam_is_in):
    browser, made_before = in_a_browser(store), sitting.practice(1, **into(store))
    if exam_is_in == "a terminal":
        first_question(sitting.exam("quick-check", **into(store)))
    else:
        browser.start(StartRequest("exam", "quick-check"))
    for start in (
        made_before.advance,
        lambda: sitting.practice(1, **into(store)),
        lambda: sitting.review(**into(store)),
        lambda: sitting.lesson("winner", **into(store)),
        lambda: sitting.exam("sprint", **into(store)),
        lambda: browser.start(StartRequest("practice")),
    ):
        with pytest.raises(ExamRunning):
            start()


def test_a_lesson_is_open_once(store):
    browser = in_a_browser(store)
    on_the_phone = browser.start(StartRequest("practice", "winner")).drill
    at_the_terminal = first_question(sitting.lesson("winner", **into(store)))
    assert browser.drill(on_the_phone).summary.verdict == "stopped"
    at_the_terminal.answer("tie")
    first_question(at_the_terminal)
    browser.start(StartRequest("practice", "winner"))
    with pytest.raises(TrainerError, match="opened somewhere else"):
        at_the_terminal.answer("tie")
