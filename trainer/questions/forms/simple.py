"""The simple ways an answer is typed. Each reads one line into a canonical spelling, or says why it cannot."""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from trainer.base.errors import Ambiguous, Unreadable, quoted
from trainer.base.language import _, pgettext
from trainer.base.words import either, fold, listing, series
from trainer.game.chips import Rack, Stack
from trainer.game.money import Notation, decimal, from_decimal
from trainer.questions.model.names import colour_name

LONGEST_ANSWER = 400
LONGEST_AMOUNT = 24
NONE, NONE_KEY = "none", "0"
TAKE_BACK_KEYS = ("-", "0")
FIVE_KEY = "*"
"""At the rack, it makes the next chip five."""
OUTCOME_KEYS = {"*": "push", "/": "lose"}
_OUTCOMES = OUTCOME_KEYS | dict.fromkeys(["push", "p"], "push") | dict.fromkeys(["lose", "take", "l", "t"], "lose")


def keys_for(outcome: str) -> list[str]:
    return [key for key, meaning in _OUTCOMES.items() if meaning == outcome and len(key) == 1]


def outcome_name(outcome: str) -> str:
    return pgettext("what a bet gets", "push") if outcome == "push" else pgettext("what a bet gets", "lose")


def unreadable(hint: str) -> Unreadable:
    return Unreadable(_("Type {hint}.").format(hint=hint))


class Option(NamedTuple):
    value: str
    label: str
    """In the reader's language."""
    keys: str
    """Single keys that choose it. An option without keys is not shown."""
    words: tuple[str, ...] = ()

    @property
    def shown_key(self) -> str:
        """Pick the key to show: a letter if there is one, since a digit beside cards reads as a total."""
        return next(filter(str.isalpha, self.keys), self.keys[0])


@lru_cache(maxsize=64)
def _spellings(options: tuple[Option, ...]) -> dict[str, str]:
    spellings = {fold(word): each.value for each in options for word in (each.value, each.label, *each.words)}
    return spellings | {key: each.value for each in options for key in each.keys}


class Choice(NamedTuple):
    options: tuple[Option, ...]
    many: bool = False
    listed: bool = False
    """Whether the options differ from one question to the next, and so must be read."""

    @property
    def hint(self) -> str:
        if self.many:
            return _("the key of each one, or 0 for none")
        return either(each.shown_key if self.listed else each.label for each in self.options if each.keys)

    def read(self, text: str) -> str:
        spellings, typed = _spellings(self.options), fold(text)
        if self.many and typed in (NONE_KEY, NONE):
            return NONE
        if not self.many and typed in spellings:
            return spellings[typed]
        longest_first = sorted(spellings, key=len, reverse=True)
        word = "|".join(rf"\b{each}\b" if re.fullmatch("[a-z]", each) else re.escape(each) for each in longest_first)
        if not self.many or re.sub(f"{word}|[ ,]", "", typed) or not re.search(word, typed):
            raise unreadable(self.hint)
        return self.join({spellings[each] for each in re.findall(word, typed)})

    def join(self, values: set[str]) -> str:
        return ", ".join(each.value for each in self.options if each.value in values) or NONE

    def show(self, reading: str) -> str:
        values = reading.split(", ") if self.many else [reading]
        return listing(each.label for each in self.options if each.value in values) or _("none")


class Number(NamedTuple):
    hint: str

    def read(self, text: str) -> str:
        if not re.fullmatch("[0-9]{1,6}", fold(text)):
            raise unreadable(self.hint)
        return str(int(fold(text)))

    def show(self, reading: str) -> str:
        return reading


class Amount(NamedTuple):
    notation: Notation
    outcomes: bool = False
    """Whether push and lose are answers too."""

    @property
    def hint(self) -> str:
        return _("an amount, push or lose") if self.outcomes else _("an amount")

    def read(self, text: str) -> str:
        if self.outcomes and fold(text) in _OUTCOMES:
            return _OUTCOMES[fold(text)]
        if not any(char.isdigit() for char in text):
            raise unreadable(self.hint)
        cents = self.notation.read(text)
        if self.outcomes and cents == 0:
            raise Ambiguous(_("0 can mean two things. If nothing is paid, type push or lose."))
        return decimal(cents)

    def show(self, reading: str) -> str:
        return outcome_name(reading) if reading in _OUTCOMES else self.notation.write(from_decimal(reading))


class Cut(NamedTuple):
    rack: Rack
    notation: Notation

    @property
    def hint(self) -> str:
        example = self.show(write_stack(((3, self.rack.values[-1]),)))
        return _("chips as number x value, like {example}").format(example=example)

    def read(self, text: str) -> str:
        typed = re.sub(r" ?[x×*] ?", "x", fold(text))
        typed = re.sub(r"([0-9]) ([a-z]{3})", r"\1x\2", typed)  # "3 red"
        chips: Counter[int] = Counter()
        for word in filter(None, re.split(r", | |\+", typed)):
            number, _, chip = word.rpartition("x")
            if not re.fullmatch("[0-9]{0,15}", number):
                raise unreadable(self.hint)
            chips[self._value(chip)] += int(number or 1)
        if not +chips:
            raise unreadable(self.hint)
        return write_stack(stack_of(chips))

    def _value(self, word: str) -> int:
        coloured = [chip.value for chip in self.rack.chips if word.removesuffix("s") == chip.colour]
        if len(coloured) > 1:
            raise Ambiguous(_("More than one chip is {colour}. Type its value.").format(colour=colour_name(word)))
        if not coloured and not any(char.isdigit() for char in word):
            raise unreadable(self.hint)
        value = coloured[0] if coloured else self.notation.read(word)
        if value not in self.rack.values:
            rack = series(map(self.notation.on_chip, self.rack.values))
            no_chip = _("There is no {typed} chip. The rack has {chips}.")
            raise Unreadable(no_chip.format(typed=quoted(word), chips=rack))
        return value

    def show(self, reading: str) -> str:
        return " ".join(f"{number}x{self.notation.on_chip(value)}" for number, value in read_stack(reading))


def stack_of(chips: Counter[int]) -> Stack:
    return tuple((number, value) for value, number in sorted(chips.items(), reverse=True) if number)


def write_stack(stack: Stack) -> str:
    return " ".join(f"{number}x{decimal(value)}" for number, value in stack)


def read_stack(reading: str) -> Stack:
    parts = (word.partition("x") for word in reading.split())
    return tuple((int(number), from_decimal(value)) for number, _, value in parts)
