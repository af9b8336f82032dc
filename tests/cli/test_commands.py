import json
import re

import pytest

from tests.support import program
from tests.support.records import person, practised
from tests.support.sitting import MEI
from trainer.base.errors import TrainerError
from trainer.cli.files import write_file
from trainer.records.school import trainees


def test_hand_plays_and_settles(cli):
    assert cli("hand", "K", "K", "4", "4", "K", "9", "--bet", "banker=25", "--bet", "Tie=5", "--json").json == {
        "player": ["K", "4", "K"],
        "banker": ["K", "4"],
        "player_total": 4,
        "banker_total": 4,
        "winner": "tie",
        "natural": False,
        "unused": ["9"],
        "bets": [
            {"on": "banker", "stake": "25.00", "result": "push", "pays": "0.00", "commission": "0.00"},
            {"on": "tie", "stake": "5.00", "result": "win", "pays": "40.00", "commission": "0.00"},
        ],
    }


def test_hand_reads_one_hand_a_line():
    ran = program.run("hand", "-", "--json", typed="A 2 3 4 6 7\n\n9h,2,k,2\nA 2 X\n")
    assert [json.loads(line)["winner"] for line in ran.stdout.splitlines()] == ["banker", "player"]
    assert (ran.returncode, ran.stderr.startswith('Line 4: "X" is not a card')) == (2, True)


def test_every_text_says_nine_to_one_at_a_house_that_pays_it(cli, write, tmp_path):
    house = ["--rules", write("house.yaml", "bets: {tie: [{when: {winner: tie}, pays: 9:1}]}")]
    cli("worksheet", "even-money", "--html", "w.html", *house)
    texts = [cli(*command, *house).words for command in (["hand", "8 8 K Q", "--bet", "tie=25"], ["rules"], ["odds"])]
    texts += [(tmp_path / "w.html").read_text(encoding="utf-8"), program.run("practice", *house, typed="?\n").stdout]
    assert "Pay $225" in texts[0]
    assert [("9 to 1" in text, "8 to 1" in text) for text in texts] == [(True, False)] * 5


def test_odds_for_a_program(cli):
    odds = cli("--json", "odds").json
    assert (odds["decks"], odds["ways"]["tie"], round(odds["edge"]["banker"], 4)) == (8, 475627426473216, 1.0579)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("practise", 'Did you mean "practice"?'),
        ("it's", 'no command "it\'s"'),
        ("practice --hnds 5", 'Did you mean "--hands"?'),
        ("practice --hands 0", "expected a whole number from 1"),
        ("practice --hands 999999999999", "expected a whole number"),
        ("practice totls", 'Did you mean "totals"?'),
        ("practice certification", "is an exam, not a lesson"),
        ("practice missing.yaml", "There is no file missing.yaml"),
        ("practice --id 7", "Nobody has staff number 7"),
        ("practice --drills nowhere", "does not exist"),
        ("exam --extra-time 101%", "--extra-time: Expected a percentage"),
        ("rules --rules standrd", 'Did you mean "standard"?'),
        ("rules --plain --json", "not both"),
        ("progress --trainee Nobody", 'Nobody called "Nobody" is on record'),
        ("hand A 2 3", "Not enough cards"),
        ("hand 9 9 K Z", '"Z" is not a card'),
        ("hand 9 9 K K --bet small=5", 'does not offer a bet called "small"'),
        ("hand 9 9 K K --bet tie", "such as banker=25"),
        ("hand 9 9 K K --bet tie=0", "more than zero"),
        ("hand 9 9 K K --bet tie=-5", "more than zero"),
        ("hand 9 9 K K --bet tie=99999999999", "too large"),
        ("hand 9 9 9 K --bet perfect-pair=5 --rules side-bets", "depends on suits"),
        ("check missing.yaml", "cannot be read"),
        ("import missing.jsonl", "cannot be read"),
        ("verify missing.html", "No such file"),
        ("export x.jsonl", "no records"),
        ("class --html no/such/folder.html", "does not exist"),
        ("delete", "Say whose record"),
    ],
)
def test_bad_input_gets_one_message_and_status_2(cli, command, message):
    ran = cli(*command.split())
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert message in ran.err


def test_options_work_before_or_after_the_command(cli):
    before, after = cli("--rules", "big-table", "--json", "rules"), cli("rules", "--json", "--rules", "big-table")
    assert before.json == after.json
    assert before.json["commission"]["collect"] == "marked"


def test_a_report_starts_no_record(cli, data):
    assert cli("progress", "--json").json["trainee"] == "guest"
    assert (cli("class").status, data.exists()) == (0, False)


def test_a_program_must_say_whose_record_once_it_is_shared(store, cli):
    practised(store, person("Mei"))
    assert cli("progress", "--json").json["trainee"] == "Mei"
    practised(store, person("Bo"))
    for command in ("progress", "practice"):
        ran = cli(command, "--json")
        assert (ran.status, "shared by Bo, Mei" in ran.err) == (2, True)


@pytest.mark.slow
def test_every_shipped_file_is_good_and_needs_no_warning_but_the_second_chart(cli):
    files = cli("check", program.ROOT / "drills", "--json").json["files"]
    assert all(file["ok"] for file in files)
    assert [warning for file in files for warning in file["warnings"]] == ["The drawing chart is not the standard one."]


