"""The parts of a migration that SQL cannot do."""

from trainer.records.db.store import Store
from trainer.records.log import cache
from trainer.training.paper import identity_of


def finish_upgrade(store: Store, from_version: int) -> None:
    if from_version < 2:
        _join_dotted_and_dotless_i(store)


def _join_dotted_and_dotless_i(store: Store) -> None:
    changed = set()
    for trainee, name, staff, before in store.rows("SELECT id, name, staff, identity FROM trainees"):
        if (after := identity_of(name, staff)) != before:
            store.rows("UPDATE trainees SET identity = ? WHERE id = ?", after, trainee)
            changed |= {before, after}
    for identity in changed:
        cache.rebuild(store, identity)
