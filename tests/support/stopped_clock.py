"""The real program in another process, on a clock that the test moves, so that a busy machine changes nothing."""

import sys
from itertools import count
from pathlib import Path
from types import SimpleNamespace

KEY_GAP_S = 1 / 30


class StoppedClock:
    """Start the program with `command`. Keys that are sent together reach it as fast as a held key repeats."""

    def __init__(self, folder):
        self._file, self._ms = folder / "clock", 0
        self.command = [sys.executable, "-m", __name__, str(self._file)]
        self.advance(0)

    def advance(self, seconds):
        self._ms += round(seconds * 1000)
        draft = self._file.with_suffix(".new")
        draft.write_text(str(self._ms))
        draft.replace(self._file)


def _run(file, arguments):
    from trainer.app.clock import SystemClock
    from trainer.cli.main import main
    from trainer.terminal import screen

    readings = count()
    SystemClock.ms = lambda self: int(file.read_text())
    screen.time = SimpleNamespace(monotonic=lambda: int(file.read_text()) / 1000 + next(readings) * KEY_GAP_S)
    return main(arguments)


if __name__ == "__main__":
    sys.exit(_run(Path(sys.argv[1]), sys.argv[2:]))