def test_check_goes_on_past_a_bad_file_and_tells_each_fault_once(cli, write):
    write("house/a.yaml", "rules: rules\nsteps: [{ask: total}]")
    write("house/b.yml", "steps: [{ask: payout, bets: tie, only: {margin: 0-1}, hands: 5}]")
    write("house/rules.yaml", "decks: 0")
    ran = cli("check", "house")
    assert (ran.status, ran.err.count("decks: Expected"), "a.yaml: It cannot be used until" in ran.err) == (2, 1, True)
    assert "asks payout, over 5 hands. Only hands in which the margin is 0 or 1. Tie bets from $5" in ran.words


def test_a_lesson_that_the_courses_table_skips_lets_the_course_go_on(store, cli, write):
    write("house/course.yaml", "rules: no-commission\nunits: [commission, totals]")
    trainees.choose_table(store, MEI, "standard")
    assert "Skipped" in program.run("--drills", "house", "practice", "commission", "--rules", "no-commission").stdout
    assert cli("progress", "--drills", "house", "--json").json["next"] == "totals"


def test_list_shows_a_house_beside_ours(cli, write, monkeypatch):
    monkeypatch.setenv(
        "BACCARAT_TRAINER_DRILLS", str(write("house/totals.yaml", "title: Ours\nsteps: [{ask: total}]").parent)
    )
    lessons = cli("list", "--json").json["lessons"]
    assert [each for each in lessons if each["name"] == "totals"] == [
        {"name": "totals", "title": "Ours", "house": True}
    ]
    assert re.search(r"certification +Dealer certification", cli("list").out)


@pytest.mark.parametrize(
    ("sort", "command"), [("lesson", ["practice"]), ("exam", ["exam"]), ("rules", ["practice", "--rules"])]
)
def test_a_new_file_runs_as_it_stands_and_overwrites_nothing(cli, write, tmp_path, sort, command):
    assert cli("new", sort, "mine").status == cli("check", "mine.yaml").status == 0
    assert '"event": "question"' in program.run(*command, "mine.yaml", "--json").stdout
    write("mine.yaml", "precious")
    assert (cli("new", sort, "mine.yaml").status, (tmp_path / "mine.yaml").read_text()) == (2, "precious")


def test_no_file_is_written_over_the_records(store, cli, tmp_path):
    practised(store)
    before = store.path.read_bytes()
    (tmp_path / "copy.db").write_bytes(before)
    for target in (store.path, f"{store.path}-journal", "copy.db"):
        for command in (["export"], ["progress", "--html"], ["class", "--csv"]):
            assert "holds records" in cli(*command, target).err
    assert store.path.read_bytes() == before


def test_a_report_does_not_replace_an_export_or_a_plan(store, cli, write):
    practised(store)
    assert cli("export", "mine.jsonl").status == cli("export", "mine.jsonl").status == 0
    assert "holds an export" in cli("progress", "--csv", "mine.jsonl").err
    assert "holds a plan" in cli("worksheet", "totals", "--html", write("l.yaml", "title: x")).err


def test_the_new_ruleset_changes_nothing_until_it_is_edited(cli):
    cli("new", "rules", "mine.yaml")
    own = {"title": "", "fingerprint": ""}
    assert cli("rules", "--json", "--rules", "mine.yaml").json | own == cli("rules", "--json").json | own


def test_check_warns_of_slips_between_files(cli, write):
    quiz = "steps: [{quiz: [{id: q1, question: %s, answer: A, wrong: [B], why: W}]}]"
    write("house/a.yaml", quiz % "One")
    write("house/b.yaml", quiz % "Two")
    write("house/c.yaml", "time-limit: 1:30\nsections: [{ask: payout, hands: 100}]")
    write("house/d.yaml.txt", "title: x")
    said = cli("check", "house").words
    assert [words in said for words in ('with the id "q1"', "minutes and seconds", "ends in .txt")] == [True] * 3


def test_a_write_that_fails_leaves_the_old_file_whole(write, tmp_path):
    def text():
        yield "half"
        raise OSError(28, "No space left on device")

    with pytest.raises(TrainerError, match="No space left"):
        write_file(write("report.html", "old"), text())
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("report.html", "old")]


def test_one_bad_file_does_not_stop_an_import(store, cli, write):
    practised(store)
    cli("export", "good.jsonl")
    ran = cli("import", write("bad.jsonl", "junk"), "good.jsonl", "--data", "desk", "--json")
    assert (ran.status, [file["imported"] for file in ran.json["files"]]) == (2, [False, True])


@pytest.mark.parametrize(
    ("command", "after"),
    [(["rename", "May"], ["Bo", "May"]), (["merge", "--into", "Bo"], ["Bo"]), (["delete"], ["Bo"])],
)
def test_a_record_is_changed_only_after_confirming(store, cli, command, after):
    def names_after(typed):
        status = program.run(*command, "--trainee", "Mei", typed=typed).returncode
        return status, [each["trainee"] for each in cli("class", "--json").json["trainees"]]

    practised(store, person("Mei"))
    practised(store, person("Bo"))
    assert names_after("") == names_after("no\n") == (2, ["Bo", "Mei"])
    assert names_after("yes\n") == (0, after)
