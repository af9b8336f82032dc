"""Names, files and folders as they come in real schools."""

import html
import os
import re
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import openpyxl
import pytest

from tests.support import program, sitting
from tests.support.format_2 import FIXTURES
from tests.support.records import examined, exported, into, person, practised
from trainer.base.errors import StoreError
from trainer.records.log import attempts
from trainer.records.opening import open_sqlite
from trainer.records.school import trainees
from trainer.training.results.marking import mark_again

posix = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's file names and permissions")
LESSON = "title: {0}\nsteps:\n  - title: {0}\n    teach: {1}\n    ask: [banker-draws]\n    hands: 10\n"


def names(cli, *options):
    return [each["trainee"] for each in cli("class", "--json", *options).json["trainees"]]


def test_turkish_letter_case_and_direction_marks_do_not_make_a_new_person(store, cli):
    for name in ("\u202bİpek Yıldız\u202c", "ipek yıldız", "İPEK YILDIZ", "\u2067Ipek\u2069 Yildiz\u200f"):
        practised(store, person(name))
    assert names(cli) == ["İpek Yıldız"]


def test_three_spellings_that_format_1_kept_apart_become_one_with_all_their_answers(data, cli):
    data.mkdir()
    (data / "records.sqlite3").write_bytes((FIXTURES / "format-1" / "records.sqlite3").read_bytes())
    with closing(sqlite3.connect(data / "records.sqlite3")) as old, old:
        for before, name, identity in (("Mei Chen", "İpek", "name i\u0307pek"), ("김민준", "ıpek", "name ıpek")):
            old.execute(
                "UPDATE trainees SET name = ?, staff = '', identity = ? WHERE name = ?", (name, identity, before)
            )
        (answers,) = old.execute("SELECT count(*) FROM answers").fetchone()
    assert [each["asked"] for each in cli("class", "--json").json["trainees"]] == [answers]


def test_a_paper_that_read_a_cent_sign_as_1_0_0_did_keeps_its_marks(store, write):
    path = write("e.yaml", "sections: [{ask: commission, stakes: [5], hands: 2, pass: 50%}]")
    paper = examined(store, path).summary.result.paper
    right, wrong = paper.answers
    old = (replace(right, typed=".25¢"), replace(wrong, typed="25¢", reading="25.00", correct=False))
    assert [answer.correct for answer in mark_again(replace(paper, answers=old)).answers] == [True, False]


@pytest.mark.parametrize(
    ("encoding", "named", "title", "teach"),
    [
        ("cp1251", "Windows-1251", "Третья карта", "Банкир берёт карту, если у него три очка или меньше."),
        ("euc-kr", "EUC-KR", "세 번째 카드", "뱅커는 합계가 삼 이하일 때 카드를 받습니다."),
        ("shift-jis", "Shift-JIS", "三枚目のカード", "バンカーは合計が三以下のときにカードを引きます。"),
        ("gb18030", "GB18030", "第三张牌", "庄家点数为三或以下时必须补牌。"),
        ("big5", "Big5", "第三張牌", "莊家點數為三或以下時必須補牌。"),
        ("cp1252", "Windows-1252", "Égalité", "It’s “Groß”, año tras año – 5 £."),
    ],
)
def test_a_lesson_in_an_older_encoding_is_read_and_check_names_it(cli, write, encoding, named, title, teach):
    ran = cli("check", write("l.yaml", LESSON.format(title, teach).encode(encoding)))
    assert (f"“{title}”" in ran.words, f"read as {named}" in ran.words) == (True, True)
    assert "read as" not in cli("check", write("u.yaml", LESSON.format(title, teach))).words


@pytest.mark.parametrize("saved", ["cr", "utf-16", "utf-8-sig", "utf-16-le"])
def test_a_list_of_hands_as_people_save_it(saved):
    text = "A♠ K 4 3 8 9\r\n\r\n8 8 K Q\r\n"
    data = text.replace("\n", "").encode() if saved == "cr" else text.encode(saved)
    ran = subprocess.run(
        [*program.COMMAND, "hand", "-", "--json"],
        input=data,
        capture_output=True,
        env=program.environment(),
        check=True,
    )
    assert re.findall(rb'"player": (\[.*?\])', ran.stdout) == [b'["AS", "4", "8"]', b'["8", "K"]']


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: ("\n" + text.replace("\n", "\n \n")).encode(),
    ],
    ids=["utf-16", "cr", "blank lines"],
)
def test_an_export_as_people_save_it(store, cli, write, save):
    answers = practised(store, person("李明")).summary.tally.asked
    ran = cli("import", write("x.jsonl", save(exported(store).decode())), "--data", "office", "--json")
    assert (ran.json["files"][0].get("answers"), names(cli, "--data", "office")) == (answers, ["李明"])


