"""Single values that a school's commands share."""

from trainer.records.db.store import Store


def setting(store: Store, name: str) -> str | None:
    return next((value for (value,) in store.rows("SELECT value FROM settings WHERE name = ?", name)), None)


def set_setting(store: Store, name: str, value: str) -> None:
    with store.writing():
        sql = "INSERT INTO settings (name, value) VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value"
        store.rows(sql, name, value)
