"""The report on a large class."""

import tempfile
import time
from pathlib import Path

from tests.bench import history
from tests.support import program


def main():
    with tempfile.TemporaryDirectory() as name:
        school = history.fill(Path(name), [f"Trainee {number}" for number in range(100)], 10_000)
        for run in ("the first time", "again", "again"):
            began = time.perf_counter()
            assert program.run("class", "--data", school).returncode == 0
            print(f"class, 100 trainees and a million answers, {run}: {time.perf_counter() - began:.1f} s")
