"""Simulated trainees in the lesson `banker-draws`, with hands from a shoe beside it."""

import tempfile
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

from tests.bench.learners import CELLS, HARD_CELLS, Learner
from tests.support import oracle, sitting
from tests.support.records import into

RUNS, RANDOM_RUNS, REVIEW_RUNS, GIVE_UP = 200, 60, 88, 20_000
BY_CHANCE = f"steps: [{{ask: banker-draws, deal: shoe, hands: {GIVE_UP}}}]"


def questions_until(drill, learner, done=lambda learner: False, most=GIVE_UP):
    asked = 0
    for question in sitting.turns(drill):
        learner.answer(drill, question)
        asked += 1
        if done(learner) or asked == most:
            drill.stop()
            break
    return asked


def spread(counts):
    ordered = sorted(counts)
    return f"median {median(ordered):.0f}, 90th percentile {ordered[len(ordered) * 9 // 10]}, most {ordered[-1]}"


def four_wrong(lesson, runs):
    def run(seed):
        rng = Random(10**6 + seed)
        learner = Learner(rng, wrong=rng.sample(HARD_CELLS, 4), tellings=3, slips=0.01)
        return questions_until(sitting.lesson(lesson, cards=seed), learner, lambda learner: not learner.wrong)

    return spread(map(run, range(runs)))


def to_pass(make):
    lengths, passed, unlearnt = [], 0, []
    for seed in range(RUNS):
        drill, learner = sitting.lesson("banker-draws", cards=seed), make(Random(10**6 + seed))
        lengths.append(questions_until(drill, learner, most=2000))
        passed += drill.summary.verdict == "passed"
        unlearnt.append(len(learner.wrong | learner.guessed))
    return (
        f"{passed} of {RUNS} pass; questions: {spread(lengths)}; cells still unknown: mean {sum(unlearnt) / RUNS:.1f}"
    )


def keeps_one_wrong():
    told, places = 0, []
    for seed, cell in enumerate(CELLS[:REVIEW_RUNS]):
        with closing(sitting.scratch_store()) as store:
            learner = Learner(Random(seed), wrong=[cell], slips=0.01)
            drill = sitting.lesson("banker-draws", cards=seed, **into(store))
            questions_until(drill, learner, most=200)
            standings = sitting.standings_in(store)
            told += drill.summary.verdict == "passed" or any(standings[s].mastered for s in standings if s.id == cell)
            played = sitting.play(sitting.review(cards=seed, **into(store, day=7)))
            places.append([oracle.cell_of(question) for question, _ in played].index(cell) + 1)
    return f"told it is mastered {told} times of {REVIEW_RUNS}; place in a review a week later: {spread(places)}"


def main():
    with tempfile.TemporaryDirectory() as name:
        by_chance = Path(name) / "by-chance.yaml"
        by_chance.write_text(BY_CHANCE)
        print("Four hard cells wrong, questions until rid of them:")
        print("  coach:", four_wrong("banker-draws", RUNS))
        print("  shoe: ", four_wrong(by_chance, RANDOM_RUNS))
    print("Keeps one cell wrong:", keeps_one_wrong())
    learners = {
        "Knows the chart": lambda rng: Learner(rng),
        "Knows it, 1% slips": lambda rng: Learner(rng, slips=0.01),
        "Right but slow (4 s)": lambda rng: Learner(rng, ms=4000),
        "Guesses the hard cells, learns on two tellings": lambda rng: Learner(rng, guessed=HARD_CELLS, tellings=2),
        "Guesses one hard cell, never learns": lambda rng: Learner(rng, guessed=rng.sample(HARD_CELLS, 1)),
        "Ten cells wrong, learns at once, forgets 20% of the time": lambda rng: Learner(
            rng, wrong=rng.sample(HARD_CELLS, 10), tellings=1, forgets=0.2
        ),
    }
    for words, make in learners.items():
        print(f"{words}: {to_pass(make)}", flush=True)
