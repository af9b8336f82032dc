"""A quiz kept in a spreadsheet, and the tree that the same questions would make in a plan file."""

import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from trainer.base.errors import Unreadable, quoted
from trainer.base.language import N_, _
from trainer.base.words import fold
from trainer.catalogue.fields import MOST_FAULTS
from trainer.catalogue.tree import Fault, Items, Node, Pairs, PlanError, Scalar
from trainer.files.lines import Line
from trainer.files.sheet_reading import Judge, Layout, read_sheet
from trainer.files.sheets import NO_MEANING, Choices, Column, Sheet, State, Verdict
from trainer.questions.kinds.quiz import made_id

_MEANINGS = {
    "question": N_("Question"),
    "answer": N_("Right answer"),
    "wrong": N_("Wrong answer"),
    "why": N_("Explanation"),
    "id": N_("Question id"),
    "answer-position": N_("Answer position"),
}
_HEADINGS = {
    "question": "questions?( text)?( required)?",
    "answer": "((right|correct)( answer)?|answer)( required)?",
    "wrong": "(wrong|incorrect|distractor)( answers?| choices?| options?)? ?[0-9a-z]?( optional| required)?",
    "why": "(why|explanation|reason)( optional)?",
    "id": "(question )?id",
    "answer-position": "answer position",
}
_MAYBE_WRONG = re.compile(r"\b(wrong|incorrect[ao]?|distractors?|false|(option|choice|alternative|answer) [0-9a-f])\b")
_AMOUNT = re.compile(r"\D{0,3}[0-9.]+%?")


def read_quiz_sheet(data: bytes, path: Path, choices: Choices) -> Sheet:
    try:
        return read_sheet(data, _LAYOUT, choices)
    except Unreadable as error:
        raise PlanError(Fault(path, 0, "", str(error))) from None


def quiz_tree(sheet: Sheet, path: Path) -> Items:
    """Make the questions' tree, in which a row's number stands for its line.

    Doubtful rows are in it, since a plan that once loaded must go on loading. `check` warns of them.
    """
    if not all(problem.is_doubt for problem in sheet.problems):
        raise PlanError(*(Fault(path, each.row, "", each.message) for each in sheet.problems[:MOST_FAULTS]))
    columns, lines = sheet.read_columns, [row.line for row in sheet.rows if row.state is not State.PASSED_OVER]
    only_formulas = {line.number for line in lines if not any(map(line.at, range(len(line.cells))))}
    return Items(sheet.header.number, [_question(line, columns) for line in lines if line.number not in only_formulas])


def clean_rows(sheet: Sheet) -> list[list[str]]:
    """Give the rows that were taken, under headings that need no choice to be read."""
    columns = sheet.read_columns
    wrong = [column for column in columns if column.meaning == "wrong"]
    header = [f"wrong {wrong.index(each) + 1}" if each in wrong else each.meaning.replace("-", " ") for each in columns]
    return [header, *([line.at(column.place) for column in columns] for line in sheet.taken)]


def _words(heading: str) -> str:
    return " ".join(re.findall("[a-z]+|[0-9]+", fold(heading[:60])))


def _meaning(heading: str) -> str:
    words = _words(heading)
    return next((meaning for meaning, pattern in _HEADINGS.items() if re.fullmatch(pattern, words)), NO_MEANING)


def _likeness(cells: Sequence[str]) -> int:
    meanings = set(map(_meaning, cells)) - {NO_MEANING}
    return len(meanings) if "question" in meanings and len(meanings) > 1 else 0


def _propose(columns: Sequence[Column], lines: Sequence[Line]) -> list[Column]:
    """A column with no heading, straight after the wrong answers, may share their merged heading."""
    found: list[Column] = []
    for column in columns:
        meaning, doubt = _meaning(column.heading), ""
        follows_wrong = not column.heading and found and found[-1].meaning == "wrong"
        might_be_wrong = meaning == NO_MEANING and (follows_wrong or _MAYBE_WRONG.search(_words(column.heading)))
        if might_be_wrong and any(line.at(column.place) for line in lines):
            meaning, doubt = "wrong", _("Does the column {column} hold wrong answers?").format(column=column.name)
        found.append(column._replace(meaning=meaning, doubt=doubt))
    return found


def _column_faults(meanings: Collection[str]) -> Iterator[str]:
    missing = _('There is no "{heading}" column. A quiz has the columns question, answer, wrong 1, wrong 2, why.')
    return (missing.format(heading=each) for each in ("question", "answer", "wrong") if each not in meanings)


def _judge(sheet: Sheet, lines: Sequence[Line]) -> Judge:
    places, why = [column.place for column in sheet.read_columns], sheet.place_of("why")

    def judge(line: Line) -> Iterator[Verdict]:
        for place in places:
            in_prose = _is_cut_in_prose(line, place)
            if in_prose or _is_cut_in_number(line, place, why):
                whole = (", " if in_prose else ",").join(line.cells[place : place + 2])
                cut = _("{text} may be one cell that its comma has cut in two. If so, put it in quotes.")
                yield Verdict(State.DOUBTFUL, cut.format(text=quoted(whole)))

    return judge


def _is_cut_in_prose(line: Line, place: int) -> bool:
    """Whether this comma has a space after it in mid-sentence, where the row's others have none."""
    is_mixed = re.search(r",\S", line.written) is not None
    return is_mixed and line.is_cut_after(place, ", ") and not line.at(place).endswith(tuple(".?!:"))


def _is_cut_in_number(line: Line, place: int, why: int | None) -> bool:
    """Whether this comma may mark thousands. Two choices of one form, such as 50 and 100, are taken as two."""
    left, right = line.at(place), line.at(place + 1)
    if not (line.is_cut_after(place, ",") and re.search(r"(?<![0-9.])[0-9]{1,3}$", left)):
        return False
    is_unlike = re.sub("[0-9]+", "0", left) != re.sub("[0-9]+", "0", right)
    has_shifted = right.startswith("0") or _AMOUNT.fullmatch(line.at(why))
    return bool(re.match("[0-9]{3}(?![0-9])", right) and (is_unlike or has_shifted))


def _question(line: Line, columns: Sequence[Column]) -> Pairs:
    def text(words: str) -> Scalar:
        return Scalar(line.number, words, quoted=True)

    cells: list[tuple[str, str]] = []
    for column in columns:
        cell = line.at(column.place)
        is_filler = _words(column.heading).endswith("optional") and ("wrong", cell) in cells  # such as "-" in each
        cells += [(column.meaning, cell)] if cell and not is_filler else []
    single = {key: cell for key, cell in cells if key != "wrong"}
    single.setdefault("id", made_id(single.get("question", "")))
    single.setdefault("why", single.get("answer", "-"))
    pairs: list[tuple[Scalar, Node]] = [(text(key), text(cell)) for key, cell in single.items()]
    if wrong := [cell for key, cell in cells if key == "wrong"]:
        pairs.append((text("wrong"), Items(line.number, list(map(text, wrong)))))
    return Pairs(line.number, pairs)


_LAYOUT = Layout(
    _MEANINGS,
    _likeness,
    _propose,
    _column_faults,
    _judge,
    no_header=N_("No header row was found. A quiz has the columns question, answer, wrong 1, wrong 2, why."),
    no_rows=N_("There is no question under the header."),
    repeatable=("wrong",),
)
