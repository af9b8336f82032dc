"""Finding a trainee's certificates, and revoking one."""

from collections.abc import Sequence

from trainer.app import audit_log
from trainer.app.refusals import NotFound
from trainer.app.school import Actor, School
from trainer.base.dates import shown_date
from trainer.base.errors import TrainerError, quoted, require
from trainer.base.language import _, translated
from trainer.records.log import attempts, papers, states
from trainer.records.school import certificates
from trainer.records.school.audit_log import Action
from trainer.records.school.certificates import Revocation
from trainer.reports.certificate import certificate_page, certified_result
from trainer.reports.statement import statement_of, statement_page
from trainer.training.paper import Trainee, clean_name, stamp
from trainer.training.results.attempts import Attempt, ExamStatus
from trainer.training.results.marking import Result


def earned(school: School, trainee: Trainee) -> list[Attempt]:
    """List the passes that give this trainee a certificate, latest first."""
    return [attempt for attempt in reversed(attempts.under_own_name(school.store, trainee)) if attempt.certified]


def find_attempt(school: School, candidates: Sequence[Trainee], wanted: str | None) -> Attempt:
    """Find the attempt whose id starts with `wanted`, or else the first candidate's latest pass."""
    if not wanted:
        passes = earned(school, candidates[0])
        none_yet = _("{name} has no certificate yet. It takes a real pass of an exam that gives one.")
        if not passes and any(
            attempt.status is ExamStatus.REVOKED for attempt in attempts.of_trainee(school.store, candidates[0])
        ):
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
    result = result_of(school, attempt)
    return certificate_page(result, attempt.number) or statement_page(statement_of(result))


def own_attempt(school: School, trainee: Trainee, wanted: str | None) -> Attempt:
    attempt = find_attempt(school, [trainee], wanted)
    if attempt not in attempts.under_own_name(school.store, trainee):
        raise NotFound(_("That is someone else's certificate."))
    return attempt


def page_of(school: School, attempt: Attempt) -> str:
    issued = certificates.latest_for(school.store, attempt.heading.id)
    return issued.text if issued and not attempt.revoked else unsigned_page(school, attempt)


def is_signed(school: School, attempt: Attempt) -> bool:
    return certificates.is_issued(school.store, attempt.heading.id)


def before_revoking(attempt: Attempt) -> list[str]:
    question = _("Revoke {name}'s certificate for {exam}, passed on {day}?")
    return [question.format(name=attempt.holder, exam=translated(attempt.title), day=shown_date(attempt.day))]


def revoke(school: School, attempt: Attempt) -> None:
    """Revoke every certificate of the attempt, signed or not. The pass stops counting, and its paper stays."""
    result_of(school, attempt)
    with school.store.writing():
        certificates.revoke(school.store, Revocation(attempt.heading.id, stamp(school.clock.now())))
        note_change(school, Action.REVOKED, attempt)


def before_voiding(attempt: Attempt) -> list[str]:
    question = _("Void {name}'s attempt at {exam} on {day}?")
    said = _("It stays in the audit, but is no pass, no fail and no try. If it is running, it stops.")
    return [said, question.format(name=attempt.holder, exam=translated(attempt.title), day=shown_date(attempt.day))]


def void(school: School, attempt: Attempt, reason: str) -> None:
    """Set aside an attempt that went wrong through no fault of the candidate's, or that was not their own work."""
    store, drill, reason = school.store, attempt.heading.id, clean_name(reason, _("The reason"))
    require(not attempt.revoked, _("Attempt {id} is revoked or void already.").format(id=drill[:8]))
    with store.writing():
        trainee = papers.read_paper(store, drill, marks=False).trainee
        store.lock(trainee.identity)
        if stored := states.load(store, drill, trainee.identity, school.clock):
            stored.drill.stop()
            states.save(store, stored)
        certificates.revoke(store, Revocation(drill, stamp(school.clock.now()), reason))
        audit_log.note(school, Action.VOIDED, trainee, attempt.title, [drill])


def reinstate(school: School, attempt: Attempt) -> None:
    require(attempt.revoked, _("Attempt {id} is not revoked.").format(id=attempt.heading.id[:8]))
    with school.store.writing():
        certificates.reinstate(school.store, attempt.heading.id)
        note_change(school, Action.REINSTATED, attempt)


def note_change(school: School, action: Action, attempt: Attempt, by: Actor | None = None) -> None:
    holder = papers.read_paper(school.store, attempt.heading.id, marks=False).trainee
    audit_log.note(school, action, holder, attempt.title, [attempt.heading.id], by)


def result_of(school: School, attempt: Attempt) -> Result:
    require(not attempt.revoked, _("The certificate of attempt {id} was revoked.").format(id=attempt.heading.id[:8]))
    return certified_result(papers.read_paper(school.store, attempt.heading.id))
