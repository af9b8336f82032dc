"""With two answers to choose from, guesses come right. The more hard cells are missed, the more proof all need."""

from bisect import bisect_right
from dataclasses import dataclass, field

from trainer.questions.kinds import is_hard
from trainer.questions.kinds.draws import DRAW, STAND
from trainer.questions.model.question import Skill
from trainer.training.mastery import HARD_PROOF, Evidence, Standing

_MISSED_FOR_MORE_PROOF = (3, 6, 10)
"""At each of these numbers of missed cells, every hard cell needs one more right answer in a row."""


def is_hard_cell(skill: Skill) -> bool:
    return skill.rule in (DRAW, STAND) and is_hard(skill)


@dataclass
class Doubt:
    """The hard cells missed, and the right answers in a row, over one try at one step."""

    missed: list[str] = field(default_factory=list)
    streaks: dict[str, int] = field(default_factory=dict)

    @property
    def more_proof(self) -> int:
        return bisect_right(_MISSED_FOR_MORE_PROOF, len(self.missed))

    def hear(self, answer: Evidence) -> None:
        cell = answer.skill.id
        if answer.counts and is_hard_cell(answer.skill):
            self.streaks[cell] = self.streaks.get(cell, 0) + 1 if answer.correct else 0
            if not answer.correct and cell not in self.missed:
                self.missed.append(cell)

    def still_owed(self, skill: Skill, standing: Standing) -> int:
        """Count the right answers still needed. A cell that was never missed keeps its proof from earlier lessons."""
        if not (self.more_proof and is_hard_cell(skill)):
            return 0
        streak = standing.correct if standing.correct == standing.asked else self.streaks.get(skill.id, 0)
        return max(0, HARD_PROOF + self.more_proof - streak)
