"""A drill as JSON events. The fields are public: add to them, and never take away."""

from typing import Any

from trainer.display.blocks import block_lines
from trainer.display.endings import LessonFor
from trainer.display.phrases import section_size
from trainer.display.text import words
from trainer.game.bets import Wager
from trainer.game.chips import Stack
from trainer.game.money import decimal
from trainer.game.rules import Ruleset
from trainer.language import translated
from trainer.questions import kinds
from trainer.questions.blocks import as_words
from trainer.questions.call_form import CallForm
from trainer.questions.forms import Amount, Choice, Cut, Number
from trainer.questions.layout import areas_shown
from trainer.questions.move_form import MoveForm
from trainer.questions.question import Question, Seat
from trainer.training.drill import Drill
from trainer.training.feedback import Feedback
from trainer.training.marking import Part, explanation
from trainer.training.paper import Mode, Verdict
from trainer.training.policy import Teaching
from trainer.training.summary import Summary

Event = dict[str, Any]
_FORMS = {Choice: "choice", Number: "number", Amount: "amount", Cut: "chips", CallForm: "call", MoveForm: "move"}


def _wager(wager: Wager) -> Event:
    return {"on": wager.on, "stake": decimal(wager.stake)}


def _seat(seat: Seat, asked: Question) -> Event:
    bets = [_wager(wager) | ({"cash": True} if asked.cash_bet == (seat.number, wager) else {}) for wager in seat.wagers]
    return {"seat": seat.number, "bets": bets, "box": decimal(seat.box)}


def _limits(asked: Question, rules: Ruleset) -> Event:
    shown = areas_shown(asked.seats, rules)
    return {bet.id: {"min": decimal(bet.limits.least), "max": decimal(bet.limits.most)} for bet in shown}


def piles(stack: Stack) -> list[Event]:
    return [{"count": number, "value": decimal(value)} for number, value in stack]


def _given(fields: Event) -> Event:
    return {name: value for name, value in fields.items() if value is not None}


def _seconds(ms: int | None) -> float | None:
    return None if ms is None else ms / 1000


def opening(drill: Drill) -> Event:
    plan, heading = drill.plan, drill.heading
    sections = [
        {
            "title": translated(step.title),
            "length": section_size(step, drill.rules),
            "pass": float(plan.mark_for(step) * 100),
        }
        for step in plan.steps
        if not step.left_empty_by(drill.rules)
    ]
    return {
        "event": "opening",
        "title": translated(plan.title),
        "rules": translated(drill.rules.title),
        "seconds": _seconds(heading.allowed(plan.time_limit_ms) or None),
        "rehearsal": bool(heading.rehearsal),
        "sections": sections,
    }


def teaching(turn: Teaching, drill: Drill) -> Event:
    text = "\n".join(words(line).rstrip() for line in block_lines(turn.blocks, drill.rules, 10_000))
    return {"event": "teach", "title": turn.title, "text": text}


def question(drill: Drill) -> Event:
    asked, form = drill.question, drill.form
    listed = [option for option in form.options if option.keys] if isinstance(form, Choice) and form.listed else []
    seats = [_seat(seat, asked) for seat in asked.seats]
    return _given(
        {
            "event": "question",
            "kind": asked.kind,
            "hand": drill.state.hand,
            "side": asked.side,
            "player": list(map(str, asked.player)),
            "banker": list(map(str, asked.banker)),
            "bet": asked.wager and _wager(asked.wager),
            "prompt": kinds.prompt_of(asked, drill.rules),
            "form": _FORMS[type(form)],
            "section" if drill.is_exam else "step": translated(drill.step.title) or None,
            "choices": [option.label for option in listed] or None,
            "keys": [option.keys[0] for option in listed] or None,
            "seat": asked.seat or None,
            "seats": seats or None,
            "stack": piles(asked.stack) or None,
            "rack": list(map(decimal, drill.rules.rack.values)) if isinstance(form, Cut | MoveForm) else None,
            "moment": asked.moment,
            "limits": _limits(asked, drill.rules) if asked.posted else None,
            "exposed": asked.exposed and str(asked.exposed),
            "incident": asked.incident.trouble if asked.incident and asked.kind == kinds.REMEDY.name else None,
            "unlabelled": asked.unlabelled or None,
            "notes": piles(asked.notes) or None,
            "chip": decimal(asked.chip) if asked.chip else None,
            "called": asked.called or None,
            "paid": asked.paid or None,
            "notice": drill.state.notice or None,
            "seconds_left": _seconds(drill.ms_left()),
            "question_seconds": _seconds(drill.heading.allowed(drill.step.per_question_ms) or None),
        }
    )


def retry(why: str) -> Event:
    return {"event": "retry", "why": why}


def time_up() -> Event:
    return {"event": "time-up"}


def feedback(given: Feedback) -> Event:
    answer = given.answer
    return {
        "event": "feedback",
        "correct": answer.correct,
        "expected": answer.expected,
        "why": as_words(given.why),
        "skill": answer.skill,
        "mistakes": answer.mistakes.split(),
        "late": answer.late,
        "slow": answer.slow,
        "call": given.call,
        "tip": given.tip,
    } | _given({"meaning": given.meaning or None})


def _part(part: Part) -> Event:
    figures = {
        "title": translated(part.title),
        "asked": part.asked,
        "correct": part.correct,
        "pass": float(part.pass_mark * 100),
    }
    return figures | {"passed": part.passed and part.finished, "skipped": part.skipped}


def summary(drill: Drill, ended: Summary, lesson_for: LessonFor) -> Event:
    event: Event = {"event": "summary", "asked": ended.tally.asked, "correct": ended.tally.correct}
    if drill.heading.mode in (Mode.LESSON, Mode.EXAM):
        event["passed"] = ended.verdict in (Verdict.PASSED, Verdict.SKIPPED)
        event["sections" if drill.is_exam else "steps"] = list(map(_part, ended.parts))
    event |= {"hands": ended.hands, "seconds": ended.ms / 1000, "hands_an_hour": ended.hands_an_hour}
    event |= {"overpaid": decimal(ended.mispaid.over), "underpaid": decimal(ended.mispaid.under)}
    if result := ended.result:
        misses = [
            {
                "skill": answer.skill,
                "player": list(map(str, answer.question.player)),
                "banker": list(map(str, answer.question.banker)),
                "prompt": kinds.prompt_of(answer.question, drill.rules),
                "lesson": lesson.name if (lesson := lesson_for(answer.skill)) else None,
                "typed": answer.typed,
                "expected": answer.expected,
                "why": as_words(explanation(answer, drill.rules)),
            }
            for answer in result.misses
        ]
        event |= {"asked": result.asked, "answered": ended.tally.asked, "attempt": drill.heading.id}
        event |= {"result": result.verdict, "timed_out": result.timed_out, "reasons": result.reasons}
        event |= {"rehearsal": bool(drill.heading.rehearsal), "certificate": ended.certified}
        event |= {"extra_time": float(drill.heading.extra_time * 100), "misses": misses}
    return event
