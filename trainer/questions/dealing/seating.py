"""The seats of a full table: their bets, their commission boxes, and the questions that settle them."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from trainer.game.bets import Outcome, Settlement, Wager
from trainer.game.hand import Hand
from trainer.questions.dealing.patrons import Patrons
from trainer.questions.kinds import COLLECT, COMMISSION, CUT, NEXT_SEAT, PAYOUT, TAKE
from trainer.questions.kinds.layout import in_pay_order, in_table_order
from trainer.questions.kinds.stack import PATRON_LEAVING
from trainer.questions.model.question import Question, Seat
from trainer.questions.model.scope import Scope

_LEAVES = 0.03


class Due(NamedTuple):
    """A winning bet, and the layout as its turn comes."""

    seat: int
    wager: Wager
    settled: Settlement
    layout: tuple[Seat, ...]


class Seating:
    def __init__(self, scope: Scope, rng: Random, boxes: list[int], patrons: list[Seat]) -> None:
        """`boxes` has one for each seat, and `patrons` holds their latest bets. Both are kept up to date."""
        self._scope = scope
        self._rules = scope.rules
        self._rng = rng
        self._boxes = boxes
        self._patrons = patrons
        self._numbers = scope.rules.seat_numbers(len(boxes))

    def place_bets(self, wanted: Wager | None) -> tuple[Seat, ...]:
        """Seat the bets for a hand. One seat is sure to bet, and holds the wanted wager if there is one."""
        before = [seat.wagers for seat in self._patrons]
        bets = Patrons(self._scope, self._rng).next_bets(before, len(self._boxes), wanted)
        self._patrons[:] = [
            Seat(number, in_table_order(own, self._rules), box)
            for number, own, box in zip(self._numbers, bets, self._boxes, strict=True)
        ]
        return tuple(self._patrons)

    def settle(self, hand: Hand, placed: tuple[Seat, ...]) -> Iterator[Question]:
        """Ask about the losers first, then seat by seat: the main bet, its commission, the side bets."""
        yield TAKE.ask(hand, placed)
        last_paid = 0
        for seat, wager, settled, layout in self.winners(hand, placed):
            if seat != last_paid:
                yield NEXT_SEAT.ask(hand, layout)
            last_paid = seat
            for kind in (PAYOUT, CUT, COMMISSION):
                if kind.asks_about(wager.on, settled.line, self._scope):
                    yield replace(kind.ask(hand, wager, seat), seats=layout)
        left = self.pushes(hand, placed)
        if not last_paid or any(seat.wagers for seat in left):
            yield NEXT_SEAT.ask(hand, left)

    def winners(self, hand: Hand, placed: tuple[Seat, ...]) -> Iterator[Due]:
        """Yield the winners in the order of paying. Going on from one clears it, and marks its commission."""
        rules = self._rules
        left = {seat.number: self._having(seat, hand, Outcome.WIN, Outcome.PUSH) for seat in placed}
        for seat in in_pay_order(placed, rules):
            for wager in self._having(seat, hand, Outcome.WIN):
                settled = rules.settle(wager, hand.shape)
                yield Due(seat.number, wager, settled, self._layout(left))
                if rules.marks_commission:
                    self._boxes[self._numbers.index(seat.number)] += settled.commission
                left[seat.number].remove(wager)

    def pushes(self, hand: Hand, placed: tuple[Seat, ...]) -> tuple[Seat, ...]:
        """Return the layout once all is taken and paid."""
        return self._layout({seat.number: self._having(seat, hand, Outcome.PUSH) for seat in placed})

    def _having(self, seat: Seat, hand: Hand, *outcomes: Outcome) -> list[Wager]:
        shape = hand.shape
        return [wager for wager in seat.wagers if self._rules.bet(wager.on).line_for(shape).outcome in outcomes]

    def _layout(self, wagers: dict[int, list[Wager]]) -> tuple[Seat, ...]:
        return tuple(
            Seat(number, tuple(wagers[number]), box) for number, box in zip(self._numbers, self._boxes, strict=True)
        )

    def collect(self, closing: str) -> Iterator[Question]:
        """Let some patrons leave. Collect commission from them, or from all when there is a reason for `closing`."""
        for place, (number, box) in enumerate(zip(self._numbers, self._boxes, strict=True)):
            leaves = self._rng.random() < _LEAVES
            if leaves and self._patrons:
                self._patrons[place] = Seat(number, ())
            if box and (closing or leaves):
                self._boxes[place] = 0
                yield COLLECT.ask(number, box, closing or PATRON_LEAVING, self._rules)
