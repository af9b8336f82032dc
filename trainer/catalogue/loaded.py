"""What the catalogue gives back for each kind of plan file."""

from pathlib import Path
from typing import NamedTuple

from trainer.base.words import either
from trainer.catalogue import rulesets
from trainer.catalogue.index import is_shipped, name_of
from trainer.catalogue.tree import Fault, PlanError
from trainer.game.rules import Ruleset
from trainer.training.paper import Source
from trainer.training.plan import Plan, Step
from trainer.training.record.progress import Unit
from trainer.training.results.editions import Credit, Edition


def source_of(path: Path) -> Source:
    return Source(name_of(path), is_shipped(path))


class RulesFile(NamedTuple):
    path: Path
    rules: Ruleset
    sheet: rulesets.Sheet


class PlanFile(NamedTuple):
    """A lesson or exam, with the table it will be dealt at."""

    path: Path
    plan: Plan
    is_exam: bool
    table: RulesFile
    named: RulesFile | None
    """The table that the plan itself names."""
    earlier: tuple[Plan, ...] = ()
    """What this exam was before it, or one that it extends, was replaced."""
    replaced: tuple[str, ...] = ()
    """The ids of further editions whose passes count."""
    credits: tuple[Credit, ...] = ()

    @property
    def other_rules(self) -> bool:
        return self.named is not None and Edition.of(self.plan, self.named.rules) != self.edition

    @property
    def edition(self) -> Edition:
        return Edition.of(self.plan, self.table.rules)


class Checklist(NamedTuple):
    """What an assessor looks for in a table test."""

    name: str
    title: str
    checks: tuple[str, ...]


class Course(NamedTuple):
    path: Path
    title: str
    units: dict[Unit, Path]
    table: RulesFile | None
    table_tests: dict[str, str]
    """The title of each checklist among its units, by name. Those are not in `units`, since no screen deals them."""


def require_questions(plan_file: PlanFile) -> PlanFile:
    """Refuses a plan with nothing to ask, unless it is a lesson on something that this table does without."""
    rules, steps = plan_file.table.rules, [step for step in plan_file.plan.steps if step.topic.ask]
    meant_for_it = plan_file.is_exam or any(step.topic.bets or step.topic.limits or step.topic.stakes for step in steps)
    if meant_for_it and all(step.left_empty_by(rules) for step in steps):
        why = why_empty(steps[0], rules)
        raise PlanError(Fault(plan_file.path, 0, "", f"Nothing can be asked under {rules.title}: {why}."))
    return plan_file


def why_empty(step: Step, rules: Ruleset) -> str:
    topic = step.topic
    if topic.bets and not set(topic.bets) & set(rules.offer):
        return f"it does not offer {either(topic.bets)}"
    if set(topic.ask) <= {"commission", "collect", "change"} and not rules.commission:
        return "it has no commission"
    if topic.ask == ("collect",):
        return "it does not mark commission"
    if topic.limits or topic.stakes:
        return "no hand fits, or its chips cannot make the payouts of these stakes"
    return "no hand or stake at this table fits"
