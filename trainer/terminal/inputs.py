"""Answering each simple form from the keyboard."""

from collections import Counter

from trainer.base.language import _
from trainer.base.words import fold
from trainer.display import chips
from trainer.display.text import Key, Line, length, line, wrap
from trainer.game.chips import CHIP_KEYS
from trainer.game.rules import Ruleset
from trainer.questions.forms import simple
from trainer.questions.forms.simple import Amount, Choice, Cut, Option, outcome_name, stack_of, write_stack
from trainer.terminal.view import BACKSPACE, ENTER


class Input:
    """Reads an answer of one digit. The other forms override what differs."""

    one_key = True

    def __init__(self, hint: str) -> None:
        self._hint = hint

    def press(self, key: str) -> str | None:
        """Take a key, and return the answer as a line of text once it is complete."""
        return key if self.takes(key) else None

    def takes(self, key: str) -> bool:
        return key in list("0123456789")

    @property
    def unfinished(self) -> str:
        """What has been put together but not yet given."""
        return ""

    def paste(self, text: str) -> str | None:
        return text

    def lines(self, cells: int) -> list[Line]:
        return [line(("dim", _("Press {hint}.").format(hint=self._hint)))]


def _options(options: list[Line], cells: int) -> list[Line]:
    """Lay options out side by side while they fit, and otherwise one under another."""
    across = line(*(line(option, "    ") for option in options))[:-1]
    return [across] if length(across) <= cells else [row for option in options for row in wrap(option, cells, 4)]


class OneOf(Input):
    def __init__(self, form: Choice) -> None:
        self._options = [option for option in form.options if option.keys]
        self._numbers = {fold(each.value): each for each in self._options if fold(each.value)[:1].isdigit()}
        self._typed = ""

    def takes(self, key: str) -> bool:
        typing = bool(self._typed) and key in (ENTER, BACKSPACE)
        is_option = any(key in list(each.keys) for each in self._options)
        return typing or bool(self._starting(self._typed + key)) or is_option

    def press(self, key: str) -> str | None:
        """Take a key. A choice that is a number can also be typed. Enter is needed only for a 1 beside a 10."""
        if key == ENTER:
            return self.unfinished or None
        if fitting := self._starting(self._typed + key):
            self._typed += key
            return self.unfinished if fitting == [self._typed] else None
        self._typed = ""
        return next((option.keys[0] for option in self._options if key in list(option.keys)), None)

    @property
    def unfinished(self) -> str:
        return self._numbers[self._typed].keys[0] if self._typed in self._numbers else ""

    def _starting(self, typed: str) -> list[str]:
        return [number for number in self._numbers if number.startswith(typed)]

    def lines(self, cells: int) -> list[Line]:
        def shown(option: Option) -> Line:
            signs = [key for key in option.keys if not key.isalnum()]
            keys = [line(("key", f" {key.upper()} "), " ") for key in (option.shown_key, *signs[:1])]
            return line(*keys, option.label)

        entry = line("> ", ("heading", self._typed), ("current", "_"), "  ", ("key", " Enter "))
        typing = [entry] if self._typed else []
        return _options(list(map(shown, self._options)), cells) + typing


class SomeOf(Input):
    one_key = False

    def __init__(self, form: Choice, hint: str) -> None:
        self._hint = hint
        self._options = {option.keys[0]: option for option in form.options}
        self._by_key = {key: option.keys[0] for option in form.options for key in option.keys}
        self._chosen: list[str] = []

    def takes(self, key: str) -> bool:
        return key in (*self._by_key, simple.NONE_KEY, BACKSPACE, ENTER)

    @property
    def unfinished(self) -> str:
        return " ".join(self._chosen)

    def press(self, key: str) -> str | None:
        key = self._by_key.get(key, key)
        if key in self._chosen or (key == BACKSPACE and self._chosen):
            self._chosen.remove(key if key in self._chosen else self._chosen[-1])
        elif key in self._options:
            self._chosen.append(key)
        elif key == simple.NONE_KEY and not self._chosen:
            return simple.NONE
        return self.unfinished if key == ENTER and self._chosen else None

    def lines(self, cells: int) -> list[Line]:
        def shown(key: str) -> Line:
            label = self._options[key].label.replace(" ", "\u00a0")  # a bet's name is not split over two lines
            keycap = ("key", f"\u00a0{self._options[key].shown_key.upper()}\u00a0")
            return line(keycap, ("current", f"[{label}]") if key in self._chosen else f"\u00a0{label}\u00a0", "  ")

        return [*wrap(line(*map(shown, self._options)), cells), line(("dim", self._hint))]


class Typed(Input):
    one_key = False

    def __init__(self, form: Amount) -> None:
        self._form, self._text = form, ""

    def takes(self, key: str) -> bool:
        return True

    @property
    def unfinished(self) -> str:
        return self._text

    def press(self, key: str) -> str | None:
        if key in simple.OUTCOME_KEYS and self._form.outcomes and not self._text:
            return key
        if key == BACKSPACE:
            self._text = self._text[:-1]
        elif len(key) == 1:
            self.paste(key)
        return self._text if key == ENTER and self._text else None

    def paste(self, text: str) -> None:
        self._text = (self._text + text).lstrip()[: simple.LONGEST_AMOUNT]

    def lines(self, cells: int) -> list[Line]:
        keys = [Key("Enter", _("amount"))]
        keys += [Key(key, outcome_name(outcome)) for key, outcome in simple.OUTCOME_KEYS.items() if self._form.outcomes]
        entry = line("> ", ("heading", self._text), ("current", "_"), " " * max(2, 16 - length(self._text)))
        return [line(entry, *(line(("key", f" {key.key} "), f" {key.label}    ") for key in keys))]


class FromRack(Input):
    one_key = False

    def __init__(self, form: Cut, rules: Ruleset) -> None:
        self._rules = rules
        self._rack = dict(zip(CHIP_KEYS, form.rack.values, strict=False))
        self._cut: list[int] = []
        self._five = False

    def takes(self, key: str) -> bool:
        return key in (*self._rack, BACKSPACE, *simple.TAKE_BACK_KEYS, simple.FIVE_KEY, ENTER)

    @property
    def unfinished(self) -> str:
        return write_stack(stack_of(Counter(self._cut)))

    def press(self, key: str) -> str | None:
        if key in self._rack:
            self._cut += [self._rack[key]] * (5 if self._five else 1)
        elif key in (BACKSPACE, *simple.TAKE_BACK_KEYS):
            del self._cut[-1:]
        self._five = key == simple.FIVE_KEY and not self._five
        return self.unfinished if key == ENTER and self._cut else None

    def lines(self, cells: int) -> list[Line]:
        def unbroken(spans: Line) -> Line:
            return [(style, text.replace(" ", "\u00a0")) for style, text in spans]

        rack = (
            line(unbroken(line(("key", key.upper()), chips.chip(value, self._rules))), " ")
            for key, value in self._rack.items()
        )
        cut = chips.in_line(stack_of(Counter(self._cut)), self._rules)
        hint = line(("dim", _("A chip's key adds it. Backspace takes one back. Enter pays.")))
        five = line(("key", simple.FIVE_KEY), ("current" if self._five else "", "×5"))
        return [*wrap(line(*rack, five), cells), *wrap(line("> ", cut or hint), cells, 2)]
