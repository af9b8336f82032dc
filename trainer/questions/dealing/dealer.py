"""The dealer works the shoe and the seats, and turns each hand into its questions, in the order of the work."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import NamedTuple

from trainer.base.language import _, as_written
from trainer.game.bets import Bet, Outcome, Wager
from trainer.game.hand import Hand
from trainer.game.incidents import Remedy, Trouble
from trainer.game.roads import result_of
from trainer.game.rules import Ruleset
from trainer.game.shapes import Side
from trainer.game.shoe import Shoe
from trainer.questions import kinds
from trainer.questions.dealing.seating import Seating
from trainer.questions.dealing.whole_round import WholeRound
from trainer.questions.kinds.mishaps import troubles_for
from trainer.questions.kinds.stack import GAME_OVER, SHOE_ENDED
from trainer.questions.model.question import Moment, Question, Seat, Skill
from trainer.questions.model.scope import Deal, Target, Topic, scope_of

_FULL_BOARD = 250  # more than any shoe gives, for hands that are dealt to order


class Round(NamedTuple):
    """One hand's questions. None depends on an answer: after a wrong one the hand goes on by the right rule."""

    questions: list[Question]
    notice: str = ""
    board: str | None = None
    """At a full table, the results before this hand's."""


@dataclass
class Equipment:
    """What stays on a table from one hand to the next."""

    shoe: Shoe | None = None
    boxes: list[int] = field(default_factory=list)
    """The commission marked against each seat."""
    patrons: list[Seat] = field(default_factory=list)
    """What each seat bet on the last hand."""
    results: str = ""
    """What the scoreboard shows."""

    @property
    def shoe_finished(self) -> bool:
        return self.shoe is not None and self.shoe.finished


