"""Spoiling one value in a JSON document."""

import copy

from hypothesis import strategies as st

ODD_VALUES = [
    None,
    True,
    0,
    1,
    2,
    9,
    -1,
    2**62,
    2**70,
    1.5,
    "",
    "x",
    "1/0",
    "0",
    "AS",
    "total",
    "\ud800",
    [],
    {},
    [[]],
    [0],
]
JSON_VALUES = st.sampled_from([*ODD_VALUES, ...])


def _slots(data):
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from _slots(data[key])


def mutated(data, place, value):
    """A copy with one value replaced, or with `...`, removed."""
    data = copy.deepcopy(data)
    slots = list(_slots(data))
    holder, key = slots[place % len(slots)]
    if value is ...:
        del holder[key]
    else:
        holder[key] = value
    return data
