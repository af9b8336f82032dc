"""A large class, and how export and import grow."""

import subprocess
import tempfile
import time
from pathlib import Path

from tests.bench import history
from tests.support import program


def seconds(*arguments):
    began = time.perf_counter()
    ran = subprocess.run(
        [*program.COMMAND, *map(str, arguments)], capture_output=True, env=program.environment(), check=True
    )
    return f"{time.perf_counter() - began:.1f} s" + " (showed progress)" * (b"%" in ran.stderr)


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        school = history.fill(folder / "class", [f"Trainee {number}" for number in range(100)], 10_000)
        print("class, 100 trainees and a million answers:", seconds("class", "--data", school), flush=True)
        for answers in (25_000, 100_000, 400_000):
            source, file = history.fill(folder / f"from-{answers}", ["Mei"], answers), folder / f"{answers}.jsonl"
            out = seconds("export", file, "--data", source)
            back = seconds("import", file, "--data", folder / f"to-{answers}")
            print(f"{answers:,} answers, {file.stat().st_size / 2**20:.0f} MB: export {out}; import {back}", flush=True)
