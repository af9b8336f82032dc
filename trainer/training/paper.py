"""The record of one drill. These types, as `codec` writes them, are the stored and exported format."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache

from trainer.base.errors import TrainerError, quoted, require
from trainer.base.language import N_, _
from trainer.base.words import UNPRINTABLE, fold
from trainer.game.chips import FORMAT_1_COLOURS
from trainer.game.conditions import detail_of
from trainer.game.incidents import OF_THE_SQUEEZE, Remedy
from trainer.game.rules import USUAL_HANDS_AN_HOUR, Ruleset
from trainer.game.shapes import Detail
from trainer.questions.kinds import KINDS
from trainer.questions.model.question import Question
from trainer.questions.teaching.shows import FORMAT_1_SHOWS, FORMAT_3_SHOWS
from trainer.training.plan import Plan

PAPER_FORMAT = 3
LONGEST_NAME = 100
MOST_ANSWERS = 200_000
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")  # they come along when a name is pasted
_ID = re.compile("[0-9a-f]{16}")


def stamp(moment: datetime) -> str:
    return moment.isoformat(timespec="milliseconds")


@lru_cache(maxsize=16)
def moment_of(text: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise TrainerError(f"{quoted(text)} is not a date and time.") from None
    if not (moment.tzinfo and 1900 < moment.year < 9000):
        raise TrainerError(f"{quoted(text)} is not a date and time with an offset.")
    return moment


def clean_name(text: str, what: str = N_("A name")) -> str:
    name = unicodedata.normalize("NFC", " ".join(_DIRECTION_MARKS.sub("", text).split()))
    require(not UNPRINTABLE.search(name), _("{what} cannot hold control characters.").format(what=_(what)))
    wrong_length = _("{what} has from 1 to {most} characters.")
    require(0 < len(name) <= LONGEST_NAME, wrong_length.format(what=_(what), most=LONGEST_NAME))
    return name


def name_key(text: str) -> str:
    """Reduce a name to a key that ignores letter case, spacing, invisible marks and Unicode form.

    Turkish pairs I with ı and İ with i, and nothing tells which language a name is in, so all four are one letter.
    """
    return format_1_key(text).replace("ı", "i").replace("i\u0307", "i")


def format_1_key(text: str) -> str:
    """Make a name's key as format 1 did. Trainees deleted in that format are known only by a hash of it."""
    folded = fold(unicodedata.normalize("NFKC", text))
    return "".join(char for char in folded if char != " " and unicodedata.category(char) != "Cf")


def identity_of(name: str, staff: str, key: Callable[[str], str] = name_key) -> str:
    """Make the key that one person's records share: their staff number, or their name if they have none."""
    return f"staff {key(staff)}" if staff else f"name {key(name)}"


@dataclass(frozen=True, slots=True)
class Name:
    """What someone was called at one time."""

    name: str
    staff: str = ""

    def __post_init__(self) -> None:
        require(not UNPRINTABLE.search(self.name + self.staff), "A name cannot hold control characters.")
        require(name_key(clean_name(self.name)), _("A name cannot be blank."))
        require(not self.staff or name_key(clean_name(self.staff, "A staff number")), _("A staff number is blank."))

    @property
    def identity(self) -> str:
        return identity_of(self.name, self.staff)

    def __str__(self) -> str:
        return f"{self.name} ({self.staff})" if self.staff else self.name


@dataclass(frozen=True, slots=True)
class Trainee:
    id: str
    name: str
    created: str
    staff: str = ""
    renamed: str = ""
    """When an instructor last corrected the name or number."""
    lineage: tuple[str, ...] = ()
    """An id for each renaming made where they train. Two copies of one data folder are told apart by these."""
    merged: bool = False

    def __post_init__(self) -> None:
        require(all(map(_ID.fullmatch, (self.id, *self.lineage))), "A trainee's id is not valid.")
        Name(self.name, self.staff)
        for when in (self.created, self.renamed or self.created):
            moment_of(when)

    @property
    def called(self) -> Name:
        return Name(self.name, self.staff)

    @property
    def identity(self) -> str:
        return identity_of(self.name, self.staff)

    def __str__(self) -> str:
        return str(self.called)


class Mode(StrEnum):
    PRACTICE = "practice"
    LESSON = "lesson"
    REVIEW = "review"
    RETRY = "retry"
    EXAM = "exam"


