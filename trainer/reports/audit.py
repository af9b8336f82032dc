"""The list of every exam attempt: for the terminal and for a spreadsheet."""

from trainer.display.text import Line, line
from trainer.reports.classroom import Classroom
from trainer.reports.progress import attempt_score
from trainer.words import percent

_DELETED = "(deleted)"
_COLUMNS = (
    *("Started", "Trainee", "Staff number", "Exam", "Rules", "Your copy", "Attempt", "Examiner", "Extra time"),
    *("Result", "Right", "Asked", "Id", "Taken as", "Taken with number", "Edition"),
)


def attempt_lines(room: Classroom) -> list[Line]:
    """Two lines an attempt, so that every field fits 80 columns whole."""
    lines: list[Line] = []
    for attempt in room.attempts:
        drill, who = attempt.heading, ("heading", str(attempt.holder or _DELETED))
        notes = [
            f"rules {drill.rules.name}",
            f"examiner {drill.examiner or 'none'}",
            f"extra time {percent(drill.extra_time)}",
        ]
        if not room.is_own(attempt):
            notes.append("not your copy of the exam and rules")
        first_name = f", taken as {attempt.taken_as}" if attempt.taken_as != attempt.holder else ""
        result = ", ".join(filter(None, [attempt.outcome, attempt_score(attempt)]))
        lines.append(line(f"{attempt.day} {drill.started[11:16]}  ", who, f"{first_name}  {drill.plan.name}: {result}"))
        lines.append(line(("dim", f"  {drill.id[:8]}  " + ", ".join(notes))))
    return lines or [line("No exam has been attempted.")]


def attempt_rows(room: Classroom) -> list[list[object]]:
    rows: list[list[object]] = [list(_COLUMNS)]
    for attempt in room.attempts:
        drill, ending, holder, taken_as = attempt.heading, attempt.ending, attempt.holder, attempt.taken_as
        rows.append(
            [
                f"{attempt.day} {drill.started[11:16]}",
                *((holder.name, holder.staff) if holder else (_DELETED, "")),
                drill.plan.name,
                drill.rules.name,
                "yes" if room.is_own(attempt) else "no",
                attempt.number or "",
                drill.examiner,
                percent(drill.extra_time),
                attempt.outcome,
                *((ending.correct, ending.asked) if ending else ("", "")),
                drill.id,
                *((taken_as.name, taken_as.staff) if taken_as else ("", "")),
                attempt.edition.id,
            ]
        )
    return rows
