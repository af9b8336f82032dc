"""Marking a section that covers every skill, and then comes back to those that were missed."""

from collections import Counter
from collections.abc import Iterator, Sequence

from trainer.base.errors import require
from trainer.base.language import _
from trainer.game.rules import Ruleset
from trainer.questions import kinds
from trainer.training.mastery import Evidence
from trainer.training.paper import Answer
from trainer.training.plan import Step

RECHECKS = 6
"""How often a missed skill is asked again, while there is room."""

FAILING_MISSES = 3
MOST_ASKED_AGAIN = 3
"""With `ask_again`, more missed skills than this fail the section at once."""


def length_of(step: Step, rules: Ruleset, answers: Sequence[Answer | Evidence]) -> int:
    """Count the questions of a section that covers every skill, given how its first look went."""
    length = step.length_under(rules)
    missed = len({answer.skill for answer in answers[:length] if not answer.correct})
    return length + (step.ask_again * missed if missed <= MOST_ASKED_AGAIN else 0)


def cover_faults(step: Step, rules: Ruleset, answers: Sequence[Answer]) -> list[str]:
    due = Counter(skill.id for skill in step.first_look(rules))
    first, later = answers[: due.total()], answers[due.total() :]
    as_planned = Counter(answer.skill for answer in first) <= due and len(answers) <= length_of(step, rules, answers)
    require(as_planned, f"The section {step.title} does not ask each skill once.")
    if not (step.second_look or step.recheck or step.ask_again):
        return []
    if len(first) < due.total():  # each one missing would be missed again
        return [_("time ran out before every skill was asked.")]
    if step.ask_again:
        return list(_ask_again_faults(first, later, step.ask_again))
    if step.recheck:
        return list(_recheck_faults(first, later, step.recheck))
    return list(_second_look_faults(first, later, step.second_look))


def _ask_again_faults(first: Sequence[Answer], later: Sequence[Answer], times: int) -> Iterator[str]:
    missed = dict.fromkeys(answer.skill for answer in first if not answer.correct)
    if len(missed) > MOST_ASKED_AGAIN:
        too_many = _("{number} were missed the first time. The most allowed is {most}.")
        yield too_many.format(number=len(missed), most=MOST_ASKED_AGAIN)
        return
    right_again = Counter(answer.skill for answer in later if answer.correct)
    yield from (
        _("missed twice: {skill}.").format(skill=kinds.describe(each)) for each in missed if right_again[each] < times
    )


def _recheck_faults(first: Sequence[Answer], later: Sequence[Answer], room: int) -> Iterator[str]:
    missed_first = {answer.skill for answer in first if not answer.correct}
    if len(missed_first) > room // 2:  # too many to ask each of them twice more
        too_many = _("{number} were missed the first time. The most allowed is {most}.")
        yield too_many.format(number=len(missed_first), most=room // 2)
    misses = Counter(answer.skill for answer in (*first, *later) if not answer.correct)
    for skill, times in misses.items():
        if times >= FAILING_MISSES:
            yield _("missed {times} times: {skill}.").format(times=times, skill=kinds.describe(skill))
    asked_again = Counter(answer.skill for answer in later)
    owed = min(RECHECKS, room // max(len(missed_first), 1))
    if any(misses[skill] < FAILING_MISSES <= misses[skill] + owed - asked_again[skill] for skill in missed_first):
        yield _("time ran out before a miss was checked again, and a missing answer is wrong.")


def _second_look_faults(first: Sequence[Answer], second: Sequence[Answer], looks: int) -> Iterator[str]:
    """List a second look's faults. Papers of format 1 were marked by this, so its verdicts may not change."""
    missed = Counter(answer.skill for answer in first if not answer.correct)
    again = Counter(answer.skill for answer in second)
    if len(missed) > looks // 2:
        too_many = _("{number} were missed the first time. The most allowed is {most}.")
        yield too_many.format(number=len(missed), most=looks // 2)
    chosen = set(again) | set(missed)
    missed.update(answer.skill for answer in second if not answer.correct)
    for skill, times in missed.items():
        if times > 1:
            yield _("missed twice: {skill}.").format(skill=kinds.describe(skill))
    # A missing answer is wrong, so one more miss on its skill, or both of its looks missing, makes two.
    owed = any(missed[skill] < 2 <= missed[skill] + 2 - again[skill] for skill in chosen)
    if len(second) < looks and (owed or len(chosen) < min(looks // 2, len(first))):
        yield _("time ran out in the second look, and a missing answer is wrong.")
