"""Simulated trainees. They know the chart from the rule book, and depart from it in set ways."""

from collections import Counter

from tests.support import oracle

THIRDS = [*map(str, range(10)), "stood"]
CELLS = [f"banker-draws/{total}/{third}" for total in range(8) for third in THIRDS]
HARD_CELLS = [cell for cell in CELLS if cell.split("/")[1] in "3456"]
DECISIONS = CELLS + [f"player-draws/{total}" for total in range(8)]
DECISIONS += [f"{side}-draws/{case}" for side in ("player", "banker") for case in ("natural", "facing-natural")]


class Learner:
    """`wrong` cells are answered wrongly and `guessed` ones by a coin, until missed `tellings` times."""

    def __init__(self, rng, wrong=(), guessed=(), tellings=None, slips=0.0, forgets=0.0, ms=1500):
        self.rng, self.wrong, self.guessed = rng, set(wrong), set(guessed)
        self.tellings, self.slips, self.forgets, self.ms = tellings, slips, forgets, ms
        self.told = Counter()

    def is_right(self, cell):
        if self.told[cell] and cell not in self.wrong and self.rng.random() < self.forgets:
            self.wrong.add(cell)
            self.told[cell] = 0
        if cell not in self.wrong and cell not in self.guessed:
            return self.rng.random() >= self.slips
        right = cell in self.guessed and self.rng.random() < 0.5
        self.told[cell] += not right
        if self.told[cell] == self.tellings:
            self.wrong.discard(cell)
            self.guessed.discard(cell)
        return right

    def answer(self, drill, question):
        drill.clock.passed += self.ms
        drill.answer((oracle.answer if self.is_right(oracle.cell_of(question)) else oracle.wrong)(question))


class Candidate(Learner):
    """In an exam nobody is told, and a slip turns any answer round, a wrong one too."""

    def __init__(self, rng, reverses=False, **ways):
        super().__init__(rng, **ways)
        self.reverses, self.first = reverses, {}

    def is_right(self, cell):
        right = cell not in self.wrong
        if cell in self.guessed:
            again, right = cell in self.first, self.rng.random() < 0.5
            first = self.first.setdefault(cell, right)
            right = not first if again and self.reverses else right
        return right != (self.rng.random() < self.slips)
