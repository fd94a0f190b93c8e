"""How nodes that share a database hear of one another. Nothing here is needed for safety."""

from collections.abc import AsyncIterator, Collection, Mapping
from typing import Literal, NamedTuple, Protocol

from euchre.table import Key


class News(NamedTuple):
    about: Literal["log", "presence"]
    room: str


class Sighting(NamedTuple):
    seq: int
    """Of the room's last entry."""
    elsewhere: frozenset[Key]
    """Who is connected to the other nodes."""


class Peers(Protocol):
    def news(self) -> AsyncIterator[News]:
        """What other nodes change. It is only a wake-up, and any of it may be lost."""

    async def lease(
        self, connected: Mapping[str, frozenset[Key]], seconds: float, changed: Collection[str]
    ) -> None:
        """Says who is connected to this node, by room. Unless it is said again, it lapses."""

    async def survey(self, rooms: Collection[str]) -> dict[str, Sighting]: ...
