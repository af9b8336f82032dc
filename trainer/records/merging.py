"""Importing papers: a union, so the order and number of imports make no difference."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from trainer.codec import decode, encode, fingerprint
from trainer.errors import TrainerError
from trainer.game.rules import Ruleset
from trainer.language import _
from trainer.records import backups, cache, certificates, deleting, moves, papers, renaming, trainees
from trainer.records.exports import Extras
from trainer.records.moves import Arrival, Concern, Revoking
from trainer.records.store import Store
from trainer.training.marking import mark_again, same_marks
from trainer.training.paper import Ending, Mode, Paper, Trainee, is_real_pass

_GIVEN = "seq, step, hand, hand_size, question, typed, ms, at, helped"  # what a paper says, as against how it is marked
Whom = Callable[[Trainee], bool]
Confirm = Callable[[list[Concern]], bool]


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
    kept_merged: list[tuple[Trainee, Trainee]] = field(default_factory=list)
    """As the file has them, and as they stay, having been merged here."""
    confirmed: list[Concern] = field(default_factory=list)
    remarked: list[Paper] = field(default_factory=list)
    """Papers whose own marks were not the ones that we give."""


class _Staged(NamedTuple):
    """A marked paper, whose answers wait in the table `staged` under its number."""

    number: int
    paper: Paper
    answers: int
    marks_stand: bool


class NotConfirmed(TrainerError):
    """Nothing was imported."""

    def __init__(self, concerns: list[Concern]) -> None:
        super().__init__(_("It waits for someone to confirm it."))
        self.concerns = concerns


def import_papers(
    store: Store,
    incoming: Iterable[Paper],
    undelete: Whom = lambda trainee: False,
    extras: Extras | None = None,
    confirm: Confirm = lambda concerns: False,
) -> Imported:
    """All or nothing. The store is not locked while the file is read and marked, nor while someone is asked."""
    staged, confirmed = _stage(store, incoming), set[Concern]()
    while True:
        try:
            with store.writing():
                return _apply(store, staged, undelete, extras or Extras(), confirmed)
        except NotConfirmed as held:
            if not confirm(held.concerns):
                raise
            confirmed.update(held.concerns)


def _apply(store: Store, staged: list[_Staged], undelete: Whom, extras: Extras, confirmed: set[Concern]) -> Imported:
    report, changed = Imported(), set[str]()
    arrivals: dict[str, Arrival] = {}
    rows: dict[Trainee, str] = {}
    is_restore = store.row("SELECT 1 FROM trainees LIMIT 1") is None
    for each in staged:
        paper = each.paper
        if undelete(paper.trainee):
            deleting.undelete(store, paper)
        elif deleting.was_deleted(store, paper):
            report.deleted += 1
            continue
        if paper.trainee not in rows:
            rows[paper.trainee] = _admit(store, paper.trainee, arrivals, report)
        if not each.marks_stand:
            report.remarked.append(paper)
        if owner := _add(store, each, rows[paper.trainee], report):
            arrival = arrivals.setdefault(owner.id, Arrival(owner, owner, []))
            changed.add(owner.identity)
            if is_real_pass(paper.heading, paper.ending):
                arrival.new_passes.append(paper)
    _take_tables(store, extras, is_restore, arrivals, report)
    concerns = moves.concerns_of(store, arrivals)
    new_passes = {paper.heading.id for arrival in arrivals.values() for paper in arrival.new_passes}
    concerns += _take_revocations(store, extras, staged, new_passes)
    if is_restore:  # another store's deletions and keys say nothing about this one, unless this one is new
        concerns += backups.restore(store, extras)
    if not confirmed.issuperset(concerns):
        raise NotConfirmed(concerns)
    if concerns:
        moves.remember_confirmed(store, arrivals)
    for identity in changed | {trainee.identity for pair in report.renamed for trainee in pair}:
        cache.rebuild(store, identity)
    return replace(report, confirmed=concerns)


def _take_revocations(store: Store, extras: Extras, staged: list[_Staged], new: set[str]) -> list[Revoking]:
    """Only of the file's own papers. Gives the passes that counted here until now."""
    in_file, counted = {each.paper.heading.id: each.paper for each in staged}, []
    for revocation in extras.revocations:
        attempt = revocation.revoked
        if attempt in in_file and not certificates.revocation_of(store, attempt):
            certificates.revoke(store, revocation)
            if attempt not in new and papers.is_on_record(store, attempt):
                counted.append(Revoking(in_file[attempt].plan.title, in_file[attempt].trainee.called))
    return counted


