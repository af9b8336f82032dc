"""Every kind of question, and marking an answer by its kind."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from trainer.errors import Unreadable, not_one_of
from trainer.game.rules import Ruleset
from trainer.game.shapes import Side
from trainer.questions.blocks import Block, Text
from trainer.questions.commission import Commission
from trainer.questions.cut import Cutting
from trainer.questions.draws import Draws
from trainer.questions.forms import LONGEST_ANSWER, Form
from trainer.questions.kind import Kind
from trainer.questions.layout import NextSeat, Take
from trainer.questions.mistakes import Slip, habit
from trainer.questions.payout import Payout
from trainer.questions.question import Question, Skill
from trainer.questions.quiz import QuizChoice
from trainer.questions.scope import Scope, Target, Topic, scope_of
from trainer.questions.stack import Collect, StackReading
from trainer.questions.supervise import Supervise
from trainer.questions.total import Total
from trainer.questions.winner import Winner

TOTAL, PLAYER_DRAWS, BANKER_DRAWS, WINNER = Total(), Draws(Side.PLAYER), Draws(Side.BANKER), Winner()
PAYOUT, CUT, COMMISSION = Payout(), Cutting(), Commission()
TAKE, NEXT_SEAT, COLLECT = Take(), NextSeat(), Collect()
STACK, SUPERVISE, CHOICE = StackReading(), Supervise(), QuizChoice()

_PLAY = (TOTAL, PLAYER_DRAWS, BANKER_DRAWS, WINNER)
KINDS: dict[str, Kind] = {
    kind.name: kind for kind in (*_PLAY, PAYOUT, COMMISSION, CUT, STACK, TAKE, NEXT_SEAT, COLLECT, SUPERVISE, CHOICE)
}
GROUPS = {
    "hand": tuple(kind.name for kind in (*_PLAY, PAYOUT)),
    "table": tuple(kind.name for kind in (*_PLAY, PAYOUT, COMMISSION, TAKE, NEXT_SEAT, COLLECT)),
}
"""Short names for `ask`."""

NEED_SEATS = {TAKE.name, NEXT_SEAT.name}
ON_EVERY_HAND = {kind.name for kind in _PLAY} | NEED_SEATS
PAYING = {PAYOUT.name, CUT.name}
MOVING_MONEY = PAYING | {COMMISSION.name, TAKE.name, COLLECT.name}
STAND_ALONE = {STACK.name, SUPERVISE.name, CHOICE.name}


def any_hand_will_do(topic: Topic) -> bool:
    """Whether a hand dealt by chance is sure to give a question, and every kind asked comes with a hand."""
    sure = ON_EVERY_HAND if topic.seats else ON_EVERY_HAND | {PAYOUT.name}
    return not (sure.isdisjoint(topic.ask) or STAND_ALONE.intersection(topic.ask) or topic.skills)


def kind_named(name: str) -> Kind:
    if name not in KINDS:
        raise not_one_of(name, KINDS)
    return KINDS[name]


def is_hard(skill: Skill) -> bool:
    return KINDS[skill.kind].hard(skill.id)


def describe(skill: str) -> str:
    return KINDS[skill.partition("/")[0]].describe(skill)


def skill_of(question: Question, rules: Ruleset) -> Skill:
    return kind_named(question.kind).skill(question, rules)


def form_of(question: Question, rules: Ruleset) -> Form:
    return kind_named(question.kind).form(question, rules)


def targets_of(scope: Scope) -> Iterator[Target]:
    for name in scope.topic.ask:
        yield from (target for target in kind_named(name).targets(scope) if scope.topic.wants(target.skill.id))


@lru_cache(maxsize=256)
def targets_by_skill(rules: Ruleset, topic: Topic) -> Mapping[Skill, Target]:
    """Every skill that a topic can deal under these rules. It is what `cover: all` means."""
    return {target.skill: target for target in targets_of(scope_of(rules, topic))}


def read_answer(question: Question, rules: Ruleset, typed: str) -> str:
    if len(typed) > LONGEST_ANSWER:
        raise Unreadable(f"That is too long. An answer has at most {LONGEST_ANSWER} characters.")
    return form_of(question, rules).read(typed)


class Marking(NamedTuple):
    right: bool
    expected: str
    slips: list[Slip]
    """The usual mistakes that give just this wrong answer."""

    @property
    def mistakes(self) -> str:
        return _ids(self.slips)


def _ids(slips: Sequence[Slip]) -> str:
    return " ".join(slip.mistake for slip in slips)


def mark(question: Question, rules: Ruleset, reading: str) -> Marking:
    """An empty reading is a question that ran out of time."""
    kind = kind_named(question.kind)
    right = bool(reading) and kind.accepts(question, rules, reading)
    slips = kind.slips(question, rules) if reading and not right else ()
    fitting = {slip.mistake: slip for slip in slips if slip.answer == kind.meaning(reading)}
    return Marking(right, kind.solve(question, rules), list(fitting.values()))


def explain(question: Question, rules: Ruleset, slips: Sequence[Slip] = ()) -> list[Block]:
    """The reason for the right answer, and the likely mistake, given the slips that marking found."""
    blocks = kind_named(question.kind).explain(question, rules)
    if len(slips) == 1:
        blocks.append(Text(slips[0].advice))
    elif slips:
        blocks.append(Text(f"More than one usual mistake gives your answer: {habit(_ids(slips))}."))
    return blocks
