"""The exams of which a school has a copy. Only passes of these count."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from trainer.catalogue.catalogue import Catalogue
from trainer.catalogue.index import FileKind, is_shipped, name_of
from trainer.catalogue.loaded import PlanFile
from trainer.catalogue.tree import PlanError
from trainer.game.codec import encode
from trainer.training.results.editions import Edition, OwnExam, exam_editions, rules_editions


def own_exams(catalogue: Catalogue, hidden: frozenset[Path] = frozenset()) -> dict[str, OwnExam]:
    """List the exams by name, as if the `hidden` uploads were not there.

    A house's exam hides ours of that name. Its second of one name goes by its folder too.
    """
    return _own_exams(catalogue, hidden)


@lru_cache(maxsize=128)  # it would tell an argument that is left out from its default, and load every exam twice
def _own_exams(catalogue: Catalogue, hidden: frozenset[Path]) -> dict[str, OwnExam]:
    index, found = catalogue.index, {}
    in_course = [path for unit, path in catalogue.course.units.items() if unit.is_exam]
    every = in_course + index.of_kind(index.own + index.shipped, FileKind.EXAM)
    for path in {path.resolve(): path for path in every}.values():
        name = name_of(path)
        if name in found and not is_shipped(path):
            name = f"{path.parent.name}/{name}"
        if name not in found and path not in hidden:
            with suppress(PlanError):
                exam = own_exam(catalogue, catalogue.unchecked_plan(path, catalogue.standard), hidden)
                found[name] = exam._replace(name=name)
    return found


def own_exam(catalogue: Catalogue, exam: PlanFile, hidden: frozenset[Path] = frozenset()) -> OwnExam:
    """One that names no rules follows the trainee's table, but gives a certificate only at one of the school's."""
    if exam.named:
        rules = rules_editions(exam.named.rules)
    else:
        rules = own_rules(catalogue, hidden) if exam.plan.certificate else frozenset()
    plans = frozenset(each for plan in (exam.plan, *exam.earlier) for each in exam_editions(encode(plan)))
    return OwnExam(
        name_of(exam.path),
        exam.plan.title,
        exam.plan.certificate,
        plans,
        rules,
        frozenset(exam.replaced),
        exam.credits,
        exam.edition.exam,
    )


@lru_cache(maxsize=128)
def own_rules(catalogue: Catalogue, hidden: frozenset[Path] = frozenset()) -> frozenset[str]:
    tables = [table for table in catalogue.tables() if table.path not in hidden]
    return frozenset(edition for table in tables for edition in rules_editions(table.rules))


def is_own(catalogue: Catalogue, edition: Edition) -> bool:
    """Whether the school has a copy of that exam and of its rules, or has replaced them."""
    counting = [exam for exam in own_exams(catalogue).values() if exam.counts(edition)]
    return any(exam.rules or edition.rules in own_rules(catalogue) or edition.id in exam.replaced for exam in counting)
