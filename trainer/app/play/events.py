"""Building a drill's JSON events."""

from typing import Literal, TypeVar, cast

from trainer.app.play import event_types
from trainer.base.language import translated
from trainer.display.blocks import block_lines
from trainer.display.endings import LessonFor
from trainer.display.phrases import section_size
from trainer.display.text import words
from trainer.game.bets import Wager
from trainer.game.chips import Stack
from trainer.game.money import decimal
from trainer.game.rules import Ruleset
from trainer.game.shapes import Side
from trainer.questions import kinds
from trainer.questions.forms.call_form import CallForm
from trainer.questions.forms.move_form import MoveForm
from trainer.questions.forms.simple import Amount, Choice, Cut, Number
from trainer.questions.kinds.layout import areas_shown
from trainer.questions.model.blocks import as_words
from trainer.questions.model.question import Question, Seat, Stage
from trainer.training.drills.drill import Drill
from trainer.training.drills.feedback import Feedback
from trainer.training.drills.policy import Teaching
from trainer.training.drills.summary import Summary
from trainer.training.paper import Answer, Mode, Verdict
from trainer.training.results.marking import Part, explanation
from trainer.training.results.mispaid import Loss

SomeEvent = TypeVar("SomeEvent", event_types.QuestionEvent, event_types.FeedbackEvent)
_FORMS = {Choice: "choice", Number: "number", Amount: "amount", Cut: "chips", CallForm: "call", MoveForm: "move"}


def _wager(wager: Wager) -> event_types.Bet:
    return {"on": wager.on, "stake": decimal(wager.stake)}


def _seat(seat: Seat, asked: Question) -> event_types.SeatBets:
    bets: list[event_types.Bet] = [
        _wager(wager) | {"cash": True} if asked.cash_bet == (seat.number, wager) else _wager(wager)
        for wager in seat.wagers
    ]
    return {"seat": seat.number, "bets": bets, "box": decimal(seat.box)}


def _limits(asked: Question, rules: Ruleset) -> dict[str, dict[Literal["min", "max"], str]]:
    shown = areas_shown(asked.seats, rules)
    return {bet.id: {"min": decimal(bet.limits.least), "max": decimal(bet.limits.most)} for bet in shown}


def squeeze(asked: Question) -> event_types.Squeeze | None:
    """While cards lie face down, it does not say whose turn it is."""
    if (now := asked.squeeze) is None:
        return None
    said: event_types.Squeeze = {"stage": now.stage, "face_down": {side: asked.face_down(side) for side in Side}}
    if now.stage is not Stage.DOWN:
        said["side"] = now.side
    return said | {"seat": now.seat} if now.seat else said


def _board(drill: Drill) -> event_types.Board | None:
    if board := drill.question.board:
        return {"results": board.results, "road": board.road, "task": board.task, "coming": board.coming}
    return None if drill.scoreboard is None else {"results": drill.scoreboard}


def piles(stack: Stack) -> list[event_types.Pile]:
    return [{"count": number, "value": decimal(value)} for number, value in stack]


def _without_nulls(event: SomeEvent) -> SomeEvent:
    return cast("SomeEvent", {name: value for name, value in event.items() if value is not None})


def _seconds(ms: int | None) -> float | None:
    return None if ms is None else ms / 1000


