"""What a drill came to."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.training.paper import Answer, Verdict
from trainer.training.results.marking import Part, Result
from trainer.training.results.mispaid import Mispaid
from trainer.training.tally import Tally


class Summary(NamedTuple):
    verdict: Verdict
    complete: bool
    tally: Tally
    parts: tuple[Part, ...]
    misses: tuple[Answer, ...]
    hands: int
    ms: int
    hands_ms: int
    """The part of that time which went on those hands."""
    mispaid: Mispaid
    result: Result | None
    """The marked paper, for an exam."""

    @property
    def hands_an_hour(self) -> int:
        return round(self.hands * 3_600_000 / max(self.hands_ms, 1))

    @property
    def certified(self) -> bool:
        return self.result is not None and self.result.no_certificate is None


def lesson_verdict(parts: Sequence[Part], complete: bool) -> Verdict:
    if not (complete or parts) or not all(part.finished for part in parts):
        return Verdict.STOPPED
    if parts and all(part.skipped for part in parts):
        return Verdict.SKIPPED
    return Verdict.PASSED if all(part.passed for part in parts) else Verdict.FAILED
