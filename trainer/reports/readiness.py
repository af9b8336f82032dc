"""Readiness for an audition, in words and for programs."""

from trainer.base.dates import shown_date
from trainer.base.language import _, ngettext, translated
from trainer.display.phrases import minutes
from trainer.display.text import Line, heading, line
from trainer.training.record.daily import DaysWork, Task
from trainer.training.record.readiness import FRESH_DAYS, Lack, Readiness

_LONGEST_DAY_MINUTES = 120


def when(ready: Readiness) -> str:
    days = ready.days_left
    if days is None or ready.day is None:
        return _("You have set no audition date.")
    day = shown_date(ready.day)
    if days <= 0:
        return (
            _("Your audition was on {day}. Set a new date.").format(day=day) if days else _("Your audition is today.")
        )
    said = ngettext("Your audition is on {day}, in {days} day.", "Your audition is on {day}, in {days} days.", days)
    return said.format(day=day, days=days)


def verdict(ready: Readiness) -> str:
    return _("You are not ready yet, because:") if ready.lacks else _("You are ready, as far as this trainer can tell.")


def reasons(ready: Readiness) -> list[str]:
    units, weak = len(ready.to_pass), ready.weak
    said = {
        Lack.UNITS: ngettext(
            "{units} lesson or exam before the last exam is not passed.",
            "{units} lessons or exams before the last exam are not passed.",
            units,
        ),
        Lack.WEAK_SKILLS: ngettext("{weak} skill is still weak.", "{weak} skills are still weak.", weak),
        Lack.EXAM_NOT_TAKEN: _("You have not taken “{exam}”."),
        Lack.EXAM_NOT_PASSED: _("You did not pass “{exam}” the last time."),
        Lack.EXAM_TOO_OLD: _("Your pass of “{exam}” is more than {days} days old."),
    }
    exam = translated(ready.final.title) if ready.final else ""
    return [said[lack].format(units=units, weak=weak, exam=exam, days=FRESH_DAYS) for lack in ready.lacks]


def advice(work: DaysWork) -> str:
    if work.days_left is not None and work.minutes > _LONGEST_DAY_MINUTES:
        return _("That is more than a day's work. Ask for a later date if you can.")
    if not work.tasks:
        return _("Nothing is due today. Practise with real cards and chips: this trainer cannot see your hands.")
    return ""


def time_left(work: DaysWork) -> str:
    return _("{number} min left").format(number=work.minutes) if work.to_do else _("Done for today")


def counts(work: DaysWork) -> list[str]:
    """Give the days to the audition, and the days practised in a row, where there are any."""
    days, said = work.days_left, []
    if days is not None:
        to_go = ngettext("{days} day to the audition", "{days} days to the audition", days).format(days=days)
        said.append(to_go if days else _("Your audition is today."))
    if work.streak:
        said.append(ngettext("{days} day in a row", "{days} days in a row", work.streak).format(days=work.streak))
    return said


def task_title(task: Task) -> str:
    return translated(task.unit.title) if task.unit else _("Review")


def readiness_lines(ready: Readiness) -> list[Line]:
    work = ready.work
    return [
        line(when(ready)),
        [],
        line(("wrong" if ready.lacks else "right", verdict(ready))),
        *(line(f"  {reason}") for reason in reasons(ready)),
        *heading(" · ".join([_("Today's work"), time_left(work)])),
        *(
            line(f"  {'✓' if task.done else number} {task_title(task)}  ", ("dim", minutes(task.left)))
            for number, task in enumerate(work.tasks, 1)
        ),
        *map(line, filter(None, [advice(work)])),
    ]


def readiness_json(ready: Readiness) -> dict[str, object]:
    return {
        "date": ready.day and str(ready.day),
        "days_left": ready.days_left,
        "ready": not ready.lacks,
        "lacks": ready.lacks,
        "review": ready.to_review,
        "today": [task.unit.name for task in ready.work.to_do if task.unit],
        "minutes": ready.work.minutes,
        "streak": ready.work.streak,
    }
