"""Writing lines and JSON to a stream, whatever it can show."""

import errno
import json
import os
import sys
from collections.abc import Iterable
from typing import TextIO

from trainer.display.palette import ink
from trainer.display.text import Cell, in_encoding, line, safe, words


def is_terminal(stream: TextIO | None) -> bool:
    if stream is None or not stream.isatty():
        return False
    raw = getattr(getattr(stream, "buffer", None), "raw", None)
    return sys.platform != "win32" or type(raw).__name__ == "_WindowsConsoleIO"  # NUL, too, says that it is one


def is_capable(stream: TextIO) -> bool:
    return is_terminal(stream) and os.environ.get("TERM") not in ("dumb", "unknown")


def write_lines(lines: Iterable[Cell], stream: TextIO | None = None, colour: bool = False) -> None:
    stream = stream or sys.stdout
    # An older Windows console shows escape codes as text; Windows Terminal sets WT_SESSION.
    able = is_capable(stream) and (sys.platform != "win32" or "WT_SESSION" in os.environ)
    coloured = colour and able and not os.environ.get("NO_COLOR")
    rows = []
    for each in lines:
        spans = [(style, _painted(style, safe(text)) if coloured else safe(text)) for style, text in line(each)]
        rows.append(in_encoding(words(spans).rstrip(), stream.encoding or "utf-8") + "\n")
    _write("".join(rows), stream)


def write_json(data: object) -> None:
    _write(json.dumps(data) + "\n", sys.stdout)


def _write(text: str, stream: TextIO) -> None:
    try:
        stream.write(text)
        stream.flush()
    except OSError as error:
        if error.errno == errno.EINVAL:  # what Windows says of a pipe whose reader has gone
            raise BrokenPipeError from None
        raise


def _painted(style: str, text: str) -> str:
    fore, back, bold = ink(style)
    wanted = {"1": bold, f"38;5;{fore}": fore is not None, f"48;5;{back}": back is not None}
    codes = [code for code, is_wanted in wanted.items() if is_wanted]
    return f"\x1b[{';'.join(codes)}m{text}\x1b[0m" if codes else text
