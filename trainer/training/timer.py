"""A drill's own time, in milliseconds from its first question."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple, Protocol


class Clock(Protocol):
    def ms(self) -> int:
        """Read a clock that does not stop while the machine sleeps."""

    def now(self) -> datetime:
        """Return the local time, with its offset."""


class WallClock(NamedTuple):
    """Reads UTC, which means the same to every process and after a restart."""

    local: Clock

    def ms(self) -> int:
        return round(self.local.now().timestamp() * 1000)

    def now(self) -> datetime:
        return self.local.now()


@dataclass
class Timer:
    zero: int
    """The clock's reading at the first question."""
    elapsed: int = 0
    section_opened: int = 0
    question_opened: int = 0
    missed_deadline: int | None = None
    """What follows a deadline starts at that deadline, and not when someone next looks."""

    def read(self, clock: Clock) -> int:
        """Read the time elapsed, which never falls: after the clock is set back, it runs on from where it was."""
        now = clock.ms()
        self.zero = min(self.zero, now - self.elapsed)
        self.elapsed = now - self.zero
        return self.elapsed

    def moment(self, clock: Clock) -> int:
        """Return when the thing now being dealt with happened: now, or at a missed deadline."""
        return self.read(clock) if self.missed_deadline is None else self.missed_deadline
