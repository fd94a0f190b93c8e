"""How nodes that share a database hear of one another. Nothing here is needed for safety."""

from collections.abc import AsyncIterator, Collection, Mapping, Sequence
from typing import Literal, NamedTuple, Protocol


class Notification(NamedTuple):
    about: Literal["log", "presence", "talk"]
    room: str
    words: tuple[str, ...] = ()
    """What a node had to `tell`."""


class RoomStatus(NamedTuple):
    seq: int
    """Of the room's last entry."""
    elsewhere: frozenset[str]
    """The keys of those who are connected to the other nodes."""


class Peers(Protocol):
    def notifications(self) -> AsyncIterator[Notification]:
        """What other nodes change. It is only a wake-up, and any of it may be lost."""

    async def lease(
        self, connected: Mapping[str, frozenset[str]], seconds: float, changed: Collection[str]
    ) -> None:
        """Says who is connected to this node, by room. Unless it is said again, it lapses."""

    async def publish(self, room: str, words: Sequence[str]) -> None:
        """Passes a few words, with no spaces in them, to the other nodes. They are not kept."""

    async def statuses(self, rooms: Collection[str]) -> dict[str, RoomStatus]: ...

    async def drop_lapsed_leases(self) -> None: ...
