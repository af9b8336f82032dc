"""Answering each form from the keyboard. This is the only place where the screen tells forms apart."""

from collections import Counter

from trainer.display import chips
from trainer.display.text import Key, Line, length, line, wrap
from trainer.game.rules import Ruleset
from trainer.questions.forms import NONE, OUTCOME_KEYS, Amount, Choice, Cut, Form, Option, stack_of, write_stack
from trainer.ui.view import BACKSPACE, ENTER
from trainer.words import fold

_LONGEST_AMOUNT = 24


class Input:
    """One digit answers. The other forms override what differs."""

    one_key = True

    def __init__(self, hint: str) -> None:
        self._hint = hint

    def press(self, key: str) -> str | None:
        """The answer, as a line of text, once a key completes it."""
        return key if len(key) == 1 and fold(key) in "0123456789" and fold(key) else None

    def paste(self, text: str) -> str | None:
        return text

    def lines(self, cells: int) -> list[Line]:
        return [line(("dim", f"Press {self._hint}."))]


def _options(options: list[Line], cells: int) -> list[Line]:
    """Side by side while they fit, and otherwise one under another."""
    across = line(*(line(option, "    ") for option in options))[:-1]
    return [across] if length(across) <= cells else [row for option in options for row in wrap(option, cells, 4)]


class OneOf(Input):
    def __init__(self, form: Choice) -> None:
        self._options = [option for option in form.options if option.keys]

    def press(self, key: str) -> str | None:
        return next((option.keys[0] for option in self._options if fold(key) in list(option.keys)), None)

    def lines(self, cells: int) -> list[Line]:
        def shown(option: Option) -> Line:
            keys = [line(("key", f" {key.upper()} "), " ") for key in option.keys[:2]]
            return line(*keys, option.label)

        return _options(list(map(shown, self._options)), cells)


class SomeOf(Input):
    one_key = False

    def __init__(self, form: Choice) -> None:
        self._options = {option.keys[0]: option.label for option in form.options}
        self._chosen: list[str] = []

    def press(self, key: str) -> str | None:
        key = fold(key)
        if key in self._chosen or (key == BACKSPACE and self._chosen):
            self._chosen.remove(key if key in self._chosen else self._chosen[-1])
        elif key in self._options:
            self._chosen.append(key)
        elif key == "0" and not self._chosen:
            return NONE
        return " ".join(self._chosen) if key == ENTER and self._chosen else None

    def lines(self, cells: int) -> list[Line]:
        def shown(key: str) -> Line:
            label = self._options[key].replace(" ", "\u00a0")  # a bet's name is not split over two lines
            return line(
                ("key", f"\u00a0{key}\u00a0"),
                ("current", f"[{label}]") if key in self._chosen else f"\u00a0{label}\u00a0",
                "  ",
            )

        hint = line(("dim", "Press the number of each, then Enter. Press 0 for none."))
        return [*wrap(line(*map(shown, self._options)), cells), hint]


class Typed(Input):
    one_key = False

    def __init__(self, form: Amount) -> None:
        self._form, self._text = form, ""

    def press(self, key: str) -> str | None:
        if key in OUTCOME_KEYS and self._form.outcomes and not self._text:
            return key
        if key == BACKSPACE:
            self._text = self._text[:-1]
        elif len(key) == 1:
            self.paste(key)
        return self._text if key == ENTER and self._text else None

    def paste(self, text: str) -> None:
        self._text = (self._text + text).lstrip()[:_LONGEST_AMOUNT]

    def lines(self, cells: int) -> list[Line]:
        keys = [Key("Enter", "amount")] + [Key(*each) for each in OUTCOME_KEYS.items() if self._form.outcomes]
        entry = line("> ", ("heading", self._text), ("current", "_"), " " * max(2, 16 - length(self._text)))
        return [line(entry, *(line(("key", f" {key.key} "), f" {key.label}    ") for key in keys))]


class FromRack(Input):
    one_key = False

    def __init__(self, form: Cut, rules: Ruleset) -> None:
        self._rules = rules
        self._rack = {str(key): value for key, value in enumerate(form.rack.values, 1)}
        self._cut: list[int] = []

    def press(self, key: str) -> str | None:
        if fold(key) in self._rack:
            self._cut.append(self._rack[fold(key)])
        elif key in (BACKSPACE, "-", "0"):
            del self._cut[-1:]
        return write_stack(stack_of(Counter(self._cut))) if key == ENTER and self._cut else None

    def lines(self, cells: int) -> list[Line]:
        def unbroken(spans: Line) -> Line:
            return [(style, text.replace(" ", "\u00a0")) for style, text in spans]

        rack = (
            line(unbroken(line(("key", key), chips.chip(value, self._rules))), " ") for key, value in self._rack.items()
        )
        cut = chips.in_line(stack_of(Counter(self._cut)), self._rules)
        hint = line(("dim", "A number adds that chip. Backspace takes one back. Enter pays."))
        return [*wrap(line(*rack)[:-1], cells), *wrap(line("> ", cut or hint), cells, 2)]


def input_for(form: Form, rules: Ruleset) -> Input:
    if isinstance(form, Choice):
        return SomeOf(form) if form.many else OneOf(form)
    if isinstance(form, Amount):
        return Typed(form)
    return FromRack(form, rules) if isinstance(form, Cut) else Input(form.hint)