@posix
def test_a_plan_whose_file_name_is_not_utf_8(cli, write):
    lesson = write(os.fsdecode(b"house/le\xe7on.yaml"), "steps: [{ask: winner, hands: 1}]")
    write(os.fsdecode(b"house/r\xe8gles.yaml"), "decks: 6")
    assert [
        cli(*command, "--drills", "house").status for command in (["list"], ["check", "house"], ["check", lesson])
    ] == [0] * 3
    drill = program.Piped("practice", lesson.stem, "--drills", "house")
    assert (drill.answer()["passed"], drill.finish()) == (True, 0)
    home = program.run("--plain", "--drills", "house", typed="7\n1\n3\nstop\nq\n")
    assert (home.returncode, home.stderr, cli("export", "x.jsonl", "--all").status) == (0, "", 0)


def test_undelete_and_the_list_of_attempts_honour_a_staff_number(store, cli):
    for number in "12":
        examined(store, trainee=person(f"Trainee {number}", number))
    assert re.findall(r"Trainee \d", cli("class", "--attempts", "--id", 1).out) == ["Trainee 1"]
    cli("export", "all.jsonl", "--all")
    for number in "12":
        cli("delete", "--id", number, "--yes")
    cli("import", "--undelete", "all.jsonl", "--id", 1)
    assert names(cli) == ["Trainee 1"]


def test_a_backup_keeps_chosen_tables_and_deletions_and_deletes_nobody_elsewhere(store, cli):
    mei, leaver = person("Mei"), person("Leaver")
    for trainee in (mei, leaver):
        practised(store, trainee)
    trainees.choose_table(store, mei, "macau")
    trainees.choose_table(store, person("Has not begun"), "big-table")
    cli("export", "leaver.jsonl", "--trainee", "Leaver")
    cli("delete", "--trainee", "Leaver", "--yes")
    cli("export", "backup.jsonl", "--all")
    cli("import", "backup.jsonl", "leaver.jsonl", "--data", "restored")
    restored = cli("class", "--json", "--data", "restored").json["trainees"]
    assert [(each["trainee"], each["rules"]["title"]) for each in restored] == [
        ("Has not begun", "Big table"),
        ("Mei", "Macau high limit"),
    ]
    cli("import", "leaver.jsonl", "backup.jsonl", "leaver.jsonl", "--data", "office")
    assert names(cli, "--data", "office") == ["Has not begun", "Leaver", "Mei"]


def test_checking_many_lessons_lists_their_folder_once(cli, write, monkeypatch):
    write("house/ours.yaml", "decks: 6")
    for number in range(30):
        write(f"house/{number}.yaml", "rules: ours\nsteps: [{teach: Read.}]")
    listed, iterdir = [], Path.iterdir
    monkeypatch.setattr(Path, "iterdir", lambda folder: listed.append(folder) or iterdir(folder))
    assert (cli("check", "house").status, listed) == (0, [Path("house")])


@posix
@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid() != 0, reason="only root can be two accounts")
def test_a_second_account_can_drill_and_sit_an_exam_in_a_folder_that_its_group_may_write_to():
    examined(sitting.scratch_store())  # loads every module now, since the other accounts may not be able to
    with tempfile.TemporaryDirectory() as name:
        os.chown(name, 0, 4321)
        Path(name).chmod(0o770)
        for user in (5001, 5002):
            os.setegid(4321)
            os.seteuid(user)
            try:
                with closing(open_sqlite(Path(name), create=True)) as store:
                    examined(store, trainee=person(f"Account {user}"))
                    passed = [
                        {one.heading.plan.name for one in attempts.of_trainee(store, each) if one.real_pass}
                        for each in trainees.everyone(store)
                    ]
            finally:
                os.seteuid(0)
                os.setegid(0)
    assert passed == [{"quick-check"}] * 2


def test_a_fault_in_our_sql_is_not_blamed_on_the_file(store):
    with pytest.raises(StoreError, match="a fault of its own: no such column") as refusal:
        store.rows("SELECT nothing_like_it FROM answers")
    assert "damaged" not in str(refusal.value)


def test_an_sqlite_that_is_too_old_is_refused_plainly(cli, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 22, 0))
    assert "needs 3.24 or later" in cli("progress").err


