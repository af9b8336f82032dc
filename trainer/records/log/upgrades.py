"""The parts of a migration that SQL cannot do."""

from pathlib import Path

from trainer.catalogue.index import is_plan_name, name_of
from trainer.records.db.store import Store
from trainer.records.log import cache
from trainer.records.school import classes
from trainer.training.paper import identity_of


def finish_upgrade(store: Store, from_version: int) -> None:
    if from_version < 2:
        _join_dotted_and_dotless_i(store)
    if from_version < 3:
        _give_uploads(store)


def _give_uploads(store: Store) -> None:
    """Give each upload to its owner's classes, or to all if that is an administrator, and to any that sat it."""
    for name, class_id in store.rows(
        "SELECT material.name, classes.id FROM material, classes "
        "WHERE owner IN (SELECT instructor FROM teaching WHERE class_id = classes.id) "
        "OR owner IN (SELECT id FROM instructors WHERE administrator = 1)"
    ):
        if is_plan_name(name):
            classes.give_plan(store, class_id, name_of(Path(name)))
    for class_id, exam in store.rows("SELECT DISTINCT class_id, exam FROM sittings"):
        classes.give_plan(store, class_id, exam)


def _join_dotted_and_dotless_i(store: Store) -> None:
    changed = set()
    for trainee, name, staff, before in store.rows("SELECT id, name, staff, identity FROM trainees"):
        if (after := identity_of(name, staff)) != before:
            store.rows("UPDATE trainees SET identity = ? WHERE id = ?", after, trainee)
            changed |= {before, after}
    for identity in changed:
        cache.rebuild(store, identity)
