"""What the shortcut runs: the school, with no command window. Why it could not start is shown in a message box."""

import ctypes
import io
import sys
import traceback
from contextlib import redirect_stderr, redirect_stdout

ERROR_IN_FRONT = 0x10010  # MB_ICONERROR and MB_SETFOREGROUND

if __name__ == "__main__":  # the server's workers import this file too
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()) as complaints:
        try:
            from trainer.cli.main import main

            status = main(["serve", "--console", *(sys.argv[1:] or ["--lan"])])
        except Exception:
            traceback.print_exc()
            status = 1
    if status:
        ctypes.windll.user32.MessageBoxW(None, complaints.getvalue()[-1500:], "Baccarat trainer", ERROR_IN_FRONT)
    sys.exit(status)
