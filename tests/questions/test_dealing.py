from collections import Counter
from decimal import Decimal
from itertools import groupby
from random import Random
from types import SimpleNamespace

import pytest

from tests.support import oracle
from tests.support.sitting import lesson, play, practice, rules
from tests.support.skills import skill_of
from tests.support.tiers import sweep
from trainer.app.play import events
from trainer.game.bets import Wager
from trainer.game.chips import worth
from trainer.game.money import from_decimal
from trainer.questions import kinds
from trainer.questions.dealing.dealer import Dealer
from trainer.questions.forms.simple import read_stack
from trainer.questions.model.question import Quiz
from trainer.questions.model.scope import Scope, Topic

AWKWARD = """
decks: 1
currency: €
number-format: 1.234,50
stakes: {min: 20, max: 2000, step: 5}
chips: {20: red, 25: green, 100: black}
payouts: {round: down, to: 100}
commission: {rate: 4%, round: up, to: 20, collect: marked}
offer: [player, banker, tie, either-pair, perfect-pair, lucky]
names: {tie: "Égalité, 8 to 1"}
bets: {lucky: [{when: {suited-pair: none, margin: 1}, pays: 7:2}]}
"""
QUIZ = (Quiz("king", "A king counts", "0", ("10", "13"), ""), Quiz("ace", "An ace counts", "1", ("11",), ""))


def questions(drill):
    return [question for question, _ in play(drill)]


def shown_on_the_table(question, table, ruleset):
    """The skill's id, worked out from what a trainee is shown."""
    if question.kind == "choice":
        return next(f"choice/{item.id}" for item in QUIZ if {item.answer, *item.wrong} == set(question.choices))
    untimed = SimpleNamespace(
        question=question,
        rules=table,
        form=kinds.KINDS[question.kind].form(question, table),
        is_exam=False,
        scoreboard=None,
        step=SimpleNamespace(title="", per_question_ms=0),
        state=SimpleNamespace(hand=1, notice=""),
        heading=SimpleNamespace(allowed=int),
        ms_left=lambda: None,
    )
    return skill_of(events.question(untimed), ruleset)


@pytest.mark.parametrize("ruleset", sweep([*oracle.RULESETS, "awkward"], "big-table", "awkward"))
def test_any_skill_can_be_dealt_and_its_answer_is_accepted_as_displayed(ruleset, write):
    table, dealt = rules(write("awkward.yaml", AWKWARD) if ruleset == "awkward" else ruleset), set()
    for name, kind in kinds.KINDS.items():
        topic = Topic((name,), seats=7 * (name in kinds.NEED_SEATS), quiz=QUIZ * (name == "choice"))
        dealer = Dealer(table, topic, Random(1))
        for skill in [*dealer.targets] * 3:
            (question,) = dealer.single(skill).questions
            form, right = kind.form(question, table), kind.solve(question, table)
            assert shown_on_the_table(question, table, ruleset) == skill.id
            assert kind.holds(skill, table)
            assert max(Counter(question.player + question.banker).values(), default=0) <= table.decks
            for typed in (right, form.show(right)):
                assert kinds.mark(question, table, kinds.read_answer(question, table, typed)).right
            if name == "cut":
                assert worth(read_stack(right)) == from_decimal(kinds.PAYOUT.solve(question, table)) > 0
            dealt.add(name)
    absent = set() if ruleset in ("big-table", "awkward") else {"collect"}  # only these mark commission
    absent |= set() if oracle.commission(100, ruleset) else {"commission", "change"}
    assert set(kinds.KINDS) - dealt == absent


def test_one_cell_comes_on_many_different_cards():
    dealer = Dealer(rules(), Topic(("banker-draws",)), Random(1))
    skill = next(skill for skill in dealer.targets if skill.id == "banker-draws/3/8")
    dealt = [dealer.single(skill).questions[0] for _ in range(60)]
    assert len({tuple(card.rank for card in each.player + each.banker) for each in dealt}) > 50


def test_a_whole_hand_is_asked_in_the_order_of_the_work_and_shows_only_the_cards_dealt():
    naturals = 0
    for _, group in groupby(questions(practice(150)), lambda question: question["hand"]):
        asked = list(group)
        player, banker = len(asked[-1]["player"]), len(asked[-1]["banker"])
        naturals += oracle.natural(asked[0]["player"])
        assert [(each["kind"], each.get("side"), len(each["player"]), len(each["banker"])) for each in asked] == [
            *[("total", "player", 2, 2), ("total", "banker", 2, 2), ("player-draws", "player", 2, 2)],
            *[("total", "player", 3, 2)] * (player == 3),
            ("banker-draws", "banker", player, 2),
            *[("total", "banker", player, 3)] * (banker == 3),
            *[("winner", None, player, banker), ("payout", None, player, banker)],
        ]
    assert naturals > 10


