"""Signing certificates. No drill imports this, or the cryptography that it needs."""

import secrets
from contextlib import suppress
from dataclasses import replace
from functools import partial

from trainer.app import languages
from trainer.app.certification import keys, letterhead
from trainer.app.certification.certificates import earned, is_signed, note_change, result_of
from trainer.app.people import invites, people
from trainer.app.school import Actor, School
from trainer.base.errors import TrainerError, require
from trainer.base.language import _, current_language, translated
from trainer.catalogue.own_exams import own_exams
from trainer.records.log import attempts, papers
from trainer.records.school import certificates, sittings
from trainer.records.school.audit_log import Action
from trainer.records.school.certificates import Issued
from trainer.reports.signing import read_statement, sign
from trainer.reports.statement import statement_of, statement_page
from trainer.training.paper import Trainee, stamp
from trainer.training.results.attempts import Attempt

_IN_A_SITTING = "sitting"


def sign_if_sat(school: School, attempt: Attempt) -> None:
    """Sign a pass that was taken in a sitting, on its examiner's word. With no key, it waits until there is one."""
    if school.only_looks or not attempt.certified:
        return
    if sittings.was_sat(school.store, attempt.heading.id) and not is_signed(school, attempt):
        with suppress(TrainerError):
            signed_page(school, attempt, by=Actor(attempt.heading.examiner, _IN_A_SITTING))


def doubts_about_signing(school: School, attempt: Attempt) -> list[str]:
    """List what someone must confirm before signing. Raise if the attempt cannot be signed at all."""
    heading = attempt.heading
    keys.current(school)
    result_of(school, attempt)
    no_examiner = _(
        "Attempt {id} had no examiner, so it cannot be signed. Hold a sitting, or use exam --examiner NAME."
    )
    require(heading.examiner, no_examiner.format(id=heading.id[:8]))
    if earlier := certificates.latest_for(school.store, heading.id):
        issued_to = read_statement(earlier.text).statement.trainee
        renamed = _("Its certificate was signed for {first}, and would now be signed for {second}.")
        return [] if issued_to == attempt.holder else [renamed.format(first=issued_to, second=attempt.holder)]
    doubts = []
    if not attempts.taken_here(school.store, heading.id):
        doubts.append(_("This attempt was imported. Only its file says that {examiner} watched it."))
    if doubts and not any(exam.counts(attempt.edition) for exam in own_exams(school.catalogue).values()):
        doubts.append(_("Its exam or its rules are not your copy."))
    return [doubt.format(examiner=heading.examiner) for doubt in doubts]


def before_signing(school: School, attempt: Attempt) -> list[str]:
    """List any doubts about signing, followed by the question to confirm."""
    doubts = doubts_about_signing(school, attempt)
    question = _("Sign {name}'s pass of {exam}?")
    return doubts and [*doubts, question.format(name=attempt.holder, exam=translated(attempt.title))]


def signed_page(school: School, attempt: Attempt, confirmed: bool = False, by: Actor | None = None) -> str:
    """Sign a certificate, or reuse the last one if the names, the key and the school's address are unchanged."""
    doubts = doubts_about_signing(school, attempt)
    require(confirmed or not doubts, " ".join(doubts))
    store, key, address = school.store, keys.current(school), invites.public_address(school)
    facts = replace(statement_of(result_of(school, attempt)), iss=key.public.issuer, kid=key.public.key_id)

    def url_of(certificate: str) -> str:
        return f"{address}/check/{certificate}" if address else ""

    with store.writing():
        if earlier := certificates.latest_for(store, attempt.heading.id):
            said = read_statement(earlier.text).statement
            if said == replace(facts, jti=said.jti, issued=said.issued, url=url_of(said.jti), page=said.page):
                return earlier.text
        certificate = secrets.token_hex(12)
        holder = papers.owner_of(store, attempt.heading.id)
        language = (holder and languages.chosen_by(school, holder)) or current_language()
        with languages.reader_at(school, language):
            statement = replace(facts, jti=certificate, issued=str(school.today), url=url_of(certificate))
            page = statement_page(statement, partial(sign, key=key), letterhead.of_school(school))
        certificates.add_key(store, key.public)
        issued = Issued(certificate, attempt.heading.id, stamp(school.clock.now()), tuple(page.split("\n")))
        certificates.add_issued(store, issued)
        note_change(school, Action.SIGNED, attempt, by)
    return page


def signed_passes(school: School, trainee: Trainee) -> list[Attempt]:
    return [each for each in earned(school, trainee) if is_signed(school, each)]


def sign_again(school: School, trainee: Trainee) -> None:
    """Issue a trainee's signed certificates again, under the name that they have now."""
    for attempt in signed_passes(school, people.as_now(school, trainee)):
        signed_page(school, attempt, confirmed=True)
