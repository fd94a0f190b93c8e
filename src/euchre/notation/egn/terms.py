"""What the reader and the writer share: EGN's words and limits, and our own notes in it."""

import re
from collections.abc import Mapping

from euchre.notation.errors import RecordError

FILE_TYPE = "Euchre Game Notation"
MATCH_FILE_TYPE = "Euchre Match Notation"
BIDDING = "EUCHRE_BIDDING"
TRICK_PLAY = "TRICK_PLAY"

# The format has no field for this, so our records say it in their description.
SAVED_BY = "Saved by the player in seat {}."

MAX_DEALS = 100
MAX_NAME = 64
MAX_ID = 64


_VERSION = 1
_LINE = re.compile(r"\[euchre (\d{1,4})\]((?: \w+=[\w,]+)*)", re.IGNORECASE | re.ASCII)


def write_note(facts: Mapping[str, object]) -> list[str]:
    """These facts as a note, or no note if there are none.

    A note says what EGN has no key for, as one line of a text field: `[euchre 1] name=value`.
    """
    pairs = "".join(f" {name}={value}" for name, value in facts.items())
    return [f"[euchre {_VERSION}]{pairs}"] if facts else []


def read_note(text: str) -> dict[str, str]:
    """The facts in the first note in some text."""
    if not (line := _LINE.search(text)):
        return {}
    if int(line[1]) > _VERSION:
        raise RecordError("it was saved by a newer release: update to open it")
    return dict(pair.split("=") for pair in line[2].lower().split())


def is_note(text: str) -> bool:
    return bool(_LINE.fullmatch(text))
