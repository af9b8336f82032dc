"""Importing papers: a union, so the order and number of imports make no difference."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from trainer.base.errors import TrainerError, require
from trainer.base.language import _
from trainer.game.codec import decode, encode
from trainer.records.db.store import Store
from trainer.records.log import cache, deleting, papers, renaming
from trainer.records.school import certificates, classes, file_entries, trainees
from trainer.records.transfer import confirming, staging
from trainer.records.transfer.confirming import Arrival, Concern, NewTableTest, Revoking, Withdrawal
from trainer.records.transfer.exports import Extras
from trainer.records.transfer.extras import restore_extras
from trainer.records.transfer.remarking import Marked
from trainer.records.transfer.staging import Stage, Staged
from trainer.training.paper import Ending, Heading, Mode, Paper, Trainee, is_real_pass
from trainer.training.record.file_entries import Entry

_COUNTED_AT_ONCE = 2_000  # answers; more would keep the school locked for too long

Whom = Callable[[Trainee], bool]
Confirm = Callable[[list[Concern]], bool]


@dataclass
class Imported:
    drills: int = 0
    completed: int = 0
    answers: int = 0
    known: int = 0
    deleted: int = 0
    entries: int = 0
    """New assignments, table tests and classroom hours."""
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


class NotConfirmed(TrainerError):
    """An import needs confirming, so nothing was imported."""

    def __init__(self, concerns: list[Concern]) -> None:
        super().__init__(_("It waits for someone to confirm it."))
        self.concerns = concerns


def import_papers(
    store: Store,
    incoming: Iterable[Marked],
    undelete: Whom = lambda trainee: False,
    extras: Extras | None = None,
    confirm: Confirm = lambda concerns: False,
) -> Imported:
    """Import papers, all or nothing. The store is locked only while the papers are handed to their trainees."""
    confirmed = set[Concern]()
    with staging.opened(store) as stage:
        stage.add(incoming)
        while True:
            try:
                with store.writing():
                    return _apply(stage, undelete, extras or Extras(), confirmed)
            except NotConfirmed as held:
                if not confirm(held.concerns):
                    raise
                stage.roll_back()
                confirmed.update(held.concerns)


def _apply(stage: Stage, undelete: Whom, extras: Extras, confirmed: set[Concern]) -> Imported:
    store, staged, report = stage.store, stage.papers, Imported()
    changed: dict[str, list[tuple[int, int]]] = {}
    stage.require_whole()
    arrivals: dict[str, Arrival] = {}
    rows: dict[Trainee, str] = {}
    is_restore = store.row("SELECT 1 FROM trainees LIMIT 1") is None
    forgotten, with_snapshots = deleting.deletions(store), set[tuple[str, str]]()
    for each, drill in zip(staged, stage.drills, strict=True):
        paper = each.paper
        if undelete(paper.trainee):
            deleting.undelete(store, paper)
        elif deleting.was_deleted(forgotten, paper):
            report.deleted += 1
            continue
        if paper.trainee not in rows:
            rows[paper.trainee] = _admit(store, paper.trainee, arrivals, report)
        if (each.plan_hash, each.rules_hash) not in with_snapshots:
            with_snapshots.add((each.plan_hash, each.rules_hash))
            papers.add_snapshots(store, paper)
        if not each.marks_stand:
            report.remarked.append(paper)
        if added := _add(stage, each, drill, rows[paper.trainee], report):
            owner = added.owner
            if owner not in arrivals:
                (trainee,) = trainees.people_where(store, "id = ?", owner)
                arrivals[owner] = Arrival(trainee, trainee, [])
            arrival = arrivals[owner]
            changed.setdefault(arrival.after.identity, []).append((added.drill, added.first_answer))
            if paper.heading.mode is Mode.EXAM and not classes.of_attempt(store, paper.heading.id):
                classes.file_attempt(store, paper.heading.id, arrival.after)
            if is_real_pass(paper.heading, paper.ending):
                arrival.new_passes.append(paper)
    about_files = _take_personal_extras(store, extras, arrivals, report)
    concerns = confirming.concerns_of(store, arrivals)
    if not is_restore:
        concerns += about_files
    new_passes = {paper.heading.id for arrival in arrivals.values() for paper in arrival.new_passes}
    concerns += _take_revocations(store, extras, staged, new_passes)
    if is_restore:  # another store's deletions and keys say nothing about this one, unless this one is new
        concerns += restore_extras(store, extras)
    if not confirmed.issuperset(concerns):
        raise NotConfirmed(concerns)
    if concerns:
        confirming.remember_confirmed(store, arrivals)
    stale = {trainee.identity for pair in report.renamed for trainee in pair}
    is_small = report.answers <= _COUNTED_AT_ONCE and not stale
    stale |= {who for who, new in changed.items() if not (is_small and cache.count_if_latest(store, who, new))}
    cache.mark_stale(store, stale, stage.id)
    return replace(report, confirmed=concerns)


def _take_revocations(store: Store, extras: Extras, staged: list[Staged], new: set[str]) -> list[Revoking]:
    """Apply the revocations of the file's own papers. Return the passes that counted here until now."""
    in_file, counted = {each.paper.heading.id: each.paper for each in staged}, []
    for revocation in extras.revocations:
        attempt = revocation.revoked
        if attempt in in_file and not certificates.revocation_of(store, attempt):
            certificates.revoke(store, revocation)
            if attempt not in new and papers.is_on_record(store, attempt):
                counted.append(Revoking(in_file[attempt].plan.title, in_file[attempt].trainee.called))
    return counted


