"""From what a terminal sends to what the trainee meant: keys that are held down, and other keyboard layouts."""

from dataclasses import dataclass

from trainer.base.words import fold

REPEAT_S = 0.1
"""A key that is held down comes again at least this often."""

_FIRST_REPEAT_S = 1.1  # the longest that systems wait before they start repeating
_LAYOUTS = {
    "qwertyuiopasdfghjklzxcvbnm": (
        "йцукенгшщзфывапролдячсмить",
        "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",
    ),
    "1234567890": ("&é\"'(-è_çà",),
}
"""Russian, Korean and AZERTY, under the keys that stand in the same places."""

_BY_PLACE = {sign: key for keys, rows in _LAYOUTS.items() for row in rows for sign, key in zip(row, keys, strict=True)}


def meanings(key: str) -> list[str]:
    """List the key as it is, and then the one in its place on an English keyboard."""
    plain = key if len(key) > 1 else fold(key) or " "
    return [plain, _BY_PLACE[plain]] if plain in _BY_PLACE else [plain]


@dataclass
class HeldKey:
    """Tells a key that is still held after answering from the same key pressed afresh.

    A terminal reports no release, and the first repeat looks like a press. Only the next one, hard behind it, gives
    it away. So that one press waits REPEAT_S before it counts.
    """

    key: str = ""
    last_at: float = 0.0
    waiting: bool = False

    def watch(self, key: str, now: float) -> None:
        """Note that this key has just given an answer or turned a page."""
        self.key, self.last_at, self.waiting = key, now, False

    def lets_through(self, key: str, now: float) -> bool:
        gap, self.last_at = now - self.last_at, now
        if key == self.key and gap <= REPEAT_S:
            self.waiting = False
            return False
        self.waiting = key == self.key and gap < _FIRST_REPEAT_S
        if not self.waiting:
            self.key = ""
        return not self.waiting

    def take_waiting(self) -> str:
        """Return the press that was held back, if no repeat has followed it."""
        key, self.waiting = self.key if self.waiting else "", False
        return key
