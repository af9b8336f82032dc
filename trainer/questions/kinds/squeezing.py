"""The moves of the squeeze: which is due, why, and the usual ways to get it wrong."""

from trainer.base.language import _
from trainer.game.cards import total
from trainer.game.rules import Ruleset
from trainer.game.shapes import Side
from trainer.questions.forms.call_form import phrases_of
from trainer.questions.forms.move_form import Move, Verb
from trainer.questions.kinds.total import addition
from trainer.questions.model.blocks import Block, Text, Working
from trainer.questions.model.frames import squeezer
from trainer.questions.model.mistakes import Mistake
from trainer.questions.model.names import side_name
from trainer.questions.model.question import Question, Squeeze, Stage

SKILLS = {Stage.DOWN: "squeeze/who-turns", Stage.HELD: "squeeze/cards-back", Stage.SHOWN: "squeeze/total"}


def due(squeeze: Squeeze, question: Question, rules: Ruleset) -> Move:
    side = squeeze.side
    if squeeze.stage is Stage.DOWN:
        seat = squeezer(side, question.seats)
        return Move(Verb.GIVE, words=f"{side} {seat}") if seat else Move(Verb.TURN, words=side.value)
    if squeeze.stage is Stage.HELD:
        return Move(Verb.CARDS_BACK)
    return Move(Verb.CALL, words=phrases_of(rules)[f"{side}-total"].with_totals(total(question.face_up(side))))


def state(squeeze: Squeeze, question: Question) -> str:
    """Say how the cards lie, without saying whose turn it is."""
    if squeeze.stage is Stage.DOWN:
        if question.face_up(squeeze.side):
            return _("The third card is face down.")
        return _("Player's total is called.") if squeeze.side is Side.BANKER else _("The cards are out.")
    said = _("Seat {seat} has turned {side}'s cards.") if squeeze.seat else _("{side}'s cards lie face up.")
    return said.format(seat=squeeze.seat, side=side_name(squeeze.side))


def explain(squeeze: Squeeze, question: Question) -> list[Block]:
    side, seat = squeeze.side, squeezer(squeeze.side, question.seats)
    if squeeze.stage is Stage.HELD:
        return [Text(_("Take the cards back, and lay them face up in their place, before you call them."))]
    if squeeze.stage is Stage.SHOWN:
        return [Text(_("Call each side's total as soon as it shows.")), Working(addition(question.face_up(side)))]
    said = [_("Player's cards are turned first.")] if side is Side.PLAYER and not question.player else []
    if seat:
        said.append(_("Seat {seat} has the largest bet on {side}. Of equal bets, the lowest seat goes first."))
    else:
        said.append(_("Nobody has bet on {side}, so you turn its cards yourself."))
    return [Text(" ".join(said).format(seat=seat, side=side_name(side)))]


def faults(made: Move, squeeze: Squeeze) -> list[tuple[Mistake, str]]:
    handled = made.words.partition(" ")[0] if made.verb in (Verb.GIVE, Verb.TURN) else ""
    if squeeze.stage is Stage.SHOWN and not made.words.startswith(f"{squeeze.side}-total"):
        return [(Mistake.SKIPPED_TOTAL, _("You went on without calling that side."))]
    if squeeze.stage is Stage.DOWN and handled == squeeze.side:
        return [(Mistake.WRONG_PATRON, _("Look along that side's row for the largest bet."))]
    if squeeze.side is Side.PLAYER and handled == Side.BANKER:
        return [(Mistake.BANKER_FIRST, _("You went to Banker's cards before Player's were done."))]
    return []
