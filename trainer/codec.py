"""Typed records to JSON and back, and their fingerprints.

Field names are therefore part of the stored formats. A field at its default is left out, so adding
one with a default changes no old fingerprint; a default, once released, must never change.
"""

import hashlib
import json
import re
from dataclasses import fields, is_dataclass, replace
from enum import Enum
from fractions import Fraction
from functools import cache, lru_cache
from typing import TYPE_CHECKING, TypeVar

from trainer.errors import TrainerError
from trainer.game.cards import Card
from trainer.game.rules import Ruleset

if TYPE_CHECKING:
    from cattrs import Converter

T = TypeVar("T")
MOST_TEXT = 20_000


def encode(value: object) -> str:
    """One canonical line. Writing is on the path to the first question, so it does without cattrs."""
    return json.dumps(value, default=_plain, sort_keys=True, separators=(",", ":"))


def _plain(value: object) -> object:
    if isinstance(value, Card | Fraction):
        return str(value)
    if isinstance(value, frozenset):
        return sorted(value)
    kind: type = type(value)
    held = ((name, getattr(value, name), default) for name, default in _defaults(kind))
    return {name: item for name, item, default in held if item != default}


@cache
def _defaults(kind: type) -> list[tuple[str, object]]:
    assert is_dataclass(kind), kind
    return [(field.name, field.default) for field in fields(kind)]


def fingerprint(value: object) -> str:
    return hashlib.sha256(encode(value).encode()).hexdigest()


@lru_cache(maxsize=64)
def rules_fingerprint(rules: Ruleset) -> str:
    """Without the calls: new wording is the same game, and must not void anyone's certificate."""
    return fingerprint(replace(rules, calls={}))


def parse(text: str | bytes) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise TrainerError("It is not readable JSON.") from None


def decode(text: str | bytes, kind: type[T]) -> T:
    return structure(parse(text), kind)


def structure(data: object, kind: type[T]) -> T:
    try:
        return _converter().structure(data, kind)
    except TrainerError:
        raise
    except Exception as error:  # cattrs lets through whatever data of the wrong shape provokes
        raise TrainerError(f"A field is missing, unknown or of the wrong kind ({error!s:.80}).") from None


@cache
def _converter() -> "Converter":
    from cattrs import Converter

    converter = Converter(forbid_extra_keys=True, detailed_validation=False)
    for primitive in (str, int, bool):
        converter.register_structure_hook(primitive, _exactly)
    converter.register_structure_hook(Card, lambda text, _: _card(text))
    converter.register_structure_hook(Fraction, _fraction)
    return converter


_card = cache(Card.parse)


def _exactly(value: object, kind: type) -> object:
    """cattrs would take "no" for true. No stored number is negative, and each must fit SQLite."""
    if issubclass(kind, Enum):  # a StrEnum gets the hook of str
        return kind(value)
    fits = type(value) is kind
    if isinstance(value, str):
        fits = fits and len(value) <= MOST_TEXT and (value.isascii() or not re.search("[\ud800-\udfff]", value))
    elif isinstance(value, int):
        fits = fits and 0 <= value < 2**63
    if not fits:
        raise ValueError(f"expected {kind.__name__}, within the limits")
    return value


def _fraction(text: str, _: type) -> Fraction:
    if not re.fullmatch("[0-9]{1,18}(/[1-9][0-9]{0,17})?", text):
        raise ValueError("expected a fraction")
    return Fraction(text)
