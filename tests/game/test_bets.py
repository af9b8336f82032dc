import re
from random import Random

import pytest

from tests.support import oracle
from tests.support.program import ROOT
from tests.support.sitting import rules
from trainer.game.bets import Wager
from trainer.game.cards import cards
from trainer.game.hand import play
from trainer.game.odds import exact_odds
from trainer.game.to_order import deal_to_order
from trainer.questions.kinds.payout import answer_for

BANKER_WINS = "K 9 K K"


def settle(shoe, bet, stake, ruleset="standard"):
    table = rules(ruleset)
    settled = table.settle(Wager(bet, stake), play(iter(cards(shoe)), table.chart).shape)
    return settled.outcome, settled.pays, settled.commission


def test_a_tie_pushes_a_banker_bet_without_commission():
    assert settle("8 8 K Q", "banker", 25_00) == ("push", 0, 0)


def test_money_is_exact():
    assert settle(BANKER_WINS, "banker", 7_00) == ("win", 6_65, 35)


def test_a_fraction_of_a_cent_goes_to_the_patron():
    assert settle(BANKER_WINS, "banker", 1_10) == ("win", 1_05, 5)
    assert settle("K 6 K K K", "banker", 1_01, "no-commission") == ("win", 51, 0)


def test_commission_rounded_up_to_a_quarter():
    assert settle(BANKER_WINS, "banker", 12_00, "quarter-commission") == ("win", 11_25, 75)


def test_rounded_commission_never_takes_more_than_was_won():
    assert settle(BANKER_WINS, "banker", 10, "quarter-commission") == ("win", 0, 10)


def test_marked_commission_is_not_taken_from_the_payout():
    assert settle(BANKER_WINS, "banker", 100_00, "big-table") == ("win", 100_00, 5_00)


def test_a_pair_is_one_rank_in_the_first_two_cards():
    assert settle("2 K 2 7 5 9", "player-pair", 5_00, "side-bets") == ("win", 55_00, 0)
    assert settle("10 9 K K", "player-pair", 5_00, "side-bets") == ("lose", 0, 0)


def test_a_three_card_seven_pushes_banker_while_player_still_loses():
    assert [settle("6 K K K 7", bet, 5_00, "seven-push")[0] for bet in ("banker", "player")] == ["push", "lose"]


@pytest.mark.parametrize("ruleset", oracle.RULESETS)
def test_every_line_of_every_bet_pays_as_the_rule_book_says(ruleset):
    table, rng = rules(ruleset), Random(1)
    for bet in table.bets:
        for _, shapes in bet.split(table.shapes(bet, rules("side-bets").bet("either-pair"))):
            for shape in rng.sample(shapes, min(12, len(shapes))):
                hand = deal_to_order([shape], 8, rng)
                held = [[str(card) for card in side] for side in (hand.player, hand.banker)]
                expected = oracle.payout({"on": bet.id, "stake": "137"}, *held, ruleset)
                assert answer_for(table.settle(Wager(bet.id, 137_00), hand.shape)) == expected


def edges(ruleset, digits=4):
    return {bet: round(float(edge * 100), digits) for bet, edge in exact_odds(rules(ruleset)).edge.items()}


@pytest.mark.parametrize(
    ("text", "banker", "player", "tie", "total", "edge"),
    [
        ("decks: 8", 2292252566437888, 2230518282592256, 475627426473216, 4998398275503360, (1.0579, 1.2351, 14.3596)),
        ("decks: 6", 403095751234560, 392220492728832, 83552962932288, 878869206895680, (1.0558, 1.2374, 14.4382)),
        (
            "extends: banker-4-draws",
            *(2291000144011264, 2236279182098432, 471118949393664, 4998398275503360, (1.1970, 1.0948, 15.1714)),
        ),
    ],
)
def test_exact_counts_match_the_published_ones(write, text, banker, player, tie, total, edge):
    path = write("house.yaml", text)
    odds = exact_odds(rules(path))
    assert (odds.ways, odds.total) == ({"banker": banker, "player": player, "tie": tie}, total)
    assert edges(path) == dict(zip(("banker", "player", "tie"), edge, strict=True))


def test_house_edges_of_the_side_bets():
    to_four = {"player-pair": 10.3614, "banker-pair": 10.3614, "small": 5.2829, "big": 4.3457, "banker-six": 16.6836}
    to_four |= {"banker-seven": 7.6113, "player-eight": 10.1876, "player-margin": 2.6517, "banker-margin": 9.3731}
    assert to_four.items() <= edges("side-bets").items()
    assert {"either-pair": 13.71, "perfect-pair": 13.03, "player-seven": 18.30}.items() <= edges("side-bets", 2).items()


def test_house_edges_of_the_other_games(write):
    house = edges(write("house.yaml", "commission: {rate: 4%}\nbets: {tie: [{when: {winner: tie}, pays: 9:1}]}"))
    assert (house["banker"], house["tie"]) == (0.5993, 4.8440)
    assert (edges("no-commission")["banker"], edges("seven-push")["banker"]) == (1.4581, 1.0183)


def test_one_deck_has_no_suited_pair(write):
    assert edges(write("one.yaml", "extends: side-bets\ndecks: 1"))["perfect-pair"] == 100


def test_no_side_bet_is_named_in_the_python():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "trainer").rglob("*.py"))
    names = set(rules("side-bets").offer) - {"player", "banker", "tie"}
    assert len(names) == 12
    assert [name for name in names if re.search(f"[\"']{name}[\"']" if name.isalpha() else name, source)] == []
