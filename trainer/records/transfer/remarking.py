"""Marking an export's papers afresh, which is most of an import's work. Other processes can share it."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, Future
from typing import NamedTuple

from trainer.base.errors import TrainerError
from trainer.base.language import as_written
from trainer.records.db.store import Row
from trainer.records.log import papers
from trainer.records.transfer.exports import BadLine, PaperText
from trainer.training.paper import Ending, Mode, Paper
from trainer.training.results.marking import mark_again, mark_exam, same_marks

_ANSWERS_AHEAD = 5_000


class Marks(NamedTuple):
    rows: list[Row]
    ending: Ending | None
    stand: bool
    """Whether they are the marks that the paper came with."""
    why_failed: list[str]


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


@as_written()
def marks_of(claimed: Paper) -> Marks:
    result = mark_exam(claimed) if claimed.heading.mode is Mode.EXAM else None
    paper = result.paper if result else mark_again(claimed)
    rows = list(map(papers.answer_row, paper.answers))
    return Marks(rows, paper.ending, same_marks(claimed, paper), result.why_failed if result else [])
