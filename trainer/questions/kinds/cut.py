"""Cut this payout from the rack."""

from trainer.base.language import N_, _
from trainer.game.bets import Outcome, PayLine, Wager
from trainer.game.chips import Stack, height, worth
from trainer.game.money import decimal
from trainer.game.rules import Ruleset
from trainer.questions import wording
from trainer.questions.forms.simple import Cut, read_stack, write_stack
from trainer.questions.kinds.kind import Trait
from trainer.questions.kinds.payout import Payout
from trainer.questions.model.blocks import Block, Chips, Text
from trainer.questions.model.question import Question
from trainer.questions.model.scope import Scope


class Cutting(Payout):
    name, heading, seconds = "cut", N_("Cutting payouts"), 15
    format, traits = 1, Trait.PAYS | Trait.MOVES_MONEY

    def asks(self, wager: Wager, rules: Ruleset) -> str:
        return _("Commission is marked. Cut the payout.") if rules.marks(wager.on) else _("It wins. Cut the payout.")

    def asks_about(self, bet: str, line: PayLine, scope: Scope) -> bool:
        return line.outcome is Outcome.WIN

    def form(self, question: Question, rules: Ruleset) -> Cut:
        return Cut(rules.rack, rules.notation)

    def solve(self, question: Question, rules: Ruleset) -> str:
        return write_stack(self._cleanest(question, rules))

    def meaning(self, reading: str) -> str:
        return decimal(worth(read_stack(reading)))

    def explain(self, question: Question, rules: Ruleset) -> list[Block]:
        stack = self._cleanest(question, rules)
        cut = self.form(question, rules).show(write_stack(stack))
        cleanest = _("The cleanest cut of {amount} has the fewest chips: {chips}.")
        said = Text(cleanest.format(amount=rules.notation.write(worth(stack)), chips=cut))
        sizing = wording.sizing_in(rules, question.bet, self.settled(question, rules))
        return [*super().explain(question, rules), *sizing, said, Chips(stack)]

    def tip(self, question: Question, rules: Ruleset, reading: str) -> str:
        if height(read_stack(reading)) <= height(self._cleanest(question, rules)):
            return ""
        return _("Cleaner: {chips}").format(chips=self.form(question, rules).show(self.solve(question, rules)))

    def _cleanest(self, question: Question, rules: Ruleset) -> Stack:
        return rules.rack.cut(self.settled(question, rules).pays) or ()
