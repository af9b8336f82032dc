"""Launch and key press through a pseudo-terminal, against a bare program and with a long record."""

import os
import re
import select
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

import pexpect

from tests.bench import history
from tests.game.test_rank_bets import BETS
from tests.support import program, sitting
from tests.support.records import into
from trainer.records.opening import open_sqlite

LAUNCHES, PRESSES, ANSWERS = 31, 300, 400_000
BARE = [sys.executable, str(Path(__file__).with_name("bare.py"))]
QUIET_S = 0.21  # longer than the time in which the trainer drops keys after an answer


class Timed(program.Terminal):
    """Times raw bytes. The screen is emulated only after the clock has stopped."""

    def burst(self, first_wait, marker=b""):
        """Reads until the output, and with it the marker, has come and paused. Gives the time of its last byte."""
        data, last = b"", None
        while select.select([self.child.child_fd], [], [], 0.03 if data and marker in data else first_wait)[0]:
            data += os.read(self.child.child_fd, 65536)
            last = time.perf_counter()
        assert data and marker in data, self.text
        self.feed(data)
        return last


def launch(command, marker, **env):
    """Until the marker, a word near the end of the first screen, has been written."""
    began, data = time.perf_counter(), b""
    child = pexpect.spawn(command[0], command[1:], env=program.environment(**env), dimensions=(24, 80))
    while marker not in data:
        data += os.read(child.child_fd, 65536)
    took = time.perf_counter() - began
    child.close(force=True)
    return took * 1000


def presses(commands):
    """Each program takes its turn at each press, so that they share whatever else the machine is doing."""
    terminals = {name: Timed(command=command) for name, command in commands.items()}
    times = {name: [] for name in commands}
    for terminal in terminals.values():
        terminal.burst(30, b"total")
    time.sleep(1)
    while len(times["bare"]) < PRESSES:
        time.sleep(QUIET_S - 0.06)
        for name, terminal in terminals.items():
            while terminal.read(0):  # what came late, if the machine stalled
                pass
            key = "1" if name == "bare" else terminal.right_keys()
            if key[1:]:  # only the Enter after an amount is timed
                terminal.child.send(key[:-1])
                terminal.burst(5)
            began = time.perf_counter()
            os.write(terminal.child.child_fd, key[-1].encode())
            times[name].append((terminal.burst(5) - began) * 1000)
            assert name == "bare" or re.search("100%", terminal.text), terminal.text
    for terminal in terminals.values():
        terminal.child.close(force=True)
    return times


def commit_ms(folder):
    with closing(open_sqlite(folder, create=True)) as store:
        times = []
        drill = sitting.practice(50, **into(store))
        for question in sitting.turns(drill):
            typed, began = sitting.right(drill, question), time.perf_counter()
            drill.answer(typed)
            times.append((time.perf_counter() - began) * 1000)
    return median(times)


def run_ms(*arguments):
    began = time.perf_counter()
    assert program.run(*arguments).returncode == 0
    return (time.perf_counter() - began) * 1000


def paired(first, second):
    """The median ratio of two jobs run back to back, which holds even if the machine's speed wanders."""
    pairs = [(first(), second()) for _ in range(LAUNCHES)]
    before, after = map(median, zip(*pairs, strict=True))
    return f"{median(b / a for a, b in pairs):.2f} x ({after:.0f} ms to {before:.0f})"


def percentile(times, share):
    return sorted(times)[int(len(times) * share) - 1]


def compare(what, bare, none, long):
    print(f"{what}: {none:.1f} ms, {none / bare:.2f} x bare ({bare:.1f} ms); ", end="")
    print(f"with {ANSWERS:,} answers {long:.1f} ms, {long / none:.2f} x", flush=True)


def main():
    os.environ.pop("BACCARAT_TRAINER_DATA", None)
    with tempfile.TemporaryDirectory() as name:
        folders = {
            "none": history.fill(Path(name) / "none" / "baccarat-trainer", ["Mei"], 0),
            "long": history.fill(Path(name) / "long" / "baccarat-trainer", ["Mei"], ANSWERS),
        }

        def trainer(record, *arguments):
            return [*program.COMMAND, *arguments, "--data", str(folders[record])]

        def start(record, arguments, marker):
            """It finds the records where a trainee's would be."""
            return launch([*program.COMMAND, *arguments], marker, XDG_DATA_HOME=str(folders[record].parent))

        screens = {
            "practice": (["practice"], b"total"),
            "lesson": (["practice", "totals"], b"Space"),
            "home": ([], b"Switch"),
        }
        for screen, shown in screens.items():
            none, long = (partial(start, record, *shown) for record in folders)
            print(
                f"{screen}: to bare {paired(partial(launch, BARE, b'total'), none)}; long to none {paired(none, long)}"
            )
        print(
            "progress: long to none",
            paired(*(partial(run_ms, "progress", "--data", each) for each in folders.values())),
        )

        times = presses({"bare": BARE} | {record: trainer(record, "practice", "--seed", "1") for record in folders})
        for words, share in (("median", 0.5), ("99th percentile", 0.99)):
            compare(f"Key press, {words}", *(percentile(times[each], share) for each in times))
        commit = commit_ms(Path(name) / "commit")
        print(f"Marking and storing: {commit:.1f} ms, {commit / percentile(times['none'], 0.5):.0%} of a key press")
        odds = median(run_ms("odds", "--rules", "side-bets") for _ in range(LAUNCHES))
        print(f"odds with every side bet: {odds:.0f} ms")
        (Path(name) / "ranks.yaml").write_text(BETS)
        on_ranks = median(run_ms("odds", "--rules", str(Path(name) / "ranks.yaml")) for _ in range(LAUNCHES))
        print(f"odds with four bets on ranks and suits: {on_ranks:.0f} ms, {on_ranks / odds:.2f}x")
