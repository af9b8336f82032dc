"""The pieces that explanations and teaching are made of. Each front end draws them in its own way."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from trainer.base.language import _
from trainer.base.words import full_stop, listing
from trainer.game.cards import faces
from trainer.game.chips import Stack
from trainer.game.hand import Hand
from trainer.game.roads import Mark, Road, marks
from trainer.game.shapes import Side
from trainer.questions.model.names import mark_name, result_name, road_name, side_name


class Text(NamedTuple):
    words: str


class Working(NamedTuple):
    words: str


class Rows(NamedTuple):
    """Banker's rows of the chart, perhaps with one third card picked out."""

    totals: tuple[int, ...]
    third: int | None = None
    stood: bool = True
    """Whether it has the column for when Player stood."""


class Chips(NamedTuple):
    stack: Stack
    named: bool = False
    """Whether the colours are what is to be learnt, and so must be said in words too."""


class Example(NamedTuple):
    hand: Hand
    caption: str
    deciding: tuple[Side, int] | None = None
    """The card to look at: its side and its place."""

    @property
    def words(self) -> str:
        sides = (f"{side_name(side)} {faces(self.hand.held(side))}" for side in Side if self.hand.held(side))
        return f"{', '.join(sides)}: {self.caption}"


SIGNS = ("hands", "camera", "rack", "slip", "box", "talk", "clock", "people", "cards")


@dataclass(frozen=True, slots=True)
class Picture:
    """A caption beside a drawn sign, or beside stacks of chips. It is stored with its lesson."""

    words: str
    sign: str = ""
    stacks: tuple[tuple[str, ...], ...] = ()
    """The colour of each chip, from the bottom up."""


class RoadPicture(NamedTuple):
    road: Road
    results: str
    offered: tuple[Mark, ...] = ()
    """Empty cells to choose among. Each shows its key."""

    @property
    def marks(self) -> list[Mark]:
        return marks(self.results, self.road)

    @property
    def words(self) -> str:
        if self.road is Road.BIG_ROAD:
            runs = groupby(mark.shows for mark in self.marks)
            said = [f"{side_name(side)} {len(list(run))}" for side, run in runs]
        elif self.road is Road.BEAD_PLATE:
            said = [result_name(mark.shows, mark.pairs) for mark in self.marks]
        else:
            said = [mark_name(mark.shows) for mark in self.marks]
        return _("{topic}: {detail}").format(topic=road_name(self.road), detail=listing(said) or _("none"))


Block = Text | Working | Rows | Chips | Example | Picture | RoadPicture


def as_words(blocks: list[Block]) -> str:
    """Join the blocks' sentences, without the chart and the chips, which only repeat them."""
    sentences = (block.words for block in blocks if isinstance(block, Text | Working | Example))
    return " ".join(map(full_stop, sentences))
