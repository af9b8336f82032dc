"""Which passes count: by edition, for each exam, and for being certified."""

import json
import re
import shutil
from datetime import date, timedelta

import pytest

from tests.support.format_2 import FIXTURES
from tests.support.records import examined
from tests.support.sitting import MEI, Clock
from trainer.app.course.progress import progress_of
from trainer.app.school import School, Settings

EXAM = """
title: House exam
rules: ours
certificate: true
valid-for: 3 months
sections:
  - {title: Winners, ask: winner, hands: 3}
  - title: Quiz
    quiz: [{id: late, question: "A late bet?", answer: Refuse it, wrong: [Take it], why: Bets are closed.}]
"""
RULES = "title: Ours\ndecks: 6\nnames: {tie: Tie}"
LONG = "\nvalid-for: 1200 months"
RELEASED = FIXTURES / "format-1" / "dealing" / "drills" / "exams"


@pytest.fixture
def house(write, monkeypatch):
    write("house/ours.yaml", RULES)
    write("house/course.yaml", "units: [totals, final]")
    folder = write("house/final.yaml", EXAM.replace("3 months", "99 years")).parent
    monkeypatch.setenv("BACCARAT_TRAINER_DRILLS", str(folder))
    return folder


def member(cli):
    return cli("class", "--json").json["trainees"][0]


def counts(cli, exam="final"):
    found = member(cli)
    return found["certified"], exam in found["passed"], found["exams"][exam]["status"]


def change(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_another_certificate_will_not_do_for_the_courses_own(house, store, write, cli):
    examined(store, house / "final.yaml", misses=lambda question, number: True)
    examined(store, write("house/easy.yaml", "certificate: true\nsections: [{ask: winner, hands: 1}]"), day=1)
    assert counts(cli) == (False, False, "failed")
    assert re.search(r"Mei +0/2 .* no\n", cli("class").out)
    (house / "course.yaml").unlink()
    assert member(cli)["certified"] is True


def test_a_course_with_two_certificates_needs_both_and_ends_with_the_first(house, store, write, cli):
    second = write("house/second.yaml", "certificate: true\nvalid-for: 50 years\nsections: [{ask: winner, hands: 1}]")
    write("house/course.yaml", "units: [final, second]")
    examined(store, house / "final.yaml")
    assert (member(cli)["certified"], member(cli)["exams"]["second"]["status"]) == (False, "never-taken")
    examined(store, second, day=1)
    assert (member(cli)["certified"], member(cli)["expires"]) == (True, "2076-03-03")


@pytest.mark.parametrize(
    ("today", "status", "certified"),
    [
        ("2026-05-02", "passed", True),
        ("2026-05-03", "expiring", True),
        ("2026-06-02", "expiring", True),
        ("2026-06-03", "expired", False),
    ],
)
def test_a_pass_expires_and_says_so_thirty_days_before(house, store, write, today, status, certified):
    examined(store, write("house/final.yaml", EXAM))
    clock = Clock()
    clock.start += timedelta((date.fromisoformat(today) - date(2026, 3, 2)).days)
    school = School(Settings(drills=str(house)), clock, store=store)
    progress = progress_of(school, MEI, guided=False)
    assert (progress.exams[0].status, progress.certification.holds) == (status, certified)


def test_a_home_made_file_does_not_pass_the_unit_of_its_name(store, write, cli):
    examined(store, write("mine/certification.yaml", "certificate: true\nsections: [{ask: winner, hands: 4}]"))
    assert counts(cli, "certification") == (False, False, "never-taken")


def test_nor_does_an_exam_pass_the_lesson_of_its_name(store, write, cli):
    examined(store, write("mine/card-values.yaml", "sections: [{ask: winner, hands: 1}]"))
    assert "card-values" not in member(cli)["passed"]


def test_two_exams_of_one_name_in_two_folders_both_count(house, store, write, cli):
    (house / "course.yaml").unlink()
    examined(store, write("house/north/final.yaml", "certificate: true\nsections: [{ask: winner, hands: 1}]"))
    assert counts(cli, "north/final") == (True, True, "passed")


@pytest.mark.parametrize(("file", "old", "new"), [("base", "hands: 3", "hands: 4"), ("group", "decks: 6", "decks: 8")])
def test_check_follows_a_change_to_the_files_that_rest_on_it(house, store, write, cli, file, old, new):
    write("house/base.yaml", EXAM)
    write("house/final.yaml", "extends: base")
    write("house/group.yaml", RULES)
    write("house/ours.yaml", "extends: group")
    examined(store, house / "final.yaml")
    change(house / f"{file}.yaml", old, new)
    said = cli("check", house / f"{file}.yaml").words
    assert "1 pass of final on record would stop counting" in said
    assert re.search(f"passed by Mei, differs in: .*{old.partition(':')[0]}", said)
    assert "stop counting" not in cli("check", write("house/other.yaml", "decks: 4")).words


def test_a_file_that_is_renamed_keeps_its_passes(house, store, write, cli):
    examined(store, house / "final.yaml")
    (house / "final.yaml").rename(house / "last.yaml")
    write("house/course.yaml", "units: [last]")
    assert counts(cli, "last") == (True, True, "passed")


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("final", "House exam", "The house's exam"),
        ("final", "Winners", "Who wins"),
        ("final", "A late bet?", "What about a late bet?"),
        ("final", "Bets are closed", "No more bets"),
        ("ours", "Ours", "Our table"),
        ("ours", "{tie: Tie}", "{tie: Egalité}\ncalls: {tie: Egalité}"),
    ],
)
def test_wording_is_no_part_of_an_edition(house, store, cli, file, old, new):
    examined(store, house / "final.yaml")
    cli("certificate", "--html", "c.html")
    change(house / f"{file}.yaml", old, new)
    assert counts(cli) == (True, True, "passed")
    assert cli("verify", "c.html", "--against", "final").status == 0
    assert "stop counting" not in cli("check", house).words


