"""Classes: making and changing one, and who is in it."""

from collections.abc import Collection
from datetime import date
from functools import lru_cache

from trainer.app import audit_log
from trainer.app.people import invites
from trainer.app.people.corrections import require_none_in_exam
from trainer.app.refusals import Conflict
from trainer.app.school import Actor, School
from trainer.base.errors import TrainerError, did_you_mean, quoted, require
from trainer.base.language import _, translated
from trainer.catalogue.catalogue import Catalogue
from trainer.catalogue.index import FileKind, is_path, name_of
from trainer.catalogue.own_exams import own_exams
from trainer.records.school import classes, instructors, sittings, trainees
from trainer.records.school.audit_log import Action
from trainer.records.school.classes import Class as Class
from trainer.records.school.instructors import Instructor
from trainer.training.paper import Trainee, clean_name, name_key


def named(school: School, name: str) -> Class:
    if found := classes.by_name(school.store, name):
        return found
    hint = did_you_mean(name, [each.name for each in classes.every(school.store)])
    raise TrainerError(_("There is no class called {name}.").format(name=quoted(name)) + hint)


def named_or_new(school: School, name: str) -> Class:
    """Find the class with this name, or make an unsaved one."""
    return classes.by_name(school.store, name) or Class(trainees.new_id(), _class_name(name))


def keep(school: School, group: Class) -> Class:
    store = school.store_to_write()
    with store.writing():
        return classes.by_name(store, group.name) or classes.save(store, group)


def name_of_class(school: School, class_id: str | None) -> str:
    group = classes.by_id(school.store, class_id) if class_id else None
    return group.name if group else ""


def create(school: School, name: str, course: str, table: str, instructor: str) -> Class:
    with school.store.writing():
        group = change(school, Class(trainees.new_id(), ""), name, course, table)
        classes.set_instructors(school.store, group, {instructor})
    return group


def set_supervised_only(school: School, group: Class, supervised_only: bool) -> None:
    if group.supervised_only != supervised_only:
        with school.store.writing():
            classes.save(school.store, group._replace(supervised_only=supervised_only))
            audit_log.note(school, Action.SUPERVISED_ONLY if supervised_only else Action.ANY_PASS, group.name)


def requirable(school: School) -> dict[str, str]:
    """Give the title of each exam and table test that a class can require, by name."""
    return _requirable(school.catalogue)


@lru_cache(maxsize=16)
def _requirable(catalogue: Catalogue) -> dict[str, str]:
    index = catalogue.index
    checklists = index.of_kind(index.shipped + index.own, FileKind.CHECKLIST)
    exams = {name: exam.title for name, exam in own_exams(catalogue).items()}
    return exams | {name_of(path): catalogue.title_of(path) for path in checklists}


def required_from(school: School, group: Class) -> dict[str, date]:
    return classes.required_from(school.store, group)


def require_from(school: School, group: Class, unit: str, starts: date | None) -> None:
    """Require an exam or a table test from a day on, and not before. With no day, the class's course alone decides."""
    title = requirable(school).get(unit)
    require(title or not starts, _("There is no exam called {name}.").format(name=quoted(unit)))
    with school.store.writing():
        classes.require_from(school.store, group, unit, starts)
        if starts:
            give_uploads(school, group, {unit, *given_uploads(school, group)})
            audit_log.note(school, Action.REQUIRED, group.name, f"“{title}” ({starts})")
        else:
            audit_log.note(school, Action.UNREQUIRED, group.name, title or unit)


def uploads_to_give(school: School) -> dict[str, str]:
    """Give the title of each uploaded lesson, exam and table, by name. One that replaces ours is everyone's."""
    index = school.catalogue.index
    paths, ours = (
        index.of_kind(index.uploaded, FileKind.EXAM, FileKind.LESSON, FileKind.RULESET),
        set(map(name_of, index.shipped)),
    )
    return {name_of(path): school.catalogue.title_of(path) for path in paths if name_of(path) not in ours}


def given_uploads(school: School, group: Class) -> set[str]:
    return classes.given_plans(school.store, group)


