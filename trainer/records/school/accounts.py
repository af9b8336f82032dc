"""Invites, tokens, passwords and failed tries. Secrets come here already hashed, and times in UTC milliseconds."""

from typing import NamedTuple

from trainer.records.db.store import Store
from trainer.records.school import trainees
from trainer.records.school.trainees import OF_PERSON
from trainer.training.paper import Trainee


class Invite(NamedTuple):
    """For the trainee or the instructor whose id it has, or for the first administrator, or else for newcomers."""

    trainee: str | None = None
    instructor: str | None = None
    class_id: str | None = None
    founder_at: str | None = None
    """The network address from which the first administrator may use it. An empty one stands for any."""

    @property
    def is_for_staff(self) -> bool:
        return self.instructor is not None or self.founder_at is not None

    @property
    def is_for_newcomers(self) -> bool:
        return self.trainee is None and not self.is_for_staff


_INVITE = ", ".join(Invite._fields)


class Holder(NamedTuple):
    trainee: Trainee
    by_link: bool
    language: str


def add_invite(store: Store, digest: str, invite: Invite, expires: int) -> None:
    store.rows(f"INSERT INTO invites (hash, {_INVITE}, expires) VALUES (?, ?, ?, ?, ?, ?)", digest, *invite, expires)


def invite(store: Store, digest: str, now: int) -> Invite | None:
    row = store.row(f"SELECT {_INVITE} FROM invites WHERE hash = ? AND expires > ?", digest, now)
    return Invite(*row) if row else None


def invites(store: Store, now: int) -> dict[str, Invite]:
    rows = store.rows(f"SELECT hash, {_INVITE} FROM invites WHERE expires > ?", now)
    return {digest: Invite(*fields) for digest, *fields in rows}


def remove_invite(store: Store, digest: str) -> None:
    store.rows("DELETE FROM invites WHERE hash = ?", digest)


def remove_invites(store: Store, trainee: Trainee, now: int) -> int:
    """Delete a trainee's invites, and return how many could still have been used."""
    unused = store.rows(f"SELECT hash FROM invites WHERE {OF_PERSON} AND expires > ?", trainee.identity, now)
    store.rows(f"DELETE FROM invites WHERE {OF_PERSON}", trainee.identity)
    return len(unused)


def add_token(store: Store, digest: str, trainee: Trainee, by_link: bool, expires: int) -> None:
    sql = "INSERT INTO tokens (hash, trainee, by_link, expires) VALUES (?, ?, ?, ?)"
    store.rows(sql, digest, trainee.id, int(by_link), expires)


def holder(store: Store, digest: str, now: int) -> Holder | None:
    """Find whose token this is. Every request asks, so it is one statement."""
    row = store.row(
        "SELECT by_link, (SELECT max(language) FROM trainees AS same WHERE same.identity = trainees.identity), "
        f"{trainees.JOINED_COLUMNS} FROM tokens JOIN trainees ON id = trainee WHERE hash = ? AND expires > ?",
        *(digest, now),
    )
    return Holder(trainees.from_row(row[2:]), bool(row[0]), row[1] or "") if row else None


def remove_token(store: Store, digest: str) -> None:
    store.rows("DELETE FROM tokens WHERE hash = ?", digest)


def remove_tokens(store: Store, trainee: Trainee, but: str = "") -> None:
    store.rows(f"DELETE FROM tokens WHERE {OF_PERSON} AND hash != ?", trainee.identity, but)


def password(store: Store, trainee: Trainee) -> str | None:
    """Return the password's hash: the latest, where two records were merged."""
    rows = store.rows(f"SELECT hash FROM passwords WHERE {OF_PERSON} ORDER BY since DESC", trainee.identity)
    return next((digest for (digest,) in rows), None)


def set_password(store: Store, trainee: Trainee, digest: str, now: int) -> None:
    store.rows(f"DELETE FROM passwords WHERE {OF_PERSON}", trainee.identity)
    store.rows("INSERT INTO passwords (trainee, hash, since) VALUES (?, ?, ?)", trainee.id, digest, now)


def failures(store: Store, digest: str, now: int) -> int:
    rows = store.rows("SELECT failures FROM tries WHERE hash = ? AND expires > ?", digest, now)
    return next((number for (number,) in rows), 0)


def count_failure(store: Store, digest: str, now: int, window_ms: int) -> None:
    store.rows("DELETE FROM tries WHERE expires <= ?", now)
    store.rows(
        "INSERT INTO tries (hash, failures, expires) VALUES (?, 1, ?) "
        "ON CONFLICT (hash) DO UPDATE SET failures = tries.failures + 1",
        digest,
        now + window_ms,
    )


def uncount_failure(store: Store, digest: str) -> None:
    store.rows("UPDATE tries SET failures = failures - 1 WHERE hash = ?", digest)


def remove_expired(store: Store, now: int) -> None:
    for table in ("invites", "tokens", "instructor_tokens", "held_files"):
        store.rows(f"DELETE FROM {table} WHERE expires <= ?", now)


def company_account(store: Store, trainee: Trainee) -> str:
    return store.rows("SELECT max(company_account) FROM trainees WHERE identity = ?", trainee.identity)[0][0] or ""


def by_company_account(store: Store, digest: str) -> Trainee | None:
    return next(iter(trainees.people_where(store, "company_account = ?", digest)), None)


def set_company_account(store: Store, trainee: Trainee, digest: str) -> None:
    store.rows("UPDATE trainees SET company_account = '' WHERE identity = ?", trainee.identity)
    store.rows("UPDATE trainees SET company_account = ? WHERE id = ?", digest, trainee.id)


def forget_company_accounts(store: Store) -> None:
    for table in ("trainees", "instructors"):
        store.rows(f"UPDATE {table} SET company_account = '' WHERE company_account != ''")
