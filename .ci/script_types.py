"""Print the Python types of events and views as TypeScript, for the type check of the browser's scripts."""

import json
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from trainer.app.play import event_types, view_types

PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def typescript(kind: object) -> str:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(map(typescript, parts))
    if origin is tuple:
        return f"[{', '.join(map(typescript, parts))}]"
    if origin in (list, dict):
        return f"{'Array' if origin is list else 'Record'}<{', '.join(map(typescript, parts))}>"
    return kind.__name__ if is_typeddict(kind) else PLAIN[kind]


def interface(shape: type) -> str:
    """A field that may be None may also be left out."""
    fields = [
        f"  {name}{'?' if name in shape.__optional_keys__ or NoneType in get_args(kind) else ''}: {typescript(kind)};"
        for name, kind in get_type_hints(shape).items()
    ]
    return "\n".join([f"interface {shape.__name__} {{", *fields, "}"])


for name, value in (vars(event_types) | vars(view_types)).items():
    if is_typeddict(value):
        print(interface(value))
    elif get_origin(value) and name != "Event":  # that name is the DOM's
        print(f"type {name} = {typescript(value)};")
