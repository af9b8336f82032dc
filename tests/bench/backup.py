"""Backing up and restoring: time and memory by the size of the school, and how long an answer waits meanwhile."""

import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from statistics import median

from tests.bench import history
from tests.bench.limits import MEASURE
from tests.bench.web import DRILLS, Phone
from tests.support import program
from tests.support.postgres import Postgres
from tests.support.server import Server
from trainer.app.school import School, Settings
from trainer.app.transfer import daily_backups

ANSWERS_EACH, SIZES = 10_000, (25, 100)


def cost(*arguments):
    command = [program.COMMAND[0], "-c", MEASURE, *program.COMMAND, *map(str, arguments)]
    measured = subprocess.check_output(command, env=program.environment(), text=True).strip()
    assert measured.startswith("exit 0, "), arguments
    return measured.removeprefix("exit 0, ")


def beside_a_drill(file, data, database=""):
    server = Server(data, database=database)
    try:
        phone = Phone(server, server.invite(), f"Phone at {data.name}", DRILLS["free practice"])
        with ThreadPoolExecutor(1) as pool:
            backup = pool.submit(cost, "backup", file, "--data", data, *(["--database", database] if database else []))
            times = []
            while not backup.done():
                times.append(phone.answer_ms())
                time.sleep(0.1)
    finally:
        server.stop()
    return f"{backup.result()}; {len(times)} answers meanwhile, p50 {median(times):.0f} ms, most {max(times):.0f} ms"


def main():
    for trainees in SIZES:
        with tempfile.TemporaryDirectory() as name, closing(Postgres()) as postgres:
            folder, file, url = Path(name), Path(name) / "school.zip", postgres.new_database()
            school = history.fill(folder / "school", [f"Trainee {number}" for number in range(trainees)], ANSWERS_EACH)
            with closing(School(Settings(str(school)))) as todays:  # or the server would make one as well
                daily_backups.make(todays)
            print(f"{trainees * ANSWERS_EACH:,} answers, {(school / 'records.sqlite3').stat().st_size // 2**20} MB")
            print(f"backup, SQLite: {beside_a_drill(file, school)}; {file.stat().st_size // 2**20} MB")
            print(f"restore, SQLite: {cost('restore', file, '--data', folder / 'new')}")
            print(f"restore, PostgreSQL: {cost('restore', file, '--data', folder / 'key', '--database', url)}")
            print(f"backup, PostgreSQL: {beside_a_drill(file, folder / 'key', url)}", flush=True)
