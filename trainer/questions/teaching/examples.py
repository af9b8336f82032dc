"""Rules shown on cards: pairs of hands that differ only in the card that decides."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice, pairwise, product
from random import Random

from trainer.base.errors import TrainerError
from trainer.base.language import _
from trainer.base.words import full_stop
from trainer.game.bets import OTHERWISE, Bet, Outcome, PayLine
from trainer.game.cards import DECK, VALUES, Card, Cards, cards, total
from trainer.game.chart import STOOD, TOTALS, Chart
from trainer.game.hand import Hand, next_to_draw, play
from trainer.game.rules import Ruleset
from trainer.game.shapes import Side
from trainer.game.to_order import deal_to_order
from trainer.questions import wording
from trainer.questions.kinds.total import addition
from trainer.questions.model.blocks import Block, Example
from trainer.questions.model.names import bet_name, side_name

_HANDS_TRIED, _CONTRASTS_TRIED = 20, 200
_RANKS = {value: rank for rank, value in reversed(VALUES.items())}


def _holding(value: int, suits: str) -> Cards:
    """Make a total from a picture card and one other, so that there is nothing to add up."""
    return Card("K" if suits[0] == "S" else "Q", suits[0]), Card(_RANKS[value], suits[1])


def _opening(player: int, banker: int) -> Hand:
    return Hand(_holding(player, "SD"), _holding(banker, "HC"))


def _does(side: Side, drawing: bool) -> str:
    return (_("{side} draws.") if drawing else _("{side} stands.")).format(side=side_name(side))


def third_card_pair(hand: Hand, thirds: tuple[int, int], chart: Chart) -> list[Block]:
    """Show the first four cards of `hand`, with each of these as Player's third."""
    examples: list[Block] = []
    for third in thirds:
        said = _("The third card counts {value}.").format(value=third)
        does = _does(Side.BANKER, chart.banker_draws(hand.shape.banker_start, third))
        own = hand.player[2] if len(hand.player) > 2 and hand.player[2].value == third else Card(_RANKS[third], "H")
        examples.append(Example(hand.opening.with_card(Side.PLAYER, own), f"{said} {does}", (Side.PLAYER, 2)))
    return examples


def edges(row: int, chart: Chart) -> list[tuple[int, int]]:
    """List the neighbouring third cards on which Banker acts differently."""
    return [pair for pair in pairwise(range(10)) if len({chart.banker_draws(row, third) for third in pair}) == 2]


