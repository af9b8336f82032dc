"""An import shares the store with running drills, and leaves nothing behind if it dies."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support import program, sitting
from tests.support.databases import open_store
from tests.support.records import contents, examined, exported, imported, person, practised, reader_of
from trainer.records.transfer import staging
from trainer.records.transfer.merging import import_papers
from trainer.records.transfer.remarking import marked

DIES_HALF_WAY = """
import os, sys
from trainer.cli.main import main
from trainer.records.log import cache
from trainer.records.transfer import merging, staging
staging._ANSWERS_AT_ONCE = 1
cache.count_if_latest = lambda *arguments: False
{victim} = lambda *arguments: os._exit(9)
main(["import", sys.argv[1]])
"""


@pytest.fixture
def laptop():
    with closing(sitting.scratch_store()) as store:
        ann = person("Ann")
        for day in range(3):
            practised(store, ann, day)
        yield store


@pytest.mark.parametrize("candidate", ["Ann", "Bob"])
def test_a_whole_exam_is_taken_while_an_import_is_half_written(store, data, laptop, monkeypatch, candidate):
    monkeypatch.setattr(staging, "_ANSWERS_AT_ONCE", 1)
    file, trainee = exported(laptop), person(candidate)

    def sit():
        with closing(open_store(data)) as other:
            assert (other.row("SELECT count(*) FROM drills"), contents(other)) == ((2,), [])
            return examined(other, trainee=trainee, day=5).state.ending.verdict == "passed"

    def with_an_exam_in_the_middle(pool):
        for number, paper in enumerate(marked(reader_of(file).papers())):
            if number == 2:
                assert pool.submit(sit).result(program.PATIENCE_S)
            yield paper

    with ThreadPoolExecutor(1) as pool:
        import_papers(store, with_an_exam_in_the_middle(pool))
    imported(laptop, exported(store), confirmed=True)
    assert contents(store) == contents(laptop)
    assert store.row("SELECT count(*) FROM owned") == (4,)


@pytest.mark.parametrize(("victim", "is_kept"), [("merging._apply", False), ("cache.refresh", True)])
@pytest.mark.slow
def test_an_import_that_is_killed_is_whole_or_gone(store, laptop, cli, write, victim, is_kept):
    command = [sys.executable, "-c", DIES_HALF_WAY.format(victim=victim), write("sent.jsonl", exported(laptop))]
    assert subprocess.run(command, env=program.environment(), check=False).returncode == 9
    while store.is_held(store.row("SELECT id FROM imports")[0]):
        pass  # a database takes a moment to notice
    assert cli("class").status == 0
    assert contents(store) == (contents(laptop) if is_kept else [])
    assert store.rows("SELECT count(*), (SELECT count(*) FROM imports) FROM drills") == [(3 * is_kept, 0)]


def test_with_helpers_the_result_and_the_line_of_a_fault_are_the_same(store, laptop, cli, write, monkeypatch):
    monkeypatch.setattr("trainer.app.transfer.transfer._WORTH_HELPERS", 0)
    monkeypatch.setattr("trainer.records.transfer.remarking._ANSWERS_AHEAD", 5)
    lines = exported(laptop).decode().splitlines()
    spoilt = write("spoilt.jsonl", "\n".join([*lines[:3], lines[3].replace('"ms":', '"mz":'), *lines[4:]]))
    assert "spoilt.jsonl:4: A field is missing" in cli("import", spoilt).words
    assert cli("import", write("sent.jsonl", exported(laptop))).status == 0
    assert contents(store) == contents(laptop)
