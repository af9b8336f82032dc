"""Real keyboards at the table and in menus, drawn without a terminal."""

import pytest

from tests.support import oracle, sitting
from tests.support.plans import WON
from tests.support.records import into
from trainer.app.play import events
from trainer.display.text import Key, length, shortened, words
from trainer.terminal.keys import HeldKey
from trainer.terminal.requests import Menu
from trainer.terminal.table import TableView
from trainer.terminal.view import BACKSPACE, ENTER, ESCAPE, SPACE, MenuView

NAMES = ["Ana Silva", "Bo", "Chen Wei", "Dara", "İpek Yıldız", "José Peña", "Mei Chen Li", "Mei Chen", "Quinn", "李明"]
PAYOUT = "{ask: payout, bets: banker, stakes: [1250], only: {winner: banker}, hands: 2, %s}"


def drawn(view):
    return "\n".join(map(words, view.draw(80, 24))).replace("\u00a0", " ")


def at_table(drill, keys=()):
    view = TableView(drill, lambda one_key: None)
    for key in keys:
        view.press(key)
    return view


def readings(store):
    return [reading for (reading,) in store.rows("SELECT reading FROM answers ORDER BY seq")]


@pytest.mark.parametrize(("delay", "rate"), [(0.5, 30), (0.25, 30), (0.66, 25), (1.0, 12)])
def test_a_held_key_never_gets_through_again(delay, rate):
    held = HeldKey()
    held.watch("d", 0)
    assert not any(held.lets_through("d", delay + repeat / rate) for repeat in range(30))
    assert held.take_waiting() == ""


def test_the_same_key_pressed_afresh_waits_a_moment_and_any_other_does_not():
    held = HeldKey()
    held.watch("d", 0)
    assert (held.lets_through("d", 0.4), held.take_waiting(), held.take_waiting()) == (False, "d", "")
    assert (held.lets_through("s", 0.45), held.lets_through("d", 0.5)) == (True, True)
    held.watch("d", 1)
    assert held.lets_through("d", 2.5)


@pytest.mark.parametrize(
    ("ask", "key", "reading"),
    [
        *(("player-draws", key, "stand") for key in "ㄴыЫＳ-"),
        *(("player-draws", key, "draw") for key in "ㅇв"),
        *(("total", key, digit) for key, digit in zip("è-à７", "7607", strict=True)),
        ("winner", "з", "player"),
        ("winner", "(", "tie"),
    ],
)
def test_a_key_in_another_layout_means_what_stands_in_its_place(store, write, ask, key, reading):
    at_table(sitting.lesson(write("l.yaml", f"steps: [{{ask: {ask}, hands: 2}}]"), **into(store)), [key])
    assert readings(store) == [reading]


def test_a_key_from_an_unknown_layout_gets_a_word_about_it():
    assert "Switch your keyboard to English" in drawn(at_table(sitting.practice(1), "ห"))


def test_wide_keys_are_as_the_narrow_ones():
    menu = Menu("Home", [], [Key(str(number), "Item") for number in range(1, 7)])
    for key, reply in {"５": "5", "\u3000": "1", "é": "2"}.items():
        view = MenuView(menu)
        view.press(key)
        assert view.reply == reply
    assert "What is" in drawn(at_table(sitting.lesson("totals"), "\u3000"))
    assert "The chart" in drawn(at_table(sitting.practice(1), "？"))


@pytest.mark.parametrize(
    ("keys", "stored"), [("0", ["0"]), ("1", []), ("13", ["13"]), (["1", ENTER], ["1"]), ("7", [])]
)
def test_a_choice_that_is_a_number_can_be_typed(store, write, keys, stored):
    quiz = "steps: [{quiz: [{id: king, question: A king counts, answer: 0, wrong: [1, 10, 13], why: It does.}]}]"
    at_table(sitting.lesson(write("l.yaml", quiz), **into(store)), keys)
    assert readings(store) == stored


