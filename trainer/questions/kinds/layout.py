"""The two questions about a whole layout: which bets are taken, and which seat is paid next."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from trainer.base.language import N_, _
from trainer.base.words import series
from trainer.game.bets import MAIN_BETS, Bet, Outcome, Wager
from trainer.game.codec import fingerprint
from trainer.game.hand import Hand
from trainer.game.rules import Ruleset
from trainer.questions import wording
from trainer.questions.forms.move_form import Spot
from trainer.questions.forms.simple import Choice, Number, Option
from trainer.questions.kinds.kind import Kind, Trait
from trainer.questions.kinds.payout import slips_for
from trainer.questions.model.blocks import Block, Text
from trainer.questions.model.mistakes import Mistake, Slip
from trainer.questions.model.names import bet_name
from trainer.questions.model.question import Question, Seat, Skill
from trainer.questions.model.scope import Scope, Target


def areas(seats: Iterable[Seat], rules: Ruleset) -> list[Bet]:
    """List the bets that have money on them, in the table's order."""
    staked = {wager.on for seat in seats for wager in seat.wagers}
    return [bet for bet in rules.bets if bet.id in staked]


def areas_shown(seats: tuple[Seat, ...], rules: Ruleset) -> list[Bet]:
    """List the rows of a layout: the main bets, and whatever else has money on it."""
    staked = areas(seats, rules)
    return [bet for bet in rules.bets if seats and (bet in staked or bet.id in MAIN_BETS)]


def choice_of_areas(seats: Iterable[Seat], rules: Ruleset) -> Choice:
    """Offer the staked bets, each keyed by its place and a letter: a main bet's initial, or the home row's next."""
    spare, options = iter("asdfghjl"), []
    for place, bet in enumerate(areas(seats, rules), 1):
        letter = bet.id[0] if bet.id in MAIN_BETS else next(spare, "")
        options.append(Option(bet.id, bet_name(bet), f"{place}{letter}"))
    return Choice(tuple(options), many=True, listed=True)


def in_pay_order(seats: Iterable[Seat], rules: Ruleset) -> list[Seat]:
    return sorted(seats, key=lambda seat: seat.number, reverse=rules.pays_high_seat_first)


def in_table_order(wagers: Iterable[Wager], rules: Ruleset) -> tuple[Wager, ...]:
    """Sort a seat's bets as they are paid: the main bets, then the side bets."""
    return tuple(sorted(wagers, key=lambda wager: (wager.on not in MAIN_BETS, rules.offer.index(wager.on))))


def _lose_alike(first: Bet, second: Bet, rules: Ruleset) -> bool:
    return all(
        (line.outcome is Outcome.LOSE) == (other.outcome is Outcome.LOSE)
        for line, shapes in first.split(rules.shapes(first, second))
        for other, _shapes in second.split(shapes)
    )


@lru_cache(maxsize=64)
def _pay_tables(rules: Ruleset) -> str:
    return fingerprint([[bet.id, bet.lines] for bet in rules.bets])[:12]


class _Layout(Kind):
    def ask(self, hand: Hand, seats: tuple[Seat, ...]) -> Question:
        return Question(self.name, "", hand.player, hand.banker, seats=seats)

    def rule(self, rules: Ruleset) -> str:
        return _pay_tables(rules)

    def skill(self, question: Question, rules: Ruleset) -> Skill:
        return Skill(f"{self.name}/winner-{question.hand.shape.winner}", self.rule(rules))

    def targets(self, scope: Scope) -> Iterable[Target]:
        rule = self.rule(scope.rules)
        return scope.by_shape(lambda hand: Skill(f"{self.name}/winner-{hand.winner}", rule)) if scope.bets else []

    def holds(self, skill: Skill, rules: Ruleset) -> bool:
        return skill.rule == self.rule(rules)

    def hard(self, skill: str) -> bool:
        return skill.endswith("tie")

    def having(self, outcome: Outcome, question: Question, rules: Ruleset) -> set[str]:
        hand = question.hand.shape
        return {bet.id for bet in areas(question.seats, rules) if bet.line_for(hand).outcome is outcome}


