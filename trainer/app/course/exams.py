"""Which passes count. Exams go by edition, never by the name of a file."""

from collections.abc import Sequence

from trainer.app.course import assigned
from trainer.app.school import School
from trainer.catalogue.catalogue import Course
from trainer.catalogue.index import is_shipped
from trainer.catalogue.own_exams import own_exams
from trainer.records.log import attempts
from trainer.training.attempts import Attempt, Certification, ExamStanding, certification, standing_in
from trainer.training.paper import Trainee


def passed_by(school: School, trainee: Trainee) -> set[str]:
    """Name the exams that a trainee has passed. One outside the course that the school lacks counts by its name."""
    passes = [each for each in attempts.of_trainee(school.store, trainee) if each.real_pass]
    own = own_exams(school.catalogue) if passes else {}
    counted = {name for name, exam in own.items() if any(exam.counts(each.edition) for each in passes)}
    units = assigned.course_of(school, trainee).units
    by_name = {each.heading.plan.name for each in passes} - own.keys() - {unit.name for unit in units}
    return (counted - {unit.name for unit in units if not unit.is_exam}) | by_name


def standings(school: School, course: Course, taken: Sequence[Attempt]) -> list[ExamStanding]:
    """Find a trainee's standing in each exam of the course, and in any other of the school's that was attempted."""
    in_course = {unit.name for unit in course.units if unit.is_exam}
    every = (standing_in(exam, taken, school.today) for exam in own_exams(school.catalogue).values())
    return [each for each in every if each.exam.name in in_course or each.attempt]


def certification_of(school: School, course: Course, held: Sequence[ExamStanding]) -> Certification:
    """Decide whether a trainee holds the certificates that a house's course takes. An unreadable exam is unpassed."""
    own = own_exams(school.catalogue)
    in_course = [] if is_shipped(course.path) else [unit.name for unit in course.units if unit.is_exam]
    return certification(held, [name for name in in_course if name not in own or own[name].certificate])
