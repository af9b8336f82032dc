import pytest

from tests.support.sitting import rules
from trainer.base.errors import Unreadable
from trainer.game.bets import Wager
from trainer.game.cards import cards
from trainer.game.hand import Hand
from trainer.game.shapes import Side
from trainer.questions import kinds
from trainer.questions.model.blocks import Rows, as_words
from trainer.questions.model.question import Question, Quiz, Seat


def ask(kind, player, banker, bet=None, stake=25, ruleset="standard"):
    hand = Hand(cards(player), cards(banker))
    if kind == "total":
        return kinds.TOTAL.ask(Side.PLAYER, hand.player, hand.banker)
    return kinds.KINDS[kind].ask(hand, *([Wager(bet, stake * 100), rules(ruleset)] if bet else []))


def marked(question, typed, ruleset="standard"):
    return kinds.mark(question, rules(ruleset), kinds.read_answer(question, rules(ruleset), typed))


def why(question, typed, ruleset="standard"):
    marking = kinds.mark(question, rules(ruleset), kinds.read_answer(question, rules(ruleset), typed))
    return as_words(kinds.explain(question, rules(ruleset), marking.slips))


@pytest.mark.parametrize(
    ("question", "spellings"),
    [
        (ask("total", "8 9", "K K"), ["7", " ７ ", "07"]),
        (ask("player-draws", "2 3", "K K"), ["draw", "D", "yes", "y", "+"]),
        (ask("player-draws", "2 4", "K K"), ["stand", "s", "NO", "n", "-"]),
        (ask("banker-draws", "4 4", "K K"), ["stand", "natural"]),
        (ask("winner", "9 K", "K K"), ["player", "P", "4"]),
        (ask("winner", "9 K", "9 K"), ["tie", "t", "5"]),
        (ask("winner", "K K", "9 K"), ["Banker", "bank", "b", "6"]),
        (ask("payout", "K K", "9 K", "banker", 1250), ["1,187.50", "1187.5", "$1 187.50"]),
        (ask("payout", "9 K", "9 K", "banker"), ["push", "*"]),
        (ask("payout", "9 K", "K K", "banker"), ["lose", "TAKE", "/"]),
        (ask("commission", "K K", "9 K", "banker"), ["1.25", "1,25"]),
        (
            ask("cut", "K K", "9 K", "banker"),
            ["4x5 2.50 1 0.25", "23 x 1, 3 x 0.25", "4 red + 3 whites + 3 coin", "95*0,25"],
        ),
    ],
)
def test_every_spelling_of_the_right_answer(question, spellings):
    assert [marked(question, typed).right for typed in spellings] == [True] * len(spellings)


def test_natural_is_right_only_when_there_is_one():
    assert not marked(ask("player-draws", "2 4", "K K"), "natural").right
    assert not marked(ask("banker-draws", "2 3 3", "K 7"), "natural").right


@pytest.mark.parametrize(
    "typed", ["abc", "", "NaN", "1e3", "2 5", "0,475", "2²", "-5", "0", "0.00", "1.425", "9" * 500]
)
def test_a_payout_that_cannot_be_read_gets_the_same_reason_whatever_the_right_answer(typed):
    reasons = set()
    for player, banker in (("K K", "9 K"), ("9 K", "K K"), ("9 K", "9 K")):
        with pytest.raises(Unreadable) as refusal:
            marked(ask("payout", player, banker, "banker"), typed)
        reasons.add(str(refusal.value))
    assert len(reasons) == 1


@pytest.mark.parametrize(("typed", "reason"), [("3x7", 'no "7" chip'), ("0x5", "Type chips"), ("x", "Type chips")])
def test_a_cut_needs_chips_from_the_rack(typed, reason):
    with pytest.raises(Unreadable, match=reason):
        marked(ask("cut", "K K", "9 K", "banker"), typed)


def test_an_untidy_cut_is_right_and_the_cleaner_one_is_shown():
    question = ask("cut", "9 K", "K K", "player", 130)
    assert kinds.CUT.tip(question, rules(), "26x5.00") == "Cleaner: 1x100 1x25 1x5"
    assert kinds.CUT.tip(question, rules(), "1x100.00 1x25.00 1x5.00") == ""


