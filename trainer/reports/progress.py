"""One trainee's progress: for the terminal, for programs and for a spreadsheet."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from trainer.base.dates import shown_date
from trainer.base.language import _, as_written, ngettext, translated
from trainer.base.words import capitalised, full_stop, pace, percent, score
from trainer.display import phrases
from trainer.display.chart import heat_in_words, heat_map
from trainer.display.phrases import exam_status, rules_name
from trainer.display.text import Cell, Line, gauge, heading, line, pad, table
from trainer.game.codec import rules_fingerprint
from trainer.game.rules import Ruleset
from trainer.questions import kinds
from trainer.questions.model.mistakes import habit
from trainer.training.mastery import Status
from trainer.training.record.file_entries import Owed
from trainer.training.record.file_entries import Status as Owing
from trainer.training.record.progress import Record, Unit, next_unit
from trainer.training.results.attempts import Attempt, Certification, ExamStanding, personal_best
from trainer.training.tally import Tally

DAYS_SHOWN, ATTEMPTS_SHOWN, WEAK_SHOWN, HABITS_SHOWN = 10, 10, 6, 5
_BAR = 20


class Progress(NamedTuple):
    record: Record
    rules: Ruleset
    course: Sequence[Unit]
    today: date
    to_review: int
    passed: set[str]
    """The names of lessons and exams."""
    credited: set[str]
    """Those of them that an exam credited."""
    exams: Sequence[ExamStanding]
    certification: Certification
    assignments: Sequence[Owed]
    table_tests: Mapping[str, bool | None]
    setbacks: Sequence[str] = ()

    @property
    def has_begun(self) -> bool:
        return bool(self.record.days or self.record.attempts)

    @property
    def units_passed(self) -> int:
        return sum(unit.name in self.passed for unit in self.course)

    @property
    def next_unit(self) -> Unit | None:
        return next_unit(self.course, self.passed)

    @property
    def needs_help(self) -> list[str]:
        overdue = [each for each in self.assignments if each.status is Owing.OVERDUE]
        late = [f"{translated(each.assignment.title)}: {owed_in_words(each)}" for each in overdue]
        return [*late, *self.setbacks, *self.record.needs_help(self.certification, self.today)]

    @property
    def weak(self) -> list[str]:
        """Under the rules in force, the most stubborn first."""
        standings = self.record.standings
        weak = [skill for skill in standings if standings[skill].status is Status.WEAK]
        weak.sort(key=lambda skill: (-standings[skill].misses, skill))
        return [skill.id for skill in weak if kinds.KINDS[skill.kind].holds(skill, self.rules)]

    @property
    def advice(self) -> str:
        unit, due = self.next_unit, self.to_review
        review = ngettext("Review {number:,} skill.", "Review {number:,} skills.", due)
        steps = [review.format(number=due)] if due else []
        if unit and unit.is_exam:
            take = _("Then take the exam “{title}”.") if due else _("Take the exam “{title}”.")
        else:
            take = _("Then take the lesson “{title}”.") if due else _("Take the lesson “{title}”.")
        if unit:
            steps.append(take.format(title=translated(unit.title)))
        return " ".join(steps) or _("The course is finished and nothing is due. Keep sharp with free practice.")

    @property
    def figures(self) -> str:
        total = self.record.total
        said = ngettext(
            "{number:,} answer, {score} right, {hours} hours",
            "{number:,} answers, {score} right, {hours} hours",
            total.asked,
        )
        hours = f"{self.record.hours:.1f}"
        return said.format(number=total.asked, score=score(total.correct, total.asked), hours=hours)

    @property
    def course_so_far(self) -> str:
        return _("Course: {done} of {units} passed").format(done=self.units_passed, units=len(self.course))

    def weak_spots(self, most: int) -> str:
        said = [kinds.describe(skill) for skill in self.weak[:most]]
        if more := len(self.weak[most:]):
            said.append(_("and {number} more").format(number=more))
        return full_stop("; ".join(said))

    @property
    def habits(self) -> list[tuple[str, int]]:
        return [(capitalised(habit(mistakes)), times) for mistakes, times in self.record.habits[:HABITS_SHOWN]]

    @property
    def bests(self) -> list[Attempt]:
        races = dict.fromkeys(each.edition for each in self.record.attempts if each.race)
        return [best for race in races if (best := personal_best(self.record.attempts, race))]


def attempt_score(attempt: Attempt) -> str:
    return (
        phrases.out_of(attempt.ending.correct, attempt.ending.asked) if attempt.ending and attempt.was_finished else ""
    )


def owed_in_words(owed: Owed) -> str:
    if owed.done_on:
        said = _("done late, on {day}") if owed.done_on > owed.due else _("done on {day}")
        return said.format(day=shown_date(owed.done_on))
    said = _("overdue since {day}") if owed.status is Owing.OVERDUE else _("due by {day}")
    return said.format(day=shown_date(owed.due))


def result_in_words(passed: bool | None) -> str:
    return _("not taken yet") if passed is None else _("passed") if passed else _("not passed")


def best_in_words(best: Attempt) -> str:
    said = _("Personal best, {exam}: {score} on {day}")
    return said.format(exam=translated(best.title), score=attempt_score(best), day=shown_date(best.day))


def habit_in_words(habit: str, times: int) -> str:
    return ngettext("{habit}: {times} time", "{habit}: {times} times", times).format(habit=habit, times=times)


def progress_lines(progress: Progress, pictures: bool = True) -> list[Line]:
    record, total = progress.record, progress.record.total
    lines = [
        line(("heading", str(record.trainee)), "   ", progress.figures if total.asked else _("No answers yet.")),
        line(progress.course_so_far, "  ", gauge(progress.units_passed / len(progress.course), _BAR)),
        line(("heading", _("Next:") + " "), progress.advice),
        *heading(_("The chart") + " · " + rules_name(progress.rules)),
        *(heat_map if pictures else heat_in_words)(progress.rules.chart, record.status),
    ]
    if progress.assignments:
        lines += heading(_("Assignments"))
        lines += [line(f"{translated(each.assignment.title)}: {owed_in_words(each)}") for each in progress.assignments]
    lines += [
        line(_("Table test"), f" ({name}): {result_in_words(passed)}") for name, passed in progress.table_tests.items()
    ]
    if progress.weak:
        lines += [*heading(_("Weak spots")), line(progress.weak_spots(WEAK_SHOWN))]
    if progress.habits:
        lines += heading(_("Habits that keep coming back"))
        lines += [line(habit_in_words(*each)) for each in progress.habits]
    if total.asked:
        by_kind = {kinds.KINDS[kind].title: tally for kind, tally in record.by_kind.items()}
        by_day = {shown_date(day): tally for day, tally in list(record.by_day.items())[-DAYS_SHOWN:]}
        lines += [[], *_tallies(_("By question"), by_kind), [], *_tallies(_("By day"), by_day)]
    if record.attempts:
        lines += _exam_lines(progress)
    if done := [translated(unit.title) for unit in progress.course if unit.name in progress.passed - progress.credited]:
        lines += [*heading(_("Passed so far")), line(full_stop("; ".join(done)))]
    if skipped := [translated(unit.title) for unit in progress.course if unit.name in progress.credited]:
        lines += [*heading(_("Credited by an exam")), line(full_stop("; ".join(skipped)))]
    return lines


def _exam_lines(progress: Progress) -> list[Line]:
    attempts = progress.record.attempts
    statuses: list[list[Cell]] = [[translated(each.exam.title), exam_status(each)] for each in progress.exams]
    rows: list[list[Cell]] = [[_("Date"), _("Exam"), _("Result"), _("Right"), _("Attempt")]]
    rows += [
        [shown_date(each.day), each.heading.plan.name, phrases.outcome(each), attempt_score(each), each.heading.id[:8]]
        for each in attempts[-ATTEMPTS_SHOWN:]
    ]
    earlier = len(attempts) - ATTEMPTS_SHOWN
    return [
        *heading(_("Where you stand")),
        *table(statuses, "<<", header=False, widest=40),
        *heading(_("Exams (and {number} earlier)").format(number=earlier) if earlier > 0 else _("Exams")),
        *table(rows, "<<<><", widest=24),
        *(line(best_in_words(best)) for best in progress.bests),
    ]


def _tallies(title: str, tallies: dict[str, Tally]) -> list[Line]:
    slowest = max((tally.pace_ms or 0 for tally in tallies.values()), default=0) or 1
    rows: list[list[Cell]] = [[pad(("heading", title), 21), _("Asked"), _("Right"), "", _("Pace"), ""]]
    for name, tally in tallies.items():
        speed = ("working", "█" * round(8 * (tally.pace_ms or 0) / slowest))
        right, bar = score(tally.correct, tally.asked), gauge(tally.accuracy, _BAR)
        rows.append([name, f"{tally.asked:,}", right, bar, pace(tally.pace_ms), speed])
    return table(rows, "<>><><", header=False)


def _tally_json(tally: Tally) -> dict[str, object]:
    return {"asked": tally.asked, "correct": tally.correct, "pace_ms": tally.pace_ms}


def attempt_json(attempt: Attempt) -> dict[str, object]:
    drill, ending = attempt.heading, attempt.ending
    return {
        "id": drill.id,
        "exam": drill.plan.name,
        "result": attempt.verdict,
        "running": attempt.running,
        "rehearsal": bool(drill.rehearsal),
        "number": attempt.number or None,
        "started": drill.started,
        "rules": drill.rules.name,
        "examiner": drill.examiner,
        "extra_time": percent(drill.extra_time),
        "asked": ending and ending.asked,
        "correct": ending and ending.correct,
        "expires": attempt.expires and str(attempt.expires),
        "edition": attempt.edition.id,
        "taken_as": attempt.taken_as and {"trainee": attempt.taken_as.name, "id": attempt.taken_as.staff},
        "revoked": attempt.revoked,
        "standing": attempt.status,
        "supervised": attempt.supervised,
        "void_reason": attempt.void_reason or None,
    }


def _standing_json(standing: ExamStanding) -> dict[str, object]:
    attempt, expires = standing.attempt, standing.expires
    return {
        "status": standing.status,
        "expires": expires and str(expires),
        "attempt": attempt and attempt.heading.id,
        "supervised": attempt and attempt.supervised,
    }


def progress_json(progress: Progress) -> dict[str, object]:
    record, unit = progress.record, progress.next_unit
    skills = {}
    for skill, known in sorted(record.standings.items()):
        if kinds.KINDS[skill.kind].holds(skill, progress.rules):
            due = str(date.fromordinal(record.due[skill]))
            skills[skill.id] = {"asked": known.asked, "correct": known.correct, "status": known.status, "due": due}
    return {
        "trainee": record.trainee.name,
        "id": record.trainee.staff,
        **_tally_json(record.total),
        "hours": round(record.hours, 3),
        "last_active": record.last_active and str(record.last_active),
        "kinds": {kind: _tally_json(tally) for kind, tally in record.by_kind.items()},
        "days": {str(day): _tally_json(tally) for day, tally in record.by_day.items()},
        "rules": {"title": progress.rules.title, "fingerprint": rules_fingerprint(progress.rules)},
        "skills": skills,
        "review": progress.to_review,
        "habits": [{"mistakes": mistakes.split(), "times": times} for mistakes, times in record.habits],
        "passed": sorted(progress.passed),
        "credited": sorted(progress.credited),
        "next": unit and unit.name,
        "certified": progress.certification.holds,
        "standing": progress.certification.status,
        "exams": {each.exam.name: _standing_json(each) for each in progress.exams},
        "attempts": list(map(attempt_json, record.attempts)),
        "assignments": [
            {"unit": each.assignment.name, "due": str(each.due), "status": each.status} for each in progress.assignments
        ],
        "table_tests": dict(progress.table_tests),
    }


def tally_cells(tally: Tally) -> list[object]:
    """Whole numbers only, which a spreadsheet reads alike in every country."""
    return [tally.asked, tally.correct, tally.correct * 100 // tally.asked if tally.asked else "", tally.pace_ms or ""]


@as_written()
def progress_rows(progress: Progress) -> list[list[object]]:
    trainee = progress.record.trainee
    head: list[object] = ["Trainee", "Staff number", "Day", "Question", "Asked", "Right", "Right %", "Pace (ms)"]
    days = sorted(progress.record.days.items())
    who = [trainee.name, trainee.staff]
    return [head, *([*who, date.fromordinal(day), kind, *tally_cells(tally)] for (day, kind), tally in days)]
