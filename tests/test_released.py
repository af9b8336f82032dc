"""What each released format left on users' disks still opens whole. Released fixtures are never written again."""

import gzip
import json
import os
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from tests.support import format_2, format_3
from tests.support.format_2 import FIXTURES
from tests.support.records import examined
from tests.support.sitting import MEI, MORNING, scratch_store
from tests.support.tiers import sweep
from tests.support.website import Website
from trainer.base.errors import StoreError
from trainer.records.db.schema import MIGRATIONS
from trainer.records.log import deleting, figures
from trainer.records.opening import open_sqlite
from trainer.records.school import classes, trainees

FORMAT_1 = FIXTURES / "format-1"
HOUSE = FORMAT_1 / "house"
STORES = sorted(FIXTURES.glob("format-*/records.sqlite3"))
CONTENTS = json.loads((FORMAT_1 / "contents.json").read_text(encoding="utf-8"))
"""Counted from format 1's store with plain SQL. Later stores hold these trainees too."""


def on_record(cli, *options):
    trainees = cli("class", "--json", "--drills", HOUSE, *options).json["trainees"]
    return {
        each["trainee"]: {
            "asked": each["asked"],
            "correct": each["correct"],
            "attempts": [[attempt["exam"], attempt["result"]] for attempt in each["attempts"]],
            "certified_until": each["expires"],
        }
        for each in trainees
    }


def put(store, folder):
    folder.mkdir(exist_ok=True)
    return Path(shutil.copy(store, folder))


@pytest.mark.parametrize("stored", STORES, ids=lambda path: path.parent.name)
def test_the_store_opens_and_exports_every_line_that_it_did(stored, cli, data):
    put(stored, data)
    assert CONTENTS.items() <= on_record(cli).items()
    cli("export", "again.jsonl", "--all")
    _, *released, _ = (FORMAT_1 / "export.jsonl").read_text().splitlines()
    assert "\n".join(released) in Path("again.jsonl").read_text()
    assert cli("import", FORMAT_1 / "export.jsonl", "--json").json["files"][0]["answers"] == 0


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_a_store_that_cannot_be_upgraded_for_being_read_only_is_still_reported_on():
    examined(scratch := scratch_store())  # loads every module now, since the other user may not be able to
    figures.record(scratch, MEI)
    with tempfile.TemporaryDirectory() as name:  # one that any user may enter, since root ignores permissions
        path = put(FORMAT_1 / "records.sqlite3", Path(name))
        path.chmod(0o444)
        path.parent.chmod(0o555)
        user = os.geteuid()
        os.seteuid(user or 65534)
        try:
            with closing(open_sqlite(path.parent)) as store:
                asked = {each.name: figures.record(store, each).total.asked for each in trainees.everyone(store)}
                with pytest.raises(StoreError, match="read-only for you"):
                    deleting.delete(store, trainees.everyone(store)[0], MORNING)
        finally:
            os.seteuid(user)
            path.parent.chmod(0o755)
    assert asked == {name: each["asked"] for name, each in CONTENTS.items()}


def test_an_account_a_class_and_an_open_drill_of_format_2_are_still_there(cli, data):
    put(FIXTURES / "format-2" / "records.sqlite3", data)
    assert on_record(cli, "--class", format_2.CLASS)[format_2.NAME]["correct"] == format_2.ANSWERS
    with closing(Website(data)) as website:
        client = website.stranger()
        client.post("/sign-in", data={"who": format_2.NAME, "password": format_2.PASSWORD})
        assert "where you stopped" in client.get("/").text


def test_the_files_of_format_2_open(cli):
    folder = format_2.FOLDER
    assert cli("import", folder / "export.jsonl", "--yes", "--json").json["files"][0]["remarked"] == []
    assert (
        cli("class", "--drills", folder / "house", "--attempts", "--exam", "final", "--json").json["attempts"][0][
            "result"
        ]
        == "passed"
    )
    for page, *key in (["signed.html", "--key", folder / "key.json"], ["unsigned.html"]):
        ran = cli(
            "verify", folder / page, *key, "--against", folder / "house" / "final.yaml", "--data", "none", "--json"
        )
        assert (ran.status, ran.json["problems"]) == (0, [])


