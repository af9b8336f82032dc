"""`python -m tests.support.preparsed` parses the shipped plan files again, after one has changed."""

import json

from trainer.catalogue import preparsed
from trainer.catalogue.index import FileIndex
from trainer.catalogue.tree import Items, Scalar
from trainer.catalogue.yaml_tree import parse_tree


def parsed_afresh():
    """Each file on offer, whole and by its top keys: the bytes, and their tree."""
    for path in FileIndex().shipped:
        whole = path.read_bytes()
        for data in (whole, preparsed.top_keys_of(whole)):
            yield data, parse_tree(data, path, "utf-8")


def written(node):
    if isinstance(node, Scalar):
        return ["scalar", *fields_of(node)]
    if isinstance(node, Items):
        return ["items", node.line, list(map(written, node.items))]
    return ["pairs", node.line, [[fields_of(key), written(value)] for key, value in node.pairs]]


def fields_of(scalar):
    return scalar[:2] if scalar == Scalar(*scalar[:2]) else scalar


if __name__ == "__main__":
    trees = {preparsed.key_of(data): json.dumps(written(tree), separators=(",", ":")) for data, tree in parsed_afresh()}
    lines = [f"{key} {tree}\n" for key, tree in trees.items()]
    preparsed.FILE.write_text("".join(lines), encoding="utf-8", newline="\n")
