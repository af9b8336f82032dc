"""The backup that a server on SQLite makes each day, of which it keeps the latest few."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from trainer.app import audit_log
from trainer.app.school import School
from trainer.app.transfer import backups
from trainer.base.errors import StoreError, TrainerError, require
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
_FOLDER = "backup folder"
_MARK, _LAST, _FAULT, _FAILED_IN = backups.OF_DAILY_BACKUPS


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


def make(school: School) -> str:
    """Make a backup now, if there is anything to keep. Return why it failed, which is kept for the console too."""
    try:
        if (daily := of_school(school)) and not copying.is_empty(school.store):
            _write(school, daily.folder)
    except TrainerError as error:
        with suppress(StoreError):
            set_setting(school.store, _FAULT, str(error))
            set_setting(school.store, _FAILED_IN, _this_hour(school))
        return str(error)
    return ""


def make_in(school: School, typed: str) -> None:
    """Make a backup now in the folder that was typed, or in the usual one, and use that folder from now on."""
    require(of_school(school), _("A school on PostgreSQL is backed up by whoever runs the database."))
    name = typed.strip('"')  # as Windows copies a path
    is_whole_path = len(name) < 250 and not UNPRINTABLE.search(name) and Path(name).is_absolute()
    require(is_whole_path or not name, _("Give the folder's whole path, such as E:\\Backups or /Volumes/Stick."))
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
    """Write a backup. The day's first is never replaced, since it may be from before a mistake.

    A chosen folder is never made, since its drive may be unplugged.
    """
    mark, now = _mark(school), school.clock.now()
    try:
        if folder == _usual_folder(school):
            folder.mkdir(exist_ok=True)
        require(folder.is_dir(), _("The folder {folder} does not exist.").format(folder=folder))
        first = folder / f"school-{mark}-{now.date()}.backup"
        with written_whole(first.with_stem(f"{first.stem}-later") if first.exists() else first, private=True) as file:
            backups.back_up(school, file)
        _drop_the_oldest(folder, f"school-{mark}-", str(now.date()))
    except OSError as error:
        raise TrainerError(_("{file} cannot be written: {cause}.").format(file=folder, cause=error.strerror)) from None
    with school.store.writing():
        set_setting(school.store, _LAST, stamp(now))
        set_setting(school.store, _FAULT, "")


def _drop_the_oldest(folder: Path, prefix: str, today: str) -> None:
    days = {path: path.name.removeprefix(prefix)[: len(today)] for path in folder.glob(f"{prefix}*.backup")}
    kept = {today, *sorted(set(days.values()) - {today}, reverse=True)[: KEPT - 1]}
    for path in (path for path, day in days.items() if day not in kept):
        path.unlink(missing_ok=True)


def _mark(school: School) -> str:
    """Give the letters that tell this school's backups from another's in the same folder."""
    if not (mark := setting(school.store, _MARK)):
        set_setting(school.store, _MARK, mark := trainees.new_id()[:6])
    return mark
