"""`certificate` and `verify`."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from trainer.catalogue.shelf import Sort
from trainer.cli.desk import Desk
from trainer.cli.files import write_file
from trainer.cli.main import NOT_PASSED
from trainer.codec import fingerprint, rules_fingerprint
from trainer.display.endings import result_lines
from trainer.display.text import Line, line
from trainer.errors import TrainerError, quoted, require
from trainer.records import figures, papers, trainees
from trainer.reports.certificate import MOST_BYTES, TAKEN, certificate_page, check_certificate
from trainer.training.paper import Paper, Trainee


def page_for(desk: Desk, candidates: Sequence[Trainee], wanted: str | None) -> str:
    """For the attempt whose id starts as wanted, or else the latest pass."""
    attempts = [attempt for trainee in candidates for attempt in figures.attempts(desk.store, trainee)]
    if wanted:
        found = [attempt for attempt in attempts if attempt.heading.id.startswith(wanted.lower())]
        require(found, f'There is no attempt {quoted(wanted)}. "progress" lists them.')
        require(len(found) == 1, f"More than one attempt starts with {quoted(wanted)}. Type more of its id.")
    else:
        found = [attempt for attempt in attempts if attempt.certified]
        require(found, f"{candidates[0]} has no certificate yet. It takes a real pass of an exam that gives one.")
    return certificate_page(papers.read_paper(desk.store, found[-1].heading.id), found[-1].number)


def certificate(desk: Desk) -> None:
    attempt = desk.options.attempt
    candidates = trainees.everyone(desk.store) if attempt and not desk.names_trainee else [desk.trainee()]
    desk.wrote(write_file(desk.options.html, page_for(desk, candidates, attempt)))


def verify(desk: Desk) -> int:
    name, against = desk.options.file, desk.options.against
    with Path(name).open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    try:
        problems, result, digest = check_certificate(data)
    except TrainerError as error:
        raise TrainerError(f"{name}: {error}") from None
    if result and against:
        problems += _differences(desk, result.paper, against)
    lines: list[Line] = [line(("wrong", "NOT VERIFIED") if problems else ("right", "VERIFIED")), *map(line, problems)]
    facts: dict[str, object] = {"verified": not problems, "problems": problems}
    if result and not problems:
        paper, day, expires = result.paper, result.day, result.expires
        term = f" It {'expired on' if expires < desk.today else 'is valid until'} {expires}." if expires else ""
        copy = (
            "The exam and rules match your copy."
            if against
            else "To check that this was your exam, add --against EXAM."
        )
        lines += [
            line(f"{paper.plan.title}, taken on {day} {TAKEN.get(paper.heading.front_end, 'somehow')}.{term}"),
            line(copy),
            [],
            *result_lines(result),
            [],
            line(f"Fingerprint {digest}"),
        ]
        facts |= {"trainee": paper.trainee.name, "id": paper.trainee.staff, "exam": paper.heading.plan.name}
        facts |= {"attempt": paper.heading.id, "asked": result.asked, "correct": result.correct, "fingerprint": digest}
        facts |= {
            "date": str(day),
            "expires": expires and str(expires),
            "expired": bool(expires and expires < desk.today),
        }
    desk.say(lines, facts)
    return NOT_PASSED if problems else 0


def _differences(desk: Desk, paper: Paper, exam: str) -> Iterator[str]:
    """An exam that names no rules may be taken under any of which the instructor has a copy."""
    catalogue, override = desk.catalogue, bool(desk.options.rules)
    own = catalogue.unchecked_plan(catalogue.shelf.find(exam, Sort.EXAM), desk.table(), override)
    tables = [own.table] if own.named or override else catalogue.tables()
    if fingerprint(own.plan) != fingerprint(paper.plan):
        yield f"The exam on the paper is not your copy of {exam}."
    if rules_fingerprint(paper.rules) not in [rules_fingerprint(table.rules) for table in tables]:
        yield f"The rules on the paper ({paper.rules.title}) are not your copy."
