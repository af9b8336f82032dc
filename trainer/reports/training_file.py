"""One person's training file, and the lists that a manager saves: who owes what, and the table tests."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from trainer.base.language import as_written
from trainer.records.school.audit_log import Change
from trainer.reports.progress import Progress
from trainer.training.paper import Trainee
from trainer.training.record.file_entries import Entry, Hours, TableTest, latest_tests


class TrainingFile(NamedTuple):
    progress: Progress
    details: Mapping[str, str]
    classes: Sequence[str]
    lessons: Mapping[str, date]
    """When each was first passed, by name."""
    entries: Sequence[Entry]
    withdrawn: Sequence[Entry]
    signed: set[str]
    """The attempts that have a signed certificate."""
    changes: Sequence[Change]

    def stands(self, test: TableTest) -> bool:
        return latest_tests(self.entries)[test.checklist] is test

    @property
    def hours(self) -> list[tuple[Hours, str]]:
        """Each with who entered it."""
        return sorted(((each.hours, each.by) for each in self.entries if each.hours), key=lambda each: each[0].day)


class Debt(NamedTuple):
    """Something that a trainee owes by a date: an assignment, or a pass in place of one that runs out."""

    trainee: Trainee
    details: Mapping[str, str]
    title: str
    due: date
    status: str
    """`overdue` or `open` for an assignment; `expired` or `expiring` for a pass."""
    reason: str = ""


class Tested(NamedTuple):
    trainee: Trainee
    entry: Entry
    test: TableTest
    stands: bool
    """Whether no later entry has corrected it."""


@as_written()
def debt_rows(debts: Sequence[Debt]) -> list[list[object]]:
    headings = sorted({heading for debt in debts for heading in debt.details})
    rows: list[list[object]] = [["Trainee", "Staff number", "What", "Due", "Status", "Reason", *headings]]
    for trainee, details, *owed in debts:
        rows.append([trainee.name, trainee.staff, *owed, *(details.get(heading, "") for heading in headings)])
    return rows


@as_written()
def tested_rows(tested: Sequence[Tested]) -> list[list[object]]:
    head = ["Date", "Trainee", "Staff number", "Table test", "Result", "Stands", "Assessor", "Title", "Entered by"]
    rows: list[list[object]] = [[*head, "Not met", "Comments"]]
    for trainee, entry, test, stands in tested:
        result = ["passed" if test.passed else "failed", "yes" if stands else "no"]
        unmet = " | ".join(check.words for check in test.checks if not check.is_met)
        people = [test.assessor, test.job_title, entry.by]
        rows.append([entry.day, trainee.name, trainee.staff, test.title, *result, *people, unmet, test.comments])
    return rows
