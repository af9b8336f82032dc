"""How much is in these chips: a mixed stack, or a seat's commission box."""

from collections.abc import Iterator
from random import Random

from trainer.game.bets import Outcome
from trainer.game.chips import worth
from trainer.game.money import decimal, from_decimal
from trainer.game.rules import Ruleset
from trainer.questions.blocks import Block, Text, Working
from trainer.questions.forms import Amount
from trainer.questions.kind import Kind
from trainer.questions.mistakes import Mistake, Slip
from trainer.questions.question import MOST_SEATS, Question, Skill
from trainer.questions.scope import Scope, Target

_MOST_COLOURS = 4


def _rack_rule(rules: Ruleset) -> str:
    return " ".join(map(str, rules.rack.values))


class StackReading(Kind):
    name, title, seconds = "stack", "Reading stacks", 10

    def form(self, question: Question, rules: Ruleset) -> Amount:
        return Amount(rules.notation)

    def solve(self, question: Question, rules: Ruleset) -> str:
        return decimal(worth(question.stack))

    def explain(self, question: Question, rules: Ruleset) -> list[Block]:
        figure = rules.notation.figure
        parts = [f"{number} x {figure(value)}" for number, value in question.stack]
        sums = [figure(number * value) for number, value in question.stack]
        steps = [" + ".join(parts), " + ".join(sums), figure(worth(question.stack))]
        return [Text("Count each colour, the highest first. Then add."), Working(" = ".join(dict.fromkeys(steps)))]

    def slips(self, question: Question, rules: Ruleset) -> Iterator[Slip]:
        for number, value in question.stack if len(question.stack) > 1 else ():
            advice = f"You may have left out the {rules.notation.figure(value)} chips."
            yield Slip(Mistake.MISSED_COLOUR, decimal(worth(question.stack) - number * value), advice)

    def skill(self, question: Question, rules: Ruleset) -> Skill:
        return Skill(f"stack/{len(question.stack)}-colours", _rack_rule(rules))

    def targets(self, scope: Scope) -> Iterator[Target]:
        values = scope.rules.rack.values

        def target(colours: int) -> Target:
            def make(rng: Random) -> Question:
                low = rng.randrange(len(values) - colours + 1)  # patrons mix chips of neighbouring values
                chosen = sorted(rng.sample(values[low : low + colours + 1], colours), reverse=True)
                stack = tuple((rng.randint(1, 6), value) for value in chosen)
                return Question(self.name, "How much is this stack?", stack=stack)

            return Target(Skill(f"stack/{colours}-colours", _rack_rule(scope.rules)), make)

        return map(target, range(1, min(len(values), _MOST_COLOURS) + 1))

    def holds(self, skill: Skill, rules: Ruleset) -> bool:
        return skill.rule == _rack_rule(rules)

    def hard(self, skill: str) -> bool:
        return skill >= "stack/3"


class Collect(StackReading):
    name, title = "collect", "Collecting commission"

    def ask(self, seat: int, box: int, why: str, rules: Ruleset) -> Question:
        prompt = f"{why} This is in seat {seat}'s box. How much do you collect?"
        return Question(self.name, prompt, seat=seat, stack=rules.rack.cut(box) or ())

    def call(self, question: Question, rules: Ruleset) -> str:
        return rules.call("collect", seat=question.seat, amount=rules.notation.write(worth(question.stack)))

    def overpaid(self, question: Question, rules: Ruleset, reading: str) -> list[int]:
        return [worth(question.stack) - from_decimal(reading)]

    def skill(self, question: Question, rules: Ruleset) -> Skill:
        return Skill("collect/box", _rack_rule(rules))

    def targets(self, scope: Scope) -> Iterator[Target]:
        rules = scope.rules
        charged = [bet for bet in scope.bets if rules.marks(bet.id)]
        wins = [line for bet in charged for line in bet.lines if line.outcome is Outcome.WIN]

        def make(rng: Random) -> Question:
            marks = [rules.settle_by(scope.wager(charged[0], rng), wins[-1]) for _ in range(rng.randint(2, 8))]
            box = sum(mark.commission for mark in marks) or rules.rack.values[0]
            return self.ask(rng.randint(1, MOST_SEATS), box, "A patron is leaving.", rules)

        if wins:
            yield Target(Skill("collect/box", _rack_rule(rules)), make)

    def holds(self, skill: Skill, rules: Ruleset) -> bool:
        return rules.marks_commission and super().holds(skill, rules)

    def hard(self, skill: str) -> bool:
        return True
