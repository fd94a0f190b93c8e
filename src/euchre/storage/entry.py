"""One line of a room's log, as it is stored."""

from typing import NamedTuple
from zlib import crc32

import orjson

from euchre.storage.errors import DamagedLogError
from euchre.table import EVENTS_VERSION, Event


class Entry(NamedTuple):
    """The events of one command or one timer: they are kept together or not at all."""

    room: str
    seq: int
    """From 1, with no gaps."""
    version: int
    body: str
    checksum: int
    command: str | None
    """What caused it, unique within the room. None for what happened by itself."""

    @classmethod
    def of(cls, room: str, seq: int, events: list[Event], command: str | None = None) -> "Entry":
        body = orjson.dumps(events)
        return cls(room, seq, EVENTS_VERSION, body.decode(), crc32(body), command)

    def events(self) -> list[Event]:
        if self.version != EVENTS_VERSION:
            raise DamagedLogError(f"entry {self.seq} was written by a newer release")
        # A changed card would still replay, as a different game.
        if crc32(self.body.encode()) != self.checksum:
            raise DamagedLogError(f"entry {self.seq} does not match its checksum")
        events: list[Event] = orjson.loads(self.body)
        return events
