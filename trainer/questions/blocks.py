"""The pieces that explanations and teaching are made of. Each front end draws them in its own way."""

from typing import NamedTuple

from trainer.game.chips import Stack


class Text(NamedTuple):
    words: str


class Working(NamedTuple):
    """One line of arithmetic."""

    words: str


class Rows(NamedTuple):
    """Banker's rows of the chart, perhaps with one third card picked out."""

    totals: tuple[int, ...]
    third: int | None = None


class Chips(NamedTuple):
    stack: Stack


Block = Text | Working | Rows | Chips


def as_words(blocks: list[Block]) -> str:
    """What the blocks say without their pictures, each of which repeats a sentence."""
    sentences = (block.words for block in blocks if isinstance(block, Text | Working))
    return " ".join(words if words.endswith((".", ":", "?", "!", "。")) else words + "." for words in sentences)
