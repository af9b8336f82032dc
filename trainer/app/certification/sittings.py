"""Sittings: an exam that an instructor opens for a class, and watches."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from trainer.app import audit_log
from trainer.app.certification import issuing
from trainer.app.course import assigned, course, exam_limits, standing, tables
from trainer.app.people import classes, people
from trainer.app.refusals import Conflict, NotAllowed, NotFound
from trainer.app.school import School
from trainer.base.errors import quoted, require
from trainer.base.language import _
from trainer.base.words import percent
from trainer.catalogue.index import FileKind
from trainer.catalogue.loaded import PlanFile
from trainer.records.log import papers, states
from trainer.records.school import sittings, trainees
from trainer.records.school.audit_log import Action
from trainer.records.school.classes import Class
from trainer.records.school.instructors import Instructor
from trainer.records.school.sittings import Seat as Seat
from trainer.records.school.sittings import Sitting
from trainer.training.paper import Heading, Trainee, stamp
from trainer.training.results.attempts import Attempt

OPEN_HOURS = 12


class Presence(StrEnum):
    WAITING = "waiting"
    SITTING = "sitting"
    FINISHED = "finished"
    ABSENT = "absent"
    NOT_CALLED = "not-called"


class Candidate(NamedTuple):
    trainee: Trainee
    extra_time: int
    """In per cent."""
    barred: str = ""
    """Why the house's limits keep them from another try."""
    presence: Presence = Presence.ABSENT
    attempt: Attempt | None = None
    """Their latest in this sitting."""
    answered: int = 0
    added_time: int = 0


def exams_on_offer(school: School, group: Class) -> list[course.OfferedPlan]:
    return course.plans_of_kind(school, FileKind.EXAM, assigned.course_of_class(school, group).units)


def offered_as(school: School, group: Class, name: str) -> course.OfferedPlan:
    for exam in exams_on_offer(school, group):
        if exam.name == name:
            return exam
    raise NotFound(_("There is no exam called {name}.").format(name=quoted(name)))


def plan_for(school: School, group: Class, exam: course.OfferedPlan) -> PlanFile:
    """Load an exam at the class's table, if it has one."""
    table = assigned.table_of_class(school, group) or assigned.course_of_class(school, group).table
    return school.catalogue.plan_at(exam.path, table or tables.in_force(school, guided=True))


def candidates(school: School, among: Sequence[Trainee], exam: str) -> list[Candidate]:
    """List who could sit an exam, before the sitting opens. Each keeps the extra time that they had last."""
    return [
        Candidate(each, sittings.last_extra_time(school.store, each), exam_limits.why_barred(school, each, exam))
        for each in among
    ]


def open_sitting(
    school: School, examiner: Instructor, group: Class, exam: str, seats: Mapping[str, Seat], by_code: bool = False
) -> Sitting:
    """Open a sitting for those of a class who have `seats`, by their ids. One that is not admitted is absent."""
    offered, store = offered_as(school, group, exam), school.store
    called = [each for each in people.present(school, classes.members(school, group)) if each.id in seats]
    require(
        by_code or any(seats[each.id].admitted for each in called), _("Tick at least one trainee who is in the room.")
    )
    plan_for(school, group, offered)  # a fault shows now, and not to the class
    closes = school.utc_ms + OPEN_HOURS * 3_600_000
    code = f"{secrets.randbelow(10**6):06}" if by_code else ""
    opened = stamp(school.clock.now())
    sitting = Sitting(trainees.new_id(), group.id, exam, offered.title, examiner.name, opened, closes, code=code)
    with store.writing():
        if any(each.exam == exam and is_open(school, each) for each in of_class(school, group)):
            raise Conflict(_("A sitting of that exam is open for this class already. Close it first."))
        sittings.add(store, sitting)
        classes.give_uploads(school, group, {exam, *classes.given_uploads(school, group)})
        for trainee in called:
            set_seat(school, examiner, sitting, trainee, seats[trainee.id])
    return sitting


