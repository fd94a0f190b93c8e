"""A kind of log: how its events and snapshots are written, read in any version, and replayed."""

import secrets
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Any, Generic, TypeVar
from zlib import crc32

import msgspec

from euchre.storage.store import DamagedLogError, Entry, Filing, NewerLogError, Snapshot

State = TypeVar("State")
Event = TypeVar("Event")

_FIRST_KIND = "table"


@dataclass(frozen=True)
class SnapshotFormat(Generic[State]):
    """How one kind of state is written to a snapshot, and read back."""

    version: int
    """It rises whenever the same entries would add up to another body. There are no upgrades."""
    dump: Callable[[State], bytes]
    load: Callable[[bytes], State]

    def snapshot(self, state: State, last: Entry) -> Snapshot:
        body = self.dump(state)
        return Snapshot(last.room, last.seq, self.version, body.decode(), _checksum(body, last))

    def state(self, snapshot: Snapshot, last: Entry) -> State:
        """The state in a snapshot. Raises `ValueError` unless it is this format's, for `last`."""
        body = snapshot.body.encode()
        if snapshot.version != self.version:
            raise ValueError(f"it is in format {snapshot.version}")
        if snapshot.checksum != _checksum(body, last):
            raise ValueError("it does not match its checksum")
        return self.load(body)


def _checksum(body: bytes, last: Entry) -> int:
    return crc32(body, crc32(f"{last.room} {last.seq} {last.body} {last.command}".encode()))


def kind_of(room_id: str) -> str:
    """The name of a room's kind.

    An id is a kind's name, a colon and a random part. A table's has only the random part.
    """
    return room_id.rpartition(":")[0] or _FIRST_KIND


@dataclass(frozen=True)
class LogKind(Generic[State, Event]):
    """The format of one kind of log, such as a table's, and how to replay it from `start`."""

    name: str
    version: int
    """Of the events that this release writes."""
    upgrade: Callable[[list[Any], int], list[Event]]
    """Turns the events of an earlier version, which it is told, into today's."""
    start: State
    replay: Callable[[list[Event], State], State]
    snapshots: SnapshotFormat[State]
    newcomers: Callable[[State, State], Set[str]] = lambda before, after: frozenset()
    """The keys of those who are in the second state and were not in the first."""
    finished: Callable[[State, State], Sequence[tuple[str, Mapping[str, int]]]] = lambda *_: ()
    """The games that their players may collect in the second state and could not in the first."""

    def new_id(self) -> str:
        return f"{self.name}:{secrets.token_hex(8)}".removeprefix(f"{_FIRST_KIND}:")

    def entry(self, room: str, seq: int, events: list[Event], command: str | None = None) -> Entry:
        """Encodes events as an entry. `command` is the idempotency key of what caused them."""
        body = msgspec.json.encode(events, enc_hook=str.__str__)  # For subclasses of str.
        return Entry(room, seq, self.version, body.decode(), crc32(body), command)

    def filing(self, filed: State, before: State, after: State) -> Filing | None:
        """What to file with the entry from `before` to `after`. Those in `filed` are on file."""
        members, games = self.newcomers(filed, after), self.finished(before, after)
        return Filing(sorted(members), games) if members or games else None

    def events(self, entry: Entry) -> list[Event]:
        """An entry's events in today's version, whichever version it was stored in."""
        if kind_of(entry.room) != self.name or entry.version > self.version:
            raise NewerLogError(f"entry {entry.seq} was written by a newer release")
        # A changed card would still replay, as a different game.
        if crc32(entry.body.encode()) != entry.checksum:
            raise DamagedLogError(f"entry {entry.seq} does not match its checksum")
        events: list[Event] = msgspec.json.decode(entry.body)
        return events if entry.version == self.version else self.upgrade(events, entry.version)

    def rewritten(self, entry: Entry) -> Entry:
        """The entry as this release would have written it."""
        return self.entry(entry.room, entry.seq, self.events(entry), entry.command)
