"""The tokens by which other systems read results, and do nothing else."""

from trainer.app import audit_log
from trainer.app.access import rate_limits
from trainer.app.codes import digest, new_token
from trainer.app.refusals import NotFound, NotSignedIn
from trainer.app.school import School
from trainer.base.errors import did_you_mean, quoted
from trainer.base.language import _
from trainer.records.school import programs
from trainer.records.school.audit_log import Action
from trainer.records.school.programs import Program
from trainer.training.paper import clean_name, stamp


def every(school: School) -> list[Program]:
    return programs.every(school.store)


def has_token(school: School, name: str) -> bool:
    return programs.by_name(school.store, name) is not None


def issue(school: School, name: str) -> str:
    """Make a program's token, which is shown once. Any earlier one of that name stops working."""
    name, token, store = clean_name(name), new_token(), school.store_to_write()
    with store.writing():
        programs.remove(store, name)
        programs.add(store, Program(name, stamp(school.clock.now())), digest(token))
        audit_log.note(school, Action.MADE_TOKEN, name)
    return token


def withdraw(school: School, name: str) -> None:
    program = programs.by_name(school.store, name)
    if program is None:
        hint = did_you_mean(name, [each.name for each in every(school)])
        raise NotFound(_("There is no program called {name}.").format(name=quoted(name)) + hint)
    with school.store.writing():
        programs.remove(school.store, name)
        audit_log.note(school, Action.WITHDREW_TOKEN, program.name)


def require_token(school: School, token: str, source: str) -> None:
    if not programs.has_token(school.store, digest(token)):
        if token:
            rate_limits.count_failure(school, rate_limits.TOKENS_FROM_AN_ADDRESS, source)
        raise NotSignedIn(_("This takes a program's token."))