class Dealer:
    """Deals a topic's hands as questions. It keeps no state: what dealing changes is in the `equipment`."""

    def __init__(self, rules: Ruleset, topic: Topic, rng: Random, equipment: Equipment | None = None) -> None:
        self.rules, self._topic, self._rng = rules, topic, rng
        self._scope = scope_of(rules, topic)
        self._equipment = equipment or Equipment()
        self._seating = None
        if topic.seats and self._scope.bets:
            self._equipment.boxes = self._equipment.boxes or [0] * topic.seats
            self._seating = Seating(self._scope, rng, self._equipment.boxes, self._equipment.patrons)

    @property
    def targets(self) -> Mapping[Skill, Target]:
        return kinds.targets_by_skill(self.rules, self._topic)

    def to_order(self, skill: Skill, last: bool = False) -> Round:
        made = self.targets[skill].make(self._rng)
        closing = GAME_OVER if last else ""
        if isinstance(made, Deal):
            return self._dealt(made, closing)
        return self._round([made, *self._wanted(self._seating.collect(closing) if self._seating else iter(()))])

    def single(self, skill: Skill) -> Round:
        """Deal only the question that tests this skill."""
        fitting = (each for each in self.to_order(skill).questions if kinds.skill_of(each, self.rules) == skill)
        return Round([next(fitting)])

    def at_random(self, last: bool = False) -> Round:
        if not kinds.any_hand_will_do(self._topic):
            return self.to_order(self._rng.choice(list(self.targets)), last)
        if self._topic.only.clauses:
            hand, notice = self._scope.hand(self._scope.shapes, self._rng), ""
        else:
            hand, notice = self._from_shoe()
        closing = SHOE_ENDED if self._equipment.shoe_finished else GAME_OVER if last else ""
        return self._dealt(Deal(hand, trouble=self._random_trouble(hand)), closing)._replace(notice=notice)

    def _dealt(self, deal: Deal, closing: str) -> Round:
        dealt = self._round(self._questions(deal, closing))
        if self._seating is None:
            return dealt
        before = self._equipment.results if len(self._equipment.results) < _FULL_BOARD else ""
        is_void = deal.trouble and self.rules.remedy_for(deal.trouble) == Remedy.VOID_HAND
        self._equipment.results = before if is_void else before + result_of(deal.hand)
        return dealt._replace(board=before)

    def _round(self, questions: list[Question]) -> Round:
        with as_written():
            worded = [replace(each, prompt=kinds.KINDS[each.kind].prompt(each, self.rules)) for each in questions]
        return Round(worded)

    def _random_trouble(self, hand: Hand) -> Trouble | None:
        rate = self._topic.incidents
        happens = rate and self._rng.randrange(100) < rate
        return self._rng.choice(troubles_for(hand.shape, self._scope)) if happens else None

    def _from_shoe(self) -> tuple[Hand, str]:
        rules, shoe, notice = self.rules, self._equipment.shoe, ""
        if shoe is None or shoe.finished:
            shoe = Shoe.shuffled(rules.decks, self._rng, rules.burn, rules.cut_card)
            self._equipment.shoe, self._equipment.results = shoe, ""
            notice = _("New shoe: {card} shown, {burnt} burnt.") if shoe.shown else _("New shoe: {burnt} burnt.")
            notice = notice.format(card=shoe.shown and shoe.shown.face, burnt=shoe.burnt)
        elif shoe.cut_card_out:
            notice = _("The cut card is out.")
        hand = shoe.deal(rules.chart)
        return hand, _("The cut card is out: last hand.") if shoe.closed else notice

    def _questions(self, deal: Deal, closing: str) -> list[Question]:
        if self._seating is None:
            asked = self._wanted(_play(deal.hand)) + self._wanted(self._pay(deal))
            return self._as_chips(asked)
        if kinds.UNPROMPTED.intersection(self._topic.ask):
            asked = self._wanted(WholeRound(self._scope, self._seating, self._rng).questions(deal))
        else:
            seats = self._seating.place_bets(deal.wager)
            asked = [replace(question, seats=seats) for question in self._wanted(_play(deal.hand))]
            asked += self._wanted(self._seating.settle(deal.hand, seats))
        return self._as_chips(asked) + self._wanted(self._seating.collect(closing))

    def _as_chips(self, questions: list[Question]) -> list[Question]:
        return [replace(each, unlabelled=True) for each in questions] if self._scope.hides_stakes else questions

    def _wanted(self, questions: Iterable[Question]) -> list[Question]:
        topic = self._topic
        asked = [question for question in questions if question.kind in topic.ask]
        return [each for each in asked if not topic.skills or topic.wants(kinds.skill_of(each, self.rules).id)]

    def _pay(self, deal: Deal) -> Iterator[Question]:
        asked = [kind for kind in (kinds.PAYOUT, kinds.CUT, kinds.COMMISSION) if kind.name in self._topic.ask]
        if asked and self._scope.bets:
            wager = deal.wager or self._choose_wager(deal.hand)
            line = self.rules.settle(wager, deal.hand.shape).line
            for kind in asked:
                if kind.asks_about(wager.on, line, self._scope):
                    yield kind.ask(deal.hand, wager)

    def _choose_wager(self, hand: Hand) -> Wager:
        """Choose a bet, mostly one that needs working out. The losers share one chance, however many there are."""
        lines = {bet.id: bet.line_for(hand.shape) for bet in self._scope.bets}
        losers = sum(line.outcome is Outcome.LOSE for line in lines.values())

        def weight(bet: Bet) -> float:
            line = lines[bet.id]
            if line.outcome is Outcome.WIN:
                return 8 if line.odds != 1 or self.rules.commission_on(bet.id) else 2
            return 3 if line.outcome is Outcome.PUSH else 1 / losers

        bet = self._rng.choices(self._scope.bets, list(map(weight, self._scope.bets)))[0]
        return self._scope.wager(bet, self._rng)


def _play(hand: Hand) -> Iterator[Question]:
    """Ask about the play of a hand. A call comes before the questions whose feedback would give it away."""
    player, banker = opening = hand.opening
    yield kinds.CALL.ask(opening, Moment.DEALING)
    yield kinds.TOTAL.ask(Side.PLAYER, player, banker)
    yield kinds.TOTAL.ask(Side.BANKER, player, banker)
    yield kinds.PLAYER_DRAWS.ask(hand)
    if hand.player != player:
        yield kinds.ACT.ask(opening)
        yield kinds.CALL.ask(hand.before_banker, Moment.DEALING)
        yield kinds.TOTAL.ask(Side.PLAYER, hand.player, banker)
    yield kinds.BANKER_DRAWS.ask(hand)
    if hand.banker != banker:
        yield kinds.ACT.ask(hand.before_banker)
        yield kinds.TOTAL.ask(Side.BANKER, hand.player, hand.banker)
    yield kinds.CALL.ask(hand, Moment.OVER)
    yield kinds.ACT.ask(hand)
    yield kinds.WINNER.ask(hand)
