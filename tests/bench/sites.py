"""Servers on PostgreSQL: at saturation, through kills, and with a casino group's records stored. All on loopback."""

import re
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median

import psycopg

from tests.bench import history
from tests.bench.speed import percentile
from tests.bench.web import DRILLS, Phone, bare_ms, bare_route, by_turns
from tests.support import program
from tests.support.postgres import Postgres
from tests.support.server import Client, Server
from trainer.app.school import Settings

WORKERS, CLIENTS, SPELL_S, SPELLS = 2, 16, 8, 3
TRAINEES, THINKING_S, CLASS_S, KILLS = 300, 3, 90, 5
STORED_TRAINEES, ANSWERS_EACH = 5000, 1000
TRAINEE_TABLES = ("mastery", "days", "mistakes", "study_days")


@contextmanager
def serving(folder, url, *options):
    server = Server(folder, *options, database=url)
    try:
        yield server
    finally:
        server.stop()


def a_second(callers):
    until = time.monotonic() + SPELL_S

    def call_until_time(call):
        calls = 0
        while time.monotonic() < until:
            call()
            calls += 1
        return calls

    with ThreadPoolExecutor(len(callers)) as pool:
        return sum(pool.map(call_until_time, callers)) / SPELL_S


def phones_on(servers, number, persists=False):
    code, orders = servers[0].invite(), cycle(DRILLS.values())
    return [Phone(servers[n % len(servers)], code, f"Phone {n}", next(orders), persists) for n in range(number)]


def saturation(folder, url):
    with psycopg.connect(url, autocommit=True) as db:
        db.execute("CREATE TABLE bare (seq BIGINT, typed TEXT)")
    with bare_route(url, WORKERS) as port, serving(folder, url, "--workers", WORKERS) as server:
        bare = [partial(bare_ms, Client(port)) for _ in range(CLIENTS)]
        ours = [phone.answer_ms for phone in phones_on([server], CLIENTS)]
        a_second(ours)  # until each worker has dealt every kind of drill
        before, after = map(median, zip(*((a_second(bare), a_second(ours)) for _ in range(SPELLS)), strict=True))
    return f"{after / before:.2f} of the bare route ({after:.0f} answers a second to {before:.0f})"


def worker_megabytes(server):
    tasks = Path(f"/proc/{server.process.pid}/task").glob("*/children")
    children = [Path("/proc", child) for task in tasks for child in task.read_text().split()]
    return max(int(re.search(r"VmRSS:\s+(\d+)", (child / "status").read_text())[1]) for child in children) // 1024


def kills(folder, url):
    with ExitStack() as running:
        servers = [running.enter_context(serving(folder / name, url)) for name in ("north", "south")]
        phones, outages, memory = phones_on(servers, TRAINEES, persists=True), [], []

        def sit(phone):
            time.sleep(Random(id(phone)).uniform(0, THINKING_S))
            times = []
            for _ in range(CLASS_S // THINKING_S):
                times.append(phone.answer_ms())
                time.sleep(max(0, THINKING_S - times[-1] / 1000))
            return times

        with ThreadPoolExecutor(TRAINEES) as pool:
            sittings = [pool.submit(sit, phone) for phone in phones]
            for number in range(KILLS):
                time.sleep(CLASS_S / (KILLS + 2))
                server, began = servers[number % 2], time.monotonic()
                memory.append(worker_megabytes(server))
                server.kill()
                server.start()
                outages.append(time.monotonic() - began)
            times = [ms for each in sittings for ms in each.result()]
        memory += map(worker_megabytes, servers)
    with closing(Settings(database=url).open_store()) as store:
        stored = dict(store.rows("SELECT identity, count(*) FROM owned JOIN answers ON drill = ref GROUP BY 1"))
    off = sum(abs(stored[f"name phone{number}"] - phone.answered) for number, phone in enumerate(phones))
    return (
        f"{len(times)} answers, {off} lost or doubled; "
        f"p50 {median(times):.1f} ms, p99 {percentile(times, 0.99):.0f} ms; "
        f"a server was away for {median(outages):.1f} s; each worker {min(memory)} to {max(memory)} MB"
    )


def new_id(column):
    return f"left(md5({column} || n), 16)"


def fill(folder, url):
    """One trainee's record is played and moved in. The database then files copies of it under other names."""
    history.fill(folder, ["Dealer"], ANSWERS_EACH)
    assert program.run("move", "--data", folder, "--database", url).returncode == 0
    changes = {
        "trainees": {"id": new_id("id"), "origin": new_id("id"), "name": "name || n", "identity": "identity || n"},
        "drills": {"ref": "ref + 1000 * n", "id": new_id("id"), "trainee": new_id("trainee")},
        **{table: {"drill": "drill + 1000 * n"} for table in ("answers", "endings", "candidates")},
        **{table: {"identity": "identity || n"} for table in TRAINEE_TABLES},
    }
    with closing(Settings(database=url).open_store()) as store:
        for table, changed in changes.items():
            listed = "SELECT column_name FROM information_schema.columns WHERE table_name = ? ORDER BY ordinal_position"
            columns = ", ".join(changed.get(name, name) for (name,) in store.rows(listed, table))
            with store.writing():
                store.rows(
                    f"INSERT INTO {table} SELECT {columns} FROM {table}, generate_series(1, {STORED_TRAINEES - 1}) n"
                )
        store.rows("SELECT setval(pg_get_serial_sequence('drills', 'ref'), max(ref)) FROM drills")
        for chore in ("VACUUM ANALYZE", "CHECKPOINT"):
            store.rows(chore)
        return store.row("SELECT count(*), pg_database_size(current_database()) FROM answers")


def full_to_empty(folder, full_url, empty_url):
    answers, size = fill(folder / "seed", full_url)
    yield f"{STORED_TRAINEES:,} trainees and {answers:,} answers take {size / 2**30:.1f} GB"
    with serving(folder / "empty", empty_url) as empty, serving(folder / "full", full_url) as full:
        for words, order in DRILLS.items():
            phones = [Phone(server, server.invite(), words, order) for server in (empty, full)]
            yield f"{words}, full to empty: {by_turns(*(phone.answer_ms for phone in phones))}"


def main():
    with tempfile.TemporaryDirectory() as name, closing(Postgres()) as postgres:
        folder, new = Path(name), postgres.new_database
        print(f"{CLIENTS} clients, {WORKERS} workers: {saturation(folder, new())}", flush=True)
        print(f"{TRAINEES} simulated trainees, {KILLS} kills: {kills(folder, new())}", flush=True)
        for line in full_to_empty(folder, new(), new()):
            print(line, flush=True)