def set_seat(school: School, by: Instructor, sitting: Sitting, trainee: Trainee, seat: Seat) -> None:
    """Admit someone for one attempt, or mark them absent. Only an administrator admits past the house's limits."""
    require(seat.extra_time <= 100, _("Extra time is at most 100%."))
    with school.store.writing():
        school.store.lock(trainee.identity)  # or they could start, and then be admitted again
        if not is_open(school, sittings.by_id(school.store, sitting.id) or sitting):
            raise Conflict(_("This sitting is closed."))
        own = _attempts_in(school, sittings.answers_by_attempt(school.store, sitting), trainee)
        if own and own[-1].running:
            raise Conflict(_("{name} has started already.").format(name=trainee))
        if seat.admitted and (why := exam_limits.why_barred(school, trainee, sitting.exam)):
            if not by.administrator:
                refusal = _("{name}: {reason} Only an administrator can admit them.")
                raise NotAllowed(refusal.format(name=trainee, reason=why))
            audit_log.note(school, Action.ADMITTED, trainee, sitting.title)
        sittings.set_seat(school.store, sitting, trainee, seat)


def add_time(school: School, sitting: Sitting, trainees_meant: Sequence[Trainee], per_cent: int) -> None:
    """Lengthen the limits of those who are waiting or have started, by so many more per cent, up to double."""
    require(0 < per_cent <= 100, _("Add from 1 to 100 per cent."))
    store = school.store
    with store.writing():
        for identity in sorted(each.identity for each in trainees_meant):
            store.lock(identity)  # or one could start between this reading and that writing
        seats, answers = sittings.seats(store, sitting), sittings.answers_by_attempt(store, sitting)
        is_added = False
        for trainee in trainees_meant:
            seat = seats.get(trainee.identity, Seat())
            running = [each.heading for each in _attempts_in(school, answers, trainee) if each.running]
            added = min(seat.added_time + per_cent, 100 - seat.extra_time)
            if (running or seat.admitted) and added > seat.added_time:
                _lengthen(school, sitting, trainee, seat._replace(added_time=added), running)
                is_added = True
        require(is_added, _("No time was added. They have finished, are absent, or have double time already."))


def _lengthen(school: School, sitting: Sitting, trainee: Trainee, seat: Seat, running: Sequence[Heading]) -> None:
    store, extra = school.store, seat.lengthened_by
    sittings.set_seat(store, sitting, trainee, seat)
    for heading in running:
        papers.set_heading(store, replace(heading, extra_time=extra))
        if stored := states.load(store, heading.id, trainee.identity, school.clock):
            states.save(store, stored)  # with its new deadline
    audit_log.note(school, Action.ADDED_TIME, trainee, percent(extra), [each.id for each in running])


def seated(school: School, sitting: Sitting) -> list[Trainee]:
    return sittings.seated(school.store, sitting)


def close(school: School, sitting: Sitting) -> None:
    """Close a sitting to new starts. Those who have started go on to the end."""
    with school.store.writing():
        sittings.close(school.store, sitting.id)


def is_open(school: School, sitting: Sitting) -> bool:
    return not sitting.closed and sitting.closes > school.utc_ms


def of_class(school: School, group: Class) -> list[Sitting]:
    return sittings.of_class(school.store, group.id)


def watch(school: School, sitting: Sitting, others: Sequence[Trainee] = ()) -> list[Candidate]:
    """Report on everyone who had a seat and, while the sitting is open, on `others` who could be given one."""
    school.settle_exams()
    store, still_open = school.store, is_open(school, sitting)
    seats, answers = sittings.seats(store, sitting), sittings.answers_by_attempt(store, sitting)
    found = []
    for trainee in trainees.by_name([*sittings.seated(store, sitting), *(others if still_open else ())]):
        seat, own = seats.get(trainee.identity, Seat()), _attempts_in(school, answers, trainee)
        latest = own[-1] if own else None
        if seat.admitted and still_open:
            presence = Presence.WAITING
        elif latest:
            presence = Presence.SITTING if latest.running else Presence.FINISHED
            issuing.sign_if_sat(school, latest)
        else:
            presence = Presence.ABSENT if trainee.identity in seats else Presence.NOT_CALLED
        barred = exam_limits.why_barred(school, trainee, sitting.exam) if still_open else ""
        answered = answers[latest.heading.id] if latest else 0
        found.append(Candidate(trainee, seat.extra_time, barred, presence, latest, answered, seat.added_time))
    return found


def _attempts_in(school: School, in_sitting: Mapping[str, int], trainee: Trainee) -> list[Attempt]:
    return [each for each in standing.attempts_of(school, trainee) if each.heading.id in in_sitting]
