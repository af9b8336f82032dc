"""Bets on the ranks and suits of the first cards."""

from collections import Counter
from fractions import Fraction
from math import comb, perm
from random import Random

import pytest

from tests.support.sitting import rules
from trainer.base.errors import TrainerError
from trainer.game.bets import OTHERWISE, Wager
from trainer.game.cards import cards
from trainer.game.codec import decode, encode
from trainer.game.hand import play
from trainer.game.odds import exact_odds
from trainer.game.rules import Ruleset
from trainer.game.to_order import deal_to_order
from trainer.questions import wording

BETS = """
offer: [player, banker, twin-pair, nines, four-five, suited-win]
bets:
  nines:
    - {when: {ranks: {of: 9, count: 4}}, pays: 1000:1}
    - {when: {ranks: {of: 9, count: 2-3}}, pays: 10:1}
    - {when: {ranks: {of: [9], in: Player, count: 1}}, pays: 2:1}
  four-five:
    - {when: {suited: player, ranks: [{of: 4, in: player}, {of: 5, in: player}]}, pays: 100:1}
    - {when: {suited: both}, pays: 5:1}
  suited-win:
    - {when: {winner: banker, ranks: {of: [10-k], in: banker, count: 2}}, pays: 8:1}
"""


def by_the_book(bet, hand):
    """What one unit wins."""
    player, banker = ([card.rank for card in held[:2]] for held in hand)
    suited = [held[0].suit == held[1].suit for held in hand]
    pairs, nines = (player[0] == player[1]) + (banker[0] == banker[1]), (player + banker).count("9")
    return {
        "twin-pair": 100 if len(set(player + banker)) == 1 else [0, 4, 20][pairs],
        "nines": 1000 if nines == 4 else 10 if nines > 1 else 2 * ("9" in player),
        "four-five": 100 if suited[0] and sorted(player) == ["4", "5"] else 5 * all(suited),
        "suited-win": 8 * (hand.shape.winner == "banker" and set(banker) <= {"10", "J", "Q", "K"}),
    }[bet]


@pytest.mark.parametrize("decks", [1, 8])
def test_every_line_is_dealt_to_order_on_cards_that_the_shoe_holds_and_settles_by_the_book(write, decks):
    table, rng = rules(write("house.yaml", f"decks: {decks}{BETS}")), Random(1)
    for bet in table.bets[2:]:
        split = dict(bet.split(table.shapes(bet)))
        assert set(split) == {*bet.lines, OTHERWISE}
        for line, shapes in split.items():
            for hand in (deal_to_order([rng.choice(shapes)], decks, rng) for _hand in range(40)):
                assert by_the_book(bet.id, hand) == line.odds == table.settle(Wager(bet.id, 100), hand.shape).pays / 100
                assert max(Counter(hand.player + hand.banker).values()) <= decks
    assert encode(decode(encode(table), Ruleset)) == encode(table)


def test_the_odds_are_exact(write):
    odds = exact_odds(rules(write("house.yaml", BETS)))
    chance = {
        bet: {line.odds: Fraction(ways, odds.total) for line, ways in lines.items()}
        for bet, lines in odds.lines.items()
    }
    assert round(float(odds.edge["twin-pair"]) * 100, 4) == 16.1217  # the published figure
    assert chance["twin-pair"][100] == Fraction(13 * perm(32, 4), perm(416, 4))
    assert chance["nines"][10] == sum(Fraction(comb(32, n) * comb(384, 4 - n), comb(416, 4)) for n in (2, 3))
    assert chance["four-five"][100] == Fraction(4 * 8 * 8, comb(416, 2))


def test_a_clause_that_changes_nothing_leaves_the_odds_of_the_draw_as_published(write):
    lines = "[{when: {winner: tie, suited: [either, none], ranks: {of: 9, count: 0-4}}, pays: 8:1}]"
    odds = exact_odds(rules(write("house.yaml", f"bets: {{tie: {lines}}}")))
    assert next(iter(odds.lines["tie"].values())) == 475627426473216


def test_a_third_card_does_not_count_and_the_rule_is_put_in_words(write):
    table = rules(write("house.yaml", BETS))
    nines, hand = table.bet("nines"), play(iter(cards("2S KH 3S 7H 9D")), table.chart)
    assert wording.line_rule(table, nines, nines.line_for(hand.shape)) == (
        "The Nines bet loses. It wins only when the first four cards hold 2 to 4 of rank 9; "
        "or when Player's first two cards hold 1 of rank 9."
    )


def test_a_hand_without_suits_cannot_settle_a_suited_bet(write, cli):
    ran = cli("hand", "4", "K", "5", "2", "--bet", "four-five=5", "--rules", write("house.yaml", BETS))
    assert (ran.status, "depends on suits" in ran.err) == (2, True)


@pytest.mark.parametrize(
    ("when", "cause"),
    [
        ("ranks: {of: 11}", '"11" is not one of'),
        ("ranks: {count: 1}", '"of" is missing'),
        ("ranks: {of: 9, in: player, count: 3}", '"3" is not one of 0, 1, 2'),
        ("ranks: 9", "such as {of: "),
        ("suited: twin", '"twin" is not one of'),
    ],
)
def test_a_fault_names_its_cause(write, when, cause):
    with pytest.raises(TrainerError, match=cause):
        rules(write("house.yaml", f"bets: {{odd: [{{when: {{{when}}}, pays: 2:1}}]}}"))
