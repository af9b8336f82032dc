"""The table itself: cards, seats and stacks on the green."""

from collections.abc import Sequence

from trainer.base.language import _
from trainer.display import cards, chips
from trainer.display.roads import road_lines
from trainer.display.text import Cell, Line, beside, length, line, pad, shortened, styled, wrap
from trainer.game.bets import MAIN_BETS, Wager
from trainer.game.rules import Ruleset
from trainer.game.shapes import Side
from trainer.questions import kinds
from trainer.questions.kinds.layout import areas_shown
from trainer.questions.model.names import bet_name, side_name
from trainer.questions.model.question import Question, Seat
from trainer.questions.wording import posted_limits

_NAME_WIDTH, _SEAT_WIDTH, _BETWEEN_SIDES = 13, 9, 6
_NOTES_HIGH = 4


def felt_lines(question: Question, rules: Ruleset, cells: int, pips: bool, player_right: bool = False) -> list[Line]:
    """Draw the table from the dealer's side, with the patrons at the top.

    Without `pips` the cards take one line, which leaves room for a long explanation.
    """
    rows = _seats(question, rules) if question.seats else []
    pips = pips and not (question.seats and question.moment)  # or the layout would jump as the cards come out
    for picture in kinds.pictures_of(question, rules):
        rows += [pad(row, min(cells, 48)) for row in road_lines(picture, cells)]
    if question.has_cards:
        rows += _hands(question, pips, player_right)
    elif question.moment:
        rows += _before_the_cards(question, rules, cells)
    if question.stack and pips:
        rows += [[], *(chips.mixed if question.unlabelled else chips.piles)(question.stack, rules)]
    elif question.stack:
        rows += wrap(chips.in_line(question.stack, rules, question.unlabelled), cells)
    if question.notes:
        rows += chips.banknotes(question.notes, rules)[-_NOTES_HIGH:]
    if question.unlabelled and question.wager and question.kind not in kinds.UNPROMPTED:
        rows += wrap(bet_as_chips(question.wager, rules), cells)
    if question.seats and rules.marks_commission:
        boxes = [f"{_amount(seat.box, rules)} " if seat.box else "· " for seat in question.seats]
        rows.append(_row(" " + _("Commission"), boxes))
    elif rows and pips and not question.seats:
        rows.append([])
    return [styled("felt", pad(row, cells, "^")) for row in rows]


def bet_as_chips(wager: Wager, rules: Ruleset) -> Line:
    return chips.in_line(rules.rack.cut(wager.stake) or (), rules, unlabelled=True)


def _before_the_cards(question: Question, rules: Ruleset, cells: int) -> list[Line]:
    shoe = line(("key", " " + _("Shoe") + " "), "  ", cards.in_line((question.exposed,) if question.exposed else ()))
    limits = "   ".join(posted_limits(areas_shown(question.seats, rules), rules)) if question.posted else ""
    return wrap(line(shoe, "  " + _("Limits. {limits}").format(limits=limits) if limits else ""), cells - 2)


def _hands(question: Question, pips: bool, player_right: bool) -> list[Line]:
    sides = []
    for side in reversed(Side) if player_right else Side:
        held = question.face_up(side)
        label = line("▶ " if question.side is side else "  ", (side.value, f" {side_name(side).upper()} "), "  ")
        if pips:
            sides.append([pad(label, 2 * cards.CARD_WIDTH, "^"), *cards.spread(held)])
        else:
            holder = "  " + _("Seat {seat}").format(seat=question.holder(side)) if question.holder(side) else ""
            lying = line(label, cards.in_line(held), cards.face_down(question.face_down(side)), ("heading", holder))
            sides.append([pad(lying, 37)])
    return beside([sides[0], [line(" " * (_BETWEEN_SIDES if pips else 1))], sides[1]])


def _amount(cents: int, rules: Ruleset) -> str:
    figure = rules.notation.figure(cents)
    return figure if len(figure) < _SEAT_WIDTH else rules.notation.compact(cents)


def _row(name: Cell, cells: Sequence[Cell]) -> Line:
    fitted = (line(cell) if length(cell) <= _SEAT_WIDTH else [(s, t.strip()) for s, t in line(cell)] for cell in cells)
    return line(pad(name, _NAME_WIDTH), *(pad(cell, _SEAT_WIDTH, ">") for cell in fitted))


def _seats(question: Question, rules: Ruleset) -> list[Line]:
    """Draw a row for each betting area and a column for each seat, as on the layout."""

    def stake(seat: Seat, bet: str) -> Cell:
        wager = next((wager for wager in seat.wagers if wager.on == bet), None)
        if wager is None:
            return "· "
        if question.cash_bet == (seat.number, wager):
            return "card", "[" + _("cash") + "]"
        shown = _("chips") if question.unlabelled else _amount(wager.stake, rules)
        if (seat.number, wager) == (question.seat, question.wager):
            return "current", f"▶{shown} " if length(shown) < 8 else shown
        return "heading", f"{shown} "

    seats = question.seats
    shown = areas_shown(seats, rules)
    rows = [_row("", [_("Seat {seat}").format(seat=seat.number) + " " for seat in seats])]
    for bet, name in zip(shown, shortened(list(map(bet_name, shown)), _NAME_WIDTH - 1), strict=True):
        style = bet.id if bet.id in MAIN_BETS else "heading"
        label = f" {name} " if length(name) < _NAME_WIDTH - 1 else f" {name}"
        rows.append(_row((style, label), [stake(seat, bet.id) for seat in seats]))
    return rows
