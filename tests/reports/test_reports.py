import csv
import re
from datetime import date

import pytest
from wcwidth import wcswidth

from tests.support import oracle, sitting
from tests.support.records import examined, into, person, practised
from trainer.app.school import School
from trainer.reports.spreadsheet import as_csv

HOSTILE = '=1+1<script>alert(1)</script>"&'


@pytest.fixture(autouse=True)
def today(monkeypatch):
    monkeypatch.setattr(School, "today", date(2026, 3, 4))


@pytest.fixture
def school(store):
    def three_against_eight(question, number):
        return question["kind"] == "banker-draws" and oracle.cell_of(question) == "banker-draws/3/8"

    mei, kim = person("Mei Chen", "1042"), person("김민준", "1043")
    sitting.play(sitting.lesson("card-values", **into(store, mei)))
    examined(store, "certification", mei, day=1)
    for day in (0, 1):
        examined(store, "third-card", kim, day, misses=three_against_eight)
    practised(store, person("José " + HOSTILE), hands=5, misses=lambda question, number: number % 2 == 0)


def test_progress_is_a_picture_that_fits_the_terminal(school, cli):
    out = cli("progress", "--id", 1043).out
    assert re.search(r"Banker on 3(  [o✓]){8}  X  [o✓]", out)
    for words in ("Banker 3 against an 8", "Next: Review", "2026-03-03", "third-card  failed  211 of 220", "Habits"):
        assert words in out
    assert max(map(wcswidth, out.split("\n"))) <= 80


def test_progress_for_a_program(school, cli):
    progress = cli("progress", "--id", 1043, "--json").json
    assert (progress["trainee"], progress["asked"], progress["correct"]) == ("김민준", 440, 422)
    assert sum(kind["asked"] for kind in progress["kinds"].values()) == 440
    assert progress["skills"]["banker-draws/3/8"] | {"due": ""} == {
        "asked": 18,
        "correct": 0,
        "status": "weak",
        "due": "",
    }


def test_the_class_report(school, cli):
    ran = cli("class")
    rows = ran.out.split("\n")[1:4]
    assert len({wcswidth(row.partition("2026-")[0]) for row in rows}) == 1
    assert re.search(r"Mei Chen \(1042\) +18/44 +100% +1.0 s +0.1 +2026-03-03 +until 2027-03-03", ran.out)
    for words in (
        "김민준 (1043): did not pass “Third card exam” on 2026-03-03 (",
        "did not pass their last two exams",
        "right in their last week",
        "Mei Chen (1042) never taken passed, until 2027-03-03 김민준 (1043) failed never taken",
        "Banker 3 against an 8 18 of",
    ):
        assert words in ran.words
    assert max(map(wcswidth, ran.out.split("\n"))) <= 80


def test_a_certificate_expires(school, cli, monkeypatch):
    monkeypatch.setattr(School, "today", date(2027, 3, 4))
    mei = cli("class", "--json").json["trainees"][1]
    assert (mei["certified"], mei["expires"], mei["needs_help"]) == (False, "2027-03-03", ["certificate expired"])


def test_the_audit_list(school, cli, tmp_path):
    assert cli("class", "--attempts").words.count("rules standard, examiner Ana Silva, extra time 0%") == 3
    cli("class", "--attempts", "--csv", "a.csv")
    with (tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as file:
        assert sorted(row["Result"] for row in csv.DictReader(file)) == ["failed", "failed", "passed"]


@pytest.mark.parametrize("command", [["class"], ["progress", "--trainee", "José " + HOSTILE]])
def test_a_name_stays_text_in_html_and_csv(school, cli, tmp_path, command):
    assert cli(*command, "--html", "r.html", "--csv", "r.csv").status == 0
    page, sheet = (tmp_path / "r.html").read_text(encoding="utf-8"), (tmp_path / "r.csv").read_bytes()
    assert ("<script" in page, "&lt;script&gt;" in page, "<svg" in page) == (False, True, True)
    assert sheet.startswith(b"\xef\xbb\xbf")
    assert "José " + HOSTILE in [row[0] for row in csv.reader(sheet.decode("utf-8-sig").splitlines())]


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@A1", " =1", "＝1"])
def test_no_cell_is_a_formula(text):
    assert as_csv([[text, f"a;{text}", -1]]) == f"\ufeff'{text},a;'{text},-1\r\n"


def test_a_personal_best_is_the_most_right_answers(store, cli):
    for day, ms in enumerate((2500, 1500, 2000)):
        examined(store, "sprint", day=day, ms=ms)
    assert "Personal best, One-minute sprint: 39 of 39 on 2026-03-03" in cli("progress").out


def test_a_worksheet_and_its_key_agree_with_the_rule_book(cli, tmp_path):
    cli("worksheet", "banker-draws", "--html", "w.html", "--hands", 88, "--seed", 1)
    sheet, _, key = (tmp_path / "w.html").read_text(encoding="utf-8").partition('<section class="key">')
    sides = [
        [rank + "S" for rank in re.findall(r">(\w+)[♠♥♦♣]<", side)] for side in re.findall('class="side".*', sheet)
    ]
    questions = [
        {"kind": "banker-draws", "side": "banker", "player": p, "banker": b}
        for p, b in zip(sides[::2], sides[1::2], strict=True)
    ]
    assert re.findall(r"<strong>(\w+)</strong>", key) == list(map(oracle.answer, questions))
    assert len(set(map(oracle.cell_of, questions))) == 88


@pytest.mark.slow
def test_any_lesson_makes_a_worksheet(cli, tmp_path):
    for lesson in (unit.name for unit in sitting.CATALOGUE.course.units if not unit.is_exam):
        assert cli("worksheet", lesson, "--html", "w.html").status == 0
        assert (tmp_path / "w.html").read_text(encoding="utf-8").count('class="hand"') == 18
