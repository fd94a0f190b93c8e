"""Turns what somebody typed into a name that every screen can show."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from euchre.table.refusals import RefusalError

MAX_NAME_LENGTH = 24

# These would reorder the text around a name, or draw nothing where a name should be.
_DIRECTION_CONTROLS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
# Composing a run of accents takes quadratic time, and what is longer than this is no name anyway.
_LONGEST_COMPOSED = 10 * MAX_NAME_LENGTH


def printable(typed: str) -> str:
    kept = "".join(
        character
        for character in " ".join(typed.split())
        if character not in _DIRECTION_CONTROLS + _BLANK_LETTERS
        and unicodedata.category(character) not in ("Cc", "Cs")
    )
    text = " ".join(kept.split())
    return unicodedata.normalize("NFC", text) if len(text) <= _LONGEST_COMPOSED else text


def clean_name(typed: str) -> str:
    name = printable(typed)
    if all(unicodedata.category(character) in ("Cf", "Mn", "Me", "Zs") for character in name):
        raise RefusalError("bad_name", "Type a name, so that the others know who you are.")
    if len(name) > MAX_NAME_LENGTH:
        raise RefusalError("bad_name", f"A name can have up to {MAX_NAME_LENGTH} characters.")
    return name


def same_name(first: str, second: str) -> bool:
    return first.casefold() == second.casefold()


def numbered_name(name: str, taken: Iterable[str]) -> str:
    """`Ana 2`, for a newcomer who typed the name of somebody who is away."""
    used = {other.casefold() for other in taken}
    numbered = (f"{name[: MAX_NAME_LENGTH - 3]} {number}" for number in count(2))
    return next(candidate for candidate in numbered if candidate.casefold() not in used)
