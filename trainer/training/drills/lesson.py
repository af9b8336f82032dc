"""A lesson: each step teaches, then drills for a number of hands or until it is mastered."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from itertools import groupby
from typing import Self

from trainer.base.language import translated
from trainer.game.rules import Ruleset
from trainer.questions import kinds
from trainer.questions.dealing.dealer import Dealer, Equipment
from trainer.questions.model.blocks import Block, Text
from trainer.questions.model.question import Skill
from trainer.questions.model.scope import scope_of
from trainer.questions.teaching.shows import shown
from trainer.training.drills.coach import Coach
from trainer.training.drills.doubt import Doubt
from trainer.training.drills.policy import Context, Dealt, Policy, Position, Teaching
from trainer.training.mastery import Evidence
from trainer.training.plan import Plan, Step, reaches
from trainer.training.results.harm import Harm, over_the_caps
from trainer.training.results.marking import Part

RECENT = 20
"""In a step that goes on until it is mastered, the pass mark applies to this many latest answers."""


@dataclass
class Try:
    """One try at one step, which may span several drills."""

    length: int
    """In hands; 0 for a step that goes on until it is mastered, or for a whole shoe."""
    hands: int = 0
    asked: int = 0
    correct: int = 0
    over: bool = False
    skipped: bool = False
    met: list[Skill] = field(default_factory=list)
    """The skills answered rightly in this try's earlier drills."""
    doubt: Doubt = field(default_factory=Doubt)
    """Carried over from earlier drills too, and then handed to the coach."""
    recent: list[bool] = field(default_factory=list)
    in_play: list[Evidence] = field(default_factory=list)
    """The answers so far on the hand being dealt."""
    harms: list[Harm] = field(default_factory=list)
    """Kept only in a step that caps them."""

    def hear(self, answer: Evidence, step: Step) -> None:
        """Count a miss at once, and a hand and its right answers once all of it is answered without help."""
        if answer.counts:
            self.recent = [*self.recent, answer.correct][-RECENT:]
        if answer.harm and step.has_caps:
            self.harms.append(answer.harm)
        self.in_play = [*(each for each in self.in_play if each.hand == answer.hand), answer]
        if step.by_rounds:
            self._count_round()
        else:
            self._count_answer(step)
        if len(self.in_play) == answer.hand_size:
            self.in_play.clear()

    def _count_answer(self, step: Step) -> None:
        answer = self.in_play[-1]
        # A shoe has no hand to spare, so there, an answer with help is one not known.
        if not answer.correct or (answer.helped and step.whole_shoe):
            self.asked += 1
        if len(self.in_play) == answer.hand_size and (step.whole_shoe or all(each.counts for each in self.in_play)):
            right = sum(each.correct and each.counts for each in self.in_play)
            self.hands, self.asked, self.correct = self.hands + 1, self.asked + right, self.correct + right

    def _count_round(self) -> None:
        """Count a round as spoilt at its first miss or look at the chart, or as clean at its end."""
        *earlier, latest = [each.correct and not each.helped for each in self.in_play]
        is_over = len(self.in_play) == self.in_play[-1].hand_size
        self.hands += is_over
        if all(earlier) and (is_over or not latest):
            self.asked, self.correct = self.asked + 1, self.correct + latest

    @property
    def has_run_its_length(self) -> bool:
        return 0 < self.length <= self.hands

    def passed(self, step: Step, mark: Fraction) -> bool:
        scored = step.until_mastered or reaches(self.correct, self.asked, mark)
        return self.over and scored and not self.is_past_a_cap(step)

    def is_past_a_cap(self, step: Step) -> bool:
        return any(over_the_caps(step, self.harms))


class Stage(StrEnum):
    NEW = "new"
    TAUGHT = "taught"
    DEALING = "dealing"


