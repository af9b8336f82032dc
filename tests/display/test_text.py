from hypothesis import given
from hypothesis import strategies as st
from wcwidth import wcswidth

from trainer.display.cards import picture, spread
from trainer.display.text import in_encoding, length, pad, safe, table, words, wrap
from trainer.game.cards import DECK, cards

TEXT = st.text("ab 陈김é\u0301", max_size=60)


def test_a_card_has_as_many_pips_as_it_counts():
    for card in DECK:
        pips = "".join(map(words, picture(card))).count(card.face[-1])
        assert pips == (int(card.rank) if card.rank.isdigit() else 1)


def test_a_third_card_moves_nothing():
    two, three = (list(map(words, spread(cards(held)))) for held in ("AS 2H", "AS 2H 3D"))
    assert [(len(row), row[:22]) for row in two] == [(len(row), row[:22]) for row in three]


def test_names_in_any_script_line_up():
    rows = table([[name, "|"] for name in ("陈伟", "김민준", "Jose\u0301", "Al")], "<<", header=False)
    assert {wcswidth(words(row)) for row in rows} == {9}


@given(TEXT, st.integers(1, 30))
def test_padding_gives_the_exact_width(text, cells):
    assert length(pad(text, cells)) == cells


@given(TEXT, st.integers(4, 30))
def test_wrapping_fits_and_loses_nothing(text, cells):
    lines = wrap(text, cells)
    assert max(map(length, lines)) <= cells
    assert "".join(map(words, lines)).replace(" ", "") == text.replace(" ", "")


def test_text_cannot_steer_the_terminal():
    assert safe("a\x1b[2J\x9b\r\u202eb") == "a?[2J???b"


def test_a_terminal_without_suits_gets_letters():
    assert in_encoding("10♥ é ┌─┐ 陈", "ascii") == "10H ? +-+ ??"
    assert in_encoding("A♠ é", "cp1252") == "AS é"
