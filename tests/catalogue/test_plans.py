from fractions import Fraction

import pytest

from tests.support.plans import read_any
from tests.support.sitting import rules
from trainer.base.errors import TrainerError
from trainer.catalogue.catalogue import Catalogue
from trainer.catalogue.index import FileKind
from trainer.catalogue.warnings import warnings_for
from trainer.game.bets import Limits

QUIZ = "{id: a, question: Q, answer: A, wrong: [B], why: W}"


def faults(path):
    with pytest.raises(TrainerError) as refusal:
        read_any(path)
    return str(refusal.value).replace(f"{path.parent}/", "").split("\n")


def test_every_fault_is_reported_at_once_with_its_line_key_and_a_suggestion(write):
    text = "title: Riverside\ndekcs: 6\ncommission:\n  round: upp\noffer: [player, bankr]\nstakes: {min: 0}"
    first, second, third, fourth = faults(write("riverside.yaml", text))
    assert first == 'riverside.yaml:2: dekcs: Unknown key. Did you mean "decks"?'
    assert second == 'riverside.yaml:4: commission.round: "upp" is not one of up, down, nearest. Did you mean "up"?'
    assert third.startswith("riverside.yaml:5: offer:")
    assert third.endswith('Did you mean "banker"?')
    assert fourth == 'riverside.yaml:6: stakes.min: "0" must be more than zero.'


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("steps: [{ask: total, only: {natural: either, banker-cards: 3}}]", "only: No hand can be dealt in which"),
        ("stepz: [{ask: total}]", 'Did you mean "steps"?'),
        ("steps: [{ask: totl}]", 'Did you mean "total"?'),
        ("steps: [{title: Nothing, hands: 5}]", '"ask" or "quiz" is missing'),
        ("steps: [{ask: total, skills: total/cuorts}]", 'Did you mean "total/courts"?'),
        ("steps: [{ask: payout, bets: [banker-sx]}]", 'Did you mean "banker-six"?'),
        ("steps: [{ask: payout, bets: [banker-six]}]", "it does not offer banker-six"),
        (
            "rules: standard\nsteps: [{ask: payout, bets: [tie, banker-six]}]",
            'does not offer a bet called "banker-six"',
        ),
        ("steps: [{ask: payout, bets: banker, stakes: [7]}]", "chips cannot make the payouts"),
        ("steps: [{ask: payout, stakes: [-5]}]", "more than zero"),
        ("steps: [{ask: commission, hands: shoe}]", "ask what every hand has"),
        ("steps: [{ask: hand, hands: shoe, only: {winner: tie}}]", "A whole shoe takes any hand"),
        ("steps: [{ask: commission, only: {winner: player}}]", "None of these questions can be asked"),
        (f"sections: [{{ask: total, hands: 3, quiz: [{QUIZ}]}}]", "a section of its own"),
        ("steps:\n  - ask: payout\n    stakes: 25,50", "Put a list in brackets: [25,50]"),
        ("steps: [{ask: payout, stakes: [100 200]}]", "one stake or several"),
        ("tie: 9 to 1", 'A bet goes under "bets:"'),
        ("bets: {tie: 9:1}", "such as - {when: {winner: tie}, pays: 9:1}"),
        ("commission: 5%", "such as {rate: 5%}"),
        ("extends: ~nobody-at-all/x.yaml", "There is no file"),
        ("rules: standrd\nsteps: [{ask: total}]", 'Did you mean "standard"?'),
        ("rules: totals\nsteps: [{ask: total}]", "is a lesson, not a ruleset"),
        (f"steps: [{{quiz: [{QUIZ}, {QUIZ}]}}]", 'has the id "a"'),
        (f"steps: [{{quiz: [{QUIZ.replace('[B]', '[a]')}]}}]", "Two of the choices are the same"),
        ("steps: [{quiz: [{id: a, question: Q}]}]", '"answer" is missing'),
        ("sections: [{ask: total}]", 'either "hands" or "cover: all"'),
        ("sections: [{ask: total, cover: all, second-look: 3}]", "Expected an even number"),
        ("time-limit: 12\nsections: [{ask: total, hands: 1}]", "names no unit"),
        ("sections: [{ask: total, hands: 9, at-least: 5}]", 'needs a "time-limit"'),
        ("units: [totals, wnner]", 'Did you mean "winner"?'),
        ("extends: house", "house extends itself"),
        ("stakes: {min: 500, max: 100}", "lowest stake is above the highest"),
        ("stakes: {max: 99999999999}", "too large"),
        ("stakes: {min: 5, max: 95}\nchips: {5: red}", "The chips cannot make the stake and payout of any Banker bet"),
        ("limits: {banker-six: {max: 50}}", "does not offer banker-six"),
        ("calls: {tie: 'Tie at {totl}'}", "{totl} cannot be filled in"),
        ("extends: no-commission\ncommission: {collect: marked}", '"rate" is missing'),
        ("bets: {tie: [{pays: 8:1}]}", '"when" is missing'),
    ],
)
def test_a_fault_names_its_cause(write, text, fault):
    assert fault in "\n".join(faults(write("house.yaml", text)))


