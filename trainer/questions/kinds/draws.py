"""Does this side draw? The two kinds here hold the 100 drawing decisions between them."""

from collections.abc import Iterable, Iterator
from functools import cache

from trainer.base.language import N_, _, per_language
from trainer.game.chart import STOOD, THIRDS, TOTALS, Chart, is_natural, third_name
from trainer.game.hand import Hand, draws
from trainer.game.rules import Ruleset
from trainer.game.shapes import Shape, Side
from trainer.questions import wording
from trainer.questions.forms.simple import Choice, Option
from trainer.questions.kinds.kind import Kind, Trait
from trainer.questions.model.blocks import Block, Rows, Text
from trainer.questions.model.mistakes import Mistake, Slip
from trainer.questions.model.names import side_name
from trainer.questions.model.question import Question, Skill
from trainer.questions.model.scope import Scope, Target

DRAW, STAND, NATURAL = "draw", "stand", "natural"
HARD_ROWS = range(3, 7)
_FACING = "facing-natural"
_EITHER_WAY = "6-7-facing-natural"  # it would stand anyway, so it is none of the 100 decisions


@per_language
def _form() -> Choice:
    draw, stand = Option(DRAW, _("draw"), "d+y", ("yes",)), Option(STAND, _("stand"), "s-n", ("no",))
    return Choice((draw, stand, Option(NATURAL, _("natural"), "")))


def _decision(drawing: bool) -> str:
    return DRAW if drawing else STAND


@cache
def _skill(side: Side, situation: str, drawing: bool) -> Skill:
    return Skill(f"{side}-draws/{situation}", _decision(drawing))


@cache
def cell(chart: Chart, total: int, third: int) -> Skill:
    return _skill(Side.BANKER, f"{total}/{third_name(third)}", chart.banker_draws(total, third))


def player_cell(chart: Chart, total: int) -> Skill:
    return _skill(Side.PLAYER, str(total), chart.player_draws(total))


def natural_cases(side: Side) -> list[Skill]:
    return [_skill(side, NATURAL, False), _skill(side, _FACING, False)]


@cache
def decisions(chart: Chart) -> frozenset[Skill]:
    cells = [cell(chart, total, third) for total in TOTALS for third in THIRDS]
    totals = [player_cell(chart, total) for total in TOTALS]
    return frozenset(cells + totals + natural_cases(Side.PLAYER) + natural_cases(Side.BANKER))


