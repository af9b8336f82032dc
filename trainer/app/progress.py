"""What one trainee's record, and a class's, add up to."""

from collections.abc import Sequence

from trainer.app import course, exams, tables
from trainer.app.review import skills_to_review
from trainer.app.school import School
from trainer.catalogue.own_exams import own_exams, own_rules
from trainer.records import attempts, figures, trainees
from trainer.reports.classroom import Classroom
from trainer.reports.progress import Progress
from trainer.training.paper import Trainee


def progress_of(school: School, trainee: Trainee) -> Progress:
    """A record may come from a machine that has a table which this one lacks. That does not stop a report."""
    try:
        rules, course_rules = tables.in_force(school, trainee).rules, tables.for_course(school, trainee).rules
    except tables.TableUnusable:
        rules = course_rules = tables.in_force(school).rules
    record = figures.record(school.store, trainee)
    standings = exams.standings(school, record.attempts)
    return Progress(
        record,
        rules,
        list(school.catalogue.course.units),
        school.today,
        to_review=len(skills_to_review(school, trainee, rules)),
        passed=course.passed_by(school, trainee, course_rules),
        exams=standings,
        certification=exams.certification_of(school, standings),
    )


def classroom(school: School, people: Sequence[Trainee], with_deleted: bool = False) -> Classroom:
    """`with_deleted` lists the attempts of deleted trainees too, who belong to no class."""
    catalogue = school.catalogue
    return Classroom(
        [progress_of(school, trainee) for trainee in people],
        list(own_exams(catalogue).values()),
        own_rules(catalogue),
        tables.in_force(school).rules,
        school.today,
        erased=attempts.erased(school.store) if with_deleted else [],
        shared=[[each, *others] for each in people if (others := trainees.sharing_number(school.store, each))],
    )
