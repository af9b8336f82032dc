"""The states that a table goes through, from open bets to the last card."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from trainer.game.hand import Hand
from trainer.game.rules import Ruleset
from trainer.game.shapes import Side
from trainer.questions.model.question import Moment, Seat, Squeeze, Stage

NO_CARDS = Hand((), ())


class Frame(NamedTuple):
    moment: Moment
    cards: Hand = NO_CARDS
    """Those that are face up."""
    squeeze: Squeeze | None = None
    is_call: bool = False
    """Whether the running call is due, and not a move."""


def frames_of(hand: Hand, seats: tuple[Seat, ...], rules: Ruleset) -> list[Frame]:
    frames, shown = [Frame(Moment.BETTING), Frame(Moment.CLOSED)], NO_CARDS
    for cards in hand.as_dealt:
        frames += _turning(shown, cards, seats) if rules.squeeze else ()
        if len(cards.banker) == 2:
            frames.append(Frame(Moment.DEALING, cards, is_call=True))
        frames.append(Frame(Moment.DEALING, cards))
        shown = cards
    return frames


def squeezer(side: Side, seats: Iterable[Seat]) -> int:
    """Find the seat with the largest bet on a side, the lowest of equals. 0 if nobody has bet it."""
    bets = [(-wager.stake, seat.number) for seat in seats for wager in seat.wagers if wager.on == side]
    return min(bets)[1] if bets else 0


def _turning(shown: Hand, cards: Hand, seats: tuple[Seat, ...]) -> Iterator[Frame]:
    """Go through the turning of the cards that are not yet `shown`, Player's first."""
    for side in (side for side in Side if shown.held(side) != cards.held(side)):
        squeeze = Squeeze(side, Stage.DOWN)
        yield Frame(Moment.DEALING, shown, squeeze)
        shown = Hand(cards.player, shown.banker) if side is Side.PLAYER else cards
        if seat := squeezer(side, seats):
            yield Frame(Moment.DEALING, shown, replace(squeeze, stage=Stage.HELD, seat=seat))
        yield Frame(Moment.DEALING, shown, replace(squeeze, stage=Stage.SHOWN))