def test_wrong_answers_do_not_change_the_hand():
    all_wrong = play(practice(10), lambda question, number: True)
    assert [question for question, _ in all_wrong] == questions(practice(10))
    assert not any(feedback.answer.correct for _, feedback in all_wrong)


def test_payouts_favour_working_out_yet_pushes_and_losers_come_up():
    payouts = [question for question in questions(practice(400)) if question["kind"] == "payout"]
    answers = [(each["bet"], oracle.answer(each)) for each in payouts]
    sorts = Counter(right if right.isalpha() else "even" if right == bet["stake"] else "work" for bet, right in answers)
    assert sorts.most_common(1)[0][0] == "work"
    assert min(sorts["push"], sorts["lose"]) >= 8
    stakes = sorted(Decimal(bet["stake"]) for bet, _ in answers)
    assert all(stake % 5 == 0 for stake in stakes)
    assert stakes[len(stakes) // 2] <= 100 < 1000 <= stakes[-1]


def test_a_new_shoe_follows_the_last_hand_after_the_cut_card():
    notices = [(each["hand"], each["notice"][:8]) for each in questions(practice(100)) if "notice" in each]
    assert [words for _, words in notices] == ["New shoe", "The cut ", "New shoe"]
    assert 70 < notices[1][0] == notices[2][0] - 1


WHOLE_SHOE = "steps: [{ask: [table], hands: shoe}]"


@pytest.mark.parametrize("ruleset", sweep(oracle.RULESETS, "big-table"))
def test_a_whole_shoe_at_a_full_table(ruleset, write):
    drill = lesson(write("shoe.yaml", WHOLE_SHOE), ruleset)
    asked, owed, collected = questions(drill), Counter(), Counter()
    assert drill.summary.tally.correct == len(asked)
    assert (drill.summary.verdict, drill.summary.mispaid.over, drill.summary.mispaid.under) == ("passed", 0, 0)
    assert 8.75 < drill.summary.hands / drill.rules.decks < 11.9
    for _, group in groupby(asked, lambda question: question["hand"]):
        hand = list(group)
        take = next(each for each in hand if each["kind"] == "take")
        bets = [(seat["seat"], bet) for seat in take["seats"] for bet in seat["bets"]]
        winners = [
            pair for pair in bets if oracle.payout(pair[1], take["player"], take["banker"], ruleset)[0].isdigit()
        ]
        assert [(each["seat"], each["bet"]) for each in hand[hand.index(take) :] if each["kind"] == "payout"] == winners
        for seat, bet in winners:
            owed[seat] += oracle.commission(bet["stake"], ruleset) * (bet["on"] == "banker" and ruleset == "big-table")
        collected.update({each["seat"]: Decimal(oracle.answer(each)) for each in hand if each["kind"] == "collect"})
    assert collected == owed
    assert (collected.total() > 0) == (ruleset == "big-table")


def test_commission_is_collected_when_a_patron_leaves_and_when_the_shoe_ends(write):
    reasons = {
        each["prompt"].partition(".")[0]
        for each in questions(lesson(write("shoe.yaml", WHOLE_SHOE), "big-table"))
        if each["kind"] == "collect"
    }
    assert reasons == {"A patron is leaving", "The shoe has ended"}


def test_money_overpaid_and_underpaid_is_added_up(write):
    drill = lesson(
        write("l.yaml", "steps: [{ask: payout, bets: banker, stakes: [100], only: {winner: banker}, hands: 3}]")
    )
    for typed in ("100", "90", "lose"):
        drill.advance()
        drill.clock.passed += 20_000
        drill.answer(typed)
    drill.advance()
    assert (drill.summary.mispaid.over, drill.summary.mispaid.under, drill.summary.hands_an_hour) == (
        5_00,
        5_00 + 195_00,
        180,
    )


@pytest.mark.parametrize("ruleset", sweep(oracle.RULESETS, "standard"))
def test_a_supervisor_sees_a_clean_hand_or_one_error(ruleset):
    drill = lesson("supervising", ruleset, hands=120)
    found = [oracle.errors(question, ruleset) for question in questions(drill)]
    assert drill.summary.tally.correct == 120
    assert max(map(len, found)) == 1
    assert {"".join(errors) for errors in found} == {"", "player-draws", "banker-draws", "winner", "payout"}


def test_only_stakes_that_the_chips_can_pay_are_dealt(write):
    table = rules(write("house.yaml", "commission: {rate: 4%}"))
    stakes = Scope(table, Topic(("payout",))).stakes(table.bet("banker"))
    assert stakes[:2] == (25_00, 50_00)
    assert all(table.settle_by(Wager("banker", stake), table.bet("banker").lines[1]).pays % 25 == 0 for stake in stakes)
