"""The shipped plans, as they were parsed beforehand."""

import subprocess
import sys

from tests.support.preparsed import parsed_afresh
from tests.support.program import environment
from trainer.catalogue import preparsed


def test_each_tree_is_what_its_file_parses_to():
    stale = [data[:40] for data, tree in parsed_afresh() if repr(preparsed.tree_of(data)) != repr(tree)]
    assert stale == [], "Run python -m tests.support.preparsed"


def test_a_file_that_has_changed_is_not_taken_for_the_old_one():
    data, _ = next(parsed_afresh())
    assert preparsed.tree_of(data + b"\n") is None


def test_a_shipped_lesson_starts_without_the_slow_libraries():
    command = [sys.executable, "-X", "importtime", "-m", "trainer", "practice", "totals", "--json"]
    ran = subprocess.run(command, input="", capture_output=True, encoding="utf-8", env=environment(), check=False)
    imported = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert ('"question"' in ran.stdout, "trainer.catalogue.preparsed" in imported) == (True, True)
    assert imported & {"yaml", "chardet", "jinja2", "flask"} == set()