def for_rows(rows: tuple[int, ...], chart: Chart) -> list[Block]:
    """Show each edge of the first row that has any. Failing that, a row that draws beside one that stands."""
    if not chart.player:
        return []
    player = sorted(chart.player)[len(chart.player) // 2]
    for row in rows:
        if found := edges(row, chart):
            shown = found[:1] if len(found) == 2 and found[0][1] == found[1][0] else found[:2]
            return [each for edge in shown for each in third_card_pair(_opening(player, row), edge, chart)]
    by_decision = {chart.banker_draws(row, 5): row for row in rows}
    examples: list[Block] = []
    for drawing, row in by_decision.items():
        hand = _opening(player, row).with_card(Side.PLAYER, Card("5", "H"))
        examples.append(Example(hand, _has(Side.BANKER, row, drawing), (Side.BANKER, 1)))
    return examples


def _has(side: Side, value: int, drawing: bool) -> str:
    return _("{side} has {total}.").format(side=side_name(side), total=value) + " " + _does(side, drawing)


def for_player(chart: Chart) -> list[Block]:
    edge = next((pair for pair in pairwise(TOTALS) if len(set(map(chart.player_draws, pair))) == 2), ())
    return [
        Example(_opening(each, 3), _has(Side.PLAYER, each, chart.player_draws(each)), (Side.PLAYER, 1)) for each in edge
    ]


def for_stood(chart: Chart) -> list[Block]:
    standing = [each for each in TOTALS if not chart.player_draws(each)]
    drawing = {each: chart.banker_draws(each, STOOD) for each in TOTALS}
    edge = next((pair for pair in pairwise(TOTALS) if standing and drawing[pair[0]] != drawing[pair[1]]), ())
    return [
        Example(_opening(standing[-1], each), _has(Side.BANKER, each, drawing[each]), (Side.BANKER, 1)) for each in edge
    ]


def for_naturals() -> list[Block]:
    without = _("Banker has 7. That is no natural, so the hand goes on.")
    natural = _("Banker has 8. That is a natural, so nobody takes a card.")
    return [Example(_opening(2, 7), without, (Side.BANKER, 1)), Example(_opening(2, 8), natural, (Side.BANKER, 1))]


def for_totals() -> list[Block]:
    hands = (Hand(cards(text), ()) for text in ("4S 5D", "4S 8D"))
    return [Example(hand, full_stop(addition(hand.player)), (Side.PLAYER, 1)) for hand in hands]


def for_winners() -> list[Block]:
    hands = (_opening(7, banker) for banker in (6, 7, 8))
    return [Example(hand, wording.result(hand.shape), (Side.BANKER, 1)) for hand in hands]


def so_far(order: Cards, chart: Chart) -> list[Block]:
    """Show cards in the order of the shoe, as far as they go. The latest third card is picked out."""
    hand, latest = Hand((order[0], order[2]), (order[1], order[3])), None
    for card in order[4:]:
        if side := next_to_draw(hand, chart):
            hand, latest = hand.with_card(side, card), (side, 2)
    caption = _("Player has {player}. Banker has {banker}.")
    return [Example(hand, caption.format(player=total(hand.player), banker=total(hand.banker)), latest)]


def for_bet(bet: Bet, rules: Ruleset) -> list[Block]:
    """Show a hand on which the bet's most particular line decides, and the same hand with one card changed."""
    lines = [each for each in bet.split(rules.shapes(bet)) if each[0] is not OTHERWISE]
    if not lines:
        return []
    line, shapes = next((each for each in lines if each[0].when.slug != "winner-tie"), lines[0])
    rng, unsuited = Random(0), [each for each in shapes if each.suited_pair == "none"]
    hands = [deal_to_order(unsuited or shapes, rules.decks, rng) for _try in range(_HANDS_TRIED)]
    contrasts = (
        (hand, other, place)
        for spare, hand in product([(), cards("KC KD")], hands)
        for other, place in _one_card_changed(hand, rules.chart, spare)
        if bet.line_for(other.shape).pays != line.pays
    )
    found = list(islice(contrasts, _CONTRASTS_TRIED))
    # The best contrast is with the line that would decide, were it not for this one.
    best = (each for each in found if bet.line_for(each[1].shape) == _next_line(bet, line, each[0]))
    for hand, other, place in islice(chain(best, found), 1):
        return [Example(each, _outcome(each, bet, rules), place) for each in (hand, other)]
    return []


def _next_line(bet: Bet, line: PayLine, hand: Hand) -> PayLine:
    return next((each for each in bet.lines if each != line and each.when.fits(hand.shape)), OTHERWISE)


def _outcome(hand: Hand, bet: Bet, rules: Ruleset) -> str:
    line = bet.line_for(hand.shape)
    said = {
        Outcome.WIN: _("The {bet} bet pays {odds}."),
        Outcome.PUSH: _("The {bet} bet is a push."),
        Outcome.LOSE: _("The {bet} bet loses."),
    }[line.outcome]
    return f"{wording.result(hand.shape)} {said.format(bet=bet_name(bet), odds=wording.pays(rules, line))}"


def _one_card_changed(hand: Hand, chart: Chart, spare: Cards) -> Iterator[tuple[Hand, tuple[Side, int]]]:
    """Yield each whole hand that one other card would have made, the last card and the nearest value first."""
    places = [(side, place) for place in range(3) for side in Side if place < len(hand.held(side))]
    order = [hand.held(side)[place] for side, place in places]
    for index in reversed(range(len(order))):
        was = order[index]
        for card in sorted(
            DECK, key=lambda card: (abs(card.value - was.value), card.rank != was.rank, card.suit != was.suit)
        ):
            with suppress(TrainerError):  # it would need a further card, and there is none to spare
                other = play(iter([*order[:index], card, *order[index + 1 :], *spare]), chart)
                if len(other.held(places[index][0])) > places[index][1]:
                    yield other, places[index]