class Draws(Kind):
    seconds = 3
    format, traits = 1, Trait.ON_EVERY_HAND | Trait.GIVES_CARDS

    def __init__(self, side: Side) -> None:
        self.side = side
        self.name = f"{side}-draws"
        self.heading = N_("Player's draw") if side is Side.PLAYER else N_("Banker's draw")

    def ask(self, hand: Hand) -> Question:
        seen = hand.opening if self.side is Side.PLAYER else hand.before_banker
        return Question(self.name, "", seen.player, seen.banker, self.side)

    def prompt(self, question: Question, rules: Ruleset) -> str:
        return _("Does Player draw?") if self.side is Side.PLAYER else _("Does Banker draw?")

    def form(self, question: Question, rules: Ruleset) -> Choice:
        return _form()

    def solve(self, question: Question, rules: Ruleset) -> str:
        return _decision(draws(self.side, question.hand.shape, rules.chart))

    def is_wrong_card(self, question: Question, rules: Ruleset, reading: str) -> bool:
        return reading != NATURAL or self.solve(question, rules) == DRAW

    def accepts(self, question: Question, rules: Ruleset, reading: str, solution: str) -> bool:
        if reading == NATURAL:
            return question.hand.shape.natural != "none"
        return super().accepts(question, rules, reading, solution)

    def explain(self, question: Question, rules: Ruleset) -> list[Block]:
        hand, chart = question.hand.shape, rules.chart
        if hand.natural != "none":
            if hand.natural == "both":
                return [Text(_("Each side has a natural: 8 or 9 in two cards. Nobody draws."))]
            natural = _("{side} has a natural: 8 or 9 in two cards. Nobody draws.")
            return [Text(natural.format(side=side_name(hand.natural)))]
        has = _("{side} has {total}, and there is no natural.")
        no_natural = has.format(side=side_name(self.side), total=hand.start(self.side))
        if self.side is Side.PLAYER:
            return [Text(f"{no_natural} {wording.player_rule(chart)}")]
        total, third = hand.banker_start, hand.player_third
        if third == STOOD:
            said = [no_natural, wording.stood_rule(chart)]
        else:
            facing = _("Banker has {total}. Player's third card counts {third}.")
            said = [facing.format(total=total, third=third), wording.row_rule(chart, total)]
        return [*map(Text, said), Rows((total,), third, stood=third == STOOD)]

    def slips(self, question: Question, rules: Ruleset) -> Iterator[Slip]:
        hand, chart = question.hand.shape, rules.chart
        total, third = hand.start(self.side), hand.player_third
        if hand.natural != "none":
            if self._would_draw(total, chart):
                yield Slip(Mistake.PAST_NATURAL, DRAW, _("You may have missed the natural."))
        elif self.side is Side.BANKER and third == STOOD:
            if total == 6:
                advice = _("You may have missed that Player took no card.")
                yield Slip(Mistake.SIX_WHEN_STOOD, DRAW, advice)
        elif self.side is Side.BANKER:
            advice = _("You may have used Player's new total, {total}, not the card.").format(total=hand.player_total)
            yield Slip(Mistake.NEW_TOTAL, _decision(chart.banker_draws(total, hand.player_total)), advice)
            if (total, third) == (3, 8):
                yield Slip(Mistake.THREE_AGAINST_EIGHT, DRAW, _("You may think that Banker always draws on 3."))

    def call(self, question: Question, rules: Ruleset) -> str:
        hand = question.hand.shape
        if hand.natural != "none":
            return rules.call("natural", total=max(hand.player_start, hand.banker_start))
        return rules.call(f"{self.side}-{self.solve(question, rules)}s", total=hand.start(self.side))

    def skill(self, question: Question, rules: Ruleset) -> Skill:
        return self._skill_of(question.hand.shape, rules.chart)

    def targets(self, scope: Scope) -> Iterable[Target]:
        chart = scope.rules.chart
        found = scope.by_shape(lambda hand: self._skill_of(hand, chart))
        return (target for target in found if self.holds(target.skill, scope.rules))

    def holds(self, skill: Skill, rules: Ruleset) -> bool:
        return skill in decisions(rules.chart)

    def hard(self, skill: str) -> bool:
        situation = skill.split("/")[1]
        rows = HARD_ROWS if self.side is Side.BANKER else (5, 6)
        return situation == _FACING or situation in map(str, rows)

    def describe(self, skill: str) -> str:
        who = side_name(self.side)
        match skill.split("/")[1:]:
            case [total, "stood"]:
                return _("Banker {total} when Player stood").format(total=total)
            case [total, third]:
                said = _("Banker {total} against an 8") if third == "8" else _("Banker {total} against a {third}")
                return said.format(total=total, third=third)
            case [total] if total.isdigit():
                return _("Player on {total}").format(total=total)
            case [situation] if situation == NATURAL:
                return _("{side} with a natural").format(side=who)
        return _("{side} against a natural").format(side=who)

    def _would_draw(self, total: int, chart: Chart) -> bool:
        """Decide whether this side would draw, were it not for the other side's natural."""
        if is_natural(total):
            return False
        return chart.player_draws(total) if self.side is Side.PLAYER else chart.banker_draws(total, STOOD)

    def _skill_of(self, hand: Shape, chart: Chart) -> Skill:
        total = hand.start(self.side)
        if hand.natural == "none":
            return player_cell(chart, total) if self.side is Side.PLAYER else cell(chart, total, hand.player_third)
        situation = NATURAL if is_natural(total) else _FACING if self._would_draw(total, chart) else _EITHER_WAY
        return _skill(self.side, situation, False)
