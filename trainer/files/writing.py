"""Writing a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO


@contextmanager
def written_whole(path: Path, private: bool = False) -> Iterator[BinaryIO]:
    """Open a draft that takes the file's place at the end. Only its owner can read a `private` one."""
    draft = path.parent / f".{os.urandom(6).hex()}.part"
    try:
        with open(draft, "xb", opener=partial(os.open, mode=0o600 if private else 0o666)) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
