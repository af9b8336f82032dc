"""What does this side have?"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from random import Random

from trainer.base.language import N_, _
from trainer.game.cards import Card, Cards, faces, total
from trainer.game.rules import Ruleset
from trainer.game.shapes import Shape, Side
from trainer.game.to_order import Look, able_to_look
from trainer.questions.forms.simple import Number
from trainer.questions.kinds.kind import Kind, Trait
from trainer.questions.model.blocks import Block, Text, Working
from trainer.questions.model.mistakes import Mistake, Slip
from trainer.questions.model.names import side_name
from trainer.questions.model.question import Question, Skill
from trainer.questions.model.scope import Deal, Scope, Target

_LOOKS: dict[str, Look] = {
    "plain": lambda first, second: bool(first.value and second.value) and first.value + second.value < 10,
    "courts": lambda first, second: not (first.value and second.value),
    "past-ten": lambda first, second: first.value + second.value >= 10,
}
_THREE = "three-cards"
_DESCRIPTIONS = {
    "plain": N_("Totals under ten"),
    "courts": N_("Totals with 10, J, Q or K"),
    "past-ten": N_("Totals past ten"),
    _THREE: N_("Totals of three cards"),
}


def miscounts(held: Cards) -> dict[Mistake, int]:
    """Add these cards up as each usual mistake would."""

    def counting(value: int, instead: int) -> int:
        return sum(instead if card.value == value else card.value for card in held)

    kept_tens, ten_as_ten, ace_as_eleven = counting(0, 0), counting(0, 10), counting(1, 11)
    return {Mistake.KEPT_TENS: kept_tens, Mistake.TEN_AS_TEN: ten_as_ten, Mistake.ACE_AS_ELEVEN: ace_as_eleven}


def changes(mistake: Mistake, held: Cards) -> bool:
    """Check that a mistake could apply here. One about tens or aces cannot where there are none."""
    return mistake is Mistake.KEPT_TENS or miscounts(held)[mistake] != miscounts(held)[Mistake.KEPT_TENS]


ADVICE = {
    Mistake.KEPT_TENS: N_("You may have kept more than the last digit."),
    Mistake.TEN_AS_TEN: N_("You may have counted 10, J, Q or K as ten."),
    Mistake.ACE_AS_ELEVEN: N_("You may have counted an ace as eleven."),
}


def addition(held: Sequence[Card]) -> str:
    added = sum(card.value for card in held)
    said = _("{cards} is {values} = {sum}, so {total}") if added > 9 else _("{cards} is {values} = {sum}")
    values = " + ".join(str(card.value) for card in held)
    return said.format(cards=faces(held), values=values, sum=added, total=added % 10)


class Total(Kind):
    name, heading, seconds = "total", N_("Totals"), 3
    format, traits = 1, Trait.ON_EVERY_HAND | Trait.NOT_ON_CHART

    def ask(self, side: Side, player: Cards, banker: Cards) -> Question:
        return Question(self.name, "", player, banker, side)

    def prompt(self, question: Question, rules: Ruleset) -> str:
        said = _("What is {side}'s total now?") if len(_held(question)) > 2 else _("What is {side}'s total?")
        return said.format(side=side_name(question.side or Side.PLAYER))

    def form(self, question: Question, rules: Ruleset) -> Number:
        return Number(_("a number from 0 to 9"))

    def solve(self, question: Question, rules: Ruleset) -> str:
        return str(total(_held(question)))

    def explain(self, question: Question, rules: Ruleset) -> list[Block]:
        held = _held(question)
        reasons = {
            _("10, J, Q and K count 0."): any(card.value == 0 for card in held),
            _("An ace counts 1."): any(card.value == 1 for card in held),
            _("Keep only the last digit."): sum(card.value for card in held) > 9,
        }
        said = " ".join(reason for reason, applies in reasons.items() if applies)
        return [Text(said or _("Add the cards.")), Working(addition(held))]

    def slips(self, question: Question, rules: Ruleset) -> Iterable[Slip]:
        held = _held(question)
        counted = miscounts(held).items()
        return [Slip(mistake, str(sum_), _(ADVICE[mistake])) for mistake, sum_ in counted if changes(mistake, held)]

    def call(self, question: Question, rules: Ruleset) -> str:
        return rules.call(f"{question.side}-total", total=total(_held(question)))

    def skill(self, question: Question, rules: Ruleset) -> Skill:
        held = _held(question)
        sort = _THREE if len(held) > 2 else next(name for name, look in _LOOKS.items() if look(*held))
        return Skill(f"total/{sort}", "")

    def targets(self, scope: Scope) -> Iterator[Target]:
        for sort in (*_LOOKS, _THREE):
            yield from _target(scope, sort)

    def hard(self, skill: str) -> bool:
        return skill != "total/plain"

    def describe(self, skill: str) -> str:
        return _(_DESCRIPTIONS[skill.partition("/")[2]])


def _held(question: Question) -> Cards:
    return question.hand.held(question.side or Side.PLAYER)


def _target(scope: Scope, sort: str) -> Iterator[Target]:
    look = _LOOKS.get(sort)

    def fitting(side: Side) -> Iterator[Shape]:
        if look:
            return able_to_look(scope.shapes, side, look)
        return (shape for shape in scope.shapes if getattr(shape, f"{side}_cards") == 3)

    listed = cache(lambda side: list(fitting(side)))

    def make(rng: Random) -> Deal:
        side = rng.choice(sides)
        return Deal(scope.hand(listed(side), rng, side, look))

    if sides := [side for side in Side if any(fitting(side))]:
        yield Target(Skill(f"total/{sort}", ""), make)
