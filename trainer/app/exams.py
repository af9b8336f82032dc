"""Which passes count. Exams go by edition, never by the name of a file."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from trainer.app.school import School
from trainer.catalogue.catalogue import Catalogue, PlanFile, RulesFile
from trainer.catalogue.index import FileKind, is_shipped, name_of
from trainer.catalogue.own_exams import own_exam, own_exams
from trainer.codec import encode
from trainer.errors import StoreError, TrainerError
from trainer.records import attempts
from trainer.training.attempts import Attempt, Certification, ExamStanding, certification, standing_in
from trainer.training.editions import Edition, rules_edition
from trainer.training.paper import Heading, Trainee

Passes = Sequence[tuple[Heading, Edition]]


class LostPasses(NamedTuple):
    """Passes on record that the file of their exam, as it now stands, does not count."""

    exam: str
    number: int
    path: Path
    line: str
    """The line of that file which would keep them."""


def passed_by(school: School, trainee: Trainee) -> set[str]:
    """The names of exams. One of which the school has no copy is in no course, and goes by its name."""
    passes = attempts.passes_of(school.store, trainee)
    own = own_exams(school.catalogue) if passes else {}
    counted = {name for name, exam in own.items() if any(exam.counts(each.edition) for each in passes)}
    return counted | {each.exam for each in passes if each.exam not in own}


def standings(school: School, taken: Sequence[Attempt]) -> list[ExamStanding]:
    """In each exam of the course, and in any other of the school's that was attempted."""
    in_course = {unit.name for unit in school.catalogue.course.units if unit.is_exam}
    every = (standing_in(exam, taken, school.today) for exam in own_exams(school.catalogue).values())
    return [each for each in every if each.exam.name in in_course or each.attempt]


def certification_of(school: School, held: Sequence[ExamStanding]) -> Certification:
    """A house's course says which certificates it takes. An exam of it that cannot be read is not passed."""
    course, own = school.catalogue.course, own_exams(school.catalogue)
    in_course = [] if is_shipped(course.path) else [unit.name for unit in course.units if unit.is_exam]
    return certification(held, [name for name in in_course if name not in own or own[name].certificate])


def passes_on_record(school: School) -> Passes:
    """None if the records cannot be opened: plan files can be checked without them."""
    try:
        return attempts.every_pass(school.store)
    except StoreError:
        return []


def lost_by_exam(catalogue: Catalogue, exam: PlanFile, passes: Passes) -> list[LostPasses]:
    name, own = name_of(exam.path), own_exam(catalogue, exam)
    lost = [edition.id for heading, edition in passes if heading.plan.name == name and not own.counts(edition)]
    written = [] if is_shipped(exam.path) else catalogue.index.top_values(exam.path, "replaces")
    line = f"replaces: [{', '.join(dict.fromkeys(written + lost))}]"
    return [LostPasses(name, len(lost), exam.path, line)] if lost else []


def lost_by_rules(catalogue: Catalogue, table: RulesFile, passes: Passes) -> Iterator[LostPasses]:
    """For each exam that was passed under an earlier edition of this ruleset."""
    now = rules_edition(encode(table.rules))
    earlier = [each for each in passes if each[0].rules.name == name_of(table.path) and each[1].rules != now]
    for name in dict.fromkeys(heading.plan.name for heading, _ in earlier):
        try:
            exam = catalogue.unchecked_plan(catalogue.index.find(name, FileKind.EXAM, beside=table.path), table)
        except TrainerError:  # the school has no copy of it, so those passes did not count before either
            continue
        yield from lost_by_exam(catalogue, exam, earlier)
