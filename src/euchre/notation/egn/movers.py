"""Our notes of who made the moves, such as `[euchre moves 1] by=3,medium,4,5`.

The note in a game's description lists the player of each seat. A deal in which anybody else moved
has a note too, which lists who made each of its moves.
"""

import re
from collections.abc import Sequence

from euchre.bots import Level
from euchre.notation.errors import RecordError
from euchre.notation.movers import Mover
from euchre.rules import quoted

_VERSION = 1
_NOTE = re.compile(r"\[euchre moves (\d{1,4})\] by=([\w,]*)", re.IGNORECASE | re.ASCII)
_MOST_DIGITS = 9


def write_movers(movers: Sequence[Mover]) -> str:
    return f"[euchre moves {_VERSION}] by={','.join(map(str, movers))}"


def read_movers(text: str, count: int) -> tuple[Mover, ...]:
    """The first `count` movers in the note in some text, or none if it has no such note."""
    if not (note := _NOTE.search(text)):
        return ()
    if int(note[1]) > _VERSION:
        raise RecordError("it was saved by a newer release: update to open it")
    words = note[2].lower().split(",")
    if len(words) < count:
        raise RecordError(f"the note of who moved names {len(words)} players, and needs {count}")
    return tuple(map(_mover, words[:count]))


def is_note_of_movers(text: str) -> bool:
    return bool(_NOTE.fullmatch(text))


def _mover(word: str) -> Mover:
    if word.isdigit() and len(word) <= _MOST_DIGITS:
        return int(word)
    try:
        return Level(word)
    except ValueError:
        raise RecordError(
            f"the note of who moved names {quoted(word)}, which is neither a number nor a level"
        ) from None
