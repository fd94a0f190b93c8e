"""What the server asks of a database. Any method may raise `StorageError`."""

from typing import Protocol

from euchre.storage.entry import Entry
from euchre.storage.peers import Peers

PAGE = 500
EXPIRED_AT_ONCE = 20


class Store(Protocol):
    @property
    def peers(self) -> Peers | None:
        """None if the database is for one server alone."""

    async def create(self, code: str, first: Entry) -> bool:
        """Makes the room of `first`. False if the code is in use."""

    async def find(self, code: str) -> str | None:
        """The id of the room that has this code now."""

    async def append(self, entry: Entry) -> bool:
        """True once the entry is on disk.

        False, and nothing is written, unless the log ends just before `entry.seq` and does not
        hold `entry.command`. This one comparison is all that keeps two servers in agreement.
        """

    async def read(self, room: str, after: int) -> list[Entry]:
        """The next entries in order, at most `PAGE` of them."""

    async def has_command(self, room: str, command: str) -> bool: ...

    async def expire(self, idle_seconds: float, unused_seconds: float) -> int:
        """Deletes up to `EXPIRED_AT_ONCE` rooms that have been idle so long, and counts them.

        A room is unused if its log has only the first entry.
        """

    async def check(self) -> None:
        """Returns if a write could succeed now."""

    async def close(self) -> None: ...
