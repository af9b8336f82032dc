"""The dealer's call as an answer: a row of the house's phrases, each with its numbers."""

import re
from functools import lru_cache
from typing import NamedTuple

from trainer.base.language import _
from trainer.base.words import capitalised, fold
from trainer.game.rules import BLANK, Ruleset
from trainer.game.shapes import Shape
from trainer.questions.forms.meanings import in_readers_words
from trainer.questions.forms.simple import unreadable

RESULTS = ("player-wins", "tie", "banker-wins")
TOTALS = ("player-total", "banker-total")
_KEYS = {
    "player-total": "a",
    "banker-total": "s",
    "player-draws": "z",
    "banker-draws": "x",
    "player-stands": "c",
    "banker-stands": "v",
    "player-wins": "p",
    "banker-wins": "b",
    "natural": "n",
    "tie": "t",
}
GAP = "…"


class Phrase(NamedTuple):
    id: str
    key: str
    wording: str

    @property
    def blanks(self) -> list[str]:
        """List the blanks in the wording, each only once."""
        return list(dict.fromkeys(BLANK.findall(self.wording)))

    def filled(self, said: list[str]) -> str:
        """Fill in the blanks. Those that `said` does not reach show as a gap."""
        given = dict(zip(self.blanks, said, strict=False))
        return capitalised(BLANK.sub(lambda blank: given.get(blank[1], GAP), self.wording))

    def with_totals(self, total: int, low: int = 0) -> str:
        """Spell the phrase with its totals, as the form would read it."""
        return " ".join([self.id, *(str(low if blank == "low" else total) for blank in self.blanks)])


@lru_cache(maxsize=64)
def phrases_of(rules: Ruleset) -> dict[str, Phrase]:
    return {name: Phrase(name, key, rules.calls.get(name) or name.replace("-", " ")) for name, key in _KEYS.items()}


def result_call(hand: Shape, rules: Ruleset) -> str:
    low, high = sorted((hand.player_total, hand.banker_total))
    return phrases_of(rules)["tie" if hand.winner == "tie" else f"{hand.winner}-wins"].with_totals(high, low)


@lru_cache(maxsize=1024)  # every call is held against the same few phrases and numbers
def _without_punctuation(text: str) -> str:
    return " ".join(re.sub(r"[^\w{}]+", " ", fold(text)).split())


class CallForm(NamedTuple):
    rules: Ruleset

    @property
    def phrases(self) -> dict[str, Phrase]:
        return phrases_of(self.rules)

    @property
    def numbers(self) -> list[str]:
        return self.rules.calls.get("numbers", "").split() or list("0123456789")

    @property
    def hint(self) -> str:
        return _("the call, like “{example}”").format(example=self.show(self.phrases["banker-wins"].with_totals(7, 5)))

    def read(self, text: str) -> str:
        """Read a call. Each phrase is typed in the house's words, or as its id or key followed by its numbers."""
        left, parts = f"{_without_punctuation(text)} ", []
        while left.strip():
            fits = [each for phrase in self.phrases.values() if (each := self._match_start(left, phrase))]
            if not fits:
                raise unreadable(self.hint)
            length, part = max(fits, key=lambda each: each[0])
            left = left[length:]
            parts.append(part)
        if not parts:
            raise unreadable(self.hint)
        return ", ".join(parts)

    def show(self, reading: str) -> str:
        parts = (part.split() for part in reading.split(", "))
        return ". ".join(self.phrases[name].filled([self.numbers[int(n)] for n in said]) for name, *said in parts)

    def _match_start(self, text: str, phrase: Phrase) -> tuple[int, str] | None:
        """Match a phrase at the start of the text. Return the length matched, and its reading."""
        digits = {_without_punctuation(word): str(place) for place, word in enumerate(self.numbers)}
        number = f"([0-9]|{'|'.join(map(re.escape, digits))})"
        short = "".join(f" {{{blank}}}" for blank in phrase.blanks)
        for wording in (
            _without_punctuation(phrase.wording),
            _without_punctuation(phrase.id) + short,
            phrase.key + short,
        ):
            found = re.match(number.join(map(re.escape, BLANK.split(wording)[::2])) + " ", text)
            if found:
                totals = (digits.get(each, each) for each in found.groups())
                said = set(zip(BLANK.findall(wording), totals, strict=True))
                if len(said) == len(phrase.blanks):
                    return found.end(), " ".join([phrase.id, *(dict(said)[blank] for blank in phrase.blanks)])
        return None


def phrase_meanings(rules: Ruleset) -> dict[str, str]:
    """Translate each phrase, by id, briefly enough for a button. Empty for a reader of English."""
    reworded = in_readers_words(rules)
    if reworded is None:
        return {}
    meanings = {name: phrase.filled([]) for name, phrase in phrases_of(reworded).items()}
    results = {"player-wins": _("Player wins"), "banker-wins": _("Banker wins"), "tie": _("Tie")}
    return meanings | {"natural": _("Natural")} | results
