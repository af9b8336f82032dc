"""`certificate`, `revoke`, `key` and `verify`."""

from collections.abc import Iterator

from trainer.app.certification import certificates, issuing, keys, verifying
from trainer.app.certification.verifying import Finding, Signature
from trainer.app.people import people
from trainer.base.errors import TrainerError, require
from trainer.base.language import _
from trainer.base.words import score
from trainer.catalogue.index import user_path
from trainer.cli.confirming import confirm, who_shares_number
from trainer.cli.files import write_file
from trainer.cli.invocation import Invocation
from trainer.cli.main import NOT_PASSED
from trainer.display.endings import result_lines
from trainer.display.text import Cell, line
from trainer.game.codec import encode
from trainer.records.school.key_file import KEY_FILE
from trainer.reports import signing
from trainer.reports.certificate import MOST_BYTES, TAKEN
from trainer.reports.statement import Statement
from trainer.training.results.attempts import Attempt

_TAKEN = TAKEN | {"browser": "in a web browser"}
_MOST_KEY_BYTES = 64 * 1024


def certificate(command: Invocation) -> None:
    school, options = command.school, command.options
    if options.attempt:
        attempt = _attempt_by_id(command)
    else:
        trainee = command.trainee()
        if shared := who_shares_number(command, trainee):
            confirm(command, [*shared, _("Write the certificate of {name} alone?").format(name=trainee.name)])
        attempt = certificates.find_attempt(school, [trainee], None)
    if not options.sign:
        command.wrote(write_file(options.html, certificates.unsigned_page(school, attempt)))
        return
    if said := issuing.before_signing(school, attempt):
        confirm(command, said)
    command.wrote(write_file(options.html, issuing.signed_page(school, attempt, confirmed=True)))


def revoke(command: Invocation) -> None:
    require(command.options.attempt, _("Say which attempt, by its id."))
    attempt = _attempt_by_id(command)
    blanks = {"name": attempt.holder, "exam": attempt.title, "day": attempt.day}
    if command.options.undo:
        certificates.reinstate(command.school, attempt)
        done = _("{name}'s attempt at {exam} on {day} counts again.").format(**blanks)
    elif command.options.void is not None:
        confirm(command, certificates.before_voiding(attempt))
        certificates.void(command.school, attempt, command.options.void)
        done = _("{name}'s attempt at {exam} on {day} is void.").format(**blanks)
    else:
        confirm(command, certificates.before_revoking(attempt))
        certificates.revoke(command.school, attempt)
        done = _("{name}'s certificate for {exam} is revoked, and the pass no longer counts.").format(**blanks)
    command.say([done], {"done": done})


def key(command: Invocation) -> None:
    school, options = command.school, command.options
    public = keys.current(school).public if options.new is None else keys.make(school, options.new)
    jwk = signing.as_jwk(public)
    lines: list[Cell] = [line(("heading", public.issuer), "   ", _("key {id}").format(id=public.key_id))]
    if options.save:
        lines.append(_("Wrote {file}").format(file=write_file(options.save, encode(jwk) + "\n")))
    else:
        lines += [_("The public key, which anyone may have. --save FILE writes it to a file."), encode(jwk)]
    if options.new is not None:
        private = _("The private key is in the file below. Back it up, and give it to nobody.")
        lines += [[], private, f"  {school.settings.data_folder / KEY_FILE}"]
    command.say(lines, {"issuer": public.issuer, "jwk": jwk})


def verify(command: Invocation) -> int:
    school, options = command.school, command.options
    name = options.key
    try:
        public_keys = signing.public_keys_in(_start_of(name, _MOST_KEY_BYTES)) if name else []
        name = options.file
        found = verifying.verify(school, _start_of(name, MOST_BYTES + 1), public_keys)
    except TrainerError as error:
        raise TrainerError(f"{name}: {error}") from None
    if options.against:
        found.problems += verifying.differences(school, found, options.against)
    verdict = ("wrong", _("NOT VERIFIED")) if found.problems else ("right", _("VERIFIED"))
    lines: list[Cell] = [line(verdict), *found.problems]
    problems = found.problems
    facts: dict[str, object] = {"verified": not problems, "problems": problems, "signature": found.signature}
    facts |= {"revoked": found.revoked is not None}
    if found.statement and not found.problems:
        lines += _finding_lines(command, found, found.statement)
        facts |= _finding_json(found, found.statement)
    command.say(lines, facts)
    return NOT_PASSED if found.problems else 0


def _attempt_by_id(command: Invocation) -> Attempt:
    candidates = [command.trainee()] if command.names_trainee else people.everyone(command.school)
    return certificates.find_attempt(command.school, candidates, command.options.attempt)


def _start_of(name: str, most_bytes: int) -> bytes:
    with user_path(name).open("rb") as file:
        return file.read(most_bytes)


def _finding_lines(command: Invocation, found: Finding, statement: Statement) -> Iterator[Cell]:
    if found.signature is Signature.UNSIGNED:
        yield _("It is unsigned: it shows that these answers pass, but not who issued it.")
    elif found.trusted_as:
        trusted = _("It is signed by a key that you trust, that of {issuer}. Only that school knows if it was revoked.")
        yield trusted.format(issuer=found.trusted_as)
    elif command.options.key:
        yield _("It is signed by the key that you gave, for {issuer}.").format(issuer=statement.iss)
    else:
        yield _("It is signed by your key, for {issuer}.").format(issuer=statement.iss)
    taken = f" {_TAKEN.get(found.result.paper.heading.front_end, 'somehow')}" if found.result else ""
    ends = "expired on" if found.expired else "is valid until"
    term = f" It {ends} {statement.expires}." if statement.expires else ""
    yield f"{statement.exam.title}, taken on {statement.date}{taken}.{term}"
    if statement.taken_as != statement.trainee:
        taken_as = _("It was taken as {first}, and issued to {name}.")
        yield taken_as.format(first=statement.taken_as, name=statement.trainee)
    if found.now_called:
        yield _("{first} is now on record as {name}.").format(first=statement.trainee, name=found.now_called)
    if command.options.against:
        yield _("The exam and rules match your copy.")
    else:
        yield _("To check that this was your exam, add --against EXAM.")
    yield []
    if found.result:
        yield from result_lines(found.result)
    else:
        yield line(("heading", str(statement.trainee)), "   ", _("Examiner: {name}.").format(name=statement.examiner))
        yield from (f"  {each.title}: {score(each.correct, each.asked)}" for each in statement.sections)
        yield _("Only the school that issued it can say whether it has been revoked.")
    yield from ([], _("Fingerprint {digest}").format(digest=found.fingerprint))


def _finding_json(found: Finding, statement: Statement) -> dict[str, object]:
    now_called = found.now_called
    return {
        "trainee": statement.trainee.name,
        "id": statement.trainee.staff,
        "taken_as": {"trainee": statement.taken_as.name, "id": statement.taken_as.staff},
        "now": now_called and {"trainee": now_called.name, "id": now_called.staff},
        "issuer": statement.iss or None,
        "exam": statement.exam.name,
        "edition": statement.edition.id,
        "attempt": statement.attempt,
        "asked": statement.asked,
        "correct": statement.correct,
        "fingerprint": found.fingerprint,
        "date": statement.date,
        "expires": statement.expires,
        "expired": found.expired,
    }
