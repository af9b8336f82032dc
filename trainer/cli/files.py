"""The files that a command is given, and writing one whole or not at all, and never over records."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from trainer.base.errors import TrainerError, require
from trainer.base.language import N_, _
from trainer.base.words import file_stem
from trainer.catalogue.index import SUFFIXES, user_path
from trainer.files.writing import written_whole
from trainer.records.db.sqlite import FILE_NAME, SQLITE_SIGN
from trainer.records.school.key_file import KEY_FILE
from trainer.records.transfer.backup_files import NOTE_FILE
from trainer.records.transfer.exports import EXPORT_SIGN

_RECORDS = N_("records")
_OURS = {FILE_NAME: _RECORDS, KEY_FILE: N_("a signing key")}
_UNCHANGED = N_("Nothing was changed.")
_SIGNS = {
    _RECORDS: SQLITE_SIGN,
    N_("a backup"): NOTE_FILE.encode(),
    N_("an export"): EXPORT_SIGN,
    N_("a certificate"): b"<title>Certificate: ",
}


def expand(patterns: Iterable[str]) -> list[Path]:
    """Windows leaves ~ and *.yaml to the program."""
    paths = []
    for path in map(user_path, patterns):
        anchor = Path(path.anchor)
        pattern = str(path.relative_to(anchor)).replace("[", "[[]")
        matches = sorted(anchor.glob(pattern)) if re.search("[*?]", pattern) and "**" not in pattern else []
        paths += matches or [path]
    return paths


def write_files(files: Iterable[tuple[str, str | bytes]]) -> list[Path]:
    written: list[Path] = []
    for name, content in files:
        try:
            written.append(write_file(name, content))
        except TrainerError as error:
            if not written:
                raise
            done = " ".join(_("{file} was written.").format(file=path) for path in written)
            raise TrainerError(f"{str(error).removesuffix(_(_UNCHANGED)).rstrip()} {done}") from None
    return written


def write_file(name: str | Path, text: Iterable[str] | bytes, overwrite: bool = True) -> Path:
    with writing(name, overwrite) as (path, file):
        pieces = [text] if isinstance(text, str | bytes) else text
        file.writelines(piece.encode() if isinstance(piece, str) else piece for piece in pieces)
    return path


@contextmanager
def writing(name: str | Path, overwrite: bool = True, private: bool = False) -> Iterator[tuple[Path, BinaryIO]]:
    """Open a file to write. An export, a backup or a certificate is replaced only by another, and a plan never."""
    try:
        path = user_path(name).resolve()
    except (OSError, ValueError, RuntimeError):
        raise TrainerError(_("{file} is not a usable file name.").format(file=name)) from None
    is_drafted = False
    try:
        require(path.parent.is_dir(), _("The folder {folder} does not exist.").format(folder=path.parent))
        with written_whole(path, private) as file:
            yield path, file
            file.flush()
            is_drafted = True
            _check_target(path, Path(file.name), overwrite)
    except OSError as error:
        in_use = isinstance(error, PermissionError) and is_drafted
        advice = " " + _("If it is open in another program, close it there.") if in_use else ""
        failed = _("{file} cannot be written: {cause}.").format(file=name, cause=error.strerror)
        raise TrainerError(f"{failed}{advice} {_(_UNCHANGED)}") from None


def _check_target(path: Path, draft: Path, overwrite: bool) -> None:
    held = next((what for name, what in _OURS.items() if path.name.lower().startswith(name)), "")
    if path.exists():
        require(path.is_file(), _("{file} is a folder or a device. Give the name of a file.").format(file=path))
        require(overwrite, _("{file} exists already. Choose another name.").format(file=path))
        held = held or _holds(path)
    if held and held != _holds(draft):
        raise TrainerError(_("{file} holds {contents}. Choose another name.").format(file=path, contents=_(held)))


def _holds(path: Path) -> str:
    with path.open("rb") as file:
        start = file.read(512)
    plan = "a plan" if path.suffix.lower() in SUFFIXES else ""
    return next((what for what, sign in _SIGNS.items() if sign in start), plan)


def free_name(words: str, suffix: str) -> Path:
    """A file name made from any text, which no file in the working folder has yet."""
    stem = file_stem(words)
    names = (Path(f"{stem}{f'-{number}' if number > 1 else ''}{suffix}") for number in range(1, 10_000))
    return next(path for path in names if not path.exists())
