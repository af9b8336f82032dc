"""Checking a certificate: from its file, or at the address on its QR code."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum

from trainer.app.certification import keys
from trainer.app.course import tables
from trainer.app.refusals import NotFound
from trainer.app.school import School
from trainer.base.dates import shown_date
from trainer.base.errors import StoreError, TrainerError
from trainer.base.language import _
from trainer.catalogue.index import FileKind
from trainer.catalogue.own_exams import is_own, own_exam, own_rules
from trainer.records.log import papers
from trainer.records.school import certificates
from trainer.reports.certificate import as_page, check_certificate
from trainer.reports.signing import read_statement
from trainer.reports.statement import Statement, holds_statement, statement_of
from trainer.training.paper import Mode, Name, moment_of
from trainer.training.results.differences import exam_differences, rules_differences
from trainer.training.results.editions import Edition
from trainer.training.results.marking import Result, mark_exam


class Signature(StrEnum):
    UNSIGNED = "unsigned"
    UNKNOWN = "unknown"
    YOURS = "yours"
    TRUSTED = "trusted"
    DAMAGED = "damaged"


@dataclass
class Finding:
    problems: list[str] = field(default_factory=list)
    signature: Signature = Signature.UNSIGNED
    statement: Statement | None = None
    result: Result | None = None
    """The paper marked again, if it is in the file or in the records."""
    fingerprint: str = ""
    now_called: Name | None = None
    """If the records have a later name than the certificate."""
    revoked: date | None = None
    expired: bool = False
    trusted_as: str = ""
    """What this school calls the other one, whose key signed it."""

    @property
    def edition(self) -> Edition | None:
        if self.result:
            return Edition.of(self.result.paper.plan, self.result.paper.rules)
        return self.statement.edition if self.statement else None


def verify(school: School, data: bytes, public_keys: Collection[str] = ()) -> Finding:
    """Check a certificate, which must be signed by one of any `public_keys`. Raise if it is no certificate at all."""
    page = as_page(data)
    if holds_statement(page):
        found = _check_statement(school, page, public_keys)
    else:
        problems, result, digest = check_certificate(page)
        found = Finding(problems, statement=result and statement_of(result), result=result, fingerprint=digest)
    if statement := found.statement:
        found.expired = statement.expires is not None and statement.expires < str(school.today)
        with suppress(StoreError):  # a file can be checked where the records cannot be opened
            _consult_records(school, statement, found)
        if found.signature is Signature.UNSIGNED and not found.result:
            found.problems.append(_("It holds no signature and no paper. Import the trainee's record, and try again."))
    if public_keys and found.signature is Signature.UNSIGNED:
        found.problems.append(_("It is unsigned, so it was not issued with that key."))
    return found


def verify_as_school(school: School, data: bytes) -> Finding:
    """Check a certificate, and also that its exam and rules are the school's own."""
    found = verify(school, data)
    if found.edition and not (found.problems or found.trusted_as) and not is_own(school.catalogue, found.edition):
        found.problems.append(_("Its exam or its rules are not your copy."))
    return found


def look_up(school: School, certificate: str) -> Finding:
    issued = certificates.issued_as(school.store, certificate)
    found = verify(school, issued.text.encode()) if issued else Finding()
    if found.signature is not Signature.YOURS:
        raise NotFound(_("This school has no record of that certificate."))
    return found


def differences(school: School, found: Finding, exam: str) -> Iterator[str]:
    """List how the exam differs from the school's copy. One that names no rules may use any that the school has."""
    catalogue, override = school.catalogue, bool(school.settings.rules)
    table = tables.in_force(school, guided=False)
    own = catalogue.unchecked_plan(catalogue.index.find(exam, FileKind.EXAM), table, override)
    if found.statement is None or found.edition is None:
        return
    edition, paper = found.edition, found.result and found.result.paper
    counted = own_exam(catalogue, own._replace(named=own.table) if override else own)
    if edition.id in counted.replaced and not override:
        return
    if not counted.is_exam_of(edition):
        yield _("The exam on the paper is not your copy of {exam}.").format(exam=exam)
        if paper:
            yield _("It differs in: {keys}.").format(keys="; ".join(exam_differences(paper.plan, own.plan)))
    if edition.rules not in (counted.rules or own_rules(catalogue)):
        yield _("The rules on the paper ({rules}) are not your copy.").format(rules=found.statement.rules.title)
        if paper:
            keys_apart = "; ".join(rules_differences(paper.rules, own.table.rules))
            yield _("They differ from {rules} in: {keys}.").format(rules=own.table.rules.title, keys=keys_apart)


def _check_statement(school: School, page: str, public_keys: Collection[str]) -> Finding:
    try:
        statement, signed_by = read_statement(page)
    except TrainerError as error:
        return Finding([str(error)], Signature.DAMAGED)
    found = Finding(statement=statement, fingerprint=statement.paper)
    if signed_by and signed_by in (public_keys or [key.x for key in keys.trusted(school)]):
        found.signature = Signature.YOURS
    elif not public_keys and (
        other := next((key for key in keys.of_other_schools(school) if key.x == signed_by), None)
    ):
        found.signature, found.trusted_as = Signature.TRUSTED, other.issuer
    elif signed_by:
        unknown = _("It is signed by an unknown key. Anyone can make a key, under any school's name.")
        advice = _("Ask the school for its public key. Trust that in the console, under School, or add --key FILE.")
        found.signature, found.problems = Signature.UNKNOWN, [unknown] if public_keys else [unknown, advice]
    return found


def _consult_records(school: School, statement: Statement, found: Finding) -> None:
    if revocation := certificates.revocation_of(school.store, statement.attempt):
        found.revoked = moment_of(revocation.at).date()
        found.problems.append(_("It was revoked on {day}.").format(day=shown_date(found.revoked)))
    if not papers.is_on_record(school.store, statement.attempt):
        return
    paper = papers.read_paper(school.store, statement.attempt)
    if paper.trainee.called != statement.trainee:
        found.now_called = paper.trainee.called
    if found.result is None and paper.heading.mode is Mode.EXAM:
        result = mark_exam(paper)
        on_record = statement_of(result)
        if found.signature is not Signature.UNSIGNED:
            found.result = result if on_record.paper == statement.paper else None
            return
        found.result = result
        named = statement.trainee in (on_record.trainee, on_record.taken_as)
        same = statement == replace(on_record, trainee=statement.trainee, page=statement.page)
        if result.no_certificate or not (named and same):
            found.problems.append(_("It does not say what the paper on record says."))
