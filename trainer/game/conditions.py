"""One language for when a bet pays and which hands a step deals."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from trainer.errors import require
from trainer.game.chart import STOOD
from trainer.game.shapes import Detail, Shape
from trainer.words import series, spans

_HOLDERS = {
    "player": ("player", "both"),
    "banker": ("banker", "both"),
    "either": ("player", "banker", "both"),
    "both": ("both",),
    "none": ("none",),
}
_HAVE = {
    "player": "Player has",
    "banker": "Banker has",
    "either": "either side has",
    "both": "both sides have",
    "none": "neither side has",
}
_DIGITS = tuple("0123456789")

KEYS: dict[str, tuple[str, ...]] = {
    "winner": ("player", "banker", "tie"),
    "natural": tuple(_HOLDERS),
    "pair": tuple(_HOLDERS),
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
}
"""Each key with the values it takes."""

PAIR_KEYS = {"pair": Detail.PAIRS, "suited-pair": Detail.PAIRS, "coloured-pair": Detail.COLOURS}

_PHRASES = {
    "player-start": "Player starts on {}",
    "banker-start": "Banker starts on {}",
    "player-third": "Player's third card is {}",
    "player-total": "Player ends on {}",
    "banker-total": "Banker ends on {}",
    "player-cards": "Player has {} cards",
    "banker-cards": "Banker has {} cards",
    "cards": "{} cards are dealt",
    "margin": "the margin is {}",
}


@dataclass(frozen=True)
class Clause:
    key: str
    values: tuple[str, ...]

    def __post_init__(self) -> None:
        require(set(self.values) <= set(KEYS.get(self.key, ())), "A condition has an unknown key or value.")

    @cached_property
    def test(self) -> tuple[int, frozenset[int | str]]:
        """Which field of a shape to look at, and what it may hold."""
        allowed: set[int | str] = set()
        for value in self.values:
            if "either" in KEYS[self.key]:
                allowed.update(_HOLDERS[value])
            else:
                allowed.add(STOOD if value == "stood" else int(value) if value in _DIGITS else value)
        return Shape._fields.index(self.key.replace("-", "_")), frozenset(allowed)

    def __str__(self) -> str:
        if self.key == "winner":
            sides = series((who.title() for who in self.values if who != "tie"), "or")
            return series([f"{sides} wins"] * bool(sides) + ["it is a tie"] * ("tie" in self.values), "or")
        if self.key not in _PHRASES:
            held = "pair of one colour" if self.key == "coloured-pair" else self.key.replace("-", " ")
            return f"{series((_HAVE[who] for who in self.values), 'or')} a {held}"
        numbers = spans(int(value) for value in self.values if value in _DIGITS)
        phrases = [_PHRASES[self.key].format(series(numbers, "or"))] if numbers else []
        return series(phrases + ["Player stood"] * ("stood" in self.values), "or")


@dataclass(frozen=True)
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
    def detail(self) -> Detail:
        return max((PAIR_KEYS.get(clause.key, Detail.TOTALS) for clause in self.clauses), default=Detail.TOTALS)

    @property
    def slug(self) -> str:
        return "+".join("-".join((clause.key, *clause.values)) for clause in self.clauses) or "always"

    def __str__(self) -> str:
        return series(map(str, self.clauses)) or "any hand is dealt"
