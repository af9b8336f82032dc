"""Work in other processes, which never outlive this one."""

import gc
import multiprocessing
import os
import signal
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from threading import Thread

from trainer.base.errors import TrainerError

_MOST_HELPERS = 4


def end_with_parent() -> None:
    """Call in a child, which would otherwise stay behind when its parent is killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    Thread(target=watch, daemon=True).start()


@contextmanager
def helpers() -> Iterator[Executor]:
    number, spawn = min(os.cpu_count() or 1, _MOST_HELPERS), multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(number, spawn, _start_helper)
    try:
        yield pool
    except BrokenExecutor:
        raise TrainerError("A helper process was stopped, perhaps for lack of memory. Try again.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_helper() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    gc.set_threshold(100_000)  # its work makes many objects, and no cycles
    end_with_parent()
