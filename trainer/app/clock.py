"""The machine's clocks."""

import sys
import time
from datetime import datetime


class SystemClock:
    def ms(self) -> int:
        """Read a clock that runs during sleep. On Linux and macOS `time.monotonic` stops, and would pause an exam."""
        if sys.platform == "linux":
            nanoseconds = time.clock_gettime_ns(time.CLOCK_BOOTTIME)
        elif sys.platform == "win32":
            nanoseconds = time.monotonic_ns()
        else:
            nanoseconds = time.clock_gettime_ns(time.CLOCK_MONOTONIC)
        return nanoseconds // 1_000_000

    def now(self) -> datetime:
        return datetime.now().astimezone()
