"""Kills, crowds, full disks and damaged files, with SQLite."""

import os
import signal
import sqlite3
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from tests.support import program, sitting
from tests.support.records import contents, into, practised
from tests.support.sitting import MEI
from trainer.base.errors import StoreError
from trainer.display.phrases import outcome
from trainer.records.db import schema
from trainer.records.db.sqlite import FILE_NAME
from trainer.records.log import cache, figures
from trainer.records.opening import open_sqlite
from trainer.records.school import trainees
from trainer.training import memory

pytestmark = pytest.mark.one_database
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs fork and resource limits")


def stored(data):
    with closing(open_sqlite(data)) as store:
        assert store.rows("PRAGMA integrity_check") == [("ok",)]
        return store.row("SELECT count(*) FROM answers")[0]


def drill_for_ever(data, shown):
    """In a child process: a byte goes down the pipe where the feedback would show."""
    try:
        drill = sitting.practice(0, cards=os.getpid(), **into(open_sqlite(data, create=True)))
        os.write(shown, b"!")
        for question in sitting.turns(drill):
            drill.answer(sitting.right(drill, question))
            os.write(shown, b".")
    finally:
        os._exit(1)


@posix
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.slow
def test_200_kills_at_random_moments_lose_no_answer_whose_feedback_was_shown(data):
    rng, before = Random(1), 0
    memory.scheduler()
    sitting.play(sitting.practice(5))  # so that each child spends its short life writing, not warming up
    for _ in range(200):
        heard, shown = os.pipe()
        if (child := os.fork()) == 0:
            drill_for_ever(data, shown)
        os.close(shown)
        with os.fdopen(heard, "rb") as pipe:
            assert pipe.read(1) == b"!"
            time.sleep(rng.uniform(0, 0.04))
            os.kill(child, signal.SIGKILL)
            assert os.waitpid(child, 0)[1] == signal.SIGKILL
            feedback = len(pipe.read())
        now = stored(data)
        assert now - before in (feedback, feedback + 1)
        before = now
    with closing(open_sqlite(data)) as store:
        assert figures.record(store, MEI).total.asked == before > 0


@pytest.mark.parametrize(
    "names",
    [pytest.param([f"Trainee {number}" for number in range(30)], marks=pytest.mark.slow), ["Mei", "MEI"]],
    ids=["class", "two windows"],
)
def test_many_drill_at_once_in_a_folder_that_does_not_exist_yet(data, names):
    def sit(name):
        drill = program.Piped("practice", "--hands", 3, "--trainee", name)
        return drill.answer()["asked"], drill.finish(), drill.errors

    with ThreadPoolExecutor(len(names)) as pool:
        asked, statuses, errors = zip(*pool.map(sit, names), strict=True)
    assert (set(statuses), set(errors), stored(data)) == ({0}, {""}, sum(asked))
    with closing(open_sqlite(data)) as store:
        totals = [figures.record(store, trainee).total.asked for trainee in trainees.everyone(store)]
    assert (len(totals), sum(totals)) == (len(set(map(str.lower, names))), sum(asked))


