"""The backup that a server on SQLite makes each day, of which it keeps the latest few."""

from pathlib import Path
from typing import NamedTuple

from trainer.app import audit_log
from trainer.app.school import School
from trainer.app.transfer import backups
from trainer.base.errors import TrainerError, require
from trainer.base.language import _
from trainer.base.words import UNPRINTABLE
from trainer.files.writing import written_whole
from trainer.records.log import cache
from trainer.records.school import trainees
from trainer.records.school.audit_log import Action
from trainer.records.school.settings import set_setting, setting
from trainer.records.transfer import copying
from trainer.training.paper import stamp

KEPT = 7
_FOLDER, _LAST, _FAULT, _FAILED_IN = "backup folder", "last backup", "backup fault", "backup failed in"


class Daily(NamedTuple):
    folder: Path
    last: str
    """When the latest was made, if one has been."""
    fault: str
    """Why the latest try failed, if it did."""


def of_school(school: School) -> Daily | None:
    """Say how the daily backups stand. A school on PostgreSQL has none."""
    if school.settings.database:
        return None
    return Daily(_folder(school), setting(school.store, _LAST) or "", setting(school.store, _FAULT) or "")


def make_if_due(school: School) -> None:
    """Make today's backup, unless it is made or has failed this hour. It waits for exams, as it delays answers."""
    daily = of_school(school)
    if daily is None or daily.last.startswith(str(school.today)) or cache.any_exam_open(school.store):
        return
    if setting(school.store, _FAILED_IN) != _this_hour(school):
        make(school)


def make(school: School) -> None:
    """Make today's backup afresh, if there is anything to keep. A fault is kept for the console to show."""
    daily = of_school(school)
    if daily is None or copying.is_empty(school.store):
        return
    try:
        _write(school, daily.folder)
    except TrainerError as error:
        set_setting(school.store, _FAULT, str(error))
        set_setting(school.store, _FAILED_IN, _this_hour(school))


def make_in(school: School, typed: str) -> None:
    """Make a backup now in the folder that was typed, or in the usual one, and use that folder from now on."""
    require(of_school(school), _("A school on PostgreSQL is backed up by whoever runs the database."))
    name = typed.strip('"')  # as Windows copies a path
    is_whole_path = len(name) < 250 and not UNPRINTABLE.search(name) and Path(name).is_absolute()
    require(is_whole_path or not name, _("Give the folder's whole path, from its drive or from /."))
    before, folder = _folder(school), Path(name or _usual_folder(school))
    _write(school, folder)
    if folder != before:
        with school.store.writing():
            set_setting(school.store, _FOLDER, "" if folder == _usual_folder(school) else str(folder))
            audit_log.note(school, Action.CHOSE_FOLDER, str(folder))


def _this_hour(school: School) -> str:
    return f"{school.clock.now():%Y-%m-%d %H}"


def _usual_folder(school: School) -> Path:
    return school.settings.data_folder.resolve() / "backups"


def _folder(school: School) -> Path:
    return Path(setting(school.store, _FOLDER) or _usual_folder(school))


def _write(school: School, folder: Path) -> None:
    """Write today's backup, and drop the oldest. A chosen folder is never made, as its drive may be unplugged."""
    mark, now = _mark(school), school.clock.now()
    try:
        if folder == _usual_folder(school):
            folder.mkdir(exist_ok=True)
        require(folder.is_dir(), _("The folder {folder} does not exist.").format(folder=folder))
        today = folder / f"school-{mark}-{now.date()}.zip"
        with written_whole(today, private=True) as file:
            backups.back_up(school, file)
        others = sorted(set(folder.glob(f"school-{mark}-????-??-??.zip")) - {today}, reverse=True)
        for old in others[KEPT - 1 :]:
            old.unlink(missing_ok=True)
    except OSError as error:
        raise TrainerError(_("{file} cannot be written: {cause}.").format(file=folder, cause=error.strerror)) from None
    with school.store.writing():
        set_setting(school.store, _LAST, stamp(now))
        set_setting(school.store, _FAULT, "")


def _mark(school: School) -> str:
    """Give the letters that tell this school's backups from another's in the same folder."""
    if not (mark := setting(school.store, backups.DAILY_MARK)):
        set_setting(school.store, backups.DAILY_MARK, mark := trainees.new_id()[:6])
    return mark
