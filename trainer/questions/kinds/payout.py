"""What does this bet get?"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product
from random import Random

from trainer.base.language import N_, _
from trainer.base.words import listing
from trainer.game.bets import MAIN_BETS, OTHERWISE, Bet, Outcome, PayLine, Settlement, Wager
from trainer.game.cards import Card, Cards
from trainer.game.codec import fingerprint
from trainer.game.conditions import PAIR_KEYS
from trainer.game.hand import Hand
from trainer.game.money import decimal, from_decimal
from trainer.game.rules import Ruleset
from trainer.game.shapes import Detail, Match, Shape, Side
from trainer.game.stakes import GRADES, grade, pick_stake, stakes_for
from trainer.game.to_order import able_to_look
from trainer.questions import wording
from trainer.questions.forms.move_form import Spot
from trainer.questions.forms.simple import Amount
from trainer.questions.kinds.kind import Form, Kind, Trait
from trainer.questions.model.blocks import Block, Text
from trainer.questions.model.mistakes import Mistake, Slip
from trainer.questions.model.names import bet_name
from trainer.questions.model.question import Question, Skill
from trainer.questions.model.scope import Deal, Scope, Target, Topic, scope_of
from trainer.questions.model.skill_names import id_in_words, part_name

_SAME_VALUE, _MIXED_PAIR, _CAPPED = "same-value", "mixed-pair", "capped"


def answer_for(settled: Settlement) -> str:
    return decimal(settled.pays) if settled.outcome is Outcome.WIN else settled.outcome.value


def naming(wager: Wager, rules: Ruleset, seat: int, unlabelled: bool = False) -> str:
    if seat:
        said = _("Seat {seat}: Chips on {bet}.") if unlabelled else _("Seat {seat}: {stake} on {bet}.")
    else:
        said = _("Chips on {bet}.") if unlabelled else _("{stake} on {bet}.")
    return said.format(seat=seat, stake=rules.notation.write(wager.stake), bet=bet_name(rules.bet(wager.on)))


def stake_read(question: Question, rules: Ruleset) -> list[Block]:
    """Say what the chips came to, where no figure showed it."""
    said = _("The chips make {stake}.").format(stake=rules.notation.write(question.bet.stake))
    return [Text(said)] if question.unlabelled else []


@lru_cache(maxsize=256)
def pay_rule(rules: Ruleset, bet: str) -> str:
    return fingerprint([rules.bet(bet).lines, rules.commission_on(bet), rules.payouts])[:12]


def _stake_grade(line: PayLine, stake: int) -> str:
    return _CAPPED if line.caps(stake) else grade(stake)


def _situation(bet: Bet, line: PayLine, stake_grade: str) -> str:
    """Name a skill's situation: a bet's ordinary win by the kind of stake alone, other lines by their conditions."""
    if line.outcome is not Outcome.WIN:
        return "otherwise" if line is OTHERWISE else line.when.slug
    only_win = sum(each.outcome is Outcome.WIN for each in bet.lines) == 1
    plain = only_win or line.when.slug == f"winner-{bet.id}"
    return stake_grade if plain else f"{line.when.slug}/{stake_grade}"


def _bet_and_last(skill: str) -> tuple[str, str]:
    parts = skill.split("/")
    return parts[1], parts[-1]


def _same_value(first: Card, second: Card) -> bool:
    return first.value == second.value and first.rank != second.rank


def _pair_sides(bet: Bet) -> list[Side]:
    """List the sides whose pairs matter to a bet."""
    named = {value for clause in bet.clauses if clause.key in PAIR_KEYS for value in clause.values}
    return [side for side in Side if side in named or named - set(Side)]


def _has_mixed_pair(bet: Bet, hand: Shape) -> bool:
    """Check for a red and black pair on a side that matters to a bet on colours."""
    matches = dict(zip(Side, hand.matches, strict=True))
    return bet.detail is Detail.COLOURS and any(matches[side] is Match.TWO_COLOURS for side in _pair_sides(bet))


def _as_one_colour(hand: Shape) -> Shape:
    return hand._replace(coloured_pair=hand.pair)


def _as_pairs(hand: Hand) -> Hand:
    """Return the hand as it looks to someone who takes J and Q for a pair."""

    def seen(held: Cards) -> Cards:
        return (held[0], Card(held[0].rank, held[1].suit), *held[2:]) if _same_value(*held[:2]) else held

    return Hand(seen(hand.player), seen(hand.banker))


def slips_for(hand: Hand, wager: Wager, rules: Ruleset) -> Iterator[Slip]:
    bet, shape = rules.bet(wager.on), hand.shape
    settled = rules.settle(wager, shape)
    fitting = [line for line in bet.lines if line.when.fits(shape)]
    skipped = rules.settle_by(wager, fitting[1] if len(fitting) > 1 else OTHERWISE)
    if bet.about_pairs and (seen := _as_pairs(hand)) != hand:
        advice = _("You may have seen a pair in two different ranks, like J and Q.")
        yield Slip(Mistake.UNLIKE_PAIR, answer_for(rules.settle(wager, seen.shape)), advice)
    if _has_mixed_pair(bet, shape):
        advice = _("You may have missed that one card is red and one is black.")
        yield Slip(Mistake.MIXED_PAIR, answer_for(rules.settle(wager, _as_one_colour(shape))), advice)
    if settled.outcome is Outcome.PUSH and shape.winner == "tie" and bet.id in MAIN_BETS:
        yield Slip(Mistake.TOOK_ON_TIE, Outcome.LOSE.value, _("You may have forgotten that this bet stays on a tie."))
    elif settled.outcome is Outcome.PUSH:
        yield Slip(Mistake.MISSED_PUSH, answer_for(skipped), _("You may have missed the push."))
    if settled.outcome is not Outcome.WIN:
        return
    if settled.line.caps(wager.stake):
        uncapped = rules.settle_by(wager, replace(settled.line, most=0))
        yield Slip(Mistake.MISSED_CAP, answer_for(uncapped), _("You may have forgotten the cap."))
    if bet.id in MAIN_BETS and skipped.pays > settled.pays:
        yield Slip(Mistake.MISSED_HALF_PAY, answer_for(skipped), _("You may have paid this win in full."))
    advice = _("You may have added the stake to the payout.")
    yield Slip(Mistake.ADDED_STAKE, decimal(settled.pays + wager.stake), advice)
    if settled.commission:
        advice = _("You may have given the commission, not the payout.")
        yield Slip(Mistake.SWAPPED_COMMISSION, decimal(settled.commission), advice)
        if rules.marks_commission:
            advice = _("You may have taken off commission that is marked here.")
            yield Slip(Mistake.TOOK_MARKED, decimal(max(0, settled.pays - settled.commission)), advice)
        else:
            advice = _("You may have forgotten the commission.")
            yield Slip(Mistake.FORGOT_COMMISSION, decimal(rules.payouts(settled.winnings)), advice)


class Payout(Kind):
    """Also the base of the other kinds that ask about one bet on a finished hand."""

    name, heading, seconds = "payout", N_("Payouts"), 10
    format, traits = 1, Trait.PAYS | Trait.MOVES_MONEY

    def asks(self, wager: Wager, rules: Ruleset) -> str:
        return _("Commission is marked. What do you pay now?") if rules.marks(wager.on) else _("What is the payout?")

    def asks_about(self, bet: str, line: PayLine, scope: Scope) -> bool:
        """Decide whether to ask about a bet. At a full table losers are taken together, so only winners are asked."""
        return line.outcome is Outcome.WIN or not scope.topic.seats

    def ask(self, hand: Hand, wager: Wager, seat: int = 0) -> Question:
        return Question(self.name, "", hand.player, hand.banker, wager=wager, seat=seat)

    def prompt(self, question: Question, rules: Ruleset) -> str:
        return f"{naming(question.bet, rules, question.seat, question.unlabelled)} {self.asks(question.bet, rules)}"

    def settled(self, question: Question, rules: Ruleset) -> Settlement:
        return rules.settle(question.bet, question.hand.shape)

    def form(self, question: Question, rules: Ruleset) -> Form:
        return Amount(rules.notation, outcomes=True)

    def solve(self, question: Question, rules: Ruleset) -> str:
        return self.answer_to(self.settled(question, rules))

    def answer_to(self, settled: Settlement) -> str:
        return answer_for(settled)

    def explain(self, question: Question, rules: Ruleset) -> list[Block]:
        line = self.settled(question, rules).line
        rule = wording.line_rule(rules, rules.bet(question.bet.on), line)
        working = wording.payout_working(rules, question.bet, line)
        return [Text(f"{wording.result(question.hand.shape)} {rule}"), *stake_read(question, rules), *working]

    def slips(self, question: Question, rules: Ruleset) -> Iterator[Slip]:
        return slips_for(question.hand, question.bet, rules)

    def call(self, question: Question, rules: Ruleset) -> str:
        settled = self.settled(question, rules)
        moment = {Outcome.WIN: "pay", Outcome.PUSH: "push", Outcome.LOSE: "take"}[settled.outcome]
        return rules.call(moment, bet=rules.bet(question.bet.on).name, amount=rules.notation.write(settled.pays))

    def overpaid(self, question: Question, rules: Ruleset, reading: str) -> dict[Spot, int]:
        def gain(answer: str) -> int:
            unpaid = {Outcome.PUSH.value: 0, Outcome.LOSE.value: -question.bet.stake}
            return unpaid[answer] if answer in unpaid else from_decimal(self.meaning(answer))

        return {(question.bet.on, question.seat): gain(reading) - gain(self.solve(question, rules))}

    def is_wrong_payout(self, question: Question, rules: Ruleset, reading: str) -> bool:
        return True

    def skill(self, question: Question, rules: Ruleset) -> Skill:
        bet, hand = rules.bet(question.bet.on), question.hand
        line = bet.line_for(hand.shape)
        if line is OTHERWISE and any(_same_value(*hand.held(side)[:2]) for side in _pair_sides(bet)):
            return self._skill(rules, bet, _SAME_VALUE)
        if line is OTHERWISE and _has_mixed_pair(bet, hand.shape):
            return self._skill(rules, bet, _MIXED_PAIR)
        return self._skill(rules, bet, _situation(bet, line, _stake_grade(line, question.bet.stake)))

    def targets(self, scope: Scope) -> Iterator[Target]:
        for bet in scope.bets:
            yield from self._targets_on(bet, scope)

    def holds(self, skill: Skill, rules: Ruleset) -> bool:
        bet, last = _bet_and_last(skill.id)
        if bet not in rules.offer or skill.rule != pay_rule(rules, bet):
            return False
        if last not in (*GRADES, _CAPPED):
            return True
        offered = rules.bet(bet)
        wins = [line for line in offered.lines if skill.id.endswith(f"/{bet}/{_situation(offered, line, last)}")]
        return any(_stake_grade(line, stake) == last for line in wins for stake in stakes_for(rules, bet))

    def changed(self, old: Ruleset, new: Ruleset) -> Iterator[Skill]:
        """List the skills that now settle differently. Lines are compared, since a bet's rule covers them all."""
        scope = scope_of(new, Topic((self.name,)))
        for bet in new.bets:
            was = old.bet(bet.id) if bet.id in old.offer else None
            if was is None:
                yield from (target.skill for target in self._targets_on(bet, scope))
            elif pay_rule(old, bet.id) != pay_rule(new, bet.id):
                differing = set(self._settled_differently(bet, was, old, new))
                yield from (target.skill for target in self._targets_on(bet, scope) if target.skill in differing)

    def hard(self, skill: str) -> bool:
        bet, last = _bet_and_last(skill)
        return last in (_SAME_VALUE, _MIXED_PAIR, _CAPPED) or (bet != "player" and last in ("fives", "ones"))

    def family(self, skill: str) -> str:
        line, last = skill.rsplit("/", 1)
        return line if last in GRADES else skill

    def describe(self, skill: str) -> str:
        _kind, bet, *situation = skill.split("/")
        return self.about(listing([id_in_words(bet), *(part_name(self.name, part) for part in situation)]))

    def _targets_on(self, bet: Bet, scope: Scope) -> Iterator[Target]:
        for line, shapes in bet.split(scope.shapes_for(bet)):
            if not self.asks_about(bet.id, line, scope):
                continue
            if line is OTHERWISE and bet.about_pairs:
                yield from self._pair_losses(scope, bet, shapes)
                continue
            situations = {name: _situation(bet, line, name) for name in (*GRADES, _CAPPED)}
            graded: dict[str, list[int]] = {}
            for stake in scope.stakes(bet):
                graded.setdefault(situations[_stake_grade(line, stake)], []).append(stake)
            yield from (self._target(scope, bet, name, shapes, graded[name]) for name in graded)

    def _settled_differently(self, bet: Bet, was: Bet, old: Ruleset, new: Ruleset) -> Iterator[Skill]:
        wagers = [Wager(bet.id, stake) for stake in stakes_for(new, bet.id)]
        for line, shapes in bet.split(new.shapes(bet, was)):
            for (old_line, hands), wager in product(was.split(shapes), wagers):
                if self.answer_to(old.settle_by(wager, old_line)) == self.answer_to(new.settle_by(wager, line)):
                    continue
                if line is OTHERWISE and _has_mixed_pair(bet, hands[0]):
                    yield self._skill(new, bet, _MIXED_PAIR)
                else:
                    yield self._skill(new, bet, _situation(bet, line, _stake_grade(line, wager.stake)))

    def _skill(self, rules: Ruleset, bet: Bet, situation: str) -> Skill:
        return Skill(f"{self.name}/{bet.id}/{situation}", pay_rule(rules, bet.id))

    def _target(self, scope: Scope, bet: Bet, situation: str, shapes: Sequence[Shape], stakes: Sequence[int]) -> Target:
        def make(rng: Random) -> Deal:
            return Deal(scope.hand(shapes, rng), Wager(bet.id, pick_stake(stakes, scope.rules, rng)))

        return Target(self._skill(scope.rules, bet, situation), make)

    def _pair_losses(self, scope: Scope, bet: Bet, shapes: Sequence[Shape]) -> Iterator[Target]:
        """Split a pair bet's losses into skills: a false pair such as J and Q, two colours, and the rest."""
        watched = _pair_sides(bet)
        unlike = [shape for shape in shapes if all(shape.start(side) for side in watched)]
        mixed = [shape for shape in unlike if _has_mixed_pair(bet, shape)]
        if plain := [shape for shape in unlike if not _has_mixed_pair(bet, shape)]:
            yield self._target(scope, bet, _situation(bet, OTHERWISE, ""), plain, scope.stakes(bet))
        if mixed:
            yield self._target(scope, bet, _MIXED_PAIR, mixed, scope.stakes(bet))
        tempting = {side: list(able_to_look(shapes, side, _same_value)) for side in watched}

        def make(rng: Random) -> Deal:
            side = rng.choice(sides)
            return Deal(scope.hand(tempting[side], rng, side, _same_value), scope.wager(bet, rng))

        if sides := [side for side in watched if tempting[side]]:
            yield Target(self._skill(scope.rules, bet, _SAME_VALUE), make)
