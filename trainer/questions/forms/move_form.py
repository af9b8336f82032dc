"""Any move of a round as an answer. Every move can be made at every moment, so the form is no hint."""

import re
from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple, Self

from trainer.base.errors import Ambiguous, Unreadable, quoted
from trainer.base.language import N_, _, ngettext
from trainer.base.words import fold, series
from trainer.game.chips import worth
from trainer.game.money import decimal, from_decimal
from trainer.game.rules import Ruleset
from trainer.game.shapes import Side
from trainer.questions.forms.call_form import RESULTS, TOTALS, CallForm
from trainer.questions.forms.simple import Cut, Option, read_stack, unreadable
from trainer.questions.model.names import bet_name, result_name, side_name
from trainer.questions.model.question import Moment, Question, Seat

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
    GIVE = "give"
    TURN = "turn"
    CARDS_BACK = "cards back"
    ENTER = "enter"


PLAIN_MOVES = {
    Verb.CLOSE: ("c", N_("Close the bets")),
    Verb.DEAL: ("d", N_("Deal")),
    Verb.NEXT_HAND: ("n", N_("Next hand")),
    Verb.CARD_PLAYER: ("z", N_("Card for Player")),
    Verb.PROBLEM: ("w", N_("Wait! A problem")),
    Verb.CARD_BANKER: ("x", N_("Card for Banker")),
    Verb.CARDS_BACK: ("", N_("Take the cards back")),
}
"""The moves that need no seat, bet or amount, with their keys and labels."""

TAKE_KEY, PAY_KEY, MARK_KEY, SIZE_KEY, ENTER_KEY, TURN_KEY = "k", "y", "m", "s", "e", "t"
PAIR_KEYS = {Side.PLAYER: "z", Side.BANKER: "x"}
SIZES_IN = re.compile(r"\bsize(?: in)?(?:,? less (.+))?$")
"""A payout as high as the bet, less any chips that are taken off it."""


class Move(NamedTuple):
    verb: Verb
    spots: tuple[Spot, ...] = ()
    """What is taken or paid. For a mark, the bet is empty."""
    cents: int = 0
    words: str = ""
    """The rest of any other move: a call, a side with its seat, or a result with its pairs."""

    @classmethod
    def of(cls, reading: str) -> Self:
        verb, _space, rest = reading.partition(" ")
        match verb, rest.split():
            case Verb.CALL | Verb.GIVE | Verb.TURN | Verb.ENTER, _:
                return cls(Verb(verb), words=rest)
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
        return " ".join(filter(None, [self.verb, self.words, *spot]))


def entry(winner: str, pairs: Iterable[Side]) -> Move:
    return Move(Verb.ENTER, words=" ".join([winner, *(f"{side}-pair" for side in Side if side in pairs)]))


def _entering(typed: str) -> Move | None:
    found = re.fullmatch("enter (player|banker|tie)((?:[ ,+]+(?:and |with )?(?:player|banker)[ -]pair)*)", typed)
    return entry(found[1], [side for side in Side if side in found[2]]) if found else None


def _in_words(move: Move) -> str:
    side, *rest = move.words.split()
    if move.verb is Verb.ENTER:
        return _("Enter {result}").format(result=result_name(side, rest))
    said = _("Give {side}'s cards to seat {seat}") if rest else _("Turn {side}'s cards")
    return said.format(side=side_name(side), seat="".join(rest))


