"""The house's uploaded files, and uploads that wait to be confirmed."""

from collections.abc import Mapping
from typing import NamedTuple

from trainer.base.words import fold
from trainer.records.db.store import Store
from trainer.records.school import settings
from trainer.records.school.trainees import new_id

_VERSION = "material"


class Upload(NamedTuple):
    name: str
    owner: str
    """The id of the instructor who first uploaded it."""
    uploaded: str


def version(store: Store) -> str:
    """Return a value that changes with every upload, and is empty before the first."""
    return settings.setting(store, _VERSION) or ""


def files(store: Store) -> dict[str, bytes]:
    return {name: bytes(body) for name, body in store.rows("SELECT name, body FROM material ORDER BY name_key")}


def uploads(store: Store) -> list[Upload]:
    return [Upload(*row) for row in store.rows("SELECT name, owner, uploaded FROM material ORDER BY name_key")]


def save(store: Store, upload: Upload, body: bytes) -> None:
    remove(store, upload.name)
    sql = "INSERT INTO material (name_key, name, owner, uploaded, body) VALUES (?, ?, ?, ?, ?)"
    store.rows(sql, fold(upload.name), *upload, body)


def remove(store: Store, name: str) -> None:
    store.rows("DELETE FROM material WHERE name_key = ?", fold(name))
    settings.set_setting(store, _VERSION, new_id())


def hold(store: Store, instructor: str, sent: Mapping[str, bytes], expires: int) -> str:
    """Keep an upload until it is confirmed, in place of whatever that instructor had waiting."""
    held = new_id()
    release(store, instructor)
    sql = "INSERT INTO held_files (id, name, instructor, expires, body) VALUES (?, ?, ?, ?, ?)"
    store.many(sql, [(held, name, instructor, expires, body) for name, body in sent.items()])
    return held


def held_files(store: Store, instructor: str, held: str, now: int) -> dict[str, bytes]:
    sql = "SELECT name, body FROM held_files WHERE id = ? AND instructor = ? AND expires > ? ORDER BY name"
    return {name: bytes(body) for name, body in store.rows(sql, held, instructor, now)}


def any_held_expired(store: Store, now: int) -> bool:
    return store.row("SELECT 1 FROM held_files WHERE expires <= ?", now) is not None


def release_expired(store: Store, now: int) -> None:
    store.rows("DELETE FROM held_files WHERE expires <= ?", now)


def release_all(store: Store) -> None:
    store.rows("DELETE FROM held_files")


def release(store: Store, instructor: str) -> None:
    store.rows("DELETE FROM held_files WHERE instructor = ?", instructor)


def of_administrators(store: Store) -> list[str]:
    sql = "SELECT material.name FROM material JOIN instructors ON instructors.id = owner WHERE administrator = 1"
    return [name for (name,) in store.rows(sql)]
