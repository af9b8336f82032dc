"""The one marker. Results, imports and `verify` all mark a paper here, from its cards and what was typed."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from enum import StrEnum
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from trainer.base.errors import TrainerError, Unreadable, require
from trainer.base.language import _, as_written, translated
from trainer.base.words import fold, percent, score
from trainer.game.rules import Ruleset
from trainer.questions import kinds
from trainer.questions.model.blocks import Block
from trainer.training.mastery import Evidence
from trainer.training.paper import Answer, Ending, Mode, Paper, Verdict, moment_of, ms_between
from trainer.training.plan import Plan, Step, reaches
from trainer.training.results.cover import cover_faults, length_of
from trainer.training.results.harm import harm_of, over_the_caps
from trainer.training.results.mispaid import Mispaid, mispaid

LONGEST_DRILL_MS = 366 * 24 * 3600 * 1000


class Part(NamedTuple):
    title: str
    pass_mark: Fraction
    asked: int = 0
    correct: int = 0
    passed: bool = False
    skipped: bool = False
    unanswered: int = 0
    faults: tuple[str, ...] = ()
    finished: bool = True
    by_mastery: bool = False
    """Whether it is passed by knowing every skill, and not by its score."""
    by_rounds: bool = False


class SectionScore(NamedTuple):
    title: str
    correct: int
    asked: int


class NoCertificate(StrEnum):
    GIVES_NONE = "gives-none"
    REHEARSAL = "rehearsal"
    NOT_PASSED = "not-passed"


class Result(NamedTuple):
    paper: Paper
    """With our marks in place of any that it came with."""
    verdict: Verdict
    sections: tuple[Part, ...]
    asked: int
    correct: int
    reasons: tuple[str, ...]
    ms: int

    @property
    def misses(self) -> list[Answer]:
        return [answer for answer in self.paper.answers if not answer.correct]

    @property
    def mispaid(self) -> Mispaid:
        return mispaid(self.misses, self.paper.rules)

    @property
    def day(self) -> date:
        return moment_of(self.paper.heading.started).date()

    @property
    def expires(self) -> date | None:
        period = self.paper.plan.valid_for
        return period.last_day(self.day) if period else None

    @property
    def timed_out(self) -> bool:
        return self.paper.ending is not None and self.paper.ending.timed_out

    @property
    def why_failed(self) -> list[str]:
        """Word the reasons for an instructor, who has not seen the clock."""
        ran_out = self.reasons and self.timed_out and not self.paper.plan.is_race
        return [_("Time ran out."), *self.reasons] if ran_out else list(self.reasons)

    @property
    def no_certificate(self) -> NoCertificate | None:
        if not self.paper.plan.certificate:
            return NoCertificate.GIVES_NONE
        if self.paper.heading.rehearsal:
            return NoCertificate.REHEARSAL
        return None if self.verdict is Verdict.PASSED else NoCertificate.NOT_PASSED


def mark_answer(answer: Answer, step: Step, rules: Ruleset) -> Answer:
    """Mark one answer. Call inside `as_written`, since answers are stored in English."""
    question = answer.question
    reading = _reading(answer, rules)
    marking, skill = kinds.mark(question, rules, reading), kinds.skill_of(question, rules)
    return Answer(
        *(answer.step, answer.hand, question, answer.typed, answer.ms, answer.at),
        *(answer.hand_size, answer.late, answer.helped),
        reading=reading,
        expected=marking.expected,
        correct=marking.right and not answer.late,
        skill=skill.id,
        rule=skill.rule,
        mistakes=marking.mistakes,
        slow=answer.ms > (step.fluent_ms or kinds.KINDS[question.kind].seconds * 1000),
    )


def _reading(answer: Answer, rules: Ruleset) -> str:
    if answer.late and not answer.typed:
        return ""
    if answer.reading and "¢" in fold(answer.typed):  # format 1 ignored the sign, and its papers keep their marks
        with suppress(Unreadable):
            if answer.reading == kinds.read_answer(answer.question, rules, fold(answer.typed).replace("¢", "")):
                return answer.reading
    return kinds.read_answer(answer.question, rules, answer.typed)


def explanation(answer: Answer, rules: Ruleset) -> list[Block]:
    """Explain an answer from the log, which holds the ids of its mistakes but not their words."""
    return kinds.explain(answer.question, rules, kinds.mark(answer.question, rules, answer.reading).slips)


def mark_again(paper: Paper) -> Paper:
    """Mark a paper's answers afresh, and keep its verdict. `mark_exam` judges an exam's too."""
    return replace(paper, answers=_marked(paper))


def same_marks(claimed: Paper, marked: Paper) -> bool:
    right = [[answer.correct for answer in paper.answers] for paper in (claimed, marked)]
    return right[0] == right[1] and claimed.ending == marked.ending


@as_written()
def _marked(paper: Paper) -> tuple[Answer, ...]:
    return tuple(_each_marked(paper))


def _each_marked(paper: Paper) -> Iterator[Answer]:
    heading, plan = paper.heading, paper.plan
    opened: dict[int, int] = {}
    for answer in paper.answers:
        require(answer.step < len(plan.steps), "An answer belongs to no step of the plan.")
        step, elapsed = plan.steps[answer.step], ms_between(heading.started, answer.at)
        require(elapsed >= 0 and answer.ms <= LONGEST_DRILL_MS, "An answer's time is impossible.")
        in_section = elapsed - opened.setdefault(answer.step, elapsed - answer.ms)
        clocks = ((answer.ms, step.per_question_ms), (in_section, step.time_limit_ms), (elapsed, plan.time_limit_ms))
        for used, limit in clocks:
            if limit and used > heading.allowed(limit):
                answer = replace(answer, late=True)
        try:
            yield mark_answer(answer, step, paper.rules)
        except (ArithmeticError, LookupError, ValueError) as error:  # a scene that no dealer of ours dealt
            raise TrainerError(f"A {answer.question.kind} question cannot be marked.") from error


def mark_exam(paper: Paper) -> Result:
    require(paper.heading.mode is Mode.EXAM, "The paper is not an exam.")
    answers, ending, plan = _marked(paper), paper.ending, paper.plan
    unanswered = dict(enumerate(ending.unanswered if ending else ()))
    sections = tuple(
        _section(paper, step, [answer for answer in answers if answer.step == index], unanswered.get(index, 0))
        for index, step in enumerate(plan.steps)
    )
    asked, correct = sum(part.asked for part in sections), sum(part.correct for part in sections)
    reasons = [_about(translated(part.title), fault) for part in sections for fault in part.faults]
    if not reasons and not (asked and reaches(correct, asked, plan.pass_mark or Fraction(0))):
        reasons.append(_about(_("Whole exam"), _under_pass_mark(correct, asked, plan.pass_mark or Fraction(0))))
    reasons += over_the_caps(plan, [harm_of(answer, paper.rules) for answer in answers])
    verdict = Verdict.FAILED if reasons else Verdict.PASSED
    if ending is None or ending.verdict not in (Verdict.PASSED, Verdict.FAILED):
        verdict, reasons = Verdict.ABANDONED, [_("The exam was left before its end.")]
        sections = tuple(map(_as_far_as_it_went, sections))
        asked = sum(part.asked for part in sections)
    last = ending.at if ending else answers[-1].at if answers else paper.heading.started
    ms = max(0, ms_between(paper.heading.started, last))
    if plan.time_limit_ms:
        ms = min(ms, paper.heading.allowed(plan.time_limit_ms))
    ending = ending and replace(ending, verdict=verdict, asked=asked, correct=correct)
    return Result(replace(paper, answers=answers, ending=ending), verdict, sections, asked, correct, tuple(reasons), ms)


def _as_far_as_it_went(part: Part) -> Part:
    return part._replace(asked=part.asked - part.unanswered, unanswered=0, finished=not part.unanswered)


def _under_pass_mark(correct: int, asked: int, mark: Fraction) -> str:
    said = _("{correct} of {asked} ({score}) is under the pass mark of {mark}.")
    return said.format(correct=correct, asked=asked, score=score(correct, asked), mark=percent(mark))


def _about(topic: str, fault: str) -> str:
    return _("{topic}: {detail}").format(topic=topic, detail=fault)


def _section(paper: Paper, step: Step, answers: Sequence[Answer], unanswered: int) -> Part:
    """Mark a section. What it should have asked comes from the plan, so leaving answers out cannot help a paper."""
    mark, topic = paper.plan.mark_for(step), step.topic
    for answer in answers:
        fits = answer.question.kind in topic.ask and answer.question.quiz in (None, *topic.quiz)
        require(fits, f"The paper has a question that the section {step.title} does not ask.")
    if not answers and step.left_empty_by(paper.rules):
        return Part(step.title, mark, passed=True, skipped=True)
    faults = cover_faults(step, paper.rules, answers) if step.cover else []
    asked = _out_of(step, paper.rules, answers, unanswered)
    marks = _marks(step, answers)
    correct = sum(marks)
    if not reaches(correct, asked, mark):
        faults.insert(0, _under_pass_mark(correct, asked, mark))
    faults += _kind_faults(step, answers)
    faults += over_the_caps(step, [harm_of(answer, paper.rules) for answer in answers]) if step.has_caps else ()
    part = Part(step.title, mark, asked, correct, not faults, False, asked - len(marks), tuple(faults))
    return part._replace(by_mastery=paper.plan.is_placement, by_rounds=step.by_rounds)


def _marks(step: Step, answers: Sequence[Answer | Evidence]) -> list[bool]:
    """Mark each thing that a section counts: an answer, or a round, which is right if all of it was."""
    if not step.by_rounds:
        return [answer.correct for answer in answers]
    rounds = [list(own) for _hand, own in groupby(answers, lambda answer: answer.hand)]
    return [sum(answer.correct for answer in own) == own[0].hand_size == len(own) for own in rounds]


def _out_of(step: Step, rules: Ruleset, answers: Sequence[Answer | Evidence], unanswered: int) -> int:
    if step.cover:
        return length_of(step, rules, answers)
    hands = list({answer.hand: answer.hand_size for answer in answers}.values())
    if step.by_rounds:
        return max(step.hands, len(_marks(step, answers)))
    if step.at_least:  # in a race, the hand that time ran out on owes nothing
        return max(len(answers), step.at_least, sum(hands[:-1]))
    return max(len(answers) + unanswered, sum(hands) + step.hands - len(hands))


def section_scores(plan: Plan, rules: Ruleset, ending: Ending | None, marks: Sequence[Evidence]) -> list[SectionScore]:
    """Score sections from stored marks, for lists too long to mark again. One that the rules left empty has none."""
    finished = ending is not None and ending.verdict in (Verdict.PASSED, Verdict.FAILED)
    unanswered, scores = dict(enumerate(ending.unanswered if ending else ())), []
    for index, step in enumerate(plan.steps):
        own = [each for each in marks if each.step == index]
        if own or not step.left_empty_by(rules):
            counted = _marks(step, own)
            asked = _out_of(step, rules, own, unanswered.get(index, 0)) if finished else len(counted)
            scores.append(SectionScore(step.title, sum(counted), asked))
    return scores


def _kind_faults(step: Step, answers: Sequence[Answer]) -> Iterator[str]:
    for wanted in step.marks:
        marks = [answer.correct for answer in answers if answer.question.kind == wanted.kind]
        if not reaches(sum(marks), len(marks), wanted.mark):
            yield _about(kinds.kind_named(wanted.kind).title, _under_pass_mark(sum(marks), len(marks), wanted.mark))
