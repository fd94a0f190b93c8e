"""`People`, which turns a token into its person, and keeps open sockets true to that."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import NamedTuple, TypeVar

from euchre.refusals import RefusalError
from euchre.server.monitoring import report_outage
from euchre.server.people.person import Keys, Person, document_name
from euchre.storage import DamagedLogError, StorageError, Store
from euchre.storage.batches import Batcher
from euchre.storage.people import Document, Documents, ServerIdentity
from euchre.table import Role
from euchre.viewer import Viewer

log = logging.getLogger(__name__)

NEWS = "people"
"""Published in place of a room's id, when some device's person has changed."""

Result = TypeVar("Result")

_TRIES = 10


class _Visit(NamedTuple):
    """An open socket, and who it was let in as."""

    device: Keys
    role: Role
    viewer: Viewer


class People:
    """Who every device is. Nothing is cached, so every node gives the same answer."""

    def __init__(self, store: Store, poll_seconds: float) -> None:
        self._store = store
        self._poll_seconds = poll_seconds
        self._identity: ServerIdentity | None = None
        self._reads = Batcher(self._read_all, size=500, gathering_seconds=0)
        self._visits: dict[Callable[[], None], _Visit] = {}
        self._checked: int | None = None
        """The revision up to which every visit is known to be right. None if there is no visit."""
        self._latest = 0
        self._checking, self._writing = asyncio.Lock(), asyncio.Lock()
        self._woken = asyncio.Event()

    async def viewer(self, token: str, role: Role) -> Viewer:
        """The person whose device has this token. This is the only way from a token to a key."""
        person, _ = await self.find(Keys.of(token))
        return person.viewer(role)

    @asynccontextmanager
    async def visit(
        self, token: str, role: Role, on_change: Callable[[], None]
    ) -> AsyncIterator[Viewer]:
        """As `viewer`, and until the block ends calls `on_change` if the answer would differ."""
        device = Keys.of(token)
        person, found = await self.find(device)
        visit = self._visits[on_change] = _Visit(device, role, person.viewer(role))
        self._check_from(found.revision)
        if found.revision < self._latest:
            self.wake()
        try:
            yield visit.viewer
        finally:
            del self._visits[on_change]

    async def find(self, device: Keys) -> tuple[Person, Documents]:
        """A device's person, and the read that found them. A crowd of calls share one query."""
        with as_a_refusal():
            found = await self._reads.submit(document_name(device))
        return Person.using(device, found), found

    async def identity(self) -> ServerIdentity:
        if self._identity is None:
            with as_a_refusal():
                self._identity = await self._store.people.identity()
        return self._identity

    def is_this_server(self, server_id: str) -> bool:
        """False too for a moment after starting, until the id has been read."""
        return self._identity is not None and self._identity.id == server_id

    async def change(
        self, decide: Callable[[], Awaitable[tuple[Documents, Sequence[Document], Result]]]
    ) -> Result:
        """Stores the documents that `decide` gives, with the read that it judged by and a result.

        If another write comes first, `decide` is called again. It must then find nothing to write
        if that write was its own.
        """
        async with self._writing:
            for _ in range(_TRIES):
                found, documents, result = await decide()
                if not documents or await self._store.people.write(found.revision, documents):
                    return result
        raise RefusalError("server_busy", "The server is busy. Try again in a moment.")

    async def announce(self) -> None:
        """Ends the visits that a change has made wrong: here now, and elsewhere once heard."""
        with suppress(StorageError):  # The change is made, and every node's next poll finds it.
            await self._check_visits()
            if self._store.peers:
                await self._store.peers.publish(NEWS, [])

    def wake(self) -> None:
        self._woken.set()

    async def follow(self) -> None:
        """Checks the visits when woken, and by polling, since news may be lost."""
        while True:
            try:
                self._identity = self._identity or await self._store.people.identity()
                await self._check_visits()
            except StorageError as error:
                report_outage(error)
            except DamagedLogError as error:
                log.error("the list of people is damaged: %s", error)
            with suppress(TimeoutError):
                async with asyncio.timeout(self._poll_seconds):
                    await self._woken.wait()
            self._woken.clear()

    async def _check_visits(self) -> None:
        async with self._checking:
            after, self._checked = self._checked, None
            if after is None or not self._visits:
                return
            try:
                changed = await self._store.people.changes(after)
                after = self._latest = changed.revision
            finally:
                self._check_from(after)
            if changed.bodies:
                for on_change, visit in list(self._visits.items()):
                    if _is_outdated(visit, changed):
                        on_change()

    def _check_from(self, revision: int) -> None:
        self._checked = revision if self._checked is None else min(self._checked, revision)

    async def _read_all(self, names: list[str]) -> list[Documents]:
        return [await self._store.people.read(names)] * len(names)


def _is_outdated(visit: _Visit, changed: Documents) -> bool:
    if document_name(visit.device) not in changed.bodies:
        return False
    try:
        return Person.using(visit.device, changed).viewer(visit.role) != visit.viewer
    except RefusalError:
        return True


@contextmanager
def as_a_refusal() -> Iterator[None]:
    """Turns a database's failure into a refusal. No device is let in unchecked."""
    try:
        yield
    except StorageError as error:
        report_outage(error)
        raise RefusalError(
            "server_busy", "The server cannot reach its saved games. Try again in a moment."
        ) from None
    except DamagedLogError as error:
        log.error("the list of people is damaged: %s", error)
        raise RefusalError(
            "room_damaged", "The server's list of people is damaged. Tell whoever runs it."
        ) from None
