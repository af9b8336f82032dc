"""Dataclasses that are quick to define.

`dataclass(frozen=True)` compiles six methods for each class, which came to a tenth of the time to the first question.
These compile one, and `frozen` leaves it to the type checker to refuse an assignment.
"""

from dataclasses import dataclass, field, fields
from functools import cached_property
from operator import attrgetter
from typing import Any, TypeVar, cast, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def frozen(kind: type[T]) -> type[T]:
    return _made(kind, is_value=True)


@dataclass_transform(field_specifiers=(field,))
def mutable(kind: type[T]) -> type[T]:
    return _made(kind, is_value=False)


def _made(kind: type[T], is_value: bool) -> type[T]:
    kind.__doc__ = kind.__doc__ or kind.__name__  # or dataclass works one out from the signature
    slots = is_value and not any(isinstance(each, cached_property) for each in vars(kind).values())
    made: Any = dataclass(kind, slots=slots, eq=False, repr=False, match_args=False)
    names = [each.name for each in fields(made)]
    values = attrgetter(*names)
    made.__eq__ = lambda self, other: values(self) == values(other) if type(other) is made else NotImplemented
    made.__hash__ = (lambda self: hash(values(self))) if is_value else None
    made.__repr__ = lambda self: f"{made.__name__}({', '.join(f'{name}={getattr(self, name)!r}' for name in names)})"
    return cast("type[T]", made)
