"""The full-screen front end: one prompt_toolkit application, which shows each view that a flow asks for."""

import asyncio
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

from prompt_toolkit.application import Application
from prompt_toolkit.input.ansi_escape_sequences import ANSI_SEQUENCES
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import Layout, UIContent, UIControl, Window

from trainer.base.language import _
from trainer.display.palette import ink, rgb
from trainer.display.text import Line, in_encoding, line, safe, wrap
from trainer.terminal import view
from trainer.terminal.keys import REPEAT_S, HeldKey
from trainer.terminal.requests import Entry, Flow, Menu, Page
from trainer.terminal.table import TableView

T = TypeVar("T")
LEAST_COLUMNS, LEAST_ROWS = 78, 20
SPILL_S = 0.2
"""Keys this soon after a one-key answer are dropped, so that 17 is not two answers."""

HABIT_S = 0.6
"""An Enter this soon after an answer is habit, and dismisses nothing."""

_ONE_GO_S = 0.005  # keys this close were sent together, by a program or a paste
_TICK_S = 0.1
_NAMES: dict[str, str] = {
    Keys.ControlM: view.ENTER,
    Keys.ControlJ: view.ENTER,  # an Enter typed before the terminal was in raw mode
    Keys.Escape: view.ESCAPE,
    Keys.ControlH: view.BACKSPACE,
    Keys.F2: view.LANGUAGE_KEY,
    Keys.Up: view.UP,
    Keys.Down: view.DOWN,
    Keys.PageUp: view.PAGE_UP,
    Keys.PageDown: view.PAGE_DOWN,
}
# A numeric keypad in application mode, whose codes prompt_toolkit does not know.
_KEYPAD: dict[str, Any] = dict(zip("pqrstuvwxyjklmno", "0123456789*+,-./", strict=True)) | {"M": Keys.ControlM}
ANSI_SEQUENCES.update({f"\x1bO{code}": key for code, key in _KEYPAD.items()})


@cache
def _style(names: str) -> str:
    fore, back, bold = ink(names)
    parts = [fore is not None and f"fg:{rgb(fore)}", back is not None and f"bg:{rgb(back)}", bold and "bold"]
    return " ".join(part for part in parts if part)


class _Canvas(UIControl):
    def __init__(self, draw: Callable[[int, int], list[Line]]) -> None:
        self._draw = draw

    def create_content(self, width: int, height: int) -> UIContent:
        lines, encoding = self._draw(width, height), sys.stdout.encoding

        def spans(row: int) -> list[Any]:
            return [(_style(style), in_encoding(safe(text), encoding)) for style, text in lines[row]]

        return UIContent(spans, len(lines), show_cursor=False)


