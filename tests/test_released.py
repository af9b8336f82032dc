"""What each released format left on users' disks still opens whole. The fixtures are never written again."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.program import ROOT
from trainer.records.schema import MIGRATIONS

RELEASES = sorted((ROOT / "tests" / "fixtures").glob("format-*"))


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def release(request):
    return request.param


def on_record(cli, *options):
    """In the shape of each release's `contents.json`, which was counted from its store with plain SQL."""
    trainees = cli("class", "--json", *options).json["trainees"]
    return {
        each["trainee"]: {
            "asked": each["asked"],
            "correct": each["correct"],
            "attempts": [[attempt["exam"], attempt["result"]] for attempt in each["attempts"]],
            "certified_until": each["expires"],
        }
        for each in trainees
    }


def expected(release):
    return json.loads((release / "contents.json").read_text(encoding="utf-8"))


def test_the_store_opens_and_exports(release, cli, data):
    data.mkdir()
    shutil.copyfile(release / "records.sqlite3", data / "records.sqlite3")
    assert on_record(cli, "--drills", release / "house") == expected(release)
    cli("export", "again.jsonl", "--all")
    assert Path("again.jsonl").read_text().count("\n") == (release / "export.jsonl").read_text().count("\n")
    assert cli("import", release / "export.jsonl", "--json").json["files"][0]["answers"] == 0


def test_the_export_imports_with_the_same_marks(release, cli):
    assert cli("import", release / "export.jsonl", "--json").json["files"][0]["remarked"] == []
    assert on_record(cli, "--drills", release / "house") == expected(release)


@pytest.mark.parametrize("exam", ["certification", "every-kind"])
def test_the_certificates_verify_against_their_exams(release, cli, exam):
    ran = cli("verify", release / f"{exam}.html", "--against", exam, "--drills", release / "house", "--json")
    assert (ran.status, ran.json["problems"]) == (0, [])


def test_the_plan_files_are_good(release, cli):
    assert cli("check", release / "house").status == 0


def test_the_current_store_format_has_its_fixtures():
    assert f"format-{len(MIGRATIONS)}" in [path.name for path in RELEASES]
