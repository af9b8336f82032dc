"""A lesson on paper. Each hand has one question, since the cards of a later one would answer an earlier."""

from collections.abc import Iterator
from itertools import cycle
from random import Random
from typing import NamedTuple

from trainer.base.errors import require
from trainer.base.language import _, translated
from trainer.display.blocks import besides_the_cards, scene_in_words
from trainer.display.phrases import rules_name
from trainer.display.roads import road_lines
from trainer.display.text import words
from trainer.game.rules import Ruleset
from trainer.questions import kinds
from trainer.questions.dealing.dealer import Dealer
from trainer.questions.forms.simple import Choice, Cut
from trainer.questions.model.blocks import as_words
from trainer.questions.model.question import Question
from trainer.reports.html import render
from trainer.training.plan import Plan, Step

_TRIES = 12
_BOARD_WIDTH = 44


class Item(NamedTuple):
    question: Question
    prompt: str
    scene: list[str]
    """What is on the table besides the cards."""
    boards: list[str]
    choices: list[str]
    answer: str
    why: str


def _questions(step: Step, rules: Ruleset, rng: Random) -> Iterator[Question]:
    """The kinds take turns, and no skill comes again before the others of its kind."""
    dealer = Dealer(rules, step.topic, rng)
    by_kind = [[skill for skill in dealer.targets if skill.kind == kind] for kind in step.topic.ask]
    for skills in cycle([cycle(rng.sample(own, len(own))) for own in by_kind if own]):
        yield dealer.single(next(skills)).questions[0]


def _item(question: Question, rules: Ruleset) -> Item:
    kind, form = kinds.KINDS[question.kind], kinds.form_of(question, rules)
    choices = [option.label for option in form.options if option.keys] if isinstance(form, Choice) else []
    scene = scene_in_words(question, rules) if question.squeeze else besides_the_cards(question, rules)
    boards = ["\n".join(map(words, road_lines(each, _BOARD_WIDTH))) for each in kinds.pictures_of(question, rules)]
    answer, why = form.show(kind.solve(question, rules)), as_words(kind.explain(question, rules))
    return Item(question, kinds.prompt_of(question, rules), scene, boards, choices, answer, why)


def _gist(question: Question, rules: Ruleset) -> object:
    """The same sum on other cards is the same question."""
    if question.wager and question.player:
        return question.prompt, kinds.KINDS[question.kind].solve(question, rules)
    return (
        question.prompt,
        question.player,
        question.banker,
        question.stack,
        question.notes,
        question.seats,
        question.board,
    )


def _spread(sources: list[Iterator[Question]], rules: Ruleset, hands: int) -> Iterator[Question]:
    """The steps in their order. When one has nothing new, any other will do, and then whatever came longest ago."""
    last_asked: dict[object, int] = {}
    for place in range(hands):
        own = sources[place * len(sources) // hands]
        tried: dict[int, Question] = {}
        for source in [own] * _TRIES + sources * (_TRIES // 2):
            question = next(source)
            tried.setdefault(last_asked.get(_gist(question, rules), -1), question)
            if -1 in tried:
                break
        last_asked[_gist(tried[min(tried)], rules)] = place
        yield tried[min(tried)]


def worksheet_page(plan: Plan, rules: Ruleset, hands: int, seed: int) -> str:
    rng = Random(seed)
    steps = [step for step in plan.steps if step.topic.ask and not step.left_empty_by(rules)]
    title = translated(plan.title)
    require(steps, _("{lesson} only teaches, so there is nothing to put on a worksheet.").format(lesson=title))
    questions = list(_spread([_questions(step, rules, rng) for step in steps], rules, hands))
    cuts = any(isinstance(kinds.form_of(question, rules), Cut) for question in questions)
    items = [_item(question, rules) for question in questions]
    rack = [rules.notation.figure(value) for value in rules.rack.values] if cuts else []
    return render("worksheet.html", title=title, rules=rules_name(rules), items=items, rack=rack, seed=seed)
