"""What is said before an exam and after any drill."""

from collections.abc import Callable, Iterable, Sequence

from trainer.display.blocks import answer_in_words, scene_in_words
from trainer.display.text import Line, heading, line, table, wrap
from trainer.game.rules import Ruleset
from trainer.questions import kinds
from trainer.questions.blocks import as_words
from trainer.questions.scope import Scope
from trainer.training.drill import Drill, Summary
from trainer.training.marking import Part, Result
from trainer.training.paper import Answer, Heading, Verdict
from trainer.training.plan import Step
from trainer.training.progress import Unit
from trainer.words import clock_face, count, duration, pace, percent, score

ODD_CHART = "not the standard chart"
LessonFor = Callable[[str], Unit | None]
"""The lesson that covers a skill."""


def no_lesson(skill: str) -> None:
    return None


def rules_name(rules: Ruleset) -> str:
    return rules.title + ("" if rules.usual_chart else f" ({ODD_CHART})")


def section_size(step: Step, rules: Ruleset) -> str:
    if step.cover:
        skills = len({target.skill for target in kinds.targets_of(Scope(rules, step.topic))})
        return count(skills + step.second_look, "question")
    return f"{step.at_least} or more" if step.at_least else count(step.hands, "hand")


def _conditions(drill: Heading) -> list[Line]:
    notes = {
        f"Extra time: {percent(drill.extra_time)}.": drill.extra_time,
        f"Examiner: {drill.examiner}.": drill.examiner,
    }
    said = " ".join(note for note, applies in notes.items() if applies)
    rehearsal = (
        [line(("wrong", "Rehearsal"), f": {drill.rehearsal}. It earns no certificate.")] if drill.rehearsal else []
    )
    return [line(said)] * bool(said) + rehearsal


def opening_lines(drill: Drill) -> list[Line]:
    plan, allowed = drill.plan, drill.heading.allowed
    rows = [["Section", "Length", "Pass", "Time"]]
    for step in plan.steps:
        limits = {"": step.time_limit_ms, " a question": step.per_question_ms}
        time = ", ".join(duration(allowed(ms)) + each for each, ms in limits.items() if ms)
        asked = [section_size(step, drill.rules), percent(plan.mark_for(step)), time]
        rows.append([step.title, *(["skipped", "", ""] if step.left_empty_by(drill.rules) else asked)])
    overall = f", and {percent(plan.pass_mark)} of the whole exam" if plan.pass_mark and len(plan.steps) > 1 else ""
    said = [f"You must pass every section{overall}." if len(plan.steps) > 1 else ""]
    said += [
        f"{step.title}: the last {step.second_look} questions repeat some. You fail if you miss the same one "
        f"twice, or more than {step.second_look // 2} the first time."
        for step in plan.steps
        if step.second_look
    ]
    if plan.time_limit_ms:
        said.append(f"You have {duration(allowed(plan.time_limit_ms))} in all. The clock does not stop.")
    missing = "Answer as many as you can." if plan.is_race else "A late or missing answer is wrong."
    said += [f"{missing} There is no chart and no going back.", "Leaving early is recorded as abandoned."]
    return [
        line(f"{drill.trainee}   Rules: {rules_name(drill.rules)}"),
        *_conditions(drill.heading),
        [],
        *table(rows, "<>><", widest=32),
        [],
        *map(line, filter(None, said)),
    ]


def part_lines(parts: Sequence[Part], exam: bool) -> list[Line]:
    rows: list[list[Line | str]] = [["Section" if exam else "Step", "Right", "", "Pass", ""]]
    for part in parts:
        if part.skipped:
            rows.append([part.title, "", "", "", line(("dim", "skipped: not in these rules"))])
            continue
        state = ("right", "✓ passed") if part.passed else ("wrong", "✗ failed" if exam else "✗ not yet")
        if not part.finished:
            state = ("dim", "not finished")
        left = f", {part.unanswered} unanswered" if part.unanswered else ""
        figures = [f"{part.correct} of {part.asked}", score(part.correct, part.asked), percent(part.pass_mark)]
        rows.append([part.title, *figures, line(state, left)])
    return table(rows, "<>>><", widest=28)


def miss_lines(misses: Iterable[Answer], rules: Ruleset, cells: int, lesson_for: LessonFor) -> list[Line]:
    lines: list[Line] = []
    for answer in misses:
        question, (given, right) = answer.question, answer_in_words(answer, rules)
        lesson = lesson_for(answer.skill)
        said: list[Line] = [
            *(line(("heading", words)) for words in scene_in_words(question, rules)),
            line(f"{question.prompt}  ", ("wrong", f"✗ {given}"), "  ", ("right", f"✓ {right}")),
            line(as_words(kinds.explain(question, rules, answer.reading))),
            *([line(("dim", f"Lesson: {lesson.title} ({lesson.name})"))] if lesson else []),
        ]
        lines += [*wrap(said[0], cells), *(row for each in said[1:] for row in wrap(line("  ", each), cells, 2)), []]
    return lines[:-1]


def result_lines(result: Result) -> list[Line]:
    paper = result.paper
    verdict = ("right", "PASSED") if result.verdict is Verdict.PASSED else ("wrong", result.verdict.upper())
    ran_out = ". Time ran out" if result.timed_out and not paper.plan.is_race else ""
    figures = f"{result.correct} of {result.asked} right ({score(result.correct, result.asked)})"
    return [
        line(verdict, f"   {figures} in {clock_face(result.ms // 1000)}{ran_out}."),
        line(("dim", f"{paper.trainee}   Rules: {rules_name(paper.rules)}   Attempt {paper.heading.id[:8]}")),
        *_conditions(paper.heading),
        [],
        *part_lines(result.sections, exam=True),
        *([[], *map(line, result.reasons)] if result.reasons else []),
    ]


def _drill_lines(drill: Drill, summary: Summary) -> list[Line]:
    tally, write = summary.tally, drill.rules.notation.write
    verdicts = {Verdict.PASSED: ("right", "PASSED"), Verdict.FAILED: ("wrong", "NOT PASSED YET")}
    state = verdicts.get(summary.verdict, ("heading", "Done" if summary.complete else "Stopped"))
    if summary.verdict is Verdict.SKIPPED:
        state = "heading", "Skipped: this table has nothing for it to ask."
    figures = f"{tally.correct} of {tally.asked} right ({score(tally.correct, tally.asked)})"
    speed = f", {pace(tally.pace_ms)} an answer" if tally.timed else ""
    lines = [line(state, f"   {figures}{speed}." if tally.asked else "")]
    if summary.hands and any(step.topic.seats or step.whole_shoe for step in drill.plan.steps):
        dealt = f"{count(summary.hands, 'hand')} in {clock_face(summary.ms // 1000)}"
        lines.append(line(f"{dealt}: {summary.hands_an_hour:,} hands an hour."))
        lines.append(line(f"Overpaid {write(summary.overpaid)}. Underpaid {write(summary.underpaid)}."))
    return lines + ([[], *part_lines(summary.parts, exam=False)] if summary.parts else [])


def end_lines(drill: Drill, notes: Sequence[Line], cells: int, lesson_for: LessonFor) -> list[Line]:
    summary = drill.summary
    assert summary, "the drill is over"
    lines = result_lines(summary.result) if summary.result else _drill_lines(drill, summary)
    lines += [[], *notes] if notes else []
    if summary.misses:
        missed = summary.tally.asked - summary.tally.correct
        lines += heading(f"Your last {len(summary.misses)} misses" if missed > len(summary.misses) else "Your misses")
        lines += miss_lines(summary.misses, drill.rules, cells, lesson_for)
    return lines
