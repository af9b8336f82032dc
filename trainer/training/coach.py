"""Chooses the skill to deal next."""

from collections import deque
from collections.abc import Collection, Sequence
from enum import IntEnum
from random import Random
from typing import NamedTuple

from trainer.questions.kinds import KINDS, is_hard
from trainer.questions.question import Skill
from trainer.training.mastery import UNSEEN, Evidence, Standings, Status

_GAPS = ((4, 6), (8, 12), (15, 22))
"""Hands until a miss comes back: at first, then after each right answer. Random, so it cannot be counted."""

_MOST_COMEBACKS_IN_A_ROW = 2  # or a few stubborn misses would keep the rest from ever being seen


class Tier(IntEnum):
    WEAK = 0
    HARD_UNSEEN = 1
    UNPROVEN = 2
    KNOWN = 3
    SLOW = 4


class _Waiting(NamedTuple):
    order: tuple[Tier, int, float]
    soonest: int = 0
    comeback: int = 0
    """The turn on which a miss from this sitting is due, or 0."""
    gap: int = 0


class Coach:
    """Every skill waits its turn until it has been answered rightly in this run and is mastered."""

    def __init__(
        self,
        skills: Sequence[Skill],
        standings: Standings,
        rng: Random,
        met: Collection[Skill] = (),
        spare: Sequence[Skill] = (),
    ) -> None:
        """`standings` is kept up to date by the caller. `spare` skills only fill the gaps between comebacks."""
        self._skills = list(dict.fromkeys([*skills, *spare]))
        self._known = set(self._skills)
        self._standings = standings
        self._rng = rng
        self._turn = self._comebacks = 0
        self._recent: deque[Skill] = deque(maxlen=3)
        self._hurried: set[Skill] = set()
        todo = [skill for skill in skills if skill not in met or not standings.get(skill, UNSEEN).mastered]
        # Each family's hardest member leads it, so that even a short step reaches every line of a pay table.
        leads = {KINDS[each.kind].family(each.id): each for each in sorted(rng.sample(todo, len(todo)), key=is_hard)}
        self._waiting = {skill: self._first_turn(skill, leads) for skill in todo}

    @property
    def waiting(self) -> int:
        """How many right answers are still needed."""
        return sum(max(1, self._standings.get(skill, UNSEEN).still_owed(skill)) for skill in self._waiting)

    def next(self) -> Skill:
        self._turn += 1
        ready = {skill: wait for skill, wait in self._waiting.items() if wait.soonest <= self._turn}
        fresh = [skill for skill in ready if not ready[skill].comeback]
        missed = min((skill for skill in ready if ready[skill].comeback), key=lambda s: ready[s].comeback, default=None)
        due = missed and ready[missed].comeback <= self._turn and self._comebacks < _MOST_COMEBACKS_IN_A_ROW
        if missed and (due or not fresh):
            skill, self._comebacks = missed, self._comebacks + 1
        else:
            skill, self._comebacks = min(fresh, key=lambda s: ready[s].order) if fresh else self._filler(), 0
        self._recent.append(skill)
        return skill

    def hear(self, answer: Evidence) -> None:
        skill = answer.skill
        if skill not in self._known:
            return
        standing, before = self._standings.get(skill, UNSEEN), self._waiting.pop(skill, None)
        if not answer.correct:
            self._bring_back(skill, 0)
        elif not answer.counts:
            self._queue(skill, Tier.UNPROVEN)
        elif not standing.mastered and standing.misses:
            self._bring_back(skill, min(before.gap + 1 if before else 1, len(_GAPS) - 1))
        elif not standing.mastered:
            self._queue(skill, Tier.UNPROVEN)
        elif standing.slow and before and skill not in self._hurried:
            self._hurried.add(skill)  # one more try for speed, which never holds a trainee for good
            self._queue(skill, Tier.SLOW)

    def _first_turn(self, skill: Skill, leads: dict[str, Skill]) -> _Waiting:
        standing, family = self._standings.get(skill, UNSEEN), KINDS[skill.kind].family(skill.id)
        if standing.status is Status.WEAK:
            tier = Tier.WEAK
        elif standing.status is Status.UNSEEN and (leads[family] == skill if family else is_hard(skill)):
            tier = Tier.HARD_UNSEEN
        else:
            tier = Tier.KNOWN if standing.status is Status.FLUENT else Tier.UNPROVEN
        return _Waiting((tier, -standing.misses, self._rng.random()))

    def _queue(self, skill: Skill, tier: Tier) -> None:
        self._waiting[skill] = _Waiting((tier, 0, self._rng.random()), self._turn + self._rng.randint(3, 5))

    def _bring_back(self, skill: Skill, gap: int) -> None:
        """When nothing else waits it may come early, so that one late slip does not drag out a lesson."""
        soonest = self._turn + gap + self._rng.randint(3, 4)
        comeback = self._turn + self._rng.randint(*_GAPS[gap])
        self._waiting[skill] = _Waiting((Tier.WEAK, 0, 0.0), soonest, comeback, gap)

    def _filler(self) -> Skill:
        """Draws and stands come equally often, however lopsided the row."""
        rested = [skill for skill in self._skills if skill not in self._recent]
        pool = (
            [skill for skill in rested if skill not in self._waiting]
            or rested
            or [skill for skill in self._skills if skill != self._recent[-1]]
            or self._skills
        )
        rule = self._rng.choice(sorted({skill.rule for skill in pool}))
        alike = [skill for skill in pool if skill.rule == rule]
        weights = [1 + is_hard(skill) + 3 * self._standings.get(skill, UNSEEN).slow for skill in alike]
        return self._rng.choices(alike, weights)[0]