class Screen:
    name = "screen"
    interactive = True

    def __init__(self, warm_up: Callable[[], object] = lambda: None) -> None:
        """`warm_up` runs once the first screen is up, while the trainee is still reading it."""
        self._warm_up = warm_up
        self._view: view.View | None = None
        self._flow: Flow[Any]
        self._app: Application[Any]
        self._fits = True
        self._held = HeldKey()
        self._ignore_keys_until = self._ignore_enter_until = 0.0

    def run(self, flow: Flow[T]) -> T:
        self._flow = flow
        try:
            self._follow(None)
        except StopIteration as end:
            value: T = end.value
            return value
        bindings = KeyBindings()
        for key in (Keys.Any, Keys.BracketedPaste, Keys.ControlC, Keys.SIGINT, *_NAMES):
            bindings.add(key, eager=True)(lambda event: self._guarded(lambda: self._press(event)))
        layout = Layout(Window(_Canvas(self._draw), always_hide_cursor=True))
        self._app = Application(layout, key_bindings=bindings, full_screen=True, include_default_pygments_style=False)
        self._app.ttimeoutlen = 0.05  # or Esc takes half a second
        try:
            value = self._app.run(pre_run=self._start, set_exception_handler=False)
        except (EOFError, OSError):  # the terminal is gone
            raise KeyboardInterrupt from None
        finally:
            if self._view and not self._view.done and isinstance(sys.exception(), KeyboardInterrupt):
                self._view.close()
        return value

    def _start(self) -> None:
        if sys.platform != "win32":  # left alone, these would skip putting the terminal back
            for number in (signal.SIGTERM, signal.SIGHUP):
                asyncio.get_running_loop().add_signal_handler(number, self._exit, KeyboardInterrupt())
        self._app.create_background_task(self._keep_time())

    async def _keep_time(self) -> None:
        await asyncio.sleep(_TICK_S / 10)
        self._warm_up()
        while True:
            await asyncio.sleep(_TICK_S)
            self._guarded(self._tick)

    def _tick(self) -> None:
        if self._view and self._view.tick():
            self._app.invalidate()

    def _guarded(self, action: Callable[[], None]) -> None:
        """Run a handler and exit on an error, or prompt_toolkit would carry on with an answer perhaps not stored."""
        if self._app.is_done:
            return
        try:
            action()
            if self._view and self._view.done:
                self._follow(self._view.reply)
        except StopIteration as end:
            self._app.exit(result=end.value)
        except Exception as error:
            self._exit(error)

    def _exit(self, error: BaseException) -> None:
        with suppress(Exception):  # already on the way out
            self._app.exit(exception=error)

    def _follow(self, reply: str | None) -> None:
        """Run the flow on to the next view that has something to show."""
        while True:
            self._view = None
            request = self._flow.send(reply)
            if isinstance(request, Menu):
                self._view = view.MenuView(request)
            elif isinstance(request, Entry):
                self._view = view.EntryView(request)
            elif isinstance(request, Page):
                self._view = view.PageView(request)
            else:
                self._view = TableView(request.drill, self._settle, request.choose_language, request.player_right)
            if not self._view.done:
                return
            reply = self._view.reply

    def _settle(self, one_key: bool) -> None:
        now = time.monotonic()
        self._ignore_keys_until, self._ignore_enter_until = now + (SPILL_S if one_key else 0), now + HABIT_S

    def _press(self, event: KeyPressEvent) -> None:
        key, now = event.key_sequence[0].key, time.monotonic()
        name = _NAMES.get(key, "" if isinstance(key, Keys) else key)
        if key in (Keys.ControlC, Keys.SIGINT):
            self._exit(KeyboardInterrupt())
        elif key == Keys.BracketedPaste:
            if self._view and self._fits and now >= self._ignore_keys_until:
                self._view.paste(" ".join(event.data.split()))
        elif name:
            in_one_go = self._held.waiting and now - self._held.last_at < _ONE_GO_S
            if name != self._held.key:
                self._pass_on_waiting_key()
            elif in_one_go and self._view and self._view.takes_text:
                self._pass_on_waiting_key()
                self._held = HeldKey()
            if self._held.lets_through(name, now):
                self._pass_on(name, now)
            elif self._held.waiting:
                asyncio.get_running_loop().call_later(REPEAT_S, self._guarded, self._pass_on_waiting_key)

    def _pass_on_waiting_key(self) -> None:
        if name := self._held.take_waiting():
            self._pass_on(name, self._held.last_at)

    def _pass_on(self, name: str, pressed_at: float) -> None:
        shown = self._view
        if not shown or (name != view.ESCAPE and (pressed_at < self._ignore_keys_until or not self._fits)):
            return
        if name == view.ENTER and pressed_at < self._ignore_enter_until:
            return
        self._ignore_enter_until, before = 0, shown.stage  # after any other key, Enter is meant
        shown.press(name)
        if shown.done or shown.stage != before:
            self._held.watch(name, time.monotonic())
        if shown.done:
            if name != view.ENTER:  # a menu answers to one key, too
                self._ignore_enter_until = time.monotonic() + HABIT_S
            self._follow(shown.reply)
        self._app.invalidate()

    def _draw(self, cells: int, rows: int) -> list[Line]:
        self._fits = cells >= LEAST_COLUMNS and rows >= LEAST_ROWS
        if not self._fits:
            said = _("Please enlarge the window to 80 by 24. It is too small at {columns} by {rows}. Nothing is lost.")
            return wrap(line(said.format(columns=cells, rows=rows)), max(cells, 4))
        return self._view.draw(cells, rows) if self._view and not self._view.done else []
