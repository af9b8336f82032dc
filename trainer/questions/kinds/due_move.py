"""The move that a table calls for, what a wrong one would cost, and its likely cause."""

from trainer.base.language import _
from trainer.game.bets import Outcome, Settlement, Wager
from trainer.game.hand import next_to_draw
from trainer.game.money import decimal
from trainer.game.roads import pairs_in
from trainer.game.rules import Ruleset
from trainer.questions.forms.call_form import result_call
from trainer.questions.forms.move_form import Move, Spot, Verb, entry
from trainer.questions.kinds import squeezing
from trainer.questions.kinds.act import Act
from trainer.questions.kinds.layout import in_pay_order
from trainer.questions.kinds.payout import slips_for
from trainer.questions.model.mistakes import Mistake, Slip
from trainer.questions.model.question import Moment, Question

SETTLING = (Moment.OVER, Moment.PAID)
CARDS = (Verb.CARD_PLAYER, Verb.CARD_BANKER)


def open_bets(question: Question, rules: Ruleset) -> dict[Spot, tuple[Wager, Settlement]]:
    """List what is on the layout after the call and has not been paid, in the order of paying."""
    if question.moment not in SETTLING:
        return {}
    return {
        (wager.on, seat.number): (wager, rules.settle(wager, question.hand.shape))
        for seat in in_pay_order(question.seats, rules)
        for wager in seat.wagers
        if (seat.number, wager) != (question.seat, question.wager)
    }


def due_move(question: Question, rules: Ruleset) -> Move:
    if question.incident:
        return Move(Verb.PROBLEM)
    if question.squeeze:
        return squeezing.due(question.squeeze, question, rules)
    match question.moment:
        case Moment.ENTERED:
            return Move(Verb.NEXT_HAND)
        case Moment.BETTING:
            return Move(Verb.CLOSE)
        case Moment.CLOSED:
            return Move(Verb.DEAL)
        case Moment.DEALING:
            side = next_to_draw(question.hand, rules.chart)
            return (
                Move(Verb(f"card {side}")) if side else Move(Verb.CALL, words=result_call(question.hand.shape, rules))
            )
        case Moment.PAID:
            return Move(Verb.MARK, (("", question.seat),), rules.settle(question.bet, question.hand.shape).commission)
    settled = {spot: settlement for spot, (_wager, settlement) in open_bets(question, rules).items()}
    if losers := tuple(spot for spot in settled if settled[spot].outcome is Outcome.LOSE):
        return Move(Verb.TAKE, losers)
    winners = (spot for spot in settled if settled[spot].outcome is Outcome.WIN)
    last = entry(question.hand.shape.winner, pairs_in(question.hand)) if rules.enters_results else Move(Verb.NEXT_HAND)
    return next((Move(Verb.PAY, (spot,), settled[spot].pays) for spot in winners), last)


def cost_of(made: Move, question: Question, rules: Ruleset) -> dict[Spot, int]:
    """Work out, for each bet, the cents that the move would cost the house, or below zero, the patron."""
    due, bets = due_move(question, rules), open_bets(question, rules)

    def owed(spot: Spot) -> int:
        if spot not in bets:
            return 0
        wager, settled = bets[spot]
        return -wager.stake if settled.outcome is Outcome.LOSE else settled.pays

    costs = {}
    if made.verb is Verb.TAKE:  # a loser that is left can still be taken
        costs = {spot: -bets[spot][0].stake - owed(spot) for spot in bets if spot in made.spots}
    elif made.verb is Verb.PAY:
        costs = {made.spots[0]: made.cents - owed(made.spots[0])}
    elif made.verb is Verb.NEXT_HAND:
        costs = {spot: -owed(spot) for spot in bets}
    elif made.verb is Verb.MARK:
        costs = {made.spots[0]: -made.cents}
    if due.verb is Verb.MARK:
        costs[due.spots[0]] = costs.get(due.spots[0], 0) + due.cents
    return costs


def causes_of(made: Move, question: Question, rules: Ruleset) -> list[Slip]:
    due = due_move(question, rules)
    if question.incident:
        found = [(Mistake.MISSED_INCIDENT, _("You went on without stopping for it."))]
    elif question.squeeze:
        found = squeezing.faults(made, question.squeeze)
    elif made.verb is due.verb is Verb.ENTER and due.words.startswith(made.words):
        found = [(Mistake.PAIR_NOT_ENTERED, _("You left out a pair."))]
    elif question.moment is Moment.BETTING and made.verb is Verb.DEAL:
        found = [(Mistake.DEALT_UNCLOSED, _("You dealt while the bets were open."))]
    elif question.moment is Moment.DEALING and made.verb in (*CARDS, Verb.CALL):
        act = made.words.partition(" ")[0].replace("-", " ") or made.verb
        same = act == Act().solve(question, rules)
        return [] if same else Act().causes(question, rules, act)
    elif due.verb is Verb.MARK and made.verb is not Verb.MARK:
        found = [(Mistake.FORGOT_COMMISSION, _("You went on without marking the commission."))]
    elif made.verb is Verb.PAY and made.spots == due.spots and due.verb is Verb.PAY:
        slips = slips_for(question.hand, open_bets(question, rules)[made.spots[0]][0], rules)
        return [slip for slip in slips if slip.answer == decimal(made.cents)]
    else:
        found = _settling_faults(made, due, open_bets(question, rules))
    return [Slip(mistake, str(made), advice) for mistake, advice in found[:1]]


def _settling_faults(made: Move, due: Move, bets: dict[Spot, tuple[Wager, Settlement]]) -> list[tuple[Mistake, str]]:
    """List the mistakes in a wrong take or pay, the worst first."""
    touched = {bets[spot][1].outcome for spot in made.spots if spot in bets}
    takes, pays = made.verb is Verb.TAKE, made.verb is Verb.PAY
    moves_on = made.verb in (Verb.NEXT_HAND, Verb.ENTER)
    faults = [
        (takes and Outcome.WIN in touched, Mistake.TOOK_WINNER, _("You took a bet that won.")),
        (takes and Outcome.PUSH in touched, Mistake.MISSED_PUSH, _("You took a bet that is a push.")),
        (pays and Outcome.LOSE in touched, Mistake.PAID_LOSER, _("You paid a bet that lost.")),
        (pays and Outcome.PUSH in touched, Mistake.PAID_PUSH, _("You paid a bet that is a push.")),
        (due.verb is Verb.TAKE and (takes or pays or moves_on), Mistake.LEFT_LOSER, _("You left a losing bet there.")),
        (due.verb is Verb.PAY and (pays or moves_on), Mistake.SKIPPED_WINNER, _("You skipped a winning bet.")),
    ]
    return [(mistake, advice) for applies, mistake, advice in faults if applies]
