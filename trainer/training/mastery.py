"""How well a skill is known: a fold over the answers given on it. Accuracy decides; speed comes second."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, Self

from trainer.questions.kinds import KINDS, is_hard
from trainer.questions.model.question import Skill
from trainer.training.paper import Answer
from trainer.training.results.harm import Harm

HARD_PROOF = 2
"""Right answers in a row, so that one lucky guess does not master a hard skill."""


class Evidence(NamedTuple):
    """As much of an answer as the coach and the figures need."""

    skill: Skill
    correct: bool
    slow: bool
    helped: bool
    ms: int
    step: int
    hand: int
    hand_size: int
    harm: Harm | None = None

    @classmethod
    def of(cls, answer: Answer, harm: Harm | None = None) -> Self:
        skill = Skill(answer.skill, answer.rule)
        place = answer.step, answer.hand, answer.hand_size
        return cls(skill, answer.correct, answer.slow, answer.helped, answer.ms, *place, harm)

    @property
    def away(self) -> bool:
        """Whether it took so long that the trainee had walked away, so that it says nothing of pace."""
        return self.ms > 30_000 and self.ms > 5_000 * KINDS[self.skill.kind].seconds

    @property
    def counts(self) -> bool:
        return not (self.helped and self.correct)

    @property
    def timed(self) -> bool:
        return self.correct and not self.helped and not self.away


class Status(StrEnum):
    UNSEEN = "unseen"
    WEAK = "weak"
    LEARNING = "learning"
    SLOW = "slow"
    FLUENT = "fluent"


@lru_cache(maxsize=4096)
def _proof(skill: Skill) -> int:
    return HARD_PROOF if is_hard(skill) else 1


class Standing(NamedTuple):
    asked: int = 0
    correct: int = 0
    owed: int = 0
    """Right answers still needed, in a row, before the skill is mastered."""
    misses: int = 0
    """Wrong answers since it was last mastered."""
    slow: bool = True

    def after(self, answer: Evidence) -> "Standing":
        if not answer.counts:
            return self
        if not answer.correct:
            return Standing(self.asked + 1, self.correct, _proof(answer.skill) + 1, self.misses + 1, self.slow)
        owed = max(0, self.still_owed(answer.skill) - 1)
        slow = answer.slow if answer.timed else self.slow
        return Standing(self.asked + 1, self.correct + 1, owed, self.misses if owed else 0, slow)

    def until_a_later_day(self) -> "Standing":
        """Count a skill as unmastered in reports if it was missed on its last day, however well that day ended."""
        return self._replace(owed=max(self.owed, 1))

    def still_owed(self, skill: Skill) -> int:
        return self.owed if self.asked else _proof(skill)

    @property
    def mastered(self) -> bool:
        return self.asked > 0 and self.owed == 0

    @property
    def status(self) -> Status:
        if self.mastered:
            return Status.SLOW if self.slow else Status.FLUENT
        return Status.WEAK if self.misses else Status.LEARNING if self.asked else Status.UNSEEN


UNSEEN = Standing()
Standings = dict[Skill, Standing]


def learn(standings: Standings, answer: Evidence) -> None:
    standings[answer.skill] = standings.get(answer.skill, UNSEEN).after(answer)