def test_a_postgresql_database_of_format_2_holds_what_the_file_does(cli, data, postgres):
    put(format_2.FOLDER / "records.sqlite3", data)
    url = postgres.new_database()
    postgres.execute(gzip.decompress((format_2.FOLDER / "postgres.sql.gz").read_bytes()), url)
    assert on_record(cli, "--database", url) == on_record(cli)
    assert format_2.CANDIDATE in on_record(cli)


def test_the_export_imports_with_the_same_marks(cli):
    assert cli("import", FORMAT_1 / "export.jsonl", "--json").json["files"][0]["remarked"] == []
    assert on_record(cli) == CONTENTS


@pytest.mark.parametrize("exam", ["certification", "every-kind"])
def test_the_certificates_verify_against_their_exams(cli, exam):
    ran = cli("verify", FORMAT_1 / f"{exam}.html", "--against", exam, "--drills", HOUSE, "--json")
    assert (ran.status, ran.json["problems"]) == (0, [])


def test_the_plan_files_are_good(cli):
    assert cli("check", HOUSE, FORMAT_1 / "dealing" / "drills").status == 0


def test_the_current_store_format_has_its_fixture():
    assert FIXTURES / f"format-{len(MIGRATIONS)}" / "records.sqlite3" in STORES


@pytest.mark.parametrize("kept_as", sweep(["store", "export", "backup", "database"], "store", "export", "backup"))
def test_a_training_file_of_format_3_opens_whole(cli, data, request, kept_as):
    folder, options = format_3.FOLDER, ["--drills", format_3.FOLDER / "house"]
    if kept_as == "store":
        put(folder / "records.sqlite3", data)
    elif kept_as == "export":
        assert cli("import", folder / "export.jsonl", "--yes", "--json").json["files"][0]["remarked"] == []
    elif kept_as == "backup":
        assert cli("restore", folder / "school.backup").status == 0
        assert cli("key", "--json").json["issuer"] == "Jade School"
    else:
        postgres = request.getfixturevalue("postgres")
        options += ["--database", url := postgres.new_database()]
        postgres.execute(gzip.decompress((folder / "postgres.sql.gz").read_bytes()), url)
    file = cli("progress", "--trainee", format_3.CANDIDATE, "--html", "file.html", "--json", *options).json
    assert {each["exam"]: (each["standing"], each["void_reason"]) for each in file["attempts"]} == {
        "quick-check": ("void", format_3.REASON),
        "salon-exam": ("passed", None),
    }
    assert (file["certified"], file["table_tests"], file["credited"]) == (True, {"salon-test": True}, ["roads"])
    assert file["assignments"] == [{"unit": "totals", "due": "2026-03-09", "status": "overdue"}]
    assert "Classroom hours: 2" in Path("file.html").read_text(encoding="utf-8")


def test_the_certificates_of_format_3_verify(cli):
    folder = format_3.FOLDER
    for page, *key in (["signed.html", "--key", folder / "key.json"], ["unsigned.html"]):
        ran = cli("verify", folder / page, *key, "--against", folder / "house" / "salon-exam.yaml", "--json")
        assert (ran.status, ran.json["problems"]) == (0, [])


def test_an_upgrade_keeps_what_a_class_counted_and_its_attempts_and_uploads(cli, data):
    with closing(sqlite3.connect(put(FIXTURES / "format-2" / "records.sqlite3", data))) as old, old:
        old.execute("INSERT INTO members SELECT c.id, t.id, 0 FROM classes c, trainees t WHERE t.name = 'Mei Chen'")
        old.execute("INSERT INTO teaching SELECT 'teacher', id FROM classes")
        for name, owner in (("Their_Own.yaml", "teacher"), ("other.yaml", "stranger")):
            old.execute("INSERT INTO material VALUES (?1, ?1, ?2, '', ?3)", (name, owner, b"extends: quick-check"))
    with closing(open_sqlite(data)) as store:
        (group,) = classes.every(store)
        assert (group.supervised_only, classes.given_plans(store, group)) == (False, {"their-own"})
    listed = cli("class", "--attempts", "--trainee", "Mei Chen", "--json").json["attempts"]
    assert [each["classes"] for each in listed] == [[format_2.CLASS]] * 2
