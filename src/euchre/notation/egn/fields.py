"""Typed values out of a record's JSON, forgiving of how they are spelled."""

from __future__ import annotations

import re

from euchre.notation.record import RecordError
from euchre.rules import quoted

# Control characters, halves of surrogate pairs, and the marks that reorder text.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]+")
_WHOLE_NUMBER = re.compile(r"\s*-?[0-9]{1,9}(\.0+)?\s*")
_FLAGS = {"true": True, "1": True, "false": False, "0": False}


class Fields:
    """A JSON object. Keys match in any case, with or without underscores; null means absent."""

    def __init__(self, value: object, name: str) -> None:
        if not isinstance(value, dict):
            raise RecordError(f"{name} must be an object, not {quoted(value)}")
        self._name = name
        self._values = {folded(key): item for key, item in value.items() if item is not None}

    def get(self, key: str, default: object = None) -> object:
        return self._values.get(folded(key), default)

    def required(self, key: str) -> object:
        value = self.get(key)
        if value is None:
            raise RecordError(f"{self._name} has no {key}")
        return value

    def child(self, key: str) -> Fields:
        return Fields(self.get(key, {}), key)

    def items(self, key: str, limit: int) -> list[object]:
        return list_of(self.get(key), key, limit)

    def number(self, key: str, default: int) -> int:
        return whole_number(self.get(key, default), key)

    def flag(self, key: str, default: bool = False) -> bool:
        value = self.get(key, default)
        if (flag := _FLAGS.get(folded(value))) is None:
            raise RecordError(f"{key} must be true or false, not {quoted(value)}")
        return flag


def folded(value: object) -> str:
    """A keyword, whatever its case and spacing. Anything but a scalar matches no keyword."""
    if not isinstance(value, str | int | float):
        return "?"
    return str(value).strip().lower().replace("_", "").replace(" ", "")


def list_of(value: object, name: str, limit: int) -> list[object]:
    if value is None:
        return []
    if not isinstance(value, list):
        raise RecordError(f"{name} must be a list, not {quoted(value)}")
    if len(value) > limit:
        raise RecordError(f"{name} has {len(value)} entries, and the most allowed is {limit}")
    return value


def whole_number(value: object, name: str) -> int:
    if not isinstance(value, int | float | str) or not _WHOLE_NUMBER.fullmatch(str(value)):
        raise RecordError(f"{name} must be a whole number, not {quoted(value)}")
    return int(float(value))


def plain_text(value: object, limit: int) -> str:
    """Somebody's text, cut to length, with nothing in it that could drive a terminal."""
    if not isinstance(value, str | int):
        return ""
    return _UNPRINTABLE.sub(" ", str(value)[:limit]).strip()
