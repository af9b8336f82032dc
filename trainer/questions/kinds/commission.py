"""What commission does this winning bet owe?"""

from collections.abc import Iterator

from trainer.base.language import N_, _
from trainer.game.bets import Outcome, PayLine, Settlement, Wager
from trainer.game.money import decimal, from_decimal
from trainer.game.rules import Ruleset
from trainer.questions import wording
from trainer.questions.forms.move_form import Spot
from trainer.questions.forms.simple import Amount
from trainer.questions.kinds.kind import Trait
from trainer.questions.kinds.payout import Payout, stake_read
from trainer.questions.model.blocks import Block, Text
from trainer.questions.model.mistakes import Mistake, Slip
from trainer.questions.model.question import Question
from trainer.questions.model.scope import Scope


class Commission(Payout):
    name, heading, seconds = "commission", N_("Commission"), 8
    format, traits = 1, Trait.MOVES_MONEY

    def asks(self, wager: Wager, rules: Ruleset) -> str:
        return _("How much commission do you mark?") if rules.marks_commission else _("What is the commission?")

    def asks_about(self, bet: str, line: PayLine, scope: Scope) -> bool:
        """Ask about a win that owes commission. At a full table, ask only where commission is marked."""
        separate = scope.rules.marks_commission or not scope.topic.seats
        return line.outcome is Outcome.WIN and scope.rules.commission_on(bet) is not None and separate

    def form(self, question: Question, rules: Ruleset) -> Amount:
        return Amount(rules.notation)

    def answer_to(self, settled: Settlement) -> str:
        return decimal(settled.commission)

    def explain(self, question: Question, rules: Ruleset) -> list[Block]:
        working = wording.commission_working(rules, question.bet, self.settled(question, rules).line)
        return [Text(wording.commission_rule(rules)), *stake_read(question, rules), *working]

    def slips(self, question: Question, rules: Ruleset) -> Iterator[Slip]:
        settled = self.settled(question, rules)
        advice = _("You may have given the payout, not the commission.")
        yield Slip(Mistake.SWAPPED_COMMISSION, decimal(int(settled.winnings) - settled.commission), advice)
        yield Slip(Mistake.FORGOT_COMMISSION, decimal(0), _("You may have forgotten that this win owes commission."))

    def call(self, question: Question, rules: Ruleset) -> str:
        return rules.call("commission", amount=rules.notation.write(self.settled(question, rules).commission))

    def overpaid(self, question: Question, rules: Ruleset, reading: str) -> dict[Spot, int]:
        spot = "" if rules.marks_commission else question.bet.on, question.seat
        return {spot: self.settled(question, rules).commission - from_decimal(reading)}

    def is_wrong_payout(self, question: Question, rules: Ruleset, reading: str) -> bool:
        return False
