"""Classes, who is in them and who teaches them."""

from datetime import date
from typing import NamedTuple

from trainer.records.db.store import Store
from trainer.records.school import trainees
from trainer.records.school.trainees import OF_PERSON
from trainer.training.paper import Trainee, name_key

TAUGHT_BY = (
    "identity IN (SELECT identity FROM teaching JOIN members ON members.class_id = teaching.class_id "
    "JOIN trainees ON id = trainee WHERE instructor = ?)"
)


class Class(NamedTuple):
    """An empty course or table is the usual one."""

    id: str
    name: str
    course: str = ""
    table: str = ""
    archived: bool = False
    supervised_only: bool = True
    """Whether a pass certifies only if an examiner watched it."""


def save(store: Store, group: Class) -> Class:
    store.rows(
        "INSERT INTO classes (id, name, course, table_name, archived, supervised_only, name_key) "
        "VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET name = excluded.name, course = excluded.course, "
        "table_name = excluded.table_name, archived = excluded.archived, "
        "supervised_only = excluded.supervised_only, name_key = excluded.name_key",
        *(*group, name_key(group.name)),
    )
    return group


def by_id(store: Store, class_id: str) -> Class | None:
    return next(iter(_classes(store, "WHERE id = ?", class_id)), None)


def by_name(store: Store, name: str) -> Class | None:
    return next(iter(_classes(store, "WHERE name_key = ?", name_key(name))), None)


def every(store: Store) -> list[Class]:
    return _classes(store, "ORDER BY name_key")


def of_trainee(store: Store, trainee: Trainee) -> list[Class]:
    """List a trainee's classes, the one joined last first."""
    joined = f"JOIN members ON class_id = id WHERE {OF_PERSON} ORDER BY joined DESC, id"
    return list(dict.fromkeys(_classes(store, joined, trainee.identity)))


def present_class(store: Store, trainee: Trainee) -> Class | None:
    """Find the class that sets a trainee's course and table. An archived one does so until they join another."""
    return min(of_trainee(store, trainee), key=lambda group: group.archived, default=None)


def members(store: Store, group: Class) -> list[Trainee]:
    """List a class's trainees, leavers included."""
    theirs = "SELECT identity FROM members JOIN trainees ON id = trainee WHERE class_id = ?"
    return trainees.people_where(store, f"identity IN ({theirs})", group.id)


def sizes(store: Store) -> dict[str, int]:
    """Count each class's trainees, without leavers, by the class's id."""
    rows = store.rows(
        "SELECT class_id, count(DISTINCT identity) FROM members JOIN trainees ON id = trainee "
        "WHERE id NOT IN (SELECT trainee FROM leavers) GROUP BY class_id"
    )
    return {class_id: int(size) for class_id, size in rows}


def add_member(store: Store, class_id: str, trainee: Trainee, now: int) -> None:
    store.rows("INSERT INTO members (class_id, trainee, joined) VALUES (?, ?, ?)", class_id, trainee.id, now)


def remove_member(store: Store, group: Class, trainee: Trainee) -> None:
    store.rows(f"DELETE FROM members WHERE class_id = ? AND {OF_PERSON}", group.id, trainee.identity)


def has_left(store: Store, trainee: Trainee) -> bool:
    return store.row(f"SELECT 1 FROM leavers WHERE {OF_PERSON}", trainee.identity) is not None


def leavers(store: Store) -> set[str]:
    return {identity for (identity,) in store.rows("SELECT identity FROM leavers JOIN trainees ON id = trainee")}


def set_left(store: Store, trainee: Trainee, left: bool) -> None:
    store.rows(f"DELETE FROM leavers WHERE {OF_PERSON}", trainee.identity)
    if left:
        store.rows("INSERT INTO leavers (trainee) VALUES (?)", trainee.id)


def taught_by(store: Store, instructor: str) -> list[Class]:
    return _classes(store, "JOIN teaching ON class_id = id WHERE instructor = ? ORDER BY name_key", instructor)


