"""One language for when a bet pays and which hands a step deals."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from trainer.base.errors import require
from trainer.base.language import N_, _, pgettext
from trainer.base.words import either, spans
from trainer.game.chart import STOOD
from trainer.game.shapes import Detail, Shape

_HOLDERS = {
    "player": ("player", "both"),
    "banker": ("banker", "both"),
    "either": ("player", "banker", "both"),
    "both": ("both",),
    "none": ("none",),
}
_HAVE = {
    "player": N_("Player has {holding}"),
    "banker": N_("Banker has {holding}"),
    "either": N_("either side has {holding}"),
    "both": N_("both sides have {holding}"),
    "none": N_("neither side has {holding}"),
}
_HOLDINGS = {
    "natural": N_("a natural"),
    "pair": N_("a pair"),
    "suited-pair": N_("a suited pair"),
    "coloured-pair": N_("a pair of one colour"),
}
_WINS = {"player": N_("Player wins"), "banker": N_("Banker wins")}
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
            wins = [_(_WINS[who]) for who in self.values if who != "tie"]
            wins = [_("Player or Banker wins")] if len(wins) == 2 else wins
            return either([*wins, _("it is a tie")] if "tie" in self.values else wins)
        if self.key in _HOLDINGS:
            return either(_(_HAVE[who]).format(holding=_(_HOLDINGS[self.key])) for who in self.values)
        numbers = spans(int(value) for value in self.values if value in _DIGITS)
        phrases = [_(_PHRASES[self.key]).format(numbers=either(numbers))] if numbers else []
        return either([*phrases, _("Player stood")] if "stood" in self.values else phrases)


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
    def detail(self) -> Detail:
        return max((PAIR_KEYS.get(clause.key, Detail.TOTALS) for clause in self.clauses), default=Detail.TOTALS)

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
