"""Backing up a whole school, and restoring it."""

from contextlib import suppress
from typing import IO

from trainer.app import audit_log
from trainer.app.certification import keys
from trainer.app.people import people
from trainer.app.refusals import Conflict
from trainer.app.school import School
from trainer.app.transfer.exporting import Meter, unmetered
from trainer.base.errors import StoreError, require
from trainer.base.language import _
from trainer.records.school import instructors, key_file
from trainer.records.school.audit_log import Action
from trainer.records.school.key_file import KEY_FILE, PrivateKey
from trainer.records.school.settings import set_setting
from trainer.records.transfer import backup_files, changes, copying

OF_DAILY_BACKUPS = ("backup mark", "last backup", "backup fault", "backup failed in")
"""Settings that a restore clears. Or the next daily backup could be skipped, or could replace a later one."""
_FILLED_BY_SETTING_UP = ("instructors", "instructor_tokens", "school_keys", "changes", "held_files")


def back_up(school: School, file: IO[bytes], meter: Meter = unmetered) -> None:
    """Write the whole school. The signing key goes too, if this account can read it."""
    require(school.store.is_lasting, _("There are no records in {place} to back up.").format(place=school.store.place))
    backup_files.write(school.store, keys.current(school) if keys.public_key(school) else None, file, meter)


def hand_out(school: School, file: IO[bytes]) -> None:
    """Write a backup that leaves the machine. It holds the signing key, so that goes on record."""
    back_up(school, file)
    with suppress(StoreError), school.store.writing():  # a full disk is a good time for a backup
        audit_log.note(school, Action.BACKED_UP)


def is_only_set_up(school: School) -> bool:
    """Whether the school has nothing but its first administrator, whom a backup may then replace."""
    return len(instructors.every(school.store)) == 1 and copying.is_empty(school.store, _FILLED_BY_SETTING_UP)


def restore(school: School, file: IO[bytes], meter: Meter = unmetered, over_set_up: bool = False) -> int:
    """Restore a backup into empty records, all or nothing. Return how many trainees it has."""

    def require_room() -> None:
        if not (copying.is_empty(school.store) or (over_set_up and is_only_set_up(school))):
            raise Conflict(_("There are records here already. A backup is restored only into empty ones."))

    require_room()
    with backup_files.opened(file) as backup:
        store = school.store_to_write()
        with backup.store.snapshot(), store.writing():
            require_room()
            copying.copy_rows(backup.store, store, meter)
            audit_log.note(school, Action.RESTORED_BACKUP)
            changes.mark_restored(store)
            for name in OF_DAILY_BACKUPS:
                set_setting(store, name, "")
            if backup.key:
                _put_back(school, backup.key)
    school.tidy()
    return len(people.everyone(school))


def _put_back(school: School, key: PrivateKey) -> None:
    """Write the backup's key. Any other that is in the data folder is kept under a new name."""
    folder = school.settings.data_folder
    if (present := key_file.read_key(folder)) and present != key:
        key_file.write_key(folder, present, f"{KEY_FILE}.{present.public.key_id}")
    key_file.write_key(folder, key)
