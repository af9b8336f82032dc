"""The trees of our own plan files, parsed beforehand, since importing PyYAML would slow every launch by a twentieth.

Each is found by the hash of its file's bytes, so a file that has changed is parsed as any other is.
`python -m tests.support.preparsed` writes them.
"""

import hashlib
import json
import re
from functools import cache
from pathlib import Path
from typing import Any

from trainer.catalogue.tree import Items, Node, Pairs, Scalar

FILE = Path(__file__).with_name("preparsed.txt")


def tree_of(data: bytes) -> Node | None:
    written = _written().get(key_of(data))
    return _node(*json.loads(written)) if written else None


def key_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def top_keys_of(data: bytes) -> bytes:
    """Of one of our files, which are tidy: the lines that are not indented."""
    return re.sub(rb"(?m)^[ #].*", b"", data)


@cache
def _written() -> dict[str, str]:
    return dict(line.split(" ", 1) for line in FILE.read_text(encoding="utf-8").splitlines())


def _node(kind: str, line: int, content: Any, *rest: Any) -> Node:
    if kind == "scalar":
        return Scalar(line, content, *rest)
    if kind == "items":
        return Items(line, [_node(*item) for item in content])
    return Pairs(line, [(Scalar(*key), _node(*value)) for key, value in content])
