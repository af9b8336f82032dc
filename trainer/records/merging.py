"""Importing papers: a union, so the order and number of imports make no difference."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from trainer.codec import fingerprint
from trainer.errors import TrainerError
from trainer.records import cache, papers, trainees
from trainer.records.store import Store
from trainer.training.marking import mark_again
from trainer.training.paper import Paper, Trainee


@dataclass
class Imported:
    drills: int = 0
    completed: int = 0
    answers: int = 0
    known: int = 0
    deleted: int = 0
    added: list[Trainee] = field(default_factory=list)
    joined: list[tuple[Trainee, Trainee]] = field(default_factory=list)
    """As the file has them, and as they are on record."""
    remarked: list[Paper] = field(default_factory=list)
    """Papers whose own marks were not the ones that we give."""


def import_papers(store: Store, incoming: Iterable[Paper]) -> Imported:
    """All or nothing."""
    report, changed, seen = Imported(), set[str](), set[Trainee]()
    with store.writing():
        for claimed in incoming:
            if trainees.was_deleted(store, claimed):
                report.deleted += 1
                continue
            if claimed.trainee not in seen:
                seen.add(claimed.trainee)
                _join(store, claimed.trainee, report)
            owner = trainees.enrol(store, claimed.trainee).id
            paper = mark_again(claimed)
            if paper.ending != claimed.ending or [a.correct for a in paper.answers] != [
                a.correct for a in claimed.answers
            ]:
                report.remarked.append(replace(paper, answers=()))
            if _add(store, paper, owner, report):
                changed.add(owner)
        for trainee in sorted(changed):
            cache.rebuild(store, trainee)
    return report


def _join(store: Store, trainee: Trainee, report: Imported) -> None:
    met_before = trainees.by_id(store, trainee.id)
    twin = trainees.by_identity(store, trainee.name, trainee.staff)
    joined = trainees.join(store, trainee)
    if twin and twin.id != trainee.id and (not met_before or met_before.id == joined.id != twin.id):
        report.joined.append((trainee, twin))
    elif not met_before:
        report.added.append(joined)


def _add(store: Store, paper: Paper, owner: str, report: Imported) -> bool:
    """Adds whatever of the paper is new, and says whether anything was."""
    found, held = papers.locate(store, paper.heading.id), 0
    if found is None:
        drill = papers.add_drill(store, paper, owner)
        report.drills += 1
    else:
        drill, ours = found[0], mark_again(papers.read_paper(store, paper.heading.id))
        held = len(ours.answers)
        more = len(paper.answers) > held or (paper.ending is not None and ours.ending is None)
        if found[1] != owner:
            raise TrainerError(
                f"Its drill {paper.heading.id} is {paper.trainee}'s, but is on record as {ours.trainee}'s. "
                'If they are one person, "merge" them first.'
            )
        if _contradicts(ours, paper) or (more and papers.is_running(store, paper.heading.id)):
            raise TrainerError(
                f"Its paper {paper.heading.id} ({paper.plan.title}, {paper.trainee}) contradicts the one on record."
            )
        if not more:
            report.known += 1
            return False
        report.completed += 1
    papers.add_answers(store, drill, paper.answers[held:], held)
    report.answers += len(paper.answers) - held
    if paper.ending:
        papers.add_ending(store, drill, paper.ending)
    return True


def _contradicts(ours: Paper, theirs: Paper) -> bool:
    """Two copies of one drill agree if one is the other, or an earlier state of it."""
    shorter, longer = sorted((ours, theirs), key=lambda paper: (len(paper.answers), paper.ending is not None))
    return (
        fingerprint([ours.heading, ours.plan, ours.rules]) != fingerprint([theirs.heading, theirs.plan, theirs.rules])
        or shorter.answers != longer.answers[: len(shorter.answers)]
        or (shorter.ending is not None and (shorter.ending, shorter.answers) != (longer.ending, longer.answers))
    )