def _take_personal_extras(
    store: Store, extras: Extras, arrivals: dict[str, Arrival], report: Imported
) -> list[Concern]:
    """Take in each trainee's chosen table and file, and with them anyone who has no drill yet. What is here stands.

    Return the new table tests and withdrawals, since nothing can check those.
    """
    forgotten, concerns = deleting.deletions(store), list[Concern]()

    def on_record(incoming: Trainee) -> Trainee | None:
        known = renaming.row_for(store, incoming)
        if known or deleting.is_deleted(forgotten, incoming):
            return known
        return arrivals[_admit(store, incoming, arrivals, report)].after

    for chosen in extras.tables:
        if (trainee := on_record(chosen.trainee)) and not trainees.chosen_table(store, trainee):
            trainees.choose_table(store, trainee, chosen.table)
    for each in extras.filed:
        if trainee := on_record(each.trainee):
            concerns += _take_entry(store, trainee, each.filed, report)
    for kept in extras.details:
        if trainee := on_record(kept.trainee):
            file_entries.set_details(store, trainee, kept.details | file_entries.details(store, trainee))
    return concerns


def _take_entry(store: Store, trainee: Trainee, entry: Entry, report: Imported) -> list[Concern]:
    held = file_entries.by_id(store, trainee, entry.id)
    file_entries.add(store, trainee, entry)
    report.entries += held is None
    if test := entry.table_test:
        return [] if held else [NewTableTest(test.title, entry.day, test.passed, trainee.called)]
    return [Withdrawal(held.title, trainee.called)] if held and entry.withdrawn and not held.withdrawn else []


def _admit(store: Store, incoming: Trainee, arrivals: dict[str, Arrival], report: Imported) -> str:
    """Take in a trainee from the file, and return the id of their row."""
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


class _Added(NamedTuple):
    owner: str
    """The row of the trainee who has the paper."""
    drill: int
    first_answer: int


def _add(stage: Stage, staged: Staged, drill: int, row: str, report: Imported) -> _Added | None:
    """Add whatever of the paper is new, if anything is."""
    store, paper = stage.store, staged.paper
    found = store.row(
        "SELECT ref, here, ending, trainee, owned.identity, origin, heading, plan, rules "
        "FROM owned JOIN trainees ON trainees.id = trainee WHERE owned.id = ?",
        paper.heading.id,
    )
    if found is None:
        require(not staged.first_written, "One of its trainees was deleted while it was being read. Import it again.")
        store.rows("UPDATE drills SET id = ?, trainee = ? WHERE ref = ?", paper.heading.id, row, drill)
        report.drills += 1
        report.answers += staged.answers
        return _Added(row, drill, 0)
    on_record, here, ending, owner, identity, *ours = found
    if ending is None and staged.answers > staged.first_written:
        store.lock(identity)  # it may be running here
    held = stage.given_on_record(paper.heading.id)
    more = staged.answers > len(held) or (paper.ending is not None and ending is None)
    # Nowhere else can know more of an exam than the store that it was taken in.
    closed = ending is not None or (here and paper.heading.mode is Mode.EXAM)
    if ending is None and not here:  # an examiner may have added time since an earlier export
        ours[1] = encode(replace(decode(ours[1], Heading), extra_time=paper.heading.extra_time))
    if store.row("SELECT 1 FROM drills WHERE ref = ? AND handed_in = 1", on_record):
        watched = replace(
            decode(ours[1], Heading), examiner=paper.heading.examiner, extra_time=paper.heading.extra_time
        )
        ours[:2] = paper.trainee.id, encode(watched)
        if paper.heading.examiner and paper.trainee.identity == identity:
            papers.set_heading(store, watched)
    same_drill = ours == [paper.trainee.id, staged.heading, staged.plan_hash, staged.rules_hash]
    if (more and closed) or not same_drill or not _agrees(staged, held, decode(ending, Ending) if ending else None):
        which = f"{paper.heading.id} ({paper.plan.title}, {paper.trainee})"
        raise TrainerError(f"Its paper {which} contradicts the one on record.")
    if not more:
        report.known += 1
        return None
    store.rows("UPDATE answers SET drill = ? WHERE drill = ? AND seq >= ?", on_record, drill, len(held))
    papers.set_heading(store, paper.heading)
    report.completed += 1
    report.answers += staged.answers - len(held)
    if paper.ending:
        papers.add_ending(store, on_record, paper.ending, staged.why_failed)
    return _Added(owner, on_record, len(held))


def _agrees(staged: Staged, held: Sequence[int], ending: Ending | None) -> bool:
    """Two copies of one drill agree if one is the other, or an earlier state of it."""
    if staged.paper.ending and (staged.answers < len(held) or ending not in (None, staged.paper.ending)):
        return False
    return staged.given[: len(held)] == held[: staged.answers]
