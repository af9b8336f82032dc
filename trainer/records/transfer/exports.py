"""The export file: one JSON object a line, so that neither side ever holds more than one paper."""

import io
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from trainer.base.errors import TrainerError, require
from trainer.files.decoding import as_text
from trainer.game.codec import decode, encode, parse, structure
from trainer.records.log.attempts import ErasedAttempt
from trainer.records.school.certificates import Issued, Revocation, SchoolKey
from trainer.training.paper import MOST_ANSWERS, Answer, Paper, Trainee, clean_name, moment_of
from trainer.training.record.file_entries import Entry

EXPORT_FORMAT = 3
LONGEST_LINE = 2 * 1024 * 1024
_MOST_BLANK_LINES = 1000
_MARK = "baccarat-trainer-export"
EXPORT_SIGN = f'{{"{_MARK}":'.encode()


@dataclass(frozen=True, slots=True)
class _Opening:
    """A paper without its answers, which follow a line each."""

    paper: Paper
    answers: int


@dataclass(frozen=True, slots=True)
class ChosenTable:
    trainee: Trainee
    table: str


@dataclass(frozen=True, slots=True)
class Deletion:
    deleted: str
    """A hash, by which a drill or a trainee is known if an old file brings them again."""
    at: str

    def __post_init__(self) -> None:
        moment_of(self.at)


@dataclass(frozen=True, slots=True)
class Filed:
    filed: Entry
    trainee: Trainee


@dataclass(frozen=True, slots=True)
class Details:
    details: dict[str, str]
    trainee: Trainee

    def __post_init__(self) -> None:
        for text in (*self.details, *self.details.values()):
            clean_name(text)


@dataclass(frozen=True, slots=True)
class Preferences:
    """What a trainee has chosen for themselves. Only their own file has it, and only the phone app takes it."""

    audition: str
    minutes_a_day: int
    at_table: str
    player_right: bool


@dataclass
class Extras:
    """What an export holds besides papers. Format 1 has none."""

    tables: list[ChosenTable] = field(default_factory=list)
    deletions: list[Deletion] = field(default_factory=list)
    erased: list[ErasedAttempt] = field(default_factory=list)
    keys: list[SchoolKey] = field(default_factory=list)
    certificates: list[Issued] = field(default_factory=list)
    revocations: list[Revocation] = field(default_factory=list)
    filed: list[Filed] = field(default_factory=list)
    details: list[Details] = field(default_factory=list)
    preferences: list[Preferences] = field(default_factory=list)

    @property
    def format(self) -> int:
        if self.filed or self.details or self.preferences or any(each.void_reason for each in self.revocations):
            return 3
        return 2 if any(held for _, held in self.by_sign().values()) else 1

    def by_sign(self) -> dict[str, tuple[type[Any], list[Any]]]:
        """Map the field by which a line is recognised to its type and its list."""
        return {
            "table": (ChosenTable, self.tables),
            "deleted": (Deletion, self.deletions),
            "erased": (ErasedAttempt, self.erased),
            "issuer": (SchoolKey, self.keys),
            "certificate": (Issued, self.certificates),
            "revoked": (Revocation, self.revocations),
            "filed": (Filed, self.filed),
            "details": (Details, self.details),
            "audition": (Preferences, self.preferences),
        }


def export_lines(papers: Iterable[tuple[Paper, list[str]]], paper_format: int, extras: Extras) -> Iterator[str]:
    """Write an export. Each paper's answers come beside it, encoded. It is marked as format 1 where that will do."""
    besides = [each for _, held in extras.by_sign().values() for each in held]
    yield encode({_MARK: max(paper_format, extras.format)}) + "\n"
    written = 0
    for paper, answers in papers:
        yield "\n".join([encode(_Opening(paper, len(answers))), *answers, ""])
        written += 1
    yield from (encode(each) + "\n" for each in besides)
    yield encode({"papers": written}) + "\n"


class BadLine(TrainerError):
    def __init__(self, line: int, fault: str) -> None:
        super().__init__(line, fault)
        self.line, self._fault = line, fault

    def __str__(self) -> str:
        return self._fault


class PaperText(NamedTuple):
    """A paper's lines by their numbers: its opening, and then each answer."""

    lines: dict[int, str]

    def read(self) -> Paper:
        read: list[Any] = []
        for number, line in self.lines.items():
            try:
                read.append(decode(line, Answer if read else _Opening))
            except TrainerError as error:
                raise BadLine(number, str(error)) from None
        opening: _Opening = read[0]
        return replace(opening.paper, answers=tuple(read[1:]))


class ExportReader:
    def __init__(
        self, file: io.BufferedReader, on_progress: Callable[[int], None] = lambda read: None, encoding: str = ""
    ) -> None:
        self._file, self._text, self._on_progress = file, as_text(file, encoding), on_progress
        self.line = 0
        self.extras = Extras()
        """Whole once the papers have been read."""

    def papers(self) -> Iterator[tuple[Paper, PaperText]]:
        """Yield each paper and its lines. A file that was cut short fails at its end, so keep nothing until then."""
        self._check_first_line()
        read, extras = 0, self.extras.by_sign()
        while not (isinstance(data := parse(line := self._next()), dict) and "papers" in data):
            if isinstance(data, dict) and (signs := sorted(extras.keys() & data.keys())):
                kind, held = extras[signs[0]]
                held.append(structure(data, kind))
            else:
                opening = structure(data, _Opening)
                yield replace(opening.paper, answers=()), self._text_of(line, opening.answers)
                read += 1
        require(data["papers"] == read, "Some of its drills are missing.")
        require(not self._next_line(), "There is more after its last line. Import each export by itself.")
        self.line = 0  # what goes wrong from here on is about no one line

    def _check_first_line(self) -> None:
        try:
            first = parse(self._next())
        except TrainerError:
            first = None
        if not isinstance(first, dict) or type(first.get(_MARK)) is not int:
            raise TrainerError('It is not a record saved by "Save my record" or by "export".')
        later = f"It is in format {first[_MARK]}, which needs a later version of the trainer."
        require(1 <= first[_MARK] <= EXPORT_FORMAT, later)

    def _text_of(self, opening: str, answers: int) -> PaperText:
        require(answers <= MOST_ANSWERS, f"A drill has at most {MOST_ANSWERS:,} answers.")
        lines = {self.line: opening}
        for _ in range(answers):
            line = self._next()
            lines[self.line] = line
        return PaperText(lines)

    def _next(self) -> str:
        line = self._next_line()
        require(line, "It is cut short. Export it again.")
        return line

    def _next_line(self) -> str:
        """Read the next line that is not blank, or "" at the end."""
        for _ in range(_MOST_BLANK_LINES):
            self.line += 1
            try:
                line = self._text.readline(LONGEST_LINE + 1)
            except UnicodeError:
                raise TrainerError("Its text is damaged here or a little further on. Export it again.") from None
            if len(line) > LONGEST_LINE:
                raise TrainerError(f"A line is longer than {LONGEST_LINE // 2**20} MB.")
            if self.line % 1000 == 0 and self._file.seekable():
                self._on_progress(self._file.tell())
            if not line.isspace():
                return line
        raise TrainerError(f"It has more than {_MOST_BLANK_LINES:,} blank lines in a row.")
