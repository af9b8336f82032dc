"""The unsigned certificate: one page with its paper inside, and checking it.

`verify` draws the page again from the paper and compares every character, so that nothing can be changed,
added or hidden. The template and `_page` are therefore part of format 1 and may not change what they write.
A new look is a new format with its own template.
"""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from markupsafe import Markup

from trainer.base.errors import TrainerError, require
from trainer.base.language import _, as_written
from trainer.base.words import clock_face, percent
from trainer.display.phrases import why_no_certificate
from trainer.game.cards import faces
from trainer.game.codec import encode, fingerprint, parse, rules_fingerprint, structure
from trainer.questions.model.blocks import as_words
from trainer.reports.html import render
from trainer.training.paper import PAPER_FORMAT, Paper, format_of
from trainer.training.results.marking import Result, explanation, mark_exam, same_marks

MOST_BYTES = 4 * 1024 * 1024
_OPENING = '<script type="application/json" id="paper">'
TAKEN = {
    "screen": "at the full-screen table",
    "phone": "in the phone app",
    "plain": "in plain text, line by line",
    "json": "through the JSON interface, which programs use",
}
"""Part of format 1, so it takes no new entry: an older trainer would redraw the page, and call it changed."""


@dataclass(frozen=True, slots=True)
class Certificate:
    format: int
    paper: Paper
    attempt: int
    reasons: tuple[str, ...]
    """Why each miss was wrong, as it was worded on the day."""


class Check(NamedTuple):
    problems: list[str]
    result: Result | None = None
    fingerprint: str = ""


def certified_result(paper: Paper) -> Result:
    result = mark_exam(paper)
    why = why_no_certificate(result)
    refusal = _("Attempt {id} earns no certificate: {reason}.")
    require(not result.no_certificate, refusal.format(id=paper.heading.id[:8], reason=why))
    return result


def certificate_page(result: Result, attempt: int) -> str | None:
    """None if the paper is too long to fit."""
    paper = result.paper
    version = max(2 if paper.taken_as else 1, format_of(paper.plan, paper.rules))
    paper = replace(paper, format=version, trainee=replace(paper.trainee, lineage=(), merged=False))
    with as_written():
        reasons = tuple(as_words(explanation(miss, paper.rules)) for miss in result.misses)
    page = _page(Certificate(version, paper, attempt, reasons), result)
    return page if len(page.encode()) <= MOST_BYTES else None


def as_page(data: bytes) -> str:
    """As it was written, though mail or an editor may have changed its line ends."""
    too_large = _("It is larger than {size} MB, the most for a certificate.")
    require(len(data) <= MOST_BYTES, too_large.format(size=MOST_BYTES // 2**20))
    return re.sub("\r\n?", "\n", data.decode("utf-8-sig", "replace"))


@as_written()
def _page(certificate: Certificate, result: Result) -> str:
    """Always in English, since it is checked by drawing it again."""
    paper = certificate.paper
    heading, plan = paper.heading, paper.plan
    reasons = iter(certificate.reasons)
    return render(
        "certificate-1.html",
        certificate=certificate,
        paper=paper,
        result=result,
        day=result.day,
        expires=result.expires,
        time_used=clock_face(result.ms // 1000),
        time_allowed=clock_face(heading.allowed(plan.time_limit_ms) // 1000) if plan.time_limit_ms else "",
        taken=TAKEN.get(heading.front_end, heading.front_end),
        answers=[(answer, "" if answer.correct else next(reasons, "")) for answer in paper.answers],
        fingerprints={
            "paper": fingerprint(certificate),
            "exam": fingerprint(plan),
            "rules": rules_fingerprint(paper.rules),
        },
        percent=percent,
        faces=faces,
        data=Markup(encode(certificate).replace("<", "\\u003c")),
    )


def check_certificate(page: str) -> Check:
    """Raises only if this is no certificate at all, or one that this version cannot judge."""
    require(_OPENING in page, _("It is not a certificate from this trainer: there is no paper inside it."))
    embedded = page.partition(_OPENING)[2].partition("</script>")[0]
    try:
        raw = parse(embedded)
    except TrainerError as error:
        return Check([_("The paper inside is damaged. {cause}").format(cause=error)])
    version = raw.get("format") if isinstance(raw, dict) else None
    later = isinstance(version, int) and version > PAPER_FORMAT  # a certificate has its paper's format
    require(not later, _("It is in a format that needs a later version of the trainer."))
    try:
        certificate = structure(raw, Certificate)
        result = mark_exam(certificate.paper)
    except TrainerError as error:
        return Check([_("The paper inside is damaged. {cause}").format(cause=error)])
    digest, redrawn = fingerprint(certificate), _page(certificate, result)
    marks_stand = same_marks(certificate.paper, result.paper)
    tests = {
        _("Marked again, the paper does not get the marks that it claims."): not marks_stand,
        _("The paper earns no certificate: {reason}.").format(reason=why_no_certificate(result)): result.no_certificate,
        _("The fingerprint on the page is not the paper's."): digest not in page,
        _("The page was changed, and does not show what its paper says."): page.rstrip() != redrawn.rstrip(),
    }
    return Check([problem for problem, found in tests.items() if found], result, digest)
