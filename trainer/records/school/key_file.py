"""The private key. It has a file of its own, so that no copy or export of the records can hold it."""

import tempfile
from dataclasses import dataclass, field
from os import fsync
from pathlib import Path

from trainer.base.errors import TrainerError
from trainer.base.language import _
from trainer.game.codec import decode, encode
from trainer.records.school.certificates import SchoolKey

KEY_FILE = "signing-key.json"


@dataclass(frozen=True, slots=True)
class PrivateKey:
    public: SchoolKey
    secret: str = field(repr=False)


def read_key(folder: Path) -> PrivateKey | None:
    path = folder / KEY_FILE
    try:
        return decode(path.read_bytes(), PrivateKey)
    except FileNotFoundError:
        return None
    except OSError as error:
        unreadable = _("The signing key {file} cannot be read: {cause}. Only the account that made it may sign.")
        raise TrainerError(unreadable.format(file=path, cause=error.strerror)) from None
    except TrainerError:  # whose message could quote the key
        damaged = _('The signing key {file} is damaged. Put back a copy, or make another with "key --new".')
        raise TrainerError(damaged.format(file=path)) from None


def write_key(folder: Path, key: PrivateKey) -> None:
    """Write the key through a temporary file, which only its owner can read, from its first byte."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile("w", dir=folder, prefix=f"{KEY_FILE}.", delete=False) as file:
        file.write(encode(key))
        file.flush()
        fsync(file.fileno())
    Path(file.name).replace(folder / KEY_FILE)