class Take(_Layout):
    name, heading, seconds = "take", N_("Taking losers"), 8
    format, traits = 1, Trait.ON_EVERY_HAND | Trait.NEEDS_SEATS | Trait.MOVES_MONEY
    format_2_spellings = r"\b[a-z]\b"

    def prompt(self, question: Question, rules: Ruleset) -> str:
        return _("Which bets do you take?")

    def form(self, question: Question, rules: Ruleset) -> Choice:
        return choice_of_areas(question.seats, rules)

    def solve(self, question: Question, rules: Ruleset) -> str:
        return self.form(question, rules).join(self.having(Outcome.LOSE, question, rules))

    def explain(self, question: Question, rules: Ruleset) -> list[Block]:
        form = self.form(question, rules)
        verbs = {Outcome.LOSE: _("Take: {bets}."), Outcome.PUSH: _("Leave: {bets}."), Outcome.WIN: _("Pay: {bets}.")}
        groups = {verb: self.having(outcome, question, rules) for outcome, verb in verbs.items()}
        said = [verb.format(bets=form.show(form.join(bets))) for verb, bets in groups.items() if bets]
        return [Text(" ".join([wording.result(question.hand.shape), *said]))]

    def slips(self, question: Question, rules: Ruleset) -> Iterator[Slip]:
        losers = self.having(Outcome.LOSE, question, rules)
        flipped: dict[Mistake, tuple[str, set[str]]] = {}
        for bet in areas(question.seats, rules):
            for slip in slips_for(question.hand, Wager(bet.id, bet.limits.least), rules):
                if (slip.answer == Outcome.LOSE) != (bet.id in losers):
                    flipped.setdefault(slip.mistake, (slip.advice, set()))[1].add(bet.id)
        for mistake, (advice, bets) in flipped.items():
            yield Slip(mistake, self.form(question, rules).join(losers ^ bets), advice)

    def call(self, question: Question, rules: Ruleset) -> str:
        losers = self.having(Outcome.LOSE, question, rules)
        return ". ".join(rules.call("take", bet=bet.name) for bet in rules.bets if bet.id in losers)

    def changed(self, old: Ruleset, new: Ruleset) -> Iterable[Skill]:
        """List nothing if the same bets lose, since other odds are nothing new to someone who only takes losers."""
        same = all(bet.id in old.offer and _lose_alike(old.bet(bet.id), bet, new) for bet in new.bets)
        return [] if same else super().changed(old, new)

    def overpaid(self, question: Question, rules: Ruleset, reading: str) -> dict[Spot, int]:
        losers, taken = self.having(Outcome.LOSE, question, rules), reading.split(", ")
        placed = ((seat.number, wager) for seat in question.seats for wager in seat.wagers)
        return {(bet.on, seat): bet.stake * ((bet.on in losers) - (bet.on in taken)) for seat, bet in placed}


class NextSeat(_Layout):
    """The seats show only what is still to be dealt with: unpaid winners, and pushes."""

    name, heading, seconds = "next-seat", N_("Order of paying"), 4
    format, traits = 1, Trait.ON_EVERY_HAND | Trait.NEEDS_SEATS

    def rule(self, rules: Ruleset) -> str:
        return "high-to-low" if rules.pays_high_seat_first else "low-to-high"

    def prompt(self, question: Question, rules: Ruleset) -> str:
        return _("Which seat do you pay next?")

    def form(self, question: Question, rules: Ruleset) -> Number:
        return Number(_("a seat number, or 0 for none"))

    def solve(self, question: Question, rules: Ruleset) -> str:
        return (self._seats_with(Outcome.WIN, question, rules) or ["0"])[0]

    def explain(self, question: Question, rules: Ruleset) -> list[Block]:
        waiting = self._seats_with(Outcome.WIN, question, rules)
        to_pay = (
            _("Still to pay: seat {seats}.").format(seats=series(waiting)) if waiting else _("No winning bet is left.")
        )
        said = to_pay
        return [Text(f"{wording.result(question.hand.shape)} {said}"), Text(wording.order_rule(rules))]

    def slips(self, question: Question, rules: Ruleset) -> Iterator[Slip]:
        waiting = self._seats_with(Outcome.WIN, question, rules)
        if waiting:
            yield Slip(Mistake.WRONG_END, waiting[-1], _("You may have started from the wrong end."))
        for seat in self._seats_with(Outcome.PUSH, question, rules):
            if seat not in waiting:
                yield Slip(Mistake.PAID_PUSH, seat, _("You may have paid a push."))

    def call(self, question: Question, rules: Ruleset) -> str:
        seat = int(self.solve(question, rules))
        return rules.call("next-seat", seat=seat) if seat else rules.call("next-hand")

    def _seats_with(self, outcome: Outcome, question: Question, rules: Ruleset) -> list[str]:
        bets = self.having(outcome, question, rules)
        seats = in_pay_order(question.seats, rules)
        return [str(seat.number) for seat in seats if any(wager.on in bets for wager in seat.wagers)]
