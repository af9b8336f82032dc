"""Give the call, in the house's words."""

from collections.abc import Iterator

from trainer.base.language import N_, _
from trainer.game.hand import Hand, draws
from trainer.game.rules import Ruleset
from trainer.game.shapes import Shape, Side
from trainer.questions.forms.call_form import TOTALS, CallForm, phrases_of, result_call
from trainer.questions.kinds.act import Act
from trainer.questions.kinds.kind import Kind, Trait
from trainer.questions.kinds.winner import Winner
from trainer.questions.model.blocks import Block, Text
from trainer.questions.model.mistakes import Mistake, Slip
from trainer.questions.model.question import Moment, Question, Skill
from trainer.questions.model.scope import Scope, Target

_THIRD_CARD = Skill("call/third-card", "")


def _opening_skill(hand: Shape, rules: Ruleset) -> Skill:
    action = "player-draws" if draws(Side.PLAYER, hand, rules.chart) else "player-stands"
    return Skill(f"call/{action if hand.natural == 'none' else 'natural'}", "")


def _result_skill(hand: Shape) -> Skill:
    return Skill("call/tie" if hand.winner == "tie" else f"call/{hand.winner}-wins", "")


def _parts_in_play(hand: Shape, rules: Ruleset) -> list[str]:
    def said(phrase: str, total: int) -> str:
        return phrases_of(rules)[phrase].with_totals(total)

    def action(side: Side) -> str:
        return said(f"{side}-{'draws' if draws(side, hand, rules.chart) else 'stands'}", hand.start(side))

    if hand.player_cards == 3:
        return [said("player-total", hand.player_total), action(Side.BANKER)]
    totals = [said(f"{side}-total", hand.start(side)) for side in Side]
    if hand.natural != "none":
        return [*totals, said("natural", max(hand.player_start, hand.banker_start))]
    sides = [Side.PLAYER] if draws(Side.PLAYER, hand, rules.chart) else list(Side)
    return [*totals, *map(action, sides)]


def _totals_are_called(question: Question, rules: Ruleset) -> bool:
    return rules.squeeze and bool(question.seats)


class Call(Kind):
    name, heading, seconds = "call", N_("The call"), 10
    format, traits = 2, Trait.ON_EVERY_HAND

    def ask(self, hand: Hand, moment: Moment) -> Question:
        return Question(self.name, "", hand.player, hand.banker, moment=moment)

    def prompt(self, question: Question, rules: Ruleset) -> str:
        if question.moment is Moment.OVER:
            return _("Call the result.")
        if _totals_are_called(question, rules):
            return _("Call the play.")
        if len(question.player) > 2:
            return _("Call Player's total, then the play.")
        return _("Call both totals, then the play.")

    def form(self, question: Question, rules: Ruleset) -> CallForm:
        return CallForm(rules)

    def solve(self, question: Question, rules: Ruleset) -> str:
        hand = question.hand.shape
        if question.moment is Moment.OVER:
            return result_call(hand, rules)
        said_before = TOTALS if _totals_are_called(question, rules) else ()
        return ", ".join(part for part in _parts_in_play(hand, rules) if not part.startswith(said_before))

    def accepts(self, question: Question, rules: Ruleset, reading: str, solution: str) -> bool:
        """Compare the words, and not the ids, since a house may have the same words for two phrases."""
        return CallForm(rules).show(reading) == CallForm(rules).show(solution)

    def explain(self, question: Question, rules: Ruleset) -> list[Block]:
        hand = question.hand.shape
        if question.moment is Moment.OVER:
            order = _("Name the winner. Then give the totals, in the order shown.")
            if hand.winner == "tie":
                order = _("Equal totals are a tie.")
            return [Text(order), *Winner().explain(question, rules)[1:]]
        if _totals_are_called(question, rules):
            order = _("You called each total as it showed. Now say only what happens.")
        elif hand.player_cards == 3:
            order = _("Player's new total comes first. Then say whether Banker draws or stands.")
        elif _opening_skill(hand, rules).id == "call/player-stands":
            order = _("Player's total, then Banker's. Player stands, so go on to what Banker does.")
        else:
            order = _("Player's total, then Banker's, then what happens.")
        return [Text(order), *(each for each in Act().explain(question, rules) if isinstance(each, Text))]

    def slips(self, question: Question, rules: Ruleset) -> Iterator[Slip]:
        first, *rest = self.solve(question, rules).split(", ")
        phrase, *numbers = first.split()
        if len(rest) > 1:
            swapped = ", ".join([rest[0], first, *rest[1:]])
            yield Slip(Mistake.CALL_ORDER, swapped, _("You called Banker's total first."))
        elif not rest:
            yield Slip(Mistake.CALL_ORDER, " ".join([phrase, *reversed(numbers)]), _("You swapped the two totals."))

    def call(self, question: Question, rules: Ruleset) -> str:
        return CallForm(rules).show(self.solve(question, rules))

    def skill(self, question: Question, rules: Ruleset) -> Skill:
        hand = question.hand.shape
        if question.moment is Moment.OVER:
            return _result_skill(hand)
        return _THIRD_CARD if hand.player_cards == 3 else _opening_skill(hand, rules)

    def targets(self, scope: Scope) -> Iterator[Target]:
        yield from scope.by_shape(lambda hand: _opening_skill(hand, scope.rules))
        yield from scope.by_shape(lambda hand: _THIRD_CARD, [hand for hand in scope.shapes if hand.player_cards == 3])
        if "move" not in scope.topic.ask:  # in a round, calling the result is a move
            yield from scope.by_shape(_result_skill)
