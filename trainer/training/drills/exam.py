"""An exam: sections of a fixed length, or of every skill with another look at the misses."""

from dataclasses import dataclass, field
from itertools import pairwise
from random import Random

from trainer.questions import kinds
from trainer.questions.dealing.dealer import Dealer, Equipment, Round
from trainer.questions.model.question import Skill
from trainer.training.drills.policy import Context, Dealt, Policy, Position
from trainer.training.mastery import Evidence
from trainer.training.plan import Step
from trainer.training.results.cover import MOST_ASKED_AGAIN, RECHECKS

_SHUFFLES = 20


@dataclass
class Section:
    dealt: int = 0
    equipment: Equipment = field(default_factory=Equipment)
    order: list[Skill] = field(default_factory=list)
    """With `cover`, the skills as they are asked. Otherwise those still to come, the next one last."""
    first_look: int = 0
    missed: list[Skill] = field(default_factory=list)

    def next_round(self, step: Step, dealer: Dealer, rng: Random) -> Round | None:
        dealt = self._cover(step, dealer, rng) if step.cover else self._hand(step, dealer, rng)
        self.dealt += 1
        return dealt

    def _hand(self, step: Step, dealer: Dealer, rng: Random) -> Round | None:
        """Deal a hand: from the shoe for several kinds of question, or spread over the skills of a single kind."""
        if self.dealt == step.hands:
            return None
        ask, last = set(step.topic.ask), self.dealt + 1 == step.hands
        if kinds.any_hand_will_do(step.topic) and (step.at_random or (len(ask) > 1 and ask & kinds.ON_EVERY_HAND)):
            return dealer.at_random(last)
        if not self.order:
            twice = [skill for skill in dealer.targets if kinds.is_hard(skill)]
            self.order = _shuffled([*dealer.targets, *twice], rng)
        return dealer.to_order(self.order.pop(), last)

    def _cover(self, step: Step, dealer: Dealer, rng: Random) -> Round | None:
        if self.dealt == 0:
            self.order = _shuffled(step.first_look(dealer.rules), rng)
            self.first_look = len(self.order)
        if self.dealt == self.first_look and step.ask_again:
            self.order += self.missed * step.ask_again if len(self.missed) <= MOST_ASKED_AGAIN else []
        elif self.dealt == self.first_look:
            self.order += self._recheck(step, rng) if step.recheck else self._second_look(step, rng)
        return dealer.single(self.order[self.dealt]) if self.dealt < len(self.order) else None

    def _second_look(self, step: Step, rng: Random) -> list[Skill]:
        """Choose skills to ask again: misses first, then hard ones. A fresh shuffle keeps the choice random."""
        shuffled = _shuffled(self.order, rng)
        ranked = sorted(shuffled, key=lambda skill: (skill not in self.missed, not kinds.is_hard(skill)))
        chosen = [ranked[place % len(ranked)] for place in range(step.second_look // 2)]
        return _shuffled(chosen * 2, rng)

    def _recheck(self, step: Step, rng: Random) -> list[Skill]:
        """Choose the misses to ask again, mixed with any other skills so that coming again is no sign of a miss."""
        others = sorted(set(self.order) - set(self.missed))
        wanted = min(len(others), max(0, step.recheck // RECHECKS - len(self.missed)))
        chosen = self.missed + rng.sample(others, wanted)
        asked = [self.order[-1]]
        while len(asked) <= step.recheck:
            turn = rng.sample(chosen, len(chosen))
            asked += turn[::-1] if turn[0] == asked[-1] else turn
        return asked[1 : step.recheck + 1]


@dataclass
class Exam(Policy):
    step: int = 0
    section: Section = field(default_factory=Section)

    def next_turn(self, context: Context) -> Dealt | None:
        while self.step < len(context.plan.steps):
            step = context.plan.steps[self.step]
            if not step.left_empty_by(context.rules):
                dealer = Dealer(context.rules, step.topic, context.rng, self.section.equipment)
                if dealt := self.section.next_round(step, dealer, context.rng):
                    length = (
                        0
                        if step.at_least
                        else max(step.length_under(context.rules), len(self.section.order) if step.cover else 0)
                    )
                    return Dealt(self.step, dealt, Position(self.section.dealt, length))
            self.step, self.section = self.step + 1, Section()
        return None

    def hear(self, answer: Evidence, context: Context) -> None:
        if not answer.correct and answer.skill not in self.section.missed:
            self.section.missed.append(answer.skill)


def _shuffled(skills: list[Skill], rng: Random) -> list[Skill]:
    """Shuffle, with no skill twice running where that can be had."""
    for _ in range(_SHUFFLES):
        order = rng.sample(skills, len(skills))
        if all(first != second for first, second in pairwise(order)):
            break
    return order
