"""How long it takes to import and export a school's records."""

import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.bench import history
from tests.support import program
from tests.support.postgres import Postgres

TRAINEES, ANSWERS_EACH = 35, 10_000


def seconds(*arguments):
    began = time.perf_counter()
    subprocess.run([*program.COMMAND, *map(str, arguments)], env=program.environment(), capture_output=True, check=True)
    return time.perf_counter() - began


def main():
    with tempfile.TemporaryDirectory() as name, closing(Postgres()) as postgres:
        folder, file = Path(name), Path(name) / "school.jsonl"
        history.fill(folder / "records", [f"Trainee {number}" for number in range(TRAINEES)], ANSWERS_EACH)
        seconds("export", file, "--all", "--data", folder / "records")
        print(f"{TRAINEES * ANSWERS_EACH:,} answers, {file.stat().st_size / 2**20:.0f} MB")
        for database, place in {"SQLite": [], "PostgreSQL": ["--database", postgres.new_database()]}.items():
            for job, *arguments in (["import", file], ["export", folder / f"{database}.jsonl", "--all"]):
                print(f"{job}, {database}: {seconds(job, *arguments, '--data', folder / 'new', *place):.1f} s")
