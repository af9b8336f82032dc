"""Correcting who is on record."""

from trainer.app import audit_log
from trainer.app.people import people
from trainer.app.refusals import Conflict
from trainer.app.school import School
from trainer.base.errors import require
from trainer.base.language import _, ngettext
from trainer.records.log import attempts, deleting, papers, renaming
from trainer.records.school import accounts, classes, file_entries, material, trainees
from trainer.records.school.audit_log import Action
from trainer.training.paper import Trainee, name_key


def rename(school: School, trainee: Trainee, to: Trainee) -> None:
    with school.store.writing():
        require_none_in_exam(school, trainee)
        if to.identity != trainee.identity:  # whoever has the old number may have signed in to this record
            untie(school, trainee)
        renaming.rename(school.store, trainee, to, school.clock.now())
        audit_log.note(school, Action.RENAMED, trainee, str(to))


def merge(school: School, double: Trainee, kept: Trainee) -> None:
    with school.store.writing():
        require_none_in_exam(school, double, kept)
        stays, details = not classes.has_left(school.store, kept), file_entries.details(school.store, kept)
        renaming.merge(school.store, double, kept, school.clock.now())
        file_entries.set_details(school.store, people.as_now(school, kept), details)
        if stays:
            classes.set_left(school.store, people.as_now(school, kept), left=False)
        audit_log.note(school, Action.MERGED, double, str(kept))


def delete(school: School, trainee: Trainee) -> None:
    """Delete a trainee. The audit log's line names the attempts, and not the trainee."""
    school.settle_imports()
    with school.store.writing():
        taken = [each.heading.id for each in attempts.under_own_name(school.store, trainee)]
        deleting.delete(school.store, trainee, school.clock.now())
        material.release_all(school.store)  # a roster that waits to be confirmed may name them
        audit_log.note(school, Action.DELETED, attempts=taken)


def set_left(school: School, trainee: Trainee, left: bool) -> None:
    """Archive or restore a trainee. A leaver is signed out and drops from class reports; their passes stay."""
    store = school.store
    with store.writing():
        if classes.has_left(store, trainee) == left:
            return
        classes.set_left(store, trainee, left)
        if left:
            accounts.remove_tokens(store, trainee)
            accounts.remove_invites(store, trainee, school.utc_ms)
        audit_log.note(school, Action.ARCHIVED if left else Action.RESTORED, trainee)


def is_tied(school: School, trainee: Trainee) -> bool:
    return bool(accounts.company_account(school.store, trainee))


def untie(school: School, trainee: Trainee) -> None:
    """Part a trainee from their company account, and sign them out. The next one with their number becomes theirs."""
    with school.store.writing():
        if is_tied(school, trainee):
            accounts.set_company_account(school.store, trainee, "")
            accounts.remove_tokens(school.store, trainee)
            audit_log.note(school, Action.UNTIED, trainee)


def before_renaming(school: School, trainee: Trainee, to: Trainee) -> list[str]:
    school.settle_exams()
    require_none_in_exam(school, trainee)
    return [*_passes_warning(school, trainee), _("Rename {name} to {new}?").format(name=trainee, new=to)]


def before_merging(school: School, double: Trainee, kept: Trainee) -> list[str]:
    school.settle_exams()
    require_none_in_exam(school, double, kept)
    two = double.identity != kept.identity or name_key(double.name) != name_key(kept.name)
    require(two, _("Both of those are {name}. Tell two namesakes apart by their staff numbers.").format(name=kept))
    question = _("Move the whole record of {name} into that of {kept}? This cannot be undone.")
    return [*_passes_warning(school, double), question.format(name=double, kept=kept)]


def before_deleting(school: School, trainee: Trainee) -> list[str]:
    given, tried = trainees.answer_count(school.store, trainee), len(attempts.under_own_name(school.store, trainee))
    answers = ngettext("{number:,} answer", "{number:,} answers", given).format(number=given)
    taken = ngettext("{number:,} exam attempt", "{number:,} exam attempts", tried).format(number=tried)
    question = _("Delete {name}, with {answers} and {attempts}? This cannot be undone.")
    return [question.format(name=trainee, answers=answers, attempts=taken)]


def _passes_warning(school: School, trainee: Trainee) -> list[str]:
    passes = sum(each.real_pass for each in attempts.under_own_name(school.store, trainee))
    said = _("Exam passes that go with the record: {number}. They will show both names.")
    return [said.format(number=passes)] if passes else []


def require_none_in_exam(school: School, *affected: Trainee) -> None:
    """Refuse to change someone's name or class during their exam, whose pass would go with it."""
    for trainee in affected:
        school.store.lock(trainee.identity)
        if papers.running_exam(school.store, trainee):
            raise Conflict(_("{name} is taking an exam. Wait until it is over.").format(name=trainee))
