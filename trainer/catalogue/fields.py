"""Reading typed fields from a tree, and collecting every fault on the way instead of stopping at the first."""

import unicodedata
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from trainer.base.errors import TrainerError, Unreadable, did_you_mean, quoted
from trainer.base.words import UNPRINTABLE, slug
from trainer.catalogue import values
from trainer.catalogue.tree import Fault, Items, Node, Pairs, Scalar
from trainer.game.bets import MAIN_BETS, Limits
from trainer.game.conditions import KEYS, PLACES, RANKS, Clause, Condition, RankCount
from trainer.game.money import Notation

T = TypeVar("T")
MOST_FAULTS = 50
LONGEST_TEXT = 4_000
PAY_LINE = "- {when: {winner: tie}, pays: 9:1}"


class Field:
    """A place in a file. Its readers note a fault and give None, or nothing, when the value will not do."""

    def __init__(self, node: Node, path: Path, faults: list[Fault], key: str = "", line: int = 0) -> None:
        self.node, self.path, self.faults, self.key = node, path, faults, key
        self.line = line or node.line

    def fault(self, message: str) -> None:
        if len(self.faults) < MOST_FAULTS:
            self.faults.append(Fault(self.path, self.line, self.key, message))

    def attempt(self, make: Callable[[], T]) -> T | None:
        try:
            return make()
        except TrainerError as error:
            self.fault(str(error))
            return None

    def is_word(self, word: str) -> bool:
        return isinstance(self.node, Scalar) and slug(self.node.text) == word

    def read(self, reader: Callable[[str], T]) -> T | None:
        node = self.node
        if not isinstance(node, Scalar):
            self.fault("Expected one value, not a list or keys. Put text with [, { or : in quotes.")
        elif node.split:
            self.fault(_split_number(node))
        elif not node.text.strip():
            self.fault("The value is missing.")
        else:
            return self.attempt(lambda: reader(node.text))
        return None

    def text(self, longest: int = 200, paragraphs: bool = False) -> str:
        """Text for people, on one line unless it may have paragraphs."""

        def read(text: str) -> str:
            lines = [" ".join(line.split()) for line in text.strip().split("\n")]
            if any(map(UNPRINTABLE.search, lines)):
                raise Unreadable("The text holds a control character.")
            if len(text) > longest:
                raise Unreadable(f"The text is longer than {longest:,} characters.")
            return unicodedata.normalize("NFC", ("\n" if paragraphs else " ").join(lines))

        if isinstance(self.node, Scalar) and self.node.cut_off:
            self.fault(f"{quoted(self.node.cut_off)} would be read as a comment. Put the whole text in quotes.")
            return ""
        return self.read(read) or ""

    def items(self, most: int = 100, least: int = 1) -> list["Field"]:
        """A single item may stand without brackets."""
        if isinstance(self.node, Scalar) and "," in self.node.text and not self.node.quoted:
            self.fault(f"Put a list in brackets: [{self.node.text[:60]}]. Put one item with a comma in quotes.")
            return []
        nodes = self.node.items if isinstance(self.node, Items) else [self.node]
        if not least <= len(nodes) <= most:
            self.fault(f"Expected from {least} to {most} items, not {len(nodes)}.")
            return []
        if not isinstance(self.node, Items):
            return [self]
        keys = (
            self.key if isinstance(node, Scalar) or not self.key else f"{self.key}[{n}]"
            for n, node in enumerate(nodes, 1)
        )
        return [Field(node, self.path, self.faults, key) for node, key in zip(nodes, keys, strict=True)]

    def each(self, reader: Callable[[str], T], most: int = 100) -> list[T]:
        read = (item.read(reader) for item in self.items(most))
        return [value for value in read if value is not None]

    def entries(self, read_key: Callable[[str], T], like: str = "") -> dict[T, "Field"]:
        if not isinstance(self.node, Pairs):
            self.fault(f"Expected keys with values, with a space after each colon{like and ', such as '}{like}.")
            return {}
        found: dict[T, Field] = {}
        tail = False  # the second half of a number that a comma cut in two
        for key, value in self.node.pairs:
            name = ".".join(filter(None, [self.key, key.text[:60]]))
            read = None if tail else Field(key, self.path, self.faults, name).read(read_key)
            tail = bool(key.split or (isinstance(value, Scalar) and value.split))
            field = Field(value, self.path, self.faults, name, key.line)
            if read is not None and read in found:
                field.fault(f"This key is repeated. It is also on line {found[read].line}.")
            elif read is not None:
                found[read] = field
        return found

    def keys(self, *known: str, required: Iterable[str] = (), like: str = "") -> dict[str, "Field"]:
        def read_key(text: str) -> str:
            if slug(text) not in known:
                if ":" in text:
                    raise Unreadable("Put a space after the colon.")
                if slug(text) in MAIN_BETS and "bets" in known:
                    raise Unreadable(f'A bet goes under "bets:", indented, with lines such as {PAY_LINE}.')
                hint = did_you_mean(slug(text), known) or f" Expected one of {', '.join(known)}."
                raise Unreadable(f"Unknown key.{hint}")
            return slug(text)

        found = self.entries(read_key, like or f"{{{known[0]}: ...}}")
        for key in required if isinstance(self.node, Pairs) else ():
            if key not in found:
                self.fault(f'"{key}" is missing.')
        return found

    def members(self, known: Iterable[str], least: int = 1) -> tuple[str, ...]:
        """One value, a range or a list, in the order of `known`. Here [4,5] is plainly two items."""
        order, chosen = list(known), set[str]()
        for item in self.items(least=least):
            if isinstance(item.node, Scalar) and isinstance(self.node, Items):
                item.node = item.node._replace(split="")
            chosen.update(item.read(values.members(order)) or ())
        return tuple(value for value in order if value in chosen)

    def condition(self) -> Condition:
        given = self.keys(*KEYS, like="{winner: tie}")
        clauses = [Clause(key, given[key].members(KEYS[key])) for key in KEYS if key in given and key != "ranks"]
        clauses += [item._rank_count().clause for item in given["ranks"].items(4)] if "ranks" in given else []
        return Condition(tuple(clause for clause in clauses if clause.values))

    def _rank_count(self) -> RankCount:
        given = self.keys("of", "in", "count", required=["of"], like="{of: [9], in: player, count: 1-2}")
        place = optional(given, "in", values.word(PLACES), "all")
        possible = tuple("01234" if place == "all" else "012")
        counts = given["count"].members(possible) if "count" in given else possible[1:]
        return RankCount(given["of"].members(RANKS) if "of" in given else (), place, tuple(map(int, counts)))

    def limits(self, notation: Notation, base: Limits) -> Limits:
        """Keys left out come from `base`, moved as far as the given ones need."""
        fields = self.keys("min", "max", "step", like="{min: 5, max: 500, step: 5}")
        given = {key: field.read(notation.read_stake) for key, field in fields.items()}
        step, most = given.get("step") or base.step, given.get("max")
        least = given.get("min") or min(-(-base.least // step) * step, most or base.most + step)
        return self.attempt(lambda: Limits(least, most or max(base.most, least), step)) or base


def _split_number(node: Scalar) -> str:
    return (
        f"The comma in {quoted(node.split)} splits it in two inside brackets or braces. "
        "Leave the comma out, put the number in quotes, or put a space between two items."
    )


def optional(given: dict[str, Field], key: str, reader: Callable[[str], T], default: T) -> T:
    value = given[key].read(reader) if key in given else None
    return default if value is None else value
