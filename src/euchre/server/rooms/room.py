"""`Room`, the base of everything that people connect to: a table, or a tournament.

A change is judged, then logged, and only then shown. No node owns a room. Each node caches the
room's log, and the log's compare-and-set settles every race.
"""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from contextlib import contextmanager
from time import monotonic
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from websockets.frames import CloseCode

from euchre.refusals import RefusalError
from euchre.server.limits.by_address import Limits
from euchre.server.limits.disk import DiskBudget
from euchre.server.limits.token_bucket import DAY
from euchre.server.monitoring import report_outage
from euchre.server.rooms.attendance import Attendance
from euchre.server.rooms.keys import idempotency_key_for
from euchre.server.rooms.log_budget import LogBudget
from euchre.server.rooms.room_log import Event, RoomLog, State
from euchre.server.settings import Settings
from euchre.server.workers import Workers
from euchre.storage import LogKind, StorageError, Store
from euchre.table import ServerMessage
from euchre.viewer import Key, Viewer

log = logging.getLogger(__name__)

AnyRoom: TypeAlias = "Room[Any, Any]"
SomeRoom = TypeVar("SomeRoom", bound=AnyRoom)
Reply: TypeAlias = ServerMessage | bytes
"""A message, or the JSON of one that a worker process has written."""

_CONNECTIONS_EACH = 3


class Connection(Protocol):
    """What a room needs of a viewer's socket."""

    def show(self, update: Mapping[str, Any]) -> None:
        """Sends a whole view, which replaces any earlier one of the same `type`."""

    def close(self, code: CloseCode) -> None: ...


class Caller(NamedTuple):
    """Who sent a message, with the limits and the worker process that long work for them uses."""

    viewer: Viewer
    device: Key
    """That of its own token. Unlike the viewer's, it stays when devices are linked or removed."""
    address: str
    limits: Limits
    workers: Workers

    async def run_in_worker(self, work: Callable[..., bytes], *arguments: object) -> bytes:
        async with self.limits.solo_queue.turn(self.address):
            return await self.workers.run(work, *arguments)


class Registry(Protocol):
    """What a room needs of the `RoomRegistry` that holds it."""

    store: Store
    settings: Settings
    disk: DiskBudget

    async def open_child(
        self, kind: type[SomeRoom], room_id: str, first: list[Any], parent: "Room[Any, Any]"
    ) -> SomeRoom: ...

    async def broadcast(self, room: AnyRoom, words: Sequence[str]) -> None: ...

    async def delete(self, room: AnyRoom) -> None: ...

    def attendance_changed(self, room: AnyRoom) -> None: ...

    def forget(self, room: AnyRoom) -> None: ...


