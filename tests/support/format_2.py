"""Makes `tests/fixtures/format-2`, but for its `house`. Once that format is released, this is never run again.

The store is format 1's, upgraded, with an account, a drill left open, and a signed pass of the house's exam.
"""

import gzip
import shutil
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

from tests.support import program, sitting
from tests.support.postgres import Postgres, programs_folder
from tests.support.records import into, person
from tests.support.website import Website, answer, start
from trainer.questions import kinds
from trainer.records.db.sqlite import FILE_NAME
from trainer.records.opening import open_sqlite

FIXTURES = program.ROOT / "tests" / "fixtures"
FOLDER = FIXTURES / "format-2"
NAME, PASSWORD, CLASS, ANSWERS, CANDIDATE = "Ana Silva", "correct horse", "March", 3, "Kim Minji"


def _fill(data):
    shutil.copy(FIXTURES / "format-1" / FILE_NAME, data)
    with closing(open_sqlite(data)) as store:
        exam = sitting.exam(FOLDER / "house" / "final.yaml", examiner="Lee", **into(store, person(CANDIDATE)))
        while question := exam.advance():
            exam.answer(kinds.KINDS[question.kind].solve(question, exam.rules))
    with closing(Website(data)) as website:
        client = website.stranger()
        client.post(f"/join/{website.code(CLASS)}", data={"name": NAME})
        client.post("/password", data={"new": PASSWORD})
        reply = start(client, plan="winner")
        for _ in range(ANSWERS):
            reply = answer(client, reply)


def _write(data, url):
    for name in ("key.json", "signed.html", "unsigned.html", "export.jsonl"):
        (FOLDER / name).unlink(missing_ok=True)
    for command in (
        ["certificate", "--trainee", CANDIDATE, "--html", FOLDER / "unsigned.html"],
        ["key", "--new", "Jade School", "--save", FOLDER / "key.json"],
        ["certificate", "--trainee", CANDIDATE, "--sign", "--html", FOLDER / "signed.html"],
        ["export", FOLDER / "export.jsonl", "--all"],
        ["move", "--database", url],
    ):
        ran = program.run(*command, "--data", data, env={"LOGNAME": "office"})
        assert ran.returncode == 0, ran.stderr
    shutil.copy(data / FILE_NAME, FOLDER)
    dump(url, FOLDER)


def dump(url, folder):
    command = [programs_folder() / "pg_dump", "--no-owner", "--rows-per-insert=500", url]
    lines = subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout.splitlines(keepends=True)
    statements = "".join(line for line in lines if line.strip() and not line.startswith(("--", "\\")))
    (folder / "postgres.sql.gz").write_bytes(gzip.compress(statements.encode(), mtime=0))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name, closing(Postgres()) as postgres:
        _fill(Path(name))
        _write(Path(name), postgres.new_database())
