"""`move`: a whole school, from SQLite into PostgreSQL."""

import re
from contextlib import closing
from pathlib import Path

import pytest

from tests.support import databases
from tests.support.intake import Intake, missing_payouts
from tests.support.records import person, practised
from tests.support.website import PASSWORD, Website, answer, every_page, finish, same_visitor, start, text_of

pytestmark = pytest.mark.one_database
REPORTS = [
    ["class"],
    ["class", "--attempts"],
    ["class", "--json"],
    ["progress", "--id", "007", "--json"],
    ["progress", "--id", "8"],
    ["list"],
    ["key", "--json"],
]


def console_pages(client):
    """Without the random name that a form gives to one sending of it, or the daily backups, which are SQLite's."""
    pages = every_page(client, "/console")
    del pages["/console/backups"]
    pages["/console"] = re.sub(
        r'(?s)<section class="panel"><div class="heading">\s*<p>No backup.*?</section>\s*', "", pages["/console"][1]
    )
    return {path: re.sub('name="form-id" value="[^"]*"', "", str(page)) for path, page in pages.items()}


def reports(cli, *options):
    assert cli("export", "all.jsonl", "--all", *options).status == 0
    shown = [cli(*command, *options) for command in REPORTS]
    assert [each.status for each in shown] == [0] * len(REPORTS)
    exported = Path("all.jsonl").read_text(encoding="utf-8")
    Path("all.jsonl").unlink()
    return shown, exported


def test_every_page_and_report_is_the_same_after_the_move_and_the_school_goes_on(website, postgres, data, cli):
    intake = Intake(website)
    intake.open("Mei", "José")
    intake.sit("Mei")
    intake.sit("José", missing_payouts)
    mei = intake.phones["Mei"]
    finish(mei, start(mei, hands=5), missing_payouts)
    left_open = answer(mei, start(mei, plan="winner"))
    reported = reports(cli)  # first, since by the real clock the sitting has run out
    before = console_pages(intake.ana), every_page(mei, "/"), reported
    assert len(before[0]) > 25
    assert any("application/jose" in str(page) for page in before[0].values())

    with databases.using(postgres):
        url = databases.url_for(data)
        assert "3 trainees" in cli("move", "--database", url).words
        with closing(Website(data)) as moved:
            ana, mei = same_visitor(intake.ana, moved), same_visitor(mei, moved)
            assert (console_pages(ana), every_page(mei, "/"), reports(cli, "--database", url)) == before
            assert answer(mei, left_open)["events"][0]["correct"]
            finish(mei, start(mei, "exam", plan="quick-check"))
            again = moved.stranger()
            again.post("/instructors/sign-in", data={"name": "Ana Silva", "password": PASSWORD})
            assert "March" in text_of(again.get("/console"))
    assert reports(cli) == before[2]


def test_it_refuses_a_database_in_use_a_running_exam_and_an_empty_folder(website, store, postgres, cli):
    url = postgres.new_database()
    assert "There are no records in" in cli("move", "--database", url, "--data", "empty").words
    practised(store, person("Ann"))
    mei = website.program()
    exam = start(mei, "exam", plan="quick-check")
    with store.writing(), store.writing():
        store.rows("UPDATE drill_states SET due = NULL")  # this site's clock is not the command's
    assert "An exam is running" in cli("move", "--database", url).words
    finish(mei, exam)
    assert cli("move", "--database", url).status == 0
    assert "There are records in the database" in cli("move", "--database", url).words
