"""The core's codes and figures in words, for every front end."""

from collections.abc import Sequence

from trainer.base.dates import shown_date
from trainer.base.language import ENGLISH, N_, _, current_language, ngettext, pgettext, translated
from trainer.base.words import clock_face, duration, pace, percent, score
from trainer.game.rules import Ruleset
from trainer.questions import kinds
from trainer.questions.model.names import bet_name
from trainer.training.drills.drill import Drill
from trainer.training.drills.feedback import Feedback
from trainer.training.drills.policy import Position
from trainer.training.drills.summary import Summary
from trainer.training.paper import Heading, Mode, Rehearsal, Verdict
from trainer.training.plan import Plan, Step, reaches
from trainer.training.results.attempts import Attempt, ExamStanding, ExamStatus
from trainer.training.results.marking import NoCertificate, Part, Result
from trainer.training.results.mispaid import Loss, Mispaid

_STATUSES = {
    ExamStatus.PASSED: N_("passed"),
    ExamStatus.EXPIRING: N_("expiring on {day}"),
    ExamStatus.EXPIRED: N_("expired on {day}"),
    ExamStatus.FAILED: N_("failed"),
    ExamStatus.NEVER_TAKEN: N_("never taken"),
    ExamStatus.UNSUPERVISED: N_("unsupervised, so it does not count"),
    ExamStatus.ABANDONED: N_("abandoned"),
    ExamStatus.REVOKED: N_("revoked"),
    ExamStatus.VOID: N_("void"),
    ExamStatus.RUNNING: N_("in progress"),
}
_VERDICTS = {
    Verdict.PASSED: N_("passed"),
    Verdict.FAILED: N_("failed"),
    Verdict.ABANDONED: N_("abandoned"),
    Verdict.STOPPED: N_("stopped"),
    Verdict.SKIPPED: N_("skipped"),
}
_REHEARSALS = {
    Rehearsal.SEED: N_("the cards come from a seed"),
    Rehearsal.OTHER_RULES: N_("the rules are not the ones that the exam names"),
}


def rules_name(rules: Ruleset) -> str:
    title = translated(rules.title)
    return title if rules.usual_chart else _("{table} (not the standard chart)").format(table=title)


def under_rules(rules: Ruleset) -> str:
    return _("Rules: {table}").format(table=rules_name(rules))


def out_of(correct: int, asked: int) -> str:
    return pgettext("a score", "{correct} of {asked}").format(correct=correct, asked=asked)


def verdict_name(verdict: Verdict) -> str:
    return _(_VERDICTS[verdict])


def outcome(attempt: Attempt) -> str:
    """Say how an attempt stands."""
    status, day = attempt.status, shown_date(attempt.expires) if attempt.expires else ""
    said = (_("passed, until {day}") if status is ExamStatus.PASSED and day else _(_STATUSES[status])).format(day=day)
    if attempt.placement and status is ExamStatus.FAILED:
        said = _("taken")
    if attempt.heading.rehearsal:
        return _("{result} (rehearsal)").format(result=said)
    is_alone = attempt.certified and not attempt.supervised and status is not ExamStatus.UNSUPERVISED
    return _("{result} (unsupervised)").format(result=said) if is_alone else said


def call_with_meaning(feedback: Feedback) -> str:
    call = f"“{feedback.call}.”" if feedback.call else ""
    return f"{call} ({feedback.meaning})" if feedback.meaning else call


def drill_title(drill: Drill) -> str:
    return plan_title(drill.heading, drill.plan.title)


def plan_title(heading: Heading, title: str) -> str:
    return translated(title) if heading.mode in (Mode.LESSON, Mode.EXAM) else _(title)


def minutes(number: int) -> str:
    return _("{number} min").format(number=number) if number else ""


def seconds_to_call(seconds: int) -> str:
    return _("{seconds} s to call").format(seconds=seconds)


def position(place: Position) -> str:
    if place.to_go:
        return _("{number} to go").format(number=place.to_go)
    if place.length:
        return _("{number} of {length}").format(number=place.number, length=place.length)
    return _("hand {number}").format(number=place.number)


def right_answer_note(feedback: Feedback, drill: Drill) -> str:
    answer = feedback.answer
    if feedback.tip:
        return feedback.tip
    if answer.helped and drill.heading.mode is not Mode.RETRY:
        return _("With the chart, so it will come again.")
    return _("Slow: {time}").format(time=pace(answer.ms)) if answer.slow else ""


