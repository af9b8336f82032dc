"""What one trainee's record, and a class's, add up to."""

from collections.abc import Sequence

from trainer.app import tables
from trainer.app.school import School
from trainer.records import figures
from trainer.reports.classroom import Classroom
from trainer.reports.progress import Progress
from trainer.training.paper import Trainee


def progress_of(school: School, trainee: Trainee) -> Progress:
    record = figures.record(school.store, trainee, tables.for_course(school, trainee).rules)
    return Progress(record, tables.in_force(school, trainee).rules, list(school.catalogue.course.units), school.today)


def classroom(school: School, people: Sequence[Trainee]) -> Classroom:
    usual, units = tables.in_force(school).rules, list(school.catalogue.course.units)
    members = []
    for trainee in people:
        try:
            members.append(progress_of(school, trainee))
        except tables.TableUnusable:  # one trainee's missing table must not stop the report
            members.append(Progress(figures.record(school.store, trainee), usual, units, school.today))
    return Classroom(members, school.catalogue.own_exams(), usual, school.today)
