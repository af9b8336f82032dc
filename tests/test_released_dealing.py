"""What 1.0.0 dealt and printed for a seed, recorded from commit da26bbf with that release's lessons and exams."""

import json
import re

import pytest

from tests.support.program import ROOT
from tests.support.transcripts import SITTINGS, TABLES, deal_digest, transcript

RELEASED = ROOT / "tests" / "fixtures" / "format-1" / "dealing"
CORRECTED = re.compile(r"(?<=has the fewest chips:)( \d+x[\d,.]*\d)+\.")
"""What 1.0.0 left out: the chips after that colon."""


@pytest.mark.parametrize("name", SITTINGS)
def test_a_program_sees_what_it_saw(name, data):
    released = [json.loads(line) for line in (RELEASED / f"{name}.jsonl").read_text().splitlines()]
    now = json.dumps(transcript(SITTINGS[name], RELEASED / "drills", data))
    assert json.loads(CORRECTED.sub("", now)) == released


@pytest.mark.parametrize("table", TABLES)
def test_a_seed_deals_what_it_dealt(table):
    released = json.loads((RELEASED / "deals.json").read_text())[table]
    assert {path.stem: deal_digest(path, table) for path in (RELEASED / "drills").glob("*/*.yaml")} == released