def opening(drill: Drill) -> event_types.OpeningEvent:
    plan, heading, rules = drill.plan, drill.heading, drill.rules
    sections: list[event_types.Section] = [
        {"title": translated(step.title), "length": section_size(step, rules), "pass": float(plan.mark_for(step) * 100)}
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


def teaching(turn: Teaching, drill: Drill) -> event_types.TeachEvent:
    text = "\n".join(words(line).rstrip() for line in block_lines(turn.blocks, drill.rules, 10_000))
    return {"event": "teach", "title": turn.title, "text": text}


def question(drill: Drill) -> event_types.QuestionEvent:
    asked, form = drill.question, drill.form
    listed = [option for option in form.options if option.keys] if isinstance(form, Choice) and form.listed else []
    seats = [_seat(seat, asked) for seat in asked.seats]
    title = translated(drill.step.title) or None
    event: event_types.QuestionEvent = {
        "event": "question",
        "kind": asked.kind,
        "hand": drill.state.hand,
        "side": asked.side,
        "player": list(map(str, asked.player)),
        "banker": list(map(str, asked.banker)),
        "bet": _wager(asked.wager) if asked.wager else None,
        "prompt": kinds.prompt_of(asked, drill.rules),
        "form": _FORMS[type(form)],
        "step": None if drill.is_exam else title,
        "section": title if drill.is_exam else None,
        "choices": [option.label for option in listed] or None,
        "keys": [option.keys[0] for option in listed] or None,
        "seat": asked.seat or None,
        "seats": seats or None,
        "stack": piles(asked.stack) or None,
        "rack": list(map(decimal, drill.rules.rack.values)) if isinstance(form, Cut | MoveForm) else None,
        "moment": asked.moment,
        "limits": _limits(asked, drill.rules) if asked.posted else None,
        "exposed": str(asked.exposed) if asked.exposed else None,
        "incident": asked.incident.trouble if asked.incident and asked.kind == kinds.REMEDY.name else None,
        "unlabelled": asked.unlabelled or None,
        "notes": piles(asked.notes) or None,
        "chip": decimal(asked.chip) if asked.chip else None,
        "squeeze": squeeze(asked),
        "board": _board(drill),
        "called": asked.called or None,
        "paid": asked.paid or None,
        "notice": drill.state.notice or None,
        "seconds_left": _seconds(drill.ms_left()),
        "question_seconds": _seconds(drill.heading.allowed(drill.step.per_question_ms) or None),
    }
    return _without_nulls(event)


def retry(why: str) -> event_types.RetryEvent:
    return {"event": "retry", "why": why}


def time_up() -> event_types.TimeUpEvent:
    return {"event": "time-up"}


def feedback(given: Feedback) -> event_types.FeedbackEvent:
    answer = given.answer
    event: event_types.FeedbackEvent = {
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
        "meaning": given.meaning or None,
    }
    return _without_nulls(event)


def _part(part: Part) -> event_types.PartScore:
    return {
        "title": translated(part.title),
        "asked": part.asked,
        "correct": part.correct,
        "pass": float(part.pass_mark * 100),
        "passed": part.passed and part.finished,
        "skipped": part.skipped,
    }


def _miss(answer: Answer, rules: Ruleset, lesson_for: LessonFor) -> event_types.Miss:
    return {
        "skill": answer.skill,
        "player": list(map(str, answer.question.player)),
        "banker": list(map(str, answer.question.banker)),
        "prompt": kinds.prompt_of(answer.question, rules),
        "lesson": lesson.name if (lesson := lesson_for(answer.skill)) else None,
        "typed": answer.typed,
        "expected": answer.expected,
        "why": as_words(explanation(answer, rules)),
    }


def _loss(loss: Loss) -> event_types.MispaidBet:
    over, under = decimal(max(loss.cents, 0)), decimal(max(-loss.cents, 0))
    return {"hand": loss.hand, "seat": loss.seat or None, "bet": loss.bet or None, "overpaid": over, "underpaid": under}


def summary(drill: Drill, ended: Summary, lesson_for: LessonFor) -> event_types.SummaryEvent:
    event: event_types.SummaryEvent = {
        "event": "summary",
        "asked": ended.tally.asked,
        "correct": ended.tally.correct,
        "hands": ended.hands,
        "seconds": ended.ms / 1000,
        "hands_an_hour": ended.hands_an_hour,
        "overpaid": decimal(ended.mispaid.over),
        "underpaid": decimal(ended.mispaid.under),
    }
    if drill.plan.has_a_table:
        event["target_hands_an_hour"] = drill.rules.hands_an_hour
    if ended.mispaid.latest:
        event["mispaid"] = list(map(_loss, ended.mispaid.latest))
    if drill.heading.mode in (Mode.LESSON, Mode.EXAM):
        event["passed"] = ended.verdict in (Verdict.PASSED, Verdict.SKIPPED)
        event["sections" if drill.is_exam else "steps"] = list(map(_part, ended.parts))
    if (result := ended.result) is None:
        return event
    of_exam: event_types.ExamSummaryEvent = {
        **event,
        "asked": result.asked,
        "correct": result.correct,
        "answered": ended.tally.asked,
        "attempt": drill.heading.id,
        "result": result.verdict,
        "timed_out": result.timed_out,
        "reasons": list(result.reasons),
        "rehearsal": bool(drill.heading.rehearsal),
        "certificate": ended.certified,
        "extra_time": float(drill.heading.extra_time * 100),
        "misses": [_miss(answer, drill.rules, lesson_for) for answer in result.misses],
    }
    return of_exam
