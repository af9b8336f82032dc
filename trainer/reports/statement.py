"""A certificate that states a pass and holds no paper: a signed one, or one whose paper is too long.

The statement holds a hash of the page around it, so the page's look can change without a new format.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from trainer.base.language import _
from trainer.base.words import percent
from trainer.game.codec import encode, fingerprint
from trainer.reports.html import render
from trainer.reports.qr import qr_picture
from trainer.training.paper import Name
from trainer.training.results.editions import Edition
from trainer.training.results.marking import Result

STATEMENT_FORMAT = 2
HOLDER = re.compile('(<script type="application/(?:jose|json)" id="(signature|statement)">)([^<]*)')


@dataclass(frozen=True, slots=True)
class Edited:
    """An exam or a ruleset, in one edition."""

    name: str
    title: str
    edition: str


@dataclass(frozen=True, slots=True)
class Score:
    title: str
    asked: int
    correct: int
    pass_mark: Fraction


@dataclass(frozen=True, slots=True)
class Statement:
    """Its field names are the payload's, which other programs read."""

    format: int
    trainee: Name
    taken_as: Name
    exam: Edited
    rules: Edited
    standard_chart: bool
    sections: tuple[Score, ...]
    examiner: str
    extra_time: Fraction
    attempt: str
    date: str
    expires: str | None
    paper: str
    """The hash of the paper, without its trainee."""
    iss: str = ""
    kid: str = ""
    jti: str = ""
    issued: str = ""
    url: str = ""
    page: str = ""
    """The hash of the page, without the statement."""

    @property
    def edition(self) -> Edition:
        return Edition(self.exam.edition, self.rules.edition)

    @property
    def asked(self) -> int:
        return sum(each.asked for each in self.sections)

    @property
    def correct(self) -> int:
        return sum(each.correct for each in self.sections)


class Letterhead(NamedTuple):
    logo: str = ""
    """As a data: address."""
    contact: str = ""


_NO_LETTERHEAD = Letterhead()


def statement_of(result: Result) -> Statement:
    paper = result.paper
    heading, edition = paper.heading, Edition.of(paper.plan, paper.rules)
    parts = [part for part in result.sections if not part.skipped]
    return Statement(
        STATEMENT_FORMAT,
        trainee=paper.trainee.called,
        taken_as=paper.candidate,
        exam=Edited(heading.plan.name, paper.plan.title, edition.exam),
        rules=Edited(heading.rules.name, paper.rules.title, edition.rules),
        standard_chart=paper.rules.usual_chart,
        sections=tuple(Score(part.title, part.asked, part.correct, part.pass_mark) for part in parts),
        examiner=heading.examiner,
        extra_time=heading.extra_time,
        attempt=heading.id,
        date=str(result.day),
        expires=str(result.expires) if result.expires else None,
        paper=fingerprint((heading, paper.plan, paper.rules, paper.answers, paper.ending)),
    )


def statement_page(
    statement: Statement, sign: Callable[[str], str] | None = None, letterhead: Letterhead = _NO_LETTERHEAD
) -> str:
    page = render(
        "certificate-2.html", statement=statement, letterhead=letterhead, percent=percent, qr=_qr_code(statement.url)
    )
    payload = encode(replace(statement, page=fingerprint(page.rstrip())))
    held = sign(payload) if sign else payload.replace("<", "\\u003c")
    return HOLDER.sub(lambda found: found[1] + held, page)


def holds_statement(page: str) -> bool:
    return HOLDER.search(page) is not None


def _qr_code(url: str) -> Markup:
    if not url:
        return Markup()
    title = _("A QR code of the address at which to check this certificate")
    return qr_picture(url, title)
