"""One language for when a bet pays and which hands a step deals."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from trainer.base.errors import require
from trainer.base.language import N_, _, pgettext
from trainer.base.words import either, spans
from trainer.game.cards import VALUES
from trainer.game.chart import STOOD
from trainer.game.shapes import Detail, Shape

_HOLDERS = {
    "player": ("player", "both", "twin"),
    "banker": ("banker", "both", "twin"),
    "either": ("player", "banker", "both", "twin"),
    "both": ("both", "twin"),
    "none": ("none",),
}
_HAVE = {
    "player": N_("Player has {holding}"),
    "banker": N_("Banker has {holding}"),
    "either": N_("either side has {holding}"),
    "both": N_("both sides have {holding}"),
    "none": N_("neither side has {holding}"),
    "twin": N_("both sides have a pair, of the same rank"),
}
_HOLDINGS = {
    "natural": N_("a natural"),
    "pair": N_("a pair"),
    "suited-pair": N_("a suited pair"),
    "coloured-pair": N_("a pair of one colour"),
    "suited": N_("one suit in the first two cards"),
}
_HOLD = {
    "player": N_("Player's first two cards hold {numbers} of rank {ranks}"),
    "banker": N_("Banker's first two cards hold {numbers} of rank {ranks}"),
    "all": N_("the first four cards hold {numbers} of rank {ranks}"),
}
_WINS = {"player": N_("Player wins"), "banker": N_("Banker wins")}
_DIGITS = tuple("0123456789")
_COUNTS = tuple(f"x{count}" for count in range(5))
RANKS = tuple(rank.lower() for rank in VALUES)
PLACES = {"player": slice(2), "banker": slice(2, 4), "all": slice(4)}

KEYS: dict[str, tuple[str, ...]] = {
    "winner": ("player", "banker", "tie"),
    "natural": tuple(_HOLDERS),
    "pair": (*_HOLDERS, "twin"),
    "suited-pair": tuple(_HOLDERS),
    "coloured-pair": tuple(_HOLDERS),
    "player-start": _DIGITS,
    "banker-start": _DIGITS,
    "player-third": (*_DIGITS, "stood"),
    "player-total": _DIGITS,
    "banker-total": _DIGITS,
    "player-cards": ("2", "3"),
    "banker-cards": ("2", "3"),
    "cards": ("4", "5", "6"),
    "margin": _DIGITS,
    "suited": tuple(_HOLDERS),
    "ranks": (*RANKS, *PLACES, *_COUNTS),
}
"""Each key with the values it takes."""

PAIR_KEYS = {"pair": Detail.PAIRS, "suited-pair": Detail.PAIRS, "coloured-pair": Detail.COLOURS}

_PHRASES = {
    "player-start": N_("Player starts on {numbers}"),
    "banker-start": N_("Banker starts on {numbers}"),
    "player-third": N_("Player's third card is {numbers}"),
    "player-total": N_("Player ends on {numbers}"),
    "banker-total": N_("Banker ends on {numbers}"),
    "player-cards": N_("Player has {numbers} cards"),
    "banker-cards": N_("Banker has {numbers} cards"),
    "cards": N_("{numbers} cards are dealt"),
    "margin": N_("the margin is {numbers}"),
}


class RankCount(NamedTuple):
    """What a `ranks` clause says: how many of the first cards, in one of the PLACES, have one of these ranks."""

    of: tuple[str, ...]
    place: str
    counts: tuple[int, ...]

    @property
    def clause(self) -> "Clause":
        return Clause("ranks", (*map(str.lower, self.of), self.place, *(_COUNTS[count] for count in self.counts)))

    def __contains__(self, ranks: object) -> bool:
        assert isinstance(ranks, tuple)
        return sum(map(ranks[PLACES[self.place]].count, self.of)) in self.counts

    def __str__(self) -> str:
        return _(_HOLD[self.place]).format(numbers=either(spans(self.counts)), ranks=either(self.of))


@dataclass(frozen=True)
class Clause:
    key: str
    values: tuple[str, ...]

    def __post_init__(self) -> None:
        require(set(self.values) <= set(KEYS.get(self.key, ())), "A condition has an unknown key or value.")

    @property
    def needs_cards(self) -> bool:
        """Whether it looks closer at the first cards than any `Detail` does."""
        return self.key in ("suited", "ranks") or "twin" in self.values

    @property
    def is_about_first_cards(self) -> bool:
        return self.needs_cards or self.key in PAIR_KEYS

    @property
    def rank_count(self) -> RankCount:
        of = tuple(rank.upper() for rank in RANKS if rank in self.values)
        counts = tuple(count for count, value in enumerate(_COUNTS) if value in self.values)
        return RankCount(of, next((place for place in PLACES if place in self.values), "all"), counts)

    @cached_property
    def test(self) -> tuple[int, Container[object]]:
        """Which field of a shape to look at, and what it may hold."""
        field = Shape._fields.index(self.key.replace("-", "_"))
        if self.key == "ranks":
            return field, self.rank_count
        allowed: set[int | str] = set()
        for value in self.values:
            if "either" in KEYS[self.key]:
                allowed.update(_HOLDERS.get(value, [value]))
            else:
                allowed.add(STOOD if value == "stood" else int(value) if value in _DIGITS else value)
        return field, frozenset(allowed)

    def __str__(self) -> str:
        if self.key == "ranks":
            return str(self.rank_count)
        if self.key == "winner":
            wins = [_(_WINS[who]) for who in self.values if who != "tie"]
            wins = [_("Player or Banker wins")] if len(wins) == 2 else wins
            return either([*wins, _("it is a tie")] if "tie" in self.values else wins)
        if self.key in _HOLDINGS:
            return either(_(_HAVE[who]).format(holding=_(_HOLDINGS[self.key])) for who in self.values)
        numbers = spans(int(value) for value in self.values if value in _DIGITS)
        phrases = [_(_PHRASES[self.key]).format(numbers=either(numbers))] if numbers else []
        return either([*phrases, _("Player stood")] if "stood" in self.values else phrases)


def detail_of(clauses: Iterable[Clause]) -> Detail:
    return max((PAIR_KEYS.get(clause.key, Detail.TOTALS) for clause in clauses), default=Detail.TOTALS)


@dataclass(frozen=True, slots=True)
class Condition:
    """Holds when every clause does, so one with no clauses holds for any hand."""

    clauses: tuple[Clause, ...] = ()

    def fits(self, hand: Shape) -> bool:
        return all(hand[field] in allowed for field, allowed in (clause.test for clause in self.clauses))

    def select(self, hands: Sequence[Shape]) -> Sequence[Shape]:
        for field, allowed in (clause.test for clause in self.clauses):
            hands = [hand for hand in hands if hand[field] in allowed]
        return hands

    @property
    def slug(self) -> str:
        return "+".join("-".join((clause.key, *clause.values)) for clause in self.clauses) or "always"

    @classmethod
    def from_slug(cls, slug: str) -> "Condition | None":
        clauses = []
        for part in slug.split("+"):
            key = max((key for key in KEYS if part.startswith(f"{key}-")), key=len, default="")
            values = tuple(part.removeprefix(f"{key}-").split("-"))
            if not set(values) <= set(KEYS.get(key, ())):
                return None
            clauses.append(Clause(key, values))
        return cls(tuple(clauses))

    def __str__(self) -> str:
        said = list(map(str, self.clauses)) or [_("any hand is dealt")]
        while len(said) > 2:
            said[:2] = [pgettext("both must hold", "{first}, {second}").format(first=said[0], second=said[1])]
        both = pgettext("both must hold", "{first} and {second}")
        return both.format(first=said[0], second=said[1]) if len(said) > 1 else said[0]
