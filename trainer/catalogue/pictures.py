"""Reading the pictures of a lesson's step."""

import re

from trainer.base.errors import Unreadable, quoted
from trainer.catalogue import values
from trainer.catalogue.fields import LONGEST_TEXT, Field, optional
from trainer.game.chips import COLOURS
from trainer.questions.model.blocks import SIGNS, Picture

_MOST_PICTURES, _MOST_STACKS, _TALLEST = 10, 6, 20


def read_pictures(written: Field) -> tuple[Picture, ...]:
    return tuple(map(_picture, written.items(_MOST_PICTURES)))


def _picture(item: Field) -> Picture:
    given = item.keys("says", "sign", "chips", required=["says"], like="{chips: [5 red, 5 red], says: ...}")
    if given and ("sign" in given) == ("chips" in given):
        item.fault('A picture has either "sign" or "chips".')
    return Picture(
        given["says"].text(LONGEST_TEXT) if "says" in given else "",
        optional(given, "sign", values.word(SIGNS), ""),
        tuple(given["chips"].each(_stack, _MOST_STACKS)) if "chips" in given else (),
    )


def _stack(text: str) -> tuple[str, ...]:
    colours: list[str] = []
    for part in text.split("+"):
        found = re.fullmatch(r"\s*([1-9][0-9]?) +(\w+)\s*", part)
        if not found:
            raise Unreadable(f"Expected a stack such as 5 red, or 2 green + 3 red, not {quoted(text)}.")
        colours += [values.word(COLOURS)(found[2])] * int(found[1])
        if len(colours) > _TALLEST:
            raise Unreadable(f"A stack has at most {_TALLEST} chips.")
    return tuple(colours)
