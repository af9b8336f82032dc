"""Simulated dealers at a full table with nothing asked."""

from decimal import Decimal
from random import Random

from tests.support import browser, oracle, sitting
from trainer.app.play import events, views


def mispays(chance):
    """A dealer who now and then pays a bet 100 too much."""

    def answer(question, right, rng):
        if right.startswith("pay ") and rng.random() < chance:
            *move, amount = right.split()
            return " ".join([*move, str(Decimal(amount) + 100)])
        return right

    return answer


def slips(chance):
    """A dealer who now and then slips, in the costliest way that the move allows."""

    def answer(question, right, rng):
        if rng.random() >= chance:
            return right
        if question["kind"] != "move":
            return oracle.wrong(question)
        if right.startswith("pay "):
            return mispays(1)(question, right, rng)
        return "next hand" if right.startswith(("take", "card")) else "card player"

    return answer


def deal(drill, dealer, seed=0, ms=1000):
    """Plays a drill to its end, and gives its summary."""
    rng = Random(10**6 + seed)
    for question in sitting.turns(drill):
        drill.clock.passed += ms
        drill.answer(dealer(question, sitting.right(drill, question), rng))
    return drill.summary


def passes_the_audition(dealer, seed):
    return deal(sitting.exam("audition", cards=seed), dealer, seed).verdict == "passed"


def taps_a_round(seed, minutes=5):
    """The mean taps of perfect rounds at seven seats of `standard`, as the browser tests make them."""
    drill, taps = sitting.starter(cards=seed).speed_practice(f"rounds-{minutes}"), {}
    while drill.advance():
        question = events.question(drill) | {"view": views.question(drill)}
        move = oracle.answer(question)
        taps[question["hand"]] = taps.get(question["hand"], 0) + len(browser.round_moves(question, move))
        drill.clock.passed += 300
        drill.answer(move)
    whole = list(taps.values())[:-1]
    return sum(whole) / len(whole), len(whole)
