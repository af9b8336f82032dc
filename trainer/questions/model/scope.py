"""What a step asks about, and what that comes to under one ruleset."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property, lru_cache
from random import Random
from typing import NamedTuple

from trainer.base.errors import require
from trainer.game.bets import Bet, Limits, Wager
from trainer.game.conditions import Condition
from trainer.game.hand import Hand
from trainer.game.incidents import Trouble
from trainer.game.rules import Ruleset
from trainer.game.shapes import Shape, Side
from trainer.game.stakes import pick_stake, stakes_for
from trainer.game.to_order import Look, deal_to_order
from trainer.questions.model.question import MOST_SEATS, Question, Quiz, Skill

_ANY_HAND = Condition()


@dataclass(frozen=True, slots=True)
class Topic:
    """An empty field sets no limit."""

    ask: tuple[str, ...] = ()
    only: Condition = _ANY_HAND
    skills: tuple[str, ...] = ()
    bets: tuple[str, ...] = ()
    limits: Limits | None = None
    stakes: tuple[int, ...] = ()
    seats: int = 0
    quiz: tuple[Quiz, ...] = ()
    incidents: int = 0
    """In how many hands of a hundred something goes wrong."""
    unlabelled: bool = False

    def __post_init__(self) -> None:
        require(self.seats <= MOST_SEATS, f"A table has at most {MOST_SEATS} seats.")

    def wants(self, skill: str) -> bool:
        """Match a skill against the patterns: each fits a whole id or its leading parts, and * is anything."""
        matches = (fnmatchcase(skill, pattern) or fnmatchcase(skill, pattern + "/*") for pattern in self.skills)
        return not self.skills or any(matches)


class Deal(NamedTuple):
    hand: Hand
    wager: Wager | None = None
    trouble: Trouble | None = None


class Target(NamedTuple):
    """A skill and a way to deal it: a hand that brings it up, or a question that stands alone."""

    skill: Skill
    make: Callable[[Random], Deal | Question]


class Scope:
    def __init__(self, rules: Ruleset, topic: Topic) -> None:
        self.rules = rules
        self.topic = topic

    @cached_property
    def shapes(self) -> Sequence[Shape]:
        return self.topic.only.select(self.rules.shapes(self.topic.only))

    def shapes_for(self, bet: Bet | Condition) -> Sequence[Shape]:
        only = self.topic.only
        return self.shapes if (every := self.rules.shapes(only, bet)) is self.rules.shapes(only) else only.select(every)

    @cached_property
    def bets(self) -> list[Bet]:
        wanted = self.topic.bets
        return [bet for bet in self.rules.bets if (not wanted or bet.id in wanted) and self._can_stake(bet)]

    @property
    def hides_stakes(self) -> bool:
        """Whether stakes show as chips alone. That needs colours that tell every chip apart."""
        return self.topic.unlabelled and self.rules.rack.known_by_colour == self.rules.rack.values

    def stakes(self, bet: Bet) -> tuple[int, ...]:
        return stakes_for(self.rules, bet.id, self.topic.limits or self.topic.stakes)

    def _can_stake(self, bet: Bet) -> bool:
        """Check the topic's own stakes. The table's limits were checked when the rules were read."""
        return not (self.topic.limits or self.topic.stakes) or bool(self.stakes(bet))

    def wager(self, bet: Bet, rng: Random) -> Wager:
        return Wager(bet.id, pick_stake(self.stakes(bet), self.rules, rng))

    def hand(self, shapes: Sequence[Shape], rng: Random, side: Side = Side.PLAYER, look: Look | None = None) -> Hand:
        return deal_to_order(shapes, self.rules.decks, rng, side, look)

    def by_shape(self, skill_of: Callable[[Shape], Skill], among: Sequence[Shape] | None = None) -> Iterator[Target]:
        """Make a target for each skill that a hand's shape alone decides."""
        groups: dict[Skill, list[Shape]] = {}
        for shape in self.shapes if among is None else among:
            groups.setdefault(skill_of(shape), []).append(shape)

        def target(skill: Skill) -> Target:
            return Target(skill, lambda rng: Deal(self.hand(groups[skill], rng)))

        return map(target, groups)


@lru_cache(maxsize=256)
def scope_of(rules: Ruleset, topic: Topic) -> Scope:
    """Return a shared scope, so that a drill that is resumed finds its shapes worked out."""
    return Scope(rules, topic)
