"""What an instructor may reach: their own classes and those trainees. An administrator or auditor reaches all."""

from collections.abc import Mapping
from dataclasses import dataclass

from trainer.app.refusals import Conflict, NotFound
from trainer.app.school import School
from trainer.base.language import _
from trainer.records.log import papers
from trainer.records.school import audit_log, classes, material, sittings, trainees
from trainer.records.school.audit_log import Change
from trainer.records.school.classes import Class
from trainer.records.school.instructors import Instructor
from trainer.records.school.sittings import Sitting
from trainer.training.paper import Trainee

_HELD_MS = 58 * 60_000  # so that the server's next tidying drops it within the hour


@dataclass(frozen=True)
class Permissions:
    school: School
    instructor: Instructor

    def classes(self) -> list[Class]:
        store = self.school.store
        return classes.every(store) if self.instructor.sees_all else classes.taught_by(store, self.instructor.id)

    def trainees(self) -> list[Trainee]:
        store, instructor = self.school.store, self.instructor
        return trainees.everyone(store) if instructor.sees_all else classes.pupils_of(store, instructor.id)

    def changes(self) -> list[Change]:
        store = self.school.store
        return audit_log.every(store) if self.instructor.sees_all else audit_log.seen_by(store, self.instructor.id)

    def class_by_id(self, class_id: str) -> Class:
        group = classes.by_id(self.school.store, class_id)
        if group is None or not self.teaches(group):
            raise NotFound(_("You have no such class."))
        return group

    def trainee_by_id(self, trainee_id: str) -> Trainee:
        return self._own(trainees.by_id(self.school.store, trainee_id))

    def owner_of(self, drill: str) -> Trainee:
        """Find whose paper this is. An exam stays open to the class that it was taken in."""
        store, owner = self.school.store, papers.owner_of(self.school.store, drill)
        sat_in = [group for each in sittings.class_of_attempt(store, drill) if (group := classes.by_id(store, each))]
        return owner if owner and any(map(self.teaches, sat_in or classes.taken_in(store, drill))) else self._own(owner)

    def sitting_by_id(self, sitting_id: str) -> tuple[Sitting, Class]:
        sitting = sittings.by_id(self.school.store, sitting_id)
        if sitting is None:
            raise NotFound(_("You have no such class."))
        return sitting, self.class_by_id(sitting.class_id)

    def teaches(self, group: Class) -> bool:
        return self.instructor.sees_all or self.instructor.id in classes.instructor_ids(self.school.store, group)

    def has(self, trainee: Trainee) -> bool:
        return self.instructor.sees_all or any(map(self.teaches, classes.of_trainee(self.school.store, trainee)))

    def may_enrol(self, trainee: Trainee) -> bool:
        """Refuse another instructor's trainee, since enrolling someone opens their whole record."""
        return self.has(trainee) or not classes.of_trainee(self.school.store, trainee)

    def require_unclaimed(self, called: Trainee) -> None:
        """Refuse a name or number that another instructor's trainee has, without saying whose it is."""
        holder = trainees.by_identity(self.school.store, called.identity)
        if holder and not self.may_enrol(holder):
            raise Conflict(_("{name} is in another instructor's class. Ask an administrator.").format(name=called))

    def hold(self, files: Mapping[str, bytes]) -> str:
        """Keep an upload for an hour, while its sender reads what it would do."""
        with self.school.store.writing():
            return material.hold(self.school.store, self.instructor.id, files, self.school.utc_ms + _HELD_MS)

    def take_held(self, held: str) -> dict[str, bytes]:
        with self.school.store.writing():
            files = material.held_files(self.school.store, self.instructor.id, held, self.school.utc_ms)
            if not files:
                raise Conflict(_("That upload was dealt with already, or waited too long. Send the file again."))
            material.release(self.school.store, self.instructor.id)
        return files

    def _own(self, trainee: Trainee | None) -> Trainee:
        if trainee is None or not self.has(trainee):
            raise NotFound(_("You have no such trainee."))
        return trainee
