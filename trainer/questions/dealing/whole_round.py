"""The moves of one round, from open bets to a cleared table."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from trainer.game.bets import Outcome
from trainer.game.hand import Hand
from trainer.game.incidents import Trouble
from trainer.questions.dealing.seating import Seating
from trainer.questions.kinds import CALL, MOVE, REMEDY, mishaps
from trainer.questions.kinds.mishaps import Mishap
from trainer.questions.model.frames import Frame, frames_of
from trainer.questions.model.question import Moment, Question, Seat
from trainer.questions.model.scope import Deal, Scope

_LAST_SECOND_BET = 0.4  # so that a bet being put down is not always a late one


class WholeRound:
    def __init__(self, scope: Scope, seating: Seating, rng: Random) -> None:
        self._scope, self._rules, self._seating, self._rng = scope, scope.rules, seating, rng

    def questions(self, deal: Deal) -> Iterator[Question]:
        hand, seats = deal.hand, self._seating.place_bets(deal.wager)
        mishap = deal.trouble and mishaps.stage(deal.trouble, hand, seats, self._scope, self._rng)
        frames, posted = frames_of(hand, seats, self._rules), self._scope.topic.incidents > 0
        if mishap:
            yield from self._playing(frames[: frames.index(mishap.instead_of)], seats, posted)
            yield from self._incident(mishap)
            if not mishap.rest:
                return
            seats, posted = mishap.afterwards, False  # the remedy may have let a bet stand outside the limits
            yield MOVE.after_a_remedy(mishap.rest[0], seats, mishap.incident.trouble, self._rules)
            frames = mishap.rest[1:]
        yield from self._playing(frames, seats, posted)
        yield from self._settling(hand, seats)

    def _playing(self, frames: list[Frame], seats: tuple[Seat, ...], posted: bool) -> Iterator[Question]:
        for frame in frames:
            if frame.is_call:
                yield replace(CALL.ask(frame.cards, frame.moment), seats=seats)
            else:
                asked = replace(MOVE.at(frame, seats), posted=posted and frame.moment is not Moment.DEALING)
                yield self._perhaps_with_a_bet(asked) if frame.moment is Moment.BETTING else asked

    def _incident(self, mishap: Mishap) -> Iterator[Question]:
        incident, posted = mishap.incident, mishap.seen.moment is not Moment.DEALING
        noticed = replace(MOVE.at(mishap.seen, mishap.seats), incident=incident, posted=posted)
        if incident.trouble is Trouble.LATE_BET and incident.wager:
            noticed = MOVE.with_new_bet(noticed, incident.seat, incident.wager)
        yield noticed
        yield REMEDY.ask(noticed, self._rules, self._rng)

    def _perhaps_with_a_bet(self, asked: Question) -> Question:
        placed = [(seat.number, wager) for seat in asked.seats for wager in seat.wagers]
        if placed and self._scope.topic.incidents and self._rng.random() < _LAST_SECOND_BET:
            return MOVE.with_new_bet(asked, *self._rng.choice(placed))
        return asked

    def _settling(self, hand: Hand, seats: tuple[Seat, ...]) -> Iterator[Question]:
        rules, wagers = self._rules, [wager for seat in seats for wager in seat.wagers]
        if any(rules.settle(wager, hand.shape).outcome is Outcome.LOSE for wager in wagers):
            yield MOVE.ask(Moment.OVER, hand, seats)
        for due in self._seating.winners(hand, seats):
            yield MOVE.ask(Moment.OVER, hand, due.layout)
            if rules.marks_commission and due.settled.commission:
                yield MOVE.after_paying(hand, due.layout, due.seat, due.wager)
        for moment in (Moment.OVER, Moment.ENTERED) if rules.enters_results else (Moment.OVER,):
            yield MOVE.ask(moment, hand, self._seating.pushes(hand, seats))
