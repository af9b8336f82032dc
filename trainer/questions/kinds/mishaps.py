"""Making something go wrong in a round, and saying what did."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

from trainer.base.language import _
from trainer.game.bets import MAIN_BETS, Bet, Wager
from trainer.game.cards import DECK
from trainer.game.hand import Hand
from trainer.game.incidents import Remedy, Trouble, applied
from trainer.game.rules import Ruleset
from trainer.game.shapes import Shape, Side
from trainer.game.stakes import payable
from trainer.questions.kinds.layout import in_table_order
from trainer.questions.model.frames import Frame, frames_of, squeezer
from trainer.questions.model.names import bet_name, side_name
from trainer.questions.model.question import Incident, Moment, Question, Seat, Skill, Squeeze, Stage
from trainer.questions.model.scope import Deal, Scope, Target

_LIMITS = (Trouble.OVER_LIMIT, Trouble.UNDER_LIMIT)
_BETTING, _CLOSED = Frame(Moment.BETTING), Frame(Moment.CLOSED)


class Mishap(NamedTuple):
    incident: Incident
    instead_of: Frame
    """How the table would have stood."""
    seen: Frame
    seats: tuple[Seat, ...]
    afterwards: tuple[Seat, ...]
    """The bets once the house's remedy has been applied."""
    rest: list[Frame]
    """The rest of the hand, which is nothing if the remedy ends it."""


