"""What is allowed in a ruleset, but is nearly always a typing error."""

from collections.abc import Iterator

from trainer.game.bets import Outcome
from trainer.game.odds import exact_odds
from trainer.game.rules import Ruleset
from trainer.game.stakes import likely_stakes, stakes_for


def warnings_for(rules: Ruleset) -> Iterator[str]:
    odds = exact_odds(rules)
    if not rules.usual_chart:
        yield "The drawing chart is not the standard one."
    for bet in rules.bets:
        if (edge := odds.edge[bet.id]) < 0:
            yield f"{bet.name} gives patrons the edge, by {float(-edge):.2%}. Check its pay table."
        ties = [shape for shape in rules.shapes(bet.about_pairs) if shape.winner == "tie"]
        if bet.id in ("player", "banker") and any(line.outcome is Outcome.LOSE for line, _ in bet.split(ties)):
            yield f"{bet.name} loses on a tie. It usually needs the line {{when: {{winner: tie}}, pays: push}}."
        for number, line in enumerate(bet.lines, 1):
            if not odds.lines[bet.id].get(line):
                yield f"Line {number} of {bet.name} never applies: no hand fits it, or a line above decides first."
        if unpayable := sorted(set(likely_stakes(bet.limits)) - set(stakes_for(rules, bet.id))):
            example = rules.notation.write(unpayable[0])
            yield f"The chips cannot make or pay some {bet.name} stakes, such as {example}. Those are not dealt."
