"""An answer's round trip beside a bare route, a long drill, and a class of simulated phones. All on loopback."""

import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from tests.bench.speed import percentile
from tests.support import oracle, program
from tests.support.server import Client, Server
from trainer.records.opening import open_sqlite
from trainer.web.site import site_for

PAIRS, LONG_DRILL, PHONES, THINKING_S, CLASS_S = 400, 5000, 40, 2, 60
DRILLS = {
    "free practice": {"mode": "practice"},
    "the whole chart, coached": {"mode": "practice", "plan": "banker-draws"},
    "a seven-seat shoe": {"mode": "practice", "plan": "whole-shoe"},
    "certification": {"mode": "exam", "plan": "certification"},
}


class Phone:
    """Sends what the table's scripts send, and misses one question in twenty."""

    def __init__(self, server, code, name, order, persists=False):
        self.client, self._order, self._rng = Client(server.port).join(code, name, as_browser=True), order, Random(name)
        self._reply, self.answered = self.client.ok("/api/drills", order), 0
        self._send = self.client.persist if persists else self.client.ok

    def answer_ms(self):
        if self._reply["events"][-1]["event"] == "summary":
            self._reply = self._send("/api/drills", self._order)
        question, drill = self._reply["events"][-1], f"/api/drills/{self._reply['drill']}"
        if question["view"]["held"]:
            self._send(f"{drill}/seen", {"seq": question["seq"]})
        sent = {
            "seq": question["seq"],
            "typed": (oracle.wrong if self._rng.random() < 0.05 else oracle.answer)(question),
        }
        began = time.perf_counter()
        self._reply = self._send(f"{drill}/answers", sent)
        self.answered += 1
        return (time.perf_counter() - began) * 1000


def bare_ms(client):
    began = time.perf_counter()
    client.persist("/", {"seq": 1, "typed": "draw"})
    return (time.perf_counter() - began) * 1000


@contextmanager
def bare_route(place, workers=1):
    """Gives its port."""
    port = site_for(None, False, 0, None).port
    command = [sys.executable, "-m", "tests.bench.bare_route", str(place), str(port), str(workers)]
    with subprocess.Popen(command, env=program.environment()) as process:
        try:
            with closing(Client(port)) as client:
                bare_ms(client)
            yield port
        finally:
            process.terminate()


def by_turns(first, second, pairs=PAIRS):
    """Back to back, so that the two share whatever else the machine is doing."""
    before, after = map(median, zip(*((first(), second()) for _ in range(pairs)), strict=True))
    return f"{after / before:.2f} x ({after:.1f} ms to {before:.1f})"


def classroom(server, code):
    orders = list(DRILLS.values())
    phones = [Phone(server, code, f"Phone {number}", orders[number % len(orders)]) for number in range(PHONES)]

    def sit(phone):
        time.sleep(Random(id(phone)).uniform(0, THINKING_S))
        times = []
        for _ in range(CLASS_S // THINKING_S):
            times.append(phone.answer_ms())
            time.sleep(max(0, THINKING_S - times[-1] / 1000))
        return times

    with ThreadPoolExecutor(PHONES) as pool:
        times = [ms for each in pool.map(sit, phones) for ms in each]  # any error is raised here
    with closing(open_sqlite(server.data)) as store:
        sql = "SELECT count(*) FROM answers JOIN owned ON ref = drill WHERE identity LIKE 'name phone%'"
        (stored,) = store.row(sql)
    spread = f"p50 {median(times):.1f} ms, p99 {percentile(times, 0.99):.1f} ms, most {max(times):.0f} ms"
    return f"{len(times)} answered without error, {stored} stored; {spread}"


def main():
    with tempfile.TemporaryDirectory() as name, bare_route(Path(name) / "bare.sqlite3") as port:
        server, bare = Server(Path(name) / "data"), partial(bare_ms, Client(port))
        try:
            code = server.invite()
            for words, order in DRILLS.items():
                print(f"{words}, to bare: {by_turns(bare, Phone(server, code, words, order).answer_ms)}", flush=True)
            long = Phone(server, code, "Long", DRILLS["free practice"])
            while long.answered < LONG_DRILL:
                long.answer_ms()
            new = Phone(server, code, "New", DRILLS["free practice"])
            print(f"From answer {LONG_DRILL:,} of a drill, to a new drill: {by_turns(new.answer_ms, long.answer_ms)}")
            print(f"{PHONES} simulated phones, every {THINKING_S} s: {classroom(server, code)}")
        finally:
            server.stop()
