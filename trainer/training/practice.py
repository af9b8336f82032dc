"""The drills that have no pass mark: free practice, review, and trying misses again."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from random import Random

from trainer.game.rules import Ruleset
from trainer.questions import kinds
from trainer.questions.dealer import Dealer, Round
from trainer.questions.question import MOST_SEATS, Question, Quiz, Skill
from trainer.questions.scope import Scope, Topic
from trainer.training.coach import Coach
from trainer.training.mastery import Evidence, Standings, Status, learn
from trainer.training.plan import Plan, Step
from trainer.training.policy import Dealt, Policy

FREE_PRACTICE = Plan("Free practice", (Step("", Topic(kinds.GROUPS["hand"]), at_random=True),))
REVIEW = Plan("Review", (Step(""),))
RETRY = Plan("Your misses again", (Step(""),))
REVIEW_HANDS = 100
"""The length of a review, unless everything is cleared sooner."""


class FreePractice(Policy):
    def __init__(self, rules: Ruleset, rng: Random, hands: int = 0) -> None:
        self._dealer = Dealer(Scope(rules, FREE_PRACTICE.steps[0].topic), rng)
        self._hands = hands

    def turns(self) -> Iterator[Dealt]:
        for hand in range(1, self._hands + 1) if self._hands else count(1):
            self.position = f"{hand} of {self._hands}" if self._hands else f"hand {hand}"
            yield Dealt(0, self._dealer.at_random())


class Retry(Policy):
    def __init__(self, questions: Sequence[Question]) -> None:
        self._questions = questions

    def turns(self) -> Iterator[Dealt]:
        for number, question in enumerate(self._questions, 1):
            self.position = f"{number} of {len(self._questions)}"
            yield Dealt(0, Round([question]))


def to_review(standings: Standings, due: Mapping[Skill, int], rules: Ruleset, today: int) -> list[Skill]:
    """What is weak or due, of the skills whose rule is the one in force."""
    wanted = (skill for skill, standing in standings.items() if standing.status is Status.WEAK or due[skill] <= today)
    return sorted(skill for skill in wanted if kinds.KINDS[skill.kind].holds(skill, rules))


class Review(Policy):
    def __init__(
        self,
        skills: Sequence[Skill],
        quizzes: Sequence[Quiz],
        rules: Ruleset,
        standings: Standings,
        rng: Random,
        hands: int = 0,
    ) -> None:
        self._standings, self._hands = standings, hands or REVIEW_HANDS
        self._dealers: dict[Skill, Dealer] = {}
        for kind in sorted({skill.kind for skill in skills}):
            own = [skill.id.split("/") for skill in skills if skill.kind == kind]
            bets = tuple(parts[1] for parts in own if len(parts) > 2 and parts[1] in rules.offer)
            topic = Topic((kind,), bets=bets, seats=MOST_SEATS * (kind in kinds.NEED_SEATS), quiz=tuple(quizzes))
            dealer = Dealer(Scope(rules, topic), rng)
            self._dealers |= dict.fromkeys(dealer.targets, dealer)
        # Gaps are filled with what the trainee has met, where there is enough of that to hide a comeback.
        met = [skill for skill in self._dealers if skill in standings]
        spare = met if len(met) > 5 else list(self._dealers)
        self._coach = Coach([skill for skill in skills if skill in self._dealers], standings, rng, spare=spare)

    def turns(self) -> Iterator[Dealt]:
        for _ in range(self._hands):
            if not self._coach.waiting:
                return
            self.position = f"{self._coach.waiting} to go"
            skill = self._coach.next()
            yield Dealt(0, self._dealers[skill].single(skill))

    def hear(self, answer: Evidence) -> None:
        learn(self._standings, answer)
        self._coach.hear(answer)
