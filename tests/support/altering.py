"""Alters real requests as a bug, a bad line or a curious person might."""

import json
import os
import re
from copy import deepcopy

from tests.support.records import mutated

TIMES = int(os.environ.get("EUCHRE_ALTERED_TIMES", 1))
"""Multiplies the number of examples, for a long run by hand."""

_PIECES = [
    *("", " ", "-", "0", "9" * 5000, "²", "٣", "İ", "\0", "\n", "\u202e", "\ud800", "🂡", "%", "{}"),
    *(" alone", " JH", "x" * 1000),
]
_NUMBERS = [-1, 0, 2, 5, 31, 101, 2**31, 2**63, -(2**64), 10**400, 1e308, -0.5]
# What a message looks like when it is really Python's.
_INTERNAL = re.compile(
    r"Traceback|[a-z]Error\b|NoneType|object at 0x|index out of|to unpack|: '\w*'$"
)


def altered(value, rng):
    """A copy of some JSON with from one to three changes."""
    root = [deepcopy(value)]
    for _ in range(rng.choice((1, 1, 2, 3))):
        places = _some_places(root, rng)
        holder, key = rng.choice(places)
        old, change = holder[key], rng.randrange(4)
        if change == 0:
            holder[key] = mutated(old, rng)
        elif change == 1:
            alike = [one[at] for one, at in _places(root) if type(one[at]) is type(old)]
            holder[key] = deepcopy(rng.choice(alike))
        elif change == 2 and isinstance(holder, dict):
            del holder[key]
        else:
            holder[key] = _nudged(old, rng)
    return root[0]


def altered_text(text, rng):
    at = rng.randrange(len(text) + 1)
    return text[:at] + rng.choice(_PIECES) + text[at + rng.choice((0, 1, 2, len(text))) :]


def as_bytes(value):
    return json.dumps(value).encode()


def assert_names_a_cause(message):
    assert 10 < len(message) < 600 and not _INTERNAL.search(message), message


def _nudged(value, rng):
    match value:
        case bool():
            return not value
        case int() | float():
            return rng.choice([value - 1, value + 1, rng.choice(_NUMBERS)])
        case str():
            return altered_text(value, rng)
        case list():
            return rng.choice([value[: rng.randrange(len(value) + 1)], value[1:], value * 2])
        case dict() if value:
            key = rng.choice(list(value))
            return {**value, altered_text(key, rng): value[key]}
    return mutated(value, rng)


def _some_places(root, rng):
    """Those of one field, so that a long list does not draw every change to itself."""
    fields = {}
    for holder, key in _places(root):
        fields.setdefault(key if isinstance(key, str) else type(holder[key]), []).append(
            (holder, key)
        )
    return rng.choice(list(fields.values()))


def _places(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from _places(holder[key])
