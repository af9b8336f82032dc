"""How much is in these chips: sorted piles, one mixed stack, or a seat's commission box."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from trainer.base.language import N_, _
from trainer.game.bets import Outcome
from trainer.game.chips import Stack, height, worth
from trainer.game.money import decimal, from_decimal
from trainer.game.rules import Ruleset
from trainer.questions.forms.move_form import Spot
from trainer.questions.forms.simple import Amount, stack_of
from trainer.questions.kinds.kind import Kind, Trait
from trainer.questions.model.blocks import Block, Chips, Text, Working
from trainer.questions.model.mistakes import Mistake, Slip
from trainer.questions.model.question import MOST_SEATS, Question, Skill
from trainer.questions.model.scope import Scope, Target

GAME_OVER, SHOE_ENDED, PATRON_LEAVING = N_("The game is over."), N_("The shoe has ended."), N_("A patron is leaving.")
_MOST_COLOURS = 4
_HEIGHTS = (5, 10, 15, 20)


def rack_rule(rules: Ruleset) -> str:
    return " ".join(map(str, rules.rack.values))


def by_value(stack: Stack) -> Stack:
    return stack_of(sum((Counter({value: number}) for number, value in stack), Counter[int]()))


def added_up(stack: Stack, rules: Ruleset) -> Working:
    figure = rules.notation.figure
    parts = [f"{number} x {figure(value)}" for number, value in stack]
    sums = [figure(number * value) for number, value in stack]
    return Working(" = ".join(dict.fromkeys([" + ".join(parts), " + ".join(sums), figure(worth(stack))])))


class StackReading(Kind):
    name, heading, seconds = "stack", N_("Reading stacks"), 10
    format, traits = 1, Trait.STANDS_ALONE

    def prompt(self, question: Question, rules: Ruleset) -> str:
        return _("How much is this stack?")

    def form(self, question: Question, rules: Ruleset) -> Amount:
        return Amount(rules.notation)

    def solve(self, question: Question, rules: Ruleset) -> str:
        return decimal(worth(question.stack))

    def explain(self, question: Question, rules: Ruleset) -> list[Block]:
        return [Text(_("Count each colour, the highest first. Then add.")), added_up(by_value(question.stack), rules)]

    def slips(self, question: Question, rules: Ruleset) -> Iterator[Slip]:
        for number, value in by_value(question.stack) if len(question.stack) > 1 else ():
            advice = _("You may have left out the {chip} chips.").format(chip=rules.notation.figure(value))
            yield Slip(Mistake.MISSED_COLOUR, decimal(worth(question.stack) - number * value), advice)

    def skill(self, question: Question, rules: Ruleset) -> Skill:
        return Skill(f"stack/{len(question.stack)}-colours", rack_rule(rules))

    def targets(self, scope: Scope) -> Iterator[Target]:
        values = scope.rules.rack.values

        def target(colours: int) -> Target:
            def make(rng: Random) -> Question:
                low = rng.randrange(len(values) - colours + 1)  # patrons mix chips of neighbouring values
                chosen = sorted(rng.sample(values[low : low + colours + 1], colours), reverse=True)
                stack = tuple((rng.randint(1, 6), value) for value in chosen)
                return Question(self.name, "", stack=stack)

            return Target(Skill(f"stack/{colours}-colours", rack_rule(scope.rules)), make)

        return map(target, range(1, min(len(values), _MOST_COLOURS) + 1))

    def holds(self, skill: Skill, rules: Ruleset) -> bool:
        return skill.rule == rack_rule(rules)

    def hard(self, skill: str) -> bool:
        return skill >= "stack/3"


class MixedStack(StackReading):
    """Reading a stack of mixed chips, which are listed as they lie, from the bottom."""

    name, heading, seconds = "mixed-stack", N_("Mixed stacks"), 20
    format, traits = 2, Trait.STANDS_ALONE

    def explain(self, question: Question, rules: Ruleset) -> list[Block]:
        piles = by_value(question.stack)
        return [Text(_("Sort the colours in your head. Then add.")), Chips(piles, named=True), added_up(piles, rules)]

    def skill(self, question: Question, rules: Ruleset) -> Skill:
        band = next((each for each in _HEIGHTS if height(question.stack) <= each), _HEIGHTS[-1])
        return Skill(f"{self.name}/{band}-high", rack_rule(rules))

    def targets(self, scope: Scope) -> Iterator[Target]:
        values = scope.rules.rack.known_by_colour

        def target(band: int) -> Target:
            def make(rng: Random) -> Question:
                colours = min(len(values), rng.randint(2, 2 + band // 10))
                start = rng.randrange(len(values) - colours + 1)
                left, runs = rng.randint(max(3, band - 4), band), list[tuple[int, int]]()
                while left:
                    others = [each for each in values[start : start + colours] if not runs or each != runs[-1][1]]
                    value = rng.choice(others)
                    runs.append((rng.randint(1, min(left, 1 + band // 5)), value))
                    left -= runs[-1][0]
                return Question(self.name, "", stack=tuple(runs), unlabelled=True)

            return Target(Skill(f"{self.name}/{band}-high", rack_rule(scope.rules)), make)

        return map(target, _HEIGHTS if len(values) > 1 else ())

    def hard(self, skill: str) -> bool:
        return skill.endswith(("15-high", "20-high"))


class Collect(StackReading):
    name, heading = "collect", N_("Collecting commission")
    format, traits = 1, Trait.MOVES_MONEY

    def ask(self, seat: int, box: int, why: str, rules: Ruleset) -> Question:
        return Question(self.name, why, seat=seat, stack=rules.rack.cut(box) or ())

    def prompt(self, question: Question, rules: Ruleset) -> str:
        why = next((each for each in (GAME_OVER, SHOE_ENDED) if question.prompt.startswith(each)), PATRON_LEAVING)
        asked = _("This is in seat {seat}'s box. How much do you collect?").format(seat=question.seat)
        return f"{_(why)} {asked}"

    def call(self, question: Question, rules: Ruleset) -> str:
        return rules.call("collect", seat=question.seat, amount=rules.notation.write(worth(question.stack)))

    def overpaid(self, question: Question, rules: Ruleset, reading: str) -> dict[Spot, int]:
        return {("", question.seat): worth(question.stack) - from_decimal(reading)}

    def skill(self, question: Question, rules: Ruleset) -> Skill:
        return Skill("collect/box", rack_rule(rules))

    def targets(self, scope: Scope) -> Iterator[Target]:
        rules = scope.rules
        charged = [bet for bet in scope.bets if rules.marks(bet.id)]
        wins = [line for bet in charged for line in bet.lines if line.outcome is Outcome.WIN]

        def make(rng: Random) -> Question:
            marks = [rules.settle_by(scope.wager(charged[0], rng), wins[-1]) for _mark in range(rng.randint(2, 8))]
            box = sum(mark.commission for mark in marks) or rules.rack.values[0]
            return self.ask(rng.choice(rules.seat_numbers(MOST_SEATS)), box, PATRON_LEAVING, rules)

        if wins:
            yield Target(Skill("collect/box", rack_rule(rules)), make)

    def holds(self, skill: Skill, rules: Ruleset) -> bool:
        return rules.marks_commission and super().holds(skill, rules)

    def hard(self, skill: str) -> bool:
        return True
