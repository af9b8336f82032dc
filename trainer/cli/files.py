"""Writing a user's file whole or not at all, and never over records."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from trainer.errors import TrainerError, require
from trainer.records.store import FILE_NAME

_SQLITE = b"SQLite format 3\0"


def write_file(name: str | Path, text: Iterable[str], overwrite: bool = True) -> Path:
    try:
        path = Path(name).expanduser().resolve()
        _check_target(path, overwrite)
    except (OSError, ValueError, RuntimeError) as error:
        raise TrainerError(f"{name} cannot be written: {getattr(error, 'strerror', None) or error}.") from None
    draft = path.with_name(f".{os.urandom(6).hex()}.part")
    try:
        with draft.open("x", encoding="utf-8", newline="") as file:
            file.writelines([text] if isinstance(text, str) else text)
            file.flush()
            os.fsync(file.fileno())
        _check_target(path, overwrite)
        draft.replace(path)
    except OSError as error:
        raise TrainerError(f"{name} cannot be written: {error.strerror}. Nothing was changed.") from None
    finally:
        with suppress(OSError):
            draft.unlink()
    return path


def _check_target(path: Path, overwrite: bool) -> None:
    records = f"{path} holds records, or has the name of the file that does. Choose another name."
    require(not path.name.lower().startswith(FILE_NAME), records)
    require(path.parent.is_dir(), f"The folder {path.parent} does not exist.")
    if path.exists():
        require(path.is_file(), f"{path} is a folder or a device. Give the name of a file.")
        require(overwrite, f"{path} exists already. Choose another name.")
        with path.open("rb") as file:
            require(file.read(len(_SQLITE)) != _SQLITE, records)


def free_name(words: str, suffix: str) -> Path:
    """A file name made from any text, which no file in the working folder has yet."""
    stem = re.sub(r"\W+", "-", words).strip("-")[:60]
    names = (Path(f"{stem}{f'-{number}' if number > 1 else ''}{suffix}") for number in range(1, 10_000))
    return next(path for path in names if not path.exists())
