"""The school's public keys, the certificates that it has signed, and the passes that it has revoked."""

from dataclasses import dataclass

from trainer.base.language import N_
from trainer.game.codec import decode, encode
from trainer.records.db.store import Store
from trainer.training.paper import Trainee, clean_name, moment_of


@dataclass(frozen=True, slots=True)
class SchoolKey:
    issuer: str
    key_id: str
    x: str
    """The Ed25519 public key, as a JWK writes it."""

    def __post_init__(self) -> None:
        clean_name(self.issuer, "The school's name")


@dataclass(frozen=True, slots=True)
class Issued:
    certificate: str
    attempt: str
    at: str
    page: tuple[str, ...]
    """Line by line, since no stored text may be very long."""

    def __post_init__(self) -> None:
        moment_of(self.at)

    @property
    def text(self) -> str:
        return "\n".join(self.page)


@dataclass(frozen=True, slots=True)
class Revocation:
    revoked: str
    """The attempt's id."""
    at: str
    void_reason: str = ""
    """If there is one, the attempt is void: it is no pass, no fail and no try."""

    def __post_init__(self) -> None:
        moment_of(self.at)
        if self.void_reason:
            clean_name(self.void_reason, N_("The reason"))


def keys(store: Store) -> list[SchoolKey]:
    return [decode(body, SchoolKey) for (body,) in store.rows("SELECT body FROM school_keys ORDER BY id")]


def add_key(store: Store, key: SchoolKey) -> None:
    store.rows("INSERT INTO school_keys (id, body) VALUES (?, ?) ON CONFLICT DO NOTHING", key.key_id, encode(key))


def add_issued(store: Store, issued: Issued) -> None:
    sql = "INSERT INTO certificates (id, attempt, issued, page) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING"
    store.rows(sql, issued.certificate, issued.attempt, issued.at, issued.text)


def issued_as(store: Store, certificate: str) -> Issued | None:
    return next(iter(_issued(store, "id = ?", certificate)), None)


def latest_for(store: Store, attempt: str) -> Issued | None:
    return max(_issued(store, "attempt = ?", attempt), key=lambda each: moment_of(each.at), default=None)


def is_issued(store: Store, attempt: str) -> bool:
    return store.row("SELECT 1 FROM certificates WHERE attempt = ?", attempt) is not None


def all_issued(store: Store) -> list[Issued]:
    return _issued(store, "1 = 1")


def revoke(store: Store, revocation: Revocation) -> None:
    sql = "INSERT INTO revocations (attempt, at, void_reason) VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
    store.rows(sql, revocation.revoked, revocation.at, revocation.void_reason)


def reinstate(store: Store, attempt: str) -> None:
    store.rows("DELETE FROM revocations WHERE attempt = ?", attempt)


def revocation_of(store: Store, attempt: str) -> Revocation | None:
    found = store.row("SELECT attempt, at, void_reason FROM revocations WHERE attempt = ?", attempt)
    return Revocation(*found) if found else None


def revocations(store: Store) -> list[Revocation]:
    return [Revocation(*row) for row in store.rows("SELECT attempt, at, void_reason FROM revocations ORDER BY attempt")]


def revocations_of(store: Store, trainee: Trainee) -> list[Revocation]:
    sql = "SELECT attempt, at, void_reason FROM revocations JOIN owned ON id = attempt WHERE identity = ?"
    return [Revocation(*row) for row in store.rows(sql, trainee.identity)]


def _issued(store: Store, where: str, *values: str) -> list[Issued]:
    rows = store.rows(f"SELECT id, attempt, issued, page FROM certificates WHERE {where} ORDER BY id", *values)
    return [Issued(certificate, attempt, at, tuple(page.split("\n"))) for certificate, attempt, at, page in rows]
