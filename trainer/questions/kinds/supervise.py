"""A finished, settled hand that is clean or has one believable error. Which, if any?"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from random import Random

from trainer.base.language import N_, _, per_language
from trainer.game.bets import Wager
from trainer.game.cards import DECK
from trainer.game.chart import STOOD
from trainer.game.hand import Hand
from trainer.game.money import from_decimal
from trainer.game.rules import Ruleset
from trainer.game.shapes import Shape, Side
from trainer.questions.forms.simple import Amount, Choice, Option
from trainer.questions.kinds.draws import DRAW, STAND, Draws
from trainer.questions.kinds.kind import Kind, Trait
from trainer.questions.kinds.payout import Payout, answer_for, naming
from trainer.questions.kinds.winner import Winner
from trainer.questions.model.blocks import Block, Text
from trainer.questions.model.mistakes import HABITS, Mistake
from trainer.questions.model.names import side_name
from trainer.questions.model.question import Question, Skill
from trainer.questions.model.scope import Scope, Target

_CLEAN = "no-error"
_CLEAN_SHARE = 0.3
_HANDS_TRIED = 12
_DRAWS, _WINNER, _PAYOUT = {side: Draws(side) for side in Side}, Winner(), Payout()


@per_language
def _form() -> Choice:
    options = (
        Option(_CLEAN, _("No error"), "0n", ("none", "clean")),
        Option("player-draws", _("Player's draw"), "1p"),
        Option("banker-draws", _("Banker's draw"), "2b"),
        Option("winner", _("The winner called"), "3w"),
        Option("payout", _("The money"), "4m", ("What the bet got",)),
    )
    return Choice(options, listed=True)


def _opening(hand: Shape) -> str:
    return "natural" if hand.natural != "none" else "player-stood" if hand.player_third == STOOD else "player-drew"


def _actions(shown: Question, rules: Ruleset) -> Iterator[tuple[Kind, Question, str]]:
    """List each thing the dealer did, in order, as an answer to the question that they faced."""
    hand = shown.hand
    for side, kind in _DRAWS.items():
        yield kind, kind.ask(hand), DRAW if len(hand.held(side)) > 2 else STAND
    yield _WINNER, _WINNER.ask(hand), shown.called
    yield _PAYOUT, _PAYOUT.ask(hand, shown.bet), shown.paid


def _first_error(shown: Question, rules: Ruleset) -> tuple[Kind, Question, str] | None:
    for kind, faced, did in _actions(shown, rules):
        if not kind.accepts(faced, rules, did, kind.solve(faced, rules)):
            return kind, faced, did
    return None


class Supervise(Kind):
    name, heading, seconds = "supervise", N_("Supervising"), 20
    format, traits = 1, Trait.STANDS_ALONE
    format_2_spellings = "^([a-z]|the money)$"

    def prompt(self, question: Question, rules: Ruleset) -> str:
        called = _("The dealer called {winner}.").format(winner=side_name(question.called))
        did = {"push": _("It was left as a push."), "lose": _("It was taken.")}.get(question.paid)
        did = did or _("It was paid {amount}.").format(amount=Amount(rules.notation).show(question.paid))
        marked = [_("Commission is marked.")] if rules.marks_commission else []
        return " ".join([called, naming(question.bet, rules, 0), did, *marked, _("Where is the first error?")])

    def form(self, question: Question, rules: Ruleset) -> Choice:
        return _form()

    def solve(self, question: Question, rules: Ruleset) -> str:
        error = _first_error(question, rules)
        return error[0].name if error else _CLEAN

    def explain(self, question: Question, rules: Ruleset) -> list[Block]:
        if error := _first_error(question, rules):
            kind, faced, did = error
            habits = [_(HABITS[slip.mistake]) for slip in kind.slips(faced, rules) if slip.answer == did]
            looks_like = _("The dealer's mistake looks like {habit}.")
            cause = [Text(looks_like.format(habit=habits[0]))] if len(habits) == 1 else []
            return [*kind.explain(faced, rules), *cause]
        return [Text(_("Both draws follow the chart.")), *_PAYOUT.explain(question, rules)]

    def skill(self, question: Question, rules: Ruleset) -> Skill:
        return Skill(f"supervise/{_opening(question.hand.shape)}", "")

    def hard(self, skill: str) -> bool:
        return True

    def targets(self, scope: Scope) -> Iterator[Target]:
        def target(opening: str) -> Target:
            @cache
            def settings() -> list[tuple[str, Sequence[Shape]]]:
                """List every line of every bet, so that ties and half pays come up as often as plain wins."""
                found: list[tuple[str, Sequence[Shape]]] = []
                for bet in scope.bets:
                    fitting = [each for each in scope.shapes_for(bet) if _opening(each) == opening]
                    found += [(bet.id, shapes) for _line, shapes in bet.split(fitting)]
                return found

            return Target(Skill(f"supervise/{opening}", ""), lambda rng: self._make(scope, opening, settings(), rng))

        return map(target, sorted(set(map(_opening, scope.shapes))) if scope.bets else [])

    def _make(self, scope: Scope, opening: str, settings: list[tuple[str, Sequence[Shape]]], rng: Random) -> Question:
        """Deal a hand to check. Clean ones come from those where an error was open, so the cards give nothing away."""
        rules = scope.rules
        spoilt: dict[str, dict[Mistake, tuple[Question, Question]]] = {}
        for bet, shapes in rng.choices(settings, k=_HANDS_TRIED):
            hand = scope.hand(shapes, rng)
            clean = self._ask(hand, scope.wager(rules.bet(bet), rng), rules)
            for stage, mistake, faulty in self._errors(clean, rules, rng):
                if _opening(faulty.hand.shape) == opening:
                    spoilt.setdefault(stage, {})[mistake] = clean, faulty
        if not spoilt:
            return clean
        clean, faulty = rng.choice(list(rng.choice(list(spoilt.values())).values()))
        return clean if rng.random() < _CLEAN_SHARE else faulty

    def _errors(self, clean: Question, rules: Ruleset, rng: Random) -> Iterator[tuple[str, Mistake, Question]]:
        hand, wager = clean.hand, clean.bet
        spare = rng.choice([card for card in DECK if card not in hand.player + hand.banker])
        for kind, faced, right in _actions(clean, rules):
            for mistake, answer, _advice in kind.slips(faced, rules):
                if answer == right:
                    continue
                if isinstance(kind, Draws):
                    held = hand.held(kind.side)[:2] + ((spare,) if answer == DRAW else ())
                    misdrawn = Hand(held, hand.banker) if kind.side is Side.PLAYER else Hand(hand.player, held)
                    yield kind.name, mistake, self._ask(misdrawn, wager, rules)
                elif kind is _WINNER:
                    paid = answer_for(rules.settle(wager, hand.shape._replace(winner=answer)))
                    yield kind.name, mistake, replace(clean, called=answer, paid=paid)
                elif not answer[0].isdigit() or rules.rack.can_make(from_decimal(answer)):
                    yield kind.name, mistake, replace(clean, paid=answer)

    def _ask(self, hand: Hand, wager: Wager, rules: Ruleset) -> Question:
        paid = answer_for(rules.settle(wager, hand.shape))
        return Question(self.name, "", hand.player, hand.banker, wager=wager, called=hand.shape.winner, paid=paid)
