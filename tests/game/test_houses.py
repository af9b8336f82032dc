"""Caps, coloured pairs, large racks and currencies without decimals."""

import re
from collections import Counter
from fractions import Fraction
from math import perm
from random import Random

import pytest

from tests.support import sitting
from tests.support.plans import WON
from tests.support.records import examined, practised
from tests.support.sitting import rules
from trainer.base.errors import TrainerError
from trainer.game.bets import Wager
from trainer.game.cards import cards
from trainer.game.conditions import Clause, Condition
from trainer.game.hand import play
from trainer.game.odds import exact_odds
from trainer.game.to_order import deal_to_order
from trainer.questions import kinds
from trainer.questions.model.blocks import as_words

CAPPED = "bets: {tie: [{when: {winner: tie}, pays: 8:1, max-payout: 1000}]}"
COLOURED = "bets: {twins: [{when: {coloured-pair: player}, pays: 20:1}]}"
TIE, BANKER_WINS = "8 8 K Q", "K 9 7 Q"


def paid(cli, path, hand, bet):
    return cli("hand", *hand.split(), "--bet", bet, "--rules", path, "--json").json["bets"][0]["pays"]


def feedback_on(table, hand, wager, typed):
    question = kinds.PAYOUT.ask(play(iter(cards(hand)), table.chart), wager, table)
    marking = kinds.mark(question, table, kinds.read_answer(question, table, typed))
    return marking.mistakes, as_words(kinds.explain(question, table, marking.slips))


def test_a_cap_holds_back_only_what_is_over_it(cli, write):
    path = write("capped.yaml", CAPPED)
    assert [paid(cli, path, TIE, f"tie={stake}") for stake in (120, 125, 130, 5000)] == ["960.00", *["1000.00"] * 3]


def test_commission_is_on_what_the_cap_leaves_and_rounding_never_passes_it(cli, write):
    banker = write("banker.yaml", "bets: {banker: [{when: {winner: banker}, pays: 1:1, max-payout: 1000}]}")
    rounded = write("rounded.yaml", f"{CAPPED}\npayouts: {{round: up, to: 75}}")
    assert (paid(cli, banker, BANKER_WINS, "banker=3000"), paid(cli, rounded, TIE, "tie=125")) == ("950.00", "1000.00")


def test_a_cap_is_shown_in_the_rules_the_odds_and_the_reason_for_a_miss(cli, write):
    path = write("capped.yaml", CAPPED)
    assert "8 to 1 (at most $1,000)" in cli("rules", "--rules", path).words
    assert cli("rules", "--rules", path, "--json").json["bets"]["tie"]["lines"][0]["max_payout"] == "1000.00"
    odds = cli("odds", "--rules", path, "--json").json
    assert (round(odds["edge"]["tie"], 4), odds["uncapped"]) == (14.3596, ["tie"])
    assert "For Tie it is the uncapped edge" in cli("odds", "--rules", path).words
    mistakes, why = feedback_on(rules(path), TIE, Wager("tie", 200_00), "1600")
    assert (mistakes, "200 at 8 to 1 = 1,600. That is over the cap, so it wins 1,000." in why) == ("missed-cap", True)


def test_a_lesson_is_sure_to_deal_a_payout_that_is_over_the_cap(write):
    lesson = write("l.yaml", "rules: macau\nsteps: [{ask: payout, bets: banker-six, hands: 4}]")
    played = sitting.play(sitting.lesson(lesson))
    assert "1500000.00" in [
        feedback.answer.expected for question, feedback in played if float(question["bet"]["stake"]) > 75_000
    ]


@pytest.mark.parametrize(
    ("first", "second", "pays"),
    [
        ("7H", "7D", "200.00"),
        ("7S", "7C", "200.00"),
        ("7S", "7S", "200.00"),
        ("7H", "7S", "0.00"),
        ("JH", "QH", "0.00"),
    ],
)
def test_a_coloured_pair_is_one_rank_in_one_colour(cli, write, first, second, pays):
    assert paid(cli, write("c.yaml", COLOURED), f"{first} 9 {second} K", "twins=10") == pays


def test_a_bet_on_colours_needs_the_suits_and_names_the_usual_mistake(cli, write):
    path = write("c.yaml", COLOURED)
    assert "depends on suits" in cli("hand", 7, 9, 7, "K", "--bet", "twins=10", "--rules", path).err
    assert feedback_on(rules(path), "7H 9S 7S KS", Wager("twins", 10_00), "200")[0] == "mixed-pair"


