"""How nodes that share a database hear of one another. Nothing here is needed for safety."""

from collections.abc import AsyncIterator, Collection, Mapping, Sequence
from typing import Literal, NamedTuple, Protocol


class Notification(NamedTuple):
    """Word from another node that something about a room has changed."""

    about: Literal["log", "presence", "talk"]
    room: str
    words: tuple[str, ...] = ()
    """What a node passed to `publish`."""


class RoomStatus(NamedTuple):
    """How far a room's log has got, and who is connected to it on the other nodes."""

    seq: int
    """Of the room's last entry."""
    elsewhere: frozenset[str]
    """The keys of those who are connected to the other nodes."""


class Peers(Protocol):
    """The other nodes on the same database."""

    def notifications(self) -> AsyncIterator[Notification]:
        """Yields what other nodes change. These are only wake-ups, and any may be lost."""

    async def lease(
        self, connected: Mapping[str, frozenset[str]], seconds: float, changed: Collection[str]
    ) -> None:
        """Says who is connected to this node, by room. Unless it is said again, it lapses."""

    async def publish(self, room: str, words: Sequence[str]) -> None:
        """Passes a few words, with no spaces in them, to the other nodes. They are not kept."""

    async def statuses(self, rooms: Collection[str]) -> dict[str, RoomStatus]:
        """The status of each of these rooms. One that is gone has a `seq` of 0."""

    async def drop_lapsed_leases(self) -> None: ...
