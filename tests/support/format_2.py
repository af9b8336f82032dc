"""Makes the store in `tests/fixtures/format-2`: format 1's, upgraded, with an account and a drill left open."""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from tests.support.program import ROOT
from tests.support.website import Website, answer, start
from trainer.records.sqlite import FILE_NAME, SqliteStore

FIXTURES = ROOT / "tests" / "fixtures"
NAME, PASSWORD, CLASS, ANSWERS = "Ana Silva", "correct horse", "March", 3

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        shutil.copy(FIXTURES / "format-1" / FILE_NAME, name)
        SqliteStore(Path(name)).close()
        with closing(Website(name)) as website:
            client = website.stranger()
            client.post(f"/join/{website.code(CLASS)}", data={"name": NAME})
            client.post("/password", data={"new": PASSWORD})
            reply = start(client, plan="winner")
            for _ in range(ANSWERS):
                reply = answer(client, reply)
        shutil.copy(Path(name) / FILE_NAME, FIXTURES / "format-2")
