"""The chart as a grid: the rule itself, or how well each cell is known."""

from collections import Counter
from collections.abc import Callable, Iterable

from trainer.display.text import Line, Span, line, pad
from trainer.game.chart import STOOD, THIRDS, TOTALS, Chart
from trainer.game.shapes import Side
from trainer.questions.draws import cell, decisions, natural_cases, player_cell
from trainer.questions.kinds import describe
from trainer.questions.question import Skill
from trainer.training.mastery import Status

SIGNS = {Status.UNSEEN: "·", Status.WEAK: "X", Status.LEARNING: "o", Status.SLOW: "~", Status.FLUENT: "✓"}
MEANINGS = {status: status.value for status in Status} | {Status.LEARNING: "not sure yet"}


def _grid(totals: Iterable[int], draw: Callable[[int, int], Span], stood: bool = True) -> list[Line]:
    thirds = [third for third in THIRDS if stood or third != STOOD]
    head = line(("dim", "third card  " + "".join(f" {third} " for third in range(10)) + (" stood" if stood else "")))
    rows = (
        line(f"Banker on {total} ", *(line("  " * (third == STOOD), draw(total, third)) for third in thirds))
        for total in totals
    )
    return [head, *rows]


def rule_rows(chart: Chart, totals: Iterable[int], picked: int | None = None, stood: bool = True) -> list[Line]:
    def draw(total: int, third: int) -> Span:
        style, letter = ("heading", "D") if chart.banker_draws(total, third) else ("dim", "S")
        return ("current", f"[{letter}]") if third == picked else (style, f" {letter} ")

    head, *rows = _grid(totals, draw, stood)
    return [line(head, ("dim", "   D draws, S stands")), *rows]


def heat_map(chart: Chart, status: Callable[[Skill], Status]) -> list[Line]:
    def sign(skill: Skill) -> Span:
        return status(skill).value, f" {SIGNS[status(skill)]} "

    grid = _grid(TOTALS, lambda total, third: sign(cell(chart, total, third)))
    for row, state in zip(grid[1:], Status, strict=False):
        row += line("     ", (state.value, f" {SIGNS[state]} "), f" {MEANINGS[state]}")
    naturals = (
        line(*(line(sign(skill), " ", pad(describe(skill.id), 33)) for skill in natural_cases(side))) for side in Side
    )
    return [
        *grid,
        line(("dim", "total       " + "".join(f" {total} " for total in TOTALS))),
        line("Player on   ", *(sign(player_cell(chart, total)) for total in TOTALS)),
        *naturals,
    ]


def heat_in_words(chart: Chart, status: Callable[[Skill], Status]) -> list[Line]:
    counts = Counter(map(status, decisions(chart)))
    return [line(f"Of {counts.total()} decisions: " + ", ".join(f"{counts[each]} {MEANINGS[each]}" for each in Status))]
