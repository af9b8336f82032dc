"""A roster or a quiz as it was read: what each column means, what became of each row, and what is still in doubt."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from trainer.base.errors import quoted
from trainer.base.language import N_, _
from trainer.base.words import series
from trainer.files.decoding import encoding_name
from trainer.files.delimited import SEPARATORS
from trainer.files.lines import MOST_COLUMNS, Line, letter_of

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx")
MOST_BYTES = 2 * 1024 * 1024
MOST_ROWS = 10_000
NO_MEANING = "none"


class Choices(NamedTuple):
    """What someone has said about a file. The reader proposes the rest."""

    encoding: str = ""
    sheet: str = ""
    header: int | None = None
    """The header's row, or 0 if there is none."""
    columns: tuple[tuple[int | str, str], ...] = ()
    """Columns, each with its meaning. A number is a column's place, and text is its heading or else its letter."""
    take: frozenset[int] = frozenset()
    skip: frozenset[int] = frozenset()


class State(StrEnum):
    TAKEN = "taken"
    PASSED_OVER = "passed-over"
    DOUBTFUL = "doubtful"
    FAULTY = "faulty"
    """It can be left out, but not taken."""
    UNREAD = "unread"
    """A column that it needs has not been found."""


_STATES = {
    State.TAKEN: N_("Taken."),
    State.PASSED_OVER: N_("Passed over."),
    State.DOUBTFUL: N_("Doubtful."),
    State.FAULTY: N_("Cannot be taken."),
    State.UNREAD: N_("Not read yet."),
}


class Verdict(NamedTuple):
    state: State
    reason: str = ""


class Row(NamedTuple):
    line: Line
    state: State
    proposed: Verdict
    """What the reader made of it, before any choice."""

    @property
    def number(self) -> int:
        return self.line.number

    @property
    def in_words(self) -> str:
        if self.state is self.proposed.state:
            said = _(_STATES[self.state])
        else:
            said = _("Taken, as you chose.") if self.state is State.TAKEN else _("Left out, as you chose.")
        return f"{said} {self.proposed.reason}".strip()


class Column(NamedTuple):
    place: int
    heading: str
    meaning: str = NO_MEANING
    doubt: str = ""
    """With a doubt, the column is not read, and `meaning` is only what it might be."""

    @property
    def letter(self) -> str:
        return letter_of(self.place)

    @property
    def name(self) -> str:
        return quoted(self.heading) if self.heading else self.letter

    @property
    def is_read(self) -> bool:
        return self.meaning != NO_MEANING and not self.doubt


class Problem(NamedTuple):
    """Something that must be settled or put right before the file is used."""

    message: str
    about: str = ""
    """The choice that bears on it: encoding, sheet, header, column or row."""
    row: int = 0
    column: Column | None = None
    is_doubt: bool = False

    def __str__(self) -> str:
        is_of_row = self.about == "row"
        return _("Row {number}: {fault}").format(number=self.row, fault=self.message) if is_of_row else self.message


class Sheet(NamedTuple):
    meanings: Mapping[str, str]
    """What a column can mean, and the words for it."""
    choices: Choices
    encoding: str = ""
    """Empty for a workbook, as is the separator."""
    separator: str = ""
    title: str = ""
    titles: Sequence[str] = ()
    """Of the workbook's visible sheets."""
    header: Line = Line(0, [])
    columns: Sequence[Column] = ()
    rows: Sequence[Row] = ()
    """Without the header and empty rows."""
    file_problems: Sequence[Problem] = ()
    """All but those of single rows."""

    @property
    def taken(self) -> list[Line]:
        return [row.line for row in self.rows if row.state is State.TAKEN]

    @property
    def problems(self) -> list[Problem]:
        of_rows = (
            Problem(row.proposed.reason, "row", row.number, is_doubt=row.state is State.DOUBTFUL)
            for row in self.rows
            if row.state in (State.DOUBTFUL, State.FAULTY)
        )
        return [*self.file_problems, *of_rows]

    @property
    def read_columns(self) -> list[Column]:
        return [column for column in self.columns if column.is_read]

    def place_of(self, meaning: str) -> int | None:
        return next((column.place for column in self.read_columns if column.meaning == meaning), None)

    def example_of(self, column: Column) -> str:
        lines = (row.line for row in self.rows if row.state in (State.TAKEN, State.UNREAD))
        return next((cell for line in lines if (cell := line.at(column.place))), "")

    def in_words(self) -> Iterator[str]:
        """Say how the file was opened, and where its header is."""
        if self.separator:
            how = _("Read as {encoding}, with {separators} between the cells.")
            yield how.format(encoding=encoding_name(self.encoding), separators=_(SEPARATORS[self.separator]))
        if self.title:
            yield _("Read from the sheet {title}.").format(title=quoted(self.title))
            if others := [quoted(title) for title in self.titles if title != self.title]:
                yield _("Other sheets were passed over: {titles}.").format(titles=series(others))
        if self.header.number:
            yield _("The header is row {number}.").format(number=self.header.number)
        if any(line.at(MOST_COLUMNS) for line in (self.header, *(row.line for row in self.rows))):
            yield _("Columns after the first {most} were passed over.").format(most=MOST_COLUMNS)
