"""What a novice is shown, and when the coach believes them."""

import re
from random import Random

import pytest

from tests.bench.learners import HARD_CELLS, Learner
from tests.support import oracle, sitting
from tests.support.records import into
from tests.support.sitting import MEI
from tests.support.tiers import sweep
from trainer.app.play import events
from trainer.catalogue.index import FileKind
from trainer.questions.model.blocks import Example, Rows, Text, as_words
from trainer.questions.model.scope import scope_of
from trainer.questions.teaching import examples
from trainer.questions.teaching.shows import shown
from trainer.records.log import figures
from trainer.training.drills.policy import Teaching

COURSE = [unit.name for unit in sitting.CATALOGUE.course.units if not unit.is_exam]
ROWS = ["banker-low", "banker-three", "banker-four", "banker-five", "banker-six-seven", "player-stood", "player-draws"]


def held(example):
    return [list(map(str, side)) for side in example.hand]


def differences(first, second):
    return sum(
        one != other
        for sides in zip(held(first), held(second), strict=True)
        for one, other in zip(*sides, strict=False)
    )


def first_page(name, table):
    return next(turn for turn in iter(sitting.lesson(name, table).advance, None) if isinstance(turn, Teaching))


def test_the_course_opens_with_one_whole_hand():
    drill, pages = sitting.lesson(COURSE[0]), []
    while isinstance(turn := drill.advance(), Teaching):
        pages += [held(block) for block in turn.blocks if isinstance(block, Example)]
    assert [len(player + banker) for player, banker in pages] == [4, 5, 6]
    assert [oracle.draws(side, *pages[-1]) for side in ("player", "banker")] == [True, True]
    assert oracle.winner(*pages[-1]) == "player"


@pytest.mark.parametrize("table", ["standard", "banker-4-draws"])
@pytest.mark.parametrize("name", ROWS)
def test_a_drawing_rule_is_first_shown_as_two_hands_that_differ_in_one_card(name, table):
    side = "player" if name == "player-draws" else "banker"
    hands = [block for block in first_page(name, table).blocks if isinstance(block, Example)]
    assert hands
    for pair in zip(hands[::2], hands[1::2], strict=True):
        drawing = [oracle.draws(side, *held(each), table) for each in pair]
        assert (differences(*pair), sorted(drawing)) == (1, [False, True])
        assert [each.caption.endswith(f"{side.title()} draws.") for each in pair] == drawing


@pytest.mark.parametrize("table", oracle.RULESETS)
def test_every_bet_is_shown_as_two_hands_that_differ_in_one_card(table):
    rules = sitting.rules(table)
    for bet in rules.bets:
        pair = examples.for_bet(bet, rules)
        odds = [oracle.odds(bet.id, *held(each), table) for each in pair]
        assert (differences(*pair), odds[0] != odds[1]) == (1, True), bet.id
        assert [each.caption.endswith("loses.") for each in pair] == [each == 0 for each in odds]
        assert all(
            not oracle.errors({"player": player, "banker": banker, "called": ""}, table)[1:]
            for player, banker in map(held, pair)
        )


@pytest.mark.parametrize("name", sweep(ROWS, "banker-four"))
def test_a_rows_first_four_questions_have_both_a_draw_and_a_stand(name):
    for seed in range(40):
        played = sitting.play(sitting.lesson(name, cards=seed), lambda question, number: number == seed % 5, most=4)  # noqa: B023
        assert {oracle.answer(question) for question, _ in played} == {"draw", "stand"}


def test_no_word_or_column_comes_before_the_lesson_that_teaches_it():
    taught_in = {
        "natural": "naturals",
        "draws?|stands?": "naturals",
        "stood": "player-stood",
        "chart": "banker-low",
        "stakes?|payouts?|push": "even-money",
        "commission": "commission",
        "shoe": "whole-hands",
        "rack": "cutting",
        "floor": "incidents",
    }
    for place, name in enumerate(COURSE[: COURSE.index("what-next")]):
        if name == "whole-shoe":
            continue
        drill, said = sitting.lesson(name), []
        while len(said) < 120 and (turn := drill.advance()):
            if isinstance(turn, Teaching):
                said.append(events.teaching(turn, drill)["text"])
                continue
            question = events.question(drill)
            feedback = drill.answer((sitting.wrong if len(said) % 3 else sitting.right)(drill, question))
            column = any(isinstance(block, Rows) and block.stood for block in feedback.why)
            said.append(f"{question['prompt']} {as_words(feedback.why)} {'stood' if column else ''}")
        early = [word for word, lesson in taught_in.items() if place < COURSE.index(lesson)]
        assert [word for word in early if re.search(rf"\b({word})\b", " ".join(said), re.IGNORECASE)] == [], name


def test_a_house_step_that_deals_stood_hands_keeps_that_column(write):
    (step,) = sitting.load(
        write("l.yaml", "steps: [{show: {banker-row: 4}, ask: banker-draws}]"), FileKind.LESSON
    ).plan.steps
    assert shown(step.show[0], scope_of(sitting.rules(), step.topic))[-1].stood


def missed_twice(write, step, table="standard"):
    drill = sitting.lesson(write("l.yaml", f"steps: [{{{step}, hands: 2}}]"), table)
    return [as_words(feedback.why) for _, feedback in sitting.play(drill, lambda question, number: True, most=2)]


