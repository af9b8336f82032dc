"""What next? The same five choices after every card, so that the question is no hint."""

from collections.abc import Iterator
from functools import lru_cache

from trainer.base.language import N_, _, per_language
from trainer.game.chart import STOOD, Chart, third_name
from trainer.game.hand import Hand, next_to_draw
from trainer.game.rules import Ruleset
from trainer.game.shapes import Shape, Side
from trainer.questions.forms.simple import Choice, Option
from trainer.questions.kinds.draws import DRAW, HARD_ROWS, STAND, Draws
from trainer.questions.kinds.kind import Kind, Trait
from trainer.questions.kinds.winner import Winner
from trainer.questions.model.blocks import Block, Text
from trainer.questions.model.mistakes import Slip
from trainer.questions.model.question import Question, Skill
from trainer.questions.model.scope import Scope, Target

_DRAWS, _WINNER = {side: Draws(side) for side in Side}, Winner()
_KEYS = {
    N_("card player"): "z1",
    N_("card banker"): "x3",
    N_("player wins"): "p4",
    N_("banker wins"): "b6",
    N_("tie"): "t5",
}
_RESULT = Skill("act/result", "")


@per_language
def _form() -> Choice:
    return Choice(tuple(Option(answer, _(answer), keys) for answer, keys in _KEYS.items()), listed=True)


def _won_by(winner: str) -> str:
    return winner if winner == "tie" else f"{winner} wins"


def _opening_skill(hand: Shape, chart: Chart) -> Skill:
    if hand.natural != "none":
        return Skill("act/natural", STAND)
    if chart.player_draws(hand.player_start):
        return Skill(f"act/player/{hand.player_start}", DRAW)
    return _banker_skill(hand.banker_start, STOOD, chart)


@lru_cache(maxsize=1024)
def _banker_skill(total: int, third: int, chart: Chart) -> Skill:
    return Skill(f"act/banker/{total}/{third_name(third)}", DRAW if chart.banker_draws(total, third) else STAND)


def deciding(hand: Hand, chart: Chart) -> Draws | None:
    """Find the kind that asks the drawing decision at this point. None after Banker's third card."""
    if len(hand.banker) > 2:
        return None
    players_turn = hand.shape.natural != "none" or next_to_draw(hand, chart) is Side.PLAYER
    return _DRAWS[Side.PLAYER if players_turn else Side.BANKER]


class Act(Kind):
    name, heading, seconds = "act", N_("What next"), 4
    format, traits = 2, Trait.ON_EVERY_HAND | Trait.GIVES_CARDS

    def ask(self, hand: Hand) -> Question:
        return Question(self.name, "", hand.player, hand.banker)

    def prompt(self, question: Question, rules: Ruleset) -> str:
        return _("What next?")

    def form(self, question: Question, rules: Ruleset) -> Choice:
        return _form()

    def solve(self, question: Question, rules: Ruleset) -> str:
        side = next_to_draw(question.hand, rules.chart)
        return f"card {side}" if side else _won_by(question.hand.shape.winner)

    def explain(self, question: Question, rules: Ruleset) -> list[Block]:
        hand, kind = question.hand, deciding(question.hand, rules.chart)
        said: list[Block] = kind.explain(question, rules) if kind else [Text(_("Nobody gets more than three cards."))]
        if kind is _DRAWS[Side.BANKER] and len(hand.player) == 2:
            said.insert(0, Text(_("Player has {total}, and stands.").format(total=hand.shape.player_start)))
        return said if next_to_draw(hand, rules.chart) else [*said, _WINNER.explain(question, rules)[0]]

    def slips(self, question: Question, rules: Ruleset) -> Iterator[Slip]:
        hand = question.hand
        kinds = _DRAWS.values() if hand.shape.natural != "none" else filter(None, [deciding(hand, rules.chart)])
        for kind in kinds:
            for slip in kind.slips(question, rules):
                yield slip._replace(answer=f"card {kind.side}" if slip.answer == DRAW else _won_by(hand.shape.winner))
        if not next_to_draw(hand, rules.chart):
            yield from (slip._replace(answer=_won_by(slip.answer)) for slip in _WINNER.slips(question, rules))

    def call(self, question: Question, rules: Ruleset) -> str:
        side = next_to_draw(question.hand, rules.chart)
        return (_DRAWS[side] if side else _WINNER).call(question, rules)

    def is_wrong_card(self, question: Question, rules: Ruleset, reading: str) -> bool:
        return any(answer.startswith("card") for answer in (reading, self.solve(question, rules)))

    def skill(self, question: Question, rules: Ruleset) -> Skill:
        hand = question.hand.shape
        if hand.banker_cards == 3:
            return _RESULT
        if hand.player_cards == 3:
            return _banker_skill(hand.banker_start, hand.player_third, rules.chart)
        return _opening_skill(hand, rules.chart)

    def targets(self, scope: Scope) -> Iterator[Target]:
        chart = scope.rules.chart
        yield from scope.by_shape(lambda hand: _opening_skill(hand, chart))
        player_drew = [hand for hand in scope.shapes if hand.player_cards == 3]
        yield from scope.by_shape(lambda hand: _banker_skill(hand.banker_start, hand.player_third, chart), player_drew)
        yield from scope.by_shape(lambda hand: _RESULT, [hand for hand in scope.shapes if hand.banker_cards == 3])

    def holds(self, skill: Skill, rules: Ruleset) -> bool:
        match skill.id.split("/")[1:]:
            case ["banker", total, third]:
                return skill == _banker_skill(int(total), STOOD if third == "stood" else int(third), rules.chart)
            case ["player", total]:
                return rules.chart.player_draws(int(total))
        return True

    def hard(self, skill: str) -> bool:
        return skill == "act/natural" or any(skill.startswith(f"act/banker/{row}/") for row in HARD_ROWS)

    def describe(self, skill: str) -> str:
        side, _slash, situation = skill.removeprefix("act/").partition("/")
        if not situation:
            return super().describe(skill)
        return self.about(_DRAWS[Side(side)].describe(f"{side}-draws/{situation}"))
