"""Searching a long list, and one page of it."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from trainer.training.paper import name_key

T = TypeVar("T")
PAGE_SIZE = 50


@dataclass(frozen=True)
class Page(Generic[T]):
    entries: Sequence[T]
    number: int
    last: int
    total: int


def page_of(entries: Sequence[T], number: int) -> Page[T]:
    """Cut out one page. A number past either end gives that end."""
    last = max(1, -(-len(entries) // PAGE_SIZE))
    number = min(max(number, 1), last)
    return Page(entries[(number - 1) * PAGE_SIZE : number * PAGE_SIZE], number, last, len(entries))


def searched(entries: Iterable[T], wanted: str, text_of: Callable[[T], str] = str) -> list[T]:
    """Keep the entries that hold every wanted word, ignoring order, letter case and accents."""
    words = [_without_accents(word) for word in wanted[:200].split()]
    if not words:
        return list(entries)
    texts = ((entry, _without_accents(text_of(entry))) for entry in entries)
    return [entry for entry, text in texts if all(word in text for word in words)]


def _without_accents(text: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFD", name_key(text)) if not unicodedata.combining(char))
