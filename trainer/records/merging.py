"""Importing papers: a union, so the order and number of imports make no difference."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from trainer.codec import decode, encode, fingerprint
from trainer.errors import TrainerError
from trainer.game.rules import Ruleset
from trainer.records import cache, papers, trainees
from trainer.records.exports import Extras
from trainer.records.store import Store
from trainer.training.marking import mark_again, same_marks
from trainer.training.paper import Ending, Mode, Paper, Trainee

_GIVEN = "seq, step, hand, hand_size, question, typed, ms, at, helped"  # what a paper says, as against how it is marked
Whom = Callable[[Trainee], bool]


@dataclass
class Imported:
    drills: int = 0
    completed: int = 0
    answers: int = 0
    known: int = 0
    deleted: int = 0
    added: list[Trainee] = field(default_factory=list)
    joined: list[tuple[Trainee, Trainee]] = field(default_factory=list)
    """As the file has them, and as they were on record."""
    renamed: list[tuple[Trainee, Trainee]] = field(default_factory=list)
    """As they were on record, and as the file has them."""
    remarked: list[Paper] = field(default_factory=list)
    """Papers whose own marks were not the ones that we give."""


class _Staged(NamedTuple):
    """A marked paper, whose answers wait in the table `staged` under its number."""

    number: int
    paper: Paper
    answers: int
    marks_stand: bool


def import_papers(
    store: Store, incoming: Iterable[Paper], undelete: Whom = lambda trainee: False, extras: Extras | None = None
) -> Imported:
    """All or nothing. The slow part, reading and marking, is done before the store is locked."""
    staged, report = _stage(store, incoming), Imported()
    changed: set[str] = set()
    admitted: dict[Trainee, Trainee] = {}
    with store.writing():
        is_restore = store.row("SELECT 1 FROM trainees LIMIT 1") is None
        for each in staged:
            claimed = each.paper.trainee
            if undelete(claimed):
                trainees.undelete(store, each.paper)
            elif trainees.was_deleted(store, each.paper):
                report.deleted += 1
                continue
            if claimed not in admitted:
                admitted[claimed] = _admit(store, claimed, report)
            if not each.marks_stand:
                report.remarked.append(each.paper)
            if _add(store, each, report):
                changed.add(admitted[claimed].identity)
        if extras:
            _take_extras(store, extras, is_restore, report)
        for identity in changed | {trainee.identity for pair in report.renamed for trainee in pair}:
            cache.rebuild(store, identity)
    return report


def _take_extras(store: Store, extras: Extras, is_restore: bool, report: Imported) -> None:
    """Another store's deletions say nothing about the people in this one, unless this one is new."""
    for chosen in extras.tables:
        known = trainees.by_id(store, chosen.trainee.id)
        if known or is_restore:
            trainee = known or _admit(store, chosen.trainee, report)
            if not trainees.chosen_table(store, trainee):
                trainees.choose_table(store, trainee, chosen.table)
    for deletion in extras.deletions if is_restore else ():
        trainees.restore_deletion(store, deletion.deleted, deletion.at)


def _stage(store: Store, incoming: Iterable[Paper]) -> list[_Staged]:
    staged = []
    tables: dict[str, Ruleset] = {}  # one object for each, since what is worked out from rules is cached by object
    with store.writing(temporary=True):
        store.rows("DROP TABLE IF EXISTS temp.staged")
        store.rows("CREATE TEMP TABLE staged AS SELECT * FROM answers WHERE 0")
        store.rows("CREATE INDEX temp.staged_by_drill ON staged (drill, seq)")
    with store.writing(temporary=True):
        for number, claimed in enumerate(incoming):
            paper = mark_again(replace(claimed, rules=tables.setdefault(fingerprint(claimed.rules), claimed.rules)))
            papers.add_answers(store, number, paper.answers, 0, table="staged")
            staged.append(_Staged(number, replace(paper, answers=()), len(paper.answers), same_marks(claimed, paper)))
    return staged


def _admit(store: Store, incoming: Trainee, report: Imported) -> Trainee:
    before, twin = trainees.by_id(store, incoming.id), trainees.by_identity(store, incoming.identity)
    after = trainees.admit(store, incoming)
    if before and (before.name, before.staff) != (after.name, after.staff):
        report.renamed.append((before, after))
    if twin and after == incoming and (not before or before.identity != after.identity):
        report.joined.append((incoming, twin))
    elif not before:
        report.added.append(after)
    return after


def _add(store: Store, staged: _Staged, report: Imported) -> bool:
    """Adds whatever of the paper is new, and says whether anything was."""
    paper, held = staged.paper, 0
    found = store.row("SELECT ref, here, ending FROM owned WHERE id = ?", paper.heading.id)
    if found is None:
        drill = papers.add_drill(store, paper, paper.trainee.id, here=False)
        report.drills += 1
    else:
        drill, here, ending = found
        held = store.rows("SELECT count(*) FROM answers WHERE drill = ?", drill)[0][0]
        more = staged.answers > held or (paper.ending is not None and ending is None)
        # Nowhere else can know more of an exam than the store that it was taken in.
        closed = ending is not None or (here and paper.heading.mode is Mode.EXAM)
        if (more and closed) or not _agrees(store, staged, drill, held, decode(ending, Ending) if ending else None):
            which = f"{paper.heading.id} ({paper.plan.title}, {paper.trainee})"
            raise TrainerError(f"Its paper {which} contradicts the one on record.")
        if not more:
            report.known += 1
            return False
        report.completed += 1
    columns = ", ".join(papers.ANSWER_COLUMNS[1:])
    copy = f"INSERT INTO answers (drill, {columns}) SELECT ?, {columns} FROM staged WHERE drill = ? AND seq >= ?"
    store.rows(copy, drill, staged.number, held)
    report.answers += staged.answers - held
    if paper.ending:
        papers.add_ending(store, drill, paper.ending)
    return True


def _agrees(store: Store, staged: _Staged, drill: int, held: int, ending: Ending | None) -> bool:
    """Two copies of one drill agree if one is the other, or an earlier state of it."""
    paper = staged.paper
    theirs = (paper.trainee.id, encode(paper.heading), fingerprint(paper.plan), fingerprint(paper.rules))
    if store.row("SELECT trainee, heading, plan, rules FROM drills WHERE ref = ?", drill) != theirs:
        return False
    if paper.ending and (staged.answers < held or ending not in (None, paper.ending)):
        return False
    shared = f"SELECT {_GIVEN} FROM staged WHERE drill = ? AND seq < ?"
    return not store.rows(f"{shared} EXCEPT SELECT {_GIVEN} FROM answers WHERE drill = ?", staged.number, held, drill)