def pupils_of(store: Store, instructor: str) -> list[Trainee]:
    return trainees.people_where(store, TAUGHT_BY, instructor)


def instructor_ids(store: Store, group: Class) -> set[str]:
    return {each for (each,) in store.rows("SELECT instructor FROM teaching WHERE class_id = ?", group.id)}


def set_instructors(store: Store, group: Class, instructors: set[str]) -> None:
    store.rows("DELETE FROM teaching WHERE class_id = ?", group.id)
    store.many("INSERT INTO teaching (instructor, class_id) VALUES (?, ?)", [(each, group.id) for each in instructors])


def given_plans(store: Store, group: Class) -> set[str]:
    return {plan for (plan,) in store.rows("SELECT plan FROM class_plans WHERE class_id = ?", group.id)}


def give_plan(store: Store, class_id: str, plan: str) -> None:
    store.rows("INSERT INTO class_plans (class_id, plan) VALUES (?, ?) ON CONFLICT DO NOTHING", class_id, plan)


def take_plan(store: Store, class_id: str, plan: str) -> None:
    store.rows("DELETE FROM class_plans WHERE class_id = ? AND plan = ?", class_id, plan)


def take_plan_from_all(store: Store, plan: str) -> None:
    store.rows("DELETE FROM class_plans WHERE plan = ?", plan)


def required_from(store: Store, group: Class) -> dict[str, date]:
    """Give the day from which the class requires each exam or table test that has been given one."""
    rows = store.rows("SELECT unit, starts FROM class_requirements WHERE class_id = ? ORDER BY starts, unit", group.id)
    return {unit: date.fromisoformat(starts) for unit, starts in rows}


def require_from(store: Store, group: Class, unit: str, starts: date | None) -> None:
    store.rows("DELETE FROM class_requirements WHERE class_id = ? AND unit = ?", group.id, unit)
    if starts:
        store.rows(
            "INSERT INTO class_requirements (class_id, unit, starts) VALUES (?, ?, ?)", group.id, unit, str(starts)
        )


def file_attempt(store: Store, attempt: str, trainee: Trainee) -> None:
    """Note that an attempt belongs to the classes that the trainee is in now."""
    sql = "INSERT INTO attempt_classes (attempt, class_id, class_name) VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
    store.many(sql, [(attempt, group.id, group.name) for group in of_trainee(store, trainee)])


def file_earlier_attempts(store: Store, group: Class, trainee: Trainee) -> None:
    """Keep the attempts that were taken in no class with the first class that is joined, without its name."""
    store.rows(
        "INSERT INTO attempt_classes (attempt, class_id, class_name) SELECT id, ?, '' FROM owned "
        "WHERE identity = ? AND mode = 'exam' AND id NOT IN (SELECT attempt FROM attempt_classes)",
        group.id,
        trainee.identity,
    )


def taken_in(store: Store, attempt: str) -> list[Class]:
    return _classes(store, "JOIN attempt_classes ON class_id = id WHERE attempt = ?", attempt)


def of_attempt(store: Store, attempt: str) -> dict[str, str]:
    """Find the classes that an attempt belongs to: each one's name at the time, by id."""
    return dict(store.rows("SELECT class_id, class_name FROM attempt_classes WHERE attempt = ? ORDER BY 2", attempt))


def attempts_in(store: Store, group: Class) -> set[str]:
    return {attempt for (attempt,) in store.rows("SELECT attempt FROM attempt_classes WHERE class_id = ?", group.id)}


def past_candidates(store: Store, group: Class) -> list[Trainee]:
    """List whoever took an exam while they were in this class."""
    theirs = "SELECT identity FROM attempt_classes JOIN owned ON id = attempt WHERE class_id = ?"
    return trainees.people_where(store, f"identity IN ({theirs})", group.id)


def _classes(store: Store, rest: str, *values: str) -> list[Class]:
    rows = store.rows(f"SELECT id, name, course, table_name, archived, supervised_only FROM classes {rest}", *values)
    return [Class(*row[:4])._replace(archived=bool(row[4]), supervised_only=bool(row[5])) for row in rows]
