"""A lesson for a projector: its pages, and some of its questions with their answers. Nothing is recorded."""

from collections.abc import Iterator
from random import Random

from trainer.app.play import view_types, views
from trainer.base.language import translated
from trainer.game.rules import Ruleset
from trainer.questions import kinds
from trainer.questions.dealing.dealer import Dealer
from trainer.questions.forms.simple import Choice
from trainer.questions.model.question import Question
from trainer.training.drills.lesson import teaching_of
from trainer.training.plan import Plan, Step

_MOST_HANDS, _ENOUGH_QUESTIONS = 8, 12


def of_lesson(plan: Plan, rules: Ruleset, rng: Random) -> list[view_types.Slide]:
    slides: list[view_types.Slide] = []
    for place, step in enumerate(plan.steps):
        if step.topic.ask and step.left_empty_by(rules):
            continue
        if blocks := teaching_of(place, plan, rules).blocks:
            page = views.blocks(blocks, rules)
            slides.append({"title": translated(step.title), "scene": None, "choices": [], "answer": "", "blocks": page})
        slides += [_slide(question, rules) for question in _questions(step, rules, rng)]
    return slides


def _questions(step: Step, rules: Ruleset, rng: Random) -> Iterator[Question]:
    dealer, asked = Dealer(rules, step.topic, rng), 0
    skills = rng.sample(list(dealer.targets), len(dealer.targets))
    for skill in (skills if step.topic.quiz else skills * _MOST_HANDS)[: min(step.hands or _MOST_HANDS, _MOST_HANDS)]:
        questions = dealer.to_order(skill).questions
        yield from questions
        if (asked := asked + len(questions)) >= _ENOUGH_QUESTIONS:
            return


def _slide(question: Question, rules: Ruleset) -> view_types.Slide:
    form, scene = kinds.form_of(question, rules), views.scene(question, rules)
    scene["moves"], scene["round"] = [], False
    return {
        "title": kinds.prompt_of(question, rules),
        "scene": scene,
        "choices": [each.label for each in form.options] if isinstance(form, Choice) and form.listed else [],
        "answer": form.show(kinds.kind_named(question.kind).solve(question, rules)),
        "blocks": views.blocks(kinds.explain(question, rules), rules),
    }