def right_answer_echo(feedback: Feedback, drill: Drill) -> str:
    """The answer again, unless a tip or the call takes its place."""
    question = feedback.answer.question
    if feedback.tip or (feedback.call and question.kind in (kinds.CALL.name, kinds.MOVE.name)):
        return ""
    return kinds.form_of(question, drill.rules).show(feedback.answer.expected)


def rehearsal_reason(reason: Rehearsal) -> str:
    return _(_REHEARSALS[reason])


def why_no_certificate(result: Result) -> str:
    rehearsal = result.paper.heading.rehearsal
    if result.no_certificate is NoCertificate.REHEARSAL and rehearsal:
        return _("it was a rehearsal, as {reason}").format(reason=rehearsal_reason(rehearsal))
    return _("this exam gives none") if result.no_certificate is NoCertificate.GIVES_NONE else _("it was not passed")


def exam_status(standing: ExamStanding) -> str:
    return outcome(standing.attempt) if standing.attempt else _(_STATUSES[standing.status])


def section_size(step: Step, rules: Ruleset) -> str:
    length = step.length_under(rules)
    if step.at_least:
        return _("{number} or more").format(number=step.at_least)
    if step.cover:
        return ngettext("{number:,} question", "{number:,} questions", length).format(number=length)
    return ngettext("{number:,} hand", "{number:,} hands", length).format(number=length)


def section_time(step: Step, heading: Heading) -> str:
    limits = []
    if step.time_limit_ms:
        limits.append(duration(heading.allowed(step.time_limit_ms)))
    if step.per_question_ms:
        limits.append(_("{time} a question").format(time=duration(heading.allowed(step.per_question_ms))))
    return ", ".join(limits)


def exam_conditions(heading: Heading) -> list[str]:
    said = []
    if heading.extra_time:
        said.append(_("Extra time: {percent}.").format(percent=percent(heading.extra_time)))
    if heading.examiner:
        said.append(_("Examiner: {name}.").format(name=heading.examiner))
    return said


def supervision(heading: Heading) -> str:
    return _("examiner {name}").format(name=heading.examiner) if heading.examiner else _("unsupervised")


def _caps(capped: Plan | Step) -> list[str]:
    caps = {
        _("Wrong payouts allowed: {most}."): capped.most_wrong_payouts,
        _("Wrong cards allowed: {most}."): capped.most_wrong_cards,
    }
    return [said.format(most=most) for said, most in caps.items() if most is not None]


def step_rules(step: Step) -> list[str]:
    """Word how a step or section is marked, where that is not by its right answers alone."""
    clean = [_("Only a clean round counts: one with no miss in it.")] if step.by_rounds else []
    return clean + _caps(step)


def pass_mark(part: Part) -> str:
    if part.by_mastery:
        return _("know it")
    return (
        _("{percent} clean rounds").format(percent=percent(part.pass_mark))
        if part.by_rounds
        else percent(part.pass_mark)
    )


