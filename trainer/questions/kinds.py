"""Every kind of question, and marking an answer by its kind."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from trainer.errors import Unreadable, not_one_of
from trainer.game.rules import Ruleset
from trainer.game.shapes import Side
from trainer.language import _, is_translating
from trainer.questions.act import Act
from trainer.questions.blocks import Block, Text
from trainer.questions.call import Call
from trainer.questions.chip_work import BuyIn, ColourUp, MakingChange
from trainer.questions.commission import Commission
from trainer.questions.cut import Cutting
from trainer.questions.draws import Draws
from trainer.questions.forms import LONGEST_ANSWER
from trainer.questions.kind import Form, Kind
from trainer.questions.layout import NextSeat, Take
from trainer.questions.meanings import in_readers_words
from trainer.questions.mistakes import Slip, likeliest
from trainer.questions.move import MakingMoves
from trainer.questions.payout import Payout
from trainer.questions.question import Question, Skill
from trainer.questions.quiz import QuizChoice
from trainer.questions.remedy import ChoosingRemedy
from trainer.questions.scope import Scope, Target, Topic, scope_of
from trainer.questions.stack import Collect, MixedStack, StackReading
from trainer.questions.supervise import Supervise
from trainer.questions.total import Total
from trainer.questions.winner import Winner

TOTAL, PLAYER_DRAWS, BANKER_DRAWS, WINNER = Total(), Draws(Side.PLAYER), Draws(Side.BANKER), Winner()
PAYOUT, CUT, COMMISSION = Payout(), Cutting(), Commission()
TAKE, NEXT_SEAT, COLLECT = Take(), NextSeat(), Collect()
STACK, SUPERVISE, CHOICE = StackReading(), Supervise(), QuizChoice()
ACT, CALL, MOVE, REMEDY = Act(), Call(), MakingMoves(), ChoosingRemedy()
MIXED_STACK, CHANGE, BUY_IN, COLOUR_UP = MixedStack(), MakingChange(), BuyIn(), ColourUp()

_PLAY = (TOTAL, PLAYER_DRAWS, BANKER_DRAWS, WINNER)
_IN_FORMAT_1 = (*_PLAY, PAYOUT, COMMISSION, CUT, STACK, TAKE, NEXT_SEAT, COLLECT, SUPERVISE, CHOICE)
_EXCHANGES = (CHANGE, BUY_IN, COLOUR_UP)
KINDS: dict[str, Kind] = {
    kind.name: kind for kind in (*_IN_FORMAT_1, ACT, CALL, MOVE, REMEDY, MIXED_STACK, *_EXCHANGES)
}
GROUPS = {
    "hand": tuple(kind.name for kind in (*_PLAY, PAYOUT)),
    "table": tuple(kind.name for kind in (*_PLAY, PAYOUT, COMMISSION, TAKE, NEXT_SEAT, COLLECT)),
    "round": (MOVE.name, COLLECT.name),
}
"""Short names for `ask`."""

FORMAT_1_KINDS = {kind.name for kind in _IN_FORMAT_1}
UNPROMPTED = {MOVE.name, REMEDY.name}
NEED_SEATS = {TAKE.name, NEXT_SEAT.name} | UNPROMPTED
ON_EVERY_HAND = {kind.name for kind in (*_PLAY, ACT, CALL, TAKE, NEXT_SEAT, MOVE)}
PAYING = {PAYOUT.name, CUT.name, MOVE.name}
MOVING_MONEY = PAYING | {kind.name for kind in (COMMISSION, TAKE, COLLECT, *_EXCHANGES)}
STAND_ALONE = {kind.name for kind in (STACK, SUPERVISE, CHOICE, MIXED_STACK, *_EXCHANGES)}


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


def prompt_of(question: Question, rules: Ruleset) -> str:
    """The stored one is in English."""
    return kind_named(question.kind).prompt(question, rules) if is_translating() else question.prompt


def call_meaning(question: Question, rules: Ruleset) -> str:
    """Empty where the call needs none."""
    kind, reworded = kind_named(question.kind), in_readers_words(rules)
    call = kind.call(question, rules) if reworded else ""
    meaning = kind.call(question, reworded) if reworded and call else ""
    return "" if meaning == call else meaning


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
        raise Unreadable(_("That is too long. An answer has at most {most} characters.").format(most=LONGEST_ANSWER))
    return form_of(question, rules).read(typed)


class Marking(NamedTuple):
    right: bool
    expected: str
    slips: list[Slip]
    """The usual mistakes that give just this wrong answer."""

    @property
    def mistakes(self) -> str:
        return " ".join(slip.mistake for slip in self.slips)


def mark(question: Question, rules: Ruleset, reading: str) -> Marking:
    """An empty reading is a question that ran out of time."""
    kind = kind_named(question.kind)
    solution = kind.solve(question, rules)
    right = bool(reading) and kind.accepts(question, rules, reading, solution)
    slips = kind.causes(question, rules, reading) if reading and not right else []
    return Marking(right, solution, slips)


def likely_cause(slips: Sequence[Slip]) -> list[Block]:
    return [Text(likeliest(slips).advice)] if slips else []


def explain(question: Question, rules: Ruleset, slips: Sequence[Slip] = ()) -> list[Block]:
    """The reason for the right answer, and the likely mistake, given the slips that marking found."""
    return kind_named(question.kind).explain(question, rules) + likely_cause(slips)
