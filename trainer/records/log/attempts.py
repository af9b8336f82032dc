"""Exam attempts as the reports list them, and the line that stays when their trainee is deleted."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from trainer.game.codec import decode, encode
from trainer.game.rules import Ruleset
from trainer.records.db.store import Store
from trainer.records.log import papers
from trainer.records.log.folding import EVIDENCE, evidence
from trainer.records.school import trainees
from trainer.training.paper import Ending, Heading, Name, Trainee, moment_of, name_key
from trainer.training.plan import Plan
from trainer.training.results.attempts import Attempt
from trainer.training.results.editions import Edition
from trainer.training.results.marking import SectionScore, section_scores


@dataclass(frozen=True, slots=True)
class ErasedAttempt:
    """What stays of an attempt once its trainee is deleted. It holds nothing about them."""

    erased: Heading
    ending: Ending | None
    number: int
    edition: tuple[str, str]


class PassOnRecord(NamedTuple):
    heading: Heading
    edition: Edition
    plan: Plan
    rules: Ruleset
    holder: Name


def of_trainee(store: Store, trainee: Trainee) -> list[Attempt]:
    """List a trainee's attempts, oldest first."""
    rows = store.rows(
        "SELECT heading, ending, plan, rules, candidates.name, candidates.staff, trainees.name, trainees.staff, "
        "void_reason FROM owned JOIN candidates ON drill = ref JOIN trainees ON trainees.id = trainee "
        "LEFT JOIN revocations ON attempt = owned.id WHERE owned.identity = ? ORDER BY started, owned.id",
        trainee.identity,
    )
    found, real = [], Counter[str]()
    for stored, ended, plan_hash, rules_hash, first_name, first_staff, name, staff, void_reason in rows:
        heading, plan = papers.heading_of(stored), papers.plan_of(papers.snapshot(store, plan_hash))
        if not heading.rehearsal:
            real[heading.plan.name] += 1
        attempt = Attempt(
            heading,
            papers.ending_of(ended) if ended else None,
            number=0 if heading.rehearsal else real[heading.plan.name],
            edition=_edition(store, plan_hash, rules_hash),
            title=plan.title,
            running=not ended and papers.is_running(store, heading.id),
            race=plan.is_race,
            placement=plan.is_placement,
            certificate=plan.certificate,
            valid_for=plan.valid_for,
            taken_as=Name(first_name, first_staff),
            holder=Name(name, staff),
            revoked=void_reason is not None,
            void_reason=void_reason or "",
        )
        found.append(attempt)
    return found


def every_pass(store: Store) -> list[PassOnRecord]:
    """List the school's real passes, oldest first, with their plans and rules."""
    people = [trainee for identity in candidates(store) if (trainee := trainees.by_identity(store, identity))]
    passes = [each for trainee in people for each in of_trainee(store, trainee) if each.real_pass]
    found = []
    for attempt in sorted(passes, key=lambda each: moment_of(each.heading.started)):
        paper = papers.read_paper(store, attempt.heading.id, marks=False)
        found.append(PassOnRecord(attempt.heading, attempt.edition, paper.plan, paper.rules, paper.trainee.called))
    return found


def under_own_name(store: Store, trainee: Trainee) -> list[Attempt]:
    """List a trainee's attempts, without those of anyone who shares their staff number."""
    own = name_key(trainee.name)
    return [each for each in of_trainee(store, trainee) if each.holder and name_key(each.holder.name) == own]


def candidates(store: Store) -> set[str]:
    sql = "SELECT DISTINCT identity FROM candidates JOIN drills ON ref = drill JOIN trainees ON trainees.id = trainee"
    return {identity for (identity,) in store.rows(sql)}


def candidates_after(store: Store, started: float, attempt: str, most: int) -> set[str]:
    """Find whose are the `most` attempts that follow this one, in the order of their starts and ids."""
    sql = "SELECT identity FROM owned WHERE mode = 'exam' AND (started, id) > (?, ?) ORDER BY started, id LIMIT ?"
    return {identity for (identity,) in store.rows(sql, started, attempt, most)}


def sections_of(store: Store, attempt: Attempt) -> list[SectionScore]:
    """Score each section. There are no scores while the exam runs, or once its trainee has been deleted."""
    row = store.row("SELECT ref, plan, rules FROM drills WHERE id = ?", attempt.heading.id)
    if row is None or attempt.running:
        return []
    drill, plan_hash, rules_hash = row
    plan, rules = papers.plan_of(papers.snapshot(store, plan_hash)), papers.rules_of(papers.snapshot(store, rules_hash))
    marks = store.rows(f"SELECT {EVIDENCE} FROM answers WHERE drill = ? ORDER BY seq", drill)
    return section_scores(plan, rules, attempt.ending, list(map(evidence, marks)))


def failure_reasons(store: Store, attempt: str, language: str) -> list[str]:
    sql = "SELECT reasons FROM failures JOIN drills ON ref = drill WHERE id = ? AND language = ?"
    return [reason for (reasons,) in store.rows(sql, attempt, language) for reason in reasons.split("\n")]


def keep_failure_reasons(store: Store, attempt: str, language: str, reasons: Sequence[str]) -> None:
    sql = "INSERT INTO failures (drill, language, reasons) SELECT ref, ?, ? FROM drills WHERE id = ?"
    with store.writing():
        store.rows(f"{sql} ON CONFLICT DO NOTHING", language, "\n".join(reasons), attempt)


def taken_here(store: Store, attempt: str) -> bool:
    return store.row("SELECT 1 FROM drills WHERE id = ? AND here = 1", attempt) is not None


def erase(store: Store, trainee: Trainee, rows: Collection[str]) -> None:
    """Keep a line for each attempt under these rows of the trainee's."""
    exams = store.rows("SELECT id, trainee FROM owned WHERE identity = ? AND mode = 'exam'", trainee.identity)
    theirs = {attempt for attempt, owner in exams if owner in rows}
    for attempt in of_trainee(store, trainee):
        if attempt.heading.id in theirs:
            keep_erased(
                store,
                ErasedAttempt(
                    attempt.heading, attempt.ending, attempt.number, (attempt.edition.exam, attempt.edition.rules)
                ),
            )


def keep_erased(store: Store, line: ErasedAttempt) -> None:
    sql = "INSERT INTO erased_attempts (id, body) VALUES (?, ?) ON CONFLICT DO NOTHING"
    store.rows(sql, line.erased.id, encode(line))


def erased_lines(store: Store) -> list[ErasedAttempt]:
    return [decode(body, ErasedAttempt) for (body,) in store.rows("SELECT body FROM erased_attempts ORDER BY id")]


def erased(store: Store) -> list[Attempt]:
    """List the attempts of deleted trainees."""
    revoked: dict[str, str] = dict(store.rows("SELECT attempt, void_reason FROM revocations"))
    return [
        Attempt(
            line.erased,
            line.ending,
            line.number,
            Edition(*line.edition),
            title=line.erased.plan.name,
            revoked=line.erased.id in revoked,
            void_reason=revoked.get(line.erased.id, ""),
        )
        for line in erased_lines(store)
    ]


def _edition(store: Store, plan_hash: str, rules_hash: str) -> Edition:
    return Edition.of_snapshots(papers.snapshot(store, plan_hash), papers.snapshot(store, rules_hash))