@pytest.mark.parametrize(
    ("file", "old", "new", "named"),
    [
        ("final", "hands: 3", "hands: 4", "section “Winners” (hands)"),
        ("final", "certificate:", "time-limit: 9:00\ncertificate:", "differs in: time-limit"),
        ("final", "Refuse it", "Allow it", "section “Quiz” (quiz)"),
        ("ours", "decks: 6", "decks: 8", "Ours in: decks"),
        ("ours", "decks: 6", "decks: 6\nbets: {tie: [{when: {winner: tie}, pays: 9:1}]}", "the tie bet (pay table)"),
    ],
)
def test_a_real_change_is_named_and_the_line_that_check_prints_keeps_the_passes(
    house, store, cli, file, old, new, named
):
    for day in range(2):
        examined(store, house / "final.yaml", day=day)
    cli("certificate", "--html", "c.html")
    change(house / f"{file}.yaml", old, new)
    assert counts(cli) == (False, False, "never-taken")
    assert named in cli("verify", "c.html", "--against", "final").words
    checked = cli("check", house / f"{file}.yaml")
    assert (checked.status, "2 passes of final on record would stop counting" in checked.words) == (0, True)
    change(house / "final.yaml", "sections:", re.search("replaces: .*", checked.out)[0] + "\nsections:")
    assert counts(cli) == (True, True, "passed")
    assert cli("verify", "c.html", "--against", "final").status == 0
    assert "stop counting" not in cli("check", house).words


@pytest.mark.parametrize(("ask", "stands"), [("winner", True), ("remedy", False)])
def test_remedies_are_part_of_an_edition_only_if_the_exam_asks_for_one(house, store, cli, ask, stands):
    change(house / "final.yaml", "ask: winner", f"ask: {ask}")
    examined(store, house / "final.yaml")
    change(house / "ours.yaml", "decks: 6", "decks: 6\nremedies: {cash: change-cash}")
    assert (counts(cli)[0], "differs in: remedies" not in cli("check", house).words) == (stands, stands)


def test_the_line_keeps_what_was_replaced_before(house, store, cli):
    change(house / "final.yaml", "sections:", "replaces: 00000000000000ab\nsections:")
    examined(store, house / "final.yaml")
    change(house / "final.yaml", "hands: 3", "hands: 4")
    (lost,) = cli("check", house / "final.yaml", "--json").json["files"][0]["passes_lost"]
    assert re.fullmatch(r"replaces: \[00000000000000ab, [0-9a-f]{16}\]", lost["line"])


@pytest.mark.parametrize("name", [path.stem for path in sorted(RELEASED.iterdir())])
def test_a_pass_of_each_exam_as_it_was_released_still_counts(store, cli, name):
    examined(store, RELEASED / f"{name}.yaml", table="big-table")
    assert counts(cli, name)[1:] in [(True, status) for status in ("passed", "expiring", "expired")]


@pytest.mark.parametrize("own_keys", ["", "pass: 95%", "sections: [{ask: winner, hands: 2}]"])
def test_a_pass_of_a_house_exam_that_extends_a_released_one_still_counts(house, store, write, cli, own_keys):
    text = f"extends: certification\nrules: ours\n{own_keys}{LONG}"
    then = shutil.copytree(house, house.with_name("then"))
    shutil.copy(RELEASED / "certification.yaml", then)
    examined(store, write("then/final.yaml", text))
    write("house/final.yaml", text)
    assert counts(cli) == (True, True, "passed")


def test_the_ids_of_editions_never_change(cli):
    """Users' files hold them. These were worked out from format 1's export by the rule in docs/certification.md."""
    cli("import", FIXTURES / "format-1" / "export.jsonl")
    found = {
        each["exam"]: each["edition"] for one in cli("class", "--json").json["trainees"] for each in one["attempts"]
    }
    assert found == json.loads((FIXTURES / "format-2" / "editions.json").read_text())
