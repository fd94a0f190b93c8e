"""What a table and a tournament share on a server. A change is judged, logged, and only then shown.

No node owns a room. This is a cache of its log, and the log's compare-and-set settles every race.
"""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Callable
from time import monotonic
from typing import Any, Generic, Protocol

from websockets.frames import CloseCode

from euchre.refusals import RefusalError
from euchre.server.limits.disk import DiskBudget
from euchre.server.rooms.attendance import Attendance
from euchre.server.rooms.log_budget import LogBudget
from euchre.server.rooms.room_log import Event, RoomLog, State
from euchre.server.settings import Settings
from euchre.storage import Entry, LogKind, Store
from euchre.viewer import Key, Viewer

log = logging.getLogger(__name__)

_SOCKETS_EACH = 3


class Line(Protocol):
    """What a room needs of a viewer's socket."""

    def show(self, public: bytes, own: bytes) -> None: ...

    def close(self, code: CloseCode) -> None: ...


class Room(ABC, Generic[State, Event]):
    def __init__(
        self,
        kind: LogKind[State, Event],
        room_id: str,
        store: Store,
        settings: Settings,
        disk: DiskBudget,
        on_close: Callable[["Room[Any, Any]"], None],
    ) -> None:
        self.id = room_id
        self.code: str | None = None
        """The code that its viewers have been shown."""
        self.payer = ""
        """The address that is charged for what it stores: the last to send it a command."""
        self.log = RoomLog(
            store, kind, room_id, settings.snapshot_entries, self.close, self._charge_payer
        )
        self.attendance = Attendance(settings.grace_seconds, self._presence_changed)
        self.viewers: dict[Line, Viewer] = {}
        self.last_visited = monotonic()
        self.closed = False
        self._settings = settings
        self._disk = disk
        self._budget = LogBudget(settings.max_log_entries)
        self._on_close = on_close
        self._lock = asyncio.Lock()

    @property
    def is_wanted(self) -> bool:
        """Whether this node must keep up with the log."""
        return bool(self.viewers)

    async def commit(self, decide: Callable[[], list[Event]], mark: str | None = None) -> bool:
        """Returns once what is decided is in the log. False if this call had nothing to write."""
        async with self._lock:
            while True:
                events: list[Event] = []
                refusal = None
                try:
                    events = decide()
                except RefusalError as error:
                    refusal = error
                if events and await self.log.append(events, mark):
                    self._publish()
                    return True

                # Nothing was written, but the verdict stands only if it was on the whole log.
                # In this order, a first try that is still landing is seen by one or the other.
                done_before = mark is not None and await self.log.holds(mark)
                news = await self._catch_up()
                if done_before:
                    return False
                if news:
                    continue
                if refusal:
                    raise refusal
                if events:
                    raise self._lost()
                return False

    async def refresh(self) -> None:
        """Loads the room, or takes in what other nodes have written."""
        async with self._lock:
            await self._catch_up()

    def check_for_a_place(self, key: Key) -> None:
        """A crowd must not lock out a player or the TV, whose old socket may still look open."""
        if self.closed:
            raise RefusalError("server_busy", "The room is being reloaded. Try again.")
        if len(self.viewers) < self._settings.max_viewers:
            return
        sockets = sum(viewer.key == key for viewer in self.viewers.values())
        if not self.belongs(key) or sockets >= _SOCKETS_EACH:
            raise RefusalError("room_full", "This room has all the viewers that it can hold.")

    def admit(self, line: Line, viewer: Viewer) -> None:
        self.viewers[line] = viewer
        self._count_viewers()

    def dismiss(self, line: Line) -> None:
        del self.viewers[line]
        self._count_viewers()

    def close(self) -> None:
        """Takes the room out of this node's memory. Its log stays."""
        if not self.closed:
            self.closed = True
            for line in self.viewers:
                line.close(CloseCode.SERVICE_RESTART)  # Its next hello finds out what is left.
            self._on_close(self)
            self._publish()

    @abstractmethod
    def _publish(self) -> None:
        """Brings the viewers, and whatever runs by itself, into step with the room as it is."""

    @abstractmethod
    def _presence_changed(self) -> None: ...

    @abstractmethod
    def belongs(self, key: Key) -> bool:
        """Whether this is a player or a host, whom no crowd may keep out."""

    @abstractmethod
    def has_joined(self, key: Key) -> bool:
        """Whether this phone has given a name here."""

    @abstractmethod
    def may_delete(self, viewer: Viewer) -> bool: ...

    def _charge_payer(self, entry: Entry) -> None:
        self._disk.charge(self.payer, entry.size)

    async def _catch_up(self) -> bool:
        if news := await self.log.catch_up():
            self._publish()
        return news

    def _lost(self) -> RefusalError:
        log.warning("room %s has expired, or its log was restored to an earlier state", self.id)
        self.close()
        return RefusalError("not_saved", "The room has changed on the server. Try again.")

    def _count_viewers(self) -> None:
        self.last_visited = monotonic()
        self.attendance.set_here(viewer.key for viewer in self.viewers.values())