@pytest.mark.parametrize(
    ("step", "aid"),
    [
        ("ask: banker-draws, skills: banker-draws/3/8", "an 8 looks like two 3s"),
        ("ask: banker-draws, skills: banker-draws/5/3", "Remember 2, 4, 6"),
        ("ask: act, skills: act/banker/5/stood", "with your fingers"),
        ("ask: player-draws, skills: player-draws/facing-natural", "8 or 9, stop"),
        ("ask: total, skills: total/three-cards", "After 9 comes 0"),
        ("ask: winner, skills: winner/close", "Say both totals aloud"),
        ("ask: stack, skills: stack/3-colours", "one running sum"),
        ("ask: round, skills: move/close", "look, close, deal"),
    ],
)
def test_a_second_miss_is_explained_another_way(write, step, aid):
    assert [aid in why for why in missed_twice(write, step)] == [False, True]


def test_an_aid_that_is_false_of_the_houses_chart_is_not_given(write):
    _, second = missed_twice(write, "ask: banker-draws, skills: banker-draws/5/3", "banker-4-draws")
    assert ("2, 4, 6" in second, "Banker on 5 draws if Player's third card is 4 to 7" in second) == (False, True)


def test_a_money_miss_is_worked_as_the_lesson_taught_and_then_chip_by_chip(write):
    first, second = missed_twice(write, "ask: payout, bets: banker, only: {winner: banker}, stakes: [135]")
    assert "A tenth of 135 is 13.50. Half of 13.50 is 6.75." in first
    assert "on 100 is 5. Commission on 25 is 1.25. Commission on 5 is 0.25, so on 2 x 5 it is 0.50." in second
    assert "135 - 6.75 = 128.25" in first
    assert "135 - 6.75 = 128.25" in second


def test_a_rounded_payout_is_not_passed_off_as_a_subtraction(write):
    house = write("house.yaml", "payouts: {round: down, to: 1}")
    _, second = missed_twice(write, "ask: payout, bets: banker, only: {winner: banker}, stakes: [25]", house)
    assert "25 - 1.25 = 23.75" in second


@pytest.mark.parametrize(
    ("typed", "aid"), [("card player", "Player has 6. Player stands."), ("tie", "both totals aloud")]
)
def test_the_second_explanation_is_about_the_decision_that_went_wrong(write, typed, aid):
    drill = sitting.lesson(write("l.yaml", "steps: [{ask: act, only: {player-start: 6, banker-start: 7}, hands: 2}]"))
    assert aid in [as_words(drill.answer(typed).why) for _ in sitting.turns(drill)][1]


@pytest.mark.parametrize(
    ("table", "bet", "odds"), [("no-commission", "banker", [0.5, 1]), ("seven-push", "banker", ["push", 1])]
)
def test_an_exception_is_shown_beside_the_ordinary_win(table, bet, odds):
    rules = sitting.rules(table)
    assert [oracle.odds(bet, *held(each), table) for each in examples.for_bet(rules.bet(bet), rules)] == odds


def test_a_pair_is_shown_in_two_suits_and_a_perfect_pair_beside_a_plain_one():
    rules = sitting.rules("side-bets")
    plain, perfect = (examples.for_bet(rules.bet(bet), rules) for bet in ("player-pair", "perfect-pair"))
    assert oracle.odds("perfect-pair", *held(plain[0]), "side-bets") == 0
    assert oracle.odds("either-pair", *held(perfect[1]), "side-bets") == 5


def test_where_several_mistakes_fit_one_is_named_in_one_sentence(write):
    drill = sitting.lesson(write("l.yaml", "steps: [{ask: banker-draws, skills: banker-draws/3/8, hands: 12}]"))
    several = [each for _, each in sitting.play(drill, lambda question, number: True) if " " in each.answer.mistakes]
    assert {feedback.why[-1] for feedback in several} == {Text("You may think that Banker always draws on 3.")}


@pytest.mark.slow
def test_one_who_guesses_the_hard_cells_is_not_let_go_until_nearly_all_are_known():
    unknown = []
    for seed in range(8):
        drill, learner = (
            sitting.lesson("banker-draws", cards=seed),
            Learner(Random(seed), guessed=HARD_CELLS, tellings=2),
        )
        for question in sitting.turns(drill):
            learner.answer(drill, question)
        unknown.append(len(learner.guessed))
    assert sum(unknown) / len(unknown) <= 4


@pytest.mark.parametrize(("misses", "proof"), [(2, 2), (3, 3), (6, 4), (10, 5)])
@pytest.mark.parametrize("stops", [False, True])
def test_the_more_hard_cells_are_missed_the_more_proof_the_others_need(store, misses, proof, stops):
    to_miss = set(HARD_CELLS[:misses])

    def once(question, number):
        missing = oracle.cell_of(question) in to_miss
        to_miss.discard(oracle.cell_of(question))
        return missing

    sitting.play(sitting.lesson("banker-draws", **into(store)), once, most=100 if stops else None)
    if stops:
        sitting.play(sitting.lesson("banker-draws", resume=True, **into(store)), once)
    standings = sitting.standings_in(store)
    assert min(standings[skill].correct for skill in standings if skill.id in HARD_CELLS[misses:]) == proof


def test_a_skill_missed_today_is_not_fluent_until_it_is_right_on_a_later_day(write, store):
    lesson = write("l.yaml", "steps: [{ask: banker-draws, skills: banker-draws/3/8, hands: 9}]")
    statuses = []
    for day, misses in [(0, 0), (1, 1), (1, 0), (2, 0)]:
        sitting.play(sitting.lesson(lesson, **into(store, day=day)), lambda question, number: number < misses)  # noqa: B023
        statuses += [each.status for each in figures.record(store, MEI).standings.values()]
    assert statuses == ["fluent", "learning", "learning", "fluent"]