class Room(ABC, Generic[State, Event]):
    """One log, with the people who are connected to it on this node.

    A new kind of room is a subclass, listed in `ROOM_KINDS`. No other code asks for its kind.
    """

    log_kind: ClassVar[LogKind[Any, Any]]
    message_shape: ClassVar[object]
    """The union of the messages that a client may send to it."""
    is_made_empty: ClassVar[bool] = False
    """Whether its first entry holds nobody's work, so that it is unused until it has a second."""
    code_reserved_seconds: ClassVar[float] = 30 * DAY
    """How long it may be idle before a new room may take its code. It may be on a poster."""

    def __init__(self, room_id: str, registry: Registry) -> None:
        settings = registry.settings
        self.id = room_id
        self.code: str | None = None
        """The code that its viewers have been shown."""
        self.payer = ""
        """The address that is charged for what it stores: the last to send it a command."""
        self.log: RoomLog[State, Event] = RoomLog(
            registry.store,
            self.log_kind,
            room_id,
            settings.snapshot_entries,
            on_unreadable=self.close,
            on_write=self._charge_payer,
        )
        self.attendance = Attendance(settings.grace_seconds, self._presence_changed)
        self.viewers: dict[Connection, Viewer] = {}
        self.last_visited = monotonic()
        self.closed = False
        self._registry = registry
        self._budget = LogBudget(settings.max_log_entries)
        self._lock = asyncio.Lock()

    # What each kind of room must supply.

    @abstractmethod
    def belongs(self, key: Key) -> bool:
        """Whether this is a player or a host, whom no crowd may keep out."""

    @abstractmethod
    def has_joined(self, key: Key) -> bool:
        """Whether this phone has given a name here."""

    @abstractmethod
    def _may_delete(self, viewer: Viewer) -> bool: ...

    @abstractmethod
    def _decide(self, viewer: Viewer, address: str, command: Any) -> list[Event]:
        """The events that a command causes. Raises `RefusalError` if it is not allowed."""

    @abstractmethod
    async def _answer_own(self, caller: Caller, message: Any) -> Reply:
        """Answers a message of a type that only this kind of room has."""

    @abstractmethod
    def _publish(self) -> None:
        """Shows the viewers the room as it is now, and updates whatever runs by itself."""

    # What a kind of room may supply.

    @property
    def is_wanted(self) -> bool:
        """Whether this node must keep up with the log."""
        return bool(self.viewers)

    def share_a_deal(self, keys: Set[Key], other_keys: Set[Key]) -> bool:
        """Whether the people with these keys have both been shown a hand of a deal in play."""
        return False

    def on_broadcast(self, words: tuple[str, ...]) -> None:
        """Takes in what this room has `broadcast` on another node."""

    def _recognition(self, viewer: Viewer) -> list[Event]:
        """The events that give a person what their devices had here before they were linked."""
        return []

    def _greeting(self, viewer: Viewer) -> list[Event]:
        """The events that a viewer causes by connecting, such as the end of claims on them."""
        return []

    def _stamped(self, events: list[Event]) -> list[Event]:
        """The events as they are to be logged, with whatever only a server can add."""
        return events

    def _presence_changed(self) -> None:
        """Runs whenever `attendance.presence` has changed."""

    # Viewers.

    async def recognise(self, viewer: Viewer) -> None:
        """Logs whose a viewer's earlier keys are. It must come before they are shown anything."""
        try:
            if viewer.aliases:
                await self.commit(lambda: self._recognition(viewer))
        except StorageError as error:
            report_outage(error)
            raise RefusalError(
                "server_busy", "The server cannot reach its saved games. Try again in a moment."
            ) from None

    async def greet(self, viewer: Viewer) -> None:
        """Logs what a viewer's being connected changes. It runs before their first message."""
        try:
            if self._greeting(viewer) and not self._budget.is_spent(
                self.log.seq, may_use_reserve=True
            ):
                await self.commit(lambda: self._greeting(viewer))
        except StorageError as error:
            report_outage(error)  # They can still take a seat, or decline a claim, by hand.

    def check_for_a_place(self, key: Key) -> None:
        """Refuses a viewer if the room is full.

        A player or the TV is let in even then, because their old socket may still look open.
        """
        if self.closed:
            raise RefusalError("server_busy", "The room is being reloaded. Try again.")
        if len(self.viewers) < self._max_viewers():
            return
        connections = sum(viewer.key == key for viewer in self.viewers.values())
        if not self.belongs(key) or connections >= _CONNECTIONS_EACH:
            raise RefusalError("room_full", "This room has all the viewers that it can hold.")

    def _max_viewers(self) -> int:
        return self._registry.settings.max_viewers

    @contextmanager
    def visit(self, connection: Connection, viewer: Viewer) -> Iterator[None]:
        """Counts the viewer as present, and sends it updates, until the block ends."""
        self.viewers[connection] = viewer
        try:
            self._viewers_changed()
            yield
        finally:
            del self.viewers[connection]
            self._viewers_changed()

    # Messages.

    async def answer(self, caller: Caller, message: Any) -> Reply:
        """Answers a message that has the room's `message_shape`, or raises `RefusalError`."""
        viewer = caller.viewer
        try:
            match message["type"]:
                case "do" if viewer.is_screen and message["command"]["type"] == "join":
                    raise RefusalError(
                        "not_allowed", "A big screen cannot play. Join from a phone."
                    )
                case "do":
                    idempotency_key = idempotency_key_for(caller.device, message["id"])
                    await self.do(viewer, caller.address, message["command"], idempotency_key)
                case "delete":
                    await self._delete(viewer)
                case "ping":
                    return {"type": "pong"}
                case "hello":
                    raise RefusalError("malformed", "A socket says hello only once.")
                case _:
                    return await self._answer_own(caller, message)
        except StorageError as error:
            report_outage(error)
            raise RefusalError(
                "not_saved", "The server could not save that. Try again in a moment."
            ) from None
        return {"type": "done", "id": message["id"]}

    async def do(self, viewer: Viewer, address: str, command: Any, idempotency_key: str) -> None:
        """Carries out a viewer's command, once however often it is sent."""

        def decide() -> list[Event]:
            if events := self._decide(viewer, address, command):
                self._registry.disk.check_change(address)
                self.payer = address
            return events

        if await self.commit(decide, idempotency_key):
            self._budget.charge(command["type"], viewer.key, address)

    # The log.

    async def commit(
        self, decide: Callable[[], list[Event]], idempotency_key: str | None = None
    ) -> bool:
        """Logs and publishes the events that `decide` gives. False if there was nothing to write.

        Every change to a room is made here. If another node has written first, this one catches
        up and calls `decide` again.
        """
        async with self._lock:
            while True:
                events: list[Event] = []
                refusal = None
                try:
                    events = self._stamped(decide())
                except RefusalError as error:
                    refusal = error
                if events and await self.log.append(events, idempotency_key):
                    self._publish()
                    return True

                # Nothing was written, but the verdict stands only if it was made on the whole log.
                # With the checks in this order, one of them sees a first try that is still landing.
                done_before = idempotency_key is not None and await self.log.holds(idempotency_key)
                was_behind = await self._catch_up()
                if done_before:
                    return False
                if was_behind:
                    continue
                if refusal:
                    raise refusal
                if events:
                    log.warning(
                        "room %s has expired, or its log was restored to an earlier state", self.id
                    )
                    self.close()
                    raise RefusalError(
                        "not_saved", "The room has changed on the server. Try again."
                    )
                return False

    async def catch_up(self) -> None:
        """Loads the room, or takes in what other nodes have written."""
        async with self._lock:
            await self._catch_up()

    def close(self) -> None:
        """Takes the room out of this node's memory. Its log stays."""
        if not self.closed:
            self.closed = True
            for connection in self.viewers:
                connection.close(CloseCode.SERVICE_RESTART)  # Its next hello finds what is left.
            self._registry.forget(self)
            self._publish()

    async def _catch_up(self) -> bool:
        if was_behind := await self.log.catch_up():
            self._publish()
        return was_behind

    async def _delete(self, viewer: Viewer) -> None:
        await self.catch_up()
        if not self._may_delete(viewer):
            raise RefusalError("not_allowed", "Only the host can delete it.")
        await self._registry.delete(self)

    def _charge_payer(self, size: int) -> None:
        self._registry.disk.charge(self.payer, size)

    def _viewers_changed(self) -> None:
        self.last_visited = monotonic()
        self.attendance.set_here(viewer.key for viewer in self.viewers.values())
        self._registry.attendance_changed(self)
