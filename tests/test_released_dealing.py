"""What 1.0.0 dealt and printed for a seed, recorded from commit da26bbf with that release's lessons and exams."""

import json

import pytest

from tests.support.program import ROOT
from tests.support.tiers import sweep
from tests.support.transcripts import SITTINGS, TABLES, deal_digest, transcript

RELEASED = ROOT / "tests" / "fixtures" / "format-1" / "dealing"
PROSE = ("why", "text")
"""Explanations and teaching are for people, and are reworded. They must still be there."""

ADDED = ("mispaid",)
DEALT_ANEW = {"lesson-continued", "marked-table", "audition", "full-table", "marked-commission", "whole-shoe"}
"""A seed now deals these otherwise: patrons keep their seats, and a stopped lesson goes on at the same hand."""

RELABELLED = {"What the bet got": "The money"}
COACHED_CELLS = {"banker-three", "banker-four", "banker-five", "banker-six-seven", "banker-draws"}
"""Lessons whose order the coach now changes, to bring a draw and a stand early or to ask for more proof."""


def as_a_program_reads(value):
    if isinstance(value, dict):
        kept = {name: item for name, item in value.items() if name not in ADDED}
        return {name: bool(item) if name in PROSE else as_a_program_reads(item) for name, item in kept.items()}
    return list(map(as_a_program_reads, value)) if isinstance(value, list) else RELABELLED.get(value, value)


@pytest.mark.parametrize(
    "name", sweep([name for name in SITTINGS if name not in DEALT_ANEW], "practice-then-review", "third-card")
)
def test_a_program_sees_what_it_saw(name, data):
    released = [json.loads(line) for line in (RELEASED / f"{name}.jsonl").read_text().splitlines()]
    assert as_a_program_reads(transcript(SITTINGS[name], RELEASED / "drills", data)) == as_a_program_reads(released)


@pytest.mark.parametrize("table", sweep(TABLES, "standard"))
def test_a_seed_deals_what_it_dealt(table):
    released = json.loads((RELEASED / "deals.json").read_text())[table]
    plans = [path for path in (RELEASED / "drills").glob("*/*.yaml") if path.stem not in COACHED_CELLS | DEALT_ANEW]
    assert {path.stem: deal_digest(path, table) for path in plans} == {path.stem: released[path.stem] for path in plans}


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted(DEALT_ANEW.intersection(SITTINGS)))
def test_a_program_is_still_sent_the_fields_that_it_was_sent(name, data):
    def fields(lines):
        return {(line.get("event"), line.get("kind"), field) for line in lines for field in line}

    released = map(json.loads, (RELEASED / f"{name}.jsonl").read_text().splitlines())
    assert fields(released) <= fields(transcript(SITTINGS[name], RELEASED / "drills", data))
