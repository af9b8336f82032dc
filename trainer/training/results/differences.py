"""What differs between two editions, by the keys that their files use."""

from collections.abc import Iterator, Mapping
from typing import Any

from trainer.base.language import _
from trainer.game.codec import encode
from trainer.game.rules import Ruleset
from trainer.training.plan import Plan
from trainer.training.results.editions import exam_without_wording, rules_without_wording

_FILE_KEYS = {
    "pass_mark": "pass",
    "at_random": "deal",
    "notation": "currency",
    "rack": "chips",
    "pays_high_seat_first": "pay-order",
    "usual_chart": "chart",
    "lines": "pay table",
}


def exam_differences(theirs: Plan, ours: Plan) -> Iterator[str]:
    first, second = exam_without_wording(encode(theirs)), exam_without_wording(encode(ours))
    their_steps, our_steps = first.pop("steps"), second.pop("steps")
    yield from _differing(first, second)
    if len(their_steps) != len(our_steps):
        yield _("sections ({theirs}, not {ours})").format(theirs=len(their_steps), ours=len(our_steps))
        return
    for step, one, other in zip(ours.steps, their_steps, our_steps, strict=True):
        if keys := _differing(one.pop("topic", {}) | one, other.pop("topic", {}) | other):
            yield _("section “{title}” ({keys})").format(title=step.title, keys=", ".join(keys))


def rules_differences(theirs: Ruleset, ours: Ruleset) -> Iterator[str]:
    first, second = rules_without_wording(encode(theirs)), rules_without_wording(encode(ours))
    their_bets, our_bets = ({bet["id"]: bet for bet in rules.pop("bets")} for rules in (first, second))
    yield from _differing(first, second)
    if list(their_bets) != list(our_bets):
        yield _("offer ({theirs}, not {ours})").format(theirs=", ".join(their_bets), ours=", ".join(our_bets))
    for name in (name for name in our_bets if name in their_bets):
        if keys := _differing(their_bets[name], our_bets[name]):
            yield _("the {bet} bet ({keys})").format(bet=name, keys=", ".join(keys))


def _differing(first: Mapping[str, Any], second: Mapping[str, Any]) -> list[str]:
    fields = [field for field in sorted({*first, *second}) if first.get(field) != second.get(field)]
    return list(dict.fromkeys(_FILE_KEYS.get(field, field.removesuffix("_ms").replace("_", "-")) for field in fields))
