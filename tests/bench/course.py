"""Simulated novices through the shipped course, and simulated experts in `placement`."""

from random import Random
from statistics import mean

from tests.bench.learners import CELLS
from tests.support import novice, placement, sitting

NOVICES, EXPERTS = 10, 300


def main():
    lessons = [unit.name for unit in sitting.CATALOGUE.course.units if not unit.is_exam]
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
