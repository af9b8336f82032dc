"""Makes `tests/fixtures/format-3`, but for its `house`. Once that format is released, this is never run again.

The store is format 2's, upgraded. It adds a class whose one trainee has a void attempt, a signed pass at a squeeze
table, an assignment, hours and a table test. The key in its backup is for nothing else.
"""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from tests.support import program, sitting
from tests.support.format_2 import FIXTURES, dump
from tests.support.postgres import Postgres
from tests.support.records import into
from tests.support.website import Website, make_class, start
from trainer.app.access.instructors import Role
from trainer.questions import kinds
from trainer.records.db.sqlite import FILE_NAME
from trainer.records.opening import open_sqlite
from trainer.records.school import trainees

FOLDER = FIXTURES / "format-3"
CLASS, CANDIDATE, REASON = "April", "Bo Li", "The Wi-Fi failed"


def _fill(data):
    shutil.copy(FIXTURES / "format-2" / FILE_NAME, data)
    with closing(Website(data, FOLDER / "house")) as website:
        console = website.instructor("Lee")
        website.instructor("Reg", Role.AUDITOR)
        april = make_class(console, CLASS, f"Name\n{CANDIDATE}\n")
        (phone,), candidate = website.phones(console, april).values(), website.trainee_id(CANDIDATE)
        attempt = start(phone, "exam", plan="quick-check")["drill"]
        test = {
            "checklist": "salon-test",
            "met": "0",
            "result": "passed",
            "assessor": "Lee",
            "job-title": "Pit manager",
        }
        for path, form in {
            f"/console/papers/{attempt}/void": {"reason": REASON},
            f"{april}/assignments": {"unit": "totals", "due": "2026-03-09", "trainee": candidate},
            f"{april}/hours": {"day": "2026-03-01", "hours": "2", "topic": "Chips", "trainee": candidate},
            f"/console/trainees/{candidate}/table-test": test,
        }.items():
            assert console.post(path, data=form).status_code == 303, path
    with closing(open_sqlite(data)) as store:
        taken = into(store, trainees.by_id(store, candidate))
        exam = sitting.exam(FOLDER / "house" / "salon-exam.yaml", examiner="Lee", **taken)
        while question := exam.advance():
            exam.answer(kinds.KINDS[question.kind].solve(question, exam.rules))


def _write(data, url):
    for path in FOLDER.glob("*.*"):
        path.unlink()
    for command in (
        ["key", "--new", "Jade School", "--save", FOLDER / "key.json"],
        ["certificate", "--trainee", CANDIDATE, "--html", FOLDER / "unsigned.html"],
        ["certificate", "--trainee", CANDIDATE, "--sign", "--yes", "--html", FOLDER / "signed.html"],
        ["export", FOLDER / "export.jsonl", "--trainee", CANDIDATE],
        ["backup", FOLDER / "school.backup"],
        ["move", "--database", url],
    ):
        ran = program.run(*command, "--data", data, "--drills", FOLDER / "house", env={"LOGNAME": "office"})
        assert ran.returncode == 0, ran.stderr
    shutil.copy(data / FILE_NAME, FOLDER)
    dump(url, FOLDER)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name, closing(Postgres()) as postgres:
        _fill(Path(name))
        _write(Path(name), postgres.new_database())