def test_a_ring_of_files_is_refused(write):
    write("b.yaml", "extends: a")
    assert faults(write("a.yaml", "extends: b")) == ["b.yaml:1: extends: a extends itself through b."]


def test_a_fault_in_another_file_keeps_its_own_place(write):
    write("house.yaml", "title: x\ndecks: many")
    assert faults(write("l.yaml", "rules: house\nsteps: [{ask: total}]"))[0].startswith("house.yaml:2: decks:")


def test_unquoted_odds_are_not_base_sixty(write):
    assert (
        rules(write("h.yaml", "bets:\n  tie:\n    - when: {winner: tie}\n      pays: 8:1")).bet("tie").lines[0].odds
        == 8
    )


def test_commission_keys_are_inherited_one_by_one(write):
    charge = rules(write("h.yaml", "extends: quarter-commission\ncommission: {rate: 4%}")).commission
    assert (charge.rate, charge.rounding.direction, charge.rounding.to, charge.marked) == (
        Fraction(1, 25),
        "up",
        25,
        False,
    )


def test_the_bets_on_offer(write):
    own = "bets: {nine: [{when: {player-total: 9}, pays: 2:1}]}"
    assert rules(write("a.yaml", own)).offer == ["player", "banker", "tie", "nine"]
    assert rules(write("b.yaml", f"offer: [banker, small]\n{own}")).offer == ["banker", "small"]


def test_limits_fill_their_gaps_from_the_table(write):
    table = rules(write("h.yaml", "stakes: {step: 25}\nlimits: {tie: {max: 100}}"))
    assert (table.bet("player").limits, table.bet("tie").limits) == (
        Limits(25_00, 5000_00, 25_00),
        Limits(25_00, 100_00, 25_00),
    )


def test_a_path_is_relative_to_its_file(write):
    write("house/rules/ours.yaml", "decks: 2")
    catalogue = Catalogue()
    path = write("house/lessons/l.yaml", "rules: ..\\rules\\ours.yaml\nsteps: [{ask: total}]")
    assert catalogue.plan_at(path, catalogue.standard).table.rules.decks == 2


def test_a_house_file_is_found_first_and_can_extend_ours_of_the_same_name(write):
    write("house/ours.yaml", "decks: 2")
    catalogue = Catalogue(write("house/certification.yaml", "extends: certification\nrules: ours").parent)
    own, shipped = (each.plan("certification", FileKind.EXAM, each.standard) for each in (catalogue, Catalogue()))
    assert (own.plan, own.table.rules.decks, own.other_rules) == (shipped.plan, 2, False)


def test_other_rules_are_told_by_content(write):
    catalogue = Catalogue()
    same, other = (
        catalogue.table(str(write(name, text)))
        for name, text in (("a.yaml", "title: Standard"), ("b.yaml", "decks: 6"))
    )
    assert [
        catalogue.plan("certification", FileKind.EXAM, table, override=True).other_rules for table in (same, other)
    ] == [False, True]


def test_a_course_can_be_put_at_a_house_table(write):
    write("house/ours.yaml", "decks: 2")
    catalogue = Catalogue(write("house/school.yaml", "extends: course\nrules: ours").parent)
    assert list(catalogue.course.units) == list(Catalogue().course.units)
    assert catalogue.usual_table.rules.decks == 2


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("bets: {tie: [{when: {winner: tie}, pays: 80:1}]}", "Tie gives patrons the edge"),
        ("bets: {tei: [{when: {winner: tie}, pays: 9:1}]}", 'Did you mean "tie"?'),
        ("commission: none", "Banker gives patrons the edge, by 1.24%"),
        ("bets: {player: [{when: {winner: player}, pays: 1:1}]}", "Player loses on a tie"),
        (
            "bets: {tie: [{when: {winner: tie}, pays: 8:1}, {when: {margin: 0}, pays: 9:1}]}",
            "Line 2 of Tie never applies",
        ),
        ("commission: {rate: 4%}", "cannot make or pay some Banker stakes, such as $5"),
        ("banker-draws: {4: [0-7, stood]}", "not the standard one"),
    ],
)
def test_likely_typing_errors_get_a_warning(write, text, warning):
    (given,) = warnings_for(rules(write("h.yaml", text)))
    assert warning in given
