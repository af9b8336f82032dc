from collections import Counter
from random import Random

import pytest

from tests.support import oracle
from tests.support.sitting import rules
from trainer.game.cards import DECK, cards
from trainer.game.shapes import Detail, Match, all_shapes
from trainer.game.shoe import Shoe
from trainer.game.to_order import deal_to_order

NATURALS = "9 9 K K "


@pytest.mark.parametrize(("first", "burnt"), [("A", 1), ("7", 7), ("10", 10), ("K", 10)])
def test_the_first_card_says_how_many_to_burn(first, burnt):
    assert len(Shoe.opened(cards(f"{first} " + NATURALS * 10))) == 40 - burnt


def test_after_the_cut_card_the_hand_is_finished_and_one_more_is_dealt():
    shoe, left = Shoe.opened(cards("A 2 " + NATURALS * 6)), []
    while not shoe.finished:
        shoe.deal(rules().chart)
        left.append(len(shoe))
    assert left == [20, 16, 12, 8]


def test_no_hand_starts_with_five_cards_left():
    assert Shoe.opened(cards("A 2 3 4 5 6 7")).finished


def test_a_shoe_holds_each_card_once_for_each_deck():
    shoe, seen = Shoe.shuffled(2, Random(1)), Counter()
    while not shoe.finished:
        hand = shoe.deal(rules().chart)
        seen.update(hand.player + hand.banker)
    assert max(seen.values()) == 2
    assert seen.total() + len(shoe) + shoe.burnt + 1 == 2 * len(DECK)


def test_every_shape_can_be_dealt_from_a_single_deck():
    rng = Random(1)
    for shape in all_shapes(rules().chart, Detail.PAIRS, one_deck=True):
        hand = deal_to_order([shape], 1, rng)
        player, banker = [str(card) for card in hand.player], [str(card) for card in hand.banker]
        assert all(map(Match.covers, shape.matches, hand.shape.matches))
        open_points = {name: getattr(shape, name) for name in ("coloured_pair", "matches", "weight", "suited", "ranks")}
        assert hand.shape._replace(**open_points, pair=hand.shape.pair.replace("twin", "both")) == shape
        assert len(set(player + banker)) == len(player + banker)
        assert [oracle.draws(side, player, banker) for side in ("player", "banker")] == [
            len(player) == 3,
            len(banker) == 3,
        ]