def on_offer(question: Question, rules: Ruleset) -> list[Option]:
    """List the moves that start with one key. Which they are depends only on what can be seen on the table.

    A side's key handles its cards. "give player" goes on to a choice of seat, and "enter" to a choice of result.
    """
    options = {verb: Option(verb.value, _(label), key) for verb, (key, label) in PLAIN_MOVES.items()}
    back = options.pop(Verb.CARDS_BACK)
    for side in Side:
        verb = Verb(f"card {side}")
        if question.face_down(side):
            label = _("Give or turn: {side}").format(side=side_name(side))
            options[verb] = options[verb]._replace(value=f"{Verb.GIVE} {side}", label=label)
        elif question.holder(side):
            options[verb] = back._replace(keys=options[verb].keys)
    if rules.enters_results and question.moment in (Moment.OVER, Moment.PAID, Moment.ENTERED):
        options[Verb.CLOSE] = Option(Verb.ENTER.value, _("Enter the result"), ENTER_KEY)
    return list(options.values())


def totals_on_offer(question: Question, rules: Ruleset) -> tuple[str, ...]:
    return TOTALS if rules.squeeze and question.moment is Moment.DEALING else ()


class MoveForm(NamedTuple):
    rules: Ruleset
    seats: tuple[Seat, ...]

    @property
    def hint(self) -> str:
        usual = _(
            "a move: close, deal, card player, card banker, the result, take BET, pay SEAT BET AMOUNT, "
            "pay SEAT BET size, mark SEAT AMOUNT, next hand or problem"
        )
        squeezing = _("for the squeeze: give SIDE SEAT, turn SIDE, cards back, or a side's total")
        entering = _("for the scoreboard: enter WINNER, with player pair or banker pair")
        return "; ".join([usual, *[squeezing] * self.rules.squeeze, *[entering] * self.rules.enters_results])

    @property
    def spots(self) -> list[Spot]:
        return [(wager.on, seat.number) for seat in self.seats for wager in seat.wagers]

    def read(self, text: str) -> str:
        typed = fold(text)
        for verb, (key, label) in PLAIN_MOVES.items():
            if typed and typed in (verb, key, fold(label)) and (key or self.rules.squeeze):
                return verb.value
        if move := (self.rules.squeeze and self._squeezing(typed)) or (self.rules.enters_results and _entering(typed)):
            return str(move)
        if found := re.fullmatch("take (.+)", typed):
            return str(Move(Verb.TAKE, tuple(self._taken(found[1]))))
        if found := re.fullmatch("pay (?:seat )?([0-9]),? (.+)", typed):
            bet, amount = self._bet_and_rest(found[2])
            spot = self._spot(bet, found[1])
            return str(Move(Verb.PAY, (spot,), self._payout(amount, spot)))
        if found := re.fullmatch("mark (?:seat )?([0-9]):? (.+)", typed):
            return str(Move(Verb.MARK, (("", self._seat(found[1])),), self._cents(found[2])))
        return str(Move(Verb.CALL, words=self._result(typed.removeprefix("call "))))

    def show(self, reading: str) -> str:
        move, rules = Move.of(reading), self.rules
        if move.verb in PLAIN_MOVES:
            return _(PLAIN_MOVES[move.verb][1])
        if move.verb is Verb.CALL:
            return f"“{CallForm(rules).show(move.words)}”"
        if move.words:
            return _in_words(move)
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

    def _seat(self, typed: str) -> int:
        if int(typed) not in [seat.number for seat in self.seats]:
            raise Unreadable(_("There is no seat {seat}.").format(seat=typed))
        return int(typed)

    def _squeezing(self, typed: str) -> Move | None:
        found = re.fullmatch("(give|turn) (player|banker)(?:'s)?(?: cards?)?(?:(?: to)?(?: seat)? ([0-9]))?", typed)
        if found and (found[1] == Verb.GIVE) == bool(found[3]):
            return Move(Verb(found[1]), words=f"{found[2]} {self._seat(found[3])}" if found[3] else found[2])
        return Move(Verb.CARDS_BACK) if typed == "take back" else None

    def _result(self, typed: str) -> str:
        try:
            call = CallForm(self.rules).read(typed)
        except Unreadable:
            call = ""
        if "," in call or call.partition(" ")[0] not in (RESULTS + TOTALS if self.rules.squeeze else RESULTS):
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
