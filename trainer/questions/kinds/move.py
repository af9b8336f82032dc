"""A whole round with nothing asked: the table is shown, and the trainee makes the next move."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random

from trainer.base.language import N_, _
from trainer.base.words import fold
from trainer.game.bets import Bet, Outcome, Wager
from trainer.game.codec import fingerprint
from trainer.game.conditions import Clause, Condition
from trainer.game.hand import Hand
from trainer.game.incidents import OF_THE_SQUEEZE, Remedy, Trouble, applied
from trainer.game.roads import pairs_in
from trainer.game.rules import Ruleset
from trainer.game.shapes import Shape, Side
from trainer.game.stakes import pick_stake
from trainer.questions import wording
from trainer.questions.forms.call_form import CallForm
from trainer.questions.forms.move_form import SIZES_IN, Move, MoveForm, Spot, Verb
from trainer.questions.kinds import mishaps, squeezing
from trainer.questions.kinds.act import Act
from trainer.questions.kinds.commission import Commission
from trainer.questions.kinds.due_move import CARDS, causes_of, cost_of, due_move, open_bets
from trainer.questions.kinds.kind import Kind, Trait
from trainer.questions.kinds.layout import Take
from trainer.questions.kinds.payout import Payout
from trainer.questions.model.blocks import Block, Text
from trainer.questions.model.frames import Frame
from trainer.questions.model.mistakes import Slip
from trainer.questions.model.names import bet_name
from trainer.questions.model.question import Moment, Question, Seat, Skill, Stage
from trainer.questions.model.scope import Deal, Scope, Target

_STATES = {
    Moment.BETTING: N_("Bets are open."),
    Moment.CLOSED: N_("Bets are closed."),
    Moment.DEALING: N_("The cards are out."),
    Moment.ENTERED: N_("The result is on the scoreboard."),
}
_SETTLED = N_("The problem is settled.")
_FLOOR_SAYS = {
    Remedy.RETURN_BET: N_("The floor gives the bet back."),
    Remedy.TO_MAXIMUM: N_("The floor lets the limit play, and gives back the rest."),
    Remedy.HONOUR_ONCE: N_("The floor lets the bet play, this once."),
    Remedy.CHANGE_CASH: N_("The floor has the cash changed for chips."),
    Remedy.BURN_CARD: N_("The floor burns the card."),
    Remedy.LET_STAND: N_("The floor lets the cards stand."),
}
_SKILLS = {Verb.CARD_PLAYER: "card", Verb.CARD_BANKER: "card", Verb.NEXT_HAND: "next-hand"}
_ENTRIES = {
    "enter/result": Condition((Clause("pair", ("none",)),)),
    "enter/pair": Condition((Clause("pair", ("either",)),)),
}
_PROMPTED: dict[Verb, Kind] = {
    **dict.fromkeys([Verb.CARD_PLAYER, Verb.CARD_BANKER, Verb.CALL], Act()),
    Verb.TAKE: Take(),
    Verb.PAY: Payout(),
    Verb.MARK: Commission(),
}


@lru_cache(maxsize=1024)
def _skill(name: str, rules: Ruleset) -> Skill:
    money = [[[bet.id, bet.lines] for bet in rules.bets], rules.commission, rules.payouts, rules.pays_high_seat_first]
    decided_by = {"card": rules.chart, "call": rules.chart, "take": money[0], "pay": money, "mark": money}
    return Skill(f"move/{name}", fingerprint(decided_by[name])[:12] if name in decided_by else "")


def in_detail(question: Question, rules: Ruleset) -> Question | None:
    """Find the prompted question that this move answers, if there is one."""
    due = due_move(question, rules)
    if question.squeeze:
        return None
    if due.verb is Verb.PAY:
        question = replace(question, wager=open_bets(question, rules)[due.spots[0]][0])
    return replace(question, kind=_PROMPTED[due.verb].name) if due.verb in _PROMPTED else None


class MakingMoves(Kind):
    name, heading, seconds = "move", N_("Dealing unprompted"), 12
    format, traits = 2, Trait.ON_EVERY_HAND | Trait.NEEDS_SEATS | Trait.UNPROMPTED | Trait.GIVES_CARDS
    traits |= Trait.PAYS | Trait.MOVES_MONEY

    def ask(self, moment: Moment, hand: Hand | None, seats: tuple[Seat, ...]) -> Question:
        return Question(self.name, "", *(hand or Hand((), ())), seats=seats, moment=moment)

    def at(self, frame: Frame, seats: tuple[Seat, ...]) -> Question:
        return Question(self.name, "", *frame.cards, seats=seats, moment=frame.moment, squeeze=frame.squeeze)

    def with_new_bet(self, question: Question, seat: int, wager: Wager) -> Question:
        return replace(question, seat=seat, wager=wager)

    def after_a_remedy(self, frame: Frame, seats: tuple[Seat, ...], trouble: Trouble, rules: Ruleset) -> Question:
        remedy = rules.remedy_for(trouble)
        decision = applied(trouble, remedy)
        said = _SETTLED if decision == remedy else _FLOOR_SAYS[decision]
        return replace(self.at(frame, seats), prompt=said)

    def after_paying(self, hand: Hand, seats: tuple[Seat, ...], seat: int, wager: Wager) -> Question:
        return replace(self.ask(Moment.PAID, hand, seats), seat=seat, wager=wager)

    def prompt(self, question: Question, rules: Ruleset) -> str:
        """Say only how things stand, and never which move is due."""
        said = [_(each) for each in (_SETTLED, *_FLOOR_SAYS.values()) if question.prompt.startswith(each)]
        if question.squeeze:
            said.append(squeezing.state(question.squeeze, question))
        else:
            said.append(
                _(_STATES[question.moment]) if question.moment in _STATES else wording.result(question.hand.shape)
            )
        if question.moment is Moment.PAID:
            said.append(_("Seat {seat} has been paid.").format(seat=question.seat))
        elif question.wager:
            bet = bet_name(rules.bet(question.wager.on))
            said.append(_("Seat {seat} puts a bet on {bet}.").format(seat=question.seat, bet=bet))
        return " ".join(said)

    def form(self, question: Question, rules: Ruleset) -> MoveForm:
        return MoveForm(rules, question.seats)

    def solve(self, question: Question, rules: Ruleset) -> str:
        return str(due_move(question, rules))

    def explain(self, question: Question, rules: Ruleset) -> list[Block]:
        due = due_move(question, rules)
        if question.incident:
            return [Text(mishaps.what_happened(question, rules))]
        if question.squeeze:
            return squeezing.explain(question.squeeze, question)
        said = {
            Verb.ENTER: _("Put the winner on the scoreboard, with each pair in a side's first two cards."),
            Verb.CLOSE: _("The bets are in order. Close them before the first card."),
            Verb.DEAL: _("The bets are closed, and nothing is wrong. Deal the first four cards."),
            Verb.TAKE: _("Take every losing bet before you pay."),
            Verb.MARK: _("Mark the commission as soon as you have paid the Banker bet."),
            Verb.NEXT_HAND: _("Nothing is left to take or pay. A push stays where it is."),
        }
        blocks: list[Block] = [Text(said[due.verb])] if due.verb in said else []
        if detail := in_detail(question, rules):
            blocks += _PROMPTED[due.verb].explain(detail, rules)
        if due.verb is Verb.PAY:
            blocks += wording.sizing_in(rules, *open_bets(question, rules)[due.spots[0]])
            blocks.append(Text(wording.pay_order(rules)))
        return blocks

    def causes(self, question: Question, rules: Ruleset, reading: str) -> list[Slip]:
        return causes_of(Move.of(reading), question, rules)

    def call(self, question: Question, rules: Ruleset) -> str:
        due = due_move(question, rules)
        if detail := in_detail(question, rules):
            return _PROMPTED[due.verb].call(detail, rules)
        if due.verb is Verb.CALL:
            return CallForm(rules).show(due.words)
        return rules.call({Verb.CLOSE: "no-more-bets", Verb.NEXT_HAND: "next-hand"}.get(due.verb, ""))

    def overpaid(self, question: Question, rules: Ruleset, reading: str) -> dict[Spot, int]:
        return cost_of(Move.of(reading), question, rules)

    def is_wrong_payout(self, question: Question, rules: Ruleset, reading: str) -> bool:
        """Count any move that gives a bet the wrong money. Paying out of turn, or taking in parts, is only a miss."""
        due = due_move(question, rules)
        if not reading:
            return due.verb is Verb.PAY
        made = Move.of(reading)
        return Verb.MARK not in (due.verb, made.verb) and any(cost_of(made, question, rules).values())

    def is_wrong_card(self, question: Question, rules: Ruleset, reading: str) -> bool:
        """Count a card that is not due, and going on without one that is.

        Stopping for a problem is only a miss. So is a touch of the cards before the deal, or after the result.
        """
        made = Move.of(reading).verb if reading else None
        return (made in CARDS and question.moment is Moment.DEALING) or (
            due_move(question, rules).verb in CARDS and made is not Verb.PROBLEM
        )

    def format_for(self, typed: str) -> int:
        return 3 if SIZES_IN.search(fold(typed)) else self.format

    def skill(self, question: Question, rules: Ruleset) -> Skill:
        if question.incident:
            return _skill(f"problem/{question.incident.trouble}", rules)
        if question.squeeze:
            return _skill(squeezing.SKILLS[question.squeeze.stage], rules)
        verb = due_move(question, rules).verb
        if verb is Verb.ENTER:
            return _skill("enter/pair" if pairs_in(question.hand) else "enter/result", rules)
        return _skill(_SKILLS.get(verb, verb.value), rules)

    def targets(self, scope: Scope) -> Iterator[Target]:
        rules = scope.rules
        if not scope.bets:
            return
        for name in ("close", "deal", "call", "next-hand"):
            yield from _of_shapes(_skill(name, rules), scope, scope.shapes)
        yield from _of_shapes(_skill("card", rules), scope, [hand for hand in scope.shapes if hand.cards > 4])
        for name in ("take", "pay", "mark"):
            yield from _of_bets(name, scope)
        if rules.squeeze:
            yield from _of_the_squeeze(scope)
        for name, pairs in _ENTRIES.items() if rules.enters_results else ():
            yield from _of_shapes(_skill(name, rules), scope, pairs.select(scope.shapes_for(pairs)))
        if scope.topic.incidents:
            yield from mishaps.targets_for(scope, {each: _skill(f"problem/{each}", rules) for each in rules.troubles})

    def holds(self, skill: Skill, rules: Ruleset) -> bool:
        name = skill.id.removeprefix("move/")
        if name.startswith("squeeze") or name.removeprefix("problem/") in OF_THE_SQUEEZE:
            return rules.squeeze
        return rules.enters_results if name in _ENTRIES else skill == _skill(name, rules)

    def hard(self, skill: str) -> bool:
        return skill.split("/")[1] in ("card", "take", "pay", "mark", "problem")


def _of_shapes(skill: Skill, scope: Scope, shapes: Sequence[Shape]) -> Iterator[Target]:
    if shapes:
        yield Target(skill, lambda rng: Deal(scope.hand(shapes, rng)))


def _of_the_squeeze(scope: Scope) -> Iterator[Target]:
    """Cards come back only from a patron, so that skill's hand has a bet on a side."""
    sides = [bet for bet in scope.bets if bet.id in list(Side)]

    def with_a_bet(rng: Random) -> Deal:
        return Deal(scope.hand(scope.shapes, rng), scope.wager(rng.choice(sides), rng))

    for stage, name in squeezing.SKILLS.items():
        if stage is not Stage.HELD:
            yield from _of_shapes(_skill(name, scope.rules), scope, scope.shapes)
        elif sides and scope.shapes:
            yield Target(_skill(name, scope.rules), with_a_bet)


def _of_bets(name: str, scope: Scope) -> Iterator[Target]:
    """Make a target that deals a hand with a bet on it that must be taken, paid or marked."""
    rules, wanted = scope.rules, Outcome.LOSE if name == "take" else Outcome.WIN

    def settings(bet: Bet) -> Iterator[tuple[Bet, Sequence[Shape], list[int]]]:
        for line, shapes in bet.split(scope.shapes_for(bet)):
            stakes = list(scope.stakes(bet)) if line.outcome is wanted else []
            if name == "mark":
                stakes = [stake for stake in stakes if rules.settle_by(Wager(bet.id, stake), line).commission]
            if stakes:
                yield bet, shapes, stakes

    def make(rng: Random) -> Deal:
        bet, shapes, stakes = rng.choice(list(settings(rng.choice(bets))))
        return Deal(scope.hand(shapes, rng), Wager(bet.id, pick_stake(stakes, rules, rng)))

    if bets := [bet for bet in scope.bets if (name != "mark" or rules.marks(bet.id)) and any(settings(bet))]:
        yield Target(_skill(name, rules), make)
