from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.base.errors import Ambiguous, TrainerError, Unreadable
from trainer.game.chips import Chip, Rack, height, worth
from trainer.game.money import Direction, Notation, Rounding

DOLLARS, EUROS, FRANCS = Notation(), Notation("€", ".", ","), Notation("CHF", " ", ",")


@pytest.mark.parametrize("notation", [DOLLARS, EUROS, FRANCS])
@pytest.mark.parametrize(
    "text",
    ["1187.5", "1,187.50", "$1 187.50", "1187,50", "1.187,50", " 1187.50 $", "１１８７．５", "1\u00a0187,5", "€1187.5"],
)
def test_one_amount_in_many_spellings(text, notation):
    assert notation.read(text) == 118750


@pytest.mark.parametrize(
    "text",
    ["abc", "", "NaN", "1e3", "2 5", "0,475", "2²", "-5", "+5", "$", "1,23,4567", "1.187.50", "1187.500", "$5$", "٥"],
)
def test_what_is_not_an_amount(text):
    with pytest.raises(Unreadable, match="is not an amount"):
        DOLLARS.read(text)


def test_a_lone_mark_before_three_digits_goes_by_the_house():
    assert DOLLARS.read("1,425") == EUROS.read("1.425") == FRANCS.read("1 425") == 142500
    for notation, text in ((DOLLARS, "1.425"), (EUROS, "1,425"), (FRANCS, "1,425")):
        with pytest.raises(Ambiguous):
            notation.read(text)


@given(st.integers(0, 10**15), st.sampled_from([DOLLARS, EUROS, FRANCS, Notation("HK$"), Notation("kr.", ".", ",")]))
def test_an_amount_reads_back_as_it_is_written(cents, notation):
    assert notation.read(notation.write(cents)) == cents


@pytest.mark.parametrize(
    ("direction", "expected"), [("up", [75, 75, 75]), ("down", [50, 50, 75]), ("nearest", [50, 75, 75])]
)
def test_rounding_to_a_quarter(direction, expected):
    assert [
        Rounding(Direction(direction), 25)(cents) for cents in (Fraction(60), Fraction(125, 2), Fraction(75))
    ] == expected


def rack(*values):
    return Rack(tuple(Chip(value, "red") for value in values))


@pytest.mark.parametrize("values", [(1, 4, 10, 20, 100), (4, 10), (20, 25, 100), (3, 7, 8), (5,)])
def test_a_cut_is_the_fewest_chips_that_make_the_amount(values):
    fewest = {0: 0}
    for amount in range(1, 400):
        if ways := [fewest[amount - value] + 1 for value in values if amount - value in fewest]:
            fewest[amount] = min(ways)
        cut = rack(*values).cut(amount)
        assert (cut and (worth(cut), height(cut))) == ((amount, fewest[amount]) if ways else None)
        assert rack(*values).can_make(amount) == bool(ways)


def test_of_two_cuts_with_as_many_chips_the_one_with_fewer_colours_is_cleaner():
    assert rack(25, 100, 250, 500).cut(300) == ((3, 100),)


def test_chips_that_do_not_change_into_each_other_are_refused():
    with pytest.raises(TrainerError, match="do not change"):
        rack(99701, 99703)


@pytest.mark.parametrize(
    ("text", "cents"),
    [
        *(("25¢", 25), ("２５ ¢", 25), ("125¢", 125), ("475.", 475_00), ("$1,187.", 1187_00), ("1.9k", 1900_00)),
        *(("1,9K", 1900_00), ("$2.5m", 2_500_000_00), ("1万", 10_000_00), ("1만", 10_000_00), ("1.5萬", 15_000_00)),
        *(
            ("1만 5천", 15_000_00),
            ("1억2,500만", 125_000_000_00),
            ("1,00,000", 100_000_00),
            ("12,34,567.50", 1_234_567_50),
        ),
    ],
)
def test_amounts_as_people_say_them(text, cents):
    assert Notation().read(text) == cents


@pytest.mark.parametrize(
    "text", [".25¢", "0.25¢", "$25¢", "¢", "k", "1kk", "1万5", "5千1万", "1.250k", "1,0,000", "1,000,", "."]
)
def test_what_only_looks_like_an_amount(text):
    with pytest.raises(Unreadable):
        Notation().read(text)
