"""Cards with their pips, since pips are what a dealer reads."""

from functools import cache

from trainer.display.text import Line, beside, line, pad
from trainer.game.cards import SUITS, Card, Cards

CARD_WIDTH = 11
_PIPS = {
    "A": ("   ", "   ", " o ", "   ", "   "),
    "2": (" o ", "   ", "   ", "   ", " o "),
    "3": (" o ", "   ", " o ", "   ", " o "),
    "4": ("o o", "   ", "   ", "   ", "o o"),
    "5": ("o o", "   ", " o ", "   ", "o o"),
    "6": ("o o", "   ", "o o", "   ", "o o"),
    "7": ("o o", " o ", "o o", "   ", "o o"),
    "8": ("o o", " o ", "o o", " o ", "o o"),
    "9": ("o o", "o o", " o ", "o o", "o o"),
    "10": ("o o", "ooo", "   ", "ooo", "o o"),
}
_PICTURE = ("   ", "┌─┐", "│o│", "└─┘", "   ")


def _style(card: Card) -> str:
    return "card red-suit" if card.is_red else "card"


@cache
def picture(card: Card) -> list[Line]:
    rows = [row.replace("o", SUITS.get(card.suit, "*")) for row in _PIPS.get(card.rank, _PICTURE)]
    inside = [f"{card.rank:<3}{rows[0]}   ", *(f"   {row}   " for row in rows[1:-1]), f"   {rows[-1]}{card.rank:>3}"]
    edge = "─" * (CARD_WIDTH - 2)
    sides = [line(("card", "│"), (_style(card), row), ("card", "│")) for row in inside]
    return [line(("card", f"┌{edge}┐")), *sides, line(("card", f"└{edge}┘"))]


def spread(held: Cards) -> list[Line]:
    """One side's cards. There is always room for a third, so the layout never tells whether one is coming."""
    gap = [line(" ")]
    columns = [*map(picture, held[:2]), gap, *map(picture, held[2:])]
    return [pad(row, 3 * CARD_WIDTH + 1) for row in beside(columns)]


def face_down(number: int) -> Line:
    return line(*[line(" ", ("banker", "▒▒▒▒"))] * number)


def in_line(held: Cards, picked: int | None = None) -> Line:
    faces = (
        ("current", f"[{card.face}]") if place == picked else (_style(card), f" {card.face} ")
        for place, card in enumerate(held)
    )
    return line(*(line(" " if place else "", face) for place, face in enumerate(faces)))