def test_a_busy_store_is_waited_for_with_the_answer_kept(data):
    drill = program.Piped("practice")
    drill.until("question")
    with closing(sqlite3.connect(data / FILE_NAME, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        drill.send("1")
        time.sleep(1.5)
    assert drill.until("feedback")
    assert (drill.finish(), stored(data)) == (0, 1)


def limited_to(size):
    import resource

    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


@posix
def test_a_full_disk_stops_the_drill_and_keeps_what_was_shown(store, data):
    drill = program.Piped("practice", preexec_fn=limited_to(store.path.stat().st_size + 16384))
    assert drill.answer() is None
    assert drill.finish() == 2
    assert "The disk is full" in drill.errors
    assert stored(data) == sum(event["event"] == "feedback" for event in drill.events) > 0


@posix
def test_a_full_disk_leaves_no_half_made_store(data):
    ran = program.run("practice", preexec_fn=limited_to(8192))
    assert (ran.returncode, "The disk is full" in ran.stderr) == (2, True)
    assert [path for path in data.iterdir() if path.is_file()] == []


@posix
def test_a_read_only_folder_can_be_reported_on_but_not_drilled_in():
    with tempfile.TemporaryDirectory() as name:  # one that any user may enter, since root ignores permissions
        folder = Path(name)
        with closing(open_sqlite(folder, create=True)) as store:
            practised(store)
            before, figures_before = store.path.read_bytes(), contents(store)
        store.path.chmod(0o444)
        folder.chmod(0o555)
        user = os.geteuid()
        os.seteuid(user or 65534)
        try:
            with closing(open_sqlite(folder, create=True)) as store:
                assert contents(store) == figures_before
                with pytest.raises(StoreError, match=r"read-only for you.*--data"):
                    practised(store)
            with pytest.raises(StoreError, match="read-only for you"):
                open_sqlite(folder / "new", create=True)
        finally:
            os.seteuid(user)
            folder.chmod(0o755)
        assert store.path.read_bytes() == before


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda whole: b"", "damaged"),
        (lambda whole: b"not a database" * 100, "damaged"),
        (lambda whole: whole[: len(whole) // 2], "damaged"),
        (lambda whole: whole[:8192] + b"\xff" * 8192 + whole[16384:], "damaged"),
        (lambda whole: whole[:68] + b"ELSE" + whole[72:], "not the trainer's"),
        (lambda whole: whole[:60] + (99).to_bytes(4) + whole[64:], "later version"),
    ],
    ids=["empty", "garbage", "cut short", "overwritten", "another program's", "later"],
)
@pytest.mark.parametrize("command", ["practice", "progress", "class"])
def test_a_store_that_cannot_be_used_is_left_as_it_was(store, cli, spoil, reason, command):
    practised(store)
    store.close()
    spoilt = spoil(store.path.read_bytes())
    store.path.write_bytes(spoilt)
    ran = cli(command, "--json")
    assert (ran.status, ran.out, reason in ran.err) == (2, "", True)
    assert store.path.read_bytes() == spoilt


def test_a_migration_runs_after_a_backup(store, data, monkeypatch):
    practised(store)
    before = contents(store)
    monkeypatch.setattr("trainer.records.db.sqlite.MIGRATIONS", [*schema.MIGRATIONS, ("CREATE TABLE added (x)",)])
    with closing(open_sqlite(data)) as upgraded:
        assert (upgraded.rows("SELECT * FROM added"), contents(upgraded)) == ([], before)
    with closing(sqlite3.connect(data / f"records-format-{len(schema.MIGRATIONS)}.backup.sqlite3")) as backup:
        assert backup.execute("PRAGMA user_version").fetchone() == (len(schema.MIGRATIONS),)
        assert backup.execute("SELECT count(*) FROM answers").fetchone() == store.row("SELECT count(*) FROM answers")


def test_a_migration_that_fails_changes_nothing(store, data, monkeypatch):
    practised(store)
    before = store.path.read_bytes()
    monkeypatch.setattr(
        "trainer.records.db.sqlite.MIGRATIONS", [*schema.MIGRATIONS, ("DROP TABLE answers", "NONSENSE")]
    )
    with pytest.raises(StoreError):
        open_sqlite(data)
    assert store.path.read_bytes() == before


@pytest.mark.slow
def test_a_running_exam_is_told_from_a_killed_one(store):
    exam = program.Piped("exam", "quick-check", "--trainee", "Mei")
    exam.answer(3)
    (trainee,) = trainees.everyone(store)

    def seen():
        cache.count_killed_exams(store)
        record = figures.record(store, trainee)
        return outcome(record.attempts[0]), record.total.asked, len(record.standings) > 0

    assert seen() == ("in progress", 0, False)
    exam.process.kill()
    exam.finish()
    assert seen() == seen() == ("abandoned", 3, True)
