"""Self-contained HTML pages."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from trainer.base.dates import shown_date
from trainer.base.language import _, current_language, ngettext, pgettext, translated
from trainer.base.words import count, pace, score
from trainer.display import phrases
from trainer.display.chart import MEANINGS, SIGNS
from trainer.display.phrases import exam_status, rules_name
from trainer.game.chart import THIRDS, TOTALS, Chart, third_name
from trainer.game.shapes import Side
from trainer.questions import kinds
from trainer.questions.kinds.draws import cell, natural_cases, player_cell
from trainer.reports.audit import actor_in_words, change_in_words
from trainer.reports.classroom import Classroom, kind_cell
from trainer.reports.progress import attempt_score, best_in_words, habit_in_words, owed_in_words, result_in_words
from trainer.reports.training_file import TrainingFile
from trainer.training.tally import Tally

if TYPE_CHECKING:
    from jinja2 import Environment

_TREND_DAYS = 30
_LEFT, _RIGHT, _TOP, _BOTTOM = 52, 330, 14, 124

IN_EVERY_TEMPLATE: dict[str, object] = {
    "_": _,
    "ngettext": ngettext,
    "pgettext": pgettext,
    "translated": translated,
    "shown_date": shown_date,
    "current_language": current_language,
    "phrases": phrases,
    "describe": kinds.describe,
    "owed_in_words": owed_in_words,
    "result_in_words": result_in_words,
}


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, PackageLoader, StrictUndefined  # which a report in the terminal would wait for

    environment = Environment(
        loader=PackageLoader("trainer.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    helpers = {"score": score, "pace": pace, "count": count, "KINDS": kinds.KINDS, "exam_status": exam_status}
    environment.globals |= IN_EVERY_TEMPLATE | helpers
    return environment


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values)


class Trend(NamedTuple):
    """A line chart, laid out for a 340 by 150 picture."""

    title: str
    points: list[tuple[float, float, str]]
    ticks: list[tuple[float, str]]
    ends: list[tuple[float, str, str]]


def _trend(title: str, values: dict[date, float], low: float, high: float, write: Callable[[float], str]) -> Trend:
    first, last = min(values), max(values)

    def across(day: date) -> float:
        share = (day - first) / (last - first) if last > first else 0.5
        return round(_LEFT + 8 + share * (_RIGHT - _LEFT - 16), 1)

    def down(value: float) -> float:
        return round(_BOTTOM - (value - low) / (high - low) * (_BOTTOM - _TOP), 1)

    points = [(across(day), down(value), f"{shown_date(day)}: {write(value)}") for day, value in values.items()]
    ends = [(across(first), "middle", shown_date(first))]
    if last > first:
        ends = [(_LEFT, "start", shown_date(first)), (_RIGHT, "end", shown_date(last))]
    return Trend(title, points, [(down(value), write(value)) for value in (low, (low + high) / 2, high)], list(ends))


def trends_of(days: dict[date, Tally]) -> list[Trend]:
    recent = dict(list(days.items())[-_TREND_DAYS:])
    right = {day: tally.accuracy * 100 for day, tally in recent.items()}
    paces = {day: tally.pace_ms / 1000 for day, tally in recent.items() if tally.pace_ms is not None}
    trends = []
    if right:
        lowest = min(80, min(right.values()) // 20 * 20)
        trends.append(_trend(_("Right, by day"), right, lowest, 100, "{:.0f}%".format))
    if paces:
        highest = max(paces.values()) // 2 * 2 + 2
        trends.append(_trend(_("Seconds an answer, by day"), paces, 0, highest, lambda s: pace(round(s * 1000))))
    return trends


def heat_grid(chart: Chart) -> dict[str, object]:
    return {
        "thirds": list(map(third_name, THIRDS)),
        "banker": [[cell(chart, total, third) for third in THIRDS] for total in TOTALS],
        "player": [player_cell(chart, total) for total in TOTALS],
        "naturals": [skill for side in Side for skill in natural_cases(side)],
    }


def progress_page(file: TrainingFile) -> str:
    progress = file.progress
    return render(
        "progress.html",
        file=file,
        actor_in_words=actor_in_words,
        change_in_words=change_in_words,
        progress=progress,
        record=progress.record,
        rules=rules_name(progress.rules),
        grid=heat_grid(progress.rules.chart),
        trends=trends_of(progress.record.by_day),
        signs=SIGNS,
        meanings=MEANINGS,
        attempt_score=attempt_score,
        best_in_words=best_in_words,
        habit_in_words=habit_in_words,
    )


def class_page(room: Classroom) -> str:
    grid, trends = heat_grid(room.rules.chart), trends_of(room.by_day)
    return render("class.html", room=room, rules=rules_name(room.rules), grid=grid, trends=trends, kind_cell=kind_cell)


def table_page(title: str, note: str, rows: Sequence[Sequence[object]]) -> str:
    return render("table.html", title=title, note=note, rows=rows)
