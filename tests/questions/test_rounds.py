"""Unprompted hands and rounds, the call, and incidents, against the rule-book dealer."""

from collections import Counter
from fractions import Fraction
from itertools import groupby, pairwise

import pytest

from tests.support import oracle, sitting
from tests.support.records import exported, imported, into
from tests.support.tiers import sweep
from trainer.base.errors import Unreadable
from trainer.game.bets import Wager
from trainer.game.cards import cards
from trainer.game.hand import Hand
from trainer.game.incidents import Trouble
from trainer.questions import kinds
from trainer.questions.model.question import Moment, Seat

BANKER_7_OVER_5 = Hand(cards("2S 3H KD"), cards("3C 4D"))
SEATS = (
    Seat(1, (Wager("player", 50_00),)),
    Seat(2, (Wager("banker", 100_00), Wager("tie", 10_00))),
    Seat(3, (Wager("banker", 200_00),)),
)
WINNERS = (Seat(1, ()), Seat(2, SEATS[1].wagers[:1]), SEATS[2])


def lesson_of(write, step, table="standard", **options):
    return sitting.lesson(write("lesson.yaml", f"steps: [{{{step}}}]"), table, **options)


def marked(question, typed, table="standard"):
    rules = sitting.rules(table)
    reading = kinds.read_answer(question, rules, typed)
    marking = kinds.mark(question, rules, reading)
    cost = sum(kinds.KINDS[question.kind].overpaid(question, rules, reading).values())
    return marking.right, marking.mistakes, cost // 100


def test_act_asks_after_the_first_four_cards_and_after_each_move_always_in_the_same_words(write):
    played = sitting.play(
        lesson_of(write, "ask: act, deal: shoe, hands: 150"), lambda question, number: number % 3 == 0
    )
    assert {(question["prompt"], *question["choices"]) for question, _ in played} == {
        ("What next?", "card player", "card banker", "player wins", "banker wins", "tie")
    }
    for _, hand in groupby(played, lambda each: each[0]["hand"]):
        asked = [(question, feedback.answer.expected) for question, feedback in hand]
        assert [expected for _, expected in asked] == [oracle.answer(question) for question, _ in asked]
        assert [len(each["player"] + each["banker"]) for each, _ in asked] == list(range(4, 4 + len(asked)))
        assert not asked[-1][1].startswith("card")


@pytest.mark.parametrize("table", sweep(oracle.RULESETS, "big-table", "squeeze"))
def test_every_move_of_a_round_is_the_rule_books(write, table):
    played = sitting.play(lesson_of(write, "ask: round, incidents: 60%, hands: 60", table))
    troubles = set(Trouble) if table == "squeeze" else set(oracle.INCIDENTS)
    assert [question for question, feedback in played if not feedback.answer.correct] == []
    assert {question["incident"] for question, _ in played if "incident" in question} == troubles
    for _, hand in groupby(played, lambda each: each[0]["hand"]):
        verbs = [
            each.answer.expected.split()[0]
            for question, each in hand
            if question["kind"] == "move" and "squeeze" not in question
        ]
        in_order = [
            verb for verb, _ in groupby(verb for verb in verbs if verb not in ("problem", "mark", "card", "enter"))
        ]
        assert " ".join(in_order).replace(" take", "").replace(" pay", "") == "close deal call next"
        assert "pay take" not in " ".join(in_order)
    assert any(each.answer.expected.startswith("mark") for _, each in played) == (table == "big-table")


@pytest.mark.slow
def test_incidents_come_at_the_lessons_rate_and_a_bet_put_down_is_not_always_one(write):
    played = sitting.play(lesson_of(write, "ask: round, seats: 2, incidents: 25%, hands: 400"))
    assert 75 <= sum(question["kind"] == "remedy" for question, _ in played) <= 125
    answers = Counter(each.answer.expected for question, each in played if "puts a bet" in question["prompt"])
    assert answers.keys() == {"close", "problem"}
    assert all(
        second["kind"] == "remedy" for (_, first), (second, _) in pairwise(played) if first.answer.expected == "problem"
    )


def test_without_a_rate_nothing_goes_wrong(write):
    played = sitting.play(lesson_of(write, "ask: round, hands: 40"))
    assert {question["kind"] for question, _ in played} == {"move"}
    assert "problem" not in {feedback.answer.expected for _, feedback in played}


@pytest.mark.parametrize(
    ("seats", "typed", "outcome"),
    [
        (SEATS, "take player, tie", (True, "", 0)),
        (SEATS, "TAKE Tie 2, Player 1", (True, "", 0)),
        (SEATS, "take player", (False, "left-loser", 0)),
        (SEATS, "take player, tie, banker 3", (False, "took-winner", -390)),
        (SEATS, "pay 1 player 50", (False, "paid-loser", 100)),
        (SEATS, "pay 2 banker 95", (False, "left-loser", 0)),
        (WINNERS, "pay 2 banker 95", (True, "", 0)),
        (WINNERS, "pay 2 banker 3 green 4 red", (True, "", 0)),
        (WINNERS, "pay 2 banker 1x100", (False, "forgot-commission", 5)),
        (WINNERS, "pay 3 banker 190", (False, "skipped-winner", 0)),
        (WINNERS, "next hand", (False, "skipped-winner", -285)),
        (WINNERS, "problem", (False, "", 0)),
    ],
)
def test_a_wrong_move_is_named_and_priced(seats, typed, outcome):
    assert marked(kinds.MOVE.ask(Moment.OVER, BANKER_7_OVER_5, seats), typed) == outcome


