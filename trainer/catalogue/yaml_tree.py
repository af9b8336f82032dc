"""Parsing a plan file into its tree.

PyYAML's own loaders would read 8:1 as 481 and `no` as False, and keep the last of two equal keys,
so the tree is built from its events and every value stays text until a field reads it.
"""

import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from trainer.base.words import UNPRINTABLE
from trainer.catalogue.tree import MOST_BYTES, Fault, Items, Node, Pairs, PlanError, Scalar
from trainer.files.decoding import encoding_of

MOST_DEPTH = 20
MOST_NODES = 10_000
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_TOO_DEEP = f"The file is nested more than {MOST_DEPTH} levels deep."
_ODD_SPACES = "\t\u00a0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u3000"
_QUESTION_MARK = "\ue000"  # stands in for "?", on which PyYAML's two parsers disagree
_REGULAR = str.maketrans(dict.fromkeys(_ODD_SPACES, " ") | {"?": _QUESTION_MARK, "\ufeff": None, "\u200b": None})


def parse_tree(data: bytes, path: Path, encoding: str = "") -> Node:
    if len(data) > MOST_BYTES:
        raise PlanError(Fault(path, 0, "", f"The file is larger than {MOST_BYTES // 1024} KB, the most for a plan."))
    lines = _lines(_decode(data, path, encoding or encoding_of(data)), path)
    try:
        return _Builder(lines, path).document()
    except yaml.MarkedYAMLError as error:
        raise PlanError(_syntax_fault(error, lines, path)) from None
    except (yaml.YAMLError, ValueError, OverflowError):
        raise PlanError(Fault(path, 0, "", "The file holds a character that YAML does not allow.")) from None


def _decode(data: bytes, path: Path, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        message = "This text is in an unknown or mixed encoding. Save the file as UTF-8."
        raise PlanError(Fault(path, data.count(b"\n", 0, error.start) + 1, "", message)) from None


def _lines(text: str, path: Path) -> list[str]:
    lines, faults = [], []
    for number, raw in enumerate(re.split("\r\n|\r|\n", text.removesuffix("\x1a")), 1):
        if raw.isascii() and raw.isprintable() and "?" not in raw:  # nearly every line
            lines.append(raw.rstrip())
            continue
        line = raw.translate(_REGULAR).rstrip()
        indent = raw[: len(raw) - len(raw.lstrip(" " + _ODD_SPACES))]
        if indent.strip(" ") and line and not line.lstrip().startswith("#"):
            what = "a tab" if "\t" in indent else "a non-breaking or wide space"
            faults.append(Fault(path, number, "", f"The indent holds {what}. Indent with ordinary spaces."))
        elif UNPRINTABLE.search(line):
            faults.append(Fault(path, number, "", "The line holds a control character. Is this a plain text file?"))
        lines.append(line)
    if faults:
        raise PlanError(*faults[:20])
    return lines


def _syntax_fault(error: yaml.MarkedYAMLError, lines: list[str], path: Path) -> Fault:
    problem, context = error.problem or "", error.context or ""
    opened = "flow" in context or "quoted" in context or "simple key" in context
    mark = (error.context_mark if opened else None) or error.problem_mark
    line = min(mark.line + 1, len(lines)) if mark else 0
    if "depth" in problem:  # a parser that looks ahead can reach its own limit before we reach ours
        message = _TOO_DEEP
    elif "flow" in context:
        message = "A bracket or brace is not closed, or a comma is missing. Put text with : or , in quotes."
    elif "quoted" in context:
        message = "A quotation mark is not closed, or a \\ inside it is wrong. Single quotes take any text."
    elif "mapping values" in problem:
        message = 'A ":" is out of place. Check the indent and the line above, or put text with ": " in quotes.'
    elif "simple key" in context:
        message = 'Expected "key: value", with a space after the colon.'
    elif line and lines[line - 1].startswith("```"):
        message = "The ``` lines belong to the page that this was copied from. Remove them."
    elif "token" in context:
        message = "A value cannot start with this sign. Put the value in quotes."
    else:
        message = "The indent does not line up with the lines above, or text follows a closing quote."
    return Fault(path, line, "", message)


class _Builder:
    def __init__(self, lines: list[str], path: Path) -> None:
        self._lines, self._path, self._nodes = lines, path, 0
        self._events: Iterator[yaml.Event] = yaml.parse("\n".join(lines) + "\n", LOADER)

    def document(self) -> Node:
        starts = (event for event in self._events if isinstance(event, yaml.DocumentStartEvent))
        roots = (self._node(next(self._events), 0, False) for _ in starts)
        filled = (root for root in roots if not isinstance(root, Scalar) or root.text)
        root = next(filled, None)
        if root is None:
            raise self._refuse(0, "The file is empty.")
        if second := next(filled, None):
            raise self._refuse(second.line, 'A file holds one plan, but "---" starts another.')
        return root

    def _refuse(self, line: int, message: str) -> PlanError:
        return PlanError(Fault(self._path, line, "", message))

    def _node(self, event: yaml.Event, depth: int, in_flow: bool) -> Node:
        line = event.start_mark.line + 1 if event.start_mark else 0
        self._nodes += 1
        if depth > MOST_DEPTH:
            raise self._refuse(line, _TOO_DEEP)
        if self._nodes > MOST_NODES:
            raise self._refuse(line, f"The file has more than {MOST_NODES:,} keys and values.")
        if getattr(event, "anchor", None) or getattr(event, "tag", None):
            message = "Aliases and tags (&, * and !) are not used in plans. Write the value out, or put it in quotes."
            raise self._refuse(line, message)
        if isinstance(event, yaml.ScalarEvent):
            return self._scalar(event, line, in_flow)
        children = []
        while not isinstance(child := next(self._events), yaml.CollectionEndEvent):
            children.append(self._node(child, depth + 1, bool(getattr(event, "flow_style", False))))
        if isinstance(event, yaml.SequenceStartEvent):
            return Items(line, children)
        keys = [key for key in children[::2] if isinstance(key, Scalar)]
        if len(keys) * 2 != len(children):
            raise self._refuse(line, "A key must be a word, not a list or braces.")
        return Pairs(line, list(zip(keys, children[1::2], strict=True)))

    def _scalar(self, event: yaml.ScalarEvent, line: int, in_flow: bool) -> Scalar:
        text, end = event.value.replace(_QUESTION_MARK, "?"), event.end_mark
        if event.style or not end or end.line >= len(self._lines):
            return Scalar(line, text, quoted=True)
        after = self._lines[end.line][end.column : end.column + 40]
        split = in_flow and text[-1:].isdigit() and re.match(r"(,[0-9]+([.:][0-9]+)*%?)+", after)
        comment = re.match(r" +(# ?[0-9].*)", after)
        return Scalar(line, text, text + split[0] if split else "", False, comment[1] if comment else "")
