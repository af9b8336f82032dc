"""The passes on record that a changed file would stop counting."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from trainer.app.school import School
from trainer.catalogue.catalogue import Catalogue, PlanFile
from trainer.catalogue.index import FileKind, is_shipped, name_of
from trainer.catalogue.own_exams import own_exam
from trainer.errors import StoreError, TrainerError
from trainer.records import attempts
from trainer.records.attempts import PassOnRecord
from trainer.training.differences import exam_differences, rules_differences


class LostEdition(NamedTuple):
    id: str
    holders: list[str]
    differences: list[str]


class LostPasses(NamedTuple):
    """They were taken under this exam's name. Only its owner can tell an earlier edition from a home-made file."""

    exam: str
    path: Path
    editions: list[LostEdition]
    line: str
    """The line of the exam's file which would keep them."""

    @property
    def number(self) -> int:
        return sum(len(edition.holders) for edition in self.editions)


def passes_on_record(school: School) -> list[PassOnRecord]:
    """None if the records cannot be opened: plan files can be checked without them."""
    try:
        return attempts.every_pass(school.store)
    except StoreError:
        return []


def lost_through(catalogue: Catalogue, changed: Path, passes: Sequence[PassOnRecord]) -> Iterator[LostPasses]:
    """`changed` is an exam or a ruleset. Each exam that rests on it is looked at."""
    index = catalogue.index
    for name in dict.fromkeys(each.heading.plan.name for each in passes):
        is_it = name == name_of(changed) and index.kind_of(changed) is FileKind.EXAM
        try:
            path = changed if is_it else index.find(name, FileKind.EXAM, beside=changed)
            exam = catalogue.unchecked_plan(path, catalogue.usual_table)
        except TrainerError:  # the school has no copy of it, so those passes did not count before either
            continue
        theirs = [each for each in passes if each.heading.plan.name == name]
        if changed.resolve() not in index.sources(path):
            tables = set() if exam.named else {each.heading.rules.name for each in theirs}
            affected = {table for table in tables if _rests_on(catalogue, table, changed)}
            theirs = [each for each in theirs if each.heading.rules.name in affected]
        if lost := _lost(catalogue, exam, theirs):
            yield lost


def _rests_on(catalogue: Catalogue, table: str, changed: Path) -> bool:
    index = catalogue.index
    return any(changed.resolve() in index.sources(path) for path in index.candidates(table, changed))


def _lost(catalogue: Catalogue, exam: PlanFile, passes: Sequence[PassOnRecord]) -> LostPasses | None:
    own, editions = own_exam(catalogue, exam), dict[str, LostEdition]()
    for each in passes:
        if own.counts(each.edition):
            continue
        if each.edition.id not in editions:
            differences = list(exam_differences(each.plan, exam.plan))
            differences += rules_differences(each.rules, exam.table.rules) if exam.named or not differences else ()
            editions[each.edition.id] = LostEdition(each.edition.id, [], differences)
        editions[each.edition.id].holders.append(str(each.holder))
    written = [] if is_shipped(exam.path) else catalogue.index.top_values(exam.path, "replaces")
    line = f"replaces: [{', '.join(dict.fromkeys([*written, *editions]))}]"
    return LostPasses(own.name, exam.path, list(editions.values()), line) if editions else None
