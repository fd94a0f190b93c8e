"""`PeopleStore`: what a database keeps about people, without knowing what any of it means.

There are small named documents, which change rarely and together, and each person's copy of their
history. Every write is a compare-and-set. As with `Store`, any method may raise `StorageError` or
`DamagedLogError`.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

PARTS_AT_ONCE = 200
"""The most parts of a copy that one call reads or writes, so that no move waits behind it."""


class ServerIdentity(NamedTuple):
    """What tells this database from another that is served at the same address."""

    id: str
    is_upgraded: bool
    """Whether it held rooms before it had an id."""


class Document(NamedTuple):
    name: str
    body: str
    expires_at: float | None = None
    """When `drop_expired` may delete it, by the database's clock. It can be read until then."""


class Documents(NamedTuple):
    """Some documents, as they all were at one moment."""

    revision: int
    """How many writes there had been, to any documents."""
    now: float
    """The database's clock, in seconds since 1970. It is the one clock that all nodes share."""
    bodies: dict[str, str]


class Copy(NamedTuple):
    """All that is known of one person's copy, besides its parts."""

    owner: str
    id: str
    """New whenever a device must not trust what it remembers of this copy."""
    last: int
    """It rises with every write, and no part has a higher `seq`."""
    size: int
    is_on: bool | None
    """What its owner chose, or None if they have not."""
    used_at: float


class Part(NamedTuple):
    """One record in a copy."""

    seq: int
    digest: str
    """Unique in its copy."""
    length: int
    """Of the record before it was compressed."""
    body: bytes

    @property
    def size(self) -> int:
        """About how many bytes it takes in a database, with its row and its indexes."""
        return len(self.body) + PART_OVERHEAD


PART_OVERHEAD = 150


class PeopleStore(Protocol):
    """The part of a database that is about people."""

    async def identity(self) -> ServerIdentity: ...

    async def read(self, names: Collection[str]) -> Documents:
        """Those of these documents that exist."""

    async def changes(self, after: int) -> Documents:
        """The documents that have been written since this revision."""

    async def write(self, revision: int, documents: Sequence[Document]) -> bool:
        """Stores all of these, or gives False if any document has been written since `revision`."""

    async def drop_expired(self) -> None: ...

    async def copies(self, owners: Collection[str]) -> list[Copy]:
        """The copies that these owners have."""

    async def unused_copies(self, before: float) -> list[Copy]:
        """Some copies last used before this time. One that is off and empty is never listed."""

    async def sizes(self, owner: str, digests: Collection[str]) -> dict[str, int]:
        """The `size` of each of these parts that the copy has."""

    async def parts(self, owner: str, after: int, length: int) -> list[Part]:
        """The next parts in order, up to the one that brings their total `length` to this."""

    async def save_copy(
        self, copy: Copy, replacing: Copy | None, add: Sequence[Part], drop: Collection[str]
    ) -> bool:
        """Stores a copy, adding some parts and dropping others by their digests, all or nothing.

        False unless the stored copy has the `id` and `last` of `replacing`, or there is neither.
        """

    async def delete_copy(self, copy: Copy) -> bool:
        """Deletes a copy and its parts. False if its `id` or `last` has changed."""