def test_a_commit_is_synced_down_to_the_removal_of_its_journal(store):
    assert [store.row(f"PRAGMA {name}")[0] for name in ("journal_mode", "synchronous", "fullfsync")] == ["delete", 3, 1]


def test_a_workbook_keeps_staff_numbers_and_names_as_text(store, cli):
    practised(store, person("=1+1", "007"))
    cli("class", "--xlsx", "class.xlsx")
    name, staff, passed = openpyxl.load_workbook("class.xlsx").active[2][:3]
    assert [(cell.value, cell.data_type) for cell in (name, staff, passed)] == [("=1+1", "s"), ("007", "s"), (0, "n")]


def test_when_the_second_file_is_open_elsewhere_the_message_is_true(store, cli, monkeypatch):
    move = Path.replace

    def refuse_the_sheet(draft, target):
        if target.suffix == ".csv":
            raise PermissionError(13, "Access is denied")
        return move(draft, target)

    monkeypatch.setattr(Path, "replace", refuse_the_sheet)
    ran = cli("class", "--html", "k.html", "--csv", "k.csv")
    assert (ran.status, Path("k.html").exists(), "Nothing was changed" in ran.words) == (2, True, False)
    assert ("close it there" in ran.words, "k.html was written" in ran.words) == (True, True)


def test_patterns_and_the_home_folder_are_expanded(store, cli, write, monkeypatch, tmp_path):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    for name in ("a", "b[1]"):
        write(f"{name}.yaml", "decks: 6")
    practised(store)
    cli("export", "~/x.jsonl")
    assert [len(cli("check", pattern, "--json").json["files"]) for pattern in ("*.yaml", "~/?.yaml", "b[1].yaml")] == [
        2,
        1,
        1,
    ]
    assert cli("import", "~/x.jsonl", "~/*.jsonl").status == 0


def sheet(cli, lesson, hands):
    cli("worksheet", lesson, "--hands", hands, "--html", "sheet.html", "--seed", 3)
    page = html.unescape(Path("sheet.html").read_text(encoding="utf-8"))
    return page, re.findall(r"<strong>\d+\.</strong> (.*)</p>", page)


def test_a_worksheet_on_cutting_has_the_rack_and_whole_explanations(cli):
    page, _ = sheet(cli, "cutting", 6)
    assert ("The rack has: 0.25 · 1 · 2.50 · 5 · 25" in page, ":</span>" in page) == (True, False)
    assert len(re.findall(r"fewest chips: \d+x", page)) == 6


def test_a_worksheet_repeats_a_question_only_when_it_must_and_as_late_as_it_can(cli):
    assert len(set(sheet(cli, "commission", 8)[1])) == 8
    prompts = sheet(cli, "procedure", 30)[1]
    places = [[place for place, each in enumerate(prompts) if each == prompt] for prompt in set(prompts)]
    assert {later - earlier for own in places for earlier, later in pairwise(own)} == {6}


def test_a_choice_about_the_others_stays_last(write):
    item = "{id: q, question: Which, answer: A card, wrong: [All of the above, A chip], why: So.}"
    quiz = f"steps: [{{hands: 12, quiz: [{item}]}}]"
    orders = {tuple(question["choices"]) for question, _ in sitting.play(sitting.lesson(write("l.yaml", quiz)))}
    assert orders == {("A card", "A chip", "All of the above"), ("A chip", "A card", "All of the above")}


def test_home_progress_and_class_agree_on_the_course(store, cli, write):
    write("house/plain.yaml", "title: Plain\ncommission: none")
    write("house/course.yaml", "units: [commission, winner, totals]")
    sitting.play(sitting.lesson("commission", Path("house/plain.yaml").resolve(), **into(store)))
    sitting.play(sitting.lesson("totals", **into(store, day=1)), most=1)

    def positions(*options):
        home = program.run("--plain", "--drills", "house", *options).stdout
        reports = [
            cli("progress", "--json", "--drills", "house", *options).json,
            *cli("class", "--json", "--drills", "house", *options).json["trainees"],
        ]
        return (
            re.search(r"(\d) of 3", home)[1],
            re.search(r"the course \((.*)\)", home)[1],
            [(each["passed"], each["next"]) for each in reports],
        )

    assert positions() == ("1", "Who wins", [(["commission"], "winner")] * 2)
    assert positions("--rules", "standard") == ("0", "Commission", [([], "commission")] * 2)
