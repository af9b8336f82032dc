"""The registry of question kinds, and marking an answer by its kind. Each kind has a module here."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from trainer.base.errors import Unreadable, not_one_of
from trainer.base.language import _, is_translating
from trainer.game.rules import Ruleset
from trainer.game.shapes import Side
from trainer.questions.forms.meanings import in_readers_words
from trainer.questions.forms.simple import LONGEST_ANSWER
from trainer.questions.kinds.act import Act
from trainer.questions.kinds.call import Call
from trainer.questions.kinds.chip_work import BuyIn, ColourUp, MakingChange
from trainer.questions.kinds.commission import Commission
from trainer.questions.kinds.cut import Cutting
from trainer.questions.kinds.draws import Draws
from trainer.questions.kinds.kind import Form, Kind, Trait
from trainer.questions.kinds.layout import NextSeat, Take
from trainer.questions.kinds.move import MakingMoves
from trainer.questions.kinds.payout import Payout
from trainer.questions.kinds.quiz import QuizChoice
from trainer.questions.kinds.remedy import ChoosingRemedy
from trainer.questions.kinds.road import ReadingRoads
from trainer.questions.kinds.stack import Collect, MixedStack, StackReading
from trainer.questions.kinds.supervise import Supervise
from trainer.questions.kinds.total import Total
from trainer.questions.kinds.winner import Winner
from trainer.questions.model.blocks import Block, RoadPicture, Text
from trainer.questions.model.mistakes import Slip, likeliest
from trainer.questions.model.question import Question, Skill
from trainer.questions.model.scope import Scope, Target, Topic, scope_of

TOTAL, PLAYER_DRAWS, BANKER_DRAWS, WINNER = Total(), Draws(Side.PLAYER), Draws(Side.BANKER), Winner()
PAYOUT, CUT, COMMISSION = Payout(), Cutting(), Commission()
TAKE, NEXT_SEAT, COLLECT = Take(), NextSeat(), Collect()
STACK, SUPERVISE, CHOICE = StackReading(), Supervise(), QuizChoice()
ACT, CALL, MOVE, REMEDY = Act(), Call(), MakingMoves(), ChoosingRemedy()
MIXED_STACK, CHANGE, BUY_IN, COLOUR_UP = MixedStack(), MakingChange(), BuyIn(), ColourUp()

_PLAY = (TOTAL, PLAYER_DRAWS, BANKER_DRAWS, WINNER)
KINDS: dict[str, Kind] = {
    kind.name: kind
    for kind in (
        *(*_PLAY, PAYOUT, COMMISSION, CUT, STACK, TAKE, NEXT_SEAT, COLLECT, SUPERVISE, CHOICE),
        *(ACT, CALL, MOVE, REMEDY, MIXED_STACK, CHANGE, BUY_IN, COLOUR_UP, ReadingRoads()),
    )
}
GROUPS = {
    "hand": tuple(kind.name for kind in (*_PLAY, PAYOUT)),
    "table": tuple(kind.name for kind in (*_PLAY, PAYOUT, COMMISSION, TAKE, NEXT_SEAT, COLLECT)),
    "round": (MOVE.name, COLLECT.name),
}
"""Short names for `ask`."""


def _having(trait: Trait) -> set[str]:
    return {name for name, kind in KINDS.items() if trait in kind.traits}


ON_EVERY_HAND, STAND_ALONE = _having(Trait.ON_EVERY_HAND), _having(Trait.STANDS_ALONE)
NEED_SEATS, UNPROMPTED = _having(Trait.NEEDS_SEATS), _having(Trait.UNPROMPTED)
PAYING, MOVING_MONEY = _having(Trait.PAYS), _having(Trait.MOVES_MONEY)
GIVING_CARDS, NOT_ON_CHART = _having(Trait.GIVES_CARDS), _having(Trait.NOT_ON_CHART)


def any_hand_will_do(topic: Topic) -> bool:
    """Whether a hand dealt by chance is sure to give a question, and every kind asked comes with a hand."""
    sure = ON_EVERY_HAND if topic.seats else ON_EVERY_HAND | {PAYOUT.name}
    return not (sure.isdisjoint(topic.ask) or STAND_ALONE.intersection(topic.ask) or topic.skills)


def kind_named(name: str) -> Kind:
    if name not in KINDS:
        raise not_one_of(name, KINDS)
    return KINDS[name]


@lru_cache(maxsize=4096)
def is_hard(skill: Skill) -> bool:
    return KINDS[skill.kind].hard(skill.id)


def describe(skill: str) -> str:
    return KINDS[skill.partition("/")[0]].describe(skill)


def skill_of(question: Question, rules: Ruleset) -> Skill:
    return kind_named(question.kind).skill(question, rules)


def prompt_of(question: Question, rules: Ruleset) -> str:
    """Word the prompt in the reader's language. The stored one is in English."""
    return kind_named(question.kind).prompt(question, rules) if is_translating() else question.prompt


def pictures_of(question: Question, rules: Ruleset) -> list[RoadPicture]:
    return kind_named(question.kind).pictures(question, rules)


def call_meaning(question: Question, rules: Ruleset) -> str:
    """Translate a question's call, or return "" where it needs no translation."""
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
    """Mark an answer. An empty reading is a question that ran out of time."""
    kind = kind_named(question.kind)
    solution = kind.solve(question, rules)
    right = bool(reading) and kind.accepts(question, rules, reading, solution)
    slips = kind.causes(question, rules, reading) if reading and not right else []
    return Marking(right, solution, slips)


def likely_cause(slips: Sequence[Slip]) -> list[Block]:
    return [Text(likeliest(slips).advice)] if slips else []


def explain(question: Question, rules: Ruleset, slips: Sequence[Slip] = ()) -> list[Block]:
    """Give the reason for the right answer, and the likely mistake among the slips that marking found."""
    return kind_named(question.kind).explain(question, rules) + likely_cause(slips)
