"""One room's log, and the table that it adds up to."""

from time import perf_counter

from euchre.server import metrics
from euchre.storage import PAGE, DamagedLogError, Entry, Store
from euchre.table import Event, RefusalError, Table, replay


class RoomLog:
    """`table` only ever shows what is on disk. Callers take turns: see `Room`."""

    def __init__(self, store: Store, room_id: str, max_entries: int) -> None:
        self.table = Table()
        self.seq = 0
        self._store = store
        self._room_id = room_id
        self._max_entries = max_entries

    async def append(self, events: list[Event], mark: str | None = None) -> bool:
        """False if the log is not as this node last saw it, or holds the command already."""
        if self.seq >= self._max_entries:
            raise RefusalError("room_full", "This room has had all its games. Make a new room.")
        # Evolving first keeps out of the log whatever could not be replayed from it.
        table = replay(events, self.table)
        started = perf_counter()
        if not await self._store.append(Entry.of(self._room_id, self.seq + 1, events, mark)):
            metrics.CONFLICTS.inc()
            return False
        metrics.APPEND_SECONDS.observe(perf_counter() - started)
        self.table, self.seq = table, self.seq + 1
        return True

    async def holds(self, mark: str) -> bool:
        return await self._store.has_command(self._room_id, mark)

    async def read_on(self) -> bool:
        """Takes in what other nodes, or an earlier run, wrote. True if there was any."""
        table, seq = self.table, self.seq
        while True:
            page = await self._store.read(self._room_id, after=seq)
            for entry in page:
                seq += 1
                table = _applied(table, entry, seq)
            if len(page) < PAGE:
                break
        if seq == 0:
            raise DamagedLogError("its log is empty")
        news = seq > self.seq
        self.table, self.seq = table, seq
        return news


def _applied(table: Table, entry: Entry, seq: int) -> Table:
    if entry.seq != seq:
        raise DamagedLogError(f"entry {seq} is missing")
    try:
        return replay(entry.events(), table)
    except DamagedLogError:
        raise
    except Exception as error:
        # Its words could name a card, so only its kind reaches the server's log.
        raise DamagedLogError(f"entry {seq} cannot be replayed ({type(error).__name__})") from None
