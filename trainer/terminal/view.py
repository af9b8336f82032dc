"""What the full screen shows at any moment: a bar, a body and the keys. Views know nothing of the terminal."""

import time
from abc import ABC, abstractmethod
from collections.abc import Sequence

from trainer.base.language import _
from trainer.display.text import Cell, Key, Line, clip, length, line, pad, styled, wrap
from trainer.terminal.keys import meanings
from trainer.terminal.requests import Entry, Menu, Page

ENTER, ESCAPE, BACKSPACE, SPACE = "enter", "escape", "backspace", " "
UP, DOWN, PAGE_UP, PAGE_DOWN = "up", "down", "pageup", "pagedown"
LANGUAGE_KEY = "f2"
MARGIN = 2
WIDEST_TEXT = 96
_LONGEST_ENTRY = 200
_ROOM_FOR_KEYS = 82  # the last gap may fall off the screen


def bar(left: Cell, right: Cell, cells: int) -> Line:
    right = clip(right, cells - 24)
    return styled("bar", line(" ", pad(styled("heading", line(left)), cells - length(right) - 3), " ", right, " "))


def key_line(keys: Sequence[Key]) -> Line:
    def spaced(gap: int) -> Line:
        return line(" ", *(line(("key", f" {key.key} "), f" {key.label}", " " * gap) for key in keys))

    return spaced(3) if length(spaced(3)) <= _ROOM_FOR_KEYS else spaced(1)


def text_width(cells: int) -> int:
    return min(cells, WIDEST_TEXT) - 2 * MARGIN


