"""A drill on record, reopened question by question."""

from collections.abc import Iterable
from typing import NamedTuple

from trainer.app.course import standing
from trainer.app.refusals import Conflict
from trainer.app.school import School
from trainer.base.language import _
from trainer.display.blocks import answer_in_words, scene_in_words
from trainer.game.rules import Ruleset
from trainer.questions import kinds
from trainer.questions.forms.simple import Choice
from trainer.questions.model.blocks import as_words
from trainer.records.log import papers
from trainer.records.log.papers import ListedDrill
from trainer.training.paper import Answer, Mode, Paper, Trainee
from trainer.training.results.attempts import Attempt
from trainer.training.results.marking import Result, explanation, mark_exam


class Reopened(NamedTuple):
    paper: Paper
    attempt: Attempt | None
    result: Result | None
    """`attempt` and `result` are None unless it is an exam."""


class ShownChoice(NamedTuple):
    key: str
    label: str
    chosen: bool
    right: bool


class Told(NamedTuple):
    answer: Answer
    prompt: str
    scene: list[str]
    """What was on the table besides the cards."""
    choices: list[ShownChoice]
    """In the order shown, where that differs from one question to the next."""
    given: str
    right: str
    why: str


def practice_of(school: School, trainee: Trainee) -> list[ListedDrill]:
    return papers.practice_of(school.store, trainee)


def reopen(school: School, trainee: Trainee, drill: str) -> Reopened:
    school.settle_exams()
    if papers.is_running(school.store, drill):
        raise Conflict(_("This exam is still running. Its paper opens when it is over."))
    paper = papers.read_paper(school.store, drill)
    if paper.heading.mode is not Mode.EXAM:
        return Reopened(paper, None, None)
    result = mark_exam(paper)
    return Reopened(result.paper, standing.attempt_of(school, trainee, drill), result)


def in_words(answers: Iterable[Answer], rules: Ruleset) -> list[Told]:
    return [_told(answer, rules) for answer in answers]


def _told(answer: Answer, rules: Ruleset) -> Told:
    question, form = answer.question, kinds.form_of(answer.question, rules)
    scene, options = scene_in_words(question, rules), form.options if isinstance(form, Choice) and form.listed else ()
    many = isinstance(form, Choice) and form.many
    chosen, right = (each.split(", ") if many else [each] for each in (answer.reading, answer.expected))
    choices = [ShownChoice(each.shown_key, each.label, each.value in chosen, each.value in right) for each in options]
    why = as_words(explanation(answer, rules))
    prompt, scene = kinds.prompt_of(question, rules), scene[1:] if question.player and not question.squeeze else scene
    return Told(answer, prompt, scene, choices, *answer_in_words(answer, rules), why)
