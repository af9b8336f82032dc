"""The private key. It has a file of its own, so that neither an export nor the database holds it."""

from dataclasses import dataclass, field
from pathlib import Path

from trainer.base.errors import TrainerError
from trainer.base.language import _
from trainer.files.writing import written_whole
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


def write_key(folder: Path, key: PrivateKey, name: str = KEY_FILE) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with written_whole(folder / name, private=True) as file:
        file.write(encode(key).encode())
