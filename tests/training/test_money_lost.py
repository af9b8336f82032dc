"""What a drill's result says about money, hands and incidents."""

from collections import Counter
from decimal import Decimal
from itertools import pairwise

import pytest

from tests.support import oracle, sitting
from trainer.app.play import events
from trainer.display import phrases

ROUND = "steps: [{ask: [round], seats: 7, stakes: [100], bets: [player, banker], hands: 1, only: {winner: player}}]"


def play(drill, by):
    asked = []
    for question in sitting.turns(drill):
        asked.append(question)
        drill.clock.passed += 1000
        drill.answer(by(question))
    return asked


def on(question, bet):
    return [seat["seat"] for seat in question["seats"] for each in seat["bets"] if each["on"] == bet]


@pytest.mark.parametrize("cards", range(2))
def test_a_winner_that_is_left_unpaid_counts_once_and_is_named(write, cards):
    drill = sitting.lesson(write("round.yaml", ROUND), cards=cards)
    asked = play(
        drill, lambda question: "next hand" if oracle.answer(question).startswith("pay") else oracle.answer(question)
    )
    winners = on(asked[0], "player")
    summary = events.summary(drill, drill.summary, lambda skill: None)
    assert len(winners) > 1
    assert (Decimal(summary["underpaid"]), Decimal(summary["overpaid"])) == (100 * len(winners), 0)
    said = phrases.table_figures(drill, drill.summary)
    assert sorted(said[2:]) == [f"Hand 1, seat {seat}, Player: the patron lost $100." for seat in winners]


def test_taking_the_losers_one_at_a_time_is_a_miss_that_loses_no_money(write):
    drill = sitting.lesson(write("round.yaml", ROUND), cards=1)

    def one_loser(question):
        right = oracle.answer(question)
        return f"take banker {on(question, 'banker')[0]}" if right.startswith("take") else right

    assert len(on(play(drill, one_loser)[0], "banker")) > 1
    assert (len(drill.summary.misses), drill.summary.mispaid[:2]) == (1, (0, 0))


@pytest.mark.parametrize("cards", range(5))
def test_each_remedy_is_asked_once_and_only_rounds_count_as_hands(cards):
    drill = sitting.lesson("incidents", cards=cards)
    asked = play(drill, lambda question: oracle.wrong(question) if question["hand"] == 1 else oracle.answer(question))
    loose = [question for question in asked if question["step"] == "What to do"]
    assert Counter(question["incident"] for question in loose) == Counter(oracle.INCIDENTS)
    assert (drill.summary.hands, drill.summary.hands_an_hour) == (6, round(6 * 3600 / (len(asked) - len(loose))))


def test_the_floors_decision_is_told_and_is_what_happens_to_the_bet(write):
    lesson = write("floor.yaml", "steps: [{ask: [round], seats: 1, incidents: 100%, hands: 30}]")
    drill = sitting.lesson(lesson, write("no-remedies.yaml", "title: No remedies"))
    asked, told = play(drill, lambda question, *_: oracle.answer(question, "no-remedies")), {}
    for remedy, after in pairwise(asked):
        if remedy["kind"] == "remedy":
            told[remedy["incident"]] = after["prompt"].partition(". ")[0]
            stakes = [
                {bet["on"]: Decimal(bet["stake"]) for bet in each["seats"][0]["bets"]} for each in (remedy, after)
            ]
            if remedy["incident"] == "over-limit":
                assert stakes[1] == {
                    bet: min(stake, Decimal(remedy["limits"][bet]["max"])) for bet, stake in stakes[0].items()
                }
            elif remedy["incident"] != "late-bet":
                assert stakes[1] == stakes[0]
    assert told == {
        "late-bet": "The floor gives the bet back",
        "over-limit": "The floor lets the limit play, and gives back the rest",
        "under-limit": "The floor lets the bet play, this once",
        "cash": "The floor has the cash changed for chips",
        "extra-card": "The floor burns the card",
        "exposed-card": "The floor burns the card",
    }
