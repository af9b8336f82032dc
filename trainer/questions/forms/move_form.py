"""Any move of a round as an answer. Every move can be made at every moment, so the form is no hint."""

import re
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple, Self

from trainer.base.errors import Ambiguous, Unreadable, quoted
from trainer.base.language import N_, _, ngettext
from trainer.base.words import fold, series
from trainer.game.chips import worth
from trainer.game.money import decimal, from_decimal
from trainer.game.rules import Ruleset
from trainer.questions.forms.call_form import RESULTS, CallForm
from trainer.questions.forms.simple import Cut, read_stack, unreadable
from trainer.questions.model.names import bet_name
from trainer.questions.model.question import Seat

Spot = tuple[str, int]
"""A bet and a seat."""


class Verb(StrEnum):
    CLOSE = "close"
    DEAL = "deal"
    CARD_PLAYER = "card player"
    CARD_BANKER = "card banker"
    CALL = "call"
    TAKE = "take"
    PAY = "pay"
    MARK = "mark"
    NEXT_HAND = "next hand"
    PROBLEM = "problem"


PLAIN_MOVES = {
    Verb.CLOSE: ("c", N_("Close the bets")),
    Verb.DEAL: ("d", N_("Deal")),
    Verb.NEXT_HAND: ("n", N_("Next hand")),
    Verb.CARD_PLAYER: ("z", N_("Card for Player")),
    Verb.PROBLEM: ("w", N_("Wait! A problem")),
    Verb.CARD_BANKER: ("x", N_("Card for Banker")),
}
"""The moves that need no seat, bet or amount, with their keys and labels."""

TAKE_KEY, PAY_KEY, MARK_KEY, SIZE_KEY = "k", "y", "m", "s"
SIZES_IN = re.compile(r"\bsize(?: in)?(?:,? less (.+))?$")
"""A payout as high as the bet, less any chips that are taken off it."""


class Move(NamedTuple):
    verb: Verb
    spots: tuple[Spot, ...] = ()
    """What is taken or paid. For a mark, the bet is empty."""
    cents: int = 0
    call: str = ""

    @classmethod
    def of(cls, reading: str) -> Self:
        verb, _space, rest = reading.partition(" ")
        match verb, rest.split():
            case Verb.CALL, _:
                return cls(Verb.CALL, call=rest)
            case Verb.TAKE, _:
                rows = (row.replace(":", "").split() for row in rest.split(", "))
                return cls(Verb.TAKE, tuple((bet, int(seat)) for bet, *seats in rows for seat in seats))
            case Verb.PAY, [seat, bet, amount]:
                return cls(Verb.PAY, ((bet, int(seat)),), from_decimal(amount))
            case Verb.MARK, [seat, amount]:
                return cls(Verb.MARK, (("", int(seat)),), from_decimal(amount))
        return cls(Verb(reading))

    @property
    def rows(self) -> dict[str, list[str]]:
        ordered = sorted(set(self.spots))
        return {bet: [str(seat) for each, seat in ordered if each == bet] for bet, _seat in ordered}

    def __str__(self) -> str:
        if self.verb is Verb.TAKE:
            return "take " + ", ".join(f"{bet}: {' '.join(seats)}" for bet, seats in self.rows.items())
        spot = [f"{seat} {bet}".strip() + f" {decimal(self.cents)}" for bet, seat in self.spots]
        return " ".join(filter(None, [self.verb, self.call, *spot]))


