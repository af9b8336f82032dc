from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.base.errors import Ambiguous, TrainerError, Unreadable
from trainer.catalogue import values
from trainer.game.cards import cards
from trainer.game.money import Notation


@pytest.mark.parametrize(
    ("reader", "spellings", "expected"),
    [
        (values.duration, ["5:00", "300s", "5m", "5 min", "5 Minutes", "0:05:00", "4m 60s", "“5m”"], 300_000),
        (values.seconds, ["1.5", "1,5", "1,5 s"], 1500),
        (values.percentage, ["95%", "95 %", "95", "９５％", "95,0%"], Fraction(19, 20)),
        (values.pays, ["8:1", "8 to 1", "9 for 1", "8 : 1", "16:2", "8-to-1"], ("win", 8)),
        (values.pays, ["1.5:1", "1,5:1", "3 to 2"], ("win", Fraction(3, 2))),
        (values.members("0123456789"), ["2-4", "2–4", "2 — 4", "2 to 4"], ["2", "3", "4"]),
        (values.flag, ["no", "False", "OFF"], False),
        (values.whole(1, 5000), ["010", "10"], 10),
    ],
)
def test_spellings_that_mean_the_same(reader, spellings, expected):
    assert [reader(text) for text in spellings] == [expected] * len(spellings)


@pytest.mark.parametrize(
    ("reader", "text"),
    [(values.duration, "12"), (values.percentage, "0.95"), (values.percentage, "1"), (values.pays, "1,000:1")],
)
def test_what_is_ambiguous(reader, text):
    with pytest.raises(Ambiguous):
        reader(text)


@pytest.mark.parametrize(
    ("reader", "text"),
    [
        *((values.duration, text) for text in ["0s", "5:60", "25h", "-5s", "5 months"]),
        *((values.pays, text) for text in ["8", "1 for 1", "8:0", "0:1", "9999999:1"]),
        *((values.percentage, text) for text in ["101%", "-5%", "NaN"]),
        (values.members("0123456789"), "7-2"),
        (values.number_format, "1,234,50"),
        (values.identifier, "burn."),
    ],
)
def test_what_is_refused(reader, text):
    with pytest.raises(Unreadable):
        reader(text)


READERS = {
    cards: tuple,
    Notation().read: int,
    values.duration: int,
    values.seconds: int,
    values.percentage: Fraction,
    values.pays: tuple,
    values.validity: values.Validity,
    values.whole(0, 9): int,
}
PIECES = st.sampled_from([*"0123456789.,:% -$²٣５hmsAKSH", "to", "for", "min", "year", "000", "9" * 5000])


@given(st.text() | st.lists(PIECES, max_size=8).map("".join))
def test_any_text_gives_a_value_or_our_own_error(text):
    for reader, kind in READERS.items():
        with suppress(TrainerError):
            assert isinstance(reader(text), kind)
