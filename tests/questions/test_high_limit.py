"""The squeeze, the scoreboard and the house's shoe, against the rule-book dealer."""

import json
from collections import Counter
from itertools import groupby, pairwise
from math import log10

import pytest

from tests.support import oracle, sitting, skills
from trainer.app.course import course, tables
from trainer.app.play import views
from trainer.base.errors import TrainerError, Unreadable
from trainer.game.bets import Wager
from trainer.game.cards import cards
from trainer.game.roads import Road
from trainer.game.shapes import Side
from trainer.questions import kinds
from trainer.questions.model.question import Board, Moment, Question, Seat, Squeeze, Stage

SEATS = (Seat(1, (Wager("player", 5000_00),)), Seat(2, ()), *(Seat(n, (Wager("player", 9000_00),)) for n in (3, 5)))


def lesson_of(write, step, table="squeeze", **options):
    return sitting.lesson(write("lesson.yaml", f"steps: [{{{step}}}]"), table, **options)


def hands(played):
    return [list(hand) for _, hand in groupby(played, lambda each: each[0]["hand"])]


def marked(question, typed):
    rules = sitting.rules("squeeze")
    marking = kinds.mark(question, rules, kinds.read_answer(question, rules, typed))
    return marking.right, marking.mistakes


def squeezing(side, stage, player="", seat=0):
    return Question("move", "", cards(player), seats=SEATS, moment=Moment.DEALING, squeeze=Squeeze(side, stage, seat))


def test_each_side_is_turned_and_called_in_its_order_with_its_third_card(write):
    played = sitting.play(lesson_of(write, "ask: [round, call], seats: 2, hands: 40"))
    assert all(feedback.answer.correct for _, feedback in played)
    assert all(feedback.answer.skill == skills.skill_of(question, "squeeze") for question, feedback in played)
    for hand in hands(played):
        last, said = hand[-1][0], [each.answer.expected for question, each in hand if "squeeze" in question]
        sides = ["player", "banker", *(side for side in ("player", "banker") if len(last[side]) == 3)]
        steps = {
            side: ["give", "cards", "call"] if oracle.largest_bettor(side, hand[0][0]) else ["turn", "call"]
            for side in sides
        }
        assert [each.split()[0] for each in said] == [verb for side in sides for verb in steps[side]]
        assert [each.split()[1] for each in said if each.startswith("call")] == [f"{side}-total" for side in sides]
    assert {"give", "turn"} <= {feedback.answer.expected.split()[0] for _, feedback in played}


def test_nothing_that_is_sent_holds_a_card_or_a_result_before_its_time(write):
    drill, sent = lesson_of(write, "ask: [round, call], seats: 3, hands: 12"), []
    for question in sitting.turns(drill):
        view = views.question(drill)
        feedback = drill.answer(sitting.right(drill, question))
        sent.append((question, json.dumps([question, view]), feedback.answer.expected))
    for hand in hands(sent):
        last, turned = hand[-1][0], Counter()
        for question, text, move in hand:
            up = [card for side in ("player", "banker") for card in last[side][: turned[side]]]
            assert question["player"] + question["banker"] == up
            assert not [card for card in last["player"] + last["banker"] if card not in up and f'"{card}"' in text]
            entered = question["moment"] == "entered"
            assert sum(map(str.isupper, question["board"]["results"])) == question["hand"] - 1 + entered
            if move.startswith(("give", "turn")):
                turned[move.split()[1]] = max(2, turned[move.split()[1]] + 1)


@pytest.mark.parametrize(
    ("question", "typed", "marking"),
    [
        (squeezing(Side.PLAYER, Stage.DOWN), "Give Player's cards to seat 3", (True, "")),
        (squeezing(Side.PLAYER, Stage.DOWN), "give player 5", (False, "wrong-patron")),
        (squeezing(Side.PLAYER, Stage.DOWN), "turn player", (False, "wrong-patron")),
        (squeezing(Side.PLAYER, Stage.DOWN), "turn banker", (False, "banker-first")),
        (squeezing(Side.PLAYER, Stage.HELD, "4S 3H", 3), "take back", (True, "")),
        (squeezing(Side.PLAYER, Stage.SHOWN, "4S 3H"), "Player has seven", (True, "")),
        (squeezing(Side.PLAYER, Stage.SHOWN, "4S 3H"), "turn banker", (False, "skipped-total")),
        (squeezing(Side.BANKER, Stage.DOWN, "4S 3H"), "turn banker", (True, "")),
        (
            Question("move", "", cards("4S 4H"), cards("KS QH"), moment=Moment.OVER),
            "enter player, player pair",
            (True, ""),
        ),
        (
            Question("move", "", cards("4S 4H"), cards("KS QH"), moment=Moment.OVER),
            "enter player",
            (False, "pair-not-entered"),
        ),
    ],
)
def test_a_move_is_marked_and_its_mistake_named(question, typed, marking):
    assert marked(question, typed) == marking


def test_there_is_no_seat_4_to_give_cards_to():
    with pytest.raises(Unreadable, match="no seat 4"):
        marked(squeezing(Side.PLAYER, Stage.DOWN), "give player 4")


