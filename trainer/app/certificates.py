"""Issuing a certificate, and checking one."""

from collections.abc import Iterator, Sequence

from trainer.app import tables
from trainer.app.refusals import NotFound
from trainer.app.school import School
from trainer.catalogue.index import FileKind
from trainer.codec import fingerprint, rules_fingerprint
from trainer.errors import quoted, require
from trainer.language import _
from trainer.records import figures, papers
from trainer.reports.certificate import certificate_page
from trainer.training.paper import Paper, Trainee
from trainer.training.progress import Attempt


def earned(school: School, trainee: Trainee) -> list[Attempt]:
    """The latest first."""
    return [attempt for attempt in reversed(figures.attempts(school.store, trainee)) if attempt.certified]


def page_for(school: School, candidates: Sequence[Trainee], wanted: str | None) -> str:
    """For the attempt whose id starts as wanted, or else the latest pass."""
    attempts = [attempt for trainee in candidates for attempt in figures.attempts(school.store, trainee)]
    if wanted:
        found = [attempt for attempt in attempts if attempt.heading.id.startswith(wanted.lower())]
        if not found:
            raise NotFound(_('There is no attempt {id}. "progress" lists them.').format(id=quoted(wanted)))
        several = _("More than one attempt starts with {id}. Type more of its id.")
        require(len(found) == 1, several.format(id=quoted(wanted)))
    else:
        found = [attempt for attempt in attempts if attempt.certified]
        none_yet = _("{name} has no certificate yet. It takes a real pass of an exam that gives one.")
        require(found, none_yet.format(name=candidates[0]))
    return certificate_page(papers.read_paper(school.store, found[-1].heading.id), found[-1].number)


def differences(school: School, paper: Paper, exam: str) -> Iterator[str]:
    """From the school's own copy. An exam that names no rules may be taken under any of which it has a copy."""
    catalogue, override = school.catalogue, bool(school.settings.rules)
    own = catalogue.unchecked_plan(catalogue.index.find(exam, FileKind.EXAM), tables.in_force(school), override)
    allowed = [own.table] if own.named or override else catalogue.tables()
    if fingerprint(own.plan) != fingerprint(paper.plan):
        yield _("The exam on the paper is not your copy of {exam}.").format(exam=exam)
    if rules_fingerprint(paper.rules) not in [rules_fingerprint(table.rules) for table in allowed]:
        yield _("The rules on the paper ({rules}) are not your copy.").format(rules=paper.rules.title)
