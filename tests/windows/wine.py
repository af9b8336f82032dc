"""Where the installer puts things under Wine."""

import getpass
import os
import subprocess
from pathlib import Path

HOME = Path(os.environ["WINEPREFIX"], "drive_c", "users", getpass.getuser())
PROGRAM = HOME / "AppData" / "Local" / "Programs" / "baccarat-trainer"
RECORDS = HOME / "AppData" / "Local" / "baccarat-trainer"
SHORTCUT = HOME / "Desktop" / "Baccarat trainer.lnk"


def wine(*arguments):
    """Run a program to its end, and give its status."""
    nowhere = subprocess.DEVNULL
    return subprocess.run(["wine", *arguments], stdin=nowhere, stdout=nowhere, stderr=nowhere, timeout=300).returncode


def install():
    return wine(os.environ["INSTALLER"], "/S")
