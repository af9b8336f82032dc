"""The export file: one JSON object a line, so that neither side ever holds more than one paper."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import BinaryIO

from trainer.codec import encode, parse, structure
from trainer.errors import TrainerError, require
from trainer.training.paper import MOST_ANSWERS, Answer, Paper

EXPORT_FORMAT = 1
LONGEST_LINE = 2 * 1024 * 1024
_MARK = "baccarat-trainer-export"
EXPORT_SIGN = f'{{"{_MARK}":'.encode()


@dataclass(frozen=True, slots=True)
class _Opening:
    """A paper without its answers, which follow a line each."""

    paper: Paper
    answers: int


def export_lines(papers: Iterable[Paper]) -> Iterator[str]:
    yield encode({_MARK: EXPORT_FORMAT}) + "\n"
    written = 0
    for paper in papers:
        yield encode(_Opening(replace(paper, answers=()), len(paper.answers))) + "\n"
        yield from (encode(answer) + "\n" for answer in paper.answers)
        written += 1
    yield encode({"papers": written}) + "\n"


class ExportReader:
    def __init__(self, file: BinaryIO, on_progress: Callable[[int], None] = lambda read: None) -> None:
        self._file, self._on_progress = file, on_progress
        self.line = self._bytes = 0

    def papers(self) -> Iterator[Paper]:
        """A file that was cut short fails at its end, so nothing read from it may be kept until then."""
        try:
            first = self._next()
        except TrainerError:
            first = None
        if not isinstance(first, dict) or type(first.get(_MARK)) is not int:
            raise TrainerError('It is not a record saved by "export" or from the home screen.')
        require(
            first[_MARK] == EXPORT_FORMAT,
            f"It is in format {first[_MARK]}, which needs a later version of the trainer.",
        )
        read = 0
        while not (isinstance(data := self._next(), dict) and "papers" in data):
            opening = structure(data, _Opening)
            require(opening.answers <= MOST_ANSWERS, f"A drill has at most {MOST_ANSWERS:,} answers.")
            yield replace(opening.paper, answers=tuple(structure(self._next(), Answer) for _ in range(opening.answers)))
            read += 1
        require(data["papers"] == read, "Some of its drills are missing.")
        require(not self._file.read(4096).strip(), "There is more after its last line. Import each export by itself.")

        self.line = 0  # what goes wrong from here on is about no one line

    def _next(self) -> object:
        line = self._file.readline(LONGEST_LINE + 1)
        self.line += 1
        self._bytes += len(line)
        require(line.strip(), "It is cut short. Export it again.")
        require(len(line) <= LONGEST_LINE, f"A line is longer than {LONGEST_LINE // 2**20} MB.")
        if self.line % 1000 == 0:
            self._on_progress(self._bytes)
        return parse(line)
