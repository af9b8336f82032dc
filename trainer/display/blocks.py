"""Explanations, teaching and questions as lines."""

from collections.abc import Iterable

from trainer.display import chips
from trainer.display.chart import rule_rows
from trainer.display.text import Line, line, wrap
from trainer.game.cards import faces
from trainer.game.chart import TOTALS
from trainer.game.rules import Ruleset
from trainer.questions import kinds, wording
from trainer.questions.blocks import Block, Chips, Rows, Text, Working
from trainer.questions.question import Question
from trainer.training.paper import Answer


def block_lines(blocks: Iterable[Block], rules: Ruleset, cells: int, airy: bool = False) -> list[Line]:
    """A picture has a blank line above it. When `airy`, so has every paragraph."""
    lines: list[Line] = []
    previous: Block | None = None
    for block in blocks:
        run_of_working = isinstance(block, Working) and isinstance(previous, Working)
        if lines and (isinstance(block, Rows) or isinstance(previous, Rows) or (airy and not run_of_working)):
            lines.append([])
        match block:
            case Text(words):
                lines += wrap(words, cells)
            case Working(words):
                lines += wrap(line("    ", ("working", words)), cells, indent=6)
            case Rows(totals, third):
                lines += [line("    ", row) for row in rule_rows(rules.chart, totals, third)]
            case Chips(stack):
                lines += wrap(line("    ", chips.in_line(stack, rules)), cells, indent=4)
        previous = block
    return lines


def help_lines(rules: Ruleset, cells: int) -> list[Line]:
    """What `?` shows: the chart, the words of the table, and what the bets pay."""
    terms = [line(("heading", f"{term}: "), meaning) for term, meaning in wording.GLOSSARY.items()]
    chart = block_lines(
        [Text(wording.COUNTING), Text(wording.player_rule(rules.chart)), Rows(tuple(TOTALS))], rules, cells
    )
    pays = [line(rule) for bet in rules.bets for rule in wording.pay_table(rules, bet)]
    text = [*terms, line(), *pays]
    return [*chart, [], *(row for each in text for row in wrap(each, cells, indent=2))]


def scene_in_words(question: Question, rules: Ruleset) -> list[str]:
    """Everything on the table, for reading aloud or on paper."""
    said = [f"Player: {faces(question.player)}   Banker: {faces(question.banker)}"] if question.player else []
    for seat in question.seats if question.kind in kinds.NEED_SEATS else ():
        bets = [f"{rules.notation.write(wager.stake)} on {rules.bet(wager.on).name}" for wager in seat.wagers]
        said += [f"Seat {seat.number}: {', '.join(bets)}"] if bets else []
    if question.stack:
        said.append(
            "Chips: " + ", ".join(f"{number} x {rules.notation.figure(value)}" for number, value in question.stack)
        )
    return said


def answer_in_words(answer: Answer, rules: Ruleset) -> tuple[str, str]:
    """What was given and what was right."""
    form = kinds.form_of(answer.question, rules)
    given = form.show(answer.reading) + " (late)" * answer.late if answer.reading else "no answer in time"
    return given, form.show(answer.expected)
