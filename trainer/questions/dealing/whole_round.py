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
from trainer.questions.model.question import Moment, Question, Seat
from trainer.questions.model.scope import Deal, Scope

_LAST_SECOND_BET = 0.4  # so that a bet being put down is not always a late one


class WholeRound:
    def __init__(self, scope: Scope, seating: Seating, rng: Random) -> None:
        self._scope, self._rules, self._seating, self._rng = scope, scope.rules, seating, rng

    def questions(self, deal: Deal) -> Iterator[Question]:
        hand, seats = deal.hand, self._seating.place_bets(deal.wager)
        mishap = deal.trouble and mishaps.stage(deal.trouble, hand, seats, self._scope, self._rng)
        frames: list[tuple[Moment, Hand | None]] = [(Moment.BETTING, None), (Moment.CLOSED, None)]
        frames += [(Moment.DEALING, cards) for cards in hand.as_dealt]
        posted = self._scope.topic.incidents > 0
        for number, (moment, cards) in enumerate(frames):
            if cards and len(cards.banker) == 2:
                yield replace(CALL.ask(cards, moment), seats=seats)
            if mishap and mishap.before_move == number:
                yield from (replace(each, posted=not cards) for each in self._incident(mishap, moment, cards))
                if mishap.afterwards is None:
                    return
                seats, posted = mishap.afterwards, False  # the remedy may have let a bet stand outside the limits
                yield MOVE.after_a_remedy(moment, cards, seats, mishap.incident.trouble, self._rules)
            else:
                asked = replace(MOVE.ask(moment, cards, seats), posted=posted and not cards)
                yield self._perhaps_with_a_bet(asked) if moment is Moment.BETTING else asked
        yield from self._settling(hand, seats)

    def _incident(self, mishap: Mishap, moment: Moment, cards: Hand | None) -> Iterator[Question]:
        incident = mishap.incident
        noticed = replace(MOVE.ask(moment, mishap.hand or cards, mishap.seats), incident=incident)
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
        yield MOVE.ask(Moment.OVER, hand, self._seating.pushes(hand, seats))
