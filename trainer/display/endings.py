"""What is said before an exam and after any drill."""

from collections.abc import Callable, Iterable, Sequence

from trainer.base.language import N_, _, translated
from trainer.base.words import clock_face, pace, percent, score
from trainer.display import phrases
from trainer.display.blocks import answer_in_words, scene_in_words
from trainer.display.text import Line, heading, line, table, wrap
from trainer.game.rules import Ruleset
from trainer.questions import kinds
from trainer.questions.model.blocks import as_words
from trainer.training.drills.drill import Drill
from trainer.training.drills.summary import Summary
from trainer.training.paper import Answer, Heading, Verdict
from trainer.training.record.progress import Unit
from trainer.training.results.marking import Part, Result, explanation

ODD_CHART = N_("not the standard chart")
LessonFor = Callable[[str], Unit | None]
"""The lesson that covers a skill."""


def no_lesson(skill: str) -> None:
    return None


def _conditions(drill: Heading) -> list[Line]:
    lines = [line(" ".join(said))] if (said := phrases.exam_conditions(drill)) else []
    if drill.rehearsal:
        reason = phrases.rehearsal_reason(drill.rehearsal)
        lines.append(line(("wrong", _("Rehearsal")), _(": {reason}. It earns no certificate.").format(reason=reason)))
    return lines


def opening_lines(drill: Drill) -> list[Line]:
    plan, rules = drill.plan, drill.rules
    rows = [[_("Section"), _("Length"), _("Pass"), _("Time")]]
    for step in plan.steps:
        pass_mark = _("know it") if plan.is_placement else percent(plan.mark_for(step))
        asked = [phrases.section_size(step, rules), pass_mark, phrases.section_time(step, drill.heading)]
        rows.append([translated(step.title), *([_("skipped"), "", ""] if step.left_empty_by(rules) else asked)])
    return [
        line(f"{drill.trainee}   {phrases.under_rules(rules)}"),
        *_conditions(drill.heading),
        [],
        *table(rows, "<>><", widest=32),
        [],
        *map(line, phrases.exam_rules(plan, drill.heading)),
    ]


def part_lines(parts: Sequence[Part], exam: bool) -> list[Line]:
    rows: list[list[Line | str]] = [[_("Section") if exam else _("Step"), _("Right"), "", _("Pass"), ""]]
    for part in parts:
        if part.skipped:
            rows.append([translated(part.title), "", "", "", line(("dim", _("skipped: not in these rules")))])
            continue
        state = ("right", _("✓ passed")) if part.passed else ("wrong", _("✗ failed") if exam else _("✗ not yet"))
        if not part.finished:
            state = ("dim", _("not finished"))
        left = ", " + _("{number} unanswered").format(number=part.unanswered) if part.unanswered else ""
        figures = [phrases.out_of(part.correct, part.asked), score(part.correct, part.asked), phrases.pass_mark(part)]
        rows.append([translated(part.title), *figures, line(state, left)])
    return table(rows, "<>>><", widest=28)


def miss_lines(misses: Iterable[Answer], rules: Ruleset, cells: int, lesson_for: LessonFor) -> list[Line]:
    lines: list[Line] = []
    for answer in misses:
        question, (given, right) = answer.question, answer_in_words(answer, rules)
        lesson = lesson_for(answer.skill)
        asked = line(f"{kinds.prompt_of(question, rules)}  ", ("wrong", f"✗ {given}"), "  ", ("right", f"✓ {right}"))
        said = [line(("heading", words)) for words in scene_in_words(question, rules)]
        said += [asked, line(as_words(explanation(answer, rules)))]
        if lesson:
            lesson_title = _("Lesson: {title}").format(title=translated(lesson.title))
            said.append(line(("dim", f"{lesson_title} ({lesson.name})")))
        lines += [*wrap(said[0], cells), *(row for each in said[1:] for row in wrap(line("  ", each), cells, 2)), []]
    return lines[:-1]


def result_lines(result: Result, speed: Sequence[str] = ()) -> list[Line]:
    paper = result.paper
    verdict = "right" if result.verdict is Verdict.PASSED else "wrong", phrases.verdict_name(result.verdict).upper()
    if paper.plan.is_placement and result.verdict is Verdict.FAILED:
        verdict = "heading", _("Done").upper()
    ran_out = " " + _("Time ran out.") if result.timed_out and not paper.plan.is_race else ""
    said = _("{correct} of {asked} right ({score}) in {time}.")
    share, time = score(result.correct, result.asked), clock_face(result.ms // 1000)
    figures = said.format(correct=result.correct, asked=result.asked, score=share, time=time)
    if result.verdict is Verdict.ABANDONED:
        figures = _("It has no score.")
    attempt = _("Attempt {id}").format(id=paper.heading.id[:8])
    return [
        line(verdict, f"   {figures}{ran_out}"),
        line(("dim", f"{paper.trainee}   {phrases.under_rules(paper.rules)}   {attempt}")),
        *map(line, speed),
        *map(line, phrases.mispaid(result.mispaid, paper.plan, paper.rules)),
        *_conditions(paper.heading),
        [],
        *part_lines(result.sections, exam=True),
        *([[], *map(line, result.reasons)] if result.reasons else []),
    ]


def _drill_lines(drill: Drill, summary: Summary) -> list[Line]:
    tally = summary.tally
    verdicts = {Verdict.PASSED: ("right", _("Passed").upper()), Verdict.FAILED: ("wrong", _("Not passed yet").upper())}
    state = verdicts.get(summary.verdict, ("heading", _("Done") if summary.complete else _("Stopped")))
    if summary.verdict is Verdict.SKIPPED:
        state = "heading", _("Skipped: this table has nothing for it to ask.")
    said = _("{correct} of {asked} right ({score}).")
    if tally.timed:
        said = _("{correct} of {asked} right ({score}), {time} an answer.")
    share = score(tally.correct, tally.asked)
    figures = said.format(correct=tally.correct, asked=tally.asked, score=share, time=pace(tally.pace_ms))
    lines = [line(state, f"   {figures}" if tally.asked else "")]
    lines += map(line, phrases.table_figures(drill, summary))
    if summary.parts:
        lines += [[], *part_lines(summary.parts, exam=False)]
    if decided := phrases.what_decided(summary.parts):
        lines += [[], *map(line, decided)]
    return lines


def end_lines(drill: Drill, note: str, cells: int, lesson_for: LessonFor) -> list[Line]:
    summary = drill.summary
    assert summary, "the drill is over"
    result = summary.result
    lines = result_lines(result, phrases.table_speed(drill, summary)) if result else _drill_lines(drill, summary)
    if note:
        lines += [[], line(note)]
    if summary.misses:
        missed = summary.tally.asked - summary.tally.correct
        title = _("Your last {number} misses") if missed > len(summary.misses) else _("Your misses")
        lines += heading(title.format(number=len(summary.misses)))
        lines += miss_lines(summary.misses, drill.rules, cells, lesson_for)
    return lines
