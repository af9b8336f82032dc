"""What a trainee's record, and a class's, add up to."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from datetime import date
from typing import NamedTuple, TypeVar

from trainer.base.language import _, ngettext
from trainer.base.words import score
from trainer.game.chart import Chart
from trainer.questions.kinds import KINDS
from trainer.questions.kinds.draws import decisions
from trainer.questions.model.question import Skill
from trainer.training.mastery import UNSEEN, Standings, Status
from trainer.training.paper import Trainee
from trainer.training.results.attempts import Attempt, Certification, ExamStatus
from trainer.training.tally import Tally

K = TypeVar("K")
HABIT_DAYS = 30
_RECENT_DAYS, _IDLE_DAYS, _ENOUGH_ANSWERS, _LOW_ACCURACY, _MANY_WEAK = 7, 14, 20, 0.85, 5


class Unit(NamedTuple):
    name: str
    title: str
    is_exam: bool
    chapter: str = ""


class Record(NamedTuple):
    trainee: Trainee
    standings: Standings
    due: dict[Skill, int]
    days: dict[tuple[int, str], Tally]
    """By day and kind."""
    mistakes: dict[tuple[int, str], int]
    """By day and the mistakes that fitted."""
    attempts: list[Attempt]
    """The oldest first."""

    def _grouped(self, key: Callable[[int, str], K]) -> dict[K, Tally]:
        groups: dict[K, list[Tally]] = {}
        for (day, kind), tally in self.days.items():
            groups.setdefault(key(day, kind), []).append(tally)
        return {name: Tally(*map(sum, zip(*tallies, strict=True))) for name, tallies in groups.items()}

    @property
    def total(self) -> Tally:
        return self._grouped(lambda day, kind: 0).get(0, Tally())

    @property
    def by_kind(self) -> dict[str, Tally]:
        tallies = self._grouped(lambda day, kind: kind)
        return {kind: tallies[kind] for kind in KINDS if kind in tallies}

    @property
    def by_day(self) -> dict[date, Tally]:
        return {date.fromordinal(day): tally for day, tally in sorted(self._grouped(lambda day, kind: day).items())}

    @property
    def hours(self) -> float:
        return self.total.spent_ms / 3_600_000

    @property
    def last_active(self) -> date | None:
        days = [date.fromordinal(day) for day, _kind in self.days] + [attempt.day for attempt in self.attempts]
        return max(days, default=None)

    @property
    def recent_mistakes(self) -> Counter[str]:
        """Count mistakes over the last HABIT_DAYS of the record, so that a habit once broken drops out."""
        since = max((day for day, _kind in self.days), default=0) - HABIT_DAYS
        counts: Counter[str] = Counter()
        for (day, mistakes), times in sorted(self.mistakes.items()):
            if day > since:
                counts[mistakes] += times
        return counts

    @property
    def habits(self) -> list[tuple[str, int]]:
        return [(mistakes, times) for mistakes, times in self.recent_mistakes.most_common() if times > 1]

    def status(self, skill: Skill) -> Status:
        return self.standings.get(skill, UNSEEN).status

    def needs_help(self, certification: Certification, today: date) -> list[str]:
        """List the reasons, if any, for an instructor to look in."""
        reasons = []
        last = self.last_active
        since = last.toordinal() - _RECENT_DAYS if last else 0
        recent = self._grouped(lambda day, kind: day > since).get(True, Tally())
        if recent.asked >= _ENOUGH_ANSWERS and recent.accuracy < _LOW_ACCURACY:
            reasons.append(_("{score} right in their last week").format(score=score(recent.correct, recent.asked)))
        if (weak := sum(each.status is Status.WEAK for each in self.standings.values())) >= _MANY_WEAK:
            reasons.append(ngettext("{number} weak skill", "{number} weak skills", weak).format(number=weak))
        real = [attempt for attempt in self.attempts if attempt.is_settled and not attempt.placement]
        if len(real) > 1 and not any(attempt.real_pass for attempt in real[-2:]):
            reasons.append(_("did not pass their last two exams"))
        if certification.status is ExamStatus.EXPIRED:
            reasons.append(_("certificate expired"))
        elif not certification.is_complete and last and (today - last).days >= _IDLE_DAYS:
            reasons.append(_("no practice for {days} days").format(days=(today - last).days))
        return reasons


def next_unit(course: Sequence[Unit], passed: Collection[str]) -> Unit | None:
    return next((unit for unit in course if unit.name not in passed), None)


class CellRecord(NamedTuple):
    skill: Skill
    asked: int
    missed: int
    weak: int
    """How many trainees are weak on it now."""


def class_cells(records: Sequence[Record], chart: Chart) -> dict[Skill, CellRecord]:
    """Sum up the drawing decisions as the whole class has answered them, the worst first."""
    cells = []
    for skill in decisions(chart):
        standings = [record.standings.get(skill, UNSEEN) for record in records]
        asked, correct = sum(each.asked for each in standings), sum(each.correct for each in standings)
        cells.append(CellRecord(skill, asked, asked - correct, sum(each.status is Status.WEAK for each in standings)))
    return {cell.skill: cell for cell in sorted(cells, key=lambda cell: (-cell.weak, -cell.missed, cell.skill))}
