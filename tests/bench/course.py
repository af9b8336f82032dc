"""Simulated novices in the shipped course, experts in `placement`, dealers in `audition`, and the taps of a round."""

from random import Random
from statistics import mean

from tests.bench.learners import CELLS
from tests.support import novice, placement, rounds, sitting

NOVICES, EXPERTS, AUDITIONS, TABLES = 10, 300, 500, 20
COURSES = ("course", "high-limit")


def main():
    lessons = [
        unit.name for course in COURSES for unit in sitting.CATALOGUE.course_named(course).units if not unit.is_exam
    ]
    runs = [novice.through(lessons, seed) for seed in range(NOVICES)]
    for name in lessons:
        minutes = [run[name] for run in runs]
        print(f"{name}: {mean(minutes):.1f} minutes, at most {max(minutes):.1f}")
    slipping = [placement.sit(run, slips=0.01) for run in range(EXPERTS)]
    sound = sum(len(each.sent_back) <= 1 for each in slipping)
    print(f"Experts with 1% slips sent back to at most one lesson: {sound} of {EXPERTS}")
    print(f"Their most questions: {max(each.asked for each in slipping)}")
    cells = [Random(run).choice(CELLS) for run in range(EXPERTS)]
    missed = sum("banker-draws" not in placement.sit(run, 0.01, cell).sent_back for run, cell in enumerate(cells))
    print(f"With one cell wrong too, credited with the whole chart: {missed} of {EXPERTS}")
    for label, dealer in {"mispays 1 in 20": rounds.mispays(1 / 20), "slips 1 in 500": rounds.slips(1 / 500)}.items():
        passed = sum(rounds.passes_the_audition(dealer, run) for run in range(AUDITIONS))
        print(f"A dealer who {label} passes the audition: {passed} of {AUDITIONS}")
    means, counts = zip(*map(rounds.taps_a_round, range(TABLES)), strict=True)
    print(f"Taps in a perfect round: {mean(means):.1f}, over {sum(counts):,} rounds")
