"""Marking an export's papers afresh, which is most of an import's work. Other processes can share it."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, Future
from typing import NamedTuple

from trainer.base.errors import TrainerError
from trainer.records.db.store import Row
from trainer.records.log import papers
from trainer.records.transfer.exports import BadLine, PaperText
from trainer.training.marking import mark_again, same_marks
from trainer.training.paper import Ending, Paper

_ANSWERS_AHEAD = 5_000


class Marks(NamedTuple):
    rows: list[Row]
    ending: Ending | None
    stand: bool
    """Whether they are the marks that the paper came with."""


Marked = tuple[Paper, Marks]


def marked(incoming: Iterable[tuple[Paper, PaperText]], helpers: Executor | None = None) -> Iterator[Marked]:
    """Mark each paper again, and yield them in the order of the file."""
    if helpers is None:
        yield from ((paper, _mark(text)) for paper, text in incoming)
        return
    waiting, ahead = deque[tuple[Paper, Future[Marks], int]](), 0
    for paper, text in incoming:
        waiting.append((paper, helpers.submit(_mark, text), len(text.lines)))
        ahead += len(text.lines)
        while ahead > _ANSWERS_AHEAD:
            first, marks, lines = waiting.popleft()
            ahead -= lines
            yield first, marks.result()
    yield from ((paper, marks.result()) for paper, marks, _ in waiting)


def _mark(text: PaperText) -> Marks:
    claimed = text.read()
    try:
        return marks_of(claimed)
    except TrainerError as error:
        raise BadLine(max(text.lines), str(error)) from None


def marks_of(claimed: Paper) -> Marks:
    paper = mark_again(claimed)
    return Marks(list(map(papers.answer_row, paper.answers)), paper.ending, same_marks(claimed, paper))
