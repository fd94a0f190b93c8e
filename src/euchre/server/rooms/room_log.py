"""One room's log, and the state that it adds up to."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from time import perf_counter
from typing import Generic, TypeVar

from euchre.refusals import RefusalError
from euchre.server import monitoring
from euchre.server.monitoring import report_outage
from euchre.storage import PAGE, DamagedLogError, Entry, LogKind, NewerLogError, StorageError, Store

log = logging.getLogger(__name__)

State = TypeVar("State")
Event = TypeVar("Event")

_LONG_SNAPSHOT_CHARACTERS = 100_000
"""A game of thousands of thrown-in hands takes seconds to replay, so a thread does it."""

_saving: set[asyncio.Task[None]] = set()  # The event loop keeps only weak references.


class RoomLog(Generic[State, Event]):
    """A cache of one room's log. `state` only ever shows what is on disk.

    It is not safe for two tasks at once, so `Room` holds a lock round it.
    """

    def __init__(
        self,
        store: Store,
        kind: LogKind[State, Event],
        room_id: str,
        snapshot_entries: int,
        on_unreadable: Callable[[], None],
        on_write: Callable[[int], None] = lambda size: None,
    ) -> None:
        self.state = kind.start
        self.seq = 0
        self.files = True
        """Whether its people and games are filed. A room's parent does that for it."""
        self._store = store
        self._kind = kind
        self._room_id = room_id
        self._snapshot_entries = snapshot_entries
        self._on_unreadable = on_unreadable
        self._on_write = on_write
        self._is_from_an_older_release = False
        """Whether one wrote the last entry, so that the room's people are not yet on file."""

    async def append(self, events: list[Event], idempotency_key: str | None = None) -> bool:
        """Writes events as the next entry, and gives True once they are on disk.

        False if the log has grown since this node last read it, or holds the command already.
        """
        # Evolving first keeps out of the log whatever could not be replayed from it.
        state = self._kind.replay(events, self.state)
        entry = self._kind.entry(self._room_id, self.seq + 1, events, idempotency_key)
        filed = self._kind.start if self._is_from_an_older_release else self.state
        filing = self._kind.filing(filed, self.state, state) if self.files else None
        started = perf_counter()
        if not await self._store.append(entry, filing):
            monitoring.CONFLICTS.inc()
            return False
        monitoring.APPEND_SECONDS.observe(perf_counter() - started)
        self._on_write(entry.size + (filing.size if filing else 0))
        self._is_from_an_older_release = False
        self.state, self.seq = state, self.seq + 1
        if self.seq % self._snapshot_entries == 0:
            self._take_snapshot(state, entry)
        return True

    async def holds(self, idempotency_key: str) -> bool:
        """Whether a command with this key is in the stored log."""
        return await self._store.has_command(self._room_id, idempotency_key)

    async def catch_up(self) -> bool:
        """Takes in what other nodes, or an earlier run, wrote. True if there was any.

        A log that this node cannot read raises a `RefusalError`.
        """
        try:
            resumed = None if self.seq else await self._read_from_snapshot()
            state, seq = resumed or await self._read_to_the_end(self.state, self.seq)
        except DamagedLogError as error:
            log.error("room %s is damaged: %s", self._room_id, error)
            refusal = room_damaged()
        except NewerLogError as error:
            log.warning("room %s needs a newer node: %s", self._room_id, error)
            refusal = needs_a_newer_server()
        else:
            was_behind = seq > self.seq
            self.state, self.seq = state, seq
            return was_behind
        # Not at once: whoever asked is sent the refusal before the room's sockets close.
        asyncio.get_running_loop().call_soon(self._on_unreadable)
        raise refusal

    async def _read_from_snapshot(self) -> tuple[State, int] | None:
        """The latest state and its `seq`, by way of the snapshot. None if that is unusable."""
        if (snapshot := await self._store.snapshot(self._room_id)) is None:
            return None
        try:
            last, *_ = await self._store.read(self._room_id, after=snapshot.seq - 1)
            self._is_from_an_older_release = last.version < self._kind.version
            load = partial(self._kind.snapshots.state, snapshot, last)
            is_long = len(snapshot.body) > _LONG_SNAPSHOT_CHARACTERS
            state = await asyncio.to_thread(load) if is_long else load()
            return await self._read_to_the_end(state, last.seq)
        except (NewerLogError, StorageError):
            raise
        except Exception as error:
            log.warning("room %s ignores its snapshot (%s)", self._room_id, type(error).__name__)
            return None

    async def _read_to_the_end(self, state: State, seq: int) -> tuple[State, int]:
        start = seq
        while True:
            page = await self._store.read(self._room_id, after=seq)
            for last in page:
                seq += 1
                state = self._applied(state, last, seq)
            if len(page) < PAGE:
                break
        if seq == 0:
            raise DamagedLogError("its log is empty")
        if seq - start >= self._snapshot_entries:
            self._take_snapshot(state, last)
        return state, seq

    def _take_snapshot(self, state: State, last: Entry) -> None:
        """Saves a snapshot in the background, so that no move waits for it."""
        task = asyncio.create_task(self._save_snapshot(state, last))
        _saving.add(task)
        task.add_done_callback(_saving.discard)

    async def _save_snapshot(self, state: State, last: Entry) -> None:
        try:
            await self._store.save_snapshot(self._kind.snapshots.snapshot(state, last))
        except StorageError as error:
            report_outage(error)

    def _applied(self, state: State, entry: Entry, seq: int) -> State:
        if entry.seq != seq:
            raise DamagedLogError(f"entry {seq} is missing")
        self._is_from_an_older_release = entry.version < self._kind.version
        try:
            return self._kind.replay(self._kind.events(entry), state)
        except (DamagedLogError, NewerLogError):
            raise
        except Exception as error:
            # Its words could name a card, so only its type reaches the server's log.
            cause = type(error).__name__
            raise DamagedLogError(f"entry {seq} cannot be replayed ({cause})") from None


def needs_a_newer_server() -> RefusalError:
    return RefusalError(
        "server_busy", "This room needs a newer version of the server. Try again later."
    )


def room_damaged() -> RefusalError:
    return RefusalError("room_damaged", "This room's saved game cannot be read. Make a new room.")
