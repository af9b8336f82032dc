"""The drills that have no pass mark: free practice, review, and trying misses again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from trainer.base.language import N_
from trainer.game.rules import Ruleset
from trainer.questions import kinds
from trainer.questions.dealing.dealer import Dealer, Equipment, Round
from trainer.questions.model.question import MOST_SEATS, Question, Quiz, Skill
from trainer.questions.model.scope import Topic
from trainer.training.drills.coach import Coach
from trainer.training.drills.policy import Context, Dealt, Policy, Position
from trainer.training.mastery import Evidence, Standings, Status
from trainer.training.plan import Plan, Step

FREE_PRACTICE = Plan(N_("Free practice"), (Step("", Topic(kinds.GROUPS["hand"]), at_random=True),))
REVIEW = Plan(N_("Review"), (Step(""),))
RETRY = Plan(N_("Your misses again"), (Step(""),))
REVIEW_HANDS = 100
"""The length of a review, unless everything is cleared sooner."""


@dataclass
class FreePractice(Policy):
    hands: int = 0
    """With 0 it goes on until it is stopped."""
    dealt: int = 0
    equipment: Equipment = field(default_factory=Equipment)

    def next_turn(self, context: Context) -> Dealt | None:
        if 0 < self.hands == self.dealt:
            return None
        self.dealt += 1
        dealer = Dealer(context.rules, context.plan.steps[0].topic, context.rng, self.equipment)
        return Dealt(0, dealer.at_random(), Position(self.dealt, self.hands))


@dataclass
class Retry(Policy):
    questions: list[Question]
    dealt: int = 0

    def next_turn(self, context: Context) -> Dealt | None:
        if self.dealt == len(self.questions):
            return None
        self.dealt += 1
        return Dealt(0, Round([self.questions[self.dealt - 1]]), Position(self.dealt, len(self.questions)))


def to_review(standings: Standings, due: Mapping[Skill, int], rules: Ruleset, today: int) -> list[Skill]:
    """List what is weak or due, of the skills whose rule is the one in force."""
    wanted = (skill for skill, standing in standings.items() if standing.status is Status.WEAK or due[skill] <= today)
    return sorted(skill for skill in wanted if kinds.KINDS[skill.kind].holds(skill, rules))


@dataclass
class Review(Policy):
    coach: Coach
    topics: dict[str, Topic]
    """By kind, as is `equipment`."""
    equipment: dict[str, Equipment]
    hands: int
    dealt: int = 0

    @classmethod
    def start(cls, skills: Sequence[Skill], quizzes: Sequence[Quiz], context: Context, hands: int = 0) -> Self:
        topics = {kind: _topic(kind, skills, quizzes, context.rules) for kind in sorted({each.kind for each in skills})}
        dealable = [skill for topic in topics.values() for skill in kinds.targets_by_skill(context.rules, topic)]
        # Gaps are filled with what the trainee has met, where there is enough of that to hide a comeback.
        met = [skill for skill in dealable if skill in context.standings]
        wanted = [skill for skill in skills if skill in dealable]
        coach = Coach.start(wanted, context, spare=met if len(met) > 5 else dealable)
        return cls(coach, topics, {kind: Equipment() for kind in topics}, hands or REVIEW_HANDS)

    def next_turn(self, context: Context) -> Dealt | None:
        if self.dealt == self.hands or not self.coach.waiting:
            return None
        self.dealt += 1
        position = Position(self.dealt, to_go=self.coach.answers_needed(context.standings))
        skill = self.coach.next_skill(context)
        dealer = Dealer(context.rules, self.topics[skill.kind], context.rng, self.equipment[skill.kind])
        return Dealt(0, dealer.single(skill), position)

    def hear(self, answer: Evidence, context: Context) -> None:
        self.coach.hear(answer, context)

    def is_coached(self, plan: Plan) -> bool:
        return True


def _topic(kind: str, skills: Sequence[Skill], quizzes: Sequence[Quiz], rules: Ruleset) -> Topic:
    ids = [skill.id.split("/") for skill in skills if skill.kind == kind]
    bets = tuple(sorted({parts[1] for parts in ids if len(parts) > 2 and parts[1] in rules.offer}))
    seats = MOST_SEATS if kind in kinds.NEED_SEATS else 0
    incidents = 100 if kind in kinds.UNPROMPTED else 0
    quiz = tuple(quizzes) if kind == kinds.CHOICE.name else ()
    return Topic((kind,), bets=bets, seats=seats, incidents=incidents, quiz=quiz)
