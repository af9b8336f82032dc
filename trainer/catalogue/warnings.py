"""What is allowed in a plan file, but is nearly always a typing error."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from trainer.base.words import duration, either
from trainer.game.bets import MAIN_BETS, Outcome
from trainer.game.incidents import REMEDIES, Remedy
from trainer.game.odds import exact_odds
from trainer.game.rules import Ruleset
from trainer.game.stakes import likely_stakes, stakes_for
from trainer.questions.model.question import Quiz
from trainer.training.plan import Plan


def warnings_for(rules: Ruleset) -> Iterator[str]:
    odds = exact_odds(rules)
    if not rules.usual_chart:
        yield "The drawing chart is not the standard one."
    for each in rules.remedies:
        if each.remedy not in list(Remedy):
            ours = either(map(str, REMEDIES[each.trouble]))
            yield f"Your words for {each.trouble} are offered beside ours. If you mean {ours}, write that."
    for bet in rules.bets:
        for main in MAIN_BETS if bet.id not in MAIN_BETS else ():
            if sorted(main) == sorted(bet.id) or SequenceMatcher(None, main, bet.id).ratio() >= 0.85:
                yield f'"{bet.id}" is a new bet, and leaves {main} as it was. Did you mean "{main}"?'
        if (edge := odds.edge[bet.id]) < 0:
            yield f"{bet.name} gives patrons the edge, by {float(-edge):.2%}. Check its pay table."
        ties = [shape for shape in rules.shapes(bet) if shape.winner == "tie"]
        if bet.id in ("player", "banker") and any(line.outcome is Outcome.LOSE for line, _ in bet.split(ties)):
            yield f"{bet.name} loses on a tie. It usually needs the line {{when: {{winner: tie}}, pays: push}}."
        for number, line in enumerate(bet.lines, 1):
            if not odds.lines[bet.id].get(line):
                yield f"Line {number} of {bet.name} never applies: no hand fits it, or a line above decides first."
        if bet.limits.least == bet.limits.most:
            only = rules.notation.write(bet.limits.least)
            yield f'{bet.name} takes only a stake of {only}. If that is not meant, give its min and max under "limits".'
        if unpayable := sorted(set(likely_stakes(bet.limits)) - set(stakes_for(rules, bet.id))):
            example = rules.notation.write(unpayable[0])
            yield f"The chips cannot make or pay some {bet.name} stakes, such as {example}. Those are not dealt."


def plan_warnings(plan: Plan, rules: Ruleset, quizzes: dict[str, Quiz]) -> Iterator[str]:
    """`quizzes` gathers the quiz questions of the files that are checked together."""
    hands = sum(step.hands for step in plan.steps)
    if not plan.is_race and 0 < plan.time_limit_ms < hands * 1500:
        yield f"{hands} hands in {duration(plan.time_limit_ms)} is very quick. 1:30 means minutes and seconds."
    elif (
        0
        < plan.time_limit_ms
        < (questions := sum(step.length_under(rules) for step in plan.steps if step.cover)) * 3000
    ):
        yield f"{questions} questions in {duration(plan.time_limit_ms)} is very quick. Allow about 4 s for each."
    rounds = sum(step.hands for step in plan.steps if "move" in step.topic.ask)
    if not plan.is_race and 0 < plan.time_limit_ms < rounds * 40_000:
        yield f"{rounds} rounds in {duration(plan.time_limit_ms)} is very quick. Allow about 90 s for each."
    if plan.certificate and any(step.topic.quiz for step in plan.steps):
        yield "An unsigned certificate holds the whole paper, and so the answers to the quiz. A signed one does not."
    for item in (item for step in plan.steps for item in step.topic.quiz):
        if quizzes.setdefault(item.id, item).question != item.question:
            yield f'Another file has a different quiz question with the id "{item.id}". Review would keep only one.'
