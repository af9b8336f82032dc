"""A lesson: each step teaches, then drills for a number of hands or until it is mastered."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby
from random import Random

from trainer.game.rules import Ruleset
from trainer.questions.blocks import Block, Text
from trainer.questions.dealer import Dealer, Round
from trainer.questions.question import Skill
from trainer.questions.scope import Scope
from trainer.questions.teaching import shown
from trainer.training.coach import Coach
from trainer.training.marking import Part
from trainer.training.mastery import Evidence, Standings, learn
from trainer.training.plan import Plan, Step, reaches
from trainer.training.policy import Dealt, Policy, Teaching

RECENT = 20
"""In a step that goes on until it is mastered, the pass mark applies to this many latest answers."""


@dataclass
class _Try:
    """One try at one step, which may span several drills."""

    step: Step
    mark: Fraction
    hands: int = 0
    asked: int = 0
    correct: int = 0
    over: bool = False
    skipped: bool = False
    met: set[Skill] = field(default_factory=set)
    recent: deque[bool] = field(default_factory=lambda: deque(maxlen=RECENT))
    in_play: list[Evidence] = field(default_factory=list)
    """The answers so far on the hand being dealt."""

    def hear(self, answer: Evidence) -> None:
        """A miss counts at once. A hand, and its right answers, count once all of it is answered without help."""
        if answer.counts:
            self.recent.append(answer.correct)
            self.met.update([answer.skill] * answer.correct)
        # A shoe has no hand to spare, so there, an answer with help is one not known.
        self.asked += not answer.correct or (answer.helped and self.step.whole_shoe)
        self.in_play.append(answer)
        if len(self.in_play) == answer.hand_size:
            if self.step.whole_shoe or all(each.counts for each in self.in_play):
                right = sum(each.correct and each.counts for each in self.in_play)
                self.hands, self.asked, self.correct = self.hands + 1, self.asked + right, self.correct + right
            self.in_play.clear()

    @property
    def until_mastered(self) -> bool:
        return not (self.step.hands or self.step.whole_shoe)

    @property
    def passed(self) -> bool:
        return self.over and (self.until_mastered or reaches(self.correct, self.asked, self.mark))


class Lesson(Policy):
    def __init__(
        self,
        plan: Plan,
        rules: Ruleset,
        standings: Standings,
        rng: Random,
        hands: int = 0,
        past: Sequence[Sequence[Evidence]] = (),
    ) -> None:
        """`hands` sets the length of the whole drill. `past` holds the earlier drills of a lesson to continue."""
        self._plan, self._rules, self._standings, self._rng = plan, rules, standings, rng
        self._budget = hands or None
        self._coach: Coach | None = None
        self._finished: Callable[[], bool] = lambda: False
        self._tries = [self._new_try(step) for step in plan.steps]
        for answers in past:
            self._replay(answers)
        for index, step in enumerate(plan.steps):
            if step.left_empty_by(rules):
                self._tries[index].over = self._tries[index].skipped = True
            elif (self._tries[index].over or step.whole_shoe) and not self._tries[index].passed:
                self._tries[index] = self._new_try(step)

    def turns(self) -> Iterator[Teaching | Dealt]:
        for index, current in enumerate(self._tries):
            step = current.step
            drills = [each for each in self._tries[index:] if each.step.topic.ask and not each.skipped]
            if current.over or (drills and drills[0].over):  # teaching goes with the drill that follows it
                continue
            if self._budget == 0 and drills:
                return
            if blocks := self._teaching(step):
                yield Teaching(step.title, blocks)
            if step.topic.ask:
                last = all(each.over for each in drills[1:])
                yield from (Dealt(index, dealt) for dealt in self._rounds(current, last))
                if not current.over:
                    return

    def hear(self, answer: Evidence) -> None:
        learn(self._standings, answer)
        self._tries[answer.step].hear(answer)
        if self._coach:
            self._coach.hear(answer)
        if not self._tries[answer.step].in_play:  # now, so that stopping at the last feedback still finishes the step
            self._tries[answer.step].over = self._finished()

    def parts(self) -> list[Part]:
        return [
            Part(each.step.title, each.mark, each.asked, each.correct, each.passed, each.skipped, finished=each.over)
            for each in self._tries
            if each.step.topic.ask
        ]

    def _new_try(self, step: Step) -> _Try:
        return _Try(step, self._plan.mark_for(step))

    def _replay(self, answers: Sequence[Evidence]) -> None:
        for index, group in groupby(answers, lambda answer: answer.step):
            step, given = self._plan.steps[index], list(group)
            if self._tries[index].over or step.whole_shoe:
                self._tries[index] = self._new_try(step)
            current = self._tries[index]
            for answer in given:
                current.hear(answer)
            current.in_play.clear()
            current.over = index != answers[-1].step or 0 < step.hands <= current.hands
            for earlier in self._tries[:index]:  # nobody gets past such a step without mastering it
                earlier.over |= earlier.until_mastered and earlier.asked > 0

    def _teaching(self, step: Step) -> list[Block]:
        paragraphs: list[Block] = [Text(words) for words in step.teach.splitlines() if words.strip()]
        return paragraphs + [block for show in step.show for block in shown(show, self._rules)]

    def _rounds(self, current: _Try, last_step: bool) -> Iterator[Round]:
        step = current.step
        dealer = Dealer(Scope(self._rules, step.topic), self._rng)
        by_chance = not current.until_mastered and (step.at_random or step.whole_shoe or step.topic.seats > 0)
        coach = None if by_chance else Coach(list(dealer.targets), self._standings, self._rng, current.met)
        self._coach = coach
        length = step.hands
        if length and last_step and self._budget:
            length = max(length, current.hands + self._budget)

        def finished() -> bool:
            if coach and current.until_mastered:
                return not coach.waiting and reaches(sum(current.recent), len(current.recent), current.mark)
            return dealer.shoe_finished if step.whole_shoe else current.hands >= length

        self._finished, current.over = finished, finished()
        dealt = 0
        while not current.over and self._budget != 0:
            dealt += 1
            self._budget = self._budget and self._budget - 1
            self.position = f"{current.hands + 1} of {length}" if length else f"hand {dealt}"
            if coach and current.until_mastered:
                self.position = f"{max(1, coach.waiting)} to go"
            last = current.hands + 1 == length or self._budget == 0
            yield dealer.to_order(coach.next(), last) if coach else dealer.at_random(last)