@dataclass
class Lesson(Policy):
    tries: list[Try]
    hands_left: int | None = None
    """Set only if the whole drill was given a length."""
    step: int = 0
    stage: Stage = Stage.NEW
    dealt: int = 0
    equipment: Equipment = field(default_factory=Equipment)
    coach: Coach | None = None

    @classmethod
    def start(cls, plan: Plan, rules: Ruleset, hands: int = 0, past: Sequence[Sequence[Evidence]] = ()) -> Self:
        """`hands` sets the length of the whole drill. `past` holds the earlier drills of a lesson to continue."""
        lesson = cls([Try(step.hands) for step in plan.steps], hands or None)
        for answers in past:
            lesson._replay(answers, plan)
        for index, step in enumerate(plan.steps):
            current = lesson.tries[index]
            current.in_play.clear()
            if step.left_empty_by(rules):
                current.over = current.skipped = True
            elif (current.over or step.whole_shoe) and not current.passed(step, plan.mark_for(step)):
                lesson.tries[index] = Try(step.hands)
        return lesson

    def carried_on(self, hands: int) -> Self:
        """Make the policy of a new drill that goes on where this one stopped."""
        return replace(self, hands_left=hands or None, stage=Stage.NEW if self.stage is Stage.TAUGHT else self.stage)

    def next_turn(self, context: Context) -> Teaching | Dealt | None:
        while self.step < len(self.tries):
            step, current = context.plan.steps[self.step], self.tries[self.step]
            if self.stage is Stage.NEW:
                to_drill = self._drills_from_here(context.plan)
                if current.over or (to_drill and to_drill[0].over):  # teaching goes with the drill that follows it
                    self._next_step()
                    continue
                if self.hands_left == 0 and to_drill:
                    return None
                self.stage = Stage.TAUGHT
                if (taught := teaching_of(self.step, context.plan, context.rules)).blocks:
                    return taught
            if step.topic.ask and self.stage is Stage.TAUGHT:
                self._start_dealing(context)
            if step.topic.ask and not current.over:
                return None if self.hands_left == 0 else self._deal(context)
            self._next_step()
        return None

    def hear(self, answer: Evidence, context: Context) -> None:
        current = self.tries[self.step]
        current.hear(answer, context.plan.steps[self.step])
        if self.coach:
            self.coach.hear(answer, context)
        if not current.in_play:  # now, so that stopping at the last feedback still finishes the step
            current.over = self._step_is_over(context)

    def is_coached(self, plan: Plan) -> bool:
        return not all(map(_dealt_by_chance, plan.steps[self.step :]))

    def parts(self, plan: Plan) -> list[Part]:
        parts = []
        for step, each in zip(plan.steps, self.tries, strict=True):
            if step.topic.ask:
                mark = plan.mark_for(step)
                passed = each.passed(step, mark)
                part = Part(step.title, mark, each.asked, each.correct, passed, each.skipped)
                part = part._replace(faults=tuple(over_the_caps(step, each.harms)), finished=each.over)
                parts.append(part._replace(by_mastery=step.until_mastered, by_rounds=step.by_rounds))
        return parts

    def _replay(self, answers: Sequence[Evidence], plan: Plan) -> None:
        for index, given in groupby(answers, lambda answer: answer.step):
            step = plan.steps[index]
            if self.tries[index].over or (step.whole_shoe and answers[0].hand == 1):
                self.tries[index] = Try(step.hands)
            current = self.tries[index]
            for answer in given:
                current.hear(answer, step)
                current.doubt.hear(answer)
                if answer.correct and answer.counts and answer.skill not in current.met:
                    current.met.append(answer.skill)
            current.over = index != answers[-1].step or current.has_run_its_length or current.is_past_a_cap(step)
            for earlier, tried in zip(plan.steps[:index], self.tries, strict=False):
                if earlier.until_mastered and tried.asked:  # nobody gets past such a step without mastering it
                    tried.over = True

    def _drills_from_here(self, plan: Plan) -> list[Try]:
        onward = zip(plan.steps[self.step :], self.tries[self.step :], strict=True)
        return [each for step, each in onward if step.topic.ask and not each.skipped]

    def _next_step(self) -> None:
        self.step, self.stage, self.dealt = self.step + 1, Stage.NEW, 0
        self.equipment, self.coach = Equipment(), None

    def _start_dealing(self, context: Context) -> None:
        step, current = context.plan.steps[self.step], self.tries[self.step]
        if not _dealt_by_chance(step):
            skills = list(kinds.targets_by_skill(context.rules, step.topic))
            self.coach, current.doubt = Coach.for_lesson(skills, context, current.met, current.doubt), Doubt()
        last_step = all(each.over for each in self._drills_from_here(context.plan)[1:])
        if current.length and last_step and self.hands_left:
            current.length = max(current.length, current.hands + self.hands_left)
        self.stage = Stage.DEALING
        current.over = self._step_is_over(context)

    def _step_is_over(self, context: Context) -> bool:
        step, current = context.plan.steps[self.step], self.tries[self.step]
        if self.coach and step.until_mastered:
            mark = context.plan.mark_for(step)
            return not self.coach.waiting and reaches(sum(current.recent), len(current.recent), mark)
        if current.is_past_a_cap(step):  # it cannot be passed now, so the rest would be wasted
            return True
        return self.equipment.shoe_finished if step.whole_shoe else current.has_run_its_length

    def _deal(self, context: Context) -> Dealt:
        step, current = context.plan.steps[self.step], self.tries[self.step]
        self.dealt += 1
        if self.hands_left:
            self.hands_left -= 1
        if self.coach and step.until_mastered:
            position = Position(self.dealt, to_go=max(1, self.coach.answers_needed(context.standings)))
        else:
            position = Position(current.hands + 1, current.length) if current.length else Position(self.dealt)
        last = current.hands + 1 == current.length or self.hands_left == 0
        dealer = Dealer(context.rules, step.topic, context.rng, self.equipment)
        skill = self.coach and self.coach.next_skill(context, current.length if step.topic.skills else 0)
        dealt = dealer.to_order(skill, last) if skill else dealer.at_random(last)
        return Dealt(self.step, dealt, position)


def _dealt_by_chance(step: Step) -> bool:
    as_patrons_come = step.topic.seats > 0 and not step.topic.skills
    return not step.until_mastered and (step.at_random or step.whole_shoe or as_patrons_come)


def teaching_of(index: int, plan: Plan, rules: Ruleset) -> Teaching:
    step = plan.steps[index]
    blocks: list[Block] = [Text(translated(words)) for words in step.teach.splitlines() if words.strip()]
    blocks += [block for show in step.show for block in shown(show, scope_of(rules, step.topic))]
    blocks += [replace(picture, words=translated(picture.words)) for picture in step.pictures]
    return Teaching(index, translated(step.title), blocks)
