"""Chooses the skill to deal next."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from random import Random
from typing import NamedTuple, Self

from trainer.questions.kinds import KINDS, is_hard
from trainer.questions.kinds.draws import DRAW, STAND
from trainer.questions.model.question import Skill
from trainer.training.drills.doubt import Doubt
from trainer.training.drills.policy import Context
from trainer.training.mastery import UNSEEN, Evidence, Standing, Standings, Status

_GAPS = ((4, 6), (8, 12), (15, 22))
"""Hands until a miss comes back: at first, then after each right answer. Random, so it cannot be counted."""

_MOST_COMEBACKS_IN_A_ROW = 2  # or a few stubborn misses would keep the rest from ever being seen
_RESTING = 3
_CONTRAST_BY = _RESTING + 1  # the last turn on which `recent` holds all that came before


class Tier(IntEnum):
    WEAK = 0
    HARD_UNSEEN = 1
    UNPROVEN = 2
    KNOWN = 3
    SLOW = 4


class Waiting(NamedTuple):
    skill: Skill
    tier: Tier
    misses: int = 0
    lot: float = 0.0
    """Drawn at random, to settle the order among equals."""
    soonest: int = 0
    comeback: int = 0
    """The turn on which a miss from this drill is due, or 0."""
    gap: int = 0


@dataclass
class Coach:
    """Every skill waits its turn until it has been answered rightly in this run and is mastered."""

    skills: list[Skill]
    waiting: list[Waiting]
    turn: int = 0
    comebacks: int = 0
    recent: list[Skill] = field(default_factory=list)
    hurried: list[Skill] = field(default_factory=list)
    doubt: Doubt | None = None
    """Set only in a lesson, whose coach also sees to it that both a draw and a stand come early."""

    @classmethod
    def start(
        cls, skills: Sequence[Skill], context: Context, met: Collection[Skill] = (), spare: Sequence[Skill] = ()
    ) -> Self:
        """Queue the skills still to learn. `spare` skills only fill the gaps between comebacks."""
        todo = [skill for skill in skills if skill not in met or not context.standings.get(skill, UNSEEN).mastered]
        # Each family's hardest member leads it, so that even a short step reaches every line of a pay table.
        hardest_last = sorted(context.rng.sample(todo, len(todo)), key=is_hard)
        leads = {KINDS[each.kind].family(each.id): each for each in hardest_last}
        return cls(list(dict.fromkeys([*skills, *spare])), [_first_turn(skill, leads, context) for skill in todo])

    @classmethod
    def for_lesson(cls, skills: Sequence[Skill], context: Context, met: Collection[Skill], doubt: Doubt) -> Self:
        coach = cls.start(skills, context, met)
        coach.doubt = doubt
        coach._requeue_unproven(context)
        return coach

    def answers_needed(self, standings: Standings) -> int:
        known = ((each.skill, standings.get(each.skill, UNSEEN)) for each in self.waiting)
        return sum(max(1, standing.still_owed(skill), self._doubted(skill, standing)) for skill, standing in known)

    def next_skill(self, context: Context, length: int = 0) -> Skill:
        """Choose a skill. If a step lists its skills, and its `length` is just one for each, none comes twice."""
        self.turn += 1
        ready, unasked = (
            [each for each in self.waiting if each.soonest <= self.turn],
            [each for each in self.waiting if not each.soonest],
        )
        if unasked and len(self.skills) == length:
            ready = unasked
        fresh = [each for each in ready if not each.comeback]
        missed = min((each for each in ready if each.comeback), key=lambda each: each.comeback, default=None)
        due = missed and missed.comeback <= self.turn and self.comebacks < _MOST_COMEBACKS_IN_A_ROW
        if missed and (due or not fresh):
            skill, self.comebacks = missed.skill, self.comebacks + 1
        elif fresh:
            skill, self.comebacks = min(fresh, key=lambda each: (each.tier, -each.misses, each.lot)).skill, 0
        else:
            skill, self.comebacks = self._filler(context), 0
        if self.doubt and self.turn == _CONTRAST_BY:
            skill = self._with_contrast(skill)
        self.recent = [*self.recent, skill][-_RESTING:]
        return skill

    def hear(self, answer: Evidence, context: Context) -> None:
        skill, rng = answer.skill, context.rng
        if skill not in self.skills:
            return
        standing = context.standings.get(skill, UNSEEN)
        before = next((each for each in self.waiting if each.skill == skill), None)
        if before:
            self.waiting.remove(before)
        if self.doubt:
            self.doubt.hear(answer)
        if not answer.correct:
            self._bring_back(skill, 0, rng)
            self._requeue_unproven(context)
        elif not answer.counts:
            self._queue(skill, Tier.UNPROVEN, rng)
        elif not standing.mastered and standing.misses:
            self._bring_back(skill, min(before.gap + 1 if before else 1, len(_GAPS) - 1), rng)
        elif not standing.mastered or self._doubted(skill, standing):
            self._queue(skill, Tier.UNPROVEN, rng)
        elif standing.slow and before and skill not in self.hurried:
            self.hurried.append(skill)  # one more try for speed, which never holds a trainee for good
            self._queue(skill, Tier.SLOW, rng)

    def _doubted(self, skill: Skill, standing: Standing) -> int:
        return self.doubt.still_owed(skill, standing) if self.doubt else 0

    def _requeue_unproven(self, context: Context) -> None:
        waiting = {each.skill for each in self.waiting}
        for skill in self.skills:
            if skill not in waiting and self._doubted(skill, context.standings.get(skill, UNSEEN)):
                self._queue(skill, Tier.UNPROVEN, context.rng)

    def _with_contrast(self, chosen: Skill) -> Skill:
        """Swap in a stand after nothing but draws, or a draw after nothing but stands."""
        if {skill.rule for skill in (*self.recent, chosen)} not in ({DRAW}, {STAND}):
            return chosen
        in_turn = [each.skill for each in sorted(self.waiting, key=lambda each: (each.tier, each.lot))] + self.skills
        return next((skill for skill in in_turn if skill.rule in {DRAW, STAND} - {chosen.rule}), chosen)

    def _queue(self, skill: Skill, tier: Tier, rng: Random) -> None:
        self.waiting.append(Waiting(skill, tier, lot=rng.random(), soonest=self.turn + rng.randint(3, 5)))

    def _bring_back(self, skill: Skill, gap: int, rng: Random) -> None:
        """Schedule a miss to return. If nothing else waits it may come early, so a late slip does not drag on."""
        soonest = self.turn + gap + rng.randint(3, 4)
        comeback = self.turn + rng.randint(*_GAPS[gap])
        self.waiting.append(Waiting(skill, Tier.WEAK, soonest=soonest, comeback=comeback, gap=gap))

    def _filler(self, context: Context) -> Skill:
        """Pick a skill to fill a gap. Draws and stands come equally often, however lopsided the row."""
        waiting = {each.skill for each in self.waiting}
        rested = [skill for skill in self.skills if skill not in self.recent]
        pool = (
            [skill for skill in rested if skill not in waiting]
            or rested
            or [skill for skill in self.skills if skill != self.recent[-1]]
            or self.skills
        )
        rule = context.rng.choice(sorted({skill.rule for skill in pool}))
        alike = [skill for skill in pool if skill.rule == rule]
        return context.rng.choices(alike, [_filler_weight(skill, context.standings) for skill in alike])[0]


def _first_turn(skill: Skill, leads: dict[str, Skill], context: Context) -> Waiting:
    standing, family = context.standings.get(skill, UNSEEN), KINDS[skill.kind].family(skill.id)
    if standing.status is Status.WEAK:
        tier = Tier.WEAK
    elif standing.status is Status.UNSEEN and (leads[family] == skill if family else is_hard(skill)):
        tier = Tier.HARD_UNSEEN
    else:
        tier = Tier.KNOWN if standing.status is Status.FLUENT else Tier.UNPROVEN
    return Waiting(skill, tier, standing.misses, context.rng.random())


def _filler_weight(skill: Skill, standings: Standings) -> int:
    weight = 2 if is_hard(skill) else 1
    return weight + 3 if standings.get(skill, UNSEEN).slow else weight
