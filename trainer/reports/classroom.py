"""A whole class: for the terminal, for programs and for a spreadsheet."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from trainer.base.language import _, as_written
from trainer.base.words import capitalised, count, pace, score, series
from trainer.display.phrases import exam_status
from trainer.display.text import Cell, Line, clip, heading, length, line, table
from trainer.game.rules import Ruleset
from trainer.questions import kinds
from trainer.questions.model.mistakes import habit
from trainer.questions.model.question import Quiz, Skill
from trainer.reports.progress import Progress, attempt_json, progress_json, tally_cells
from trainer.training.paper import Trainee, name_key
from trainer.training.record.progress import CellRecord, Record, class_cells
from trainer.training.results.attempts import Attempt, ExamStanding, ExamStatus, standing_in
from trainer.training.results.editions import Edition, OwnExam
from trainer.training.tally import Tally

WORST_SHOWN = 8
_FOREIGN = "not your exam"
_KINDS_ACROSS, _EXAMS_ACROSS, _NAME_WIDTH = 3, 2, 19


class QuizRecord(NamedTuple):
    quiz: Quiz
    asked: int = 0
    missed: int = 0
    trainees: int = 0
    """How many have missed it."""


@dataclass(frozen=True)
class Classroom:
    members: Sequence[Progress]
    own_exams: Sequence[OwnExam]
    is_own: Callable[[Edition], bool]
    """Whether the instructor has a copy of that exam and its rules."""
    rules: Ruleset
    today: date
    quiz_results: Sequence[Sequence[tuple[Quiz, int, int]]] = ()
    """For each trainee, each question with how often it was asked and how often right."""
    erased: Sequence[Attempt] = ()
    shared: Sequence[Sequence[Trainee]] = ()
    """Each group of names that have one staff number."""

    @cached_property
    def exams(self) -> list[OwnExam]:
        """Those of the course, and any other that someone has attempted."""
        listed = {each.exam.name for member in self.members for each in member.exams}
        return [exam for exam in self.own_exams if exam.name in listed]

    @cached_property
    def records(self) -> list[Record]:
        return [member.record for member in self.members]

    @cached_property
    def kinds(self) -> list[str]:
        asked = {kind for record in self.records for _, kind in record.days}
        return [kind for kind in kinds.KINDS if kind in asked]

    @cached_property
    def cells(self) -> dict[Skill, CellRecord]:
        return class_cells(self.records, self.rules.chart)

    @property
    def worst_cells(self) -> list[tuple[str, CellRecord]]:
        return [(kinds.describe(skill.id), cell) for skill, cell in self.cells.items() if cell.missed][:WORST_SHOWN]

    @property
    def mistakes(self) -> list[tuple[str, int, int]]:
        """In words, with how often and by how many trainees."""
        each = [record.recent_mistakes for record in self.records]
        times, trainees = sum(each, Counter[str]()), Counter(mistake for own in each for mistake in own)
        worst = sorted(times, key=lambda mistake: (-trainees[mistake], -times[mistake], mistake))[:WORST_SHOWN]
        return [(capitalised(habit(mistake)), times[mistake], trainees[mistake]) for mistake in worst]

    @property
    def needing_help(self) -> list[tuple[Trainee, str]]:
        reasons = ((member.record.trainee, member.needs_help) for member in self.members)
        return [(trainee, "; ".join(why)) for trainee, why in reasons if why]

    @property
    def number_certified(self) -> int:
        return sum(member.certification.holds for member in self.members)

    @property
    def not_started(self) -> list[Trainee]:
        return [member.record.trainee for member in self.members if not member.has_begun]

    @property
    def due(self) -> list[tuple[Trainee, ExamStanding]]:
        """For re-certification, the earliest first."""
        lapsing = (ExamStatus.EXPIRING, ExamStatus.EXPIRED)
        found = [
            (member.record.trainee, each) for member in self.members for each in member.exams if each.status in lapsing
        ]
        return sorted(found, key=lambda pair: pair[1].expires or date.max)

    @property
    def worst_quiz_questions(self) -> list[QuizRecord]:
        found: dict[tuple[str, str], QuizRecord] = {}
        for quiz, asked, correct in (result for own in self.quiz_results for result in own):
            known = found.get((quiz.question, quiz.answer), QuizRecord(quiz))
            missing = known.trainees + 1 if correct < asked else known.trainees
            times_missed = known.missed + asked - correct
            found[quiz.question, quiz.answer] = QuizRecord(quiz, known.asked + asked, times_missed, missing)
        missed = (each for each in found.values() if each.missed)
        return sorted(missed, key=lambda each: (-each.trainees, -each.missed, each.quiz.question))[:WORST_SHOWN]

    @property
    def by_day(self) -> dict[date, Tally]:
        days: dict[date, Tally] = {}
        for record in self.records:
            days |= {day: days.get(day, Tally()).plus(tally) for day, tally in record.by_day.items()}
        return dict(sorted(days.items()))

    @property
    def notes(self) -> list[str]:
        alike: dict[str, list[str]] = {}
        for record in self.records:
            letters = unicodedata.normalize("NFD", name_key(record.trainee.name))
            alike.setdefault("".join(filter(str.isalnum, letters)), []).append(str(record.trainee))
        same_name = _('{names} have the same name. If it is one person, use "merge".')
        same_number = _('{names} share a staff number, and count as one. Use "rename" or "merge".')
        notes = [same_name.format(names=series(names)) for names in alike.values() if names[1:]]
        notes += [same_number.format(names=series(map(str, names))) for names in self.shared]
        if _FOREIGN in map(self.certified, self.members):
            foreign = _(
                '"not your exam" is a pass on an exam or rules that you have no copy of here. '
                'Give --drills; or if the exam has changed, run "check" on it.'
            )
            notes.append(foreign)
        return notes

    def certified(self, member: Progress) -> str:
        status, expires = held = member.certification
        if status in (ExamStatus.UNSUPERVISED, ExamStatus.REVOKED):
            return status.value
        if not held.is_complete:
            foreign = any(each.certified and not self.is_own(each.edition) for each in member.record.attempts)
            return _FOREIGN if foreign else "no"
        return f"{'until' if held.holds else 'expired'} {expires}" if expires else "yes"

    def standings(self, member: Progress, exams: Sequence[OwnExam]) -> list[ExamStanding]:
        return [standing_in(exam, member.record.attempts) for exam in exams]

    def statuses(self, member: Progress, exams: Sequence[OwnExam]) -> list[str]:
        return list(map(exam_status, self.standings(member, exams)))


def class_lines(room: Classroom) -> list[Line]:
    if not room.members:
        return [line('Nobody is on record. Enrol trainees with "roster", or bring records in with "import".')]
    rows: list[list[Cell]] = [["Trainee", "Course", "Right", "Pace", "Hours", "Active", "Certified"]]
    for member in room.members:
        record, total = member.record, member.record.total
        passed = f"{member.units_passed}/{len(member.course)}"
        figures = [passed, score(total.correct, total.asked), pace(total.pace_ms)]
        activity = [f"{record.hours:.1f}", str(record.last_active or "-")]
        rows.append([_short_name(record.trainee), *figures, *activity, room.certified(member)])
    lines = table(rows, "<>>>><<", widest=_NAME_WIDTH)
    asked, by_kind = room.kinds, [(_short_name(record.trainee), record.by_kind) for record in room.records]
    for start in range(0, len(asked), _KINDS_ACROSS):
        some = asked[start : start + _KINDS_ACROSS]
        rows = [["Right and pace", *(kinds.KINDS[kind].title for kind in some)]]
        rows += [[name, *(kind_cell(tallies.get(kind)) for kind in some)] for name, tallies in by_kind]
        lines += [[], *table(rows, "<" + ">" * len(some), widest=_NAME_WIDTH)]
    for start in range(0, len(room.exams), _EXAMS_ACROSS):
        across = room.exams[start : start + _EXAMS_ACROSS]
        rows = [["Exams", *(clip(exam.title, 26) for exam in across)]]
        rows += [[_short_name(each.record.trainee), *room.statuses(each, across)] for each in room.members]
        lines += [[], *table(rows, "<" * len(rows[0]), widest=_NAME_WIDTH)]
    if room.notes:
        lines += [[], *map(line, room.notes)]
    if room.not_started:
        lines += [*heading("Not started"), line("; ".join(map(str, room.not_started)))]
    if room.due:
        lines += heading("Due for re-certification")
        lines += [line(f"{trainee}: {each.exam.title}, {exam_status(each)}") for trainee, each in room.due]
    lines += heading("Who needs help")
    lines += [line(f"{trainee}: {why}") for trainee, why in room.needing_help] or [line("Nobody.")]
    if room.worst_cells:
        rows = [["", "Missed", "Weak now"]]
        for name, cell in room.worst_cells:
            rows.append([name, f"{cell.missed} of {cell.asked}", count(cell.weak, "trainee")])
        lines += [*heading("Cells that the class gets wrong"), *table(rows, "<>>")]
    if room.worst_quiz_questions:
        lines += heading("Quiz questions most missed")
        for each in room.worst_quiz_questions:
            lines.append(line(f"{each.quiz.question} Missed {each.missed} of {each.asked}."))
    if room.mistakes:
        lines += heading("Usual mistakes")
        for words, times, people in room.mistakes:
            lines.append(line(f"{words}: {count(times, 'time')}, {count(people, 'trainee')}"))
    return lines


def _short_name(trainee: Trainee) -> Line:
    """A long name gives way to the staff number, which tells namesakes apart."""
    number = f" ({trainee.staff})" if trainee.staff else ""
    return line(clip(trainee.name, max(4, _NAME_WIDTH - length(number))), number)


def kind_cell(tally: Tally | None) -> str:
    return f"{score(tally.correct, tally.asked)} {pace(tally.pace_ms):>6}" if tally else "-"


def class_json(room: Classroom) -> dict[str, object]:
    def member_json(member: Progress) -> dict[str, object]:
        expires = member.certification.expires
        return progress_json(member) | {"expires": expires and str(expires), "needs_help": member.needs_help}

    return {
        "trainees": list(map(member_json, room.members)),
        "deleted_attempts": list(map(attempt_json, room.erased)),
        "cells": [{"skill": cell.skill.id, "asked": cell.asked, "missed": cell.missed} for _, cell in room.worst_cells],
        "mistakes": [{"mistake": words, "times": times, "trainees": people} for words, times, people in room.mistakes],
    }


@as_written()
def class_rows(room: Classroom) -> list[list[object]]:
    tallies = ["asked", "right", "right %", "pace (ms)"]
    head: list[object] = ["Trainee", "Staff number", "Units passed", "Units", "Next unit", "Minutes", "Last active"]
    titles = ["All", *(kinds.KINDS[kind].title for kind in room.kinds)]
    head += ["Certified", "Expires", "Needs help", *(f"{name} {each}" for name in titles for each in tallies)]
    rows = [[*head, *(exam.title for exam in room.exams)]]
    for member in room.members:
        record, unit = member.record, member.next_unit
        held, by_kind = member.certification, record.by_kind
        row: list[object] = [record.trainee.name, record.trainee.staff, member.units_passed, len(member.course)]
        row += [unit.title if unit else "", round(record.hours * 60), record.last_active or "", room.certified(member)]
        row += [(held.is_complete and held.expires) or "", "; ".join(member.needs_help)]
        for tally in [record.total, *(by_kind.get(kind, Tally()) for kind in room.kinds)]:
            row += tally_cells(tally)
        rows.append([*row, *room.statuses(member, room.exams)])
    return rows
