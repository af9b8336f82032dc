"""When a skill is next due, by FSRS. A day's answers on one skill make one review.

Days are the trainee's own calendar days, as ordinals, so no time zone can move a due date.
"""

from datetime import UTC, datetime, time
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from trainer.training.mastery import Evidence

if TYPE_CHECKING:
    from fsrs import Card, Scheduler

LONGEST_GAP_DAYS = 90
LONGEST_BREAK_MS = 2 * 3600 * 1000


class StudyDay(NamedTuple):
    """Dealers work nights, so a sitting that runs past midnight counts for the day on which it began."""

    day: int = 0
    at: int = 0
    """Its latest answer, in UTC milliseconds."""

    def going_on_at(self, moment: datetime) -> "StudyDay":
        day, at = moment.toordinal(), round(moment.timestamp() * 1000)
        same_sitting = day == self.day + 1 and abs(at - self.at) <= LONGEST_BREAK_MS
        return StudyDay(self.day if same_sitting else day, at)


class Memory(NamedTuple):
    """The latest day is kept as a tally, since more answers may yet join it; earlier days, as FSRS state."""

    day: int = 0
    day_asked: int = 0
    day_missed: int = 0
    day_slow: int = 0
    reviewed: int = 0
    stability: float = 0.0
    difficulty: float = 0.0

    def after(self, answer: Evidence, day: int) -> "Memory":
        memory = self
        if self.day_asked and day > self.day:
            card = self._card()
            memory = Memory(day, 0, 0, 0, self.day, card.stability or 0.0, card.difficulty or 0.0)
        elif day < self.day - 1:  # further back than any time zone: the clock was wrong, then or now
            memory = self._replace(day=day, reviewed=self.reviewed and self.reviewed + day - self.day)
        latest, asked, missed, slow, *earlier = memory
        missed, slow = missed + (not answer.correct), slow + (answer.slow and answer.timed)
        return Memory._make((latest or day, asked + 1, missed, slow, *earlier))

    @property
    def due(self) -> int:
        return self._card().due.toordinal()

    def _card(self) -> "Card":
        # FSRS ignores response time, so pace goes into the rating. One slip among many answers is no lapse.
        shaky = self.day_missed or self.day_slow * 2 > self.day_asked
        rating = "Again" if self.day_missed * 10 > self.day_asked else "Hard" if shaky else "Good"
        return _reviewed(self.day, rating, self.reviewed, self.stability, self.difficulty)


@lru_cache(maxsize=4096)  # many skills share a history
def _reviewed(day: int, rating: str, last_review: int, stability: float, difficulty: float) -> "Card":
    from fsrs import Card, Rating, State

    today = _noon(day)
    card = Card(card_id=1, due=today)
    if last_review:
        card = Card(1, State.Review, None, stability, difficulty, today, _noon(last_review))
    return scheduler().review_card(card, Rating[rating], review_datetime=today)[0]


def _noon(day: int) -> datetime:
    return datetime.combine(datetime.fromordinal(day), time(12), UTC)


@cache
def scheduler() -> "Scheduler":
    """Make the FSRS scheduler. The coach does the steps within a day, so it has none."""
    from fsrs import Scheduler

    return Scheduler(learning_steps=(), relearning_steps=(), maximum_interval=LONGEST_GAP_DAYS, enable_fuzzing=False)
