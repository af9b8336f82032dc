"""Export and import beside 1.0.0, which is taken from this repository's history."""

import compileall
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.support import program
from tests.support.postgres import Postgres

RELEASE, TRAINEES, ANSWERS_EACH = "da26bbf", 35, 10_000
FILL = f"""
from pathlib import Path
from tests.bench import history
history.fill(Path("records"), [f"Trainee {{number}}" for number in range({TRAINEES})], {ANSWERS_EACH})
"""


def seconds(code, *arguments):
    began = time.perf_counter()
    command, env = [sys.executable, *map(str, arguments)], program.environment(PYTHONPATH=str(code))
    subprocess.run(command, cwd=code, env=env, capture_output=True, check=True)
    return time.perf_counter() - began


def main():
    with tempfile.TemporaryDirectory() as name, closing(Postgres()) as postgres:
        folder, old, new = Path(name), Path(name) / "released", program.ROOT
        subprocess.run(["git", "archive", "--output", folder / "released.tar", RELEASE], cwd=new, check=True)
        shutil.unpack_archive(folder / "released.tar", old)
        compileall.compile_dir(old / "trainer", quiet=1)
        seconds(old, "-c", FILL)
        file, before = folder / "released.jsonl", {}
        before["export"] = seconds(old, "-m", "trainer", "export", file, "--all", "--data", "records")
        before["import"] = seconds(old, "-m", "trainer", "import", file, "--data", "imported")
        print(f"{TRAINEES * ANSWERS_EACH:,} answers, {file.stat().st_size / 2**20:.0f} MB")
        for database, place in {"SQLite": [], "PostgreSQL": ["--database", postgres.new_database()]}.items():
            for job, *arguments in (["import", file], ["export", folder / f"{database}.jsonl", "--all"]):
                took = seconds(new, "-m", "trainer", job, *arguments, "--data", folder / "new", *place)
                print(f"{job}, {database}: {before[job] / took:.2f} x as fast ({took:.1f} s to {before[job]:.1f})")
