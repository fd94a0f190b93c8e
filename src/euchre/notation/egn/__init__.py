"""Euchre Game Notation (github.com/NextSuit-Labs/euchre-game-notation), in and out."""

from euchre.notation.egn.file import MAX_BYTES, RecordTooLargeError
from euchre.notation.egn.reader import read_record
from euchre.notation.egn.writer import write_game

__all__ = ["MAX_BYTES", "RecordTooLargeError", "read_record", "write_game"]
