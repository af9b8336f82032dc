"""What a call means. The dealer says it in the table's language, and may study in another."""

from dataclasses import replace

from trainer.base.language import ENGLISH, current_language, per_language, pgettext
from trainer.game.rules import Ruleset
from trainer.questions.model.names import bet_name


@per_language
def _meanings() -> dict[str, str]:
    return {
        "no-more-bets": pgettext("meaning of a call", "No more bets"),
        "player-total": pgettext("meaning of a call", "Player has {total}"),
        "banker-total": pgettext("meaning of a call", "Banker has {total}"),
        "natural": pgettext("meaning of a call", "Natural {total}, no more cards"),
        "player-draws": pgettext("meaning of a call", "Card for Player"),
        "player-stands": pgettext("meaning of a call", "Player stands"),
        "banker-draws": pgettext("meaning of a call", "Card for Banker"),
        "banker-stands": pgettext("meaning of a call", "Banker stands"),
        "player-wins": pgettext("meaning of a call", "Player, {high} over {low}"),
        "banker-wins": pgettext("meaning of a call", "Banker, {high} over {low}"),
        "tie": pgettext("meaning of a call", "Tie, {total} and {total}"),
        "pay": pgettext("meaning of a call", "{bet} pays {amount}"),
        "push": pgettext("meaning of a call", "{bet} is a push"),
        "take": pgettext("meaning of a call", "{bet} loses"),
        "commission": pgettext("meaning of a call", "Commission is {amount}"),
        "collect": pgettext("meaning of a call", "Seat {seat}, your commission is {amount}"),
        "next-seat": pgettext("meaning of a call", "Paying seat {seat}"),
        "next-hand": pgettext("meaning of a call", "Place your bets"),
        "buy-in": pgettext("meaning of a call", "Changing {amount}"),
        "colour-up": pgettext("meaning of a call", "Colouring up {amount}"),
    }


def in_readers_words(rules: Ruleset) -> Ruleset | None:
    """Return the same rules, with each call's meaning in its place. None for a reader of English."""
    return None if current_language() == ENGLISH else _reworded(rules, tuple(map(bet_name, rules.bets)))


@per_language
def _reworded(rules: Ruleset, names: tuple[str, ...]) -> Ruleset:
    bets = tuple(replace(bet, name=name) for bet, name in zip(rules.bets, names, strict=True))
    return replace(rules, calls=_meanings(), bets=bets)