@pytest.mark.parametrize(
    ("scene", "typed", "mistakes"),
    [
        (("total", "8 9", "K K"), "17", "kept-tens"),
        (("total", "K 7", "K K"), "17", "ten-as-ten"),
        (("total", "A 5", "K K"), "16", "ace-as-eleven"),
        (("total", "8 9", "K K"), "3", ""),
        (("winner", "K 6", "3 4"), "player", "ten-as-ten"),
        (("player-draws", "K 2", "4 4"), "draw", "past-natural"),
        (("banker-draws", "4 5", "K 2"), "draw", "past-natural"),
        (("banker-draws", "K 7", "K 6"), "draw", "six-when-stood"),
        (("banker-draws", "K 4 2", "K 6"), "draw", "new-total"),
        (("banker-draws", "K K 8", "K 3"), "draw", "three-against-eight"),
        (("banker-draws", "A 4 8", "K 3"), "draw", "new-total three-against-eight"),
        (("banker-draws", "K K 2", "K 6"), "draw", ""),
        (("payout", "9 K", "9 K", "player"), "lose", "took-on-tie"),
        (("payout", "K K", "9 K", "banker"), "25", "forgot-commission"),
        (("payout", "K K", "9 K", "banker"), "1.25", "swapped-commission"),
        (("payout", "K K", "9 K", "banker"), "48.75", "added-stake"),
        (("payout", "K K", "9 K", "banker", 100, "big-table"), "95", "took-marked"),
        (("payout", "K K K", "6 K", "banker", 50, "no-commission"), "50", "missed-half-pay"),
        (("payout", "K 6", "K K 7", "banker", 50, "seven-push"), "50", "missed-push"),
        (("payout", "J Q", "9 K", "player-pair", 5, "side-bets"), "55", "unlike-pair"),
        (("commission", "K K", "9 K", "banker"), "23.75", "swapped-commission"),
        (("cut", "K K", "9 K", "banker"), "25", "forgot-commission"),
    ],
)
def test_a_wrong_answer_is_put_down_to_the_mistakes_that_give_it(scene, typed, mistakes):
    marking = marked(ask(*scene), typed, *scene[5:])
    assert (marking.right, marking.mistakes) == (False, mistakes)


def test_one_fitting_mistake_is_named_with_the_row_of_the_chart():
    question = ask("banker-draws", "K 4 2", "K 6")
    assert "Player's new total, 6" in why(question, "draw")
    assert Rows((6,), 2, stood=False) in kinds.explain(question, rules())


def test_a_payout_shows_its_working():
    assert "Half of 2.50 is 1.25. Take off that commission: 25 - 1.25 = 23.75" in why(
        ask("payout", "K K", "9 K", "banker"), "1"
    )


def test_a_losing_side_bet_is_told_what_it_needed():
    said = why(ask("payout", "3 4", "2 4", "player-margin", 25, "side-bets"), "25", "side-bets")
    assert "Player has a natural; or when Player wins and the margin is 4 to 9." in said


def test_the_second_chart_is_explained_in_its_own_words():
    assert "third card is 0 to 7" in why(ask("banker-draws", "K 4 A", "K 4"), "stand", "banker-4-draws")


@pytest.mark.parametrize(
    ("scene", "skill"),
    [
        (("banker-draws", "A 4 8", "K 3"), "banker-draws/3/8"),
        (("banker-draws", "K 7", "K 6"), "banker-draws/6/stood"),
        (("player-draws", "K 5", "K 6"), "player-draws/5"),
        (("total", "K 5 5", "K 6"), "total/three-cards"),
        (("payout", "K K", "9 K", "banker"), "payout/banker/fives"),
        (("payout", "9 K", "9 K", "banker"), "payout/banker/winner-tie"),
    ],
)
def test_skill_ids(scene, skill):
    assert kinds.skill_of(ask(*scene), rules()).id == skill


def test_a_quiz_with_numbers_for_choices_is_keyed_by_letters():
    item = Quiz("ace", "An ace?", "1", ("2", "A"), "It is.")
    question = Question("choice", item.question, quiz=item, choices=("2", "A", "1"))
    assert [marked(question, typed).right for typed in ("1", "2", "a", "b", "c", "d")] == [
        True,
        False,
        False,
        False,
        False,
        True,
    ]


SEATS = (
    Seat(1, (Wager("player", 10_00),)),
    Seat(2, (Wager("banker", 20_00), Wager("tie", 5_00))),
    Seat(3, (Wager("tie", 5_00),)),
)
TIE = Hand(cards("9 K"), cards("9 K"))


def test_on_a_tie_nothing_is_taken():
    question = kinds.TAKE.ask(TIE, SEATS)
    assert marked(question, "0").right
    assert marked(question, "12").mistakes == marked(question, "Banker, player").mistakes == "took-on-tie"
    assert kinds.TAKE.overpaid(question, rules(), "player, banker") == {
        ("player", 1): -10_00,
        ("banker", 2): -20_00,
        ("tie", 2): 0,
        ("tie", 3): 0,
    }


def test_seats_are_paid_in_the_order_of_the_house_and_pushes_are_left(write):
    question = kinds.NEXT_SEAT.ask(TIE, SEATS)
    assert [marked(question, typed).mistakes for typed in "123"] == ["paid-push", "", "wrong-end"]
    assert marked(question, "3", write("house.yaml", "pay-order: high-to-low")).right


def test_the_call_names_the_winner_first_in_words_that_a_house_can_replace(write):
    question = ask("winner", "K 5 K", "7 K")
    house = write("house.yaml", "calls:\n  banker-wins: Banco, {high} a {low}\n  numbers: 0 1 2 3 4 cinco 6 siete 8 9")
    assert kinds.WINNER.call(question, rules()) == "Banker, seven over five"
    assert kinds.WINNER.call(question, rules(house)) == "Banco, siete a cinco"
