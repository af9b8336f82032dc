"""Patrons from hand to hand, sizing in, and the usual table's remedies."""

from decimal import Decimal
from itertools import pairwise

import pytest

from tests.support import oracle, rounds, sitting
from trainer.base.errors import Unreadable
from trainer.game.codec import rules_fingerprint
from trainer.game.incidents import Trouble
from trainer.questions import wording


def layouts(table):
    """Each hand's bets, as a stake by bet for each seat."""
    played = sitting.play(sitting.starter(table).speed_practice("rounds-5"), ms=300)
    opening = (question["seats"] for question, _ in played if question.get("moment") == "betting")
    return [[{bet["on"]: Decimal(bet["stake"]) for bet in seat["bets"]} for seat in seats] for seats in opening]


def test_patrons_mostly_keep_their_seat_their_side_and_their_stake():
    pairs = [
        (old, new) for one, other in pairwise(layouts("standard")) for old, new in zip(one, other, strict=True) if old
    ]
    stayed = [(old, new) for old, new in pairs if new]
    assert len(stayed) > 0.95 * len(pairs)
    assert 0.6 < sum(("player" in old) == ("player" in new) for old, new in stayed) / len(stayed) < 0.9
    assert 0.6 < sum(max(old.values()) == max(new.values()) for old, new in stayed) / len(stayed) < 0.9


def test_a_patron_bets_one_side_and_no_more_on_any_other_bet():
    hands = layouts("side-bets")
    for bets in filter(None, (seat for seats in hands for seat in seats)):
        (main,) = [bets[side] for side in ("player", "banker") if side in bets]
        assert max(bets.values()) <= max(main, 25 if "big" in bets else 0)  # the chips can pay no smaller Big bet
    in_play = [{bet for seat in seats for bet in seat} - {"player", "banker", "tie"} for seats in hands]
    assert max(map(len, in_play)) == 2 < len(set().union(*in_play))


def at_a_payout(on):
    drill = sitting.starter().speed_practice("rounds-5")
    for question in sitting.turns(drill):
        move = oracle.answer(question)
        if move.startswith("pay") and move.split()[2] == on:
            seat = question["seats"][int(move.split()[1]) - 1]
            return drill, move.rpartition(" ")[0], Decimal(next(b["stake"] for b in seat["bets"] if b["on"] == on))
        drill.answer(move)
    raise AssertionError(f"no {on} bet won")


@pytest.mark.parametrize(("on", "right"), [("player", True), ("banker", False), ("tie", False)])
def test_sizing_in_pays_as_much_as_the_bet(on, right):
    drill, pay, _stake = at_a_payout(on)
    assert drill.answer(f"{pay} size").answer.correct == right


def test_commission_comes_off_a_sized_payout():
    drill, pay, stake = at_a_payout("banker")
    with pytest.raises(Unreadable, match="as much as the bet"):
        drill.answer(f"{pay} size less {stake}")
    assert drill.answer(f"{pay} Size in, less {stake / 20:.2f}").answer.correct


def test_a_perfect_round_takes_at_most_twenty_taps():
    taps = [rounds.taps_a_round(seed)[0] for seed in range(3)]
    assert 10 < sum(taps) / len(taps) <= 20


def test_the_usual_table_calls_the_floor_only_for_a_card_drawn_in_error():
    assert [each for each in sitting.rules().troubles if sitting.rules().remedy_for(each) == "call-floor"] == [
        "extra-card"
    ]


def test_a_houses_table_has_the_usual_remedies_only_if_it_says_so(tmp_path):
    for name, more in (("old", ""), ("new", "remedies: usual\nhands-an-hour: 70")):
        (tmp_path / f"{name}.yaml").write_text(f"title: Ours\n{more}")
    old, new = (sitting.rules(tmp_path / f"{name}.yaml") for name in ("old", "new"))
    assert [each.remedy_for(Trouble.CASH) for each in (old, new)] == ["call-floor", "change-cash"]
    assert rules_fingerprint(old) == rules_fingerprint(new)


def test_a_side_bet_says_what_it_is_known_as():
    rules = sitting.rules("side-bets")
    assert wording.pay_table(rules, rules.bet("banker-six"))[-1].endswith("known as Lucky 6 or Tiger.")
