"""Typed records to JSON and back, and their fingerprints.

Field names are therefore part of the stored formats. A field at its default is left out, so adding
one with a default changes no old fingerprint; a default, once released, must never change.
"""

import hashlib
import json
import re
from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass, replace
from enum import IntEnum, StrEnum
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, TypeVar

from cattrs import Converter

from trainer.base.errors import TrainerError
from trainer.game.cards import Card, Cards
from trainer.game.rules import USUAL_HANDS_AN_HOUR, Ruleset

T = TypeVar("T")
MOST_TEXT = 20_000


def encode(value: object) -> str:
    """Write a value as one canonical line of JSON."""
    return _ENCODER.encode(value)


@cache
def _writer(kind: type) -> Callable[[Any], object]:
    if kind in (Card, Fraction):
        return str
    if kind is frozenset:
        return sorted
    assert is_dataclass(kind), kind
    required = [field.name for field in fields(kind) if field.default is MISSING]
    defaults = [(field.name, field.default) for field in fields(kind) if field.default is not MISSING]

    def write(value: object) -> object:
        written = {}
        for name in required:
            written[name] = getattr(value, name)
        for name, default in defaults:
            if (item := getattr(value, name)) is not default and (default is None or item != default):
                written[name] = item
        return written

    return write


def _plain(value: object) -> object:
    kind: type = type(value)
    return _writer(kind)(value)


_ENCODER = json.JSONEncoder(default=_plain, sort_keys=True, separators=(",", ":"), check_circular=False)


def fingerprint(value: object) -> str:
    return hashlib.sha256(encode(value).encode()).hexdigest()


whole_fingerprint: Callable[[Ruleset], str] = lru_cache(maxsize=64)(fingerprint)
"""Of a ruleset, with its calls."""


@lru_cache(maxsize=64)
def rules_fingerprint(rules: Ruleset) -> str:
    """Hash the game itself. New wording, another target or the usual remedies must not void anyone's certificate."""
    game = rules.without_usual_remedies.without_trade_names
    return fingerprint(replace(game, calls={}, hands_an_hour=USUAL_HANDS_AN_HOUR))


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
def _converter() -> Converter:
    converter = Converter(forbid_extra_keys=True, detailed_validation=False)
    converter.register_structure_hook(str, _text)
    converter.register_structure_hook(int, _number)
    converter.register_structure_hook(bool, _flag)
    for enum in (StrEnum, IntEnum):  # or each gets the hook of its base
        converter.register_structure_hook(enum, lambda value, kind: kind(value))
    converter.register_structure_hook(Card, lambda text, _: _card(text))
    converter.register_structure_hook(Fraction, _fraction)
    converter.register_structure_hook_func(lambda kind: kind == Cards, lambda texts, _: tuple(map(_card, texts)))
    read_rules = converter.get_structure_hook(Ruleset)
    known_rules = lru_cache(maxsize=64)(lambda text: read_rules(json.loads(text), Ruleset))
    converter.register_structure_hook(Ruleset, lambda data, _: known_rules(json.dumps(data)))  # every paper has a copy
    return converter


_card = cache(Card.parse)


def _text(value: object, _: type) -> str:
    if type(value) is str and len(value) <= MOST_TEXT and (value.isascii() or not re.search("[\ud800-\udfff]", value)):
        return value
    raise ValueError("expected str, within the limits")


def _number(value: object, _: type) -> int:
    """No stored number is negative, and each must fit SQLite."""
    if type(value) is int and 0 <= value < 2**63:
        return value
    raise ValueError("expected int, within the limits")


def _flag(value: object, _: type) -> bool:
    """cattrs would take "no" for true."""
    if type(value) is bool:
        return value
    raise ValueError("expected bool")


def _fraction(text: str, _: type) -> Fraction:
    if not re.fullmatch("[0-9]{1,18}(/[1-9][0-9]{0,17})?", text):
        raise ValueError("expected a fraction")
    return Fraction(text)
