"""Simulated candidates in the shipped `third-card` exam, with a random 50-hand test beside it."""

import tempfile
from pathlib import Path
from random import Random

from tests.bench.learners import DECISIONS, HARD_CELLS, Candidate
from tests.support import sitting

RANDOM_TEST = "sections: [{ask: [player-draws, banker-draws], hands: 50, deal: shoe, pass: 95%}]"
CANDIDATES = {
    "One decision wrong, no slips": (500, lambda rng, run: Candidate(rng, wrong=[DECISIONS[run % 100]])),
    "One decision wrong, 1% slips": (2000, lambda rng, run: Candidate(rng, wrong=[DECISIONS[run % 100]], slips=0.01)),
    "Sound, 1% slips": (1000, lambda rng, run: Candidate(rng, slips=0.01)),
    "Guesses one hard cell": (500, lambda rng, run: Candidate(rng, guessed=[HARD_CELLS[run % 44]])),
    "Guesses it, then reverses": (500, lambda rng, run: Candidate(rng, guessed=[HARD_CELLS[run % 44]], reverses=True)),
}


def passes(exam, runs, make):
    passed = 0
    for run in range(runs):
        drill, candidate = sitting.exam(exam, cards=run), make(Random(10**6 + run), run)
        for question in sitting.turns(drill):
            candidate.answer(drill, question)
        passed += drill.summary.verdict == "passed"
    return f"{passed} of {runs} ({passed / runs:.1%})"


def main():
    with tempfile.TemporaryDirectory() as name:
        random_test = Path(name) / "random.yaml"
        random_test.write_text(RANDOM_TEST)
        for words, (runs, make) in CANDIDATES.items():
            print(
                f"{words}: third-card {passes('third-card', runs, make)}; random {passes(random_test, 500, make)}",
                flush=True,
            )
