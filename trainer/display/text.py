"""Styled lines, measured in terminal cells, so that Chinese, Korean and accented text lines up."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from trainer.base.words import UNPRINTABLE

Span = tuple[str, str]
"""Names from the palette, separated by spaces, and the text."""

Line = list[Span]
Cell = str | Span | Line

_HAN, _OPENING, _CLOSING = "\u3400-\u9fff", "（「“", "，。、；：？！）」”"
_PIECES = f" +|[{_OPENING}]*(?:[{_HAN}]|[^ {_HAN}{_OPENING}{_CLOSING}]+)[{_CLOSING}]*|[^ ]"
"""What a line may break between. A mark stays with the word that it opens or closes. It takes 5 ms to compile."""
_ASCII_PIECES = " +|[^ ]+"

_PLAIN_SIGNS = dict(zip("♠♥♦♣┌┐└┘─│✓✗·█░▶…“”’–", 'SHDC++++-|+x-#.>.""\'-', strict=True))


def safe(text: str) -> str:
    """Whatever a name or a title holds, it cannot steer the terminal."""
    return UNPRINTABLE.sub("?", text)


def in_encoding(text: str, encoding: str) -> str:
    """With letters for suits, and plain signs for the rest, where the terminal lacks them."""
    text = text.replace("\u00a0", " ")  # it has done its work once the lines are wrapped
    if text.isascii() or encoding.lower().startswith("utf"):
        return text
    return "".join(_encodable(char, encoding) for char in text)


@cache
def _encodable(char: str, encoding: str) -> str:
    return char if char.encode(encoding, "ignore") else _PLAIN_SIGNS.get(char, "?" * width(char))


def width(text: str) -> int:
    return len(text) if text.isascii() else sum(map(_cells, text))


@cache
def _cells(char: str) -> int:
    if char in _PLAIN_SIGNS:
        return 1
    from wcwidth import wcwidth

    return abs(wcwidth(char))  # a control character is shown as one "?"


def line(*cells: Cell) -> Line:
    spans: Line = []
    for cell in cells:
        spans += [("", cell)] if isinstance(cell, str) else [cell] if isinstance(cell, tuple) else cell
    return spans


def words(spans: Line) -> str:
    return "".join(text for _, text in spans)


def length(cell: Cell) -> int:
    return width(words(line(cell)))


def styled(style: str, spans: Line) -> Line:
    """`style` goes under each span's own."""
    return [(f"{style} {own}", text) for own, text in spans]


def _head(text: str, cells: int) -> str:
    while width(text := text[: cells * 4]) > cells:
        text = text[: -max(1, (width(text) - cells) // 2)]
    return text


def clip(cell: Cell, cells: int) -> Line:
    if length(cell) <= cells:
        return line(cell)
    kept: Line = []
    room = cells - 1
    for style, text in line(cell):
        kept.append((style, _head(text, max(room, 0))))
        room -= width(text)
    return [*kept, ("", "…" if cells > 0 else "")]


def shortened(names: Sequence[str], cells: int) -> list[str]:
    """Each in so many cells. Names that start alike keep their first letters, and then the part that differs."""
    short = [words(clip(name, cells)) for name in names]
    for place, name in enumerate(names):
        alike = [other for other in names if other != name and clip(other, cells) == clip(name, cells)]
        if alike:
            shared = max(len(list(takewhile(bool, map(eq, name, other)))) for other in alike)
            head = _head(name, 3) + "…"
            word_start = name.rfind(" ", 0, shared + 1) + 1
            start = word_start if width(name[word_start : shared + 1]) < cells - width(head) else shared
            short[place] = words(clip(head + name[start:], cells))
    if len(set(short)) < len(short):
        return [words(clip(f"{number} {name}", cells)) for number, name in enumerate(short, 1)]
    return short


def pad(cell: Cell, cells: int, align: str = "<") -> Line:
    spans = clip(cell, cells)
    spare = cells - length(spans)
    before = {"<": 0, "^": spare // 2, ">": spare}[align]
    return line(" " * before, spans, " " * (spare - before))


def wrap(cell: Cell, cells: int, indent: int = 0) -> list[Line]:
    """Breaks between words, or anywhere in one too long for a line. `indent` applies after the first line."""
    if length(cell) <= cells:
        return [line(cell)]
    lines: list[Line] = [[]]
    used = 0
    for style, text in line(cell):
        for word in re.findall(_ASCII_PIECES if text.isascii() else _PIECES, text):
            while used + width(word) > cells:
                if width(word) > cells - indent and not word.isspace():
                    head = _head(word, cells - used)
                    lines[-1].append((style, head))
                    word = word[len(head) :]
                lines.append([("", " " * indent)])
                word, used = word.lstrip(), indent
            lines[-1].append((style, word))
            used += width(word)
    return lines


def table(rows: Sequence[Sequence[Cell]], align: str, header: bool = True, widest: int = 40) -> list[Line]:
    """`align` has a < or > for each column. The last column is never cut."""
    widths = [min(widest, max(length(row[column]) for row in rows)) for column in range(len(align))]
    lines = []
    for row in rows:
        cells = [line(pad(cell, cells, side), "  ") for cell, cells, side in zip(row, widths, align, strict=True)]
        cells[-1] = line(row[-1]) if align[-1] == "<" else cells[-1][:-1]
        lines.append(line(*cells))
    return [styled("dim", lines[0]), *lines[1:]] if header else lines


def beside(columns: Iterable[Sequence[Line]], gap: int = 0) -> list[Line]:
    blocks = [(block, max(map(length, block), default=0)) for block in columns]
    rows = range(max(len(block) for block, _ in blocks))
    return [
        line(*(pad(block[row] if row < len(block) else "", cells + gap) for block, cells in blocks)) for row in rows
    ]


def gauge(share: float, cells: int) -> Line:
    filled = int(share * cells)
    return line(("working", "█" * filled), ("dim", "░" * (cells - filled)))


def without_bars(cell: Cell) -> Line:
    """A screen reader would name every block. Each bar stands beside its figure."""
    return [(style, text) for style, text in line(cell) if not text or text.strip("█░")]


def heading(title: str) -> list[Line]:
    return [[], line(("heading", title))]


class Key(NamedTuple):
    key: str
    label: str
    note: str = ""