@pytest.mark.parametrize(
    ("plan", "start"),
    [
        (f"sections: [{PAYOUT % 'per-question: 5s'}]", sitting.exam),
        (f"sections: [{PAYOUT % 'time-limit: 5s'}]", sitting.exam),
        (f"steps: [{PAYOUT % 'per-question: 5s'}]", sitting.lesson),
    ],
)
def test_what_stands_typed_as_time_runs_out_counts(store, write, cli, plan, start):
    drill = start(write("p.yaml", plan), **into(store))
    view = at_table(drill, "1187.5")
    drill.clock.passed += 5080
    view.tick()
    drill.stop()
    cli("export", "mei.jsonl")
    assert store.rows("SELECT typed, correct FROM answers") == [("1187.5", 1)]
    assert cli("import", "mei.jsonl", "--data", "office", "--json").json["files"][0]["remarked"] == []


def test_a_key_after_the_deadline_is_not_part_of_the_answer(store, write):
    drill = sitting.exam(write("p.yaml", f"sections: [{PAYOUT % 'per-question: 5s'}]"), **into(store))
    view = at_table(drill, "1187.")
    drill.clock.passed += 5010
    view.press("5")
    assert readings(store) == ["1187.00"]


def test_the_question_mark_on_a_teaching_page_is_help_and_leads_back_to_it():
    view = at_table(sitting.lesson("totals"), "?")
    assert "The chart" in drawn(view)
    view.press(ESCAPE)
    assert (view.done, "Past ten" in drawn(view)) == (False, True)


@pytest.mark.parametrize(
    ("keys", "chosen"),
    [
        ("Mei Chen", "Mei Chen"),
        ("jose", "José Peña"),
        ("IPEK", "İpek Yıldız"),
        ("q", "Quinn"),
        ("明", "李明"),
        ([*"Bx", BACKSPACE], "Bo"),
        ("Nobody", "Someone new"),
        ("11", "李明"),
    ],
)
def test_typing_a_name_finds_it(keys, chosen):
    items = [Key(str(number), name) for number, name in enumerate(["Someone new", *NAMES], 1)]
    view = MenuView(Menu("", [[("", "Who is training?")]], items, searchable=True))
    for key in keys:
        view.press(key)
    assert (view.done, "Dara" in drawn(view)) == (False, keys == "11")
    view.press(ENTER)
    assert items[int(view.reply) - 1].label == chosen


@pytest.mark.parametrize("by", [oracle.answer, oracle.wrong])
def test_the_last_hands_call_does_not_show_under_the_next(write, by):
    drill = sitting.lesson(write("l.yaml", "steps: [{ask: player-draws, only: {natural: none}, hands: 3}]"))
    view = at_table(drill)
    view.paste(by(events.question(drill)))
    if by is oracle.wrong:
        assert "“" in drawn(view)
        view.press(SPACE)
    assert (drill.state.hand, "“" in drawn(view)) == (2, False)


@pytest.mark.parametrize(
    "names",
    [
        ["Dragon Bonus Player", "Dragon Bonus Banker", "Tie"],
        ["Super lucky six two cards", "Super lucky six three cards", "Super lucky seven two cards"],
        ["Doppelgängerwetteeins", "Doppelgängerwettezwei"],
        ["超级幸运六两张牌的庄家", "超级幸运六两张牌的闲家"],
        ["Same start 1 same end", "Same start 1 same end too", "Same stars 1 same end"],
    ],
)
def test_long_names_are_cut_so_that_they_stay_apart(names):
    short = shortened(names, 13)
    assert (len(set(short)), max(map(length, short)) <= 13) == (len(names), True)


def test_a_full_table_shows_the_part_of_a_name_that_tells_it_apart(write):
    names = "names: {player: Dragon Bonus on Player, banker: Dragon Bonus on Banker}"
    screen = drawn(at_table(sitting.lesson(write("l.yaml", "steps: [{ask: table, hands: 1}]"), write("r.yaml", names))))
    assert ("Dra…Player" in screen, "Dra…Banker" in screen) == (True, True)


def test_every_one_of_sixteen_chips_has_a_key_and_fits_the_screen(store, write):
    drill = sitting.lesson(write("l.yaml", "steps: [{ask: cut, hands: 2}]"), write("won.yaml", WON), **into(store))
    view = at_table(drill, "19aG")
    assert ("G(100,000,000)" in drawn(view), "Down  more" in drawn(view)) == (True, False)
    view.press(ENTER)
    assert readings(store) == ["1x100000000.00 1x500000.00 1x250000.00 1x50.00"]
