"""The entry point: runs one command, and turns every ending into an exit status."""

import errno
import io
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import closing, suppress
from importlib import import_module

from trainer.base.errors import TrainerError
from trainer.cli.invocation import Invocation
from trainer.cli.parsing import parse_arguments
from trainer.terminal.output import write_lines

NOT_PASSED, BAD_INPUT, INTERRUPTED = 1, 2, 130


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    try:
        options = parse_arguments(argv)
        module, _, function = options.run.partition(".")
        with closing(Invocation(options)) as command, command.reader:
            return int(getattr(import_module(f"trainer.cli.commands.{module}"), function)(command) or 0)
    except TrainerError as error:
        complain(str(error))
        return BAD_INPUT
    except (KeyboardInterrupt, BrokenPipeError):
        _mute_if_gone()
        return INTERRUPTED
    except OSError as error:
        _mute_if_gone()
        if error.errno == errno.EIO and not error.filename:  # the terminal was closed
            return INTERRUPTED
        complain(f"{error.filename or 'Input or output failed'}: {error.strerror}.")
        return BAD_INPUT


def complain(message: str) -> None:
    with suppress(OSError):
        write_lines(message.split("\n"), sys.stderr)


def _mute_if_gone() -> None:
    """Python flushes stdout once more at exit, and would report a closed pipe or terminal with a traceback."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
