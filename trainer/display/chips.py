"""Chips in their colours, each with its value, or with only the name of its colour. And cash."""

from collections.abc import Sequence

from trainer.display.text import Line, Span, beside, line, pad, width, words
from trainer.game.chips import Stack
from trainer.game.rules import Ruleset
from trainer.questions.model.names import colour_name

TALLEST = 7


def chip(value: int, rules: Ruleset, unlabelled: bool = False) -> Span:
    colour = rules.rack.colour(value)
    if not unlabelled:
        return f"chip-{colour}", f"({rules.notation.on_chip(value):^4})"
    cells = max(6, *(width(colour_name(each.colour)) for each in rules.rack.chips))
    return _named(colour, cells)


def piles(stack: Stack, rules: Ruleset) -> list[Line]:
    """A pile for each colour, standing on one base line. One too tall to draw shows its count."""
    columns = []
    for number, value in stack:
        one = line(chip(value, rules))
        columns.append([one] * number if number <= TALLEST else [pad(f"{number} x", len(one[0][1]), "^"), one])
    return _standing(columns)


def mixed(stack: Stack, rules: Ruleset) -> list[Line]:
    """As the chips lie, without values. What would be too tall for the screen goes on in the next pile."""
    upward = [line(chip(value, rules, unlabelled=True)) for number, value in stack for _chip in range(number)]
    return _standing([upward[start : start + TALLEST][::-1] for start in range(0, len(upward), TALLEST)])


def by_colour_alone(stacks: Sequence[Sequence[str]]) -> list[Line]:
    """Draw stacks side by side, with the name of its colour on each chip."""
    cells = max((width(colour_name(colour)) for stack in stacks for colour in stack), default=0)
    piles = [[line(_named(colour, max(6, cells))) for colour in reversed(stack)] for stack in stacks]
    return _standing(piles, max(map(len, stacks), default=0))


def _named(colour: str, cells: int) -> Span:
    return f"chip-{colour}", f"({words(pad(colour_name(colour), cells, '^'))})"


def _standing(columns: list[list[Line]], tall: int = TALLEST) -> list[Line]:
    return beside([[*[line()] * (tall - len(pile)), *pile] for pile in columns], gap=2) if columns else []


def in_line(stack: Stack, rules: Ruleset, unlabelled: bool = False) -> Line:
    return line(
        *(line(f"{number} x " if number > 1 else "", chip(value, rules, unlabelled), "  ") for number, value in stack)
    )


def with_colours(stack: Stack, rules: Ruleset) -> Line:
    def named(number: int, value: int) -> Line:
        said = line(f"{number} " if number > 1 else "", colour_name(rules.rack.colour(value)), " ", chip(value, rules))
        return [(style, text.replace(" ", "\u00a0")) for style, text in said]

    return line(*(line(named(number, value), "   ") for number, value in stack))


def by_colour(stack: Stack, rules: Ruleset) -> str:
    return ", ".join(f"{number} {colour_name(rules.rack.colour(value))}" for number, value in stack)


def banknotes(notes: Stack, rules: Ruleset) -> list[Line]:
    return _standing([[line(("card", f"[ {rules.notation.write(value)} ]"))] * number for number, value in notes])
