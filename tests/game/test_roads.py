"""The scoreboard, against boards worked by hand and against another implementation's."""

import csv
from itertools import product

import pytest

from tests.support import oracle
from tests.support.program import ROOT
from trainer.base.errors import TrainerError
from trainer.game import roads
from trainer.game.roads import LOOKS_BACK, Road
from trainer.game.shapes import Side

SHOES = ROOT.parent / "shared" / "cases" / "roads.csv"


def cells(marks):
    return " ".join(f"{mark.column}.{mark.row}" + f"t{mark.ties}" * bool(mark.ties) for mark in marks)


@pytest.mark.parametrize(
    ("results", "laid"),
    [
        ("BPPTB", "0.0 1.0 1.1t1 2.0"),
        ("TTPTB", "0.0t3 1.0"),
        ("TT", ""),
        ("BBBBBBBBPP", "0.0 0.1 0.2 0.3 0.4 0.5 1.5 2.5 1.0 1.1"),
        ("BBBBBBBPPPPPPP", "0.0 0.1 0.2 0.3 0.4 0.5 1.5 1.0 1.1 1.2 1.3 1.4 2.4 3.4"),
    ],
)
def test_the_big_road(results, laid):
    assert cells(roads.big_road(results)) == laid


def test_the_bead_plate_takes_every_hand_down_columns_of_six_with_its_pairs():
    beads = roads.bead_plate("BPpTBpbPPTb")
    assert cells(beads) == "0.0 0.1 0.2 0.3 0.4 0.5 1.0"
    assert [(mark.shows, mark.pairs) for mark in beads[1:4]] == [("player", "p"), ("tie", ""), ("banker", "pb")]


def test_no_two_marks_share_a_cell_however_many_tails_there_are():
    results = "".join("BP"[place % 2] * length for place, length in enumerate(range(20, 3, -1)))
    assert len({mark[:2] for mark in roads.big_road(results)}) == len(results)


def test_every_short_shoe_gets_the_marks_that_a_dealer_would_give_it():
    for results in map("".join, product("BP", repeat=9)):
        for side in Side:
            told = [oracle.derived_mark(results + side[0].upper(), back) for back in (1, 2, 3)]
            assert [mark or "none" for mark in roads.ask(results, side)] == told
        so_far = [oracle.derived_mark(results[:length], 2) for length in range(1, 10)]
        assert roads.colours(results, Road.SMALL_ROAD) == [mark for mark in so_far if mark != "none"]


def test_shoes_drawn_by_another_implementation():
    if not SHOES.exists():
        pytest.skip("the drawn shoes are not part of the project, and are not beside it")
    rows = list(csv.DictReader(SHOES.read_text().splitlines()))
    assert len(rows) == 40
    for row in rows:
        assert cells(roads.big_road(row["results"])) == row["big_road"]
        for road in LOOKS_BACK:
            assert "".join(mark[0] for mark in roads.colours(row["results"], road)) == row[road.replace("-", "_")]


def test_the_command_reads_any_case_with_spaces_or_commas(cli):
    wanted = {
        "big_road": [
            {"column": column, "row": row, "ties": ties}
            for column, row, ties in [(0, 0, 0), (1, 0, 0), (1, 1, 1), (2, 0, 0)]
        ],
        "big_eye": ["blue", "blue"],
        "small_road": [],
        "cockroach": [],
        "ask": {"banker": ["red", "blue", None], "player": ["blue", "red", None]},
    }
    for typed in (["BPPTB"], ["b", "p", "P,", "t,b"], [" Ｂ，pp Tb"]):
        assert cli("roads", *typed, "--json").json == wanted


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("BPXB", 'Result 3 is "X"'), ("banker", 'Result 2 is "a"'), (", ", "no results"), ("B" * 1001, "at most 1,000")],
)
def test_anything_else_is_refused_with_its_cause(typed, cause):
    with pytest.raises(TrainerError, match=cause):
        roads.read_results(typed)
