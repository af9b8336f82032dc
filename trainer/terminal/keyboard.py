"""Lines from standard input, with a timeout.

A thread blocked in `sys.stdin` aborts the process at exit, and `select` with `readline` misses lines that
are already buffered, so a thread reads the descriptor itself.
"""

import os
import sys
from queue import Empty, Queue
from threading import Thread

_LONGEST_LINE = 4096


class LineReader:
    def __init__(self) -> None:
        self._lines: Queue[bytes | None] = Queue(maxsize=1000)
        self._thread: Thread | None = None
        self._ended = False

    def read(self, timeout: float | None = None) -> str | None:
        """Read a line, or return None if the time passes first. Raise EOFError at the end of input."""
        if self._thread is None:
            self._thread = Thread(target=self._pump, daemon=True)
            self._thread.start()
        while not self._ended:
            try:
                data = self._lines.get(timeout=0.2 if timeout is None else timeout)  # Windows hears Ctrl-C in between
            except Empty:
                if timeout is None:
                    continue
                return None
            if data is not None:
                return _decode(data).lstrip("\ufeff").rstrip("\r")
            self._ended = True
        raise EOFError

    def _pump(self) -> None:
        """Queue the lines. An overlong one is handed over at once, to be refused, and the rest of it is dropped."""
        pending, dropping = b"", False
        while chunk := _read():
            *lines, pending = (pending + chunk).split(b"\n")
            for line in lines:
                if not dropping:
                    self._lines.put(line[:_LONGEST_LINE])
                dropping = False
            if len(pending) > _LONGEST_LINE:
                if not dropping:
                    self._lines.put(pending[:_LONGEST_LINE])
                pending, dropping = b"", True
        if pending and not dropping:
            self._lines.put(pending)
        self._lines.put(None)


def _read() -> bytes:
    try:
        with open(0, "rb", buffering=0, closefd=False) as stream:  # unlike os.read, it gives a Windows console's UTF-8
            return stream.read(65536) or b""
    except OSError:  # the terminal was closed
        return b""


def _decode(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode(os.device_encoding(0) or sys.stdin.encoding, "replace")
