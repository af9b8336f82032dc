"""What a front end can be asked to do. A flow yields requests and is sent each reply, so it runs on any of them."""

import unicodedata
from collections.abc import Callable, Generator, Sequence
from typing import NamedTuple, TypeVar

from trainer.base.language import LANGUAGES, switch_to
from trainer.display.endings import LessonFor, no_lesson
from trainer.display.phrases import language_label, translations_note
from trainer.display.text import Key, Line, line
from trainer.training.drills.drill import Drill
from trainer.training.paper import name_key

T = TypeVar("T")


class Menu(NamedTuple):
    """The reply is the key of the item chosen, or None for going back."""

    title: str
    lines: Sequence[Line]
    items: Sequence[Key]
    back: str = ""
    searchable: bool = False
    """Whether typing a name finds it. The first item is then the one to choose when nothing is found."""

    def matching(self, typed: str) -> list[Key]:
        """Find the items that hold every typed word. An exact name comes first."""

        def bare(text: str) -> str:
            return "".join(filter(str.isalnum, unicodedata.normalize("NFD", name_key(text))))

        words = [bare(word) for word in typed.split()]
        found = [item for item in self.items[1:] if all(word in bare(item.label + item.note) for word in words)]
        return sorted(found, key=lambda item: bare(item.label) != bare(typed))


class Entry(NamedTuple):
    """The reply is a line of text, or None for going back."""

    title: str
    lines: Sequence[Line]
    prompt: str
    text: str = ""


class Page(NamedTuple):
    """`lines` is given the width. The reply is one of the keys, "" for going on, or None for going back."""

    title: str
    lines: Callable[[int], Sequence[Line]]
    keys: Sequence[Key] = ()
    onward: str = ""
    back: str = ""
    seconds: float = 0
    """On the full screen, it goes on by itself after this long."""


class Play(NamedTuple):
    drill: Drill
    lesson_for: LessonFor = no_lesson
    choose_language: Callable[[str], None] = switch_to
    player_right: bool = False


Request = Menu | Entry | Page | Play
Flow = Generator[Request, str | None, T]


def language_menu() -> Menu:
    """List the languages, each named in itself, for someone who cannot read the present one."""
    items = [Key(str(number), name) for number, name in enumerate(LANGUAGES.values(), 1)]
    return Menu(language_label(), [line(translations_note())], items)


def language_chosen(key: str) -> str:
    return list(LANGUAGES)[int(key) - 1]