@pytest.mark.parametrize("decks", [1, 6, 8])
def test_the_odds_of_coloured_pairs_are_those_of_counting_cards(write, decks):
    both = "  both: [{when: {coloured-pair: both}, pays: 99:1}]"
    table = rules(
        write("c.yaml", f"decks: {decks}\nbets:\n  one: [{{when: {{coloured-pair: banker}}, pays: 9:1}}]\n{both}")
    )
    odds, alike, size = exact_odds(table), 2 * decks, 52 * decks
    ways = {bet: next(number for line, number in odds.lines[bet].items() if line.odds) for bet in ("one", "both")}
    assert Fraction(ways["one"], odds.total) == Fraction(alike - 1, size - 1)
    second_pair = 25 * perm(alike, 2) + perm(alike - 2, 2)  # of the 26 ranks in a colour, one is two cards short
    assert Fraction(ways["both"], odds.total) == Fraction(26 * perm(alike, 2) * second_pair, perm(size, 4))


def test_a_single_deck_can_deal_any_two_pairs_by_their_colours(write):
    table, rng = rules(write("one.yaml", "decks: 1")), Random(1)
    tight = [
        each
        for each in table.shapes(Condition((Clause("coloured-pair", ("either",)),)))
        if each.pair == "both" and each.cards == 6 and each.player_start == each.banker_start
    ]
    for shape in tight * 3:
        hand = deal_to_order([shape], 1, rng)
        assert (hand.shape.matches, max(Counter(hand.player + hand.banker).values())) == (shape.matches, 1)


def test_without_decimals_a_fraction_goes_to_the_patron_and_small_chips_are_gone(cli, write):
    path = write("whole.yaml", "decimals: 0\nstakes: {min: 1, step: 1}\noffer: [banker, big]")
    amounts = [paid(cli, path, BANKER_WINS, "banker=39"), paid(cli, path, "A 2 3 4 6 7", "big=10")]
    assert amounts == ["38.00", "6.00"]  # 1.95 of commission is 1, and winnings of 5.40 are 6
    shown = cli("rules", "--rules", path, "--json").json
    assert (shown["decimals"], list(shown["chips"])[:2]) == (0, ["1.00", "5.00"])
    assert "cent" not in cli("rules", "--rules", path).words
    assert "not a whole amount" in cli("hand", *TIE.split(), "--bet", "banker=2.50", "--rules", path).err


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("decimals: 1", "decimals"),
        ("decimals: 0\nchips: {0.50: coin, 1: white}", "not a whole amount"),
        ("decimals: 0\ncommission: {to: 0.25}", "not a whole amount"),
        ("bets: {tie: [{when: {winner: tie}, pays: push, max-payout: 5}]}", "Only a line that wins"),
        ("bets: {tie: [{when: {winner: tie}, pays: 8:1, max-payout: 0}]}", "more than zero"),
        (WON.replace("{50:", "{10: grey, 50:"), "from 1 to 16 kinds of chip"),
    ],
)
def test_what_a_house_cannot_mean(write, text, fault):
    with pytest.raises(TrainerError, match=fault):
        rules(write("house.yaml", text))


def test_a_table_in_won_with_sixteen_chips_deals_every_money_lesson_in_whole_amounts(write, cli):
    path = write("won.yaml", WON)
    assert ("Warning" in cli("check", path).out, "(100,000,000)" in cli("rules", "--rules", path).out) == (False, True)
    for name in ("commission", "payouts", "stacks", "cutting", "full-table"):
        drill = sitting.lesson(name, path)
        played = sitting.play(drill)
        assert drill.summary.verdict == "passed"
        assert [feedback.why for _, feedback in played if re.search(r"\d\.\d", as_words(feedback.why))] == []


def test_side_bets_squeezed_to_one_stake_get_a_warning(cli, write):
    ran = cli("check", write("high.yaml", "extends: no-commission\nstakes: {min: 1000}"))
    assert "Player pair takes only a stake of $500" in ran.words


@pytest.mark.parametrize("name", ["macau", "punto-banco"])
def test_the_example_tables_say_that_they_are_examples_and_get_no_warning(cli, name):
    (checked,) = cli("check", name, "--json").json["files"]
    assert (checked["warnings"], "example" in sitting.CATALOGUE.about(sitting.CATALOGUE.table(name).path)) == ([], True)


@pytest.mark.parametrize(("text", "version"), [("decks: 6", 1), (CAPPED, 2), (COLOURED, 2), (WON, 2)])
def test_files_say_format_2_only_when_they_hold_something_new(store, cli, write, text, version):
    write("house/ours.yaml", text)
    exam = write("house/e.yaml", "rules: ours\ncertificate: true\nsections: [{ask: winner, hands: 2}]")
    practised(store)
    examined(store, exam)
    cli("export", "mei.jsonl")
    cli("certificate", "--html", "mei.html")
    export, page = (store.folder.with_name(name).read_text(encoding="utf-8") for name in ("mei.jsonl", "mei.html"))
    assert export.startswith(f'{{"baccarat-trainer-export":{version}}}')
    assert (f'{{"attempt":1,"format":{version},' in page, cli("verify", "mei.html", "--against", exam).status) == (
        True,
        0,
    )
    assert cli("import", "mei.jsonl", "--data", "office", "--json").json["files"][0]["remarked"] == []
