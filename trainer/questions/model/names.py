"""What the things on a table are called, in the reader's language."""

from collections.abc import Iterable

from trainer.base.language import N_, _, pgettext, translated
from trainer.game.bets import Bet
from trainer.game.roads import RED, Road

_WINNERS = {"player": N_("Player"), "banker": N_("Banker"), "tie": N_("Tie")}
_PAIRS = {"p": N_("Player pair"), "b": N_("Banker pair")}
_ROADS = {
    Road.BEAD_PLATE: N_("Bead plate"),
    Road.BIG_ROAD: N_("Big road"),
    Road.BIG_EYE: N_("Big eye road"),
    Road.SMALL_ROAD: N_("Small road"),
    Road.COCKROACH: N_("Cockroach road"),
}


def side_name(side: str) -> str:
    """Name a side, or a tie."""
    return _(_WINNERS[side])


def bet_name(bet: Bet) -> str:
    return translated(bet.name)


def colour_name(colour: str) -> str:
    return pgettext("chip colour", colour)


def road_name(road: Road) -> str:
    return _(_ROADS[road])


def mark_name(colour: str | None) -> str:
    """Name what a derived road gets."""
    if colour is None:
        return _("no mark")
    return pgettext("a mark on a road", "red") if colour == RED else pgettext("a mark on a road", "blue")


def pair_name(side: str) -> str:
    return _(_PAIRS[side[0]])


def result_name(winner: str, pairs: Iterable[str]) -> str:
    return " + ".join([side_name(winner), *map(pair_name, pairs)])