class MoveForm(NamedTuple):
    rules: Ruleset
    seats: tuple[Seat, ...]

    @property
    def hint(self) -> str:
        return _(
            "a move: close, deal, card player, card banker, the result, take BET, pay SEAT BET AMOUNT, "
            "pay SEAT BET size, mark SEAT AMOUNT, next hand or problem"
        )

    @property
    def spots(self) -> list[Spot]:
        return [(wager.on, seat.number) for seat in self.seats for wager in seat.wagers]

    def read(self, text: str) -> str:
        typed = fold(text)
        for verb, (key, label) in PLAIN_MOVES.items():
            if typed in (verb, key, fold(label)):
                return verb.value
        if found := re.fullmatch("take (.+)", typed):
            return str(Move(Verb.TAKE, tuple(self._taken(found[1]))))
        if found := re.fullmatch("pay (?:seat )?([0-9]),? (.+)", typed):
            bet, amount = self._bet_and_rest(found[2])
            spot = self._spot(bet, found[1])
            return str(Move(Verb.PAY, (spot,), self._payout(amount, spot)))
        if found := re.fullmatch("mark (?:seat )?([0-9]):? (.+)", typed):
            if int(found[1]) not in [seat.number for seat in self.seats]:
                raise Unreadable(_("There is no seat {seat}.").format(seat=found[1]))
            return str(Move(Verb.MARK, (("", int(found[1])),), self._cents(found[2])))
        return str(Move(Verb.CALL, call=self._result(typed.removeprefix("call "))))

    def show(self, reading: str) -> str:
        move, rules = Move.of(reading), self.rules
        if move.verb in PLAIN_MOVES:
            return _(PLAIN_MOVES[move.verb][1])
        if move.verb is Verb.CALL:
            return f"“{CallForm(rules).show(move.call)}”"
        if move.verb is Verb.TAKE:
            rows = []
            for name, seats in move.rows.items():
                row = ngettext("{bet} (seat {seats})", "{bet} (seats {seats})", len(seats))
                rows.append(row.format(bet=bet_name(rules.bet(name)), seats=", ".join(seats)))
            return _("Take {bets}").format(bets=series(rows))
        ((bet, seat),), amount = move.spots, rules.notation.write(move.cents)
        if move.verb is Verb.MARK:
            return _("Mark seat {seat}: {amount}").format(amount=amount, seat=seat)
        return _("Pay seat {seat}, {bet}: {amount}").format(seat=seat, amount=amount, bet=bet_name(rules.bet(bet)))

    def _result(self, typed: str) -> str:
        try:
            call = CallForm(self.rules).read(typed)
        except Unreadable:
            call = ""
        if "," in call or call.partition(" ")[0] not in RESULTS:
            raise unreadable(self.hint)
        return call

    def _bet_and_rest(self, typed: str) -> tuple[str, str]:
        spellings = {fold(word): bet.id for bet in self.rules.bets for word in (bet.name, bet.id)}
        fitting = [word for word in spellings if re.match(f"{re.escape(word)}([ ,:]|$)", typed)]
        if not fitting:
            raise Unreadable(_("{typed} does not start with the name of a bet.").format(typed=quoted(typed)))
        word = max(fitting, key=len)
        return spellings[word], typed.removeprefix(word).lstrip(" :")

    def _taken(self, typed: str) -> Iterator[Spot]:
        """Read the bets to take, each with its seats. One without seats means all of that bet."""
        while typed:
            bet, rest = self._bet_and_rest(typed)
            seats = re.match(r"[ (),]*(?:seats? )?((?:[0-9]\b[ (),]*)*)(?:and )?", rest)
            assert seats, "it matches even nothing"
            spots = [self._spot(bet, seat) for seat in re.findall("[0-9]", seats[1])]
            if not (spots := spots or [spot for spot in self.spots if spot[0] == bet]):
                raise Unreadable(_("Nothing is bet on {bet}.").format(bet=bet_name(self.rules.bet(bet))))
            yield from spots
            typed = rest[seats.end() :]

    def _spot(self, bet: str, seat: str) -> Spot:
        for spot in self.spots:
            if (spot[0], str(spot[1])) == (bet, seat):
                return spot
        raise Unreadable(_("Seat {seat} has nothing on {bet}.").format(seat=seat, bet=bet_name(self.rules.bet(bet))))

    def _payout(self, typed: str, spot: Spot) -> int:
        sized = SIZES_IN.fullmatch(typed)
        if not sized:
            return self._cents(typed)
        stake = next(wager.stake for seat in self.seats for wager in seat.wagers if (wager.on, seat.number) == spot)
        less = self._cents(sized[1]) if sized[1] else 0
        if less >= stake:
            raise Unreadable(_("That takes off as much as the bet, or more."))
        return stake - less

    def _cents(self, typed: str) -> int:
        """Read an amount, or chips as they are cut."""
        rack, notation = self.rules.rack, self.rules.notation
        if not re.search("|".join(["[x×*+]", *(chip.colour for chip in rack.chips)]), typed):
            if re.fullmatch("[0-9]+( [0-9]{3})+", typed) and notation.thousands != " ":
                two_ways = _("Is {typed} one amount or several chips? Write chips as 2x100.")
                raise Ambiguous(two_ways.format(typed=quoted(typed)))
            return notation.read(typed)
        return worth(read_stack(Cut(rack, notation).read(typed)))
