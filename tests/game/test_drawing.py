import csv
from itertools import product

import pytest

from tests.support import oracle
from tests.support.program import ROOT
from tests.support.sitting import rules
from trainer.base.errors import TrainerError, Unreadable
from trainer.game.cards import Card, cards, total
from trainer.game.hand import play

RANK = ["K", "A", "2", "3", "4", "5", "6", "7", "8", "9"]
CHARTS = {"standard": oracle.STANDARD_CHART, "banker-4-draws": oracle.SECOND_CHART}
CASES = ROOT.parent / "shared" / "cases"


def played(text, ruleset="standard"):
    return play(iter(cards(text)), rules(ruleset).chart)


def deal(player, banker, third, ruleset):
    return played(f"K K {RANK[player]} {RANK[banker]} {RANK[third]} 5", ruleset)


@pytest.mark.parametrize("ruleset", CHARTS)
def test_all_88_banker_cells(ruleset):
    def row(banker):
        hands = [deal(0, banker, third, ruleset) for third in range(10)] + [deal(6, banker, 0, ruleset)]
        letters = "".join("D" if len(hand.banker) == 3 else "S" for hand in hands)
        return f"{letters[:10]} {letters[10]}"

    assert [row(banker) for banker in range(8)] == CHARTS[ruleset]


@pytest.mark.parametrize("ruleset", CHARTS)
def test_all_8_player_totals(ruleset):
    for banker in range(8):
        sizes = [len(deal(player, banker, 0, ruleset).player) for player in range(8)]
        assert sizes == [3, 3, 3, 3, 3, 3, 2, 2]


@pytest.mark.parametrize("ruleset", CHARTS)
def test_nobody_draws_when_either_side_has_a_natural(ruleset):
    for natural, other in product((8, 9), range(10)):
        for hand in (deal(natural, other, 0, ruleset), deal(other, natural, 0, ruleset)):
            assert (len(hand.player), len(hand.banker)) == (2, 2)


def test_a_ten_as_third_card_counts_nothing():
    hand = played("K K 4 4 K 9")
    assert (hand.banker, hand.shape.winner) == (cards("K 4"), "tie")


def test_cards_go_to_each_side_in_turn():
    hand = played("A 2 3 4 6 7")
    assert (hand.player, hand.banker) == (cards("A 3 6"), cards("2 4 7"))
    assert (total(hand.player), total(hand.banker)) == (0, 3)


@pytest.mark.parametrize(("held", "expected"), [("8 9", 7), ("4 6", 0), ("9 9 9", 7), ("10 J Q", 0), ("A K", 1)])
def test_a_total_is_the_last_digit(held, expected):
    assert total(cards(held)) == expected


@pytest.mark.parametrize(
    ("text", "need"),
    [("A 2 3", "starts with four"), ("A 2 3 4", "Player draws on 4"), ("6 2 K A", "Banker draws on 3")],
)
def test_too_few_cards_says_who_needs_one(text, need):
    with pytest.raises(TrainerError, match=need):
        played(text)


@pytest.mark.parametrize("text", ["10H", "th", "10♥", " １０ｈ "])
def test_spellings_of_a_card(text):
    assert Card.parse(text) == Card("10", "H")


@pytest.mark.parametrize("text", ["", "1", "11", "S", "AX", "KHS", "²"])
def test_what_is_not_a_card(text):
    with pytest.raises(Unreadable, match="is not a card"):
        Card.parse(text)


@pytest.mark.parametrize(("name", "count"), [("live-hands-cards.csv", 302), ("live-hands-values.csv", 686)])
def test_hands_recorded_at_live_tables(name, count):
    if not (CASES / name).exists():
        pytest.skip(f"the recorded hands are not part of the project, and {name} is not beside it")
    with (CASES / name).open() as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == count
    for row in rows:
        player, banker = (
            cards(" ".join({"0": "K", "1": "A"}.get(word, word) for word in row[side].split()))
            for side in ("player_cards", "banker_cards")
        )
        shoe = [player[0], banker[0], player[1], banker[1], *player[2:], *banker[2:], *cards("5 5")]
        hand = play(iter(shoe), rules().chart)
        assert (hand.player, hand.banker) == (player, banker)
        assert (hand.shape.winner[0].upper() == row["winner"]) == (row["agrees_with_rules"] == "1")
