"""Lessons and exams, resolved and typed. A lesson's step and an exam's section are one type."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date, timedelta
from fractions import Fraction
from functools import lru_cache

from trainer.base.errors import require
from trainer.game.rules import Ruleset
from trainer.questions.kinds import ON_EVERY_HAND, REMEDY, is_hard, kind_named, targets_by_skill, targets_of
from trainer.questions.model.blocks import Picture
from trainer.questions.model.question import Skill
from trainer.questions.model.scope import Topic, scope_of
from trainer.questions.teaching.shows import Show

MOST_HANDS = 20_000
MOST_EXAM_HANDS = 1_000
MOST_STEPS = 100
MOST_SECOND_LOOK = 200
MOST_REPEATS = 5
USUAL_PASS = Fraction(9, 10)
_NOTHING = Topic()


@dataclass(frozen=True, slots=True)
class KindMark:
    kind: str
    mark: Fraction


@dataclass(frozen=True, slots=True)
class Step:
    """A limit of 0 is no limit. With no `hands`, a lesson's step goes on until it is mastered."""

    title: str
    topic: Topic = _NOTHING
    teach: str = ""
    show: tuple[Show, ...] = ()
    hands: int = 0
    whole_shoe: bool = False
    at_random: bool = False
    pass_mark: Fraction | None = None
    fluent_ms: int = 0
    per_question_ms: int = 0
    time_limit_ms: int = 0
    cover: bool = False
    second_look: int = 0
    at_least: int = 0
    repeat_hard: int = 1
    recheck: int = 0
    marks: tuple[KindMark, ...] = ()
    ask_again: int = 0
    """How many more times a missed skill is asked. Nothing else comes again, so an expert is soon done."""
    by_rounds: bool = False
    """Whether its score is the share of rounds without a miss, and not of right answers."""
    most_wrong_payouts: int | None = None
    most_wrong_cards: int | None = None
    pictures: tuple[Picture, ...] = ()

    def __post_init__(self) -> None:
        fits = self.second_look + self.recheck <= MOST_SECOND_LOOK and 1 <= self.repeat_hard <= MOST_REPEATS
        fits &= self.ask_again <= MOST_REPEATS
        require(fits and self.hands <= MOST_HANDS, "A step is too long.")
        for kind in (*self.topic.ask, *(each.kind for each in self.marks)):  # an export may name any
            kind_named(kind)

    @property
    def until_mastered(self) -> bool:
        return not (self.hands or self.whole_shoe)

    @property
    def has_caps(self) -> bool:
        return self.most_wrong_payouts is not None or self.most_wrong_cards is not None

    @property
    def deals_at_a_table(self) -> bool:
        return bool(self.topic.seats or self.whole_shoe) and not ON_EVERY_HAND.isdisjoint(self.topic.ask)

    def length_under(self, rules: Ruleset) -> int:
        """Count a section's length: in questions if it covers every skill, and otherwise in hands."""
        return len(self.first_look(rules)) + self.second_look + self.recheck if self.cover else self.hands

    def first_look(self, rules: Ruleset) -> list[Skill]:
        """List what a section that covers every skill asks before it comes back to the misses."""
        skills = list(targets_by_skill(rules, self.topic))
        return skills + [skill for skill in skills if is_hard(skill)] * (self.repeat_hard - 1)

    def left_empty_by(self, rules: Ruleset) -> bool:
        return bool(self.topic.ask) and not _can_ask(rules, self.topic)


@dataclass(frozen=True, slots=True)
class Validity:
    months: int = 0
    days: int = 0

    def __post_init__(self) -> None:
        require(self.months <= 1200 and self.days <= 36500, "A certificate is valid for at most 100 years.")

    def last_day(self, issued: date) -> date:
        year, month = divmod(issued.year * 12 + issued.month - 1 + self.months, 12)
        month_end = (date(year, month + 1, 1) + timedelta(days=31)).replace(day=1) - timedelta(days=1)
        return month_end.replace(day=min(issued.day, month_end.day)) + timedelta(days=self.days)


@dataclass(frozen=True, slots=True)
class Plan:
    title: str
    steps: tuple[Step, ...]
    pass_mark: Fraction | None = None
    time_limit_ms: int = 0
    certificate: bool = False
    valid_for: Validity | None = None
    most_wrong_payouts: int | None = None
    most_wrong_cards: int | None = None

    def __post_init__(self) -> None:
        require(0 < len(self.steps) <= MOST_STEPS, f"A plan has from 1 to {MOST_STEPS} steps or sections.")

    def mark_for(self, step: Step) -> Fraction:
        return next(mark for mark in (step.pass_mark, self.pass_mark, USUAL_PASS) if mark is not None)

    @property
    def is_race(self) -> bool:
        return any(step.at_least for step in self.steps)

    @property
    def is_timed(self) -> bool:
        return bool(self.time_limit_ms) or any(step.time_limit_ms or step.per_question_ms for step in self.steps)

    @property
    def is_placement(self) -> bool:
        """Whether it is taken to find out what someone knows, so that falling short is no setback."""
        return all(step.ask_again for step in self.steps)

    @property
    def has_a_table(self) -> bool:
        return any(step.deals_at_a_table for step in self.steps)

    @property
    def needs_remedies(self) -> bool:
        return self.asks([REMEDY.name]) or any(Show("remedies") in step.show for step in self.steps)

    @property
    def without_teaching(self) -> "Plan":
        """What it asks and how it marks. A lesson that was only reworded goes on where it was stopped."""
        steps = (replace(step, title="", teach="", show=(), pictures=()) for step in self.steps)
        return replace(self, title="", steps=tuple(steps))

    def counts_hands_of(self, step: Step) -> bool:
        """Beside hands at a table, a step of loose questions would pad the hands an hour."""
        return step.deals_at_a_table or not self.has_a_table

    def asks(self, kinds: Collection[str]) -> bool:
        return any(kind in kinds for step in self.steps for kind in step.topic.ask)


@lru_cache(maxsize=256)
def _can_ask(rules: Ruleset, topic: Topic) -> bool:
    return any(targets_of(scope_of(rules, topic)))


def reaches(correct: int, asked: int, mark: Fraction) -> bool:
    return correct >= mark * asked
