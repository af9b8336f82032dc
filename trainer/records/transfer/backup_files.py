"""A backup's file: a zip of a data folder, with the records as SQLite and the signing key."""

import shutil
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from trainer.base.errors import StoreError, TrainerError, require
from trainer.base.language import _
from trainer.game.codec import encode
from trainer.records.db.sqlite import FILE_NAME, SQLITE_SIGN, LaterFormat, SqliteStore
from trainer.records.db.store import Store
from trainer.records.opening import open_sqlite
from trainer.records.school.key_file import KEY_FILE, PrivateKey, read_key
from trainer.records.transfer.copying import Meter, copy_rows

NOTE_FILE = "baccarat-trainer-backup.txt"
_NOTE = "A whole school, with its passwords' hashes and its signing key. Keep this file safe.\n"
_LONGEST_KEY = 10_000  # bytes
_ZIP_FAULTS = (BadZipFile, EOFError, KeyError, NotImplementedError, OverflowError, RuntimeError, ValueError, zlib.error)


class Backup(NamedTuple):
    store: SqliteStore
    key: PrivateKey | None


def write(store: Store, key: PrivateKey | None, file: IO[bytes], meter: Meter) -> None:
    """Write the school as it stands at one moment. Damaged records are refused, lest they replace a good backup."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        if isinstance(store, SqliteStore):
            store.copy_file(folder)
            damaged = _("The records are damaged, so no backup was made. Restore the latest one that you have.")
            require(_is_sound(folder), damaged)
        else:
            with closing(open_sqlite(folder, create=True)) as copy, store.snapshot(), copy.writing():
                copy_rows(store, copy, meter)
        with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
            archive.writestr(NOTE_FILE, _NOTE)
            if key:
                archive.writestr(KEY_FILE, encode(key))
            archive.write(folder / FILE_NAME, FILE_NAME)


@contextmanager
def opened(file: IO[bytes]) -> Iterator[Backup]:
    """Unpack a backup, check all of it, and upgrade it. A bare store's file, of any format, is a backup with no key."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        damaged = _("That file is damaged, cut short, or not a backup. Nothing was changed.")
        require(_unpack(file, folder) and _is_sound(folder), damaged)
        try:
            key = read_key(folder)
        except TrainerError:
            raise TrainerError(damaged) from None
        with closing(open_sqlite(folder)) as store:
            yield Backup(store, key)


def _unpack(file: IO[bytes], folder: Path) -> bool:
    """Put a backup's files in a folder, and say whether they were whole."""
    is_bare = file.read(len(SQLITE_SIGN)) == SQLITE_SIGN
    file.seek(0)
    if is_bare:
        with (folder / FILE_NAME).open("wb") as copy:
            shutil.copyfileobj(file, copy)
        return True
    try:
        with ZipFile(file) as archive:
            if not _is_ours(archive):
                return False
            size = archive.getinfo(FILE_NAME).file_size
            no_room = _("That backup unpacks to {size:,} MB, and there is no room for it. Nothing was changed.")
            require(size < shutil.disk_usage(folder).free, no_room.format(size=size // 2**20))
            archive.extractall(folder)
    except _ZIP_FAULTS:
        return False
    return True


def _is_ours(archive: ZipFile) -> bool:
    """Check the list of files, which no checksum covers."""
    files = archive.infolist()
    return [each.filename for each in files] in ([NOTE_FILE, FILE_NAME], [NOTE_FILE, KEY_FILE, FILE_NAME]) and all(
        each.compress_type == ZIP_DEFLATED
        and each.header_offset >= 0
        and not each.comment
        and (each.filename == FILE_NAME or each.file_size <= _LONGEST_KEY)
        for each in files
    )


def _is_sound(folder: Path) -> bool:
    try:
        with closing(open_sqlite(folder)) as store, closing(open_sqlite(folder / "none")) as empty:
            return store.is_whole() and empty.columns().items() <= store.columns().items()
    except LaterFormat:
        raise TrainerError(_("That backup is from a later version of the trainer. Install the latest.")) from None
    except StoreError:
        return False
