"""The chart as a grid: the rule itself, or how well each cell is known."""

from collections import Counter
from collections.abc import Callable, Iterable

from trainer.base.language import N_, _
from trainer.base.words import listing
from trainer.display.text import Line, Span, line, pad, styled, width
from trainer.game.chart import STOOD, THIRDS, TOTALS, Chart
from trainer.game.shapes import Side
from trainer.questions.kinds import describe
from trainer.questions.kinds.draws import cell, decisions, natural_cases, player_cell
from trainer.questions.model.question import Skill
from trainer.training.mastery import Status

SIGNS = {Status.UNSEEN: "·", Status.WEAK: "X", Status.LEARNING: "o", Status.SLOW: "~", Status.FLUENT: "✓"}
MEANINGS = {
    Status.UNSEEN: N_("unseen"),
    Status.WEAK: N_("weak"),
    Status.LEARNING: N_("not sure yet"),
    Status.SLOW: N_("slow"),
    Status.FLUENT: N_("fluent"),
}


def _banker_on(total: int) -> str:
    return _("Banker on {total}").format(total=total)


def _label(words: str) -> Line:
    """As wide as the widest in the first column."""
    widest = max(map(width, [_("third card"), _banker_on(0), _("total"), _("Player on")]))
    return pad(words, widest + 1)


def _grid(totals: Iterable[int], draw: Callable[[int, int], Span], stood: bool = True) -> list[Line]:
    thirds = [third for third in THIRDS if stood or third != STOOD]
    thirds_row = "".join(f" {third} " for third in range(10))
    head = line(_label(_("third card")), thirds_row, " " + _("stood") if stood else "")
    rows = (
        line(_label(_banker_on(total)), *(line("  " if third == STOOD else "", draw(total, third)) for third in thirds))
        for total in totals
    )
    return [styled("dim", head), *rows]


def rule_rows(chart: Chart, totals: Iterable[int], picked: int | None = None, stood: bool = True) -> list[Line]:
    def draw(total: int, third: int) -> Span:
        style, letter = ("heading", _("D")) if chart.banker_draws(total, third) else ("dim", _("S"))
        if width(letter) > 1:  # it leaves room for one sign only
            return ("current", f"▶{letter}") if third == picked else (style, f" {letter}")
        return ("current", f"[{letter}]") if third == picked else (style, f" {letter} ")

    head, *rows = _grid(totals, draw, stood)
    return [line(head, ("dim", "   " + _("D draws, S stands"))), *rows]


def heat_map(chart: Chart, status: Callable[[Skill], Status]) -> list[Line]:
    def sign(skill: Skill) -> Span:
        return status(skill).value, f" {SIGNS[status(skill)]} "

    grid = _grid(TOTALS, lambda total, third: sign(cell(chart, total, third)))
    for row, state in zip(grid[1:], Status, strict=False):
        row += line("     ", (state.value, f" {SIGNS[state]} "), f" {_(MEANINGS[state])}")
    naturals = (
        line(*(line(sign(skill), " ", pad(describe(skill.id), 33)) for skill in natural_cases(side))) for side in Side
    )
    return [
        *grid,
        styled("dim", line(_label(_("total")), "".join(f" {total} " for total in TOTALS))),
        line(_label(_("Player on")), *(sign(player_cell(chart, total)) for total in TOTALS)),
        *naturals,
    ]


def heat_in_words(chart: Chart, status: Callable[[Skill], Status]) -> list[Line]:
    counts = Counter(map(status, decisions(chart)))
    each_status = listing(f"{counts[each]} {_(MEANINGS[each])}" for each in Status)
    return [line(_("Of {number} decisions: {counts}").format(number=counts.total(), counts=each_status))]
