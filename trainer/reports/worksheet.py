"""A lesson on paper. Each hand has one question, since the cards of a later one would answer an earlier."""

from collections.abc import Iterator
from itertools import cycle
from random import Random
from typing import NamedTuple

from trainer.display.blocks import scene_in_words
from trainer.display.phrases import rules_name
from trainer.errors import require
from trainer.game.rules import Ruleset
from trainer.questions import kinds
from trainer.questions.blocks import as_words
from trainer.questions.dealer import Dealer
from trainer.questions.forms import Choice
from trainer.questions.question import Question
from trainer.reports.html import render
from trainer.training.plan import Plan, Step


class Item(NamedTuple):
    question: Question
    scene: list[str]
    """What is on the table besides the cards."""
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
    scene = scene_in_words(question, rules)[bool(question.player) :]
    return Item(
        question, scene, choices, form.show(kind.solve(question, rules)), as_words(kind.explain(question, rules))
    )


def worksheet_page(plan: Plan, rules: Ruleset, hands: int, seed: int) -> str:
    rng = Random(seed)
    steps = [step for step in plan.steps if step.topic.ask and not step.left_empty_by(rules)]
    require(steps, f"{plan.title} only teaches, so there is nothing to put on a worksheet.")
    sources = [_questions(step, rules, rng) for step in steps]
    items = [_item(next(sources[place * len(sources) // hands]), rules) for place in range(hands)]
    return render("worksheet.html", title=plan.title, rules=rules_name(rules), items=items, seed=seed)
