"""Chips in their colours, each with its value."""

from trainer.display.text import Line, Span, beside, line, pad
from trainer.game.chips import Stack
from trainer.game.rules import Ruleset

TALLEST = 7


def chip(value: int, rules: Ruleset) -> Span:
    return f"chip-{rules.rack.colour(value)}", f"({rules.notation.on_chip(value):^4})"


def piles(stack: Stack, rules: Ruleset) -> list[Line]:
    """A pile for each colour, standing on one base line. One too tall to draw shows its count."""
    columns = []
    for number, value in stack:
        one = line(chip(value, rules))
        pile = [one] * number if number <= TALLEST else [pad(f"{number} x", len(one[0][1]), "^"), one]
        columns.append([*[line()] * (TALLEST - len(pile)), *pile])
    return beside(columns, gap=2) if columns else []


def in_line(stack: Stack, rules: Ruleset) -> Line:
    return line(*(line(f"{number} x " * (number > 1), chip(value, rules), "  ") for number, value in stack))
