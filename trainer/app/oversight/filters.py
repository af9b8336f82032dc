"""Narrowing a list of trainees by name, by the details kept from a roster, and by how they stand."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from trainer.app import paging
from trainer.app.course import standing
from trainer.app.oversight import training_files
from trainer.app.people import classes
from trainer.app.school import School
from trainer.base.language import _, translated
from trainer.records.log import attempts
from trainer.records.school import file_entries
from trainer.records.school.instructors import Instructor
from trainer.training.paper import Trainee
from trainer.training.record.file_entries import Status

_LACKS = "lacks:"
_MOST_VALUES = 100


class Filter(NamedTuple):
    words: str
    details: Mapping[str, str]
    standing: str


def details_on_offer(school: School, instructor: Instructor) -> dict[str, list[str]]:
    """List the values of each kept column, but for one such as a phone number, which has too many to choose among."""
    every = file_entries.values_by_heading(school.store, "" if instructor.sees_all else instructor.id)
    return {heading: values for heading, values in every.items() if len(values) <= _MOST_VALUES}


def details_of(school: School, trainee: Trainee) -> dict[str, str]:
    return file_entries.details(school.store, trainee)


def standings_on_offer(school: School) -> dict[str, str]:
    lacks = _("Lacks: {exam}")
    exams = {_LACKS + name: lacks.format(exam=translated(title)) for name, title in classes.requirable(school).items()}
    return {"certified": _("Certified"), "uncertified": _("Not certified"), "overdue": _("Has overdue work"), **exams}


def narrowed(school: School, among: Sequence[Trainee], wanted: Filter) -> list[Trainee]:
    store, people = school.store, paging.searched(among, wanted.words)
    for heading, value in wanted.details.items():
        having = file_entries.identities_with(store, heading, value)
        people = [each for each in people if each.identity in having]
    if not wanted.standing:
        return people
    if wanted.standing == "overdue":
        late = {debt.trainee for debt in training_files.debts_of(school, people) if debt.status == Status.OVERDUE}
        return [each for each in people if each in late]
    candidates, unit = attempts.candidates(store), wanted.standing.partition(_LACKS)[2]
    if unit:  # it may be a table test
        candidates |= file_entries.identities_with_any(store)
    should_hold = wanted.standing == "certified"
    return [each for each in people if (each.identity in candidates and _holds(school, each, unit)) == should_hold]


def _holds(school: School, trainee: Trainee, unit: str) -> bool:
    """Whether they hold a pass of this exam or table test or, with none named, are certified."""
    return standing.holds_a_pass(school, trainee, unit) if unit else standing.is_certified(school, trainee)
