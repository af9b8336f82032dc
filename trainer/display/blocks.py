"""Explanations, teaching and questions as lines."""

from collections.abc import Iterable

from trainer.base.language import _
from trainer.display import cards, chips
from trainer.display.chart import rule_rows
from trainer.display.roads import road_lines
from trainer.display.text import Line, length, line, wrap
from trainer.game.bets import Wager
from trainer.game.cards import faces
from trainer.game.chart import TOTALS
from trainer.game.chips import Stack, worth
from trainer.game.rules import Ruleset
from trainer.game.shapes import Side
from trainer.questions import kinds, wording
from trainer.questions.forms.simple import Cut, read_stack
from trainer.questions.kinds.layout import areas_shown
from trainer.questions.model.blocks import Block, Chips, Example, Picture, RoadPicture, Rows, Text, Working
from trainer.questions.model.names import bet_name, side_name
from trainer.questions.model.question import Question, Seat
from trainer.training.paper import Answer


def block_lines(blocks: Iterable[Block], rules: Ruleset, cells: int, airy: bool = False) -> list[Line]:
    """A picture has a blank line above it. When `airy`, so has every paragraph."""
    lines: list[Line] = []
    previous: Block | None = None
    for block in blocks:
        in_a_run = isinstance(block, Working | Example) and type(previous) is type(block)
        if lines and (isinstance(block, Rows) or isinstance(previous, Rows) or (airy and not in_a_run)):
            lines.append([])
        match block:
            case Text(words):
                lines += wrap(words, cells)
            case Working(words):
                lines += wrap(line("    ", ("working", words)), cells, indent=6)
            case Rows(totals, third, stood):
                lines += [line("    ", row) for row in rule_rows(rules.chart, totals, third, stood)]
            case Example():
                lines += _example(block, cells)
            case RoadPicture():
                lines += [line("    ", row) for row in road_lines(block, cells - 4)]
            case Picture(words, _sign, stacks):
                lines += [line("    ", row) for row in chips.by_colour_alone(stacks)] + wrap(words, cells)
            case Chips(stack, named):
                drawn = (chips.with_colours if named else chips.in_line)(stack, rules)
                lines += wrap(line("    ", drawn), cells, indent=4)
        previous = block
    return lines


def _example(example: Example, cells: int) -> list[Line]:
    hand, (picked_side, place) = example.hand, example.deciding or (None, None)
    sides = [
        line(f"{side_name(side)} ", cards.in_line(hand.held(side), place if side is picked_side else None), "  ")
        for side in Side
        if hand.held(side)
    ]
    table = line("  ", *sides)
    if length(table) + length(example.caption) <= cells:
        return [line(table, example.caption)]
    return [table, *wrap(line("    ", example.caption), cells, indent=4)]


def help_lines(rules: Ruleset, cells: int) -> list[Line]:
    """What `?` shows: the chart, the words of the table, and what the bets pay."""
    terms = [line(("heading", f"{term}: "), meaning) for term, meaning in wording.glossary()]
    drawing: list[Block] = [Text(wording.counting()), Text(wording.player_rule(rules.chart)), Rows(tuple(TOTALS))]
    chart = block_lines(drawing, rules, cells)
    pays = [line(rule) for bet in rules.bets for rule in wording.pay_table(rules, bet)]
    rack = chips.with_colours(tuple((1, value) for value in rules.rack.values), rules)
    text = [*terms, line(), *pays, line(), rack]
    return [*chart, [], *(row for each in text for row in wrap(each, cells, indent=2))]


def scene_in_words(question: Question, rules: Ruleset) -> list[str]:
    """Everything on the table, for reading aloud or on paper."""
    sides = (f"{side_name(side)}: {faces(question.face_up(side))} {_hidden(side, question)}".strip() for side in Side)
    pictures = [each.words for each in kinds.pictures_of(question, rules)]
    return [*["   ".join(sides)] * question.has_cards, *pictures, *besides_the_cards(question, rules)]


def _hidden(side: Side, question: Question) -> str:
    return _("({number} face down)").format(number=question.face_down(side)) if question.face_down(side) else ""


def besides_the_cards(question: Question, rules: Ruleset) -> list[str]:
    said, chips_are = [], _("Chips: {chips}")
    if question.posted:
        limits = wording.posted_limits(areas_shown(question.seats, rules), rules)
        said.append(_("Limits. {limits}").format(limits="; ".join(limits)))
    if question.exposed:
        said.append(_("Beside the shoe: {card}").format(card=question.exposed.face))
    if question.kind in kinds.NEED_SEATS:
        said += [_seat_in_words(seat, question, rules) for seat in question.seats if seat.wagers]
    elif question.unlabelled and question.wager:
        said.append(chips_are.format(chips=stake_in_words(question.wager, question, rules)))
    if question.stack and question.unlabelled:
        said.append(chips_are.format(chips=chips.by_colour(question.stack, rules)))
    elif question.stack:
        said.append(chips_are.format(chips=_counted(question.stack, rules)))
    return [*said, _("Cash: {notes}").format(notes=_counted(question.notes, rules))] if question.notes else said


def _counted(stack: Stack, rules: Ruleset) -> str:
    return ", ".join(f"{number} x {rules.notation.figure(value)}" for number, value in stack)


def stake_in_words(wager: Wager, question: Question, rules: Ruleset) -> str:
    if question.unlabelled:
        return chips.by_colour(rules.rack.cut(wager.stake) or (), rules)
    return rules.notation.write(wager.stake)


def _seat_in_words(seat: Seat, question: Question, rules: Ruleset) -> str:
    def bet(wager: Wager) -> str:
        name = bet_name(rules.bet(wager.on))
        if question.cash_bet == (seat.number, wager):
            return _("{amount} in cash on {bet}").format(amount=rules.notation.write(wager.stake), bet=name)
        return _("{stake} on {bet}").format(stake=stake_in_words(wager, question, rules), bet=name)

    bets = ("; " if question.unlabelled else ", ").join(map(bet, seat.wagers))
    return _("Seat {seat}: {bets}").format(seat=seat.number, bets=bets)


def answer_in_words(answer: Answer, rules: Ruleset) -> tuple[str, str]:
    form = kinds.form_of(answer.question, rules)

    def shown(reading: str) -> str:
        if isinstance(form, Cut) and answer.question.kind != kinds.CUT.name:  # whose explanation ends on the amount
            return f"{form.show(reading)} = {rules.notation.write(worth(read_stack(reading)))}"
        return form.show(reading)

    given = shown(answer.reading) if answer.reading else _("no answer in time")
    if answer.late and answer.reading:
        given = _("{answer} (late)").format(answer=given)
    return given, shown(answer.expected)
