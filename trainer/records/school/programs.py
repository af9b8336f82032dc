"""The other systems that may read results. Their tokens come here already hashed."""

from typing import NamedTuple

from trainer.records.db.store import Store
from trainer.training.paper import name_key


class Program(NamedTuple):
    name: str
    made: str


def every(store: Store) -> list[Program]:
    return list(map(Program._make, store.rows("SELECT name, made FROM programs ORDER BY name_key")))


def add(store: Store, program: Program, digest: str) -> None:
    store.rows(
        "INSERT INTO programs (name_key, name, made, hash) VALUES (?, ?, ?, ?)",
        name_key(program.name),
        *program,
        digest,
    )


def remove(store: Store, name: str) -> None:
    store.rows("DELETE FROM programs WHERE name_key = ?", name_key(name))


def by_name(store: Store, name: str) -> Program | None:
    row = store.row("SELECT name, made FROM programs WHERE name_key = ?", name_key(name))
    return Program(*row) if row else None


def has_token(store: Store, digest: str) -> bool:
    return store.row("SELECT 1 FROM programs WHERE hash = ?", digest) is not None
