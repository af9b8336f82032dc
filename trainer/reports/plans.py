"""What a good file will deal and ask, in plain words."""

from collections.abc import Iterator

from trainer.base.words import count, duration, either, percent, series
from trainer.catalogue.loaded import Course, PlanFile, why_empty
from trainer.display.phrases import rules_name, step_rules
from trainer.game.rules import Ruleset
from trainer.game.stakes import stakes_for
from trainer.questions import kinds, wording
from trainer.questions.kinds.remedy import house_remedies
from trainer.questions.model.scope import scope_of
from trainer.reports.rules import limits_in_words
from trainer.training.plan import Step


def describe_rules(rules: Ruleset) -> Iterator[str]:
    yield f"{count(rules.decks, 'deck')}, with {'the standard' if rules.usual_chart else 'a different'} drawing chart."
    for bet in rules.bets:
        pays = either(dict.fromkeys(wording.pays(rules, line) for line in bet.lines if line.odds))
        yield f"{bet.name} pays {pays or 'nothing'}. Stakes: {limits_in_words(bet, rules)}."
    yield f"{wording.commission_rule(rules)} {wording.rounding_rule(rules)}"
    yield from () if rules.is_dealt_as_usual else wording.how_it_is_dealt(rules)
    yield from house_remedies(rules) if rules.remedies else ()


def describe_course(course: Course) -> Iterator[str]:
    table = course.table.rules.title if course.table else "the table that the trainee chooses"
    yield f"Dealt at {table}, unless a unit names its own rules."
    for number, unit in enumerate(course.units, 1):
        chapter = f", in {unit.chapter}" if unit.chapter else ""
        yield f"{number}. {unit.title}{' (exam)' if unit.is_exam else ''}{chapter}"
    yield from (f"With an assessor: {title}." for title in course.table_tests.values())


def describe_plan(plan_file: PlanFile) -> Iterator[str]:
    plan, rules = plan_file.plan, plan_file.table.rules
    name = rules_name(rules)
    yield f"Rules: {name}." if plan_file.named else f"It follows the trainee's table. Checked under {name}."
    if plan_file.is_exam:
        period = plan.valid_for and (
            count(plan.valid_for.months, "month") if plan.valid_for.months else count(plan.valid_for.days, "day")
        )
        facts = {
            f"Time limit: {duration(plan.time_limit_ms)}.": plan.time_limit_ms,
            "No overall time limit.": not plan.time_limit_ms,
            f"Overall pass mark: {percent(plan.pass_mark) if plan.pass_mark else ''}.": plan.pass_mark,
            f"Wrong payouts allowed: {plan.most_wrong_payouts}.": plan.most_wrong_payouts is not None,
            f"Wrong cards allowed: {plan.most_wrong_cards}.": plan.most_wrong_cards is not None,
            f"A pass earns a certificate{f', valid for {period}' if period else ''}.": plan.certificate,
        }
        yield " ".join(fact for fact, applies in facts.items() if applies)
    for number, step in enumerate(plan.steps, 1):
        if step.left_empty_by(rules):
            yield f"{number}. {step.title}: skipped under these rules, as {why_empty(step, rules)}."
        elif step.topic.ask:
            does = " ".join(_step_sentences(step, rules))
            yield f"{number}. {step.title}: {does} Pass mark {percent(plan.mark_for(step))}."
        else:
            yield f"{number}. {step.title}: teaches, and asks nothing."


def _step_sentences(step: Step, rules: Ruleset) -> Iterator[str]:
    topic, scope = step.topic, scope_of(rules, step.topic)
    skills = kinds.targets_by_skill(rules, topic)
    asked = [kind for kind in topic.ask if any(skill.kind == kind for skill in skills)]
    if step.cover:
        length = f"each of {count(len(skills), 'skill')} once"
        if step.repeat_hard > 1:
            length += f", and the hard ones {step.repeat_hard} times"
        if step.second_look or step.recheck:
            length += f", then {step.second_look + step.recheck} more"
    elif step.hands or step.whole_shoe:
        length = "over a whole shoe" if step.whole_shoe else f"over {count(step.hands, 'hand')}"
    else:
        length = f"until {count(len(skills), 'skill')} {'is' if len(skills) == 1 else 'are'} mastered"
    yield f"asks {series(asked).replace('choice', 'a quiz')}, {length}."
    yield from (f"Its {each.kind} questions need {percent(each.mark)}." for each in step.marks)
    yield from step_rules(step)
    if topic.only.clauses:
        yield f"Only hands in which {topic.only}."
    if topic.seats:
        yield f"{count(topic.seats, 'seat')}."
    if topic.incidents:
        yield f"An incident in {topic.incidents}% of hands."
    if topic.unlabelled:
        with_figures = "Bets keep their figures, as two chips share a colour."
        yield "Bets show only as chips." if scope.hides_stakes else with_figures
    for bet in scope.bets if topic.bets or topic.limits or topic.stakes else ():
        stakes = stakes_for(rules, bet.id, topic.limits or topic.stakes)
        yield f"{bet.name} bets from {rules.notation.write(stakes[0])} to {rules.notation.write(stakes[-1])}."
        if dropped := [rules.notation.write(stake) for stake in topic.stakes if stake not in stakes]:
            yield f"The chips cannot pay {either(dropped)} on it, so that is not dealt."
    if missing := [bet for bet in topic.bets if bet not in rules.offer]:
        yield f"This table does not offer {either(missing)}."
    limits = {
        "Time limit {}.": step.time_limit_ms,
        "{} a question.": step.per_question_ms,
        "Fluent within {}.": step.fluent_ms,
    }
    yield from (words.format(duration(ms)) for words, ms in limits.items() if ms)
