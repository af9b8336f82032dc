"""Showing how far a long job has come."""

import sys
import time
from types import TracebackType
from typing import Self

from trainer.terminal.output import is_capable, write_lines

_QUIET_S = 2
_REDRAWN_EVERY_S = 0.1
_BAR = 40


class Meter:
    """A bar on a terminal, and a line now and then elsewhere. It says nothing until the job has proved to be long."""

    def __init__(self, doing: str, plain: bool) -> None:
        self._doing, self._draws = doing, is_capable(sys.stderr) and not plain
        self._speaks_at, self._is_drawn = time.monotonic() + _QUIET_S, False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None) -> None:
        self.clear()

    def __call__(self, done: int, whole: int) -> None:
        if time.monotonic() < self._speaks_at:
            return
        self._speaks_at = time.monotonic() + (_REDRAWN_EVERY_S if self._draws else _QUIET_S)
        per_cent = min(100, 100 * done // max(whole, 1))
        if self._draws:
            bar = ("#" * (_BAR * per_cent // 100)).ljust(_BAR, "-")
            self._draw(f"{self._doing} [{bar}] {per_cent}%")
        else:
            write_lines([f"{self._doing}: {per_cent}%"], sys.stderr)

    def clear(self) -> None:
        if self._is_drawn:
            self._draw("")

    def _draw(self, text: str) -> None:
        print(f"\r{text:<{len(self._doing) + _BAR + 8}}\r", end="", file=sys.stderr, flush=True)
        self._is_drawn = bool(text)
