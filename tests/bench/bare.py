"""The yardstick: a bare prompt_toolkit program. Each key repaints a coloured screen as full as the table."""

from random import Random

from prompt_toolkit.application import Application
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.layout import FormattedTextControl, Layout, Window

FELT, CARD = "bg:#005f00 fg:#d7ffd7", "bg:#ffffff fg:#d70000"
rng, presses = Random(1), [1]


def paint():
    def card_row():
        return "│" + "".join(rng.choice("♥  ") for _ in range(9)) + "│"

    spans = [("bg:#303030 fg:#eeeeee", f" Bare, hand {presses[0]}".ljust(80) + "\n"), (FELT, " " * 80 + "\n")]
    for _ in range(7):
        spans += [
            (FELT, " " * 3),
            (CARD, card_row() * 2),
            (FELT, " " * 18),
            (CARD, card_row() * 2),
            (FELT, " " * 15 + "\n"),
        ]
    spans += [(FELT, " " * 80 + "\n\n"), ("bold", f"  What is total {presses[0]}?\n\n")]
    return [*spans, ("fg:#808080", "  Press a number from 0 to 9." + "\n" * 10), ("bg:#bcbcbc", " Esc "), ("", " stop")]


keys = KeyBindings()
keys.add("<any>")(lambda event: presses.__setitem__(0, presses[0] + 1))
Application(Layout(Window(FormattedTextControl(paint))), key_bindings=keys, full_screen=True).run()