@lru_cache(maxsize=256)
def _stakes_outside(rules: Ruleset, bet: str, trouble: Trouble) -> list[int]:
    """List stakes outside a limit, but near enough that it takes a look to see it."""
    limits = rules.bet(bet).limits
    if trouble is Trouble.OVER_LIMIT:
        stakes = {limits.most + max(1, limits.most // share // limits.step) * limits.step for share in (20, 10, 5, 2)}
    else:
        stakes = {limits.least * fifths // 5 // rules.notation.unit * rules.notation.unit for fifths in (2, 3, 4)}
    return sorted(payable(rules, rules.bet(bet), filter(None, stakes)))


def _bets_for(trouble: Trouble, scope: Scope) -> list[Bet]:
    if trouble in _LIMITS and scope.hides_stakes:  # it would take a count of every stack to see it
        return []
    if trouble is Trouble.WRONG_PATRON:
        return [bet for bet in scope.bets if bet.id in list(Side) and scope.topic.seats > 1]
    return [bet for bet in scope.bets if trouble not in _LIMITS or _stakes_outside(scope.rules, bet.id, trouble)]


def _shapes_for(trouble: Trouble, shapes: Sequence[Shape]) -> Sequence[Shape]:
    return [hand for hand in shapes if hand.cards < 6] if trouble is Trouble.EXTRA_CARD else shapes


def troubles_for(hand: Shape, scope: Scope) -> list[Trouble]:
    return [trouble for trouble in scope.rules.troubles if _bets_for(trouble, scope) and _shapes_for(trouble, [hand])]


def targets_for(scope: Scope, skills: dict[Trouble, Skill]) -> Iterator[Target]:
    def target(trouble: Trouble, shapes: Sequence[Shape]) -> Target:
        return Target(skills[trouble], lambda rng: Deal(scope.hand(shapes, rng), trouble=trouble))

    for trouble in skills:
        if _bets_for(trouble, scope) and (shapes := _shapes_for(trouble, scope.shapes)):
            yield target(trouble, shapes)


def stage(trouble: Trouble, hand: Hand, seats: tuple[Seat, ...], scope: Scope, rng: Random) -> Mishap:
    remedy, frames = scope.rules.remedy_for(trouble), frames_of(hand, seats, scope.rules)
    spare = rng.choice([card for card in DECK if card not in hand.player + hand.banker])
    if trouble is Trouble.EXPOSED_CARD:
        card = hand.player[0] if remedy == Remedy.LET_STAND else spare
        mishap = Mishap(Incident(trouble, card=card), _CLOSED, _CLOSED, seats, seats, _from(_CLOSED, frames))
    elif trouble is Trouble.EXTRA_CARD:
        side = rng.choice([side for side in Side if len(hand.held(side)) == 2])
        at = resumed = Frame(Moment.DEALING, hand.opening if side is Side.PLAYER else hand)
        if remedy == Remedy.GIVE_TO_BANKER and at.cards != hand:
            spare, resumed = hand.banker[2], frames[-1]
        seen = at._replace(cards=at.cards.with_card(side, spare))
        mishap = Mishap(Incident(trouble, side=side), at, seen, seats, seats, _from(resumed, frames))
    elif trouble is Trouble.WRONG_PATRON:
        mishap = _wrong_patron(frames, seats, rng)
    elif trouble is Trouble.OUT_OF_ORDER:
        mishap = _out_of_order(hand, frames, seats)
    else:
        mishap = _bad_bet(trouble, hand, seats, scope, rng)
    return mishap._replace(rest=[]) if remedy == Remedy.VOID_HAND else mishap


def _from(first: Frame, frames: list[Frame]) -> list[Frame]:
    return frames[frames.index(first) :]


def _wrong_patron(frames: list[Frame], seats: tuple[Seat, ...], rng: Random) -> Mishap:
    at, held = rng.choice([(each, each.squeeze) for each in frames if each.squeeze and each.squeeze.seat])
    others = [seat for seat in seats if seat.number != held.seat]
    wrong = rng.choice([seat for seat in others if seat.wagers] or others).number
    seen = at._replace(squeeze=replace(held, seat=wrong))
    return Mishap(
        Incident(Trouble.WRONG_PATRON, wrong, side=held.side), at, seen, seats, seats, [seen, *_from(at, frames)[1:]]
    )


def _out_of_order(hand: Hand, frames: list[Frame], seats: tuple[Seat, ...]) -> Mishap:
    """Banker's first cards lie face up from the start, and have only to be called in their turn."""
    at, banker = Frame(Moment.DEALING, squeeze=Squeeze(Side.PLAYER, Stage.DOWN)), hand.opening.banker
    players = [
        each
        for each in _from(at, frames)
        if each.squeeze and each.squeeze.side is Side.PLAYER and not each.cards.banker
    ]
    rest = [each._replace(cards=Hand(each.cards.player, banker)) for each in players]
    rest += _from(Frame(Moment.DEALING, hand.opening, Squeeze(Side.BANKER, Stage.SHOWN)), frames)
    return Mishap(Incident(Trouble.OUT_OF_ORDER), at, rest[0], seats, seats, rest)


def _has_room_for(seat: Seat, bet: Bet) -> bool:
    """Whether a patron could add this bet. Nobody bets on Player and Banker together."""
    return {wager.on for wager in seat.wagers}.isdisjoint(Side if bet.id in list(Side) else [bet.id])


def _bad_bet(trouble: Trouble, hand: Hand, seats: tuple[Seat, ...], scope: Scope, rng: Random) -> Mishap:
    rules, staked = scope.rules, {wager.on for seat in seats for wager in seat.wagers}
    bets = _bets_for(trouble, scope)
    bets = [bet for bet in bets if bet.id in staked or bet.id in MAIN_BETS] or bets
    spots = [(seat, bet) for seat in seats for bet in bets]
    taken = [(seat, bet) for seat, bet in spots if any(wager.on == bet.id for wager in seat.wagers)]
    free = [(seat, bet) for seat, bet in spots if _has_room_for(seat, bet)]
    seat, bet = rng.choice((free if trouble is Trouble.LATE_BET else taken) or taken or free or spots)
    wager = scope.wager(bet, rng)
    if trouble in _LIMITS:
        wager = Wager(bet.id, rng.choice(_stakes_outside(rules, bet.id, trouble)))

    def layout(stake: int) -> tuple[Seat, ...]:
        wagers = [each for each in seat.wagers if each.on != bet.id] + ([Wager(bet.id, stake)] if stake else [])
        changed = replace(seat, wagers=in_table_order(wagers, rules))
        return tuple(changed if each is seat else each for each in seats)

    plays_for: dict[str, int] = dict.fromkeys([Remedy.LET_STAND, Remedy.HONOUR_ONCE, Remedy.CHANGE_CASH], wager.stake)
    plays_for |= {Remedy.RETURN_BET: 0, Remedy.TO_MAXIMUM: max(scope.stakes(bet))}
    remedy = applied(trouble, rules.remedy_for(trouble))
    afterwards = layout(plays_for[remedy]) if remedy in plays_for else seats
    at = rng.choice([_CLOSED, Frame(Moment.DEALING, hand.opening)]) if trouble is Trouble.LATE_BET else _BETTING
    rest = _from(at, frames_of(hand, afterwards, rules))
    return Mishap(Incident(trouble, seat.number, wager), at, at, layout(wager.stake), afterwards, rest)


def what_happened(question: Question, rules: Ruleset) -> str:
    incident = question.incident
    assert incident, "something has gone wrong"
    if incident.trouble is Trouble.OUT_OF_ORDER:
        return _("Banker's cards were turned before Player's.")
    if incident.side and incident.seat:
        said = _("Seat {seat} has {side}'s cards, but the largest bet on {side} is seat {right}'s.")
        return said.format(
            seat=incident.seat, side=side_name(incident.side), right=squeezer(incident.side, question.seats)
        )
    if incident.side:
        return _("{side} has a third card, but should have stood.").format(side=side_name(incident.side))
    if not incident.wager:
        return _("A card has come out of the shoe face up.")
    bet, write = rules.bet(incident.wager.on), rules.notation.write
    said = {
        Trouble.LATE_BET: _("Seat {seat} bet on {bet} after the bets were closed."),
        Trouble.OVER_LIMIT: _("Seat {seat} has {stake} on {bet}. The most allowed is {most}."),
        Trouble.UNDER_LIMIT: _("Seat {seat} has {stake} on {bet}. The least allowed is {least}."),
        Trouble.CASH: _("Seat {seat} has cash on {bet}, not chips."),
    }[incident.trouble]
    amounts = {"stake": incident.wager.stake, "most": bet.limits.most, "least": bet.limits.least}
    return said.format(seat=incident.seat, bet=bet_name(bet), **{name: write(cents) for name, cents in amounts.items()})
