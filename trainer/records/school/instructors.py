"""Instructors, and their sign-ins. Secrets come here already hashed."""

from enum import StrEnum
from typing import NamedTuple

from trainer.records.db.store import Store
from trainer.training.paper import name_key


class Role(StrEnum):
    INSTRUCTOR = "instructor"
    ADMINISTRATOR = "administrator"
    AUDITOR = "auditor"


class Instructor(NamedTuple):
    id: str
    name: str
    administrator: bool
    has_password: bool = False
    """False until they have used their link."""
    language: str = ""
    auditor: bool = False
    """Sees every record, and changes nothing."""
    staff: str = ""
    """The staff number by which single sign-on finds them."""
    company_account: str = ""

    @property
    def is_set_up(self) -> bool:
        return self.has_password or bool(self.company_account)

    @property
    def sees_all(self) -> bool:
        return self.administrator or self.auditor

    @property
    def role(self) -> Role:
        return Role.ADMINISTRATOR if self.administrator else Role.AUDITOR if self.auditor else Role.INSTRUCTOR


def add(store: Store, instructor: Instructor) -> Instructor:
    sql = "INSERT INTO instructors (id, name, name_key, administrator, password) VALUES (?, ?, ?, ?, '')"
    store.rows(sql, instructor.id, instructor.name, name_key(instructor.name), int(instructor.administrator))
    return instructor


def every(store: Store) -> list[Instructor]:
    return _instructors(store, "ORDER BY name_key")


def by_id(store: Store, instructor: str) -> Instructor | None:
    return next(iter(_instructors(store, "WHERE id = ?", instructor)), None)


def by_name(store: Store, name: str) -> Instructor | None:
    return next(iter(_instructors(store, "WHERE name_key = ?", name_key(name))), None)


def by_token(store: Store, digest: str, now: int) -> Instructor | None:
    signed_in = "JOIN instructor_tokens ON instructor = id WHERE hash = ? AND expires > ?"
    return next(iter(_instructors(store, signed_in, digest, now)), None)


def password(store: Store, instructor: Instructor) -> str:
    rows = store.rows("SELECT password FROM instructors WHERE id = ?", instructor.id)
    return next((hashed for (hashed,) in rows), "")


def set_password(store: Store, instructor: Instructor, hashed: str) -> None:
    """Store the hash, and end all of the instructor's sign-ins and links."""
    store.rows("UPDATE instructors SET password = ? WHERE id = ?", hashed, instructor.id)
    shut_out(store, instructor)


def set_role(store: Store, instructor: Instructor, role: Role) -> None:
    sql = "UPDATE instructors SET administrator = ?, auditor = ? WHERE id = ?"
    store.rows(sql, role is Role.ADMINISTRATOR, role is Role.AUDITOR, instructor.id)


def set_staff(store: Store, instructor: Instructor, staff: str, company_account: str = "") -> None:
    sql = "UPDATE instructors SET staff = ?, company_account = ? WHERE id = ?"
    store.rows(sql, staff, company_account, instructor.id)


def choose_language(store: Store, instructor: Instructor, code: str) -> None:
    store.rows("UPDATE instructors SET language = ? WHERE id = ?", code, instructor.id)


def add_token(store: Store, digest: str, instructor: Instructor, expires: int) -> None:
    sql = "INSERT INTO instructor_tokens (hash, instructor, expires) VALUES (?, ?, ?)"
    store.rows(sql, digest, instructor.id, expires)


def remove_token(store: Store, digest: str) -> None:
    store.rows("DELETE FROM instructor_tokens WHERE hash = ?", digest)


def remove_links(store: Store, instructor: Instructor) -> None:
    store.rows("DELETE FROM invites WHERE instructor = ?", instructor.id)


def shut_out(store: Store, instructor: Instructor) -> None:
    remove_links(store, instructor)
    store.rows("DELETE FROM instructor_tokens WHERE instructor = ?", instructor.id)


def remove(store: Store, instructor: Instructor) -> None:
    shut_out(store, instructor)
    for table in ("teaching", "held_files"):
        store.rows(f"DELETE FROM {table} WHERE instructor = ?", instructor.id)
    store.rows("DELETE FROM instructors WHERE id = ?", instructor.id)


def _instructors(store: Store, rest: str, *values: object) -> list[Instructor]:
    columns = "id, name, administrator, password, language, auditor, staff, company_account"
    rows = store.rows(f"SELECT {columns} FROM instructors {rest}", *values)
    return [
        Instructor(each, name, bool(administrator), bool(hashed), language, bool(auditor), staff, company_account)
        for each, name, administrator, hashed, language, auditor, staff, company_account in rows
    ]
