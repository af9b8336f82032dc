"""An edition is what an exam and its rules come to without their wording. Passes count by it.

It is worked out from the stored snapshots, and users' files name editions by id, so none of this may change.
"""

import json
import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from trainer.base.words import fold
from trainer.game.codec import encode, fingerprint
from trainer.game.incidents import USUAL_REMEDIES
from trainer.game.rules import Ruleset
from trainer.questions.kinds.quiz import is_made_id
from trainer.training.plan import Plan

EDITION_ID = re.compile("[0-9a-f]{16}")


@dataclass(frozen=True, slots=True)
class Edition:
    exam: str
    rules: str
    loosely: str = field(default="", compare=False)
    """The exam's, whatever the order and letter case of its quizzes. It is known only where the paper is at hand."""

    @classmethod
    def of(cls, plan: Plan, rules: Ruleset) -> "Edition":
        return cls.of_snapshots(encode(plan), encode(rules))

    @classmethod
    def of_snapshots(cls, plan: str, rules: str) -> "Edition":
        exam, loosely = exam_editions(plan)
        return cls(exam, _rules_edition(rules, _asks_remedies(plan)), loosely)

    @property
    def id(self) -> str:
        return fingerprint((self.exam, self.rules))[:16]


class Credit(NamedTuple):
    """A unit of the course that need not be taken by someone who passes an exam, or just one section of it."""

    unit: str
    section: int | None
    earlier_only: bool = False
    """Whether only a pass of an edition that the exam replaces gives it, as for a lesson added to the course since."""


class OwnExam(NamedTuple):
    """An exam of which the school has a copy, and the editions whose passes count for it."""

    name: str
    title: str
    certificate: bool
    plans: frozenset[str]
    rules: frozenset[str]
    """Empty if it may be taken under any."""
    replaced: frozenset[str]
    """The ids of further editions."""
    credits: tuple[Credit, ...] = ()
    edition: str = ""
    """The present one, to whose sections the credits refer."""

    @classmethod
    def unreadable(cls, name: str, title: str) -> "OwnExam":
        """Stand in for an exam whose file has a fault. No pass counts for it."""
        return cls(name, title, True, frozenset(), frozenset(), frozenset())

    def is_exam_of(self, edition: Edition) -> bool:
        return edition.exam in self.plans or edition.loosely in self.plans

    def counts(self, edition: Edition) -> bool:
        under_our_rules = not self.rules or edition.rules in self.rules
        return (self.is_exam_of(edition) and under_our_rules) or (bool(self.replaced) and edition.id in self.replaced)


def exam_without_wording(snapshot: str) -> dict[str, Any]:
    """Strip an exam's wording. A quiz keeps its choices, since nothing tells a corrected one from another."""
    plan: dict[str, Any] = json.loads(snapshot)
    del plan["title"]
    for step in plan["steps"]:
        del step["title"]
        for item in step.get("topic", {}).get("quiz", ()):
            del item["question"], item["why"]
            if is_made_id(item["id"]):
                del item["id"]
    return plan


def rules_without_wording(snapshot: str) -> dict[str, Any]:
    rules: dict[str, Any] = json.loads(snapshot)
    del rules["title"], rules["calls"]
    rules.pop("hands_an_hour", None)
    if encode(rules.setdefault("remedies", [])) == encode(USUAL_REMEDIES):
        rules["remedies"] = []
    for bet in rules["bets"]:
        del bet["name"]
        bet.pop("known_as", None)
    return rules


@lru_cache(maxsize=256)
def exam_editions(snapshot: str) -> tuple[str, str]:
    """Hash an exam twice: as it is, and with its quizzes in a regular order and letter case."""
    plan = exam_without_wording(snapshot)
    exact = fingerprint(plan)
    for topic in (step["topic"] for step in plan["steps"] if "quiz" in step.get("topic", ())):
        topic["quiz"] = sorted(
            (item.get("id", ""), fold(item["answer"]), sorted(map(fold, item["wrong"]))) for item in topic["quiz"]
        )
    return exact, fingerprint(plan)


def rules_editions(rules: Ruleset) -> frozenset[str]:
    """Fingerprint the rules twice: for an exam that asks for remedies, and for one that does not."""
    return frozenset(_rules_edition(encode(rules), with_remedies) for with_remedies in (False, True))


@lru_cache(maxsize=256)
def _asks_remedies(plan: str) -> bool:
    return any("remedy" in step.get("topic", {}).get("ask", ()) for step in json.loads(plan)["steps"])


@lru_cache(maxsize=256)
def _rules_edition(snapshot: str, with_remedies: bool) -> str:
    """Fingerprint rules. Remedies count only if asked for, so writing them down voids no other exam's passes."""
    rules = rules_without_wording(snapshot)
    if not with_remedies:
        del rules["remedies"]
    return fingerprint(rules)