def exam_rules(plan: Plan, heading: Heading) -> list[str]:
    said = []
    if plan.is_placement:
        said.append(
            _("Each section that you pass credits its lessons. A miss is asked again, so a slip costs nothing.")
        )
    elif len(plan.steps) > 1 and plan.pass_mark:
        whole = _("You must pass every section, and {percent} of the whole exam.")
        said.append(whole.format(percent=percent(plan.pass_mark)))
    elif len(plan.steps) > 1:
        said.append(_("You must pass every section."))
    for step in plan.steps:
        section = translated(step.title)
        if step.second_look:
            second_look = _(
                "{section}: the last {number} questions repeat some. You fail if you miss the same one twice, "
                "or more than {most} the first time."
            )
            said.append(second_look.format(section=section, number=step.second_look, most=step.second_look // 2))
        if step.recheck:
            recheck = _("{section}: many questions come again, missed or not. You fail if you miss one three times.")
            said.append(recheck.format(section=section))
        for wanted in step.marks:
            own_mark = _("{section}: “{kind}” questions need {percent} by themselves.")
            kind = kinds.KINDS[wanted.kind].title
            said.append(own_mark.format(section=section, kind=kind, percent=percent(wanted.mark)))
        said += [_("{topic}: {detail}").format(topic=section, detail=rule) for rule in step_rules(step)]
    said += _caps(plan)
    if plan.time_limit_ms:
        time = duration(heading.allowed(plan.time_limit_ms))
        said.append(_("You have {time} in all. The clock does not stop.").format(time=time))
    if plan.is_race:
        said.append(_("Answer as many as you can. There is no chart and no going back."))
    elif not plan.is_timed:
        said.append(_("There is no time limit, no chart and no going back."))
    else:
        said.append(_("A late or missing answer is wrong. There is no chart and no going back."))
    return [*said, _("Leaving early is recorded as abandoned.")]


def what_decided(parts: Sequence[Part]) -> list[str]:
    """Why a lesson went as it did, where the scores alone would not say."""
    said: list[str] = []
    failed = [part for part in parts if part.finished and not part.passed and not part.skipped]
    for part in failed:
        if not reaches(part.correct, part.asked, part.pass_mark):
            short = _("“{step}” needs {mark}, and you had {score}.")
            right = score(part.correct, part.asked)
            said.append(short.format(step=translated(part.title), mark=pass_mark(part), score=right))
        said += part.faults
    if failed:
        said.append(ngettext("Only that step is taken again.", "Only those steps are taken again.", len(failed)))
    if any(part.by_mastery and not part.skipped for part in parts):
        said.append(
            _("A step marked “know it” goes on until you know every part. Early misses do not count against it.")
        )
    return said


def mispaid(money: Mispaid, plan: Plan, rules: Ruleset) -> list[str]:
    """Say what was mispaid, and where. It says nothing for a drill in which no money moves."""
    if not (plan.asks(kinds.MOVING_MONEY) or money.number):
        return []
    write = rules.notation.write
    said = [_("Overpaid {over}. Underpaid {under}.").format(over=write(money.over), under=write(money.under))]
    said += [_loss(each, rules) for each in money.latest]
    earlier = money.number - len(money.latest)
    return [*said, _("And {number} more.").format(number=earlier)] if earlier else said


def _loss(loss: Loss, rules: Ruleset) -> str:
    kind = kinds.COMMISSION if loss.kind == kinds.MOVE.name else kinds.KINDS[loss.kind]
    what = bet_name(rules.bet(loss.bet)) if loss.bet else kind.title
    place = _("Hand {hand}, seat {seat}, {bet}") if loss.seat else _("Hand {hand}, {bet}")
    said = _("{place}: the house lost {amount}.") if loss.cents > 0 else _("{place}: the patron lost {amount}.")
    return said.format(
        place=place.format(hand=loss.hand, seat=loss.seat, bet=what), amount=rules.notation.write(abs(loss.cents))
    )


def table_figures(drill: Drill, summary: Summary) -> list[str]:
    """The money, and after a full table, the speed."""
    money = mispaid(summary.mispaid, drill.plan, drill.rules) if summary.tally.asked else []
    return [*table_speed(drill, summary), *money]


def table_speed(drill: Drill, summary: Summary) -> list[str]:
    """Say how fast a full table was dealt, beside the house's target."""
    if not (summary.hands and drill.plan.has_a_table):
        return []
    speed = ngettext(
        "{hands:,} hand in {time}: {rate:,} hands an hour.",
        "{hands:,} hands in {time}: {rate:,} hands an hour.",
        summary.hands,
    )
    pace_kept = speed.format(hands=summary.hands, time=clock_face(summary.hands_ms // 1000), rate=summary.hands_an_hour)
    target = _("That is under the house's target of {target}.")
    if summary.hands_an_hour >= drill.rules.hands_an_hour:
        target = _("That meets the house's target of {target}.")
    errors = drill.state.earlier_errors + summary.tally.asked - summary.tally.correct
    missed = ngettext("{number:,} error.", "{number:,} errors.", errors).format(number=errors)
    return [" ".join([pace_kept, missed, target.format(target=drill.rules.hands_an_hour)])]


def language_label() -> str:
    """With the English word, by which someone who cannot read this language finds the way out."""
    return "Language" if current_language() == ENGLISH else _("Language") + " · Language"


def translations_note() -> str:
    return _(
        "The translations were made by a language model, and no native speaker has checked them. "
        "If one looks wrong, compare the English and tell your instructor: "
        "docs/languages.md says how to correct it, or to add a language."
    )
