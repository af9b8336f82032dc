"""Who changed what. Lines are only added, and lose a trainee's name when the trainee is deleted."""

from enum import StrEnum
from typing import NamedTuple

from trainer.records.db.store import Store
from trainer.records.school.trainees import OF_PERSON
from trainer.training.paper import Trainee

BY_CODE = "code"
"""Stands for the instructor's id when a trainee joins a class by themselves."""


class Action(StrEnum):
    RENAMED = "renamed"
    MERGED = "merged"
    DELETED = "deleted"
    ARCHIVED = "archived"
    RESTORED = "restored"
    LINKED = "linked"
    SIGNED = "signed"
    REVOKED = "revoked"
    REINSTATED = "reinstated"
    ADMITTED = "admitted"
    ADDED_TIME = "added-time"
    VOIDED = "voided"
    JOINED = "joined-class"
    TAKEN_OUT = "left-class"
    SUPERVISED_ONLY = "supervised-only"
    ANY_PASS = "any-pass"
    GAVE = "gave-upload"
    TOOK_BACK = "took-upload"
    IMPORTED = "imported"
    UPLOADED = "uploaded"
    REMOVED_FILE = "removed-file"
    LIMITED = "limited"
    MADE_KEY = "made-key"
    INVITED = "invited"
    PROMOTED = "promoted"
    DEMOTED = "demoted"
    DISMISSED = "dismissed"
    ASSIGNED = "assigned"
    WITHDREW = "withdrew-entry"
    TESTED = "table-test"
    LOGGED_HOURS = "logged-hours"
    REQUIRED = "required"
    UNREQUIRED = "no-longer-required"
    TRUSTED = "trusted-key"
    DISTRUSTED = "removed-key"
    BACKED_UP = "saved-backup"
    RESTORED_BACKUP = "restored-backup"
    CHOSE_FOLDER = "chose-backup-folder"
    MADE_AUDITOR = "made-auditor"
    NUMBERED = "numbered-instructor"
    UNTIED = "untied"
    SET_PROVIDER = "set-single-sign-on"
    ONLY_PROVIDER = "only-single-sign-on"
    REMOVED_PROVIDER = "removed-single-sign-on"
    MADE_TOKEN = "made-token"
    WITHDREW_TOKEN = "withdrew-token"


class Change(NamedTuple):
    at: str
    actor: str
    """An instructor's name, or the system account that ran a command."""
    instructor: str
    """Their id. It is empty for a command."""
    action: Action
    trainee: str = ""
    """The id of the one whom it is about, if any."""
    subject: str = ""
    """What the trainee, file or instructor was called at the time."""
    detail: str = ""
    attempts: str = ""
    """The ids of the attempts that it touched, with spaces between."""


_COLUMNS = ", ".join(Change._fields)


def add(store: Store, change: Change) -> None:
    """Add a line. Call inside the `writing` that makes the change."""
    store.rows(f"INSERT INTO changes ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *map(str, change))


def every(store: Store) -> list[Change]:
    """List every change, latest first."""
    return _changes(store, "1 = 1")


def seen_by(store: Store, instructor: str) -> list[Change]:
    """List an instructor's own changes, and those about the trainees of their classes."""
    pupils = (
        "SELECT same.id FROM teaching JOIN members ON members.class_id = teaching.class_id "
        "JOIN trainees AS member ON member.id = members.trainee "
        "JOIN trainees AS same ON same.identity = member.identity WHERE teaching.instructor = ?"
    )
    return _changes(store, f"instructor = ? OR trainee IN ({pupils})", instructor, instructor)


def about(store: Store, trainee: Trainee) -> list[Change]:
    return _changes(store, OF_PERSON, trainee.identity)


def former_names(store: Store) -> dict[str, str]:
    """Gather, by identity, what each trainee was called before a rename or a merge."""
    names: dict[str, str] = {}
    sql = "SELECT identity, subject FROM changes JOIN trainees ON id = trainee WHERE action IN ('renamed', 'merged')"
    for identity, name in store.rows(sql):
        names[identity] = f"{names.get(identity, '')} {name}"
    return names


def forget_trainee(store: Store, trainee: str) -> None:
    store.rows("UPDATE changes SET detail = '' WHERE trainee = ? AND action IN ('renamed', 'merged')", trainee)
    store.rows("UPDATE changes SET trainee = '', subject = '' WHERE trainee = ?", trainee)


def _changes(store: Store, where: str, *values: str) -> list[Change]:
    rows = store.rows(f"SELECT {_COLUMNS} FROM changes WHERE {where} ORDER BY ref DESC", *values)
    return [Change(at, actor, instructor, Action(action), *rest) for at, actor, instructor, action, *rest in rows]
