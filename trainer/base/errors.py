"""The errors that a user is shown, and the pieces their messages are made of."""

from collections.abc import Iterable
from difflib import get_close_matches

from trainer.base.language import _


class TrainerError(Exception):
    """Something the user can put right. The message names the cause."""


class Unreadable(TrainerError):
    """Text that is not a card, an amount, an answer or whatever else was wanted."""


class Ambiguous(Unreadable):
    """Text that could be read in two ways."""


class StoreError(TrainerError):
    """The records cannot be read or written. `cause` says why, without saying where they are kept."""

    def __init__(self, message: str, cause: str = "") -> None:
        super().__init__(message)
        self.cause = cause


def require(holds: object, message: str) -> None:
    if not holds:
        raise TrainerError(message)


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """Suggest a close word, in a sentence to append to a message. Return "" if no known word is close."""

    spellings = {name.casefold(): name for name in known}
    close = get_close_matches(word[:100].casefold(), spellings, n=1)
    return " " + _('Did you mean "{word}"?').format(word=spellings[close[0]]) if close else ""


def not_one_of(word: str, known: Iterable[str]) -> Unreadable:
    names = list(known)
    return Unreadable(f"{quoted(word)} is not one of {', '.join(names)}.{did_you_mean(word, names)}")
