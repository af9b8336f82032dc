"""`certificate` and `verify`."""

from trainer.app import certificates, people
from trainer.catalogue.index import user_path
from trainer.cli.files import write_file
from trainer.cli.invocation import Invocation
from trainer.cli.main import NOT_PASSED
from trainer.display.endings import result_lines
from trainer.display.text import Line, line
from trainer.errors import TrainerError
from trainer.reports.certificate import MOST_BYTES, TAKEN, check_certificate

_TAKEN = TAKEN | {"browser": "in a web browser"}


def certificate(command: Invocation) -> None:
    school, attempt = command.school, command.options.attempt
    candidates = people.everyone(school) if attempt and not command.names_trainee else [command.trainee()]
    command.wrote(write_file(command.options.html, certificates.page_for(school, candidates, attempt)))


def verify(command: Invocation) -> int:
    name, against = command.options.file, command.options.against
    with user_path(name).open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    try:
        problems, result, digest = check_certificate(data)
    except TrainerError as error:
        raise TrainerError(f"{name}: {error}") from None
    if result and against:
        problems += certificates.differences(command.school, result.paper, against)
    lines: list[Line] = [line(("wrong", "NOT VERIFIED") if problems else ("right", "VERIFIED")), *map(line, problems)]
    facts: dict[str, object] = {"verified": not problems, "problems": problems}
    if result and not problems:
        paper, day, expires = result.paper, result.day, result.expires
        term = (
            f" It {'expired on' if expires < command.school.today else 'is valid until'} {expires}." if expires else ""
        )
        copy = (
            "The exam and rules match your copy."
            if against
            else "To check that this was your exam, add --against EXAM."
        )
        lines += [
            line(f"{paper.plan.title}, taken on {day} {_TAKEN.get(paper.heading.front_end, 'somehow')}.{term}"),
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
            "expired": bool(expires and expires < command.school.today),
        }
    command.say(lines, facts)
    return NOT_PASSED if problems else 0
