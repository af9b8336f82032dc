"""Chips without figures, change, buy-ins and colouring up."""

import re
from decimal import Decimal

import pytest

from tests.questions.test_rounds import lesson_of, marked
from tests.support import oracle, sitting
from tests.support.tiers import sweep
from trainer.app.play import views
from trainer.display.blocks import scene_in_words
from trainer.game.bets import Wager
from trainer.questions.model.question import Question


@pytest.mark.parametrize("table", sweep(oracle.RULESETS, "standard"))
def test_the_rule_book_dealer_is_right_at_every_table(write, table):
    played = sitting.play(lesson_of(write, "ask: [mixed-stack, change, buy-in, colour-up], hands: 30", table))
    assert [question for question, feedback in played if not feedback.answer.correct] == []
    assert {"mixed-stack", "buy-in", "colour-up"} <= {question["kind"] for question, _ in played}


def test_stacks_are_mixed_and_up_to_twenty_high(write):
    stacks = [question["stack"] for question, _ in sitting.play(lesson_of(write, "ask: mixed-stack, hands: 80"))]
    assert max(sum(pile["count"] for pile in stack) for stack in stacks) == 20
    assert min(len({pile["value"] for pile in stack}) for stack in stacks) == 2
    assert any(len(stack) > len({pile["value"] for pile in stack}) for stack in stacks)


@pytest.mark.parametrize("ask", ["payout", "cut", "table", "round"])
def test_a_bet_shown_as_chips_has_no_figure_on_any_screen(write, ask):
    drill = lesson_of(write, f"ask: {ask}, chips: unlabelled, stakes: [135], bets: player, hands: 4")
    for question in sitting.turns(drill):
        shown = [question["prompt"], scene_in_words(drill.question, drill.rules), views.question(drill)]
        assert "135" not in str(shown)
        assert question["kind"] != "payout" or "1 black, 1 green, 2 red" in str(shown)
        drill.answer(oracle.answer(question))


def test_figures_stay_where_two_chips_share_a_colour(write):
    house = write("house.yaml", "chips: {0.25: coin, 1: red, 5: red, 25: green}")
    ((question, _),) = sitting.play(lesson_of(write, "ask: payout, chips: unlabelled, stakes: [135], hands: 1", house))
    assert "$135" in question["prompt"]


CHANGE = Question("change", "", wager=Wager("banker", 75_00), stack=((1, 5_00),))
BUY_IN = Question("buy-in", "", notes=((1, 100_00), (2, 20_00)), chip=25_00)
COLOUR_UP = Question("colour-up", "", stack=((6, 25_00), (7, 5_00)))


@pytest.mark.parametrize(
    ("question", "typed", "outcome"),
    [
        (CHANGE, "1 white 1 coin", (True, "", 0)),
        (CHANGE, "3x1 3x0.25", (False, "swapped-commission", 2)),
        (BUY_IN, "5x25 3x5", (True, "", 0)),
        (BUY_IN, "5x25 2x5 5x1", (True, "", 0)),
        (BUY_IN, "1x100 1x25 3x5", (False, "", 0)),
        (BUY_IN, "5x25", (False, "", -15)),
        (COLOUR_UP, "1x100 3x25 2x5", (True, "", 0)),
        (COLOUR_UP, "7x25 2x5", (False, "", 0)),
        (COLOUR_UP, "2x100", (False, "", 15)),
    ],
)
def test_an_exchange_needs_the_right_amount_in_the_right_chips(question, typed, outcome):
    assert marked(question, typed) == outcome


def test_change_is_worked_from_the_amount_that_the_question_says_was_won(write):
    lines = "[{when: {winner: banker, banker-total: [1-5, 7-9]}, pays: 1:1}, {when: {winner: banker}, pays: 1:2}]"
    drill = lesson_of(write, "ask: change, stakes: [200], hands: 1", write("house.yaml", f"bets: {{banker: {lines}}}"))
    question = next(sitting.turns(drill))
    won = Decimal(re.search(r"won \$(\d+)", question["prompt"])[1])
    assert drill.answer(f"{oracle.worth(question['stack']) - won / 20:.0f}x1").answer.correct
