"""The passes on record that a changed file would stop counting."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from trainer.app.school import School
from trainer.base.errors import StoreError, TrainerError
from trainer.base.language import _, ngettext
from trainer.base.words import series
from trainer.catalogue.catalogue import Catalogue
from trainer.catalogue.index import FileKind, is_shipped, name_of
from trainer.catalogue.loaded import PlanFile
from trainer.catalogue.own_exams import own_exam
from trainer.records.log import attempts
from trainer.records.log.attempts import PassOnRecord
from trainer.training.results.differences import exam_differences, rules_differences

_HOLDERS_SHOWN = 5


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


def lost_in_words(lost: LostPasses) -> Iterator[str]:
    stopping = ngettext(
        "{number} pass of {exam} on record would stop counting: it is of another edition.",
        "{number} passes of {exam} on record would stop counting: they are of another edition.",
        lost.number,
    )
    yield stopping.format(number=lost.number, exam=lost.exam)
    for edition in lost.editions:
        names = [*edition.holders[:_HOLDERS_SHOWN], *(["..."] if edition.holders[_HOLDERS_SHOWN:] else [])]
        taken = _("{edition}, passed by {names}, differs in: {keys}.")
        yield "  " + taken.format(edition=edition.id, names=series(names), keys="; ".join(edition.differences))
    yield _("Anyone can give a file that name. Keep only the editions that were yours.")


def how_to_keep(lost: LostPasses) -> Iterator[str]:
    if is_shipped(lost.path):
        yield _("To keep them, write a {exam}.yaml of your own with these lines:").format(exam=lost.exam)
        yield f"  extends: {lost.exam}"
    else:
        yield _("To keep them, put this line in {file}:").format(file=lost.path.name)
    yield f"  {lost.line}"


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