@pytest.mark.parametrize(
    ("typed", "outcome"),
    [("mark 3 10", (True, "", 0)), ("mark 3 5", (False, "", 5)), ("next hand", (False, "forgot-commission", 10))],
)
def test_commission_is_marked_straight_after_its_payout(typed, outcome):
    question = kinds.MOVE.after_paying(BANKER_7_OVER_5, SEATS[2:], 3, SEATS[2].wagers[0])
    assert marked(question, typed, "big-table") == outcome


def test_a_bet_whose_name_ends_in_a_seats_number_is_not_mixed_up(write):
    house = write("house.yaml", "extends: no-commission\nnames: {banker-six: Player 1}")
    question = kinds.MOVE.ask(Moment.OVER, BANKER_7_OVER_5, (SEATS[0], Seat(2, (Wager("banker-six", 5_00),))))
    assert marked(question, kinds.MOVE.solve(question, sitting.rules(house)), house)[0]


@pytest.mark.parametrize(
    ("typed", "counts"), [("take player", False), ("pay 2 banker 95", False), ("take banker", True)]
)
def test_only_the_wrong_money_counts_as_a_wrong_payout(typed, counts):
    question, rules = kinds.MOVE.ask(Moment.OVER, BANKER_7_OVER_5, SEATS), sitting.rules()
    assert kinds.MOVE.is_wrong_payout(question, rules, kinds.read_answer(question, rules, typed)) == counts


@pytest.mark.parametrize("typed", ["players", "pt", "player, ties"])
def test_a_bets_letter_counts_only_as_a_whole_word(typed):
    question = kinds.TAKE.ask(BANKER_7_OVER_5, SEATS)
    assert marked(question, "p t")[0]
    with pytest.raises(Unreadable):
        marked(question, typed)


def test_one_wording_may_serve_for_two_calls(write):
    house = write("house.yaml", "calls: {player-stands: No card, banker-stands: No card}")
    question = kinds.CALL.ask(Hand(cards("3S 3H"), cards("KC 7D")), Moment.DEALING)
    assert marked(question, "Player has six. Banker has seven. No card. No card.", house)[0]


def test_our_remedy_written_out_in_words_is_ours(write):
    rules = sitting.rules(write("house.yaml", "remedies: {cash: Change it for chips first., late-bet: Call the floor}"))
    assert [each.remedy for each in rules.remedies] == ["change-cash", "call-floor"]


def test_a_house_that_pays_from_the_high_seat_is_followed(write):
    question = kinds.MOVE.ask(Moment.OVER, BANKER_7_OVER_5, WINNERS)
    assert marked(question, "pay 3 banker 190", write("high.yaml", "pay-order: high-to-low"))[0]


@pytest.mark.parametrize(
    "typed",
    ["", "pay 1 banker 5", "pay 2 banker", "take", "take dragon", "mark 9 5", "banker wins", "pay 2 banker 100 100"],
)
def test_what_is_no_move_is_asked_again(typed):
    with pytest.raises(Unreadable):
        marked(kinds.MOVE.ask(Moment.OVER, BANKER_7_OVER_5, SEATS), typed)


@pytest.mark.parametrize(
    ("table", "typed", "outcome"),
    [
        ("standard", "Banker, seven over five.", (True, "", 0)),
        ("standard", "banker 7 over 5", (True, "", 0)),
        ("standard", "banker wins 7 5", (True, "", 0)),
        ("standard", "b 5 7", (False, "call-order", 0)),
        ("standard", "Player, seven over five", (False, "", 0)),
        ("punto-banco", "Banco, seven over five", (True, "", 0)),
    ],
)
def test_the_result_is_called_in_the_houses_words(table, typed, outcome):
    assert marked(kinds.CALL.ask(BANKER_7_OVER_5, Moment.OVER), typed, table) == outcome


def test_the_opening_call_has_players_total_first():
    question = kinds.CALL.ask(Hand(cards("3S 3H"), cards("KC 4D")), Moment.DEALING)
    assert marked(question, "Player has six. Banker has four. Player stands. Card for Banker.")[0]
    assert marked(question, "Banker has four. Player has six. Player stands. Card for Banker")[:2] == (
        False,
        "call-order",
    )


@pytest.mark.parametrize("table", ["standard", "banker-4-draws", "punto-banco"])
def test_every_call_is_the_rule_books_and_reads_back_from_its_own_words(write, table):
    drill = lesson_of(write, "ask: call, deal: shoe, hands: 80", table)
    for question in sitting.turns(drill):
        right = oracle.answer(question, table)
        assert drill.form.read(drill.form.show(right)) == right
        assert drill.answer(right).answer.correct