def indented(lines: Sequence[Line], cells: int) -> list[Line]:
    """Wrap lines, and set them in a column in the middle of a wide window."""
    left = " " * ((cells - text_width(cells)) // 2)
    return [line(left, row) for each in lines for row in wrap(each, text_width(cells))]


class Scroll:
    def __init__(self) -> None:
        self.top = 0
        self._room = 1
        self.hidden = self.below = False

    def window(self, lines: Sequence[Line], room: int) -> list[Line]:
        self._room = room
        self.top = max(0, min(self.top, len(lines) - room))
        self.hidden, self.below = len(lines) > room, self.top + room < len(lines)
        shown = list(lines[self.top : self.top + room])
        return shown + [[]] * (room - len(shown))

    def press(self, key: str) -> bool:
        step = {UP: -1, DOWN: 1, PAGE_UP: 1 - self._room, PAGE_DOWN: self._room - 1}.get(key, 0)
        self.top += step
        return bool(step)

    @property
    def keys(self) -> list[Key]:
        return [Key(_("Down") if self.below else _("Up"), _("more"))] if self.hidden else []


class View(ABC):
    done = False
    reply: str | None = None

    @abstractmethod
    def draw(self, cells: int, rows: int) -> list[Line]: ...

    @abstractmethod
    def press(self, key: str) -> None:
        """Handle a character, or one of the key names above."""

    def paste(self, text: str) -> None:  # noqa: B027 - most views take no text
        pass

    def tick(self) -> bool:
        """Called several times a second. Says whether the picture has changed."""
        return False

    def close(self) -> None:  # noqa: B027 - only a drill has anything to finish
        """Finish up, since the program is being stopped."""

    @property
    def takes_text(self) -> bool:
        return False

    @property
    def stage(self) -> object:
        """Changes whenever a key has taken the view on to something new."""
        return self

    def finish(self, reply: str | None) -> None:
        self.done, self.reply = True, reply


class PageView(View):
    def __init__(self, page: Page) -> None:
        self._page = page
        self._scroll = Scroll()
        self._body: tuple[int, list[Line]] = (0, [])
        self._opened = time.monotonic()

    def tick(self) -> bool:
        if 0 < self._page.seconds <= time.monotonic() - self._opened:
            self.finish("")
        return self.done

    def draw(self, cells: int, rows: int) -> list[Line]:
        page = self._page
        if self._body[0] != cells:
            self._body = cells, indented(page.lines(text_width(cells)), cells)
        body = self._scroll.window(self._body[1], rows - 3)
        keys = [Key("Enter" if self._scroll.below else _("Space"), page.onward)] if page.onward else []
        keys += [Key(key.key.upper(), key.label) for key in page.keys]
        keys += [*self._scroll.keys, Key("Esc", page.back or _("back"))]
        return [bar(page.title, "", cells), [], *body, key_line(keys)]

    def press(self, key: str) -> None:
        if self._scroll.press(key):
            return
        meant = meanings(key)
        key = meant[0]
        if offered := [each.key for each in self._page.keys if each.key in meant]:
            self.finish(offered[0])
        elif key == SPACE and self._scroll.below:
            self._scroll.press(PAGE_DOWN)
        elif key in (SPACE, ENTER) and self._page.onward:
            self.finish("")
        elif {ESCAPE, "q", "?"}.intersection(meant) or (key in (SPACE, ENTER) and not self._page.keys):
            self.finish(None)


class MenuView(View):
    """A short menu answers to one key. A long one is numbered: typing a number moves to it, and Enter opens it."""

    def __init__(self, menu: Menu) -> None:
        self._menu = menu
        self._at = 0
        self._typed = self._sought = ""
        self._items = list(menu.items)
        self._scroll = Scroll()
        self._one_key = all(len(item.key) == 1 for item in menu.items)

    def draw(self, cells: int, rows: int) -> list[Line]:
        menu, wide = self._menu, text_width(cells)
        sought = [line("> ", self._sought, ("current", "_"))] if self._sought else []
        head = indented([*menu.lines, *sought, []] if menu.lines else [], cells)
        labels = min(max(length(item.label) for item in menu.items), wide - 30) + 3
        items = []
        for place, item in enumerate(self._items):
            here = place == self._at
            key = ("key", f" {item.key.upper():>{1 if self._one_key else 2}} ")
            label = pad(("heading" if here else "", item.label), labels)
            items.append(clip(line("▶ " if here else "  ", key, " ", label, ("dim", item.note)), wide))
        room = max(1, rows - 3 - len(head))
        if len(items) * 2 <= room + 1:
            items = [row for item in items for row in (item, [])][:-1]
        self._scroll.top = min(max(self._scroll.top, self._at - room + 1), self._at)
        body = self._scroll.window(indented(items, cells), room)
        up_down = Key(_("Up Down"), _("more") if self._scroll.hidden else _("move"))
        keys = [Key("Enter", _("choose")), up_down, Key("Esc", menu.back or _("back"))]
        return [bar(menu.title, "", cells), [], *head, *body, key_line(keys)]

    def press(self, key: str) -> None:
        meant, keys = meanings(key), [item.key for item in self._items]
        if self._menu.searchable and (self._sought or key.isalpha()) and (len(key) == 1 or key == BACKSPACE):
            self._seek(self._sought[:-1] if key == BACKSPACE else self._sought + key)
            return
        step = {UP: -1, DOWN: 1, PAGE_UP: -10, PAGE_DOWN: 10}.get(key, 0)
        numbers = [number for each in meant for number in (self._typed + each, each)]
        self._typed = typed = next((each for each in numbers if each in keys), "")
        if step:
            self._at = min(max(self._at + step, 0), len(keys) - 1)
        elif typed:
            self._at = keys.index(typed)
        if meant[0] in (ENTER, SPACE) or (typed and self._one_key):
            self.finish(keys[self._at])
        elif key == ESCAPE and self._sought:
            self._seek("")
        elif key == ESCAPE or "q" in meant:
            self.finish(None)

    def paste(self, text: str) -> None:
        if self._menu.searchable:
            self._seek(self._sought + text)

    def _seek(self, sought: str) -> None:
        self._sought, self._at, items = sought[:_LONGEST_ENTRY], 0, self._menu.items
        self._items = [*self._menu.matching(sought), items[0]] if sought else list(items)


class EntryView(View):
    def __init__(self, entry: Entry) -> None:
        self._entry = entry
        self._text = entry.text

    @property
    def takes_text(self) -> bool:
        return True

    def draw(self, cells: int, rows: int) -> list[Line]:
        entry = self._entry
        asked = [line(("heading", entry.prompt)), [], line("> ", self._text, ("current", "_"))]
        body = Scroll().window(indented([*entry.lines, [], *asked], cells), rows - 3)
        return [bar(entry.title, "", cells), [], *body, key_line([Key("Enter", _("done")), Key("Esc", _("back"))])]

    def press(self, key: str) -> None:
        if key in (ENTER, ESCAPE):
            self.finish(self._text if key == ENTER else None)
        elif key == BACKSPACE:
            self._text = self._text[:-1]
        elif len(key) == 1:
            self.paste(key)

    def paste(self, text: str) -> None:
        self._text = (self._text + text)[:_LONGEST_ENTRY]
