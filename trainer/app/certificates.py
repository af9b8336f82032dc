"""Issuing a certificate, signing one, and revoking one."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from trainer.app import changes, invites, keys, languages
from trainer.app.refusals import NotFound
from trainer.app.school import Actor, School
from trainer.catalogue.own_exams import own_exams
from trainer.dates import shown_date
from trainer.errors import TrainerError, quoted, require
from trainer.language import _, current_language, translated
from trainer.records import attempts, certificates, papers, sittings
from trainer.records.certificates import Issued, Revocation
from trainer.records.changes import Action
from trainer.reports.certificate import certificate_page, certified_result
from trainer.reports.statement import read_statement, statement_of, statement_page
from trainer.training.attempts import Attempt
from trainer.training.marking import Result
from trainer.training.paper import Trainee, name_key, stamp

_IN_A_SITTING = "sitting"


def earned(school: School, trainee: Trainee) -> list[Attempt]:
    """The latest first. Those of anyone else with the same staff number are left out."""
    taken = reversed(attempts.of_trainee(school.store, trainee))
    return [attempt for attempt in taken if attempt.certified and _is_called(attempt, trainee)]


def find_attempt(school: School, candidates: Sequence[Trainee], wanted: str | None) -> Attempt:
    """The attempt whose id starts as wanted, or else the first candidate's latest pass."""
    if not wanted:
        passes = earned(school, candidates[0])
        none_yet = _("{name} has no certificate yet. It takes a real pass of an exam that gives one.")
        if not passes and any(attempt.revoked for attempt in attempts.of_trainee(school.store, candidates[0])):
            raise TrainerError(_("The certificate of {name} was revoked.").format(name=candidates[0]))
        require(passes, none_yet.format(name=candidates[0]))
        return passes[0]
    every = (attempt for trainee in candidates for attempt in attempts.of_trainee(school.store, trainee))
    found = [attempt for attempt in every if attempt.heading.id.startswith(wanted.lower())]
    if not found:
        raise NotFound(_('There is no attempt {id}. "progress" lists them.').format(id=quoted(wanted)))
    several = _("More than one attempt starts with {id}. Type more of its id.")
    require(len(found) == 1, several.format(id=quoted(wanted)))
    return found[0]


def unsigned_page(school: School, attempt: Attempt) -> str:
    result = _result(school, attempt)
    return certificate_page(result, attempt.number) or statement_page(statement_of(result), key=None)


def page_for(school: School, trainee: Trainee, wanted: str | None) -> str:
    """What a trainee saves: the signed certificate, if one has been issued."""
    attempt = find_attempt(school, [trainee], wanted)
    if not _is_called(attempt, trainee):
        raise NotFound(_("That is someone else's certificate."))
    return page_of(school, attempt)


def page_of(school: School, attempt: Attempt) -> str:
    sign_if_sat(school, attempt)
    issued = certificates.latest_for(school.store, attempt.heading.id)
    return issued.text if issued and not attempt.revoked else unsigned_page(school, attempt)


def is_signed(school: School, attempt: Attempt) -> bool:
    return certificates.is_issued(school.store, attempt.heading.id)


def sign_if_sat(school: School, attempt: Attempt) -> None:
    """A pass in a sitting is signed on its examiner's word. With no key, it waits until there is one."""
    if attempt.certified and sittings.was_sat(school.store, attempt.heading.id) and not is_signed(school, attempt):
        with suppress(TrainerError):
            signed_page(school, attempt, by=Actor(attempt.heading.examiner, _IN_A_SITTING))


def doubts_about_signing(school: School, attempt: Attempt) -> list[str]:
    """What someone must confirm first. Raises if the attempt cannot be signed at all."""
    heading = attempt.heading
    keys.current(school)
    _result(school, attempt)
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
    """Any doubts, and then the question."""
    doubts = doubts_about_signing(school, attempt)
    return doubts and [
        *doubts,
        _("Sign {name}'s pass of {exam}?").format(name=attempt.holder, exam=translated(attempt.title)),
    ]


def before_revoking(attempt: Attempt) -> list[str]:
    question = _("Revoke {name}'s certificate for {exam}, passed on {day}?")
    return [question.format(name=attempt.holder, exam=translated(attempt.title), day=shown_date(attempt.day))]


def signed_page(school: School, attempt: Attempt, confirmed: bool = False, by: Actor | None = None) -> str:
    """The one that was issued before, unless a name, the key or the school's address has changed since."""
    doubts = doubts_about_signing(school, attempt)
    require(confirmed or not doubts, " ".join(doubts))
    store, key, address = school.store, keys.current(school), invites.public_address(school)
    facts = replace(statement_of(_result(school, attempt)), iss=key.public.issuer, kid=key.public.key_id)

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
            page = statement_page(
                replace(facts, jti=certificate, issued=str(school.today), url=url_of(certificate)), key
            )
        certificates.add_key(store, key.public)
        issued = Issued(certificate, attempt.heading.id, stamp(school.clock.now()), tuple(page.split("\n")))
        certificates.add_issued(store, issued)
        _note(school, Action.SIGNED, attempt, by)
    return page


def revoke(school: School, attempt: Attempt) -> None:
    """Every certificate of the attempt, signed or not. The pass stops counting, and its paper stays."""
    _result(school, attempt)
    with school.store.writing():
        certificates.revoke(school.store, Revocation(attempt.heading.id, stamp(school.clock.now())))
        _note(school, Action.REVOKED, attempt)


def reinstate(school: School, attempt: Attempt) -> None:
    require(attempt.revoked, _("Attempt {id} is not revoked.").format(id=attempt.heading.id[:8]))
    with school.store.writing():
        certificates.reinstate(school.store, attempt.heading.id)
        _note(school, Action.REINSTATED, attempt)


def _note(school: School, action: Action, attempt: Attempt, by: Actor | None = None) -> None:
    holder = papers.read_paper(school.store, attempt.heading.id, marks=False).trainee
    changes.note(school, action, holder, attempt.title, [attempt.heading.id], by)


def _is_called(attempt: Attempt, trainee: Trainee) -> bool:
    return attempt.holder is not None and name_key(attempt.holder.name) == name_key(trainee.name)


def _result(school: School, attempt: Attempt) -> Result:
    require(not attempt.revoked, _("The certificate of attempt {id} was revoked.").format(id=attempt.heading.id[:8]))
    return certified_result(papers.read_paper(school.store, attempt.heading.id))
