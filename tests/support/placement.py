"""A simulated expert in the exam `placement`."""

from random import Random
from typing import NamedTuple

from tests.support import oracle, sitting
from trainer.app.course import course
from trainer.catalogue.index import FileKind

CARDS = ["card-values", "totals", "naturals"]
ROWS = ["banker-low", "banker-three", "banker-four", "banker-five", "banker-six-seven", "player-stood"]
MONEY = ["winner", "even-money", "commission", "payouts", "whole-hands"]
LESSONS = {*CARDS, "player-draws", *ROWS, "banker-draws", *MONEY}


class Placed(NamedTuple):
    asked: int
    sent_back: set
    starter: object


def sit(seed, slips=0.0, wrong_cell=None):
    starter, rng = sitting.starter(cards=seed), Random(10**6 + seed)

    def misses(question, _number):
        holds_wrong = question["kind"] == "banker-draws" and oracle.cell_of(question) == wrong_cell
        return holds_wrong != (rng.random() < slips)

    played = sitting.play(starter.exam(sitting.load("placement", FileKind.EXAM)), misses)
    return Placed(len(played), LESSONS - course.position(starter.school, sitting.MEI).credited, starter)