def test_a_house_chooses_its_remedies_and_may_word_its_own(write):
    house = write("house.yaml", "remedies: {Late Bet: Return Bet, extra-card: Hold it for the pit boss}")
    drill, right = lesson_of(write, "ask: remedy, hands: 12", house), {}
    for question in sitting.turns(drill):
        answer = drill.answer("a").answer
        right[question["incident"]] = kinds.form_of(answer.question, drill.rules).show(answer.expected)
        assert right[question["incident"]] in question["choices"]
    assert right == dict.fromkeys(oracle.INCIDENTS, "Stop, touch nothing and call the floor") | {
        "late-bet": "Give the bet back",
        "extra-card": "Hold it for the pit boss",
    }


@pytest.mark.parametrize(
    ("remedy", "holds"),
    [
        ("over-limit: to-maximum", lambda bets, then: [bet["stake"] for bet in bets] == ["5000.00"]),
        ("over-limit: return-bet", lambda bets, then: bets == []),
        ("exposed-card: void-hand", lambda bets, then: then["moment"] == "betting"),
    ],
)
def test_the_round_goes_on_as_the_remedy_left_it(write, remedy, holds):
    drill = lesson_of(
        write,
        "ask: round, seats: 1, bets: player, incidents: 100%, hands: 40",
        write("h.yaml", f"remedies: {{{remedy}}}"),
    )
    asked = [question for question, _ in sitting.play(drill, lambda question, number: question["kind"] == "remedy")]
    following = [then for first, then in pairwise(asked) if first.get("incident") == remedy.partition(":")[0]]
    assert following
    assert all(holds(then["seats"][0]["bets"], then) for then in following)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("steps: [{ask: [round, total], hands: 1}]", "Give total a step"),
        ("steps: [{ask: hand, hands: 1, incidents: 10%}]", "Incidents happen in a round"),
        ("steps: [{ask: round, hands: 1, incidents: 10%, stakes: [7]}]", "keep to the table's limits"),
        ("remedies: {cash: Hand it back}", "are offered beside ours"),
        ("steps: [{ask: stack, chips: unlabelled}]", "ask mixed-stack"),
        ("steps: [{show: {cards: [2S, 3H]}}]", "four to six cards"),
        ("remedies: {cash: burn-card}", "is not one of"),
    ],
)
def test_a_plan_that_cannot_work_says_why(write, cli, text, said):
    assert said in cli("check", write("plan.yaml", text)).words


@pytest.mark.parametrize("table", sweep(oracle.RULESETS, "big-table"))
@pytest.mark.parametrize("ask", ["act", "call", "round, incidents: 5%", "mixed-stack", "[buy-in, colour-up]"])
def test_each_skill_is_dealt_to_order_and_a_miss_comes_up_in_review(write, store, table, ask):
    exam = write("all.yaml", f"sections: [{{ask: {ask}, cover: all}}]")
    drill = sitting.exam(exam, table, **into(store))
    sitting.play(drill, lambda question, number: True)
    missed = {answer.skill for answer in drill.summary.misses}
    assert missed == {skill.id for skill in kinds.targets_by_skill(drill.rules, drill.plan.steps[0].topic)}
    review = sitting.starter(table, **into(store, day=1)).review(hands=len(missed) * 3)
    assert missed <= {feedback.answer.skill for _, feedback in sitting.play(review)}


def test_an_export_says_format_2_for_a_review_of_new_kinds_and_is_marked_the_same(write, store):
    sitting.play(
        lesson_of(write, "ask: round, incidents: 90%, hands: 4", **into(store)), lambda question, n: n % 4 == 0
    )
    sitting.play(sitting.review(**into(store, day=1)))
    data = exported(store)
    assert data.count(b'"format":2') == 2
    assert imported(sitting.scratch_store(), data).remarked == []


def test_the_audition_asks_nothing_at_the_table_and_three_wrong_payouts_fail_it():
    drill, doubled = sitting.exam("audition", cards=3), 0
    for question in sitting.turns(drill):
        typed = oracle.answer(question)
        assert question["section"] != "The full table" or "?" not in question["prompt"] or question["kind"] == "remedy"
        if typed.startswith("pay") and doubled < 3:
            typed, doubled = f"{typed.rpartition(' ')[0]} {float(typed.split()[-1]) + 100}", doubled + 1
        drill.answer(typed)
    result = drill.summary.result
    assert (result.reasons, result.mispaid[:2]) == (("Wrong payouts: 3. The most allowed is 2.",), (300_00, 0))
    assert Fraction(result.correct, result.asked) > Fraction(95, 100)


def test_an_incident_is_not_named_before_it_is_noticed(write):
    played = sitting.play(lesson_of(write, "ask: round, incidents: 100%, hands: 30"))
    unnoticed = [question for question, feedback in played if feedback.answer.expected == "problem"]
    assert not any("incident" in question for question in unnoticed)
    states = {question["prompt"].partition(" Seat")[0] for question in unnoticed}
    assert states == {"Bets are open.", "Bets are closed.", "The cards are out."}
