"""Letting every account that may write to a data folder write to the files in it."""

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path


def share_like_its_folder(path: Path) -> None:
    """Give a file its folder's write access, which SQLite does not. Only the file's owner can do this."""
    if sys.platform == "win32":  # there, a file takes its folder's permissions
        return
    with suppress(OSError):
        folder, own = path.parent.stat(), path.stat()
        if folder.st_mode & stat.S_ISVTX or not own.st_mode & stat.S_IWUSR:  # a folder such as /tmp; a locked file
            return
        wanted, access = own.st_mode, 0o7 if path.is_dir() else 0o6
        if folder.st_mode & stat.S_IWGRP:
            wanted |= access << 3
            with suppress(OSError):
                os.chown(path, -1, folder.st_gid)
        if folder.st_mode & stat.S_IWOTH:
            wanted |= access
        if wanted != own.st_mode:
            path.chmod(stat.S_IMODE(wanted))
