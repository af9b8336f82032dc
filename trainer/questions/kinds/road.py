"""Reading the scoreboard."""

from collections.abc import Iterator
from functools import partial
from random import Random

from trainer.base.errors import TrainerError
from trainer.base.language import N_, _
from trainer.base.words import listing
from trainer.game.roads import Road
from trainer.game.rules import Ruleset
from trainer.questions.forms.simple import Choice
from trainer.questions.kinds.kind import Kind, Trait
from trainer.questions.kinds.road_tasks import TASKS, Ask, Colour, Task
from trainer.questions.model.blocks import Block, RoadPicture, Text
from trainer.questions.model.mistakes import Slip
from trainer.questions.model.names import road_name
from trainer.questions.model.question import Question, Skill
from trainer.questions.model.scope import Scope, Target


def _task(question: Question, rules: Ruleset) -> Task:
    if question.board is None or question.board.task not in TASKS:
        raise TrainerError("A road question needs its scoreboard.")
    return TASKS[question.board.task](question.board, rules)


class ReadingRoads(Kind):
    name, heading, seconds = "road", N_("Roads"), 15
    format, traits = 3, Trait.STANDS_ALONE | Trait.NOT_ON_CHART

    def prompt(self, question: Question, rules: Ruleset) -> str:
        return _task(question, rules).prompt()

    def pictures(self, question: Question, rules: Ruleset) -> list[RoadPicture]:
        return [_task(question, rules).picture()]

    def form(self, question: Question, rules: Ruleset) -> Choice:
        return Choice(tuple(_task(question, rules).options()), listed=True)

    def solve(self, question: Question, rules: Ruleset) -> str:
        return _task(question, rules).solve()

    def explain(self, question: Question, rules: Ruleset) -> list[Block]:
        return list(map(Text, _task(question, rules).explain()))

    def slips(self, question: Question, rules: Ruleset) -> Iterator[Slip]:
        return _task(question, rules).slips()

    def skill(self, question: Question, rules: Ruleset) -> Skill:
        task = _task(question, rules)
        return Skill(f"road/{task.name}/{task.board.road}/{task.situation()}", "")

    def targets(self, scope: Scope) -> Iterator[Target]:
        def make(task: type[Task], road: Road, skill: Skill, rng: Random) -> Question:
            while True:
                question = Question(self.name, "", board=task.deal(road, scope.rules, rng))
                if self.skill(question, scope.rules) == skill:
                    return question

        for task in TASKS.values():
            for road, situations in task.situations.items():
                for skill in (Skill(f"road/{task.name}/{road}/{situation}", "") for situation in situations):
                    yield Target(skill, partial(make, task, road, skill))

    def hard(self, skill: str) -> bool:
        return skill.split("/")[1] in (Colour.name, Ask.name)

    def family(self, skill: str) -> str:
        return skill.rpartition("/")[0]

    def describe(self, skill: str) -> str:
        _kind, task, road, situation = skill.split("/")
        return self.about(listing([road_name(Road(road)), _(TASKS[task].situations[Road(road)][situation])]))
