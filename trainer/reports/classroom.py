"""A whole class: for the terminal, for programs and for a spreadsheet."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from trainer.display.text import Cell, Line, clip, heading, length, line, table
from trainer.game.rules import Ruleset
from trainer.questions import kinds
from trainer.questions.mistakes import habit
from trainer.questions.question import Skill
from trainer.reports.progress import Progress, attempt_score, progress_json, tally_cells
from trainer.training.paper import Trainee, name_key
from trainer.training.progress import Attempt, CellRecord, Fingerprints, Record, class_cells
from trainer.training.tally import Tally
from trainer.words import capitalised, count, pace, percent, score, series

WORST_SHOWN = 8
_FOREIGN = "not your exam"
_KINDS_ACROSS, _NAME_WIDTH = 3, 19


@dataclass(frozen=True)
class Classroom:
    members: Sequence[Progress]
    own: Collection[Fingerprints]
    """The exams and rules of which the instructor has a copy."""
    rules: Ruleset
    today: date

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
        reasons = ((record.trainee, record.needs_help(self.own, self.today)) for record in self.records)
        return [(trainee, "; ".join(why)) for trainee, why in reasons if why]

    @property
    def attempts(self) -> list[tuple[Trainee, Attempt]]:
        every = [(record.trainee, attempt) for record in self.records for attempt in record.attempts]
        return sorted(every, key=lambda pair: (pair[1].heading.started, pair[1].heading.id))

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
        notes = [
            f'{series(names)} have the same name. If it is one person, use "merge".'
            for names in alike.values()
            if names[1:]
        ]
        if _FOREIGN in map(self.certified, self.records):
            notes.append(
                f'"{_FOREIGN}" is a pass on an exam or rules that you have no copy of here. Did you give --drills?'
            )
        return notes

    def certified(self, record: Record) -> str:
        held = record.certification(self.own)
        if held is None:
            return _FOREIGN if any(attempt.certified for attempt in record.attempts) else "no"
        if held.expires is None:
            return "yes"
        return f"{'expired' if held.expires < self.today else 'until'} {held.expires}"

    def copy(self, attempt: Attempt) -> str:
        return "yes" if attempt.fingerprints in self.own else "no"


def class_lines(room: Classroom) -> list[Line]:
    if not room.members:
        return [line('Nobody is on record. Bring records in with "import".')]
    rows: list[list[Cell]] = [["Trainee", "Course", "Right", "Pace", "Hours", "Active", "Certified"]]
    for member in room.members:
        record, total = member.record, member.record.total
        figures = [
            f"{member.units_passed}/{len(member.course)}",
            score(total.correct, total.asked),
            pace(total.pace_ms),
        ]
        rows.append(
            [
                _short_name(record.trainee),
                *figures,
                f"{record.hours:.1f}",
                str(record.last_active or "-"),
                room.certified(record),
            ]
        )
    lines = table(rows, "<>>>><<", widest=_NAME_WIDTH)
    for start in range(0, len(room.kinds), _KINDS_ACROSS):
        some = room.kinds[start : start + _KINDS_ACROSS]
        rows = [["Right and pace", *(kinds.KINDS[kind].title for kind in some)]]
        rows += [
            [_short_name(record.trainee), *(kind_cell(record.by_kind.get(kind)) for kind in some)]
            for record in room.records
        ]
        lines += [[], *table(rows, "<" + ">" * len(some), widest=_NAME_WIDTH)]
    if room.notes:
        lines += [[], *map(line, room.notes)]
    lines += heading("Who needs help")
    lines += [line(f"{trainee}: {why}") for trainee, why in room.needing_help] or [line("Nobody.")]
    if room.worst_cells:
        rows = [["", "Missed", "Weak now"]]
        rows += [
            [name, f"{cell.missed} of {cell.asked}", count(cell.weak, "trainee")] for name, cell in room.worst_cells
        ]
        lines += [*heading("Cells that the class gets wrong"), *table(rows, "<>>")]
    if room.mistakes:
        lines += heading("Usual mistakes")
        lines += [
            line(f"{words}: {count(times, 'time')}, {count(people, 'trainee')}")
            for words, times, people in room.mistakes
        ]
    return lines


def _short_name(trainee: Trainee) -> Line:
    """A long name gives way to the staff number, which tells namesakes apart."""
    number = f" ({trainee.staff})" if trainee.staff else ""
    return line(clip(trainee.name, max(4, _NAME_WIDTH - length(number))), number)


def kind_cell(tally: Tally | None) -> str:
    return f"{score(tally.correct, tally.asked)} {pace(tally.pace_ms):>6}" if tally else "-"


def attempt_lines(room: Classroom) -> list[Line]:
    """Two lines an attempt, so that every field fits 80 columns whole."""
    lines: list[Line] = []
    for trainee, attempt in room.attempts:
        drill = attempt.heading
        notes = {
            f"rules {drill.rules.name}": True,
            f"examiner {drill.examiner or 'none'}": True,
            f"extra time {percent(drill.extra_time)}": True,
            "not your copy of the exam and rules": attempt.fingerprints not in room.own,
        }
        result = ", ".join(filter(None, [attempt.outcome, attempt_score(attempt)]))
        lines.append(
            line(f"{attempt.day} {drill.started[11:16]}  ", ("heading", str(trainee)), f"  {drill.plan.name}: {result}")
        )
        lines.append(line(("dim", f"  {drill.id[:8]}  " + ", ".join(note for note in notes if notes[note]))))
    return lines or [line("No exam has been attempted.")]


def class_json(room: Classroom) -> dict[str, object]:
    def member_json(member: Progress) -> dict[str, object]:
        held = member.record.certification(room.own)
        return progress_json(member) | {
            "certified": held is not None and (held.expires is None or held.expires >= room.today),
            "expires": str(held.expires) if held and held.expires else None,
            "needs_help": member.record.needs_help(room.own, room.today),
        }

    return {
        "trainees": list(map(member_json, room.members)),
        "cells": [{"skill": cell.skill.id, "asked": cell.asked, "missed": cell.missed} for _, cell in room.worst_cells],
        "mistakes": [{"mistake": words, "times": times, "trainees": people} for words, times, people in room.mistakes],
    }


def class_rows(room: Classroom) -> list[list[object]]:
    tallies = ["asked", "right", "right %", "pace (ms)"]
    head: list[object] = ["Trainee", "Staff number", "Units passed", "Units", "Next unit", "Minutes", "Last active"]
    head += [
        "Certified",
        "Expires",
        "Needs help",
        *(f"{name} {each}" for name in ["All", *(kinds.KINDS[kind].title for kind in room.kinds)] for each in tallies),
    ]
    rows = [head]
    for member in room.members:
        record, unit = member.record, member.next_unit
        held, by_kind = record.certification(room.own), record.by_kind
        row: list[object] = [record.trainee.name, record.trainee.staff, member.units_passed, len(member.course)]
        row += [unit.title if unit else "", round(record.hours * 60), record.last_active or "", room.certified(record)]
        row += [(held and held.expires) or "", "; ".join(record.needs_help(room.own, room.today))]
        for tally in [record.total, *(by_kind.get(kind, Tally()) for kind in room.kinds)]:
            row += tally_cells(tally)
        rows.append(row)
    return rows


def attempt_rows(room: Classroom) -> list[list[object]]:
    head: list[object] = ["Started", "Trainee", "Staff number", "Exam", "Rules", "Your copy", "Attempt", "Examiner"]
    rows = [[*head, "Extra time", "Result", "Right", "Asked", "Id"]]
    for trainee, attempt in room.attempts:
        drill, ending = attempt.heading, attempt.ending
        row: list[object] = [f"{attempt.day} {drill.started[11:16]}", trainee.name, trainee.staff, drill.plan.name]
        row += [drill.rules.name, room.copy(attempt), attempt.number or "", drill.examiner, percent(drill.extra_time)]
        rows.append([*row, attempt.outcome, *((ending.correct, ending.asked) if ending else ("", "")), drill.id])
    return rows
