"""A certificate that states a pass and holds no paper: a signed one, or one whose paper is too long.

The statement holds a hash of the page around it, so the page's look can change without a new format.
"""

import re
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from trainer.codec import encode, fingerprint, parse, structure
from trainer.errors import TrainerError, require
from trainer.frozen import frozen
from trainer.language import _
from trainer.records.key_file import PrivateKey
from trainer.reports import signing
from trainer.reports.html import render
from trainer.reports.qr import qr_picture
from trainer.training.editions import Edition
from trainer.training.marking import Result
from trainer.training.paper import Name
from trainer.words import percent

STATEMENT_FORMAT = 2
_HOLDER = re.compile('(<script type="application/(?:jose|json)" id="(signature|statement)">)([^<]*)')


@frozen
class Edited:
    """An exam or a ruleset, in one edition."""

    name: str
    title: str
    edition: str


@frozen
class Score:
    title: str
    asked: int
    correct: int
    pass_mark: Fraction


@frozen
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


class Stated(NamedTuple):
    statement: Statement
    signed_by: str | None
    """The public key, which may be anyone's."""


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


def statement_page(statement: Statement, key: PrivateKey | None) -> str:
    page = render("certificate-2.html", statement=statement, percent=percent, qr=_qr_code(statement.url))
    payload = encode(replace(statement, page=fingerprint(page.rstrip())))
    held = signing.sign(payload, key) if key else payload.replace("<", "\\u003c")
    return _HOLDER.sub(lambda found: found[1] + held, page)


def holds_statement(page: str) -> bool:
    return _HOLDER.search(page) is not None


def read_statement(page: str) -> Stated:
    """Raises if the page, the statement or the signature is not as it was written."""
    found = _HOLDER.search(page)
    require(found, _("It is not a certificate from this trainer."))
    assert found
    payload, signed_by = signing.open_signed(found[3]) if found[2] == "signature" else (found[3].encode(), None)
    data = parse(payload)
    if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] > STATEMENT_FORMAT:
        raise TrainerError(_("It is in a format that needs a later version of the trainer."))
    statement = structure(data, Statement)
    around = page[: found.start(3)] + page[found.end(3) :]
    require(fingerprint(around.rstrip()) == statement.page, _("The page was changed after it was issued."))
    return Stated(statement, signed_by)


def _qr_code(url: str) -> Markup:
    if not url:
        return Markup()
    title = _("A QR code of the address at which to check this certificate")
    return qr_picture(url, title)
