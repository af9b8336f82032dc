"""Makes the store in `tests/fixtures/format-3`. Once that format is released, this is never run again.

It is format 2's, upgraded, with a class that counts only supervised passes and a void attempt in it.
"""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from tests.support.format_2 import FIXTURES
from tests.support.website import Website, make_class, start
from trainer.records.db.sqlite import FILE_NAME

CLASS, CANDIDATE, REASON = "April", "Bo Li", "The Wi-Fi failed"

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        shutil.copy(FIXTURES / "format-2" / FILE_NAME, data)
        with closing(Website(data)) as website:
            console = website.instructor("Lee")
            (phone,) = website.phones(console, make_class(console, CLASS, f"Name\n{CANDIDATE}\n")).values()
            attempt = start(phone, "exam", plan="quick-check")["drill"]
            assert console.post(f"/console/papers/{attempt}/void", data={"reason": REASON}).status_code == 303
        (FIXTURES / "format-3").mkdir(exist_ok=True)
        shutil.copy(Path(data, FILE_NAME), FIXTURES / "format-3")
