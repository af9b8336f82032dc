"""Exchanges at the rack: change for commission, a buy-in, and colouring up."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product
from random import Random

from trainer.base.language import N_, _
from trainer.game.bets import Outcome, PayLine, Wager
from trainer.game.chips import Stack, height, worth
from trainer.game.money import decimal
from trainer.game.rules import Ruleset
from trainer.game.stakes import grade, pick_stake
from trainer.questions import wording
from trainer.questions.forms.move_form import Spot
from trainer.questions.forms.simple import Cut, read_stack, stack_of, write_stack
from trainer.questions.kinds.kind import Kind, Trait
from trainer.questions.kinds.payout import pay_rule
from trainer.questions.kinds.stack import added_up, rack_rule
from trainer.questions.model.blocks import Block, Chips, Text, Working
from trainer.questions.model.mistakes import Mistake, Slip
from trainer.questions.model.names import bet_name
from trainer.questions.model.question import Question, Skill
from trainer.questions.model.scope import Scope, Target

_MOST_OF_A_NOTE, _MOST_CHIPS_ASKED = 3, 10


class _Exchange(Kind):
    seconds = 15
    format, traits = 2, Trait.STANDS_ALONE | Trait.MOVES_MONEY

    @abstractmethod
    def due(self, question: Question, rules: Ruleset) -> Stack: ...

    def form(self, question: Question, rules: Ruleset) -> Cut:
        return Cut(rules.rack, rules.notation)

    def solve(self, question: Question, rules: Ruleset) -> str:
        return write_stack(self.due(question, rules))

    def meaning(self, reading: str) -> str:
        return decimal(worth(read_stack(reading)))

    def overpaid(self, question: Question, rules: Ruleset, reading: str) -> dict[Spot, int]:
        return {("", 0): worth(read_stack(reading)) - worth(self.due(question, rules))}

    def holds(self, skill: Skill, rules: Ruleset) -> bool:
        return skill.rule == rack_rule(rules)


def _a_win(rules: Ruleset) -> PayLine:
    """Pick a winning Banker line. Any will do, since the question says what was won."""
    return [line for line in rules.bet("banker").lines if line.outcome is Outcome.WIN][-1]


def _commission(wager: Wager, rules: Ruleset) -> int:
    return rules.settle_by(wager, _a_win(rules)).commission


def _chips_to_pay_with(owed: int, rules: Ruleset) -> list[int]:
    return [value for value in rules.rack.values if 0 < owed < value and rules.rack.can_make(value - owed)][:2]


class MakingChange(_Exchange):
    name, heading = "change", N_("Making change")

    def prompt(self, question: Question, rules: Ruleset) -> str:
        won = rules.notation.write(rules.settle_by(question.bet, _a_win(rules)).winnings)
        said = _("A {bet} bet won {amount}. The patron pays the commission with this chip. Cut the change.")
        return said.format(bet=bet_name(rules.bet(question.bet.on)), amount=won)

    def due(self, question: Question, rules: Ruleset) -> Stack:
        return rules.rack.cut(worth(question.stack) - _commission(question.bet, rules)) or ()

    def explain(self, question: Question, rules: Ruleset) -> list[Block]:
        figure, due = rules.notation.figure, self.due(question, rules)
        chip, owed = figure(worth(question.stack)), figure(_commission(question.bet, rules))
        change = _("The change is {chip} - {owed} = {change}").format(chip=chip, owed=owed, change=figure(worth(due)))
        working = wording.commission_working(rules, question.bet, _a_win(rules))
        return [Text(_("Find the commission first.")), *working, Working(change), Chips(due)]

    def slips(self, question: Question, rules: Ruleset) -> Iterator[Slip]:
        advice = _("You may have cut the commission, not the change.")
        yield Slip(Mistake.SWAPPED_COMMISSION, decimal(_commission(question.bet, rules)), advice)

    def call(self, question: Question, rules: Ruleset) -> str:
        return rules.call("commission", amount=rules.notation.write(_commission(question.bet, rules)))

    def skill(self, question: Question, rules: Ruleset) -> Skill:
        return Skill(f"change/{grade(question.bet.stake)}", pay_rule(rules, "banker"))

    def targets(self, scope: Scope) -> Iterator[Target]:
        rules, graded = scope.rules, dict[str, list[int]]()
        for bet in scope.bets:
            if rules.commission_on(bet.id) and any(line.odds for line in bet.lines):
                for stake in scope.stakes(bet):
                    if _chips_to_pay_with(_commission(Wager(bet.id, stake), rules), rules):
                        graded.setdefault(grade(stake), []).append(stake)
        return (self._target(name, stakes, rules) for name, stakes in graded.items())

    def holds(self, skill: Skill, rules: Ruleset) -> bool:
        return "banker" in rules.offer and skill.rule == pay_rule(rules, "banker")

    def hard(self, skill: str) -> bool:
        return skill.endswith(("fives", "ones"))

    def _target(self, name: str, stakes: Sequence[int], rules: Ruleset) -> Target:
        def make(rng: Random) -> Question:
            wager = Wager("banker", pick_stake(stakes, rules, rng))
            chip = rng.choice(_chips_to_pay_with(_commission(wager, rules), rules))
            return Question(self.name, "", wager=wager, stack=((1, chip),))

        return Target(Skill(f"change/{name}", pay_rule(rules, "banker")), make)


@lru_cache(maxsize=32)
def _buy_ins(rules: Ruleset) -> list[tuple[Stack, int]]:
    """List handfuls of notes, each with a chip that might be asked for. A high table has higher notes."""
    scale = 1
    while rules.bets[0].limits.least > 1000_00 * scale:
        scale *= 10
    notes = [note * 100 * scale for note in (100, 50, 20, 10) if scale == 1 or note != 20]
    numbers = product(range(_MOST_OF_A_NOTE + 1), repeat=len(notes))
    handfuls = [stack_of(Counter(dict(zip(notes, each, strict=True)))) for each in numbers]
    return [
        (cash, chip)
        for cash, chip in product(handfuls, [value for value in rules.rack.values if value * 2 >= notes[-1]])
        if 2 <= worth(cash) // chip <= _MOST_CHIPS_ASKED and rules.rack.can_make(worth(cash) % chip)
    ]


class BuyIn(_Exchange):
    name, heading = "buy-in", N_("Buy-ins")

    def prompt(self, question: Question, rules: Ruleset) -> str:
        said = _("A patron buys in with this cash, and asks for {chip} chips. Cut them.")
        return said.format(chip=rules.notation.write(question.chip))

    def due(self, question: Question, rules: Ruleset) -> Stack:
        number, rest = divmod(worth(question.notes), question.chip)
        return ((number, question.chip), *(rules.rack.cut(rest) or ()))

    def accepts(self, question: Question, rules: Ruleset, reading: str, solution: str) -> bool:
        asked_for = self.due(question, rules)[0]
        return super().accepts(question, rules, reading, solution) and asked_for in read_stack(reading)

    def explain(self, question: Question, rules: Ruleset) -> list[Block]:
        said = _("Count the cash. Give as many {chip} chips as it buys, and the rest in lower chips.")
        how = Text(said.format(chip=rules.notation.write(question.chip)))
        return [how, added_up(question.notes, rules), Chips(self.due(question, rules))]

    def call(self, question: Question, rules: Ruleset) -> str:
        return rules.call("buy-in", amount=rules.notation.write(worth(question.notes)))

    def skill(self, question: Question, rules: Ruleset) -> Skill:
        return Skill(f"buy-in/{'uneven' if worth(question.notes) % question.chip else 'even'}", rack_rule(rules))

    def targets(self, scope: Scope) -> Iterator[Target]:
        rules, by_skill = scope.rules, dict[Skill, list[Question]]()
        for cash, chip in _buy_ins(rules):
            asked = Question(self.name, "", notes=cash, chip=chip)
            by_skill.setdefault(self.skill(asked, rules), []).append(asked)

        def target(skill: Skill) -> Target:
            return Target(skill, lambda rng: rng.choice(by_skill[skill]))

        return map(target, by_skill)


class ColourUp(_Exchange):
    name, heading = "colour-up", N_("Colouring up")

    def prompt(self, question: Question, rules: Ruleset) -> str:
        return _("Colour up these chips: give the same amount in the fewest chips.")

    def due(self, question: Question, rules: Ruleset) -> Stack:
        return rules.rack.cut(worth(question.stack)) or question.stack

    def accepts(self, question: Question, rules: Ruleset, reading: str, solution: str) -> bool:
        fewest = height(read_stack(reading)) <= height(self.due(question, rules))
        return fewest and super().accepts(question, rules, reading, solution)

    def explain(self, question: Question, rules: Ruleset) -> list[Block]:
        said = _("Count the chips. Then cut that amount, from the highest chip down.")
        return [Text(said), added_up(question.stack, rules), Chips(self.due(question, rules))]

    def call(self, question: Question, rules: Ruleset) -> str:
        return rules.call("colour-up", amount=rules.notation.write(worth(question.stack)))

    def skill(self, question: Question, rules: Ruleset) -> Skill:
        return Skill(f"colour-up/{len(question.stack)}-colours", rack_rule(rules))

    def targets(self, scope: Scope) -> Iterator[Target]:
        rules = scope.rules
        low = [value for value in rules.rack.values[:-1] if value % 100 == 0]

        def target(colours: int) -> Target:
            def make(rng: Random) -> Question:
                start = rng.randrange(len(low) - colours + 1)
                piles = Counter({value: rng.randint(5, 10) for value in low[start : start + colours]})
                asked = Question(self.name, "", stack=stack_of(piles))
                while height(self.due(asked, rules)) == height(asked.stack):
                    piles[low[start]] *= 2
                    asked = replace(asked, stack=stack_of(piles))
                return asked

            return Target(Skill(f"colour-up/{colours}-colours", rack_rule(rules)), make)

        return map(target, range(1, min(len(low), 3) + 1))

    def hard(self, skill: str) -> bool:
        return skill == "colour-up/3-colours"
