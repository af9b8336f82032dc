"""What one trainee's record, and a class's, add up to."""

from collections.abc import Sequence

from trainer.app import tables
from trainer.app.review import skills_to_review
from trainer.app.school import School
from trainer.records import figures
from trainer.reports.classroom import Classroom
from trainer.reports.progress import Progress
from trainer.training.paper import Trainee


def progress_of(school: School, trainee: Trainee) -> Progress:
    """A record may come from a machine that has a table which this one lacks. That does not stop a report."""
    try:
        rules, course_rules = tables.in_force(school, trainee).rules, tables.for_course(school, trainee).rules
    except tables.TableUnusable:
        rules = course_rules = tables.in_force(school).rules
    record, due = figures.record(school.store, trainee, course_rules), len(skills_to_review(school, trainee, rules))
    return Progress(record, rules, list(school.catalogue.course.units), school.today, due)


def classroom(school: School, people: Sequence[Trainee]) -> Classroom:
    members = [progress_of(school, trainee) for trainee in people]
    return Classroom(members, school.catalogue.own_exams(), tables.in_force(school).rules, school.today)
