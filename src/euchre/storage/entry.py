"""One line of a room's log, as it is stored."""

from typing import NamedTuple


class Entry(NamedTuple):
    """The events of one command or one timer: they are kept together or not at all."""

    room: str
    seq: int
    """From 1, with no gaps."""
    version: int
    body: str
    """A store never looks inside. Its `LogKind` writes and reads it."""
    checksum: int
    command: str | None
    """What caused it, unique within the room. None for what happened by itself."""

    @property
    def size(self) -> int:
        """About how many bytes it takes in a database, with its row and its indexes."""
        return len(self.body) + 100
