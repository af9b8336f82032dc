"""Every colour, as xterm-256 numbers. Colour never carries meaning alone: each use has a word or a sign too."""

from typing import NamedTuple


class Ink(NamedTuple):
    fore: int | None = None
    back: int | None = None
    bold: bool = False


PALETTE = {
    "bar": Ink(255, 236),
    "felt": Ink(194, 22),
    "card": Ink(16, 231),
    "red-suit": Ink(160),
    "player": Ink(231, 26, True),
    "banker": Ink(231, 124, True),
    "tie": Ink(231, 28, True),
    "red-mark": Ink(196),
    "blue-mark": Ink(33),
    "current": Ink(16, 220, True),
    "urgent": Ink(231, 160, True),
    "qr": Ink(231, 16),
    "key": Ink(16, 250, True),
    "heading": Ink(bold=True),
    "dim": Ink(244),
    "right": Ink(34, bold=True),
    "wrong": Ink(196, bold=True),
    "working": Ink(32, bold=True),
    "unseen": Ink(244),
    "weak": Ink(231, 166, True),
    "learning": Ink(16, 189),
    "slow": Ink(16, 222),
    "fluent": Ink(231, 25),
    "chip-white": Ink(16, 231),
    "chip-red": Ink(231, 160),
    "chip-green": Ink(16, 41),
    "chip-black": Ink(231, 16),
    "chip-purple": Ink(231, 92),
    "chip-orange": Ink(16, 208),
    "chip-pink": Ink(16, 218),
    "chip-blue": Ink(231, 27),
    "chip-yellow": Ink(16, 226),
    "chip-grey": Ink(231, 241),
    "chip-brown": Ink(231, 94),
    "chip-coin": Ink(16, 251),
    "chip-gold": Ink(16, 178),
    "chip-silver": Ink(16, 152),
    "chip-teal": Ink(231, 30),
    "chip-maroon": Ink(231, 88),
    "chip-navy": Ink(231, 18),
    "chip-lime": Ink(16, 154),
}


def ink(style: str) -> Ink:
    """Later names lie over earlier ones."""
    mixed = Ink()
    for fore, back, bold in (PALETTE[name] for name in style.split()):
        mixed = Ink(mixed.fore if fore is None else fore, mixed.back if back is None else back, mixed.bold or bold)
    return mixed


def rgb(colour: int) -> str:
    if colour >= 232:
        return "#" + f"{8 + 10 * (colour - 232):02x}" * 3
    levels = ((colour - 16) // 36, (colour - 16) // 6 % 6, (colour - 16) % 6)
    return "#" + "".join(f"{level and 55 + 40 * level:02x}" for level in levels)
