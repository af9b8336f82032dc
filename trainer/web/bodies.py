"""A request's JSON, read into a dataclass. What is of the wrong shape is refused by name."""

from dataclasses import MISSING, fields
from typing import TYPE_CHECKING, TypeVar, get_args

from flask import request

from trainer.base.errors import TrainerError, did_you_mean, quoted, require
from trainer.base.language import N_, _
from trainer.game.codec import parse
from trainer.questions.forms.simple import LONGEST_ANSWER

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Body = TypeVar("Body", bound="DataclassInstance")
_LARGEST_NUMBER = 10**15
_EXPECTED: dict[object, str] = {
    str: N_('"{field}" must be text, of at most {longest} characters.'),
    int: N_('"{field}" must be a whole number, from 0 up.'),
    bool: N_('"{field}" must be true or false.'),
}


def read_body(kind: type[Body]) -> Body:
    """A null stands for a field that is left out."""
    try:
        sent = parse(request.get_data())
    except TrainerError:
        sent = None
    if not isinstance(sent, dict):
        raise TrainerError(_("The body must be a JSON object."))
    given = {name: value for name, value in sent.items() if value is not None}
    known = {field.name: field for field in fields(kind)}
    for name in given.keys() - known.keys():
        raise TrainerError(
            _("There is no field called {field}.").format(field=quoted(name)) + did_you_mean(name, known)
        )
    for name, field in known.items():
        wanted = next(iter(get_args(field.type)), field.type)
        if name in given:
            require(_fits(given[name], wanted), _(_EXPECTED[wanted]).format(field=name, longest=LONGEST_ANSWER))
        else:
            require(field.default is not MISSING, _('"{field}" is missing.').format(field=name))
    return kind(**given)


def _fits(value: object, kind: object) -> bool:
    if type(value) is not kind:
        return False
    if isinstance(value, str):
        return len(value) <= LONGEST_ANSWER and not any("\ud800" <= char <= "\udfff" for char in value)
    return isinstance(value, int) and 0 <= value <= _LARGEST_NUMBER
