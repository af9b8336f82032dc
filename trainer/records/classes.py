"""Who has joined which class. Letter case and spacing do not make a new one."""

from trainer.records.store import Store
from trainer.training.paper import Trainee, name_key


def add_member(store: Store, class_name: str, trainee: Trainee) -> None:
    """Call inside `writing`."""
    sql = "INSERT INTO members (class_key, trainee, class_name) VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
    store.rows(sql, name_key(class_name), trainee.id, class_name)


def identities(store: Store, class_name: str) -> set[str]:
    sql = "SELECT identity FROM members JOIN trainees ON id = trainee WHERE class_key = ?"
    return {identity for (identity,) in store.rows(sql, name_key(class_name))}


def names(store: Store) -> list[str]:
    return [name for (name,) in store.rows("SELECT min(class_name) FROM members GROUP BY class_key ORDER BY class_key")]
