"""Adding the drills of a file to one trainee, whatever name they were made under."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from datetime import timedelta
from fractions import Fraction
from io import BufferedReader, BytesIO

from trainer.app.course import exam_limits
from trainer.app.refusals import Conflict
from trainer.app.school import School
from trainer.base.errors import StoreError, TrainerError
from trainer.base.language import _, ngettext
from trainer.base.words import full_stop, listing
from trainer.records.log import papers
from trainer.records.school import trainees
from trainer.records.transfer import changes
from trainer.records.transfer.changes import Extent
from trainer.records.transfer.exports import BadLine, ExportReader, Extras
from trainer.records.transfer.merging import import_papers
from trainer.records.transfer.remarking import Marked, marks_of
from trainer.training.paper import Mode, Paper, Trainee, moment_of
from trainer.training.results.editions import Edition

MOST_BYTES = 32 * 2**20
_CLOCKS_DIFFER_BY = timedelta(days=1)


@dataclass
class TakenIn:
    drills: int = 0
    """That were new, or had grown."""
    answers: int = 0
    left_out: list[str] = field(default_factory=list)
    sent: dict[str, Extent] = field(default_factory=dict)
    """Every drill in the file."""
    extras: Extras = field(default_factory=Extras)
    """What the file has besides. None of it has been stored."""


def hand_in(school: School, trainee: Trainee, data: bytes) -> TakenIn:
    """Take a file on the trainee's own word, so that nothing in it is supervised or has extra time."""

    def unsupervised(paper: Paper) -> Paper | None:
        heading = replace(paper.heading, examiner="", extra_time=Fraction(0))
        is_exam = heading.mode is Mode.EXAM
        if is_exam and exam_limits.is_limited(school, heading.plan.name, Edition.of(paper.plan, paper.rules)):
            return None
        ended = [paper.ending.at] if paper.ending else []
        latest = max(map(moment_of, [heading.started, *(answer.at for answer in paper.answers), *ended]))
        return None if latest > school.clock.now() + _CLOCKS_DIFFER_BY else replace(paper, heading=heading)

    taken = take_in(school, trainee, data, unsupervised)
    trainees.set_handed_in(school.store, trainee, school.clock.now())
    return taken


def take_in(
    school: School, trainee: Trainee, data: bytes, admit: Callable[[Paper], Paper | None] = lambda paper: paper
) -> TakenIn:
    """Add all of a file or none. `admit` may amend a paper, or leave it out. Nothing but papers is taken."""
    store, taken, admitted = school.store, TakenIn(), list[str]()
    reader = ExportReader(BufferedReader(BytesIO(data)), encoding=school.settings.encoding)

    def their_papers() -> Iterator[Marked]:
        for opening, text in reader.papers():
            taken.sent[opening.heading.id] = Extent(len(text.lines) - 1, opening.ending is not None)
            known = changes.on_record(store, opening.heading.id)
            if known and known.identity != trainee.identity:
                raise Conflict(_("This file holds a drill that is on record as someone else's. Nothing was added."))
            is_running_exam = opening.heading.mode is Mode.EXAM and taken.sent[opening.heading.id] == (0, False)
            if is_running_exam or (known and not known.can_grow):
                continue
            owner = trainees.as_exported(store, (known and trainees.by_id(store, known.owner)) or trainee)
            if paper := admit(replace(text.read(), trainee=owner, taken_as=None)):
                admitted.append(paper.heading.id)
                yield replace(paper, answers=()), marks_of(paper)
            else:
                taken.left_out.append(opening.heading.id)

    school.settle_imports()
    try:
        report = import_papers(store, their_papers())
    except (StoreError, Conflict):
        raise
    except TrainerError as error:
        refusal = _("That file cannot be used, and nothing was added. Line {line}: {cause}")
        line = error.line if isinstance(error, BadLine) else max(reader.line, 1)
        raise TrainerError(refusal.format(line=line, cause=error)) from None
    papers.mark_handed_in(store, admitted)
    return replace(taken, drills=report.drills + report.completed, answers=report.answers, extras=reader.extras)


def last_handed_in(school: School, trainee: Trainee) -> str:
    return trainees.handed_in(school.store, trainee)


def in_words(drills: int, answers: int, left_out: int) -> str:
    new = [
        ngettext("{number:,} new drill", "{number:,} new drills", drills).format(number=drills),
        ngettext("{number:,} new answer", "{number:,} new answers", answers).format(number=answers),
    ]
    said = full_stop(listing(new)) if drills else _("Nothing in that file was new.")
    return f"{said} {left_out_note(left_out)}".strip()


def left_out_note(number: int) -> str:
    why = _("Left out: {number}. Those are exams that are taken only at school, or drills dated in the future.")
    return why.format(number=number) if number else ""