class Verdict(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    ABANDONED = "abandoned"
    """An exam that was left."""
    SKIPPED = "skipped"
    """A lesson that the rules left with nothing to ask."""
    STOPPED = "stopped"
    """Any other drill that ended without a pass or a fail."""


class Rehearsal(StrEnum):
    """Why an exam is not a real attempt."""

    SEED = "seed"
    OTHER_RULES = "other-rules"


@dataclass(frozen=True, slots=True)
class Source:
    """The file that a plan or ruleset came from. It is no part of their fingerprints."""

    name: str
    shipped: bool


@dataclass(frozen=True, slots=True)
class Heading:
    id: str
    mode: Mode
    front_end: str
    plan: Source
    rules: Source
    started: str
    seed: int | None = None
    other_rules: bool = False
    """Taken under other rules than the plan names."""
    examiner: str = ""
    extra_time: Fraction = Fraction(0)
    run: str = ""
    """For a lesson that was continued, the id of its first drill."""

    def __post_init__(self) -> None:
        require(_ID.fullmatch(self.id), "A drill's id is not valid.")
        require(self.extra_time <= 1, "Extra time is at most 100%.")
        moment_of(self.started)

    @property
    def rehearsal(self) -> Rehearsal | None:
        if self.seed is not None:
            return Rehearsal.SEED
        return Rehearsal.OTHER_RULES if self.other_rules else None

    def allowed(self, ms: int) -> int:
        return int(ms * (1 + self.extra_time))


@dataclass(frozen=True, slots=True)
class Answer:
    """Its place in the paper is its sequence number. The fields from `reading` on come from marking it."""

    step: int
    hand: int
    question: Question
    typed: str
    ms: int
    at: str
    hand_size: int = 1
    """How many questions its hand has."""
    late: bool = False
    helped: bool = False
    """The chart or the answer had just been shown, so being right proves nothing."""
    reading: str = ""
    expected: str = ""
    correct: bool = False
    skill: str = ""
    rule: str = ""
    mistakes: str = ""
    slow: bool = False


@dataclass(frozen=True, slots=True)
class Ending:
    verdict: Verdict
    at: str
    asked: int
    correct: int
    unanswered: tuple[int, ...] = ()
    """For each section, the questions that time ran out on."""
    timed_out: bool = False

    def __post_init__(self) -> None:
        moment_of(self.at)


@dataclass(frozen=True, slots=True)
class Paper:
    format: int
    trainee: Trainee
    heading: Heading
    plan: Plan
    rules: Ruleset
    answers: tuple[Answer, ...] = ()
    ending: Ending | None = None
    taken_as: Name | None = None
    """The name that an exam was taken under, unless the trainee is still called that."""

    def __post_init__(self) -> None:
        require(1 <= self.format <= PAPER_FORMAT, f"Paper format {self.format} needs a later version of the trainer.")

    @property
    def candidate(self) -> Name:
        return self.taken_as or self.trainee.called


def is_real_pass(heading: Heading, ending: Ending | None) -> bool:
    passed = ending is not None and ending.verdict is Verdict.PASSED
    return passed and heading.mode is Mode.EXAM and not heading.rehearsal


def format_of(plan: Plan, rules: Ruleset) -> int:
    """Find the oldest format that can hold this plan and these rules."""
    lines = [line for bet in rules.bets for line in bet.lines]
    conditions = [line.when for line in lines] + [step.topic.only for step in plan.steps]
    clauses = [clause for condition in conditions for clause in condition.clauses]
    since_format_2 = (
        rules.notation.decimals == 0,
        len(rules.rack.chips) > 9 or any(chip.colour not in FORMAT_1_COLOURS for chip in rules.rack.chips),
        any(line.most for line in lines),
        detail_of(clauses) is Detail.COLOURS,
        any(step.recheck or step.marks or step.repeat_hard > 1 for step in plan.steps),
        plan.most_wrong_payouts is not None,
        bool(rules.remedies),
        any(step.topic.unlabelled for step in plan.steps),
        any(show.what not in (*FORMAT_1_SHOWS, "banker-row", "pays") for step in plan.steps for show in step.show),
    )
    since_format_3 = (
        any(step.ask_again or step.by_rounds or step.has_caps or step.pictures for step in plan.steps),
        any(quiz.answer_position for step in plan.steps for quiz in step.topic.quiz),
        any({"move", "call"} <= set(step.topic.ask) for step in plan.steps),
        plan.most_wrong_cards is not None,
        any(bet.known_as for bet in rules.bets),
        any(clause.needs_cards for clause in clauses),
        rules.hands_an_hour != USUAL_HANDS_AN_HOUR or not rules.is_dealt_as_usual,
        any(each.trouble in OF_THE_SQUEEZE or each.remedy == Remedy.GIVE_TO_BANKER for each in rules.remedies),
        any(show.what in FORMAT_3_SHOWS for step in plan.steps for show in step.show),
    )
    of_kinds = [KINDS[kind].format for step in plan.steps for kind in step.topic.ask]
    return max([3 if any(since_format_3) else 2 if any(since_format_2) else 1, *of_kinds])


def ms_between(start: str, end: str) -> int:
    return round((moment_of(end) - moment_of(start)).total_seconds() * 1000)
