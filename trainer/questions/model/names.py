"""What the things on a table are called, in the reader's language."""

from trainer.base.language import N_, _, pgettext, translated
from trainer.game.bets import Bet

_WINNERS = {"player": N_("Player"), "banker": N_("Banker"), "tie": N_("Tie")}


def side_name(side: str) -> str:
    """Name a side, or a tie."""
    return _(_WINNERS[side])


def bet_name(bet: Bet) -> str:
    return translated(bet.name)


def colour_name(colour: str) -> str:
    return pgettext("chip colour", colour)