def give_uploads(school: School, group: Class, names: Collection[str]) -> None:
    """Open just these uploads to a class, besides those that its course and table name."""
    with school.store.writing():
        before, sat = given_uploads(school, group), {each.exam for each in sittings.of_class(school.store, group.id)}
        for name, title in uploads_to_give(school).items():
            if name in names and name not in before:
                classes.give_plan(school.store, group.id, name)
                audit_log.note(school, Action.GAVE, group.name, title)
            elif name in before and name not in names:
                if name in required_from(school, group):
                    raise Conflict(_("The class requires {exam}. It stays ticked.").format(exam=quoted(title)))
                if name in sat:
                    kept = _("The class has had a sitting of {exam}, and its passes depend on it. It stays ticked.")
                    raise Conflict(kept.format(exam=quoted(title)))
                classes.take_plan(school.store, group.id, name)
                audit_log.note(school, Action.TOOK_BACK, group.name, title)


def change(school: School, group: Class, name: str, course: str, table: str) -> Class:
    """Save a class's details. A new table takes the place of any that the class's trainees had chosen."""
    store, catalogue = school.store, school.catalogue
    require(not (is_path(course) or is_path(table)), _("A plan is given by its name, not by a path."))
    no_course = _("There is no course called {name}.")
    require(not course or course in courses_on_offer(school), no_course.format(name=quoted(course)))
    catalogue.course_named(course)
    no_table = _("There is no table called {name}.")
    require(not table or table in tables_on_offer(school), no_table.format(name=quoted(table)))
    changed = group._replace(name=_class_name(name), course=course, table=table)
    with store.writing():
        if (twin := classes.by_name(store, name)) and twin.id != group.id:
            raise Conflict(_("There is a class called {name} already.").format(name=quoted(twin.name)))
        for trainee in classes.members(store, group) if table and table != group.table else ():
            trainees.forget_table(store, trainee)
        return classes.save(store, changed)


def set_archived(school: School, group: Class, archived: bool) -> None:
    """Archive or restore a class. Its join codes stop working. Its trainees keep their sign-ins and their course."""
    with school.store.writing():
        classes.save(school.store, group._replace(archived=archived))
        if archived:
            invites.withdraw_for_newcomers(school, group)


def courses_on_offer(school: School) -> dict[str, str]:
    catalogue, index = school.catalogue, school.catalogue.index
    paths = index.of_kind(index.shipped + index.own, FileKind.COURSE)
    return {name_of(path): catalogue.title_of(path) for path in paths}


def tables_on_offer(school: School) -> dict[str, str]:
    return {name_of(table.path): translated(table.rules.title) for table in reversed(school.catalogue.tables())}


def members(school: School, group: Class) -> list[Trainee]:
    return classes.members(school.store, group)


def of_trainee(school: School, trainee: Trainee) -> list[Class]:
    return classes.of_trainee(school.store, trainee)


def sizes(school: School) -> dict[str, int]:
    return classes.sizes(school.store)


def add_member(school: School, class_id: str, trainee: Trainee, by: Actor | None = None) -> None:
    store = school.store
    with store.writing():
        group = classes.by_id(store, class_id)
        if group and group not in classes.of_trainee(store, trainee):
            classes.add_member(store, class_id, trainee, school.utc_ms)
            classes.file_earlier_attempts(store, group, trainee)
            audit_log.note(school, Action.JOINED, trainee, group.name, by=by)
            if group.table:
                trainees.forget_table(store, trainee)


def remove_member(school: School, group: Class, trainee: Trainee) -> None:
    with school.store.writing():
        if group in of_trainee(school, trainee):
            require_none_in_exam(school, trainee)
            classes.remove_member(school.store, group, trainee)
            for sitting, seat in sittings.admitting(school.store, trainee, school.utc_ms):
                if sitting.class_id == group.id:
                    sittings.set_seat(school.store, sitting, trainee, seat._replace(admitted=False))
            audit_log.note(school, Action.TAKEN_OUT, trainee, group.name)


def instructor_ids(school: School, group: Class) -> set[str]:
    return classes.instructor_ids(school.store, group)


def set_instructors(school: School, group: Class, ids: Collection[str], by: Instructor) -> None:
    """Set who teaches a class. Only an administrator takes anyone off a class."""
    with school.store.writing():
        known = {each.id for each in instructors.every(school.store)}
        staying = set() if by.administrator else classes.instructor_ids(school.store, group)
        classes.set_instructors(school.store, group, known.intersection(ids) | staying)


def _class_name(typed: str) -> str:
    name = clean_name(typed, _("A class's name"))
    require(name_key(name), _("A class's name cannot be blank."))
    return name
