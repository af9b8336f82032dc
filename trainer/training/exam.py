"""An exam: sections of a fixed length, or of every skill once with a second look."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from trainer.game.rules import Ruleset
from trainer.questions import kinds
from trainer.questions.dealer import Dealer, Round
from trainer.questions.question import Skill
from trainer.questions.scope import Scope
from trainer.training.mastery import Evidence
from trainer.training.plan import Plan, Step
from trainer.training.policy import Dealt, Policy

_SHUFFLES = 20


class Exam(Policy):
    def __init__(self, plan: Plan, rules: Ruleset, rng: Random) -> None:
        self._plan, self._rules, self._rng = plan, rules, rng
        self._right: set[Skill] = set()

    def turns(self) -> Iterator[Dealt]:
        for index, step in enumerate(self._plan.steps):
            if step.left_empty_by(self._rules):
                continue
            dealer = Dealer(Scope(self._rules, step.topic), self._rng)
            length = len(dealer.targets) + step.second_look if step.cover else step.hands
            rounds = self._cover(step, dealer) if step.cover else self._hands(step, dealer)
            for number, dealt in enumerate(rounds, 1):
                self.position = f"hand {number}" if step.at_least else f"{number} of {length}"
                yield Dealt(index, dealt)

    def hear(self, answer: Evidence) -> None:
        if answer.correct:
            self._right.add(answer.skill)

    def _hands(self, step: Step, dealer: Dealer) -> Iterator[Round]:
        """Several kinds of question make a hand from the shoe. One kind is spread over its skills."""
        ask = set(step.topic.ask)
        by_chance = kinds.any_hand_will_do(step.topic) and (
            step.at_random or (len(ask) > 1 and ask & kinds.ON_EVERY_HAND)
        )
        queue: list[Skill] = []
        for number in range(1, step.hands + 1):
            if by_chance:
                yield dealer.at_random(number == step.hands)
                continue
            if not queue:
                twice = [skill for skill in dealer.targets if kinds.is_hard(skill)]
                queue = self._shuffled([*dealer.targets, *twice])
            yield dealer.to_order(queue.pop(), number == step.hands)

    def _cover(self, step: Step, dealer: Dealer) -> Iterator[Round]:
        skills = self._shuffled(list(dealer.targets))
        self._right.clear()
        yield from map(dealer.single, skills)
        # Misses first, then hard skills answered rightly. A fresh shuffle keeps the choice among them random.
        ranked = sorted(self._shuffled(skills), key=lambda skill: (skill in self._right, not kinds.is_hard(skill)))
        chosen = [ranked[place % len(ranked)] for place in range(step.second_look // 2)]
        yield from map(dealer.single, self._shuffled(chosen * 2))

    def _shuffled(self, skills: list[Skill]) -> list[Skill]:
        """With no skill twice running, where that can be had."""
        for _ in range(_SHUFFLES):
            order = self._rng.sample(skills, len(skills))
            if all(first != second for first, second in pairwise(order)):
                break
        return order