def _take_tables(
    store: Store, extras: Extras, is_restore: bool, arrivals: dict[str, Arrival], report: Imported
) -> None:
    for chosen in extras.tables:
        known = renaming.row_for(store, chosen.trainee)
        if known or is_restore:
            trainee = known or arrivals[_admit(store, chosen.trainee, arrivals, report)].after
            if not trainees.chosen_table(store, trainee):
                trainees.choose_table(store, trainee, chosen.table)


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


def _admit(store: Store, incoming: Trainee, arrivals: dict[str, Arrival], report: Imported) -> str:
    """Gives the id of their row."""
    before, twin = renaming.row_for(store, incoming), trainees.by_identity(store, incoming.identity)
    after = renaming.admit(store, incoming)
    arrivals[after.id] = arrivals.get(after.id, Arrival(before, after, []))._replace(after=after)
    if before and before.called != after.called:
        report.renamed.append((before, after))
    if after.called != incoming.called and trainees.renamed_at(incoming) > trainees.renamed_at(after):
        report.kept_merged.append((incoming, after))
    if twin and after.called == incoming.called and (not before or before.identity != after.identity):
        report.joined.append((incoming, twin))
    elif not before:
        report.added.append(after)
    return after.id


def _add(store: Store, staged: _Staged, row: str, report: Imported) -> Trainee | None:
    """Adds whatever of the paper is new. If anything was, it gives the trainee who has the paper."""
    paper, held = staged.paper, 0
    found = store.row("SELECT ref, here, ending, trainee FROM owned WHERE id = ?", paper.heading.id)
    if found is None:
        drill = papers.add_drill(store, paper, row, here=False)
        report.drills += 1
    else:
        drill, here, ending, row = found
        held = store.rows("SELECT count(*) FROM answers WHERE drill = ?", drill)[0][0]
        more = staged.answers > held or (paper.ending is not None and ending is None)
        # Nowhere else can know more of an exam than the store that it was taken in.
        closed = ending is not None or (here and paper.heading.mode is Mode.EXAM)
        if (more and closed) or not _agrees(store, staged, drill, held, decode(ending, Ending) if ending else None):
            which = f"{paper.heading.id} ({paper.plan.title}, {paper.trainee})"
            raise TrainerError(f"Its paper {which} contradicts the one on record.")
        if not more:
            report.known += 1
            return None
        report.completed += 1
    columns = ", ".join(papers.ANSWER_COLUMNS[1:])
    copy = f"INSERT INTO answers (drill, {columns}) SELECT ?, {columns} FROM staged WHERE drill = ? AND seq >= ?"
    store.rows(copy, drill, staged.number, held)
    report.answers += staged.answers - held
    if paper.ending:
        papers.add_ending(store, drill, paper.ending)
    return trainees.by_id(store, row)


def _agrees(store: Store, staged: _Staged, drill: int, held: int, ending: Ending | None) -> bool:
    """Two copies of one drill agree if one is the other, or an earlier state of it."""
    paper = staged.paper
    theirs = (paper.trainee.id, encode(paper.heading), fingerprint(paper.plan), fingerprint(paper.rules))
    ours = "SELECT origin, heading, plan, rules FROM drills JOIN trainees ON trainees.id = trainee WHERE ref = ?"
    if store.row(ours, drill) != theirs:
        return False
    if paper.ending and (staged.answers < held or ending not in (None, paper.ending)):
        return False
    shared = f"SELECT {_GIVEN} FROM staged WHERE drill = ? AND seq < ?"
    return not store.rows(f"{shared} EXCEPT SELECT {_GIVEN} FROM answers WHERE drill = ?", staged.number, held, drill)
