"""A trainee's seat in a sitting: starting the exam that they are admitted to."""

from trainer.app.course import course, exam_limits
from trainer.app.course.drills import Starter
from trainer.app.refusals import Conflict
from trainer.app.school import School
from trainer.base.language import _
from trainer.base.words import tidy
from trainer.catalogue.index import FileKind
from trainer.records.school import sittings
from trainer.records.school.sittings import Seat as Seat
from trainer.records.school.sittings import Sitting
from trainer.training.drills.drill import Drill
from trainer.training.paper import Trainee


def open_to(school: School, trainee: Trainee) -> list[Sitting]:
    return [sitting for sitting, _seat in sittings.admitting(school.store, trainee, school.utc_ms)]


def open_by_code(school: School, trainee: Trainee) -> list[Sitting]:
    return sittings.open_by_code(school.store, trainee, school.utc_ms)


def enter_code(school: School, trainee: Trainee, typed: str) -> Sitting | None:
    """Give a trainee a seat in the sitting whose code this is, if it is any."""
    store = school.store
    with store.writing():
        sitting = next(
            (each for each in open_by_code(school, trainee) if each.code == "".join(tidy(typed).split())), None
        )
        if sitting:
            if why := exam_limits.why_barred(school, trainee, sitting.exam):
                raise Conflict(why)
            sittings.set_seat(store, sitting, trainee, Seat(True, sittings.last_extra_time(store, trainee)))
    return sitting


def exam_for(starter: Starter, name: str) -> tuple[Drill, Sitting | None]:
    """Make the exam for the sitting that the trainee is admitted to, or else an unsupervised one."""
    school, trainee = starter.school, starter.trainee
    path = course.named(school, trainee, name, FileKind.EXAM)
    for sitting, seat in sittings.admitting(school.store, trainee, school.utc_ms):
        if sitting.exam == school.catalogue.unit_at(path).name:
            plan_file = course.open_plan(school, trainee, path, guided=True, in_sitting=True)
            return starter.exam(plan_file, sitting.examiner, seat.lengthened_by, admitted=True), sitting
    return starter.exam(course.open_plan(school, trainee, path, guided=True)), None


def take_seat(school: School, sitting: Sitting, drill: Drill) -> None:
    """Use up the trainee's admission. Call inside the `writing` that starts the exam."""
    seat = dict(sittings.admitting(school.store, drill.trainee, school.utc_ms)).get(sitting)
    if seat is None:
        raise Conflict(_("This sitting is no longer open to you. Ask your examiner."))
    sittings.set_seat(school.store, sitting, drill.trainee, seat._replace(admitted=False))
    sittings.add_attempt(school.store, sitting, drill.heading.id)
