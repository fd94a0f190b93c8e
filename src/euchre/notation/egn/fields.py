"""Reads typed values from a record's JSON, however they are spelled."""

from __future__ import annotations

import re

from euchre.names import printable
from euchre.notation.errors import RecordError
from euchre.rules import quoted

_WHOLE_NUMBER = re.compile(r"\s*-?[0-9]{1,9}(\.0+)?\s*")
_FLAGS = {"true": True, "1": True, "false": False, "0": False}

# Whoever reads an error has never seen the format, so it names each part in the game's words.
_PARTS = {
    "metadata": "the description of the game",
    "players": "the list of players",
    "initialScore": "the starting score",
    "finalScore": "the final score",
    "result": "the result of the match",
    "games": "the list of games",
    "gameData": "the record of a game",
    "ruleset": "the list of rules",
    "winning_score": "the winning score",
    "num_deals": "the number of deals",
    "deals": "the list of deals",
    "initialState": "the start of the deal",
    "dealer": "the dealer",
    "upCard": "the upcard",
    "playerCards": "the list of hands",
    "phases": "the list of the bidding and the play",
    "type": "the label that tells the bidding from the play",
    "calls": "the list of calls",
    "isAlone": "the mark for going alone",
    "aloneDefender": "the lone defender",
    "cardExchanges": "the list of cards exchanged",
    "receiver": "the player who receives cards",
    "cards": "the list of cards in an exchange",
    "tricks": "the list of tricks",
    "callAnnotations": "the list of comments on the calls",
    "playAnnotations": "the list of comments on the play",
}


class Fields:
    """A JSON object. Keys match in any case, with or without underscores; null means absent."""

    def __init__(self, value: object, name: str) -> None:
        if not isinstance(value, dict):
            raise RecordError(f"{name} cannot be just {described(value)}")
        self.values = value
        self._values = {folded(key): item for key, item in value.items() if item is not None}

    def get(self, key: str, default: object = None) -> object:
        return self._values.get(folded(key), default)

    def required(self, key: str) -> object:
        value = self.get(key)
        if value is None:
            raise RecordError(f"{_PARTS[key]} is missing")
        return value

    def child(self, key: str) -> Fields:
        return Fields(self.get(key, {}), _PARTS[key])

    def items(self, key: str, limit: int, required: bool = False) -> list[object]:
        return list_of(self.required(key) if required else self.get(key), _PARTS[key], limit)

    def number(self, key: str, default: int, name: str = "") -> int:
        return whole_number(self.get(key, default), name or _PARTS[key])

    def flag(self, key: str, default: bool = False, name: str = "") -> bool:
        value = self.get(key, default)
        if (flag := _FLAGS.get(folded(value))) is None:
            name = name or _PARTS[key]
            raise RecordError(f"{name} must be true or false, not {described(value)}")
        return flag


def check_version(document: Fields, notation: str) -> None:
    version = document.get("version", "1")
    if folded(version).split(".")[0] != "1":
        raise RecordError(f"{notation} version {described(version)} is not read, only versions 1.x")


def described(value: object) -> str:
    """A value from the file, for an error: quoted if it is a word or a number."""
    if isinstance(value, dict):
        return "a group of details"
    if isinstance(value, list):
        return "a list"
    if isinstance(value, bool):
        return str(value).lower()
    return "a blank" if value is None else quoted(value)


def folded(value: object) -> str:
    """A keyword without its case and spacing, for comparing. A list or an object matches none."""
    if not isinstance(value, str | int | float):
        return "?"
    return "".join(str(value).lower().replace("_", "").split())


def list_of(value: object, name: str, limit: int) -> list[object]:
    if value is None:
        return []
    if not isinstance(value, list):
        raise RecordError(f"{name} cannot be just {described(value)}")
    if len(value) > limit:
        raise RecordError(f"{name} has {len(value)} entries, and the most allowed is {limit}")
    return value


def whole_number(value: object, name: str) -> int:
    if not isinstance(value, int | float | str) or not _WHOLE_NUMBER.fullmatch(str(value)):
        raise RecordError(f"{name} must be a whole number, not {described(value)}")
    return int(float(value))


def plain_text(value: object, limit: int) -> str:
    """A name, a title or a comment from a file, cut to length and made printable."""
    if not isinstance(value, str | int):
        return ""
    return printable(str(value)[:limit])
