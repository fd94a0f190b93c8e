"""Euchre Game Notation (github.com/NextSuit-Labs/euchre-game-notation), in and out."""

from euchre.notation.egn.file import MAX_BYTES, IsAMatchError, RecordTooLargeError
from euchre.notation.egn.reader import read_record
from euchre.notation.egn.writer import write_game, write_record, write_result

__all__ = [
    "MAX_BYTES",
    "IsAMatchError",
    "RecordTooLargeError",
    "read_record",
    "write_game",
    "write_record",
    "write_result",
]
