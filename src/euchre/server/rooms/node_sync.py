"""Keeps this node's rooms in step with the other nodes that share its database."""

import asyncio
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress

from euchre.refusals import RefusalError
from euchre.server.monitoring import report_outage
from euchre.server.rooms.room import AnyRoom
from euchre.storage import Peers, StorageError

_POLLS_TO_A_LEASE = 5
_ROOMS_AT_ONCE = 100
_WRONG_CODE = "wrong-code"
"""Sent in place of a room's id. Every node counts each guess, so more nodes allow no more."""


class NodeSync:
    """Follows the other nodes: quickly by their notifications, and reliably by polling."""

    def __init__(
        self,
        peers: Peers,
        rooms: Mapping[str, AnyRoom],
        poll_seconds: float,
        on_wrong_code: Callable[[str, float], None],
    ) -> None:
        self.topics: dict[str, Callable[[], None]] = {}
        """What to call when another node publishes one of these in place of a room's id."""
        self._peers = peers
        self._on_wrong_code = on_wrong_code
        self._rooms = rooms
        self._poll_seconds = poll_seconds
        self._changed: set[str] = set()
        self._to_compare: set[str] = set()
        self._woken = asyncio.Event()
        self._catching_up = asyncio.TaskGroup()

    async def run(self) -> None:
        async with self._catching_up:
            await asyncio.gather(self._listen(), self._poll(), self._exchange_presence())

    def attendance_changed(self, room: AnyRoom) -> None:
        self._changed.add(room.id)
        self._compare([room.id])

    async def broadcast(self, room: AnyRoom, words: Sequence[str]) -> None:
        try:
            await self._peers.publish(room.id, words)
        except StorageError as error:
            report_outage(error)  # Only this node's viewers hear it.

    async def broadcast_wrong_code(self, guesser: str, cost: float) -> None:
        await self._peers.publish(_WRONG_CODE, [guesser, str(cost)])

    async def survey(self, rooms: Iterable[AnyRoom]) -> None:
        """Learns who is connected elsewhere, and whether these rooms have changed or gone."""
        by_id = {room.id: room for room in rooms}
        opened = {room.id for room in by_id.values() if room.log.seq}
        for room_id, seen in (await self._peers.statuses(by_id)).items():
            room = by_id[room_id]
            room.attendance.set_elsewhere(seen.elsewhere)
            if room.id in opened and not seen.seq:
                room.close()  # It has been deleted.
            elif room.is_wanted and seen.seq > room.log.seq:
                self._catching_up.create_task(_catch_up(room))

    def _compare(self, room_ids: Iterable[str]) -> None:
        """Queues these rooms for `_exchange_presence`."""
        self._to_compare.update(room_ids)
        self._woken.set()

    async def _listen(self) -> None:
        while True:
            try:
                async for about, room_id, words in self._peers.notifications():
                    if room_id == _WRONG_CODE:
                        self._on_wrong_code(words[0], float(words[1]))
                    if room_id in self.topics:
                        self.topics[room_id]()
                    if (room := self._rooms.get(room_id)) is None:
                        continue
                    if about == "presence":
                        self._compare([room_id])
                    elif about == "talk":
                        room.on_broadcast(words)
                    elif room.is_wanted:
                        self._catching_up.create_task(_catch_up(room))
            except StorageError as error:
                report_outage(error)
            await asyncio.sleep(self._poll_seconds)

    async def _poll(self) -> None:
        while True:
            await asyncio.sleep(self._poll_seconds)
            self._compare(room.id for room in self._rooms.values() if room.is_wanted)

    async def _exchange_presence(self) -> None:
        """Publishes who is connected here, and surveys the rooms that are queued.

        Only this task writes this node's leases, so an old one never replaces a new one.
        """
        while await self._woken.wait():
            self._woken.clear()
            room_ids, self._to_compare = list(self._to_compare), set()
            try:
                for start in range(0, len(room_ids), _ROOMS_AT_ONCE):
                    await self._compare_some(room_ids[start : start + _ROOMS_AT_ONCE])
            except StorageError as error:
                report_outage(error)  # The next poll, or the leases' lapsing, puts it right.

    async def _compare_some(self, room_ids: list[str]) -> None:
        rooms = [self._rooms[room_id] for room_id in room_ids if room_id in self._rooms]
        changed = self._changed.intersection(room_ids)
        self._changed -= changed
        here = {room.id: room.attendance.here for room in rooms}
        await self._peers.lease(here, self._poll_seconds * _POLLS_TO_A_LEASE, changed)
        await self.survey(rooms)


async def _catch_up(room: AnyRoom) -> None:
    try:
        with suppress(RefusalError):  # A damaged room has closed itself, and said so in the log.
            await room.catch_up()
    except StorageError as error:
        report_outage(error)
