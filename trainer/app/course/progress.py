"""What one trainee's record, and a class's, add up to."""

from collections.abc import Sequence
from functools import partial

from trainer.app.course import assigned, assignments, course, setbacks, standing, tables
from trainer.app.course.review import skills_to_review
from trainer.app.school import School
from trainer.catalogue.own_exams import is_own, own_exams
from trainer.records.log import attempts, figures
from trainer.records.school import trainees
from trainer.records.school.classes import Class
from trainer.reports.classroom import Classroom
from trainer.reports.progress import Progress
from trainer.training.paper import Trainee


def progress_of(school: School, trainee: Trainee, *, guided: bool) -> Progress:
    """Sum up a trainee's record. It may come from another machine, so a missing table does not stop the report."""
    try:
        rules = tables.in_force(school, trainee, guided=guided).rules
        course_rules = tables.for_course(school, trainee).rules
    except tables.TableUnusable:
        rules = course_rules = tables.in_force(school, guided=guided).rules
    stands = standing.of_trainee(school, trainee)
    place = course.position(school, trainee, course_rules)
    record = figures.record(school.store, trainee)._replace(attempts=stands.attempts)
    return Progress(
        record,
        rules,
        list(place.units),
        school.today,
        to_review=len(skills_to_review(school, trainee, rules, record)),
        passed=place.passed | {name for name, is_passed in stands.table_tests.items() if is_passed},
        credited=place.credited,
        exams=stands.exams,
        certification=stands.certification,
        assignments=assignments.of_trainee(school, trainee),
        table_tests=stands.table_tests,
    )


def for_instructor(school: School, trainee: Trainee, *, guided: bool) -> Progress:
    """Sum up a trainee's record with their setbacks, which their own pages do without."""
    progress = progress_of(school, trainee, guided=guided)
    return progress._replace(setbacks=setbacks.of_trainee(school, progress))


def classroom(
    school: School, people: Sequence[Trainee], group: Class | None = None, *, guided: bool, with_deleted: bool = False
) -> Classroom:
    """Sum up a class. `with_deleted` lists the attempts of deleted trainees too, who belong to no class."""
    catalogue = school.catalogue
    table = None if school.settings.rules else assigned.table_of_class(school, group)
    return Classroom(
        [for_instructor(school, trainee, guided=guided) for trainee in people],
        list(own_exams(catalogue).values()),
        partial(is_own, catalogue),
        (table or tables.in_force(school, guided=guided)).rules,
        school.today,
        quiz_results=[figures.quiz_results(school.store, trainee) for trainee in people],
        erased=[standing.judged(school, each) for each in attempts.erased(school.store)] if with_deleted else [],
        shared=[[each, *others] for each in people if (others := trainees.sharing_number(school.store, each))],
    )
