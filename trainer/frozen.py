"""Frozen dataclasses that are quick to define.

`dataclass(frozen=True)` compiles six methods for each class, which came to a tenth of the time to the first question.
This compiles one, and leaves it to the type checker to refuse an assignment.
"""

from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Any, TypeVar, cast, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def frozen(kind: type[T]) -> type[T]:
    kind.__doc__ = kind.__doc__ or kind.__name__  # or dataclass works one out from the signature
    made: Any = dataclass(kind, slots=True, eq=False, repr=False, match_args=False)
    names = [field.name for field in fields(made)]
    values = attrgetter(*names)
    made.__eq__ = lambda self, other: values(self) == values(other) if type(other) is made else NotImplemented
    made.__hash__ = lambda self: hash(values(self))
    made.__repr__ = lambda self: f"{made.__name__}({', '.join(f'{name}={getattr(self, name)!r}' for name in names)})"
    return cast("type[T]", made)
