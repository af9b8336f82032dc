"""Exam attempts as the reports list them, and the line that stays when their trainee is deleted."""

from collections import Counter
from collections.abc import Collection
from functools import cache, partial
from typing import NamedTuple

from trainer.codec import decode, encode
from trainer.frozen import frozen
from trainer.game.rules import Ruleset
from trainer.records import papers
from trainer.records.folding import EVIDENCE, evidence
from trainer.records.store import Store
from trainer.training.attempts import Attempt
from trainer.training.editions import Edition
from trainer.training.marking import SectionScore, section_scores
from trainer.training.paper import Ending, Heading, Name, Trainee
from trainer.training.plan import Plan

_REAL_PASS = "mode = 'exam' AND rehearsal = 0 AND verdict = 'passed'"
_NOT_REVOKED = "owned.id NOT IN (SELECT attempt FROM revocations)"


@frozen
class ErasedAttempt:
    """It holds nothing about the trainee."""

    erased: Heading
    ending: Ending | None
    number: int
    edition: tuple[str, str]


class Pass(NamedTuple):
    exam: str
    """The name of its file at the time."""
    edition: Edition


class PassOnRecord(NamedTuple):
    heading: Heading
    edition: Edition
    plan: Plan
    rules: Ruleset
    holder: Name


def of_trainee(store: Store, trainee: Trainee) -> list[Attempt]:
    """The oldest first."""
    rows = store.rows(
        "SELECT heading, ending, plan, rules, candidates.name, candidates.staff, trainees.name, trainees.staff, "
        "revocations.at FROM owned JOIN candidates ON drill = ref JOIN trainees ON trainees.id = trainee "
        "LEFT JOIN revocations ON attempt = owned.id WHERE owned.identity = ? ORDER BY started, owned.id",
        trainee.identity,
    )
    found, real = [], Counter[str]()
    for stored, ended, plan_hash, rules_hash, first_name, first_staff, name, staff, revoked in rows:
        heading, plan = decode(stored, Heading), papers.plan_of(papers.snapshot(store, plan_hash))
        if not heading.rehearsal:
            real[heading.plan.name] += 1
        attempt = Attempt(
            heading,
            decode(ended, Ending) if ended else None,
            number=0 if heading.rehearsal else real[heading.plan.name],
            edition=_edition(store, plan_hash, rules_hash),
            title=plan.title,
            running=not ended and papers.is_running(store, heading.id),
            race=plan.is_race,
            certificate=plan.certificate,
            valid_for=plan.valid_for,
            taken_as=Name(first_name, first_staff),
            holder=Name(name, staff),
            revoked=revoked is not None,
        )
        found.append(attempt)
    return found


def passes_of(store: Store, trainee: Trainee) -> list[Pass]:
    """It decodes no paper, which keeps the home screen quick."""
    sql = f"SELECT DISTINCT name, plan, rules FROM owned WHERE identity = ? AND {_REAL_PASS} AND {_NOT_REVOKED}"
    return [Pass(name, _edition(store, plan, rules)) for name, plan, rules in store.rows(sql, trainee.identity)]


def every_pass(store: Store) -> list[PassOnRecord]:
    rows = store.rows(
        "SELECT heading, plan, rules, trainees.name, staff FROM owned JOIN trainees ON trainees.id = trainee "
        f"WHERE {_REAL_PASS} AND {_NOT_REVOKED} ORDER BY started"
    )
    body = cache(partial(papers.snapshot, store))
    return [
        PassOnRecord(
            decode(heading, Heading),
            Edition.of_snapshots(body(plan), body(rules)),
            papers.plan_of(body(plan)),
            papers.rules_of(body(rules)),
            Name(name, staff),
        )
        for heading, plan, rules, name, staff in rows
    ]


def candidates(store: Store) -> set[str]:
    """The identities of all who have attempted an exam."""
    sql = "SELECT DISTINCT identity FROM candidates JOIN drills ON ref = drill JOIN trainees ON trainees.id = trainee"
    return {identity for (identity,) in store.rows(sql)}


def sections_of(store: Store, attempt: Attempt) -> list[SectionScore]:
    """None while it runs, or once its trainee has been deleted."""
    row = store.row("SELECT ref, plan, rules FROM drills WHERE id = ?", attempt.heading.id)
    if row is None or attempt.running:
        return []
    drill, plan_hash, rules_hash = row
    plan, rules = papers.plan_of(papers.snapshot(store, plan_hash)), papers.rules_of(papers.snapshot(store, rules_hash))
    marks = store.rows(f"SELECT {EVIDENCE} FROM answers WHERE drill = ? ORDER BY seq", drill)
    return section_scores(plan, rules, attempt.ending, list(map(evidence, marks)))


def taken_here(store: Store, attempt: str) -> bool:
    return store.row("SELECT 1 FROM drills WHERE id = ? AND here = 1", attempt) is not None


def erase(store: Store, trainee: Trainee, rows: Collection[str]) -> None:
    """Keeps a line for each attempt under these rows of the trainee's."""
    exams = store.rows("SELECT id, trainee FROM owned WHERE identity = ? AND mode = 'exam'", trainee.identity)
    theirs = {attempt for attempt, owner in exams if owner in rows}
    for attempt in of_trainee(store, trainee):
        if attempt.heading.id in theirs:
            keep_erased(store, ErasedAttempt(attempt.heading, attempt.ending, attempt.number, attempt.edition))


def keep_erased(store: Store, line: ErasedAttempt) -> None:
    sql = "INSERT INTO erased_attempts (id, body) VALUES (?, ?) ON CONFLICT DO NOTHING"
    store.rows(sql, line.erased.id, encode(line))


def erased_lines(store: Store) -> list[ErasedAttempt]:
    return [decode(body, ErasedAttempt) for (body,) in store.rows("SELECT body FROM erased_attempts ORDER BY id")]


def erased(store: Store) -> list[Attempt]:
    revoked = {attempt for (attempt,) in store.rows("SELECT attempt FROM revocations")}
    return [
        Attempt(
            line.erased,
            line.ending,
            line.number,
            Edition(*line.edition),
            title=line.erased.plan.name,
            revoked=line.erased.id in revoked,
        )
        for line in erased_lines(store)
    ]


def _edition(store: Store, plan_hash: str, rules_hash: str) -> Edition:
    return Edition.of_snapshots(papers.snapshot(store, plan_hash), papers.snapshot(store, rules_hash))
