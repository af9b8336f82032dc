"""Which passes count. Exams go by edition, never by the name of a file."""

from trainer.app.course import assigned
from trainer.app.school import School
from trainer.catalogue.own_exams import own_exams
from trainer.records.log import attempts
from trainer.training.paper import Trainee


def passed_by(school: School, trainee: Trainee) -> set[str]:
    """Name the exams that a trainee has passed. One outside the course that the school lacks counts by its name."""
    passes = [each for each in attempts.of_trainee(school.store, trainee) if each.real_pass]
    own = own_exams(school.catalogue) if passes else {}
    counted = {name for name, exam in own.items() if any(exam.counts(each.edition) for each in passes)}
    units = assigned.course_of(school, trainee).units
    by_name = {each.heading.plan.name for each in passes} - own.keys() - {unit.name for unit in units}
    return (counted - {unit.name for unit in units if not unit.is_exam}) | by_name