def test_a_card_drawn_in_error_for_player_goes_to_banker_only_if_banker_must_draw(write):
    played = sitting.play(
        lesson_of(write, "ask: round, seats: 2, incidents: 100%, only: {player-start: 6-7}, hands: 120")
    )
    seen = set()
    for (wrong, _), (after, _) in pairwise(played):
        if wrong.get("incident") == "extra-card" and len(wrong["player"]) == 3:
            must_draw = oracle.draws("banker", wrong["player"][:2], wrong["banker"])
            assert (after["player"], after["banker"]) == (
                wrong["player"][:2],
                wrong["banker"] + wrong["player"][2:] * must_draw,
            )
            seen.add(must_draw)
    assert seen == {True, False}


def test_stakes_cover_the_tables_whole_range(write):
    played = sitting.play(lesson_of(write, "ask: payout, bets: player, hands: 300"))
    tens = Counter(int(log10(float(question["bet"]["stake"]) / 2000) * 0.999) for question, _ in played)
    assert sorted(tens) == [0, 1, 2]
    assert min(tens.values()) > 70


def test_seats_without_a_4_have_their_own_boxes(write):
    table = write("house.yaml", "extends: big-table\nseat-numbers: no-4")
    drill, owed, collected = lesson_of(write, "ask: round, hands: 12", table), Counter(), Counter()
    for question in sitting.turns(drill):
        assert [seat["seat"] for seat in question.get("seats", [])] in ([], [1, 2, 3, 5, 6, 7, 8])
        right = oracle.answer(question, "big-table")
        assert drill.answer(right).answer.correct
        if right.startswith("mark") or question["kind"] == "collect":
            (owed if question["kind"] == "move" else collected)[question["seat"]] += float(right.split()[-1])
    assert owed == collected
    assert owed[8] > 0


@pytest.mark.parametrize(
    ("written", "notice", "burnt", "from_end", "more"),
    [
        ("burn: decks\ncut-card: {more-hands: 0}", "New shoe: 2 burnt.", 2, 14, 0),
        ("burn: 7\ncut-card: {from-end: 30, more-hands: 2}", "New shoe: 7 burnt.", 7, 30, 2),
    ],
)
def test_the_burn_and_the_cut_card_are_the_houses(write, written, notice, burnt, from_end, more):
    played = sitting.play(lesson_of(write, "ask: winner, hands: shoe", write("house.yaml", f"decks: 2\n{written}")))
    left = [104 - burnt]
    for question, _ in played:
        left.append(left[-1] - len(question["player"] + question["banker"]))
    assert sum(each < from_end for each in left) == more + 1
    assert (played[0][0]["notice"], played[-1][0]["notice"]) == (notice, "The cut card is out: last hand.")


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("burn: top", "first-card"),
        ("burn: 99", "0 to 20"),
        ("cut-card: {from-end: 11}", "from-end: 12 or more"),
        ("decks: 1\ncut-card: {from-end: 27}", "half the shoe"),
    ],
)
def test_a_shoe_that_cannot_be_dealt_is_refused(write, written, cause):
    with pytest.raises(TrainerError, match=cause):
        sitting.rules(write("house.yaml", written))


def test_every_road_skill_is_dealt_and_marked_by_the_book(write):
    played = sitting.play(lesson_of(write, "ask: road, hands: 300", "standard"))
    assert all(
        feedback.answer.correct and feedback.answer.skill == skills.skill_of(question) for question, feedback in played
    )
    assert len({feedback.answer.skill for _, feedback in played}) == 26
    beads = [each.answer for _, each in played if "where/bead" in each.answer.skill]
    assert {answer.expected == kinds.form_of(answer.question, sitting.rules()).read("1") for answer in beads} == {
        True,
        False,
    }


@pytest.mark.parametrize(
    ("board", "typed", "mistake"),
    [
        (Board("where", Road.BIG_ROAD, "PBBBBBBBB", "player"), "5.1", "after-the-tail"),
        (Board("where", Road.BEAD_PLATE, "PBB", "player"), "2.1", "mixed-roads"),
        (Board("colour", Road.BIG_EYE, "PBB", "banker"), "blue", "stayed-blue"),
        (Board("colour", Road.BIG_EYE, "PPBB", "player"), "blue", "red-for-banker"),
        (Board("colour", Road.SMALL_ROAD, "PBBP", "player"), "red", "wrong-look-back"),
    ],
)
def test_a_wrong_road_has_its_mistake_named(board, typed, mistake):
    right, mistakes = marked(Question("road", "", board=board), typed)
    assert (right, mistakes.split()[0]) == (False, mistake)


def test_someone_who_chooses_the_squeeze_table_follows_its_course():
    school = sitting.School(sitting.Settings(), sitting.Clock(), sitting.CATALOGUE, sitting.scratch_store())
    titles = []
    for table in ("squeeze", "macau"):
        tables.choose(school, sitting.MEI, sitting.CATALOGUE.table(table).path)
        titles.append(course.position(school, sitting.MEI).title)
    assert titles == ["High-limit crossover", "Baccarat dealer course"]
